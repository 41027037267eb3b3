"""Text as pictures, drawn at the very size at which they are shown."""

from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw

from breakout.art.fonts import in_fonts
from breakout.art.pen import Point
from breakout.art.stencils import white_shape

_CAPITALS = 0.7
"""Their height, as a share of the font's size."""
_TITLE_EDGE = 0.12
_TITLE_COURSES = (255, 255, 232, 204, 176)
"""How light each course of bricks is in a title, from above its capitals down."""


@lru_cache(maxsize=4096)
def line_width(text: str, pixels: int, face: str) -> float:
    edges = 2 * round(pixels * _TITLE_EDGE) if face == "title" else 0
    return sum(font.getlength(piece) for piece, font in in_fonts(text, pixels, face)) + edges


def text_image(text: str, pixels: int, face: str) -> Image.Image:
    """One white line whose capitals are centred vertically."""
    size = (int(line_width(text, pixels, face)) + 2, 2 * round(pixels * 0.72))
    baseline = size[1] // 2 + round(pixels * _CAPITALS / 2)
    if face == "title":
        return _title_image(text, pixels, size, baseline)
    return white_shape(_mask(text, pixels, face, size, (0, baseline)))


def _mask(
    text: str, pixels: int, face: str, size: tuple[int, int], start: Point, stroke: float = 0
) -> Image.Image:
    mask, (x, baseline) = Image.new("L", size), start
    for piece, font in in_fonts(text, pixels, face):
        ImageDraw.Draw(mask).text((x, baseline), piece, 255, font, "ls", stroke_width=stroke)
        x += font.getlength(piece)
    return mask


def _title_image(text: str, pixels: int, size: tuple[int, int], baseline: int) -> Image.Image:
    """Like the logo, it is cut out of a wall, and has a dark edge that is thicker below."""
    edge = round(pixels * _TITLE_EDGE)
    letters, outline = (
        _mask(text, pixels, "title", size, (edge, baseline), stroke)
        for stroke in (pixels / 70, edge)
    )
    outline.paste(255, (0, edge // 2), outline.copy())

    wall, course = Image.new("L", size), pixels * _CAPITALS / 3
    draw, mortar = ImageDraw.Draw(wall), max(pixels // 40, 1)
    for row, light in enumerate(_TITLE_COURSES):
        top = round(baseline + (row - 4) * course) if row else 0
        draw.rectangle((0, top, *size), light)
        if row in (2, 3):
            draw.line((0, top, size[0], top), light - 70, mortar)
    return Image.merge("LA", (ImageChops.multiply(wall, letters), outline)).convert("RGBA")
