"""Score, lives, level, combo and effects: beside the court if there is room, else above it."""

from breakout.art.palette import ACCENT, BAD, GOLD, GOOD, MUTED, RAISED, TEXT
from breakout.art.pieces import ball_image
from breakout.game.game import Game
from breakout.game.model.combo import COMBO_STEP, MAX_MULTIPLIER, multiplier
from breakout.game.powerups import Benefit, PowerUp
from breakout.game.units import TICK_RATE
from breakout.ui.canvas import MIDDLE, Box, Canvas
from breakout.ui.court.sparks import display_name

_SIDE = 172
_GUTTER = 26
_TOP_BAR = 58
_BOTTOM_BAR = 40
_MOST_LIFE_ICONS = 6


def court_room(canvas: Canvas, game: Game, footer: float = 0) -> Box:
    """The part of the window that the HUD leaves to the court."""
    x, y, width, height = canvas.bounds
    if _fits_beside(canvas, game):
        margin = _SIDE + _GUTTER + 14
        return Box(x + margin, y + 14, width - 2 * margin, height - 22 - footer)
    return Box(x + 20, y + _TOP_BAR, width - 40, height - _TOP_BAR - _BOTTOM_BAR - footer)


def draw_hud(
    canvas: Canvas,
    game: Game,
    court: Box,
    title: str,
    hints: list[str],
    *,
    whole_set: bool = True,
) -> None:
    """`hints` are most pressing first. A replay carries only a part of its set."""
    if _fits_beside(canvas, game):
        _draw_left(canvas, game, court, hints)
        out_of = f" OF {len(game.levels)}" if whole_set else ""
        _draw_right(canvas, game, court, title, f"LEVEL {game.level_index + 1}{out_of}")
    else:
        _draw_bars(canvas, game, court, hints)
    if game.level.is_tower:
        _draw_height_gauge(canvas, game, court)


def _fits_beside(canvas: Canvas, game: Game) -> bool:
    bounds, court = canvas.bounds, game.court
    beside = (bounds.width - 2 * (_SIDE + _GUTTER + 14)) / court.width
    return beside >= (bounds.height - _TOP_BAR - _BOTTOM_BAR) / court.height


def _draw_left(canvas: Canvas, game: Game, court: Box, hints: list[str]) -> None:
    x, y = court.x - _GUTTER - _SIDE, court.y + 16
    _label(canvas, "SCORE", x, y)
    canvas.number(f"{game.score:,}", x, y + 32, 36 if game.score < 10**7 else 24)
    _label(canvas, "LIVES", x, y + 88)
    _draw_lives(canvas, game, x, y + 118)
    _label(canvas, "COMBO", x, y + 172)
    _draw_combo(canvas, game, x, y + 202, _SIDE)
    for index, hint in enumerate(reversed(hints)):
        canvas.text(hint, x, court.bottom - 14 - 24 * index, 15, MUTED, room=_SIDE + 10)


def _draw_right(canvas: Canvas, game: Game, court: Box, title: str, heading: str) -> None:
    x, y, level = court.right + _GUTTER, court.y + 16, game.level
    _label(canvas, heading, x, y)
    y = canvas.paragraph(level.name or title, x, y + 30, _SIDE, 23, face="bold", most_lines=2)
    if level.author:
        canvas.text(f"by {level.author}", x, y - 4, 15, MUTED, room=_SIDE)
        y += 22
    left = game.bricks_left
    canvas.bar(Box(x, y, _SIDE, 5), 1 - left / max(level.breakable, 1), ACCENT, RAISED)
    canvas.text("Bricks left", x, y + 22, 15, MUTED)
    canvas.number(f"{left:,}", x + _SIDE, y + 22, 15, align="right")

    for index, (name, ticks) in enumerate(game.effects.items()):
        top = y + 72 + 42 * index
        canvas.power_up(name, x + 19, top, 27)
        canvas.text(display_name(name), x + 45, top - 6, 15)
        canvas.number(_seconds(ticks), x + _SIDE, top - 6, 15, align="right")
        _draw_time_left(canvas, game.power_ups[name], ticks, Box(x + 45, top + 7, _SIDE - 45, 4))


def _draw_bars(canvas: Canvas, game: Game, court: Box, hints: list[str]) -> None:
    left, right, y = min(court.x, 90), max(court.right, 870), court.y - 30
    canvas.number(f"{game.score:,}", left, y, 28)
    _draw_combo(canvas, game, left + 158, y - 3, 84)
    name = f"{game.level_index + 1}  ·  {game.level.name}" if game.level.name else ""
    name = name or f"Level {game.level_index + 1}"
    canvas.text(name, MIDDLE, y, 21, face="bold", align="center", room=2 * (MIDDLE - left - 255))
    _draw_lives(canvas, game, right - _lives_width(game), y)

    y, step = court.bottom + 19, min(96, (right - left) / max(len(game.effects), 1))
    for index, (effect, ticks) in enumerate(game.effects.items()):
        x = left + index * step
        canvas.power_up(effect, x + 19, y, 26)
        canvas.number(_seconds(ticks), x + 42, y - 5, 16)
        _draw_time_left(canvas, game.power_ups[effect], ticks, Box(x + 42, y + 7, step - 52, 4))
    room = right - left - len(game.effects) * step
    if room > 200:
        canvas.text("     ".join(hints), right, y, 16, MUTED, align="right", room=room)


def _draw_lives(canvas: Canvas, game: Game, x: float, y: float) -> None:
    if game.rules.endless_lives:
        canvas.text("Practice", x, y, 21, face="bold")
        return
    few = game.lives <= _MOST_LIFE_ICONS
    for index in range(game.lives if few else 1):
        canvas.picture(x + 9 + 25 * index, y, ball_image, canvas.pixels(18))
    if not few:
        canvas.number(f"× {game.lives}", x + 26, y, 21)  # noqa: RUF001


def _lives_width(game: Game) -> float:
    few = game.lives <= _MOST_LIFE_ICONS and not game.rules.endless_lives
    return 25 * game.lives - 7 if few else 84


def _draw_combo(canvas: Canvas, game: Game, x: float, y: float, width: float) -> None:
    times = multiplier(game.combo)
    color = GOLD if times > 1 else TEXT if game.combo else MUTED
    canvas.number(f"×{times}", x, y, 24, color)  # noqa: RUF001
    canvas.number(str(game.combo), x + width, y + 2, 16, MUTED, align="right")
    share = 1 if times == MAX_MULTIPLIER else game.combo % COMBO_STEP / COMBO_STEP
    canvas.bar(Box(x, y + 16, width, 4), share, GOLD, RAISED)


def _draw_time_left(canvas: Canvas, power_up: PowerUp, ticks: int, box: Box) -> None:
    share = ticks / (max(power_up.seconds, 1) * TICK_RATE)
    canvas.bar(box, share, BAD if power_up.benefit is Benefit.BAD else GOOD, RAISED)


def _draw_height_gauge(canvas: Canvas, game: Game, court: Box) -> None:
    climbed = game.court.bottom / (game.summit - game.court.height)
    track = Box(court.right + 10, court.y + 24, 5, court.height - 48)
    y = track.bottom - track.height * climbed
    canvas.fill(track, RAISED)
    canvas.fill(Box(track.x, y, track.width, track.bottom - y), GOLD)
    canvas.circle(track.x + 2.5, y, 6, GOLD)
    canvas.text("▲", track.x + 3.5, track.y - 14, 14, GOLD, align="center")
    canvas.number(f"{climbed:.0%}", court.right - 8, y, 14, GOLD, align="right")


def _label(canvas: Canvas, text: str, x: float, y: float) -> None:
    canvas.text(text, x, y, 14, MUTED, face="bold", room=_SIDE)


def _seconds(ticks: int) -> str:
    return str(-(-ticks // TICK_RATE))
