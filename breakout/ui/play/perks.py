"""Perks as they are shown: the cards on offer, and the list of those held."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from breakout.art.palette import BAD, GOLD
from breakout.formats.wording import display_name
from breakout.game.game import Game
from breakout.game.model.ruleset import Ruleset
from breakout.ui.canvas import Canvas
from breakout.ui.icons import perk_icon, perk_icons
from breakout.ui.play.level_summary import tally_in_a_line
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button, Tile
from breakout.ui.widgets.card import Card, Panel
from breakout.ui.widgets.layout import Column, Columns, Row
from breakout.ui.widgets.text import CENTER, Note, Text, dotted
from breakout.ui.widgets.widget import Space, Widget
from breakout.ui.wording import clock_time


def offers(
    canvas: Canvas,
    game: Game,
    heading: str,
    *,
    take: Callable[[int], None] | None = None,
    taken: int | None = None,
    news: str = "",
    hint: str = "",
) -> Widget:
    """An answer is an offer's index, or one more for passing. With no `take` it is only shown."""

    def card(index: int, name: str) -> Widget:
        offer = _offer(game, name, index + 1, lying=canvas.is_narrow)
        if take is None:
            return Panel(offer.growing(), ground=Tone.EDGE if index == taken else Tone.PANEL)
        tile = Tile(offer, partial(take, index), keys=str(index + 1), padding=12)
        return tile.default(index == len(game.offers) // 2)

    facts = dotted(
        f"Level {game.level_index + 1} of {len(game.levels)} cleared",
        "" if game.tally else clock_time(game.level_seconds),
        f"{game.level_points:,} points",
        "Next: the boss" if game.levels[game.next_level_index or 0].has_boss else "",
    )
    tally = tally_in_a_line(game)
    lives = "" if game.rules.endless_lives else f" (you have {game.lives})"
    passing = take and Button(f"Pass, for an extra life{lives}", partial(take, len(game.offers)))
    return Card(
        heading,
        Column(Note(facts, CENTER), Note(tally, CENTER) if tally else None, gap=0),
        Columns(*(card(*each).wide(270).growing() for each in enumerate(game.offers)), gap=12),
        Row(passing, align=CENTER),
        Row(*perk_icons(game.perks, 32), gap=4, align=CENTER) if game.perks else None,
        Text(news, 18, GOLD, align=CENTER) if news else None,
        Note(hint, CENTER) if hint else None,
        width=900,
    )


def build(ruleset: Ruleset, perks: Sequence[str]) -> list[Widget]:
    """Each perk with its sentence. The history may name a perk of a later release."""

    def row(name: str, held: int) -> Widget:
        perk = ruleset.perks[name]
        price = Text(f"Price: {perk.price}", 15, BAD) if perk.price else None
        words = Column(Text(display_name(name), face="bold"), Note(perk.description), price, gap=0)
        return Row(perk_icon(name, 42, held), words.growing(), gap=12)

    return [row(*each) for each in Counter(name for name in perks if name in ruleset.perks).items()]


def _offer(game: Game, name: str, number: int, *, lying: bool) -> Widget:
    perk, held, align = game.ruleset.perks[name], game.perks.count(name), 0 if lying else CENTER
    stack = f"You hold {held} of {perk.most}" if held else f"Stacks up to {perk.most}"
    words = Column(
        Text(display_name(name), 25, face="bold", align=align),
        Text(perk.description, align=align),
        Text(f"Price: {perk.price}", 17, BAD, align=align) if perk.price else None,
        Space(),
        Text(stack, 16, GOLD if held else Tone.MUTED, align=align) if perk.most > 1 else None,
        gap=4,
    )
    icon = perk_icon(name, 76 if lying else 104)
    return (Row if lying else Column)(Note(str(number)), icon, words.growing(), gap=10)
