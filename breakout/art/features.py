"""What a boss's body is given: hides, sore spots and eyes. A cell is 60 units wide and 30 high."""

from collections.abc import Callable
from functools import lru_cache
from math import sin, tau

from PIL import Image

from breakout.art.palette import BLACK, INK, WHITE, Rgb, alpha, mix
from breakout.art.pen import Pen
from breakout.art.relief import deepened, grey

_NEARLY_WHITE = 215
_RED_IRIS = (240, 48, 64)


def is_eye(color: Rgb) -> bool:
    return min(color) >= _NEARLY_WHITE


def eye(pen: Pen, white: Rgb, skin: Rgb, inward: int) -> None:
    """It scowls toward the side where the body lies. The iris has the white's tint, or is red."""
    tint = max(white) - min(white)
    iris = deepened(white, 450 / tint) if tint > 8 else _RED_IRIS
    dark, x = mix(skin, BLACK, 0.85), 2.5 * inward
    for ink, (across, down), half_width, half_height in (
        (dark, (0, 0), 22, 14),
        (mix(white, INK, 0.3), (0, 0), 20, 12.2),
        (white, (-0.5, 1.2), 18.5, 10.4),
        (mix(iris, INK, 0.65), (x, 2), 10, 10),
        (iris, (x, 2.6), 8.3, 8.3),
        (INK, (x, 1.8), 4.6, 6),
    ):
        pen.ink = ink
        pen.oval(across, down, half_width, half_height)
    left, right, middle = -7.5 - 5.5 * inward, -7.5 + 5.5 * inward, -7 if inward else -4.5
    pen.ink = mix(deepened(skin, 2), BLACK, 0.68)
    brow = (
        (-24, left - 2),
        (-11, min(left / 2 - 9, -11)),
        (11, min(right / 2 - 9, -11)),
        (24, right - 2),
    )
    pen.polygon(*brow, (21, right + 1.5), (0, middle + 1), (-21, left + 1.5))
    pen.ink = WHITE
    pen.circle(x - 3.6, -0.6, 2.3)


@lru_cache(maxsize=16)
def hide_greys(paint: Callable[[Pen], None], height: int) -> Image.Image:
    pen = Pen((2 * height, height), 30, grey(0), grey(0))
    paint(pen)
    return pen.greys()


def sore(pen: Pen) -> None:
    """A weak spot is soft, ribbed flesh that glows from within."""
    pen.ink = grey(-0.4)
    pen.box(-31, -16, 31, 16)
    pen.ink = grey(-0.1)
    pen.box(-29.5, -14.8, 29.5, 14.8, 12)
    for step in range(14):
        pen.ink = grey(0.05 + 0.8 * (step / 13) ** 1.2)
        pen.oval(0, 0, 29 - 1.8 * step, 14.5 - 0.9 * step)
    pen.ink = alpha(BLACK, 0.28)
    for x in (-21, -12, 12, 21):
        ribs = ((0.68, -13), (0.9, -7), (1, 0), (0.9, 7), (0.68, 13))
        pen.line(*((x * bulge, y) for bulge, y in ribs), width=1.3)
    pen.ink = WHITE
    pen.star(0, 0, 11, 2.2, 4)


def bare(pen: Pen) -> None:
    """Glossy, with a long grain, which serves for a wing as well as for a tusk."""
    for tone, lower, width in ((0.36, -2.2, 2.6), (-0.2, 0, 1)):
        pen.ink = grey(tone)
        for y in (-4, 6):
            wave = ((x, y + lower + 1.6 * sin(x * tau / 60)) for x in range(-35, 36, 5))
            pen.line(*wave, width=width)


def _scales(pen: Pen) -> None:
    """From the bottom up, so that each row laps over the one below."""
    shades = (-0.3, 4.6, 12), (0.17, 3, 11), (0.04, 1.2, 11), (-0.06, -3, 10)
    for row, y in enumerate((15, 0, -15, -30)):
        for x in range(-30 + 10 * (row % 2), 31, 20):
            for tone, lower, radius in shades:
                pen.ink = grey(tone)
                pen.circle(x, y + lower, radius)


def _fur(pen: Pen) -> None:
    """Locks, which hang over those below."""
    for row in range(4):
        for index in range(-1, 7):
            root, y = 10 * index - 30 + 5 * (row % 2), 9 - 15 * row + index % 3 * 2
            length = 17 + (index % 6 * 5 + row % 2 * 3) % 7
            for tone, shift, half in ((-0.17, 1.4, 5), (0, 0, 5), (0.1, -1.6, 1.5)):
                lock = (0, 2), (half, 7), (half / 2, 14), (-2, length + shift), (-half, 8)
                pen.ink = grey(tone)
                pen.polygon(*((root + shift + across, y + down) for across, down in lock))


def _plates(pen: Pen) -> None:
    """One riveted plate to a cell."""
    pen.ink = alpha(WHITE, 0.1)
    pen.polygon((-12, -15), (4, -15), (-6, 15), (-22, 15))
    for tone, way in ((0.3, -1), (-0.5, 1)):
        pen.ink = grey(tone)
        pen.line((-30, 14.4 * way), (30, 14.4 * way), width=1.3)
        pen.line((29.4 * way, -15), (29.4 * way, 15), width=1.3)
    for x in (-20, 20):
        for y in (-6, 6):
            for tone, shift, radius in ((-0.55, 0.5, 2.3), (0.5, -0.2, 1.5)):
                pen.ink = grey(tone)
                pen.circle(x + shift, y + shift, radius)


HIDES: dict[str, Callable[[Pen], None]] = {"scales": _scales, "fur": _fur, "plates": _plates}
"""What a theme can cover a boss's armor with. Each is grey, and repeats from cell to cell."""
