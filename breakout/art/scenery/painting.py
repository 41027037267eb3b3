"""What the painters paint on, and the masks and gradients that they share.

A place is a fraction of the painting's width and height, from its top left corner. A length is a
fraction of its `unit`, so that a thing keeps its shape in a window of any shape.
"""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from typing import TYPE_CHECKING

from PIL import Image, ImageChops

from breakout.art.palette import BLACK, Rgb

if TYPE_CHECKING:
    from breakout.art.scenery.drift import Drifter

Size = tuple[int, int]
Span = tuple[float, float]
SMOOTH = Image.Resampling.BILINEAR

_USUAL_ASPECT = 16 / 9
_FEW = 3


class Painting:
    def __init__(self, size: Size, pause: Callable[[], None]) -> None:
        self.pause = pause
        """Called between small pieces of work, so that another thread can have a turn."""
        self.image = Image.new("RGB", size)
        self.width, self.height = size
        self.unit = min(self.height, sqrt(self.width * self.height))
        self.random = Random(0)
        self.ground: Callable[[float], float] = lambda x: self.height
        """The y of the latest ridge or water at each x, in pixels."""
        self.drifters: list[Drifter] = []

    def pixels(self, length: float) -> int:
        return max(round(length * self.unit), 1)

    def corner(self, x: float, y: float, size: Size) -> Size:
        """Where a picture goes to be centred on a place.

        What lies below its edge is a length, so a planet that rises there does so in any window.
        """
        down = min(y, 1) * self.height + max(y - 1, 0) * self.unit
        return round(x * self.width - size[0] / 2), round(down - size[1] / 2)

    def spread(self, count: int, across: Span) -> list[float]:
        """Loosely even fractions of the width. A crowd grows with it, and so stays as dense."""
        if count > _FEW:
            count = max(round(count * min(self.width / self.unit / _USUAL_ASPECT, 2)), _FEW)
        step = (across[1] - across[0]) / count
        places = [across[0] + (index + self.random.random()) * step for index in range(count)]
        self.random.shuffle(places)
        return places

    def cover(self, paint: Rgb | Image.Image, mask: Image.Image, corner: Size) -> None:
        self.pause()
        self.image.paste(paint, corner, mask)

    def shine(self, color: Rgb, mask: Image.Image, corner: Size) -> None:
        """Add light, which never darkens and never quite burns out."""
        self.pause()
        left, top = max(corner[0], 0), max(corner[1], 0)
        right = min(corner[0] + mask.width, self.width)
        bottom = min(corner[1] + mask.height, self.height)
        if left < right and top < bottom:
            lit = self.image.crop((left, top, right, bottom)).point(
                [round(v + (255 - v) * part / 255) for part in color for v in range(256)]
            )
            shown = (left - corner[0], top - corner[1], right - corner[0], bottom - corner[1])
            self.image.paste(lit, (left, top), mask.crop(shown))

    def noise(self, size: Size, grain: Span, rough: float = 0.5) -> Image.Image:
        """Blotches `grain` pixels wide and high, with ever finer ones laid over them."""
        across, down = (min(size[axis] / max(grain[axis], 1), size[axis]) for axis in (0, 1))
        field, weight, total = self._static((int(across) + 2, int(down) + 2)), 1.0, 1.0
        while field.width < size[0] and field.height < size[1]:
            finer = (2 * field.width, 2 * field.height)
            weight *= rough
            total += weight
            field = field.resize(finer, Image.Resampling.BICUBIC)
            field = Image.blend(field, self._static(finer), weight / total)
        return field.resize(size, Image.Resampling.BICUBIC)

    def _static(self, size: Size) -> Image.Image:
        return Image.frombytes("L", size, self.random.randbytes(size[0] * size[1]))


def curve(mask: Image.Image, shape: Callable[[float], float]) -> Image.Image:
    """Map each value, taken as 0 to 1."""
    return mask.point([min(max(round(255 * shape(value / 255)), 0), 255) for value in range(256)])


def faded(mask: Image.Image, opacity: float) -> Image.Image:
    return mask if opacity == 1 else curve(mask, lambda value: value * opacity)


def ease(value: float) -> float:
    """From 0 to 1, with no corner at either end."""
    value = min(max(value, 0.0), 1.0)
    return value * value * (3 - 2 * value)


def spot(size: Size, falloff: Callable[[float], float]) -> Image.Image:
    """An oval mask. `falloff` is given 1 at the middle and 0 at the edge."""
    edge = 180 / 255  # Pillow's gradient reaches white only in its corners.
    round_mask = curve(Image.radial_gradient("L"), lambda far: falloff(max(1 - far / edge, 0)))
    return round_mask.resize(size, SMOOTH)


def gradient(colors: Sequence[Rgb], size: Size, depth: int | None = None) -> Image.Image:
    """From the top down. The last colour is reached after `depth` rows, and then stays."""
    stops = Image.new("RGB", (1, len(colors) + 1))
    stops.putdata([*colors, colors[-1]])
    column = Image.new("RGB", (1, size[1]), colors[-1])
    if len(colors) > 1:
        column.paste(stops.resize((1, depth or size[1]), SMOOTH, (0, 0.5, 1, len(colors) - 0.5)))
    return column.resize(size, Image.Resampling.NEAREST)


def colorize(mask: Image.Image, colors: Sequence[Rgb]) -> Image.Image:
    """Black becomes the first colour, and white the last."""
    picture = mask.copy()
    picture.putpalette(gradient(colors or [BLACK], (1, 256)).tobytes())
    return picture.convert("RGB")


def lit_edge(mask: Image.Image, right: int, down: int) -> Image.Image:
    """What a shape leaves uncovered when it is moved this far: the side that faces the light."""
    moved = mask.crop((-right, -down, mask.width - right, mask.height - down))
    return ImageChops.subtract(mask, moved)
