"""Where the HUD's parts go: beside the court, in bars above and below it, or large in portrait."""

from collections.abc import Sequence
from typing import NamedTuple

from breakout.game.game import Game
from breakout.ui.canvas import Box, Canvas

READING_HEIGHT = 56
EFFECT_HEIGHT = 38
BADGE_SIZE = 36
NOTE_HEIGHT = 22
_BOSS_BAR = 40
_SIDE = 162
_PADDING = 12
_FRAME = 18
"""Room for the court's frame."""
_BESIDE = _SIDE + 2 * _PADDING + _FRAME + 14
_PORTRAIT_ZOOM = 1.65


class HudLayout(NamedTuple):
    zoom: float
    """How much larger than usual the text is."""
    plates: list[Box]
    """The dark ground that keeps it readable over any scenery."""
    dividers: list[Box]
    readings: dict[str, Box]
    effects: list[Box]
    badges: list[Box]
    """One for each perk."""
    notes: Box
    """For the hints, and for F3's figures. It is clear of the court."""
    boss: Box


def court_room(canvas: Canvas, game: Game, footer: float = 0) -> Box:
    """The part of the window that the HUD leaves to the court."""
    x, y, width, height = canvas.bounds
    zoom = text_zoom(canvas)
    if _fits_beside(canvas, game):
        side, above, below = _BESIDE, 0.0, 8.0
    else:
        side, (above, below) = _FRAME, _bar_heights(zoom)
    above += _FRAME + _boss_height(game) * zoom
    return Box(x + side, y + above, width - 2 * side, height - above - below - footer)


def arrange(
    canvas: Canvas, game: Game, court: Box, readings: Sequence[str], badges: int
) -> HudLayout:
    """`readings` are the names of those to show, of which one is "level"."""
    zoom = text_zoom(canvas)
    top = court.y - _FRAME - _boss_height(game) * zoom
    boss_width = max(court.width, 480)
    boss = Box(court.center[0] - boss_width / 2, top + 5, boss_width, (_BOSS_BAR - 6) * zoom)
    if _fits_beside(canvas, game):
        return _beside(game, court, readings, badges, boss)
    return _in_bars(canvas, game, court, readings, badges, boss)


def notes_room(canvas: Canvas, game: Game, court: Box) -> tuple[Box, float]:
    """The place of the notes at its largest, and the zoom."""
    layout = arrange(canvas, game, court, ["score", "level", "lives"], 0)
    if _fits_beside(canvas, game) or layout.zoom > 1:
        return layout.notes, layout.zoom
    head = layout.plates[0]
    return layout.notes._replace(x=head.x, width=head.width), layout.zoom


def _beside(game: Game, court: Box, names: Sequence[str], badges: int, boss: Box) -> HudLayout:
    gap = _FRAME + _PADDING + 6
    left, right, top = court.x - gap - _SIDE, court.right + gap, boss.y + _PADDING + 2
    own = [name for name in names if name != "level"]
    step = READING_HEIGHT + 20
    readings = {n: Box(left, top + step * i, _SIDE, READING_HEIGHT) for i, n in enumerate(own)}
    icons = _grid(Box(left, top + step * len(own), _SIDE, BADGE_SIZE), 4, badges)
    readings["level"] = Box(right, top, _SIDE, READING_HEIGHT + 22 * bool(game.level.author))
    first_effect = Box(right, readings["level"].bottom + 14, _SIDE, EFFECT_HEIGHT)
    effects = _grid(first_effect, 1, len(game.effects))
    plates = [
        _around([*(readings[name] for name in own), *icons]).grown(_PADDING),
        _around([readings["level"], *effects]).grown(_PADDING),
    ]
    notes = Box(
        left - _PADDING, court.bottom - 6 * NOTE_HEIGHT, _SIDE + 2 * _PADDING, 6 * NOTE_HEIGHT
    )
    return HudLayout(1.0, plates, [], readings, effects, icons, notes, boss)


def _in_bars(
    canvas: Canvas, game: Game, court: Box, names: Sequence[str], badges: int, boss: Box
) -> HudLayout:
    zoom, width = (
        text_zoom(canvas),
        min(max(court.width + 2 * _FRAME, 936), canvas.bounds.width - 24),
    )
    above, below = _bar_heights(zoom)
    left, portrait = court.center[0] - width / 2, zoom > 1
    head = Box(left, boss.y - above, width, above - 4)
    rows = [["level", "score"], [n for n in names if n not in ("level", "score")]]
    readings, pitch = {}, (READING_HEIGHT + 12) * zoom
    for index, row in enumerate(rows if portrait else [rows[0] + rows[1]]):
        shares = [1.45 if name in rows[0] else 1.0 for name in row]
        x, y = left + 14, head.y + 6 * zoom + pitch * index
        for name, share in zip(row, shares, strict=True):
            wide = width * share / sum(shares)
            readings[name] = Box(x, y, wide - 28, READING_HEIGHT * zoom)
            x += wide

    # Under the paddle of a small court, a prompt needs more room than the court has.
    lower = min(court.bottom + 4 + 24 * (court.height < 400), canvas.bounds.bottom - below + 4)
    foot = Box(left, lower, width, below - 8)
    line = Box(left + 8, foot.y + 1, width - 16, EFFECT_HEIGHT * zoom)
    step = min(BADGE_SIZE * zoom, line.width / 2 / max(badges, 1))
    icons = _grid(line._replace(x=line.right - step * badges, width=step * badges), badges, badges)
    count = len(game.effects)
    used = min(104 * zoom * count, line.width - step * badges)
    effects = _grid(line._replace(width=used), count, count)
    if portrait:
        notes = Box(left, line.bottom + 4, width, foot.bottom - line.bottom - 4)
    else:
        notes = Box(left + used + 8, foot.y, width - used - step * badges - 18, foot.height)
    inner = (box for box in readings.values() if box.x > left + 14)
    dividers = [box._replace(x=box.x - 15, width=2) for box in inner]
    plates = [head, *(_around(boxes).grown(2) for boxes in (effects, icons) if boxes)]
    return HudLayout(zoom, plates, dividers, readings, effects, icons, notes, boss)


def text_zoom(canvas: Canvas) -> float:
    """A portrait window shrinks the stage, but has height to spare."""
    return _PORTRAIT_ZOOM if canvas.bounds.height > 1.2 * canvas.bounds.width else 1.0


def _fits_beside(canvas: Canvas, game: Game) -> bool:
    """Whether the court is as large with the HUD beside it as between bars."""
    bounds, court = canvas.bounds, game.court
    between_bars = (bounds.height - sum(_bar_heights(1.0)) - _FRAME) / court.height
    return text_zoom(canvas) == 1 and (bounds.width - 2 * _BESIDE) / court.width >= between_bars


def _bar_heights(zoom: float) -> tuple[float, float]:
    rows, notes = (2, 2 * NOTE_HEIGHT + 4) if zoom > 1 else (1, 0)
    return (READING_HEIGHT + 12) * rows * zoom + 4, (EFFECT_HEIGHT + notes) * zoom + 10


def _boss_height(game: Game) -> float:
    return _BOSS_BAR if game.level.has_boss else 0


def _grid(first_row: Box, columns: int, count: int) -> list[Box]:
    x, y, width, height = first_row
    places = (divmod(index, columns) for index in range(count))
    return [
        Box(x + width * column / columns, y + height * row, width / columns, height)
        for row, column in places
    ]


def _around(boxes: Sequence[Box]) -> Box:
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)
