"""The shapes that a court's effects are made of. They are white or grey, and tinted when drawn."""

from collections.abc import Callable
from math import exp, hypot

from PIL import Image, ImageDraw, ImageFilter

from breakout.art.palette import INK, WHITE, alpha
from breakout.art.pen import Pen
from breakout.art.stencils import white_shape
from breakout.art.text import text_image

SHARDS = (
    ((-9, -6), (8, -8), (2, 9)),
    ((-9, -4), (3, -8), (9, 3), (-4, 7)),
    ((-8, 7), (-3, -9), (9, -1), (6, 6)),
)


def ray() -> Image.Image:
    """A level line with soft edges, to be stretched to any length."""
    return _shaded((4, 32), lambda x, y: (1 - y * y) ** 3)


def flare() -> Image.Image:
    """A star of four points."""

    def arm(along: float, across: float) -> float:
        return (1 - abs(along)) * exp(-abs(across) * (7 + 22 * abs(along)))

    return _shaded(
        (48, 48), lambda x, y: 1.5 * (arm(x, y) + arm(y, x)) + exp(-18 * (x * x + y * y))
    )


def wave() -> Image.Image:
    """A ring that is sharp outside and fades inward."""
    return _shaded((96, 96), lambda x, y: min(hypot(x, y) ** 7 * 1.4, (1 - hypot(x, y)) * 22))


def shard(shape: int) -> Image.Image:
    corners = SHARDS[shape]
    pen = Pen((20, 20), 20, WHITE, (215, 215, 215))
    pen.cut_polygon(corners)
    pen.ink = (150, 150, 150)
    pen.polygon((0, 0), *corners[1:3])
    return pen.finish()


def chevron() -> Image.Image:
    """It points down."""
    pen = Pen((40, 24), 24, WHITE, WHITE)
    pen.cut_polygon(((-18, -10), (0, 1), (18, -10), (18, -1), (0, 10), (-18, -1)))
    return pen.finish()


def brackets() -> Image.Image:
    """The four corners of a box around a brick."""
    mask = Image.new("L", (288, 168))
    draw = ImageDraw.Draw(mask)
    draw.rounded_rectangle((4, 4, 283, 163), 22, None, 255, 13)
    draw.rectangle((64, 0, 223, 168), 0)
    draw.rectangle((0, 54, 288, 113), 0)
    return white_shape(mask.reduce(4))


def warning_sign(height: int) -> Image.Image:
    pen = Pen((height, height), 32, WHITE, WHITE)
    pen.cut_polygon(((0, -15), (16, 14), (-16, 14)))
    pen.ink = INK
    pen.box(-1.8, -5, 1.8, 5, 1.5)
    pen.circle(0, 9.3, 2.1)
    return pen.finish()


def cannon(height: int) -> Image.Image:
    pen = Pen((height, height), 22, WHITE, (170, 170, 170))
    pen.cut_polygon(
        ((-3.5, -11), (3.5, -11), (3.5, 0), (8, 5), (8, 11), (-8, 11), (-8, 5), (-3.5, 0))
    )
    pen.ink = alpha(INK, 0.7)
    pen.box(-4, -7, 4, -5.5)
    pen.box(-1.2, 1, 1.2, 9, 1)
    return pen.finish()


def label(text: str, pixels: int) -> Image.Image:
    """Bold words with a dark edge, which can be read over bricks."""
    words, edge = text_image(text, pixels, "bold"), max(pixels // 12, 2)
    mask = Image.new("L", (words.width + 4 * edge, words.height + 2 * edge))
    mask.paste(words.getchannel("A"), (2 * edge, edge))
    image = Image.new("RGBA", mask.size, INK)
    image.paste(WHITE, mask=mask)
    image.putalpha(mask.filter(ImageFilter.BoxBlur(edge)).point(lambda level: min(4 * level, 255)))
    return image


def _shaded(size: tuple[int, int], opacity: Callable[[float, float], float]) -> Image.Image:
    """`opacity` is asked for each pixel, whose x and y run from -1 to 1."""
    across, down = ([(2 * pixel + 1) / side - 1 for pixel in range(side)] for side in size)
    levels = bytes(min(max(int(255 * opacity(x, y)), 0), 255) for y in down for x in across)
    return white_shape(Image.frombytes("L", size, levels))
