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

_SCYTHE = (
    *((22, -29), (28, -29), (28, 14), (18, 24), (0, 29), (-17, 23), (-29, 6)),
    *((-14, 14), (0, 16), (13, 13), (22, 6)),
)
_JAW = _mirrored((20, -24), (29, -12), (28, 4), (22, 29), (16, 4), (11, 18), (6, 4), (0, 24))
_BOMB = _mirrored(
    *((2, -29), (2, -20), (7, -20), (7, -15)),
    *((22 * sin(n * pi / 8), 6 - 22 * cos(n * pi / 8)) for n in range(1, 9)),
)
_GAZE = (
    *((0, -17), (15, -12), (29, 0), (15, 12), (7, 15), (0, 29), (-7, 15), (-15, 12), (-29, 0)),
    *((-15, -12), (0, -17), (0, -12), (-6, 0), (0, 12), (6, 0), (0, -12)),
)

WEAPONS = {
    "sting": Weapon(_STINGER, (255, 194, 31), (255, 246, 224), 100),
    "pinch": Weapon(_CLAW, (240, 90, 74), (255, 190, 140), 150),
    "hammer": Weapon(_HAMMER, (150, 110, 80), (190, 205, 235), 165),
    "avalanche": Weapon(_ICICLE, (120, 200, 245), WHITE, 95),
    "starfall": Weapon(_STAR, (255, 250, 200), (255, 200, 60), 76),
    "scythe": Weapon(_SCYTHE, (63, 154, 80), (235, 255, 200), 190),
    "bite": Weapon(_JAW, (58, 120, 200), WHITE, 160),
    "bomb": Weapon(_BOMB, (255, 230, 120), (255, 100, 60), 80),
    "gaze": Weapon(_GAZE, WHITE, (192, 96, 216), 125),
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
