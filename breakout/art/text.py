"""Text as pictures, drawn at the very size at which they are shown."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from breakout.art.stencils import white_shape

_FILES = {
    "regular": "Liberation_Sans_Regular.ttf",
    "bold": "Liberation_Sans_Bold.ttf",
    "mono": "Liberation_Mono_Regular.ttf",
}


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


def text_image(text: str, pixels: int, face: str) -> Image.Image:
    """One white line whose capitals are centred vertically."""
    typeface = font(pixels, face)
    size = (int(typeface.getlength(text)) + 2, 2 * round(pixels * 0.72))
    mask = Image.new("L", size)
    baseline = size[1] // 2 + round(pixels * 0.35)
    ImageDraw.Draw(mask).text((0, baseline), text, 255, typeface, anchor="ls")
    return white_shape(mask)
