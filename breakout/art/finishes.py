"""The surfaces that a theme can give its bricks. A brick is 60 units wide and 30 high."""

from collections.abc import Callable

from breakout.art.palette import BLACK, WHITE, Rgb, alpha, mix
from breakout.art.pen import Pen
from breakout.art.theme import BrickStyle

_HALF_WIDTH, _HALF_HEIGHT = 29.2, 14.2


def _blank(height: int, top: Rgb, bottom: Rgb) -> Pen:
    return Pen((2 * height, height), 30, top, bottom)


def _classic(height: int, color: Rgb, style: BrickStyle, breakable: bool) -> Pen:
    pen = _blank(height, mix(color, style.light, 0.16), mix(color, style.shadow, 0.16))
    pen.cut_box(*((28.8, 13.8, 4.5) if breakable else (29.5, 14.5, 1.5)))
    pen.ink = alpha(style.shadow, 0.24)
    pen.box(-30, 10.6, 30, 15)
    pen.ink = alpha(style.light, 0.34 if breakable else 0.16)
    pen.box(-25, -12.2, 25, -10.6, 0.8)
    return pen


def _flat(height: int, color: Rgb, style: BrickStyle, breakable: bool) -> Pen:
    pen, radius = _blank(height, color, color), 3 if breakable else 0
    pen.cut_box(28.5, 13.5, radius)
    pen.ink = WHITE if breakable else mix(color, WHITE, 0.5)
    pen.box(-28.5, -13.5, 28.5, 13.5, radius, line=1.6)
    return pen


def _glazed(height: int, color: Rgb, style: BrickStyle, breakable: bool) -> Pen:
    """A thick tile with soft shoulders."""
    pen = _blank(height, mix(color, style.shadow, 0.2), mix(color, style.shadow, 0.58))
    radius = 5.5 if breakable else 1.5
    pen.cut_box(_HALF_WIDTH, _HALF_HEIGHT, radius)
    pen.ink = mix(color, style.light, 0.6)
    pen.box(-28.8, -14.2, 28, 6, radius)
    for step in range(9):
        pen.ink = mix(mix(color, style.shadow, 0.1), mix(color, style.light, 0.24), step / 8)
        pen.box(-27.8, -12.8, 28.2, 10 - 2 * step, min(radius - 0.7, 3.4))
    pen.ink = alpha(WHITE, 0.5 if breakable else 0.1)
    pen.box(-23.5, -10.6, -12, -8.6, 1)
    pen.circle(-9, -9.6, 1)
    return pen


def _glass(height: int, color: Rgb, style: BrickStyle, breakable: bool) -> Pen:
    """A rounded bead, in which the light gathers at the bottom."""
    pen = _blank(height, mix(color, style.shadow, 0.3), mix(color, style.shadow, 0.42))
    radius = 8 if breakable else 1.5
    pen.cut_box(_HALF_WIDTH, _HALF_HEIGHT, radius)
    pen.ink = alpha(color, 0.45)
    for step in range(4):
        pen.box(step - 28.2, 1.5 * step - 13, 28.2 - step, 12 - step / 2, radius)
    pen.ink = alpha(mix(color, style.light, 0.7), 0.14)
    for step in range(5):
        pen.box(3 * step - 25, 1.4 * step, 25 - 3 * step, 10, 4)
    pen.ink = alpha(WHITE, 0.13 if breakable else 0.04)
    for step in range(4):
        pen.box(-25, -12.4, 25, -2.5 - 2.3 * step, 4.5 - step)
    return pen


def _bevelled(height: int, color: Rgb, style: BrickStyle, cut: float, depth: float) -> Pen:
    """Four sloping sides round a flat face, with the corners cut off."""
    pen = _blank(height, mix(color, style.light, 0.16), mix(color, style.shadow, 0.14))
    x, y = _HALF_WIDTH, _HALF_HEIGHT
    right = (x - cut, -y), (x, cut - y), (x, y - cut), (x - cut, y)
    pen.cut_polygon([*right, *((-across, -down) for across, down in right)])
    for way, level, upright in (
        (-1, alpha(style.light, 0.55), alpha(style.light, 0.25)),
        (1, alpha(style.shadow, 0.55), alpha(style.shadow, 0.34)),
    ):
        inner_x, inner_y = (x - depth) * way, (y - depth) * way
        pen.ink = level
        pen.polygon((-30, 15 * way), (30, 15 * way), (x - depth, inner_y), (depth - x, inner_y))
        pen.ink = upright
        pen.polygon((30 * way, -15), (30 * way, 15), (inner_x, y - depth), (inner_x, depth - y))
    return pen


def _metal(height: int, color: Rgb, style: BrickStyle, breakable: bool) -> Pen:
    """An ingot, brushed along its length, over a fire."""
    pen = _bevelled(height, color, style, 2.5 if breakable else 0, 3.8)
    for index, y in enumerate((-8, -5.5, -2, 0.5, 4, 7)):
        pen.ink = alpha(BLACK if index % 2 else WHITE, 0.07)
        pen.line((index * 7 % 11 - 25, y), (25 - index * 5 % 13, y), width=0.9)
    pen.ink = alpha(style.light, 0.16)
    pen.polygon((-16, -10.4), (-4, -10.4), (-12, 10.4), (-24, 10.4))
    pen.ink = alpha(mix(color, style.light, 0.6), 0.5)
    pen.box(-27, 13.3, 27, 15)
    return pen


def _ice(height: int, color: Rgb, style: BrickStyle, breakable: bool) -> Pen:
    """A clear block with frost along its top."""
    pen = _bevelled(height, color, style, 3.5 if breakable else 0, 3)
    pen.ink = alpha(style.shadow, 0.13)
    pen.polygon((26, -11), (26, 11), (-6, 11), (12, 1))
    pen.ink = alpha(style.light, 0.24 if breakable else 0.08)
    pen.polygon((-15, -11), (-5, -11), (-17, 11), (-26, 11), (-26, 9))
    pen.polygon((-2, -11), (1, -11), (-11, 11), (-14, 11))
    pen.ink = alpha(WHITE, 0.6 if breakable else 0.25)
    frost = (30, -11.5), (20, -10), (14, -12), (2, -11), (-9, -12), (-19, -9.5), (-30, -11)
    pen.polygon((-30, -15), (30, -15), *frost)
    return pen


def _neon(height: int, color: Rgb, style: BrickStyle, breakable: bool) -> Pen:
    """A lit tube round a pane that glows from its edges."""
    pen = _blank(height, mix(color, style.light, 0.05), mix(color, style.shadow, 0.3))
    radius = 4.5 if breakable else 1
    pen.cut_box(28.8, 13.8, radius)
    pen.ink = alpha(color, 0.3)
    for line in (7, 5.2, 3.6):
        pen.box(-28.8, -13.8, 28.8, 13.8, radius, line)
    pen.ink = mix(color, style.light, 0.6 if breakable else 0.2)
    pen.box(-28.2, -13.2, 28.2, 13.2, radius - 0.5, 1.3)
    pen.ink = alpha(style.light, 0.15)
    pen.polygon((-27, -12), (16, -12), (7, -3), (-27, -3))
    return pen


FINISHES: dict[str, Callable[[int, Rgb, BrickStyle, bool], Pen]] = {
    "classic": _classic,
    "flat": _flat,
    "glazed": _glazed,
    "glass": _glass,
    "metal": _metal,
    "ice": _ice,
    "neon": _neon,
}
"""Each starts a brick of a height in pixels. One that cannot break has square corners."""
