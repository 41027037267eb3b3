"""The card that sums up a level: its medals, and its figures beside the best so far."""

from math import ceil, inf

from breakout.art.palette import ACCENT, GOLD, MUTED, RAISED, TEXT, alpha
from breakout.game.game import Game
from breakout.playthrough.medals import Medal, medals, par_seconds
from breakout.playthrough.scorekeeper import Result
from breakout.storage.records import Best
from breakout.ui.canvas import Box, Canvas
from breakout.ui.court.banners import clock_time
from breakout.ui.menu import draw_card
from breakout.ui.screens.medals import draw_medal, medal_goal
from breakout.ui.speaker import Speaker

_MEDAL_SECONDS = 0.3
"""Between one medal's coming and the next one's."""
_LINE_SECONDS = 0.03
"""The card fills line by line. All its text at once would be too much for one frame to make."""
RESULT_HEIGHT = 270
_WIDTH = 480


def draw_level_summary(
    canvas: Canvas,
    game: Game,
    court: Box,
    result: Result | None = None,
    seconds_shown: float = inf,
    prompt: str = "",
) -> None:
    """With no `result`, as for a skipped level or in a replay, there are only the figures."""
    height = 160 + (RESULT_HEIGHT if result else 116)
    x, top = court.center[0], court.center[1] - height / 2
    draw_card(canvas, Box(x - _WIDTH / 2, top, _WIDTH, height))
    if seconds_shown < _LINE_SECONDS:
        return
    canvas.text(_heading(game), x, top + 42, 36, ACCENT, face="bold", align="center", room=440)
    canvas.text(game.level.name, x, top + 78, 18, MUTED, align="center", room=440)
    if result:
        draw_result(canvas, game, result, x, top + 104, seconds_shown)
    else:
        _draw_figures(canvas, game, None, x, top + 124, seconds_shown)
    if seconds_shown >= 8 * _LINE_SECONDS:
        canvas.text(prompt, x, top + height - 30, 16, MUTED, align="center", room=440)


def draw_result(
    canvas: Canvas, game: Game, result: Result, x: float, top: float, seconds_shown: float
) -> None:
    """The medals come one after another, each new one with a ring of light."""
    level = game.level
    earned, held = medals(level, result.played), medals(level, result.best_before)
    for place, medal in enumerate(Medal):
        if seconds_shown < (2 + place) * _LINE_SECONDS:
            break
        middle, y = x + 144 * (place - 1), top + 38
        age = seconds_shown / _MEDAL_SECONDS - place
        is_new = medal in earned - held and age > 0
        if is_new and age < 2:
            canvas.circle(middle, y, 32 + 3 * round(5 * age), alpha(GOLD, 1 - age / 2), 3)
        draw_medal(canvas, medal, middle, y, 64, won=is_new or medal in held)
        color = TEXT if medal in earned else MUTED
        canvas.text(
            medal_goal(medal, level), middle, y + 52, 18, color, face="bold", align="center"
        )
        if is_new:
            canvas.text("New!", middle, y + 74, 16, GOLD, face="bold", align="center")
        elif medal in held:
            canvas.text("Won before", middle, y + 74, 15, MUTED, align="center")
        elif medal is Medal.UNDER_PAR and medal not in earned:
            over = max(ceil(result.played.seconds - par_seconds(level)), 1)
            canvas.text(f"Missed by {over} s", middle, y + 74, 15, MUTED, align="center")
    canvas.fill(Box(x - 200, top + 140, 400, 1), RAISED)
    _draw_figures(canvas, game, result.best_before, x, top + 170, seconds_shown)


def chime_medals(
    speaker: Speaker, game: Game, result: Result | None, seconds_shown: float, frame: float
) -> None:
    """Sound each new medal that came in the last `frame` seconds."""
    for place, medal in enumerate(Medal):
        if result and 0 < seconds_shown - place * _MEDAL_SECONDS <= frame:
            new = medals(game.level, result.played) - medals(game.level, result.best_before)
            if medal in new:
                speaker.play("medal")


def _heading(game: Game) -> str:
    if game.bricks_left:
        return "Level skipped"
    return "Boss defeated" if game.level.has_boss else "Level cleared"


def _draw_figures(
    canvas: Canvas, game: Game, best: Best | None, x: float, y: float, seconds_shown: float
) -> None:
    seconds, points = game.level_seconds, game.level_points
    rows = {
        "Time": clock_time(seconds),
        "Points": f"{points:,}",
        "Longest combo": str(game.best_combo),
    }
    records = {}
    if best:
        records["Time"] = seconds < best.seconds, clock_time(best.seconds)
    if best and best.score:
        records["Points"] = points > best.score, f"{best.score:,}"
    for row, (label, value) in enumerate(rows.items()):
        if seconds_shown < (5 + row) * _LINE_SECONDS:
            break
        canvas.text(label, x - 200, y + 36 * row, 20, MUTED)
        canvas.number(value, x + (60 if best else 200), y + 36 * row, 22, align="right")
        if label in records:
            beaten, old = records[label]
            remark, color = ("New best!", GOLD) if beaten else (f"Best {old}", MUTED)
            canvas.text(remark, x + 200, y + 36 * row, 17, color, align="right", room=130)
