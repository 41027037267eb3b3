"""Solid things, lit from the top left.

A shape is modelled once in greys, and then dyed. Dyeing is cheap, and it keeps shadows rich where
black paint would make them muddy.
"""

from functools import lru_cache
from math import cos, pi, sin
from typing import NamedTuple

from PIL import Image

from breakout.art.palette import BLACK, WHITE, Rgb, brightness, mix, rgb
from breakout.art.pen import Pen, Point

_BRIGHTEST = 0.78
"""Of a body's colour. It leaves room for highlights, and keeps the ball the whitest thing."""


def grey(tone: float) -> Rgb:
    """-1 is deep shadow, 0 the body's own colour and 1 full light."""
    level = min(max(round(128 + 127 * tone), 0), 255)
    return level, level, level


def lifted(color: str, least: float) -> Rgb:
    """Made lighter, if its brightness is under `least`."""
    own = rgb(color)
    lacking = least - brightness(own)
    return mix(own, WHITE, lacking / (1 - brightness(own))) if lacking > 0 else own


def deepened(color: Rgb, power: float) -> Rgb:
    """The same hue, more saturated."""
    most = max(*color, 1)
    red, green, blue = (round(most * (part / most) ** power) for part in color)
    return red, green, blue


@lru_cache(maxsize=256)
def dyes(color: Rgb, light: Rgb, shadow: Rgb) -> bytes:
    """The colour that each of the 256 greys becomes."""
    red, green, blue = (part * (255 + lit) // 510 for part, lit in zip(color, light, strict=True))
    body = deepened((red, green, blue), 1.3)
    body = mix(body, shadow, max(brightness(body) - _BRIGHTEST, 0) * 0.7)
    deep = deepened(body, 1.7)
    # It brightens before it pales, or a lit face would look milky.
    vivid = mix(BLACK, body, min(255 / max(*body, 1), 1.45))
    stops = Image.new("RGB", (5, 1))
    stops.putdata(
        [mix(deep, shadow, 0.88), mix(deep, shadow, 0.46), body, mix(vivid, light, 0.3), light]
    )
    return stops.resize((256, 1), Image.Resampling.BILINEAR, (0.5, 0, 4.5, 1)).tobytes()


class Slab(NamedTuple):
    """A box round the origin. Each corner is made of `facets` sides: one cuts it, more round it."""

    half_width: float
    half_height: float
    corner: float
    facets: int

    def inset(self, depth: float) -> "Slab":
        corner = max(self.corner - depth / 2, self.corner / 3)
        return Slab(self.half_width - depth, self.half_height - depth, corner, self.facets)

    def outline(self, right: float = 0, down: float = 0) -> list[Point]:
        """Clockwise from the foot of the right side."""
        x, y = self.half_width - self.corner, self.half_height - self.corner
        return [
            (
                right + x * across + self.corner * cos(turn),
                down + y * below + self.corner * sin(turn),
            )
            for quarter, (across, below) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1)))
            for turn in [(quarter + n / self.facets) * pi / 2 for n in range(self.facets + 1)]
        ]


def bevel(pen: Pen, slab: Slab, depth: float, tone: float, contrast: float) -> None:
    """Sloping sides, which stray from `tone` by up to `contrast` as they face the light or not."""
    outer, inner = slab.outline(), slab.inset(depth).outline()
    for index in range(len(outer)):
        quarter, step = divmod(index, slab.facets + 1)
        turn = (quarter + max(step - 0.5, 0) / slab.facets) * pi / 2
        pen.ink = grey(tone - contrast * (0.5 * cos(turn) + 0.86 * sin(turn)))
        pen.polygon(outer[index - 1], outer[index], inner[index], inner[index - 1])
