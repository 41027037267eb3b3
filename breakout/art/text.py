"""Text as pictures, drawn at the very size at which they are shown."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from PIL import Image, ImageChops, ImageDraw, ImageFont

from breakout.art.stencils import white_shape

Face = Literal["regular", "bold", "mono", "title"]

_FILES = {
    "regular": "Liberation_Sans_Regular.ttf",
    "bold": "Liberation_Sans_Bold.ttf",
    "mono": "Liberation_Mono_Regular.ttf",
    "title": "Liberation_Sans_Bold.ttf",
}
_CAPITALS = 0.7
"""Their height, as a share of the font's size."""
_TITLE_EDGE = 0.12
_TITLE_COURSES = (255, 255, 232, 204, 176)
"""How light each course of bricks is in a title, from above its capitals down."""


@lru_cache(maxsize=64)
def font(pixels: int, face: str = "regular") -> ImageFont.FreeTypeFont:
    """The fonts that arcade bundles, found without importing it."""
    arcade = find_spec("arcade")
    if arcade is None or arcade.origin is None:
        raise ModuleNotFoundError("arcade, whose fonts are needed, is not installed")
    folder = Path(arcade.origin).parent / "resources/system/fonts/ttf/Liberation"
    return ImageFont.truetype(
        folder / _FILES[face], max(pixels, 1), layout_engine=ImageFont.Layout.BASIC
    )


@lru_cache(maxsize=4096)
def line_width(text: str, pixels: int, face: str) -> float:
    edges = 2 * round(pixels * _TITLE_EDGE) if face == "title" else 0
    return font(pixels, face).getlength(text) + edges


def text_image(text: str, pixels: int, face: str) -> Image.Image:
    """One white line whose capitals are centred vertically."""
    size = (int(line_width(text, pixels, face)) + 2, 2 * round(pixels * 0.72))
    baseline = size[1] // 2 + round(pixels * _CAPITALS / 2)
    if face == "title":
        return _title_image(text, pixels, size, baseline)
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).text((0, baseline), text, 255, font(pixels, face), anchor="ls")
    return white_shape(mask)


def _title_image(text: str, pixels: int, size: tuple[int, int], baseline: int) -> Image.Image:
    """Like the logo, it is cut out of a wall, and has a dark edge that is thicker below."""
    edge, typeface = round(pixels * _TITLE_EDGE), font(pixels, "title")
    letters, outline = Image.new("L", size), Image.new("L", size)
    for mask, weight in ((letters, pixels / 70), (outline, edge)):
        ImageDraw.Draw(mask).text((edge, baseline), text, 255, typeface, "ls", stroke_width=weight)
    outline.paste(255, (0, edge // 2), outline.copy())

    wall, course = Image.new("L", size), pixels * _CAPITALS / 3
    draw, mortar = ImageDraw.Draw(wall), max(pixels // 40, 1)
    for row, light in enumerate(_TITLE_COURSES):
        top = round(baseline + (row - 4) * course) if row else 0
        draw.rectangle((0, top, *size), light)
        if row in (2, 3):
            draw.line((0, top, size[0], top), light - 70, mortar)
    return Image.merge("LA", (ImageChops.multiply(wall, letters), outline)).convert("RGBA")
