"""A map of the right answers, striped wherever the `hit_side` under test gives another."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product
from math import cos, inf, sin, tau

from PIL import Image, ImageDraw

from breakout.art.palette import ACCENT, BAD, COURT, GOLD, GOOD, Rgb, mix
from breakout.lab.case import BOX, Case
from breakout.lab.imports import held_output
from breakout.lab.subject import Subject
from breakout.physics.shapes import Side, Vec2

SIDE_COLORS: dict[Side, Rgb] = {
    Side.TOP: ACCENT,
    Side.RIGHT: GOOD,
    Side.BOTTOM: (178, 140, 255),
    Side.LEFT: mix(BAD, GOLD, 0.25),
}
WRONG: Rgb = (235, 40, 90)
STRIPES = mix(COURT, WRONG, 0.4), mix(COURT, WRONG, 0.8)
TOUCHING, MISSING = 0.36, 0.07
"""How much of a side's colour shows where the ball touches, and where a larger one would."""

_OVERSAMPLE = 2
_RAYS = 360
_FURTHEST_TRIED = 120
"""Only a window of an odd shape shows more, and trying all of that would take long."""


def side_map_image(
    size: tuple[int, int], scale: float, radius: float, subject: Subject
) -> Image.Image:
    """Each pixel shows the answer for a ball centred on it. `scale` is pixels in one unit."""
    touching, missing = _side_maps(size, scale)
    mask, fine = Image.new("L", (size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE)), scale * _OVERSAMPLE
    edge = [
        (round((mask.width - 1) / 2 + x * fine), round((mask.height - 1) / 2 - y * fine))
        for x, y in _reach(radius)
    ]
    ImageDraw.Draw(mask).polygon(edge, 255)
    image = Image.composite(touching, missing, mask.reduce(_OVERSAMPLE))
    wrong = _wrong_places(size, scale, radius, subject)
    if wrong.getbbox():
        image.paste(_stripes(size, scale), mask=wrong)
    return image.convert("RGBA")


def _wrong_places(
    size: tuple[int, int], scale: float, radius: float, subject: Subject
) -> Image.Image:
    """A square round each whole-numbered centre that fails. Those are where a drag can stop."""
    across, up = (min(int(length / 2 / scale) + 1, _FURTHEST_TRIED) for length in size)
    centers = product(range(-across, across + 1), range(-up, up + 1))
    mask = Image.new("L", size)
    cases = (Case(Vec2(*center), radius=radius) for center in centers)
    with held_output():
        wrong = [case for case in cases if subject.call((case.ball, BOX)) is not case.side]
    for case in wrong:
        x, y = size[0] / 2 + case.center.x * scale, size[1] / 2 - case.center.y * scale
        left, top, right, bottom = (round(at + way * scale / 2) for way in (-1, 1) for at in (x, y))
        mask.paste(255, (left, top, right, bottom))
    return mask


def _stripes(size: tuple[int, int], scale: float) -> Image.Image:
    image, pitch = Image.new("RGB", size, STRIPES[0]), max(round(2.5 * scale), 2)
    draw = ImageDraw.Draw(image)
    for y in range(0, size[1], pitch):
        draw.rectangle((0, y, size[0], y + pitch // 3), STRIPES[1])
    return image


@lru_cache(maxsize=1)
def _side_maps(size: tuple[int, int], scale: float) -> list[Image.Image]:
    width, height, fine = size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE, scale * _OVERSAMPLE
    sides = list(SIDE_COLORS)
    picture = Image.new("P", (width, height))
    for row in range(height):

        def side_at(column: int, y: float = (height / 2 - row - 0.5) / fine) -> Side | None:
            return Case(Vec2((column + 0.5 - width / 2) / fine, y), radius=inf).side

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
            touches = Case(Vec2(x * middle, y * middle), radius=radius).side
            near, far = (middle, far) if touches else (near, middle)
        yield Vec2(x * near, y * near)
