"""The rails round the court. A rail is drawn lying down, with the court below it."""

from collections.abc import Callable
from functools import lru_cache
from math import sin, tau

from PIL import Image

from breakout.art.palette import BLACK, WHITE, Rgb, alpha, mix
from breakout.art.pen import Pen, Point
from breakout.art.relief import dyes, grey
from breakout.art.theme import BorderStyle

BORDER_UNITS = 14
"""The border's thickness, in the court's units."""
_MOUNT_SPAN = 5
"""A corner or a foot lies in a square of this many thicknesses, with the post up its middle."""
_REPEAT = 8
"""A pattern repeats after this many thicknesses, so it runs from x = -56 to 56."""


@lru_cache(maxsize=8)
def _tile(style: BorderStyle, thickness: int) -> Image.Image:
    top, bottom = mix(style.color, WHITE, 0.14), mix(style.color, BLACK, 0.2)
    pen = Pen((_REPEAT * thickness, thickness), BORDER_UNITS, top, bottom)
    PATTERNS[style.pattern](pen, style)
    return pen.finish()


def rail_image(style: BorderStyle, length: int, thickness: int) -> Image.Image:
    tile, rail = _tile(style, thickness), Image.new("RGBA", (length, thickness))
    for x in range(length // 2 % tile.width - tile.width, length, tile.width):
        rail.paste(tile, (x, 0))
    return rail


@lru_cache(maxsize=8)
def corner_image(style: BorderStyle, thickness: int) -> Image.Image:
    """The bracket that joins the left post to the rail. They cross at its centre."""
    if style.pattern == "line":
        pen = _mount_pen(thickness, style.color)
        pen.cut_polygon([(4, 4), (7, 4), (7, 7), (4, 7)])
        return pen.finish()
    return _mount(style, thickness, ((0, -9, 30, 7), (-9, 0, 7, 30), (-13, -13, 7, 7)), (-3, -3))


@lru_cache(maxsize=8)
def foot_image(style: BorderStyle, thickness: int) -> Image.Image:
    """The plinth of the left post. It steps outward only, so it is never in the ball's way."""
    steps = (-10, -22, 7, -14), (-13, -15, 7, 20), (-18, 18, 7, 27), (-25, 25, 7, 35)
    return _mount(style, thickness, steps, (-3, 2))


def _mount_pen(thickness: int, color: Rgb) -> Pen:
    side = _MOUNT_SPAN * thickness
    return Pen((side, side), _MOUNT_SPAN * BORDER_UNITS, color, color)


def _mount(
    style: BorderStyle,
    thickness: int,
    blocks: tuple[tuple[float, float, float, float], ...],
    jewel: Point,
) -> Image.Image:
    """Bevelled blocks, with a jewel in the colour of the trim."""
    pen = _mount_pen(thickness, BLACK)
    for left, top, right, bottom in blocks:
        pen.cut_rounded(left, top, right, bottom, 2)
        for tone, before, after in (
            (-0.95, 0, 0),
            (-0.5, 0.8, 0.8),
            (0.8, 0.8, 2.6),
            (0.15, 2.4, 2.6),
        ):
            pen.ink = grey(tone)
            pen.box(left + before, top + before, right - after, bottom - after)
    pen.dye(pen.greys(), dyes(style.color, WHITE, BLACK))
    for ink, shift, radius in (
        (mix(style.color, BLACK, 0.8), 0, 6.6),
        (mix(style.trim, BLACK, 0.4), 0, 5.4),
        (style.trim, -0.7, 4.2),
        (mix(style.trim, WHITE, 0.85), -1.8, 1.6),
    ):
        pen.ink = ink
        pen.circle(jewel[0] + shift, jewel[1] + shift, radius)
    return pen.finish()


def _bevel(pen: Pen) -> None:
    """Rounds the rail."""
    pen.cut_box(60, 8, 0)
    for ink, top, bottom in (
        (alpha(BLACK, 0.7), -7, -6.3),
        (alpha(WHITE, 0.16), -5.8, -1.5),
        (alpha(WHITE, 0.36), -5.4, -4),
        (alpha(BLACK, 0.18), 2.5, 7),
        (alpha(BLACK, 0.25), 4.5, 7),
        (alpha(BLACK, 0.6), 6.1, 7),
    ):
        pen.ink = ink
        pen.box(-60, top, 60, bottom)


def _line(pen: Pen, style: BorderStyle) -> None:
    pen.cut_polygon([(-60, 4), (60, 4), (60, 8), (-60, 8)])
    pen.ink = style.color
    pen.box(-60, -8, 60, 8)


def _vine(pen: Pen, style: BorderStyle) -> None:
    pen.ink = alpha(BLACK, 0.18)
    for start, y in ((-54, -2.5), (-30, 1), (-4, -1), (14, 3)):
        pen.line((start, y), (start + 38, y + 0.5), width=0.8)
    _bevel(pen)
    pen.ink = mix(style.trim, BLACK, 0.3)
    pen.line(*((x, 3 * sin(x * tau / 56)) for x in range(-60, 61, 2)), width=1.5)
    for index, x in enumerate(range(-56, 50, 14)):
        y, way = 3 * sin(x * tau / 56), (-1) ** (index // 2 + index)
        pen.ink = mix(style.trim, WHITE, 0.2 * (index % 2))
        pen.polygon((x, y), (x + 2, y + 4 * way), (x + 9, y + 5 * way), (x + 6, y + 0.5 * way))
    pen.ink = (255, 226, 214)
    pen.star(21, 0, 3.8, 2.2, 5)


def _rope(pen: Pen, style: BorderStyle) -> None:
    for x in range(-64, 65, 8):
        pen.ink = alpha(BLACK, 0.4)
        pen.line((x - 4, 7), (x - 1.5, 3), (x + 1.5, -3), (x + 4, -7), width=1.4)
        pen.ink = alpha(WHITE, 0.22)
        pen.line((x + 2.5, 2), (x + 5.5, -4), width=2)
    _bevel(pen)
    for ink, reach in ((alpha(BLACK, 0.6), 8.4), (style.trim, 6.8)):
        pen.ink = ink
        pen.star(0, 0.6, reach, reach * 0.45, 5)


def _girder(pen: Pen, style: BorderStyle) -> None:
    pen.ink = mix(style.color, BLACK, 0.75)
    pen.box(-21, -3.6, 21, 3.6)
    pen.ink = style.trim
    for x in range(-19, 14, 8):
        pen.polygon((x, 3), (x + 3, -3), (x + 7, -3), (x + 4, 3))
    for x in (-46, -31, 31, 46):
        for ink, shift, radius in (
            (alpha(BLACK, 0.6), 0.4, 2.5),
            (mix(style.color, WHITE, 0.4), -0.2, 1.7),
        ):
            pen.ink = ink
            pen.circle(x + shift, shift, radius)
    pen.ink = alpha(BLACK, 0.6)
    pen.box(-56, -7, -55, 7)
    _bevel(pen)


def _facets(pen: Pen, style: BorderStyle) -> None:
    corners = (-56, -41, -33, -14, -5, 12, 19, 38, 56)
    for index in range(len(corners) - 1):
        left, right = corners[index : index + 2]
        pen.ink = alpha(style.trim, (0.5, 0.15, 0.32)[index % 3])
        pen.polygon((left, -7), (right, -7), (left + 5, 7))
        pen.ink = alpha(WHITE, 0.35)
        pen.line((right, -7), (left + 5, 7), width=0.6)
    _bevel(pen)


def _tube(pen: Pen, style: BorderStyle) -> None:
    _bevel(pen)
    for ink, half in ((alpha(BLACK, 0.7), 3.2), (style.trim, 1.7), (alpha(WHITE, 0.7), 0.5)):
        pen.ink = ink
        pen.box(-43 - half, -half, 43 + half, half, half)
    pen.ink = alpha(BLACK, 0.55)
    for x in (-53, 53):
        pen.box(x - 0.6, -5, x + 0.6, 6)


PATTERNS: dict[str, Callable[[Pen, BorderStyle], None]] = {
    "line": _line,
    "vine": _vine,
    "rope": _rope,
    "girder": _girder,
    "facets": _facets,
    "tube": _tube,
}
