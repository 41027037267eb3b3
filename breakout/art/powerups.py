"""Pictures of power-ups: a bright pill is good, a dark spiked badge bad, a square either."""

from collections.abc import Callable
from functools import lru_cache, partial

from PIL import Image

from breakout.art.palette import BAD, GOLD, GOOD, INK, WHITE, Rgb, alpha, mix
from breakout.art.pen import Pen
from breakout.art.relief import deepened
from breakout.game.model.rows import Benefit
from breakout.game.powerups import POWER_UPS

ASPECT = 1.5
_SPIKED = (
    *((-24, 0), (-17, -6), (-19, -15), (-9, -13), (0, -16), (9, -13), (19, -15), (17, -6)),
    *((24, 0), (17, 6), (19, 15), (9, 13), (0, 16), (-9, 13), (-19, 15), (-17, 6)),
)
_DARK_RED = (104, 16, 38)
_EITHER = (206, 190, 255)
_FAMILIES: dict[Rgb, tuple[str, ...]] = {
    GOLD: ("gold-rush", "joker"),
    (104, 204, 255): ("wide-paddle", "sticky-paddle", "good-magnet", "floor"),
    (255, 160, 72): ("gun", "laser", "comet-swarm", "full-charge"),
    (255, 150, 214): ("extra-life",),
}
"""Riches, the paddle, weapons and life. Points are gold too, and the rest, for the ball, green."""


@lru_cache(maxsize=256)
def power_up_image(name: str, height: int) -> Image.Image:
    """`ASPECT` times as wide as it is high. The picture is shared: copy it."""
    power_up, pixels = POWER_UPS[name], (round(height * ASPECT), height)
    if power_up.benefit is Benefit.BAD:
        pen = Pen(pixels, 32, INK, INK)
        pen.cut_polygon(_SPIKED)
        for ink, across, down in ((BAD, 0.94, 0.92), (_DARK_RED, 0.79, 0.74)):
            pen.ink = ink
            pen.polygon(*((x * across, y * down) for x, y in _SPIKED))
        pen.ink = WHITE
    elif power_up.benefit is Benefit.GOOD:
        family = next((color for color, names in _FAMILIES.items() if name in names), GOOD)
        pen = _token(pixels, GOLD if power_up.points else family, 24, 16)
    else:
        pen = _token(pixels, _EITHER, 17.5, 4.5)
    SYMBOLS[name](pen)
    return pen.finish()


def _token(pixels: tuple[int, int], color: Rgb, half_width: float, radius: float) -> Pen:
    """A dark outline round a white one sets it off from a brick of any colour."""
    pen = Pen(pixels, 32, INK, INK)
    pen.cut_box(half_width, 16, radius)
    for ink, inset, raised in (
        (WHITE, 2.2, 0),
        (mix(deepened(color, 2), INK, 0.22), 3.5, 0),
        (deepened(color, 1.2), 3.5, 3),
        (alpha(WHITE, 0.4), 4.5, 12),
    ):
        pen.ink = ink
        x, y = half_width - inset - raised / 4, 16 - inset
        pen.box(-x, -y, x, y - raised, max(radius - inset, 1))
    pen.ink = INK
    return pen


def _label(text: str, size: float) -> Callable[[Pen], None]:
    return lambda pen: pen.text(text, size)


def _resize(pen: Pen, outward: bool) -> None:
    tip, base = (16, 8) if outward else (2, 10)
    for way in (-1, 1):
        pen.polygon((tip * way, 0), (base * way, -7), (base * way, 7))
        pen.line((base * way, 0), ((0 if outward else 16) * way, 0), width=4)


def _heart(pen: Pen) -> None:
    pen.circle(-4.6, -3.5, 5.2)
    pen.circle(4.6, -3.5, 5.2)
    pen.polygon((-8.8, -0.4), (0, -3), (8.8, -0.4), (0, 10))


def _extra_ball(pen: Pen) -> None:
    pen.plus(-9, 0, 5, 3)
    pen.circle(7, 0, 7)


def _joker(pen: Pen) -> None:
    pen.polygon((-10, 8), (-13, -5), (-4, 1), (0, -8), (4, 1), (13, -5), (10, 8))
    for x, y in ((-13, -6), (0, -9), (13, -6)):
        pen.circle(x, y, 2.3)


def _gold_rush(pen: Pen) -> None:
    for x, y in ((-7.5, 5), (7.5, 5), (0, -4)):
        pen.polygon((x - 7, y + 3.5), (x - 4.5, y - 3.5), (x + 4.5, y - 3.5), (x + 7, y + 3.5))


def _sticky(pen: Pen) -> None:
    pen.box(-14, -9, 14, -3, 2)
    for x, length in ((-8, 3), (0, 8), (8, 0.5)):
        pen.line((x, -5), (x, length), width=3)
        pen.circle(x, length, 2.8)


def _chevrons(pen: Pen, way: int) -> None:
    for x in (-10, 0):
        pen.polygon((x * way, -8), ((x + 11) * way, 0), (x * way, 8))


def _magnet(pen: Pen) -> None:
    pen.arc((0, 1), 9.5, (0, 180), 5.5)
    for x in (-9.4, 4.1):
        pen.box(x, -4, x + 5.3, 1.3)
        pen.box(x, -9.5, x + 5.3, -5.8)


def _floor(pen: Pen) -> None:
    pen.box(-14, 6, 14, 9.5, 1)
    pen.line((-10, -7), (-1, 3.5), (5, -3.5), width=2.2)
    pen.circle(8, -6.5, 3.6)


def _bomb(pen: Pen) -> None:
    pen.circle(-3, 2.5, 8)
    pen.line((0, -2), (6, -7), width=3)
    pen.star(9, -7, 5.5, 2, 6)


def _bolt(pen: Pen) -> None:
    pen.polygon((5, -12), (-8, 2.5), (-1, 2.5), (-4, 12), (9, -3), (2, -3))


def _gun(pen: Pen) -> None:
    pen.circle(0, 0, 8.5, line=2.2)
    pen.circle(0, 0, 2)
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        pen.line((5 * x, 5 * y), (12 * x, 12 * y))


def _clock(pen: Pen) -> None:
    pen.circle(0, 0, 10.5, line=2.4)
    pen.line((0, -6.5), (0, 0.5), (5.5, 0.5))


def _stop(pen: Pen) -> None:
    pen.circle(0, 0, 10.5, line=2.6)
    pen.line((-6.5, 6.5), (6.5, -6.5), width=2.6)


def _moon(pen: Pen) -> None:
    pen.circle(0, 0, 9)
    pen.ink = _DARK_RED
    pen.circle(4.5, -3, 7.5)


def _ghost(pen: Pen) -> None:
    pen.circle(0, -2, 7.5)
    pen.polygon((-7.5, -2), (7.5, -2), (7.5, 9), (3.7, 6), (0, 9), (-3.7, 6), (-7.5, 9))
    pen.ink = _DARK_RED
    pen.circle(-3, -2, 1.8)
    pen.circle(3, -2, 1.8)


def _zigzag(pen: Pen) -> None:
    pen.line((-13, 5), (-7, -6), (-2, 6), (3, -5), (7, 3), width=2.4)
    pen.circle(11, -3, 3.3)


def _broken_ring(pen: Pen) -> None:
    for start in range(15, 360, 72):
        pen.arc((0, 0), 9.5, (start, start + 44), 2.8)


def _snowflake(pen: Pen) -> None:
    for x, y in ((0, 10), (8.7, 5), (8.7, -5)):
        pen.line((-x, -y), (x, y), width=2)
    pen.circle(0, 0, 6, line=1.6)


def _split(pen: Pen) -> None:
    for x, y in ((-11, -3), (0, -7), (11, -3)):
        pen.line((0, 10), (x, y), width=1.8)
        pen.circle(x, y, 4.4)


def _laser(pen: Pen) -> None:
    pen.box(-13, 6, 13, 10, 2)
    for x in (-9, 9):
        pen.line((x, 4), (x, -2), width=3.4)
        pen.line((x, -5), (x, -11), width=3.4)


def _lightning(pen: Pen) -> None:
    pen.line((-12, 5), (-5, -5), (-1, 3), (5, -5), (12, 4), width=2.2)
    for x in (-13, 13):
        pen.box(x - 5, 3, x + 5, 9, 1)


def _comet(pen: Pen) -> None:
    pen.star(8, -2, 9, 4.2, 5)
    for y, length in ((-3, 10), (2, 15), (7, 11)):
        pen.line((-1, y), (-1 - length, y + 3), width=1.8)


def _battery(pen: Pen) -> None:
    pen.box(-14, -8, 11, 8, 2, line=2)
    pen.box(11, -3.5, 14.5, 3.5)
    for x in (-10.5, -4, 2.5):
        pen.box(x, -4.5, x + 5, 4.5)


SYMBOLS: dict[str, Callable[[Pen], None]] = {
    "points-200": _label("200", 17),
    "points-500": _label("500", 17),
    "points-1000": _label("1K", 19),
    "points-2000": _label("2K", 19),
    "points-5000": _label("5K", 19),
    "points-10000": _label("10K", 17),
    "wide-paddle": partial(_resize, outward=True),
    "narrow-paddle": partial(_resize, outward=False),
    "extra-life": _heart,
    "extra-ball": _extra_ball,
    "joker": _joker,
    "gold-rush": _gold_rush,
    "sticky-paddle": _sticky,
    "slow-ball": partial(_chevrons, way=-1),
    "fast-ball": partial(_chevrons, way=1),
    "good-magnet": _magnet,
    "bad-magnet": _magnet,
    "floor": _floor,
    "explosive-ball": _bomb,
    "energy-ball": _bolt,
    "gun": _gun,
    "mystery": _label("?", 24),
    "extra-time": _clock,
    "end-effects": _stop,
    "darkness": _moon,
    "ghost-paddle": _ghost,
    "chaos-ball": _zigzag,
    "weak-ball": _broken_ring,
    "frozen-paddle": _snowflake,
    "multiball": _split,
    "laser": _laser,
    "lightning": _lightning,
    "comet-swarm": _comet,
    "full-charge": _battery,
}
