"""The court in its scenery: a pane that calms what lies behind it, in a border."""

from functools import lru_cache

from PIL import Image

from breakout.art.border import BORDER_UNITS, corner_image, foot_image, rail_image
from breakout.art.palette import BLACK, Rgb, mix
from breakout.art.scenery.painting import ease
from breakout.art.theme import Theme

__all__ = ["BORDER_UNITS", "Rectangle", "calmed", "dimmed", "paste_court", "with_court"]

Rectangle = tuple[int, int, int, int]
"""Left, top, width and height, in pixels."""

_SHADOW_UNITS = 18
_HEM_UNITS = 70
_BAND_PIXELS = 96
"""The pane is done in bands, which is quicker, since each stays in the processor's cache."""
_LIGHTEST_UNDER_TEXT = (56, 46, 92)


def with_court(scenery: Image.Image, theme: Theme, court: Rectangle, scale: float) -> Image.Image:
    """A copy of the scenery with a court on it. `scale` is the pixels in a unit of the court."""
    picture = scenery.copy()
    paste_court(picture, theme, court, scale)
    return picture


def calmed(scenery: Image.Image, theme: Theme) -> Image.Image:
    """The scenery as it shows through a court: far darker than the ball."""
    return scenery.point(_squeeze(theme.palette.court, theme.palette.court_light))


def dimmed(scenery: Image.Image, theme: Theme) -> Image.Image:
    """The scenery by night: dark enough for the faintest text of a menu."""
    own = theme.palette.court_light
    light = tuple(min(a, b) for a, b in zip(own, _LIGHTEST_UNDER_TEXT, strict=True))
    return scenery.point(_squeeze(mix(theme.palette.court, BLACK, 0.4), light))


@lru_cache(maxsize=16)
def _squeeze(darkest: Rgb, lightest: tuple[int, ...]) -> list[int]:
    """A table for `Image.point` that brings every colour between two."""
    return [
        round(low + (high - low) * (value / 255) ** 0.9)
        for low, high in zip(darkest, lightest, strict=True)
        for value in range(256)
    ]


def paste_court(picture: Image.Image, theme: Theme, court: Rectangle, scale: float) -> None:
    left, top, width, height = court
    right, bottom, thick = left + width, top + height, max(round(BORDER_UNITS * scale), 2)
    for y in range(top, bottom, _BAND_PIXELS):
        band = picture.crop((left, y, right, min(y + _BAND_PIXELS, bottom)))
        picture.paste(calmed(band, theme), (left, y))
    # The court is open below, so there the pane fades out.
    hem = _fade(width, round(_HEM_UNITS * scale), 255)
    below = picture.crop((left, bottom, right, bottom + hem.height))
    picture.paste(calmed(below, theme), (left, bottom), hem)

    # A line only marks the edge. Any other border is a thing, whose posts reach the ground.
    is_solid = theme.border.pattern != "line"
    ground = max(picture.height, bottom) if is_solid else bottom + thick
    turn, depth = Image.Transpose, round(_SHADOW_UNITS * scale)
    picture.paste(BLACK, (left, top), _fade(width, depth, 120))
    # The light comes from the left, so each post's shadow falls to its right.
    shadow = _fade(ground - top, depth, 120).transpose(turn.TRANSPOSE)
    picture.paste(BLACK, (left, top), shadow)
    if is_solid:
        picture.paste(BLACK, (right + thick, top), shadow)

    rail = rail_image(theme.border, width, thick)
    picture.paste(rail, (left, top - thick), rail)
    post = rail_image(theme.border, ground - top, thick).transpose(turn.TRANSPOSE)
    corner = corner_image(theme.border, thick)
    margin = (corner.width - thick) // 2
    pieces = [(post, 0, top), (corner, margin, top - thick - margin)]
    if is_solid:
        pieces.append((foot_image(theme.border, thick), margin, ground - corner.height))
    for piece, overhang, y in pieces:
        mirrored = piece.transpose(turn.FLIP_LEFT_RIGHT)
        picture.paste(piece, (left - thick - overhang, y), piece)
        picture.paste(mirrored, (right - overhang, y), mirrored)


def _fade(width: int, depth: int, strongest: int) -> Image.Image:
    """A mask that dies away downward."""
    rows = bytes(round(strongest * ease(1 - row / (depth + 1))) for row in range(depth + 1))
    column = Image.frombytes("L", (1, len(rows)), rows)
    return column.resize((width, len(rows)), Image.Resampling.NEAREST)
