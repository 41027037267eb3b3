"""Small pictures of the game's things, as widgets."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from breakout.art.bricks import brick_image
from breakout.art.medals import medal_image
from breakout.art.palette import GOLD, INK, TEXT, alpha
from breakout.art.perks import perk_image
from breakout.art.pieces import ball_image
from breakout.art.powerups import ASPECT, power_up_image
from breakout.game.game import Game
from breakout.game.level import BrickSpec, Level
from breakout.game.model.ruleset import Ruleset
from breakout.language import tr
from breakout.playthrough.medals import Medal
from breakout.playthrough.progress import Progress
from breakout.ui.box import Box
from breakout.ui.canvas import Canvas
from breakout.ui.textures import texture
from breakout.ui.tones import Color, Tone
from breakout.ui.widgets.card import Panel
from breakout.ui.widgets.layout import Row
from breakout.ui.widgets.text import CENTER, SMALLEST, Line
from breakout.ui.widgets.widget import Drawing, Widget
from breakout.ui.wording import clock_time


def ball_icon(size: float) -> Widget:
    return _icon(size, 1, lambda canvas, pixels: (ball_image, pixels))


def brick_icon(spec: BrickSpec, height: float) -> Widget:
    return _icon(height, 2, lambda canvas, pixels: (brick_image, spec, pixels, None, canvas.theme))


def power_up_icon(name: str, height: float) -> Widget:
    return _icon(height, ASPECT, lambda canvas, pixels: (power_up_image, name, pixels))


def medal_icon(medal: Medal, size: float, *, won: bool) -> Widget:
    return _icon(size, 1, lambda canvas, pixels: (medal_image, medal.value, pixels, won))


def perk_icon(name: str, size: float, held: int = 1, glow: float = 0) -> Widget:
    def paint(canvas: Canvas, box: Box) -> None:
        canvas.image(texture(perk_image, name, canvas.pixels(size)), box.center)
        if glow:
            canvas.fill(box.grown(1), alpha(GOLD, glow), line=2)
        if held > 1:
            canvas.circle((box.right - 6, box.bottom - 6), 8, INK)
            canvas.text(str(held), (box.right - 6, box.bottom - 6), SMALLEST, face="bold")

    return Drawing(paint, size, size)


def as_shown(ruleset: Ruleset, perks: Sequence[str]) -> Counter[str]:
    """The copies of each, with every fusion first, in place of its parts."""
    fusions = ruleset.fusions_of(perks)
    parts = {part for name in fusions for part in ruleset.fusions[name].parts}
    return Counter(name for name in (*fusions, *perks) if name not in parts)


def held_as_shown(game: Game) -> Counter[str]:
    """A run's paddle and twist, and then its perks."""
    traits = Counter(filter(None, (game.run.paddle, game.run.twist) if game.run else ()))
    return traits + as_shown(game.ruleset, game.perks)


def held_icons(game: Game, size: float, lit: Mapping[str, float] | None = None) -> list[Widget]:
    """Each glows by as much as it, or a part of it, is `lit`."""

    def icon(name: str, held: int) -> Widget:
        glows = ((lit or {}).get(each, 0) for each in (name, *game.ruleset.held_row(name).parts))
        return perk_icon(name, size, held, max(glows))

    return [icon(*each) for each in held_as_shown(game).items()]


def medal_row(progress: Progress, index: int, size: float) -> Widget:
    won = progress.medals(index)
    medals = (medal_icon(medal, size, won=medal in won) for medal in progress.on_offer)
    return Row(*medals, gap=size / 8, align=CENTER)


def medal_count(progress: Progress, indexes: range, size: float) -> Widget:
    """Such as "7 / 32", after a medal."""
    count = progress.medal_count(indexes)
    figure = Line(f"{count} / {progress.medal_total(indexes)}", size, GOLD, "bold")
    return Row(medal_icon(Medal.CLEARED, 1.1 * size, won=count > 0), figure, gap=6, align=CENTER)


def tag(label: str, ground: Color = Tone.EDGE, ink: Color = TEXT) -> Widget:
    words = Row(Line(f" {label} ", 15, ink, "bold"), align=CENTER)
    return Panel(Panel(words, padding=2, ground=ground), padding=2, ground=INK)


def medal_goal(medal: Medal, level: Level) -> str:
    """What it takes on this level."""
    if medal is Medal.UNDER_PAR:
        # Translators: What a medal takes: to clear the level in less than this time.
        return tr("Under {time}", time=clock_time(level.par_seconds))
    if medal is Medal.GOAL:
        # Translators: What a medal takes: to score so many points.
        return tr("Score {points}", points=level.goal_points)
    return tr(medal)


def _icon(height: float, aspect: float, recipe: Callable[[Canvas, int], tuple[Any, ...]]) -> Widget:
    """The recipe is the function that makes the image, followed by its arguments."""

    def paint(canvas: Canvas, box: Box) -> None:
        canvas.image(texture(*recipe(canvas, canvas.pixels(height))), box.center)

    return Drawing(paint, aspect * height, height)
