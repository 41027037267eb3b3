"""Medals, as the map, the summaries and Levels show them."""

from collections.abc import Container

from breakout.art.medals import medal_image
from breakout.art.palette import GOLD
from breakout.game.level import Level
from breakout.playthrough.medals import Medal, par_seconds
from breakout.ui.canvas import Canvas
from breakout.ui.court.banners import clock_time


def draw_medal(canvas: Canvas, medal: Medal, x: float, y: float, size: float, *, won: bool) -> None:
    canvas.picture(x, y, medal_image, medal.value, canvas.pixels(size), won)


def draw_medals(canvas: Canvas, won: Container[Medal], x: float, y: float, size: float) -> None:
    """All three in a row, centred on a point."""
    for place, medal in enumerate(Medal):
        draw_medal(canvas, medal, x + (place - 1) * size * 1.12, y, size, won=medal in won)


def draw_medal_count(
    canvas: Canvas, count: int, levels: int, x: float, y: float, size: float
) -> None:
    """Such as "7 / 24" after a medal, centred on a point."""
    text = f"{count} / {levels * len(Medal)}"
    left = x - (canvas.text_width(text, size, "bold") + 1.5 * size) / 2
    draw_medal(canvas, Medal.CLEARED, left + 0.55 * size, y, 1.1 * size, won=count > 0)
    canvas.text(text, left + 1.5 * size, y, size, GOLD, face="bold")


def medal_goal(medal: Medal, level: Level) -> str:
    """What it takes on this level."""
    return f"Under {clock_time(par_seconds(level))}" if medal is Medal.UNDER_PAR else medal.value
