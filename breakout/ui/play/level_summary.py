"""The card that sums up a level: its tally, and then its medals."""

from math import ceil, inf

from breakout.art.palette import GOLD, TEXT, alpha
from breakout.formats.wording import times
from breakout.game.game import Game
from breakout.language import as_number, tr, tr_count, tr_in, tr_later
from breakout.playthrough.medals import Medal, medals, medals_on_offer
from breakout.playthrough.scorekeeper import Result
from breakout.ui.box import Box
from breakout.ui.canvas import Canvas
from breakout.ui.icons import medal_goal, medal_icon
from breakout.ui.speaker import Speaker
from breakout.ui.tones import Tone
from breakout.ui.widgets.card import Card, Panel
from breakout.ui.widgets.layout import Column, Row, Stack, Table
from breakout.ui.widgets.text import CENTER, RIGHT, Line, Note, Text, dotted
from breakout.ui.widgets.widget import Drawing, Widget
from breakout.ui.wording import clock_time, level_name

_BEAT_SECONDS = 0.3
"""Between one line of the tally, or one medal, and the next."""
_TALLY_BEATS = 4
_TIP = tr_later("Get the ball behind the wall: tops and sides raise the combo fastest.")
_TIP_LEVELS = 3


def level_summary(
    game: Game,
    result: Result | None = None,
    seconds_shown: float = inf,
    prompt: str = "",
    news: str = "",
) -> Widget:
    """With no `result`, as for a skipped level or in a replay, there are only the figures."""
    won = tr("Boss defeated") if game.level.has_boss else tr("Level cleared")
    shows_tip = game.tally and game.level_index < _TIP_LEVELS and not news
    return Card(
        tr("Level skipped") if game.bricks_left else won,
        Line(level_name(game.level), 20, align=CENTER) if game.level.name else None,
        level_figures(game, result, seconds_shown),
        medals_won(game, result, seconds_shown) if result else None,
        Text(news, 18, GOLD, "bold", CENTER) if news else None,
        Note(tr(_TIP), CENTER) if shows_tip else None,
        footer=Note(prompt, CENTER) if prompt else None,
        width=540,
    )


def medals_won(game: Game, result: Result, seconds_shown: float) -> Widget:
    """They come one after another, each new one with a ring of light."""
    level = game.level
    earned, held = medals(level, result.played), medals(level, result.best_before)
    seconds_over = max(ceil(result.played.seconds - level.par_seconds), 1)
    points_short = max(level.goal_points - result.played.score, 0)
    missed_by = {
        # Translators: Under a medal that was missed: so many seconds too slow.
        Medal.UNDER_PAR: tr("{seconds} s over", seconds=seconds_over),
        # Translators: Under a medal that was missed: so many points too few.
        Medal.GOAL: tr_count("{count} short", "{count} short", points_short),
    }

    def column(place: int, medal: Medal) -> Widget:
        age = seconds_shown / _BEAT_SECONDS - _tally_beats(game) - place
        is_new = medal in earned - held and age > 0
        remark = (
            tr_in("medal", "New!")
            if is_new
            else tr_in("medal", "Won before")
            if medal in held
            else ""
        )
        if medal not in earned | held:
            remark = missed_by.get(medal, "")

        def paint_ring(canvas: Canvas, box: Box) -> None:
            if is_new and age < 2:
                canvas.circle(box.center, 26 + 3 * round(5 * age), alpha(GOLD, 1 - age / 2), 3)

        return Column(
            Stack(Drawing(paint_ring), medal_icon(medal, 48, won=is_new or medal in held)),
            Text(
                medal_goal(medal, level),
                15,
                TEXT if medal in earned else Tone.MUTED,
                "bold",
                CENTER,
            ),
            Text(remark, 15, GOLD if is_new else Tone.MUTED, align=CENTER),
            gap=3,
        )

    on_offer = medals_on_offer(game.ruleset)
    return Row(*(column(*each).wide(110).growing() for each in enumerate(on_offer)))


def level_figures(game: Game, result: Result | None, seconds_shown: float = inf) -> Widget:
    """The lines of a tally come one after another, and the total counts up with them."""
    best, beats = result.best_before if result else None, seconds_shown / _BEAT_SECONDS
    rows = []
    for beat, (label, detail, points) in enumerate(_tally_lines(game)):
        figure = "+" * bool(beat) + as_number(points) if points else "-"
        rows.append(_row(label, detail, figure).faded(4 * (beats - beat) if game.tally else 1))
    total = game.level_points - uncounted(game, seconds_shown, first_line=0)
    old = best.score if best else 0
    beaten, is_counting = 0 < old < total, total < game.level_points
    remark = tr("New best!") if beaten else tr("Best {score}", score=old) if old else ""
    last = Row(
        Text(tr("Total"), 21, face="bold"),
        Text(remark, 17, GOLD if beaten else Tone.MUTED, "bold", RIGHT),
        Line(as_number(total), 26, GOLD, "bold", RIGHT, changing=is_counting).wide(130),
        gap=16,
    )
    record = None
    if best and game.level_seconds < best.seconds:
        # Translators: {time} is the record that has just been beaten.
        fastest = tr("Your fastest yet: it was {time}", time=clock_time(best.seconds))
        record = Text(fastest, 16, GOLD, align=RIGHT)
    return Panel(Table([*rows, last], gap=3), record, gap=2)


def uncounted(game: Game, seconds_shown: float, first_line: int = 1) -> int:
    """The points that the tally has yet to count. Those of its first line were seen in play."""
    beats, lines = seconds_shown / _BEAT_SECONDS, _tally_lines(game) if game.tally else []
    return sum(
        round(points * min(max(1 + beat - beats, 0), 1))
        for beat, (_, _, points) in enumerate(lines)
        if beat >= first_line
    )


def tally_in_a_line(game: Game) -> str:
    """For a run, whose offers take the place of the card."""
    lines = _tally_lines(game) if game.tally else []
    return dotted(*(f"{label} +{as_number(points)}" for label, _, points in lines if points))


def _tally_lines(game: Game) -> list[tuple[str, str, int]]:
    """For each, what it is for, how the player did, and its points."""
    tally, multiplier = game.tally, game.ruleset.multiplier(game.best_combo)
    combo, time = times(multiplier), clock_time(game.level_seconds)
    # Translators: Par is a level's target time.
    against_par = tr("Time {time}, par {par}", time=time, par=clock_time(game.level.par_seconds))
    if tally is None:
        return [
            (tr("Bricks"), "", game.level_points),
            (tr("Best combo"), combo, 0),
            (against_par, "", 0),
        ]
    doubled = times(2) if tally.no_life_lost else tr_in("bonus", "Missed")
    return [
        (tr("Bricks"), "", tally.bricks),
        (tr("Best combo {multiplier}", multiplier=combo), "", tally.combo),
        (against_par, times(as_number(tally.time_percent / 100, 2)), tally.time),
        (tr(Medal.NO_LIFE_LOST), doubled, tally.no_life_lost),
    ]


def _row(label: str, detail: str, points: str) -> Row:
    return Row(
        Text(label, 18, Tone.MUTED),
        Text(detail, 18, face="bold", align=RIGHT),
        Text(points, 19, face="bold", align=RIGHT),
        gap=16,
    )


def chime_summary(
    speaker: Speaker, game: Game, result: Result | None, seconds_shown: float, frame: float
) -> None:
    """Sound the line of the tally, or the new medal, that came in the last `frame` seconds."""
    beat = int(seconds_shown / _BEAT_SECONDS)
    if seconds_shown - beat * _BEAT_SECONDS > frame:
        return
    place = beat - _tally_beats(game)
    if place < 0:
        speaker.play("tally")
    elif result and place in map([*Medal].index, result.new_medals(game.level)):
        speaker.play("medal")


def _tally_beats(game: Game) -> int:
    return _TALLY_BEATS if game.tally else 0
