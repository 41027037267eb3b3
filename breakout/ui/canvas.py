"""What the widgets draw on."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import atan2, degrees, dist

import arcade

from breakout.art import stencils
from breakout.art.fonts import Face
from breakout.art.palette import TEXT, WHITE, Rgb, Rgba
from breakout.art.pane import Rectangle
from breakout.art.text import line_width, text_image
from breakout.art.theme import BARE
from breakout.ui.box import Box, Point
from breakout.ui.camera import pixel_camera
from breakout.ui.sprites import SpritePool
from breakout.ui.textures import texture
from breakout.ui.tones import Color, Tone, tones_of

_LEAST_UNITS = 560, 720
"""The canvas is at least this wide and this high, and just so on one side."""
_NARROW = 760
_SMALLEST_WINDOW = 160, 120


class Canvas:
    """Its units are a 720p window's pixels, from the top left corner.

    Every text and picture is made at its size in pixels and put on whole pixels, so it is crisp
    at any window size. Later calls draw over earlier ones, and all of them over any court.
    """

    def __init__(self) -> None:
        self._pools = [SpritePool(smooth=False)]
        self._scissors: list[Rectangle | None] = [None]
        """One for each pool that this frame has used."""
        self.opacity = 1.0
        self.theme = BARE
        """It gives each `Tone` its colour."""
        self.seconds = 0.0
        """For small movements. It stands still under reduced motion."""
        self.resize(1280, 720)

    def resize(self, width: int, height: int) -> None:
        """A window that is too small to lay anything out in shows a corner of a larger canvas."""
        width, height = max(width, _SMALLEST_WINDOW[0]), max(height, _SMALLEST_WINDOW[1])
        self.size = width, height
        self.scale = min(width / _LEAST_UNITS[0], height / _LEAST_UNITS[1])
        """Pixels in one unit."""
        self.bounds = self.clip = Box(0, 0, width / self.scale, height / self.scale)

    @property
    def is_narrow(self) -> bool:
        """Whether what would stand side by side must be stacked."""
        return self.bounds.width < _NARROW

    def to_pixels(self, x: float, y: float) -> tuple[int, int]:
        """From the window's bottom left corner."""
        return round(x * self.scale), self.size[1] - round(y * self.scale)

    def from_pixels(self, x: float, y: float) -> Point:
        return x / self.scale, (self.size[1] - y) / self.scale

    def pixels(self, length: float) -> int:
        return max(round(length * self.scale), 1)

    def rgb(self, tone: Tone) -> Rgb:
        return tones_of(self.theme.palette)[tone]

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.clip
        self._clip_to(box.within(before))
        yield
        self._clip_to(before)

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        before = self.opacity
        self.opacity *= min(max(opacity, 0.0), 1.0)
        yield
        self.opacity = before

    def flush(self) -> None:
        """Draw the frame."""
        for pool, scissor in zip(self._pools, self._scissors, strict=False):
            pixel_camera(scissor=scissor).use()
            pool.draw()
        del self._pools[len(self._scissors) :]
        self._scissors = [None]

    def fill(self, box: Box, color: Color, radius: float = 0, line: float = 0) -> None:
        """With `line`, only an outline of that width, just inside the box."""
        left, bottom, width, height = self.rectangle(box)
        height, stroke = max(height, 1), self.pixels(line) if line else 0
        corner = min(max(round(radius * self.scale), stroke), width // 2, height // 2)
        block, tint = texture(stencils.block), self._tint(color)
        right, top, side = left + width, bottom + height, stroke or corner
        for y in (bottom, top - side):
            self._put(block, (left + corner, y, width - 2 * corner, side), tint)
        for x in (left, right - stroke) if stroke else (left,):
            self._put(block, (x, bottom + corner, stroke or width, height - 2 * corner), tint)
        for is_top, y in ((False, bottom), (True, top - corner)) if corner else ():
            for is_right, x in ((False, left), (True, right - corner)):
                image = texture(stencils.corner, corner, is_right, is_top, stroke)
                self._put(image if radius else block, (x, y, corner, corner), tint)

    def line(self, start: Point, end: Point, color: Color, width: float = 2) -> None:
        (x0, y0), (x1, y1) = self.to_pixels(*start), self.to_pixels(*end)
        middle, length = ((x0 + x1) / 2, (y0 + y1) / 2), dist((x0, y0), (x1, y1))
        tint, angle = self._tint(color), -degrees(atan2(y1 - y0, x1 - x0))
        self._pool.put(texture(stencils.block), *middle, length, self.pixels(width), tint, angle)

    def circle(self, center: Point, radius: float, color: Color, line: float = 0) -> None:
        """Filled, or a ring if `line` is given."""
        image = texture(stencils.disc, self.pixels(2 * radius), self.pixels(line) if line else 0)
        self.image(image, center, color)

    def image(self, image: arcade.Texture, center: Point, color: Color = WHITE) -> None:
        """At its own size in pixels."""
        (x, y), (width, height) = self.to_pixels(*center), image.size
        self._put(image, (x - width // 2, y - height // 2, width, height), self._tint(color))

    def stretch(self, image: arcade.Texture, box: Box) -> None:
        self._put(image, self.rectangle(box), self._tint(WHITE))

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        color: Color = TEXT,
        face: Face = "regular",
        align: float = 0.5,
        *,
        changing: bool = False,
    ) -> Box:
        """One line, with `align` of its width to the left of `at`. Returns where it is.

        Text that keeps `changing` is put a character at a time, and so makes no new textures.
        """
        pixels, tint = self.pixels(size), self._tint(color)
        width = self.text_width(text, size, face)
        box = Box(at[0] - width * align, at[1] - size / 2, width, size)
        left, middle = self.to_pixels(box.x, at[1])
        for piece in text if changing else [text]:
            image = texture(text_image, piece, pixels, face)
            self._put(image, (left, middle - image.height // 2, *image.size), tint)
            left += round(line_width(piece, pixels, face))
        return box

    def text_width(self, text: str, size: float, face: Face = "regular") -> float:
        return line_width(text, self.pixels(size), face) / self.scale

    @property
    def _pool(self) -> SpritePool:
        return self._pools[len(self._scissors) - 1]

    def _clip_to(self, box: Box) -> None:
        self.clip = box
        self._scissors.append(None if box == self.bounds else self.rectangle(box))
        if len(self._pools) < len(self._scissors):
            self._pools.append(SpritePool(smooth=False))

    def rectangle(self, box: Box) -> Rectangle:
        left, top = self.to_pixels(box.x, box.y)
        right, bottom = self.to_pixels(box.right, box.bottom)
        return left, bottom, right - left, top - bottom

    def _tint(self, color: Color) -> Rgba:
        red, green, blue, *opacity = self.rgb(color) if isinstance(color, Tone) else color
        return red, green, blue, round((opacity[0] if opacity else 255) * self.opacity)

    def _put(self, image: arcade.Texture, pixels: Rectangle, tint: Rgba) -> None:
        left, bottom, width, height = pixels
        if width > 0 and height > 0 and tint[3]:
            self._pool.put(image, left + width / 2, bottom + height / 2, width, height, tint)
