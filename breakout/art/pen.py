"""Smooth drawing: in units of the picture's own, oversampled, then reduced to pixels."""

from collections.abc import Sequence
from math import cos, pi, sin

from PIL import Image, ImageDraw

from breakout.art.fonts import font
from breakout.art.palette import Rgb, Rgba

Point = tuple[float, float]
_OVERSAMPLE = 3


class Pen:
    """The origin is the picture's centre, and y points down.

    Paint blends onto an opaque paper, and the outline given to `cut_` is cut out at the end.
    """

    def __init__(self, pixels: tuple[int, int], units_high: float, top: Rgb, bottom: Rgb) -> None:
        self._size = size = (pixels[0] * _OVERSAMPLE, pixels[1] * _OVERSAMPLE)
        self._scale = size[1] / units_high
        if top == bottom:
            self._paper = Image.new("RGB", size, top)
        else:
            shades = Image.new("RGB", (1, 2))
            shades.putdata([top, bottom])
            column = shades.resize((1, size[1]), Image.Resampling.BILINEAR, (0, 0.5, 1, 1.5))
            self._paper = column.resize(size, Image.Resampling.NEAREST)
        self._mask = Image.new("L", size)
        self._draw = ImageDraw.Draw(self._paper, "RGBA")
        self.ink: Rgb | Rgba = (255, 255, 255)

    def finish(self) -> Image.Image:
        image = self._paper.reduce(_OVERSAMPLE)
        image.putalpha(self._mask.reduce(_OVERSAMPLE))
        return image

    def greys(self) -> Image.Image:
        """What has been painted in greys, still oversampled, for `dye`."""
        return self._paper.getchannel(0)

    def dye(self, greys: Image.Image, colors: bytes) -> None:
        """Covers the paper with a picture, in which each grey stands for one of 256 colours."""
        picture = greys.resize(self._size, Image.Resampling.BILINEAR)
        picture.putpalette(colors)
        self._paper.paste(picture.convert("RGB"))

    def cut_box(self, half_width: float, half_height: float, radius: float) -> None:
        self.cut_rounded(-half_width, -half_height, half_width, half_height, radius)

    def cut_rounded(
        self, left: float, top: float, right: float, bottom: float, radius: float
    ) -> None:
        bounds = self._bounds(left, top, right, bottom)
        ImageDraw.Draw(self._mask).rounded_rectangle(bounds, radius * self._scale, 255)

    def cut_polygon(self, points: Sequence[Point]) -> None:
        ImageDraw.Draw(self._mask).polygon([self._at(*point) for point in points], 255)

    def box(
        self,
        left: float,
        top: float,
        right: float,
        bottom: float,
        radius: float = 0,
        line: float = 0,
    ) -> None:
        """Filled, or outlined if `line` is given."""
        bounds, radius = self._bounds(left, top, right, bottom), radius * self._scale
        if line:
            self._draw.rounded_rectangle(bounds, radius, None, self.ink, self._width(line))
        else:
            self._draw.rounded_rectangle(bounds, radius, self.ink)

    def circle(self, x: float, y: float, radius: float, line: float = 0) -> None:
        self.oval(x, y, radius, radius, line)

    def oval(
        self, x: float, y: float, half_width: float, half_height: float, line: float = 0
    ) -> None:
        bounds = self._bounds(x - half_width, y - half_height, x + half_width, y + half_height)
        if line:
            self._draw.ellipse(bounds, None, self.ink, self._width(line))
        else:
            self._draw.ellipse(bounds, self.ink)

    def arc(self, center: Point, radius: float, degrees: Point, line: float) -> None:
        """Clockwise from three o'clock."""
        x, y = center
        bounds = self._bounds(x - radius, y - radius, x + radius, y + radius)
        self._draw.arc(bounds, *degrees, self.ink, self._width(line))

    def line(self, *points: Point, width: float = 2.2) -> None:
        self._draw.line([self._at(*p) for p in points], self.ink, self._width(width), "curve")

    def polygon(self, *points: Point) -> None:
        self._draw.polygon([self._at(*point) for point in points], self.ink)

    def star(self, x: float, y: float, outer: float, inner: float, spikes: int) -> None:
        corners = [(outer if n % 2 == 0 else inner, n * pi / spikes) for n in range(2 * spikes)]
        self.polygon(*((x + far * sin(turn), y - far * cos(turn)) for far, turn in corners))

    def plus(self, x: float, y: float, reach: float, width: float = 2.4) -> None:
        self.line((x - reach, y), (x + reach, y), width=width)
        self.line((x, y - reach), (x, y + reach), width=width)

    def text(self, text: str, size: float, x: float = 0, y: float = 0) -> None:
        typeface = font(round(size * self._scale), "bold")
        self._draw.text(self._at(x, y + size * 0.35), text, self.ink, typeface, anchor="ms")

    def _at(self, x: float, y: float) -> Point:
        return self._size[0] / 2 + x * self._scale - 0.5, self._size[1] / 2 + y * self._scale - 0.5

    def _bounds(self, left: float, top: float, right: float, bottom: float) -> tuple[Point, Point]:
        (x0, y0), (x1, y1) = self._at(left, top), self._at(right, bottom)
        return (round(x0), round(y0)), (round(x1), round(y1))

    def _width(self, width: float) -> int:
        return max(round(width * self._scale), 1)
