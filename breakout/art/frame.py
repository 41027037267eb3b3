"""The rails round the court. A rail is drawn lying down, with the court below it."""

from collections.abc import Callable
from functools import lru_cache
from math import sin, tau

from PIL import Image

from breakout.art.palette import BLACK, WHITE, alpha, mix
from breakout.art.pen import Pen
from breakout.art.theme import FrameStyle

FRAME_UNITS = 14
"""The frame's thickness, in the court's units."""
_REPEAT = 8
"""A pattern repeats after this many thicknesses, so it runs from x = -56 to 56."""


@lru_cache(maxsize=8)
def _tile(style: FrameStyle, thickness: int) -> Image.Image:
    top, bottom = mix(style.color, WHITE, 0.14), mix(style.color, BLACK, 0.4)
    pen = Pen((_REPEAT * thickness, thickness), FRAME_UNITS, top, bottom)
    PATTERNS[style.pattern](pen, style)
    return pen.finish()


def rail_image(style: FrameStyle, length: int, thickness: int) -> Image.Image:
    tile, rail = _tile(style, thickness), Image.new("RGBA", (length, thickness))
    for x in range(length // 2 % tile.width - tile.width, length, tile.width):
        rail.paste(tile, (x, 0))
    return rail


@lru_cache(maxsize=8)
def stud_image(style: FrameStyle, thickness: int) -> Image.Image:
    """What caps the top of the left post."""
    top, bottom = mix(style.color, WHITE, 0.35), mix(style.color, BLACK, 0.45)
    pen = Pen((thickness, thickness), FRAME_UNITS, top, bottom)
    if style.pattern == "line":
        pen.cut_polygon([(4, 4), (8, 4), (8, 8), (4, 8)])
        pen.ink = style.color
        pen.box(-8, -8, 8, 8)
        return pen.finish()
    pen.cut_box(7, 7, 1.5)
    for ink, radius in ((bottom, 6.4), (style.trim, 4.6), (mix(style.trim, WHITE, 0.7), 2)):
        pen.ink = ink
        pen.polygon((-radius, 0), (0, -radius), (radius, 0), (0, radius))
    return pen.finish()


def _bevel(pen: Pen) -> None:
    pen.cut_box(60, 8, 0)
    for ink, top, bottom in (
        (alpha(BLACK, 0.5), -7, -6.2),
        (alpha(WHITE, 0.3), -6, -4.9),
        (alpha(BLACK, 0.5), 5.6, 7),
    ):
        pen.ink = ink
        pen.box(-60, top, 60, bottom)


def _line(pen: Pen, style: FrameStyle) -> None:
    pen.cut_polygon([(-60, 4), (60, 4), (60, 8), (-60, 8)])
    pen.ink = style.color
    pen.box(-60, -8, 60, 8)


def _vine(pen: Pen, style: FrameStyle) -> None:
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


def _rope(pen: Pen, style: FrameStyle) -> None:
    for x in range(-64, 65, 8):
        pen.ink = alpha(BLACK, 0.4)
        pen.line((x - 4, 7), (x - 1.5, 3), (x + 1.5, -3), (x + 4, -7), width=1.4)
        pen.ink = alpha(WHITE, 0.22)
        pen.line((x + 2.5, 2), (x + 5.5, -4), width=2)
    _bevel(pen)
    for ink, reach in ((alpha(BLACK, 0.6), 8.4), (style.trim, 6.8)):
        pen.ink = ink
        pen.star(0, 0.6, reach, reach * 0.45, 5)


def _girder(pen: Pen, style: FrameStyle) -> None:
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


def _facets(pen: Pen, style: FrameStyle) -> None:
    corners = (-56, -41, -33, -14, -5, 12, 19, 38, 56)
    for index in range(len(corners) - 1):
        left, right = corners[index : index + 2]
        pen.ink = alpha(style.trim, (0.5, 0.15, 0.32)[index % 3])
        pen.polygon((left, -7), (right, -7), (left + 5, 7))
        pen.ink = alpha(WHITE, 0.35)
        pen.line((right, -7), (left + 5, 7), width=0.6)
    _bevel(pen)


def _tube(pen: Pen, style: FrameStyle) -> None:
    _bevel(pen)
    for ink, half in ((alpha(style.trim, 0.2), 4), (style.trim, 1.7), (alpha(WHITE, 0.7), 0.5)):
        pen.ink = ink
        pen.box(-43 - half, -half, 43 + half, half, half)
    pen.ink = alpha(BLACK, 0.55)
    for x in (-53, 53):
        pen.box(x - 0.6, -5, x + 0.6, 6)


PATTERNS: dict[str, Callable[[Pen, FrameStyle], None]] = {
    "line": _line,
    "vine": _vine,
    "rope": _rope,
    "girder": _girder,
    "facets": _facets,
    "tube": _tube,
}
