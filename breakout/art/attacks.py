"""What a boss brings down on the paddle's row. Each points down, in a square of 60 units."""

from math import cos, pi, sin
from typing import NamedTuple

from PIL import Image

from breakout.art.palette import INK, WHITE, Rgb, alpha
from breakout.art.pen import Pen, Point


class Weapon(NamedTuple):
    outline: tuple[Point, ...]
    top: Rgb
    bottom: Rgb
    size: float
    """Its side, in the game's units."""


def _mirrored(*right_half: Point) -> tuple[Point, ...]:
    return (*right_half, *((-x, y) for x, y in reversed(right_half)))


_STAR = tuple(
    (far * sin(n * pi / 5), 2 - far * cos(n * pi / 5)) for n, far in enumerate((29, 13) * 5)
)
_STINGER = _mirrored((5, -29), (11, -20), (9, -8), (5, -2), (11, 2), (4, 10), (0, 29))
_CLAW = _mirrored(
    *((8, -29), (21, -22), (28, -6), (26, 10), (18, 22), (5, 29)),
    *((13, 17), (10, 13), (15, 8), (10, 3), (12, -3), (0, -11)),
)
_HAMMER = _mirrored((3.5, -29), (3.5, 2), (19, 2), (19, -1), (29, -1), (29, 29), (19, 29), (19, 26))
_ICICLE = ((-15, -29), (15, -29), (12, -6), (8, -14), (5, 8), (0, 29), (-6, 0), (-10, 9))

WEAPONS = {
    "sting": Weapon(_STINGER, (255, 194, 31), (255, 246, 224), 100),
    "pinch": Weapon(_CLAW, (240, 90, 74), (255, 190, 140), 150),
    "hammer": Weapon(_HAMMER, (150, 110, 80), (190, 205, 235), 165),
    "avalanche": Weapon(_ICICLE, (120, 200, 245), WHITE, 95),
    "starfall": Weapon(_STAR, (255, 250, 200), (255, 200, 60), 76),
}


def weapon_image(attack: str, height: int) -> Image.Image:
    outline, top, bottom, _ = WEAPONS[attack]
    pen = Pen((height, height), 60, top, bottom)
    pen.cut_polygon(outline)
    pen.ink = alpha(INK, 0.2)
    pen.box(0, -30, 30, 30)
    pen.ink = alpha(INK, 0.85)
    pen.line(*outline, *outline[:2], width=2.4)
    return pen.finish()
