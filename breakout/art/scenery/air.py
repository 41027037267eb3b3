"""Painters of the sky, and of the light and vapour in it."""

from collections.abc import Sequence
from math import cos, radians, sin, tau

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from breakout.art.palette import BLACK, WHITE, Rgb
from breakout.art.scenery.painting import (
    SMOOTH,
    Painting,
    curve,
    ease,
    faded,
    gradient,
    lit_edge,
    spot,
)


def sky(painting: Painting, *, colors: Sequence[Rgb] = (BLACK,), y: float = 1.0) -> None:
    """A gradient from the top down to `y`."""
    painting.image.paste(gradient(colors, painting.image.size, max(round(y * painting.height), 1)))


def glow(
    painting: Painting,
    *,
    x: float = 0.5,
    y: float = 0.5,
    width: float = 1.0,
    height: float = 1.0,
    color: Rgb = WHITE,
    opacity: float = 1.0,
) -> None:
    """A soft oval of light."""
    size = painting.pixels(width), painting.pixels(height)
    painting.shine(color, spot(size, lambda near: opacity * near**2.2), painting.corner(x, y, size))


def clouds(
    painting: Painting,
    *,
    x: float = 0.5,
    y: float = 0.3,
    width: float = 3.0,
    height: float = 0.4,
    angle: float = 0.0,
    grain: float = 0.2,
    cover: float = 0.5,
    soft: float = 0.3,
    rough: float = 0.55,
    color: Rgb = WHITE,
    light: Rgb | None = None,
    opacity: float = 1.0,
) -> None:
    """A bank of cloud, smoke, mist or nebula, lit from below. A flat bank has flat clouds."""
    # Vapour has no sharp edges, so it is worked out at half the size.
    half = painting.pixels(width / 2), painting.pixels(height / 2)
    blotch = painting.pixels(grain / 2)
    density = painting.noise(half, (blotch, blotch * (height / width) ** 0.6), rough)
    density = ImageChops.multiply(density, spot(half, lambda near: ease(near * 1.7) ** 0.5))
    density = density.rotate(angle, SMOOTH, expand=True)
    mask = curve(density, lambda d: opacity * ease((d - 0.7 * (1 - cover)) / (0.02 + 0.6 * soft)))
    size = 2 * mask.width, 2 * mask.height
    corner = painting.corner(x, y, size)
    painting.cover(color, mask.resize(size, SMOOTH), corner)
    if light:
        slope = curve(lit_edge(density, 1, -painting.pixels(0.008)), lambda steep: steep * 7)
        painting.shine(light, ImageChops.multiply(slope, mask).resize(size, SMOOTH), corner)


def rays(
    painting: Painting,
    *,
    x: float = 0.5,
    y: float = 0.0,
    angle: float = -90.0,
    spread: float = 60.0,
    height: float = 1.0,
    count: int = 12,
    color: Rgb = WHITE,
    opacity: float = 0.3,
) -> None:
    """Shafts of light that fan out from a point, and fade over `height`."""
    reach, random = painting.pixels(height / 4), painting.random
    mask = Image.new("L", (2 * reach, 2 * reach))
    draw = ImageDraw.Draw(mask)
    for index in range(count):
        middle = angle + spread * ((index + random.random()) / count - 0.5)
        half = spread / count * random.uniform(0.1, 0.42)
        sides = radians(middle - half), radians(middle + half)
        ends = [(reach + 2 * reach * cos(side), reach - 2 * reach * sin(side)) for side in sides]
        draw.polygon([(reach, reach), *ends], random.randint(110, 255))
    mask = mask.filter(ImageFilter.GaussianBlur(painting.unit / 500))
    mask = ImageChops.multiply(mask, spot(mask.size, lambda near: opacity * near**1.2))
    size = 8 * reach, 8 * reach
    painting.shine(color, mask.resize(size, SMOOTH), painting.corner(x, y, size))


def aurora(
    painting: Painting,
    *,
    y: float = 0.4,
    height: float = 0.3,
    angle: float = 0.0,
    sway: float = 0.08,
    color: Rgb = (60, 255, 170),
    light: Rgb = (150, 80, 255),
    opacity: float = 1.0,
) -> None:
    """A folded curtain of light with its hem near `y`. It is `color` below and `light` above."""
    size = painting.width // 2 + 1, painting.height // 2 + 1
    unit, random = painting.unit / 2, painting.random
    steps = 700
    streaks = painting.noise((steps, 64), (26, 64), 0.8).tobytes()[:steps]
    bend, fold, pulse = (random.uniform(0, tau) for _ in range(3))
    thread = max(round(size[0] / 260), 1), painting.pixels(height / 2)
    ramp = Image.linear_gradient("L").resize(thread, SMOOTH)
    for tint, profile in (
        (light, lambda low: 0.27 * sin(low**1.3 * tau / 2) ** 2),
        (color, lambda low: 1.3 * low**3.5 * ease((1 - low) * 10)),
    ):
        mask, strand = Image.new("L", size), curve(ramp, profile)
        for step, streak in enumerate(streaks):
            painting.pause()
            along = (step / steps - 0.5) * 1.2 * size[0] / unit
            left = size[0] / 2 + unit * (along + 0.11 * sin(along * 11 + fold))
            wave = sin(along * 4.2 + bend) + 0.5 * cos(along * 11 + fold)
            hem = y * size[1] + unit * (sway * wave - along * sin(radians(angle)))
            strength = min((40 + streak) * (1.3 + 0.45 * sin(along * 5 + pulse)), 255)
            mask.paste(round(strength), (round(left), round(hem) - thread[1]), strand)
        mask = faded(mask.filter(ImageFilter.GaussianBlur(unit / 300)), opacity)
        haze = faded(mask.filter(ImageFilter.GaussianBlur(unit / 16)), 0.7)
        painting.shine(
            tint, ImageChops.screen(mask, haze).resize(painting.image.size, SMOOTH), (0, 0)
        )
