"""Plain white shapes, which are tinted when they are drawn."""

from PIL import Image, ImageDraw

GLOW_SHARE = 0.72
_OVERSAMPLE = 4


def white_shape(mask: Image.Image) -> Image.Image:
    """White even where it is clear, so that smoothing leaves no dark fringe."""
    image = Image.new("RGBA", mask.size, "white")
    image.putalpha(mask)
    return image


def block() -> Image.Image:
    return Image.new("RGBA", (4, 4), "white")


def disc(diameter: int, line: int = 0) -> Image.Image:
    """A filled circle, or with `line` a ring of that thickness."""
    mask = Image.new("L", (diameter * _OVERSAMPLE,) * 2)
    bounds = (0, 0, mask.width - 1, mask.height - 1)
    ImageDraw.Draw(mask).ellipse(bounds, None if line else 255, 255, line * _OVERSAMPLE)
    return white_shape(mask.reduce(_OVERSAMPLE))


def corner(radius: int, right: bool, top: bool, line: int = 0) -> Image.Image:
    x, y = radius * right, radius * (not top)
    return disc(2 * radius, line).crop((x, y, x + radius, y + radius))


def glow() -> Image.Image:
    """It spans only `GLOW_SHARE` of a light's width. The rest would be too faint to see."""
    along = [min(distance / 176, 1) for distance in range(256)]
    fade = [round(255 * (1 - GLOW_SHARE * part) ** 2 * (1 - part**4)) for part in along]
    return white_shape(Image.radial_gradient("L").reduce(4).point(fade))


def streak() -> Image.Image:
    """A comet's tail, which widens and brightens toward the right."""
    length, height = 64 * _OVERSAMPLE, 24 * _OVERSAMPLE
    mask = Image.new("L", (length, height))
    draw = ImageDraw.Draw(mask)
    for x in range(length):
        along = x / length
        half = height / 2 * (0.15 + 0.8 * along)
        draw.line((x, height / 2 - half, x, height / 2 + half), round(200 * along**1.5))
    return white_shape(mask.reduce(_OVERSAMPLE))
