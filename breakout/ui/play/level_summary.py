"""The card that sums up a level: its medals, and its figures beside the best so far."""

from math import ceil, inf

from breakout.art.palette import GOLD, TEXT, alpha
from breakout.game.game import Game
from breakout.playthrough.medals import Medal, medals
from breakout.playthrough.scorekeeper import Result
from breakout.storage.records import Best
from breakout.ui.box import Box
from breakout.ui.canvas import Canvas
from breakout.ui.icons import medal_goal, medal_icon
from breakout.ui.speaker import Speaker
from breakout.ui.tones import Tone
from breakout.ui.widgets.card import Card, Panel
from breakout.ui.widgets.layout import Column, Row, Stack, Table
from breakout.ui.widgets.text import CENTER, RIGHT, Line, Note, Text
from breakout.ui.widgets.widget import Drawing, Widget
from breakout.ui.wording import clock_time

_MEDAL_SECONDS = 0.3
"""Between one medal's coming and the next one's."""


def level_summary(
    game: Game, result: Result | None = None, seconds_shown: float = inf, prompt: str = ""
) -> Widget:
    """With no `result`, as for a skipped level or in a replay, there are only the figures."""
    won = "Boss defeated" if game.level.has_boss else "Level cleared"
    return Card(
        "Level skipped" if game.bricks_left else won,
        Line(game.level.name, 20, align=CENTER) if game.level.name else None,
        medals_won(game, result, seconds_shown) if result else None,
        level_figures(game, result.best_before if result else None),
        footer=Note(prompt, CENTER) if prompt else None,
        width=500,
    )


def medals_won(game: Game, result: Result, seconds_shown: float) -> Widget:
    """They come one after another, each new one with a ring of light."""
    level = game.level
    earned, held = medals(level, result.played), medals(level, result.best_before)

    def column(place: int, medal: Medal) -> Widget:
        age = seconds_shown / _MEDAL_SECONDS - place
        is_new = medal in earned - held and age > 0
        remark = "New!" if is_new else "Won before" if medal in held else ""
        if medal is Medal.UNDER_PAR and medal not in earned | held:
            remark = f"Missed by {max(ceil(result.played.seconds - level.par_seconds), 1)} s"

        def paint_ring(canvas: Canvas, box: Box) -> None:
            if is_new and age < 2:
                canvas.circle(box.center, 32 + 3 * round(5 * age), alpha(GOLD, 1 - age / 2), 3)

        return Column(
            Stack(Drawing(paint_ring), medal_icon(medal, 60, won=is_new or medal in held)),
            Text(
                medal_goal(medal, level),
                17,
                TEXT if medal in earned else Tone.MUTED,
                "bold",
                CENTER,
            ),
            Text(remark, 15, GOLD if is_new else Tone.MUTED, align=CENTER),
            gap=3,
        )

    return Row(*(column(*each).wide(130).growing() for each in enumerate(Medal)))


def level_figures(game: Game, best: Best | None) -> Widget:
    def row(label: str, value: str, old: str = "", *, beaten: bool = False) -> Row:
        remark = "New best!" if beaten else old and f"Best {old}"
        return Row(
            Text(label, 19, Tone.MUTED),
            Text(value, 21, face="bold", align=RIGHT),
            Text(remark, 16, GOLD if beaten else Tone.MUTED, align=RIGHT),
            gap=16 * bool(best),
        )

    seconds, points = game.level_seconds, game.level_points
    old_time, old_points = (best.seconds, best.score) if best else (0, 0)
    rows = (
        row(
            "Time",
            clock_time(seconds),
            clock_time(old_time) if best else "",
            beaten=seconds < old_time,
        ),
        row(
            "Points",
            f"{points:,}",
            f"{old_points:,}" if old_points else "",
            beaten=0 < old_points < points,
        ),
        row("Longest combo", str(game.best_combo)),
    )
    return Panel(Table(rows, gap=4))


def chime_medals(
    speaker: Speaker, game: Game, result: Result | None, seconds_shown: float, frame: float
) -> None:
    """Sound each new medal that came in the last `frame` seconds."""
    for place, medal in enumerate(Medal):
        if result and 0 < seconds_shown - place * _MEDAL_SECONDS <= frame:
            new = medals(game.level, result.played) - medals(game.level, result.best_before)
            if medal in new:
                speaker.play("medal")
