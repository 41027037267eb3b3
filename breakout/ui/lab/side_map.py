"""A map of `hit_side`'s answers, made by asking it. Nothing here knows where the borders run."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import cos, inf, sin, tau

from PIL import Image, ImageDraw

from breakout.art.palette import ACCENT, BAD, COURT, GOLD, GOOD, Rgb, mix
from breakout.physics.collision import hit_side
from breakout.physics.shapes import Circle, Side, Vec2
from breakout.ui.lab.case import BOX

SIDE_COLORS: dict[Side, Rgb] = {
    Side.TOP: ACCENT,
    Side.RIGHT: GOOD,
    Side.BOTTOM: (178, 140, 255),
    Side.LEFT: mix(BAD, GOLD, 0.25),
}
TOUCHING, MISSING = 0.36, 0.07
"""How much of a side's colour shows where the ball touches, and where a larger one would."""

_OVERSAMPLE = 2
_RAYS = 360


def side_map_image(size: tuple[int, int], scale: float, radius: float) -> Image.Image:
    """Each pixel shows the answer for a ball centred on it. `scale` is pixels in one unit."""
    touching, missing = _side_maps(size, scale)
    mask, fine = Image.new("L", (size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE)), scale * _OVERSAMPLE
    edge = [
        (round((mask.width - 1) / 2 + x * fine), round((mask.height - 1) / 2 - y * fine))
        for x, y in _reach(radius)
    ]
    ImageDraw.Draw(mask).polygon(edge, 255)
    return Image.composite(touching, missing, mask.reduce(_OVERSAMPLE)).convert("RGBA")


@lru_cache(maxsize=1)
def _side_maps(size: tuple[int, int], scale: float) -> list[Image.Image]:
    width, height, fine = size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE, scale * _OVERSAMPLE
    sides = list(SIDE_COLORS)
    picture = Image.new("P", (width, height))
    for row in range(height):

        def side_at(column: int, y: float = (height / 2 - row - 0.5) / fine) -> Side | None:
            return hit_side(Circle(Vec2((column + 0.5 - width / 2) / fine, y), inf), BOX)

        for start, stop, side in _runs(side_at, width):
            if side:
                picture.paste(sides.index(side), (start, row, stop, row + 1))
    maps = []
    for share in (TOUCHING, MISSING):
        picture.putpalette(
            [part for side in sides for part in mix(COURT, SIDE_COLORS[side], share)]
        )
        maps.append(picture.convert("RGB").reduce(_OVERSAMPLE))
    return maps


def _runs(
    side_at: Callable[[int], Side | None], width: int
) -> Iterator[tuple[int, int, Side | None]]:
    """A side's area is convex, so bisection finds where it ends in a row."""
    start = 0
    while start < width:
        side, inside, outside = side_at(start), start, width
        while outside - inside > 1:
            middle = (inside + outside) // 2
            inside, outside = (middle, outside) if side_at(middle) is side else (inside, middle)
        yield start, outside, side
        start = outside


def _reach(radius: float) -> Iterator[Vec2]:
    """The furthest centres that still touch, all the way round."""
    for ray in range(_RAYS):
        x, y = cos(tau * ray / _RAYS), sin(tau * ray / _RAYS)
        near, far = 0.0, sum(BOX.half_size) + radius
        while far - near > 0.002:
            middle = (near + far) / 2
            touches = hit_side(Circle(Vec2(x * middle, y * middle), radius), BOX)
            near, far = (middle, far) if touches else (near, middle)
        yield Vec2(x * near, y * near)
