"""A widget that draws smooth shapes, placed in the court's units."""

from collections.abc import Iterable
from math import atan2, degrees, dist
from typing import Self

import arcade
from PIL import Image, ImageDraw

from breakout.art import stencils
from breakout.art.palette import COURT, WHITE, Rgba, alpha
from breakout.lab.experiments import VIEW
from breakout.lab.figures import Disc, Figure, Line, Patch
from breakout.lab.kit import along
from breakout.physics.shapes import Aabb, Vec2
from breakout.ui.camera import pixel_camera
from breakout.ui.sprites import SpritePool
from breakout.ui.textures import texture
from breakout.ui.widgets.widget import Control, Span


class Plotter(Control):
    """It has a pool of its own, since the canvas keeps to whole pixels.

    Widths and diameters are in the canvas's units.
    """

    def __init__(self, view: Aabb) -> None:
        """It shows at least that much."""
        super().__init__()
        self.view, self._pool = view, SpritePool(smooth=True)

    @property
    def scale(self) -> float:
        """Canvas units in one unit of the court."""
        return max(min(self.box.width / self.view.width, self.box.height / self.view.height), 0.01)

    def to_canvas(self, point: Vec2) -> tuple[float, float]:
        (x, y), middle = self.box.center, self.view.center
        return x + (point.x - middle.x) * self.scale, y - (point.y - middle.y) * self.scale

    def from_canvas(self, x: float, y: float) -> Vec2:
        middle = self.box.center
        return along(self.view.center, Vec2(x - middle[0], middle[1] - y), 1 / self.scale)

    def within_view(self, point: Vec2) -> Vec2:
        x, y = (length / 2 / self.scale - 2 for length in self.box.size)
        return Vec2(min(max(point.x, -x), x), min(max(point.y, -y), y))

    def plot(self) -> None:
        raise NotImplementedError

    def paint(self) -> None:
        self.plot()
        pixel_camera(scissor=self.canvas.rectangle(self.box.within(self.canvas.clip))).use()
        self._pool.draw()

    def picture(self, image: arcade.Texture) -> None:
        """One that has its size in pixels."""
        left, top = self.canvas.to_pixels(self.box.x, self.box.y)
        width, height = image.size
        self._pool.put(image, left + width / 2, top - height / 2, width, height, alpha(WHITE, 1))

    def patch(self, box: Aabb, color: Rgba) -> None:
        width, height = (2 * half * self.scale * self.canvas.scale for half in box.half_size)
        self._pool.put(texture(stencils.block), *self._pixels(box.center), width, height, color)

    def disc(self, center: Vec2, diameter: float, color: Rgba, line: float = 0) -> None:
        pixels = self.canvas.pixels
        image = texture(_padded_disc, pixels(diameter), pixels(line) if line else 0)
        self._pool.put(image, *self._pixels(center), *image.size, color)

    def line(self, start: Vec2, end: Vec2, color: Rgba, width: float) -> None:
        (x0, y0), (x1, y1) = self._pixels(start), self._pixels(end)
        image = texture(_stroke, self.canvas.pixels(width))
        length, angle = dist((x0, y0), (x1, y1)), -degrees(atan2(y1 - y0, x1 - x0))
        self._pool.put(image, (x0 + x1) / 2, (y0 + y1) / 2, length, image.height, color, angle)

    def arrow(self, start: Vec2, end: Vec2, color: Rgba, width: float) -> None:
        length = dist(start, end) * self.scale
        if length == 0:
            return
        head = min(16, length)
        share = head / 2 / length
        neck = Vec2(end.x + (start.x - end.x) * share, end.y + (start.y - end.y) * share)
        self.line(start, neck, color, width)
        image = texture(_arrow_head, self.canvas.pixels(head))
        angle = -degrees(atan2(end.y - start.y, end.x - start.x))
        self._pool.put(image, *self._pixels(neck), *image.size, color, angle)

    def _pixels(self, point: Vec2) -> tuple[float, float]:
        (x, y), canvas = self.to_canvas(point), self.canvas
        return x * canvas.scale, canvas.size[1] - y * canvas.scale


class FigurePicture(Plotter):
    can_focus = False

    def __init__(self) -> None:
        super().__init__(VIEW)
        self._figures: list[Figure] = []

    def showing(self, view: Aabb, figures: Iterable[Figure]) -> Self:
        self.view, self._figures = view, list(figures)
        return self

    def measure_height(self, width: float) -> Span:
        return 150, width * self.view.height / self.view.width

    def plot(self) -> None:
        scale = self.scale
        whole = Vec2(*(length / 2 / scale for length in self.box.size))
        self.patch(Aabb(self.view.center, whole), alpha(COURT, 1))
        for figure in self._figures:
            match figure:
                case Patch(box, color):
                    self.patch(box, color)
                case Disc(center, radius, color, line):
                    self.disc(center, 2 * radius * scale, color, line * scale)
                case Line(start, end, color, width):
                    self.line(start, end, color, width * scale)


def _padded(mask: Image.Image) -> Image.Image:
    """A clear margin is what lets the edges be smoothed."""
    return stencils.white_shape(mask.crop((-1, -1, mask.width + 1, mask.height + 1)))


def _padded_disc(diameter: int, line: int) -> Image.Image:
    return _padded(stencils.disc(diameter, line).getchannel("A"))


def _stroke(width: int) -> Image.Image:
    return _padded(Image.new("L", (4, width), 255)).crop((1, 0, 5, width + 2))


def _arrow_head(length: int) -> Image.Image:
    side = 4 * length
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).polygon([(0, side * 0.1), (side, side / 2), (0, side * 0.9)], 255)
    return _padded(mask.reduce(4))
