"""Painters of the ground, and of what stands on it or hangs over it."""

from collections.abc import Sequence
from itertools import pairwise
from math import floor, sin
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from breakout.art.palette import BLACK, WHITE, Rgb
from breakout.art.scenery.painting import (
    SMOOTH,
    Painting,
    Span,
    curve,
    ease,
    faded,
    gradient,
    lit_edge,
)
from breakout.art.scenery.silhouettes import shape_image
from breakout.art.scenery.silhouettes.pen import Coat, Point

_MOST_AREA = 16
"""What a layer's shapes may cover in all, in square units. It bounds the time that they take."""
_VARIANTS = 10
"""A crowd is made of this many different pictures."""


def ridge(
    painting: Painting,
    *,
    y: float = 0.8,
    height: float = 0.1,
    grain: float = 0.5,
    rough: float = 0.2,
    valley: float = 0.0,
    colors: Sequence[Rgb] = (BLACK,),
    rim: Rgb | None = None,
) -> None:
    """Hills or rocks. `valley` raises both ends. A pale last colour is mist at the foot."""
    knots = [painting.random.uniform(-0.5, 0.5) for _ in range(64)]

    def ground(x: float) -> float:
        along, rise = (x - painting.width / 2) / painting.unit / grain, 0.0
        for octave in range(5):
            place = along * 2.1**octave + 13.3 * octave
            before, after = knots[floor(place) % 64], knots[(floor(place) + 1) % 64]
            rise += (before + (after - before) * ease(place % 1)) * rough**octave
        ends: float = abs(2 * x / painting.width - 1) ** 2.6
        return y * painting.height - (rise * height + ends * valley) * painting.unit

    step = painting.width // 320 + 1
    line = [(x, ground(x)) for x in range(0, painting.width + step, step)]
    top = min(max(int(min(at for _, at in line)) - 1, 0), painting.height - 1)
    size = painting.width, painting.height - top
    outline = [*line, (painting.width + step, painting.height), (0, painting.height)]
    mask = Image.new("L", (size[0], 4 * size[1]))
    ImageDraw.Draw(mask).polygon([(x, 4 * (at - top)) for x, at in outline], 255)
    mask = mask.reduce((1, 4))
    depth = max(round(y * painting.height) - top, 0) + painting.pixels(0.04 + height * 0.6)
    painting.cover(gradient(colors, size, depth), mask, (0, top))
    if rim:
        sheen = lit_edge(mask, 0, painting.pixels(0.014)).filter(
            ImageFilter.BoxBlur(painting.unit / 90)
        )
        edge = faded(lit_edge(mask, 0, painting.pixels(0.002)), 0.6)
        painting.cover(rim, ImageChops.multiply(faded(sheen, 0.45), mask), (0, top))
        painting.cover(rim, edge, (0, top))
    painting.ground = ground


def peaks(
    painting: Painting,
    *,
    y: float = 0.7,
    size: Span = (0.15, 0.3),
    count: int = 7,
    across: Span = (0.0, 1.0),
    colors: Sequence[Rgb] = (BLACK,),
    light: Rgb = WHITE,
) -> None:
    """Mountains that stand on `y`, lit from the left."""
    random, tallest = painting.random, painting.pixels(max(size))
    band = painting.width, tallest
    mask, lit = (Image.new("L", (2 * band[0], 2 * band[1])) for _ in range(2))
    draw_mask, draw_lit = ImageDraw.Draw(mask), ImageDraw.Draw(lit)
    for place in _places(painting, count, across, size):
        painting.pause()
        high, foot = 2 * painting.unit * random.uniform(*size), mask.height
        summit = place * mask.width, foot - high
        left, spine, right = (
            _crag(random, summit, (summit[0] + high * reach * random.uniform(0.85, 1.2), foot), jag)
            for reach, jag in ((-1.3, 0.09), (0.15, 0.24), (1.3, 0.09))
        )
        draw_mask.polygon([*left[::-1], *right], 255)
        draw_lit.polygon([*left[::-1], *right], 0)
        draw_lit.polygon([*left[::-1], *spine], 255)
        for slope, tone, lean in ((left, 130, 0.1), (right, 70, -0.1), (spine, 60, 0.5)):
            for start in slope[3:-6:3]:
                fall = (foot - start[1]) * random.uniform(0.35, 0.8)
                end = start[0] + fall * lean, start[1] + fall
                aside = start[0] + fall * (lean + 0.22), start[1] + fall * 0.45
                draw_lit.polygon([*_crag(random, start, end, 0.1), aside], tone)
    mask, corner = mask.reduce(2), (0, round(y * painting.height) - tallest)
    painting.cover(gradient(colors, band), mask, corner)
    summits = curve(Image.linear_gradient("L"), lambda low: 1 - low**1.5).resize(band, SMOOTH)
    painting.cover(
        light, ImageChops.multiply(ImageChops.darker(lit.reduce(2), mask), summits), corner
    )
    painting.image.paste(
        colors[-1],
        (0, corner[1] + tallest, painting.width, max(painting.height, corner[1] + tallest)),
    )


def _crag(random: Random, start: Point, end: Point, jag: float) -> list[Point]:
    """A line, broken again and again at its middles."""
    points = [start, end]
    for _ in range(5):
        finer = [start]
        for (x0, y0), (x1, y1) in pairwise(points):
            aside = random.uniform(-jag, jag) * 1.4
            finer += (
                ((x0 + x1) / 2 + (y1 - y0) * aside, (y0 + y1) / 2 - (x1 - x0) * aside),
                (x1, y1),
            )
        points = finer
    return points


def water(
    painting: Painting, *, y: float = 0.8, colors: Sequence[Rgb] = (BLACK,), opacity: float = 0.4
) -> None:
    """A rippled mirror of all that lies above `y`, tinted by `colors`."""
    shore = min(max(round(y * painting.height), 1), painting.height)
    size, step = (painting.width, painting.height - shore), painting.pixels(0.002)
    painting.ground = lambda x: shore
    for down in range(0, size[1], step):
        near = down / painting.unit
        shift = round(
            painting.unit
            * (0.002 + 0.04 * near)
            * sin(90 * near**0.6 + painting.random.random() * 3)
        )
        source = max(shore - step - round(down * 1.7), 0)
        strip = painting.image.crop((0, source, painting.width, source + step))
        for left in (0, shift):
            painting.image.paste(strip, (left, shore + down))
    if size[1]:
        ripples = painting.noise(size, (painting.unit * 0.22, painting.unit * 0.009))
        mask = curve(ripples, lambda crest: opacity + (crest - 0.5) * 0.9)
        painting.cover(gradient(colors, size), mask, (0, shore))


def row(
    painting: Painting,
    *,
    shape: str = "tree",
    count: int = 1,
    across: Span = (0.0, 1.0),
    size: Span = (0.1, 0.1),
    colors: Sequence[Rgb] = (BLACK,),
    light: Rgb = WHITE,
    rim: Rgb | None = None,
    halo: float = 0.0,
) -> None:
    """Shapes that stand on the latest ridge or water."""
    pictures = _variants(painting, shape, count, size, Coat(tuple(colors), light, rim))
    for index, place in enumerate(_places(painting, count, across, size)):
        picture = pictures[index % len(pictures)].copy()
        side = picture.width
        left = round(place * painting.width - side / 2)
        ground = [(x, painting.ground(left + x)) for x in (side * part / 12 for part in range(13))]
        # Its whole base goes under the ground, which then hides it.
        base = picture.crop((0, side - side // 12 - 1, side, side)).getbbox() or (0, 0, side, side)
        top = round(
            max(painting.ground(left + x) for x in (base[0], side / 2, base[2])) - side * 0.96
        )
        buried = [*((x, y - top + 2) for x, y in ground), (side, 9 * side), (0, 9 * side)]
        ImageDraw.Draw(picture).polygon(buried, (0, 0, 0, 0))
        _paste_lit(painting, picture, (left, top), light, halo)


def scatter(
    painting: Painting,
    *,
    shape: str = "bird",
    count: int = 1,
    across: Span = (0.0, 1.0),
    down: Span = (0.0, 1.0),
    size: Span = (0.1, 0.1),
    angle: float = 0.0,
    colors: Sequence[Rgb] = (BLACK,),
    light: Rgb = WHITE,
    rim: Rgb | None = None,
    halo: float = 0.0,
    opacity: float = 1.0,
) -> None:
    """Shapes anywhere in a part of the scenery."""
    pictures = _variants(painting, shape, count, size, Coat(tuple(colors), light, rim))
    pictures = [picture.rotate(angle, Image.Resampling.BICUBIC, True) for picture in pictures]
    for picture in pictures:
        picture.putalpha(faded(picture.getchannel("A"), opacity))
    for index, x in enumerate(_places(painting, count, across, size)):
        picture = pictures[index % len(pictures)]
        y = painting.random.triangular(*down)
        _paste_lit(painting, picture, painting.corner(x, y, picture.size), light, halo)


def _places(painting: Painting, count: int, across: Span, size: Span) -> list[float]:
    return painting.spread(min(count, int(_MOST_AREA / max(size) ** 2)), across)


def _variants(
    painting: Painting, shape: str, count: int, size: Span, coat: Coat
) -> list[Image.Image]:
    random, pictures = painting.random, []
    for _ in range(min(count, _VARIANTS)):
        painting.pause()
        pixels = painting.pixels(random.uniform(*size))
        pictures.append(shape_image(shape, pixels, coat, Random(random.random())))
    return pictures


def _paste_lit(
    painting: Painting, picture: Image.Image, corner: tuple[int, int], light: Rgb, halo: float
) -> None:
    """With `halo`, the picture's bright parts shed light around them."""
    painting.cover(picture, picture, corner)
    if halo:
        margin = picture.height // 4 + 1
        size = picture.width + 2 * margin, picture.height + 2 * margin
        bright = Image.new("L", size)
        bright.paste(
            curve(picture.convert("L"), lambda v: ease(v * 2 - 0.5)), (margin, margin), picture
        )
        blurred = bright.reduce(2).filter(ImageFilter.GaussianBlur(margin / 6))
        mask = curve(blurred, lambda value: halo * value**0.7 * 1.4).resize(size, SMOOTH)
        painting.shine(light, mask, (corner[0] - margin, corner[1] - margin))
