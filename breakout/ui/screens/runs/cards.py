"""Perks as they are shown: the cards on offer, and the list of those held."""

from collections import Counter
from collections.abc import Sequence

from breakout.art.palette import ACCENT, BAD, GOLD, MUTED, PANEL, RAISED, TEXT
from breakout.art.perks import perk_image
from breakout.formats.wording import display_name
from breakout.game.game import Game
from breakout.game.model.ruleset import Ruleset
from breakout.ui.canvas import MIDDLE, Box, Canvas
from breakout.ui.court.banners import clock_time
from breakout.ui.menu import draw_button, draw_card

PANEL_BOX = Box(44, 76, 872, 596)
BUILD_ROW = 52
_CARD = Box(0, 186, 264, 330)
_CARD_GAP = 18
_PASS = Box(MIDDLE - 170, 538, 340, 44)


def answer_boxes(game: Game) -> list[Box]:
    """One for each offer, and last the one for passing."""
    count, step = len(game.offers), _CARD.width + _CARD_GAP
    left = MIDDLE - (count * step - _CARD_GAP) / 2
    return [*(_CARD._replace(x=left + step * index) for index in range(count)), _PASS]


def draw_offers(canvas: Canvas, game: Game, selected: int | None, heading: str) -> None:
    """`selected` is an index into `answer_boxes`."""
    draw_card(canvas, PANEL_BOX)
    canvas.text(heading, MIDDLE, 118, 36, ACCENT, face="bold", align="center")
    facts = (
        f"Level {game.level_index + 1} of {len(game.levels)} cleared",
        clock_time(game.level_seconds),
        f"{game.level_points:,} points",
        "Next: the boss" if game.levels[game.next_level_index or 0].has_boss else "",
    )
    canvas.text("  ·  ".join(filter(None, facts)), MIDDLE, 158, 18, MUTED, align="center")
    *cards, passing = answer_boxes(game)
    for index, (name, box) in enumerate(zip(game.offers, cards, strict=True)):
        _draw_offer(canvas, game, name, box, selected=index == selected)
        canvas.number(str(index + 1), box.x + 16, box.y + 22, 18, MUTED)
    draw_button(canvas, passing, "Pass, for an extra life", selected=selected == len(cards))
    y = passing.center[1]
    draw_badges(canvas, game.perks, PANEL_BOX.x + 22, y, 29)
    if not game.rules.endless_lives:
        lives = "1 life" if game.lives == 1 else f"{game.lives} lives"
        canvas.text(f"You have {lives}", passing.right + 20, y, 18, MUTED)


def draw_perk(canvas: Canvas, name: str, x: float, y: float, size: float, held: int = 1) -> None:
    canvas.picture(x, y, perk_image, name, canvas.pixels(size))
    if held > 1:
        x, y = x + size / 2 - 4, y + size / 2 - 4
        canvas.circle(x, y, 9, RAISED)
        canvas.number(str(held), x, y, 14, align="center")


def draw_badges(canvas: Canvas, perks: Sequence[str], left: float, y: float, step: float) -> None:
    for place, (name, held) in enumerate(Counter(perks).items()):
        draw_perk(canvas, name, left + step * (place + 0.5), y, step - 3, held)


def draw_build(canvas: Canvas, ruleset: Ruleset, perks: Sequence[str], box: Box) -> None:
    """Each perk with its sentence, a `BUILD_ROW` apart if the box has room for that."""
    # The history may name a perk of a later release.
    build = Counter(name for name in perks if name in ruleset.perks)
    if not build:
        canvas.text("No perks", *box.center, 19, MUTED, align="center")
    step = min(BUILD_ROW, box.height / max(len(build), 1))
    for place, (name, held) in enumerate(build.items()):
        perk, x, y = ruleset.perks[name], box.x + 54, box.y + step * (place + 0.5)
        draw_perk(canvas, name, box.x + 21, y, min(42, step - 4), held)
        used = canvas.text(display_name(name), x, y - 10, 18, face="bold") + 10
        canvas.text(perk.price, x + used, y - 9, 15, BAD, room=box.right - x - used)
        canvas.text(perk.description, x, y + 11, 16, MUTED, room=box.right - x)


def _draw_offer(canvas: Canvas, game: Game, name: str, box: Box, *, selected: bool) -> None:
    perk, held = game.ruleset.perks[name], game.perks.count(name)
    x, room = box.center[0], box.width - 32
    if selected:
        canvas.fill(box.grown(4), ACCENT, 16)
    canvas.fill(box, RAISED if selected else PANEL, 13)
    draw_perk(canvas, name, x, box.y + 72, 104)
    canvas.text(display_name(name), x, box.y + 152, 26, face="bold", align="center", room=room)
    y = canvas.paragraph(perk.description, x, box.y + 188, room, 19, TEXT, align="center")
    if perk.price:
        canvas.paragraph(f"Price: {perk.price}", x, y + 4, room, 17, BAD, align="center")
    if perk.most > 1:
        stack = f"You hold {held} of {perk.most}" if held else f"Stacks up to {perk.most}"
        canvas.text(stack, x, box.bottom - 22, 16, GOLD if held else MUTED, align="center")
