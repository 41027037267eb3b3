"""The surfaces that a theme can give its bricks. A brick is 60 units wide and 30 high."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image

from breakout.art.palette import BLACK, WHITE, Rgb, alpha, mix
from breakout.art.pen import Pen
from breakout.art.relief import Slab, bevel, dyes, grey
from breakout.art.theme import BrickStyle

_PLATES = ((22.5, 9.4), (16, 6.7), (9.5, 4))
"""Half the width and height of each plate in a stack."""
MOST_PLATES = len(_PLATES)


def _blank(height: int, top: Rgb, bottom: Rgb) -> Pen:
    return Pen((2 * height, height), 30, top, bottom)


def _classic(height: int, color: Rgb, style: BrickStyle, breakable: bool, plates: int) -> Pen:
    pen = _blank(height, mix(color, style.light, 0.16), mix(color, style.shadow, 0.16))
    pen.cut_box(*((28.8, 13.8, 4.5) if breakable else (29.5, 14.5, 1.5)))
    pen.ink = alpha(style.shadow, 0.24)
    pen.box(-30, 10.6, 30, 15)
    pen.ink = alpha(style.light, 0.34 if breakable else 0.16)
    pen.box(-25, -12.2, 25, -10.6, 0.8)
    _outline_plates(pen, color, plates)
    return pen


def _flat(height: int, color: Rgb, style: BrickStyle, breakable: bool, plates: int) -> Pen:
    pen, radius = _blank(height, color, color), 3 if breakable else 0
    pen.cut_box(28.5, 13.5, radius)
    pen.ink = WHITE if breakable else mix(color, WHITE, 0.5)
    pen.box(-28.5, -13.5, 28.5, 13.5, radius, line=1.6)
    _outline_plates(pen, color, plates)
    return pen


def _outline_plates(pen: Pen, color: Rgb, plates: int) -> None:
    pen.ink = mix(color, BLACK, 0.65)
    for x, y in _PLATES[:plates]:
        pen.box(-x, -y, x, y, 2, line=1.3)


@dataclass(frozen=True)
class Material:
    """A finish that is modelled in relief."""

    face: Callable[[Pen], None]
    """Paints the grain, in black and white."""
    corner: float
    facets: int
    slopes: tuple[tuple[float, float, float], ...]
    """The bevel's bands from the outside in: the width, the tone, and how much the light tells."""
    underglow: Rgb | None = None

    def __call__(
        self, height: int, color: Rgb, style: BrickStyle, breakable: bool, plates: int
    ) -> Pen:
        pen = _blank(height, BLACK, BLACK)
        pen.dye(_model(self, height, breakable, plates), dyes(color, style.light, style.shadow))
        pen.cut_polygon(self.slab(breakable).outline())
        if self.underglow:
            for opacity, top in ((0.16, 9.8), (0.25, 11.6), (0.6, 12.8)):
                pen.ink = alpha(self.underglow, opacity)
                pen.box(-top - 14, top, top + 14, 13.8)
        return pen

    def slab(self, breakable: bool) -> Slab:
        return Slab(29.7, 14.7, self.corner if breakable else 0.6, self.facets)


@lru_cache(maxsize=64)
def _model(material: Material, height: int, breakable: bool, plates: int) -> Image.Image:
    pen = _blank(height, grey(0.26), grey(-0.28))
    material.face(pen)
    slab = material.slab(breakable)
    # The body narrows its bevel to make room for plates.
    _slope(pen, slab, ((0.7, -0.85, 0.15), *material.slopes), 0.7 if plates else 1)
    for x, y in _PLATES[:plates]:
        plate = Slab(x, y, min(material.corner, y) * 0.7, material.facets)
        _raise(pen, plate)
    if not breakable:
        pen.ink = alpha(BLACK, 0.12)
        pen.box(-30, -15, 30, 15)
    return pen.greys()


def _raise(pen: Pen, plate: Slab) -> None:
    """What lies round it is shaded. Its face is not painted over, so the grain goes on."""
    rim = plate.outline()
    for opacity, around in (
        (0.17, Slab(30, 15, 0, 1).outline()),
        (0.5, plate.inset(-1.1).outline(0.8, 0.6)),
    ):
        pen.ink = alpha(BLACK, opacity)
        pen.polygon(*around, around[0], *rim[:1], *rim[::-1])
    pen.ink = alpha(WHITE, 0.1)
    pen.polygon(*rim)
    _slope(pen, plate, ((1.8, 0.18, 0.8),), 1)


def _slope(
    pen: Pen, slab: Slab, bands: tuple[tuple[float, float, float], ...], scale: float
) -> None:
    for width, tone, contrast in bands:
        bevel(pen, slab, width * scale, tone, contrast)
        slab = slab.inset(width * scale)


def _glaze(pen: Pen) -> None:
    """A thick tile, with a window's reflection on it."""
    pen.ink = alpha(WHITE, 0.13)
    pen.polygon((-30, -15), (30, -15), (30, -6), (14, -2.5), (-8, -0.5), (-30, 0))
    pen.ink = alpha(WHITE, 0.85)
    pen.box(-22.5, -8.4, -12, -6.2, 1.1)
    pen.circle(-8.8, -7.3, 1.1)


def _glass(pen: Pen) -> None:
    """A bead, which is dark under its reflection, since the light gathers at the bottom."""
    pen.ink = alpha(BLACK, 0.26)
    pen.box(-30, -15, 30, 15)
    pen.ink = alpha(WHITE, 0.085)
    for step in range(7):
        pen.oval(2, 9, 33 - 3.4 * step, 13 - 1.5 * step)
    pen.ink = alpha(WHITE, 0.26)
    for step in range(3):
        pen.box(-23, -10, 21 - 12 * step, -3.5 - 1.4 * step, 3 - 0.5 * step)
    pen.ink = alpha(WHITE, 0.5)
    pen.circle(17, 2.5, 2, line=0.7)
    pen.circle(21, -1, 0.9)


def _brushed(pen: Pen) -> None:
    """An ingot."""
    for opacity, left, right in ((0.14, -19, 3), (0.22, -14, -3), (0.16, 7, 10)):
        pen.ink = alpha(WHITE, opacity)
        pen.polygon((left, -15), (right, -15), (right - 9, 15), (left - 9, 15))
    pen.ink = alpha(BLACK, 0.16)
    pen.polygon((19, -15), (30, -15), (30, 15), (10, 15))
    for index, y in enumerate((-8, -5.5, -3, -0.5, 2, 4.5, 7)):
        pen.ink = alpha(BLACK if index % 2 else WHITE, 0.11)
        pen.line((index * 7 % 11 - 27, y), (27 - index * 5 % 13, y), width=0.8)


def _frozen(pen: Pen) -> None:
    """A clear block, with planes inside it and icicles along its top."""
    pen.ink = alpha(BLACK, 0.2)
    pen.polygon((27, -12), (27, 12), (-8, 12), (11, 1))
    pen.ink = alpha(WHITE, 0.26)
    pen.polygon((-13, -12), (-4, -12), (-16, 12), (-25, 12))
    pen.polygon((-1, -12), (2, -12), (-10, 12), (-13, 12))
    pen.polygon((27, -12), (11, 1), (-8, 12), (11.5, 2.2))
    pen.ink = alpha(WHITE, 0.75)
    for x, length in ((-22, 6), (-17.5, 3.5), (8, 3), (13, 5.5), (17.5, 2.5)):
        pen.polygon((x - 2.6, -11), (x + 2.6, -11), (x, length - 10))


def _starlit(pen: Pen) -> None:
    """A cut gem, with a light burning in it."""
    for ink, x, y in (
        (alpha(WHITE, 0.16), -26, -11),
        (alpha(BLACK, 0.16), 26, -11),
        (alpha(BLACK, 0.2), -26, 11),
        (alpha(BLACK, 0.42), 26, 11),
    ):
        pen.ink = ink
        pen.polygon((x, 0), (x, y), (0, y))
    pen.ink = alpha(WHITE, 0.09)
    for step in range(7):
        wide, high = 22 - 3 * step, 9.3 - 1.27 * step
        pen.polygon((-wide, 0), (0, -high), (wide, 0), (0, high))
    pen.ink = alpha(WHITE, 0.9)
    pen.star(-17, -5.5, 4.6, 1, 4)


MATERIALS = {
    "glazed": Material(_glaze, 5.5, 4, ((1.5, -0.05, 0.95), (1.7, -0.03, 0.8), (1.3, 0, 0.5))),
    "glass": Material(_glass, 8, 4, ((1.7, 0, 0.95), (1.4, -0.12, 0.62), (1, -0.2, 0.2))),
    "metal": Material(_brushed, 2.5, 1, ((4, -0.02, 0.84), (0.7, 0.3, 0.7)), (255, 132, 36)),
    "ice": Material(_frozen, 4.5, 1, ((3.4, 0.1, 0.86), (0.6, 0.5, 0.3))),
    "gem": Material(_starlit, 5.5, 1, ((1.4, 0.1, 0.85), (2.8, -0.08, 0.7))),
}

FINISHES: dict[str, Callable[[int, Rgb, BrickStyle, bool, int], Pen]] = {
    "classic": _classic,
    "flat": _flat,
    **MATERIALS,
}
"""Each starts a brick of a height in pixels, with a stack of plates on its face.

One that cannot break has square corners.
"""
