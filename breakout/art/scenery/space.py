"""Painters of stars, suns, moons and planets."""

from collections.abc import Sequence

from PIL import Image, ImageChops, ImageDraw, ImageOps

from breakout.art.palette import WHITE, Rgb
from breakout.art.scenery.painting import (
    SMOOTH,
    Painting,
    Size,
    Span,
    colorize,
    curve,
    ease,
    faded,
    spot,
)

_NIGHT_SIDE = (6, 5, 24)
_RING_WIDTH = 2.2
_RING_HEIGHT = 0.5


def stars(
    painting: Painting,
    *,
    count: int = 200,
    across: Span = (0.0, 1.0),
    y: float = 1.0,
    colors: Sequence[Rgb] = (WHITE,),
    opacity: float = 1.0,
) -> None:
    """Most are faint. They thin out toward `y`."""
    random = painting.random
    points = [spot((painting.pixels(size) + 1,) * 2, ease) for size in (0.002, 0.003, 0.004, 0.006)]
    for x in painting.spread(count, across):
        down, bright = random.random(), random.random() ** 3
        mask = points[int(bright * len(points))]
        strength = opacity * (0.45 + 0.55 * bright) * ease((1 - down) * 3)
        corner = painting.corner(x, down * y, mask.size)
        faint = Image.blend(Image.new("L", mask.size), mask, strength)
        painting.cover(random.choice(colors), faint, corner)


def orb(
    painting: Painting,
    *,
    x: float = 0.5,
    y: float = 0.5,
    width: float = 0.2,
    colors: Sequence[Rgb] = (WHITE,),
    grain: float = 0.3,
    angle: float = 0.0,
    shade: float = 0.0,
    rim: Rgb | None = None,
    ring: Rgb | None = None,
) -> None:
    """A sun, or with `shade` a moon or a planet. A `grain` over 1 draws its blotches into bands."""
    across = painting.pixels(width)
    size = across, across
    corner = painting.corner(x, y, size)
    rough_size = (min(across, 600),) * 2
    blotch = rough_size[0] * grain, rough_size[0] * min(grain, 0.1 / grain)
    surface = ImageOps.autocontrast(painting.noise(rough_size, blotch, 0.62))
    globe = colorize(surface.rotate(angle, SMOOTH), colors)
    # The light comes from the upper left.
    night = spot((200, 200), lambda near: shade * (1 - ease(near * 1.9 - 0.25)))
    night = night.resize(rough_size, SMOOTH, (70, 76, 180, 186))
    if rim:
        globe.paste(rim, mask=spot(rough_size, lambda near: (1 - near) ** (6 + 14 * width)))
        air = (across + painting.pixels(0.05 + width * 0.05),) * 2
        depth = 1 - across / air[0]
        haze = spot(air, lambda near: 0.6 * min(near / depth, 1) ** 2.5 if depth else 0)
        painting.shine(rim, haze, painting.corner(x, y, air))
    globe.paste(_NIGHT_SIDE, mask=night)

    halves = _ring_halves(painting, min(across, painting.pixels(1)), angle) if ring else ()
    if ring:
        painting.cover(ring, halves[0], painting.corner(x, y, halves[0].size))
    _cover_with_disc(painting, globe, across, corner)
    if ring:
        painting.cover(ring, halves[1], painting.corner(x, y, halves[1].size))


def _cover_with_disc(painting: Painting, globe: Image.Image, across: int, corner: Size) -> None:
    """Only the rows that are on the painting are made, as a near planet lies mostly off it."""
    top, bottom = max(-corner[1], 0), min(painting.height - corner[1], across)
    if top < bottom:
        disc = Image.new("L", (2 * across, 2 * (bottom - top)))
        ImageDraw.Draw(disc).ellipse((0, -2 * top, 2 * across - 1, 2 * (across - top) - 1), 255)
        rows = 0, globe.height * top / across, globe.width, globe.height * bottom / across
        part = globe.resize((across, bottom - top), SMOOTH, rows)
        painting.cover(part, disc.reduce(2), (corner[0], corner[1] + top))


def _ring_halves(painting: Painting, across: int, angle: float) -> tuple[Image.Image, ...]:
    """The half behind the planet, and the half in front."""
    size = round(2 * across * _RING_WIDTH), round(2 * across * _RING_HEIGHT)
    ring = Image.new("L", size)
    draw, bands = ImageDraw.Draw(ring), 16
    for band in range(bands + 1):
        x, y = (length * 0.2 * band / bands for length in size)
        is_gap = band in (5, bands)
        draw.ellipse(
            (x, y, size[0] - x, size[1] - y), 0 if is_gap else painting.random.randint(90, 230)
        )
    sunlit = Image.linear_gradient("L").rotate(90).resize(size, SMOOTH)
    ring = ImageChops.multiply(ring, curve(sunlit, lambda right: 1 - 0.65 * right))
    back, front = ring, ring.copy()
    back.paste(0, (0, size[1] // 2 + 1, *size))
    front.paste(0, (0, 0, size[0], size[1] // 2))
    return tuple(faded(h.rotate(angle, SMOOTH, expand=True).reduce(2), 0.95) for h in (back, front))
