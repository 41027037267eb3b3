"""Draws smooth shapes, placed in the court's units, in one area of the canvas."""

from math import atan2, degrees, dist

import arcade
from PIL import Image, ImageDraw

from breakout.art import stencils
from breakout.art.palette import WHITE, Rgba, alpha
from breakout.physics.shapes import Aabb, Vec2
from breakout.ui.canvas import Box, Canvas
from breakout.ui.sprites import SpritePool
from breakout.ui.textures import texture


class Plotter:
    """It has a pool of its own, since the canvas keeps to whole pixels.

    Widths and diameters are in the canvas's units.
    """

    def __init__(self, canvas: Canvas, least_view: Vec2) -> None:
        """The origin is the area's middle, and at least `least_view` shows on either side."""
        self._canvas, self._least_view = canvas, least_view
        self._pool = SpritePool(smooth=True)
        self.area = Box(0, 0, 1, 1)

    @property
    def scale(self) -> float:
        """Canvas units in one unit of the court."""
        return min(self.area.width / self._least_view.x, self.area.height / self._least_view.y) / 2

    def to_canvas(self, point: Vec2) -> tuple[float, float]:
        x, y = self.area.center
        return x + point.x * self.scale, y - point.y * self.scale

    def from_canvas(self, x: float, y: float) -> Vec2:
        middle = self.area.center
        return Vec2((x - middle[0]) / self.scale, (middle[1] - y) / self.scale)

    def within_view(self, point: Vec2) -> Vec2:
        x, y = (length / 2 / self.scale - 2 for length in self.area[2:])
        return Vec2(min(max(point.x, -x), x), min(max(point.y, -y), y))

    def draw(self) -> None:
        self._pool.draw()

    def picture(self, image: arcade.Texture) -> None:
        """One that has the area's size in pixels."""
        left, top = self._canvas.to_pixels(self.area.x, self.area.y)
        width, height = image.size
        self._pool.put(image, left + width / 2, top - height / 2, width, height, alpha(WHITE, 1))

    def patch(self, box: Aabb, color: Rgba) -> None:
        width, height = (2 * half * self.scale * self._canvas.scale for half in box.half_size)
        self._pool.put(texture(stencils.block), *self._pixels(box.center), width, height, color)

    def disc(self, center: Vec2, diameter: float, color: Rgba, line: float = 0) -> None:
        pixels = self._canvas.pixels
        image = texture(_padded_disc, pixels(diameter), pixels(line) if line else 0)
        self._pool.put(image, *self._pixels(center), *image.size, color)

    def line(self, start: Vec2, end: Vec2, color: Rgba, width: float) -> None:
        (x0, y0), (x1, y1) = self._pixels(start), self._pixels(end)
        image = texture(_stroke, self._canvas.pixels(width))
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
        image = texture(_arrow_head, self._canvas.pixels(head))
        angle = -degrees(atan2(end.y - start.y, end.x - start.x))
        self._pool.put(image, *self._pixels(neck), *image.size, color, angle)

    def _pixels(self, point: Vec2) -> tuple[float, float]:
        (x, y), bounds, scale = self.to_canvas(point), self._canvas.bounds, self._canvas.scale
        return (x - bounds.x) * scale, (bounds.bottom - y) * scale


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
