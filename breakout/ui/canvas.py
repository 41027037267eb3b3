"""What menus and the HUD draw on."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import atan2, degrees, dist
from typing import Literal, NamedTuple

import arcade
from PIL import Image

from breakout.art import stencils
from breakout.art.bricks import brick_image
from breakout.art.palette import TEXT, WHITE, Rgb, Rgba
from breakout.art.powerups import power_up_image
from breakout.art.text import font, text_image
from breakout.art.theme import BARE, Theme
from breakout.formats import printable
from breakout.game.level import BrickSpec
from breakout.ui.sprites import SpritePool
from breakout.ui.textures import texture

STAGE_WIDTH = 960
STAGE_HEIGHT = 720
MIDDLE = STAGE_WIDTH / 2

Align = Literal["left", "center", "right"]
Face = Literal["regular", "bold", "mono"]
_ALIGN_SHIFT = {"left": 0.0, "center": 0.5, "right": 1.0}
_LONGEST_TEXT = 300
_SMALLEST = 160, 120


class Box(NamedTuple):
    """A rectangle on the canvas, from its top left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def grown(self, margin: float) -> "Box":
        return Box(
            self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin
        )


class Canvas:
    """Screens lay themselves out on a 960 x 720 stage, y down, that is centred in the window.

    Every text and picture is made at its size in pixels and put on whole pixels, so it is crisp
    at any window size. Later calls draw over earlier ones.
    """

    def __init__(self) -> None:
        self._pool = SpritePool(smooth=False)
        self.opacity = 1.0
        self.resize(STAGE_WIDTH, STAGE_HEIGHT)

    def resize(self, width: int, height: int) -> None:
        """A window that is too small to lay anything out in gets a larger canvas, squeezed."""
        self.size = width, height = max(width, _SMALLEST[0]), max(height, _SMALLEST[1])
        self.scale = min(width / STAGE_WIDTH, height / STAGE_HEIGHT)
        """Pixels in one unit."""
        wide, high = width / self.scale, height / self.scale
        self.bounds = Box((STAGE_WIDTH - wide) / 2, (STAGE_HEIGHT - high) / 2, wide, high)
        """The whole window, which reaches past the stage on two sides."""

    def to_pixels(self, x: float, y: float) -> tuple[int, int]:
        """From the window's bottom left corner."""
        return round((x - self.bounds.x) * self.scale), round((self.bounds.bottom - y) * self.scale)

    def from_pixels(self, x: float, y: float) -> tuple[float, float]:
        return self.bounds.x + x / self.scale, self.bounds.bottom - y / self.scale

    def pixels(self, length: float) -> int:
        return max(round(length * self.scale), 1)

    def flush(self) -> None:
        self._pool.draw()

    def fill(self, box: Box, color: Rgb | Rgba, radius: float = 0) -> None:
        left, top = self.to_pixels(box.x, box.y)
        right, bottom = self.to_pixels(box.right, box.bottom)
        bottom = min(bottom, top - 1)
        corner = min(round(radius * self.scale), (right - left) // 2, (top - bottom) // 2)
        block, tint = texture(stencils.block), self._tint(color)
        if corner < 1:
            self._put(block, left, bottom, right - left, top - bottom, tint)
            return
        self._put(block, left, bottom + corner, right - left, top - bottom - 2 * corner, tint)
        for is_top, y in ((False, bottom), (True, top - corner)):
            self._put(block, left + corner, y, right - left - 2 * corner, corner, tint)
            for is_right, x in ((False, left), (True, right - corner)):
                image = texture(stencils.corner, corner, is_right, is_top)
                self._put(image, x, y, corner, corner, tint)

    def outline(self, box: Box, color: Rgb | Rgba, width: float = 1) -> None:
        """A square-cornered frame just inside the box."""
        left, top = self.to_pixels(box.x, box.y)
        right, bottom = self.to_pixels(box.right, box.bottom)
        block, tint, line = texture(stencils.block), self._tint(color), self.pixels(width)
        for y in (bottom, top - line):
            self._put(block, left, y, right - left, line, tint)
        for x in (left, right - line):
            self._put(block, x, bottom + line, line, top - bottom - 2 * line, tint)

    def bar(self, box: Box, share: float, color: Rgb, track: Rgb) -> None:
        """A gauge that fills from the left."""
        self.fill(box, track)
        self.fill(box._replace(width=box.width * min(max(share, 0.0), 1.0)), color)

    def line(
        self,
        start: tuple[float, float],
        end: tuple[float, float],
        color: Rgb | Rgba,
        width: float = 2,
    ) -> None:
        (x0, y0), (x1, y1) = self.to_pixels(*start), self.to_pixels(*end)
        self._pool.put(
            texture(stencils.block),
            (x0 + x1) / 2,
            (y0 + y1) / 2,
            dist((x0, y0), (x1, y1)),
            self.pixels(width),
            self._tint(color),
            -degrees(atan2(y1 - y0, x1 - x0)),
        )

    def circle(self, x: float, y: float, radius: float, color: Rgb | Rgba, line: float = 0) -> None:
        """Filled, or a ring if `line` is given."""
        image = texture(stencils.disc, self.pixels(2 * radius), self.pixels(line) if line else 0)
        self.image(image, x, y, color)

    def image(self, image: arcade.Texture, x: float, y: float, color: Rgb | Rgba = WHITE) -> None:
        """A texture at its own size in pixels, centred on a point."""
        px, py = self.to_pixels(x, y)
        width, height = image.size
        self._put(image, px - width // 2, py - height // 2, width, height, self._tint(color))

    def picture(
        self, x: float, y: float, make: Callable[..., Image.Image], *args: Hashable
    ) -> None:
        self.image(texture(make, *args), x, y)

    def brick(
        self, spec: BrickSpec, x: float, y: float, height: float, theme: Theme = BARE
    ) -> None:
        self.picture(x, y, brick_image, spec, self.pixels(height), None, theme)

    def power_up(self, name: str, x: float, y: float, height: float) -> None:
        self.picture(x, y, power_up_image, name, self.pixels(height))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 20,
        color: Rgb | Rgba = TEXT,
        *,
        face: Face = "regular",
        align: Align = "left",
        room: float = STAGE_WIDTH,
    ) -> float:
        """One line centred on `y`, cut short with an ellipsis to fit `room`. Returns its width."""
        pixels = self.pixels(size)
        text = _fit(text[:_LONGEST_TEXT], pixels, face, self.pixels(room))
        if not text:
            return 0.0
        image = texture(text_image, text, pixels, face)
        px, py = self.to_pixels(x, y)
        width, height = image.size
        left = px - int(width * _ALIGN_SHIFT[align])
        self._put(image, left, py - height // 2, width, height, self._tint(color))
        return width / self.scale

    def number(
        self,
        digits: str,
        x: float,
        y: float,
        size: float = 20,
        color: Rgb | Rgba = TEXT,
        *,
        face: Face = "bold",
        align: Align = "left",
    ) -> float:
        """Like `text`, but a character at a time, so that a changing figure makes no textures."""
        pixels, tint = self.pixels(size), self._tint(color)
        glyphs = [texture(text_image, digit, pixels, face) for digit in digits]
        width = sum(glyph.width - 2 for glyph in glyphs)
        px, py = self.to_pixels(x, y)
        px -= int(width * _ALIGN_SHIFT[align])
        for glyph in glyphs:
            self._put(glyph, px, py - glyph.height // 2, glyph.width, glyph.height, tint)
            px += glyph.width - 2
        return width / self.scale

    def paragraph(
        self,
        text: str,
        x: float,
        y: float,
        room: float,
        size: float = 18,
        color: Rgb | Rgba = TEXT,
        *,
        face: Face = "regular",
        align: Align = "left",
        most_lines: int = 4,
    ) -> float:
        """Wrapped text whose first line is centred on `y`. Returns the `y` of the line after."""
        for line in self.wrap(text, room, size, face, most_lines):
            self.text(line, x, y, size, color, face=face, align=align, room=room)
            y += size * 1.35
        return y

    def wrap(
        self, text: str, room: float, size: float, face: Face = "regular", most_lines: int = 4
    ) -> tuple[str, ...]:
        text = text[: most_lines * _LONGEST_TEXT]
        return _wrap(text, self.pixels(size), face, self.pixels(room), most_lines)

    def text_width(self, text: str, size: float, face: Face = "regular") -> float:
        return _length(text, self.pixels(size), face) / self.scale

    def _tint(self, color: Rgb | Rgba) -> Rgba:
        opacity = color[3] if len(color) == 4 else 255
        return color[0], color[1], color[2], round(opacity * self.opacity)

    def _put(
        self, image: arcade.Texture, left: int, bottom: int, width: int, height: int, tint: Rgba
    ) -> None:
        if width > 0 and height > 0:
            self._pool.put(image, left + width / 2, bottom + height / 2, width, height, tint)


@lru_cache(maxsize=512)
def _length(text: str, pixels: int, face: str) -> float:
    return font(pixels, face).getlength(text)


@lru_cache(maxsize=1024)
def _fit(text: str, pixels: int, face: str, room: int) -> str:
    text, typeface = printable(text), font(pixels, face)
    length = typeface.getlength(text)
    if length <= room:
        return text
    text = text[: int(len(text) * room / length) + 4]
    while text and typeface.getlength(text + "…") > room:
        text = text[:-1]
    return text.rstrip() + "…"


@lru_cache(maxsize=128)
def _wrap(text: str, pixels: int, face: str, room: int, most_lines: int) -> tuple[str, ...]:
    lines = [""]
    for word in text.split():
        longer = f"{lines[-1]} {word}".lstrip()
        if lines[-1] and len(lines) < most_lines and font(pixels, face).getlength(longer) > room:
            lines.append(word)
        else:
            lines[-1] = longer
    return tuple(lines)
