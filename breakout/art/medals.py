"""Pictures of the medals. Each has a sign of its own, so that colour need not tell them apart."""

from PIL import Image

from breakout.art.palette import EDGE, GOLD, INK, PANEL, WHITE, alpha, mix
from breakout.art.pen import Pen

_DEEP_GOLD = (226, 140, 40)


def _tick(pen: Pen) -> None:
    pen.line((-5.5, 0.3), (-1.6, 4.2), (5.6, -4), width=2.8)


def _stopwatch(pen: Pen) -> None:
    pen.circle(0, 1, 6.2, 1.7)
    pen.line((0, -2.6), (0, 1.2), (2.8, 2.6), width=1.6)
    pen.box(-2.2, -7.6, 2.2, -5.8, 0.6)


def _heart(pen: Pen) -> None:
    for way in (-1, 1):
        pen.circle(2.9 * way, -1.8, 3.5)
    pen.polygon((-5.7, 0.4), (0, -1), (5.7, 0.4), (0, 6.6))


def _star(pen: Pen) -> None:
    pen.star(0, 0.4, 8, 3.5, 5)


_SIGNS = {"Goal": _star, "Cleared": _tick, "Under par": _stopwatch, "No life lost": _heart}


def medal_image(name: str, diameter: int, won: bool) -> Image.Image:
    """One that is not won yet is an empty socket."""
    top, bottom = (mix(GOLD, WHITE, 0.45), _DEEP_GOLD) if won else (INK, PANEL)
    pen = Pen((diameter, diameter), 24, top, bottom)
    pen.cut_box(12, 12, 12)
    pen.ink = alpha(WHITE, 0.5) if won else EDGE
    pen.circle(0, 0, 11 if won else 12, 1)
    pen.ink = mix(_DEEP_GOLD, INK, 0.72) if won else mix(EDGE, WHITE, 0.12)
    _SIGNS[name](pen)
    return pen.finish()
