"""The court in its scenery: a pane that calms what lies behind it, in a border.

It is described as patches, which Pillow pastes here and the graphics card draws in the window.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from breakout.art.border import BORDER_UNITS, corner_image, foot_image, rail_image
from breakout.art.palette import BLACK, Rgb, mix
from breakout.art.scenery.painting import ease
from breakout.art.theme import Theme

Rectangle = tuple[int, int, int, int]
"""Left, top, width and height, in pixels."""

TINT_GAMMA = 0.9
_SHADOW_UNITS = 18
_SHADOW_OPACITY = 120
_HEM_UNITS = 70
_LIGHTEST_UNDER_TEXT = (56, 46, 92)


class Tint(NamedTuple):
    """It brings every colour between two."""

    darkest: Rgb
    lightest: Rgb


class Patch(NamedTuple):
    """An RGBA image that is stretched over a rectangle."""

    image: Image.Image
    rectangle: Rectangle
    is_pane: bool = False
    """Whether it shows the calmed scenery, so that only the image's alpha counts."""


def pane_tint(theme: Theme) -> Tint:
    """For the scenery as it shows through a court: far darker than the ball."""
    return Tint(theme.palette.court, theme.palette.court_light)


def dim_tint(theme: Theme) -> Tint:
    """For the scenery by night: dark enough for the faintest text of a menu."""
    red, green, blue = map(min, theme.palette.court_light, _LIGHTEST_UNDER_TEXT)
    return Tint(mix(theme.palette.court, BLACK, 0.4), (red, green, blue))


def tinted(image: Image.Image, tint: Tint) -> Image.Image:
    return image.point(_table_of(tint))


@lru_cache(maxsize=16)
def _table_of(tint: Tint) -> list[int]:
    return [
        round(low + (high - low) * (value / 255) ** TINT_GAMMA)
        for low, high in zip(tint.darkest, tint.lightest, strict=True)
        for value in range(256)
    ]


def with_court(scenery: Image.Image, theme: Theme, court: Rectangle, scale: float) -> Image.Image:
    """A copy of the scenery with a court on it. `scale` is the pixels in a unit of the court."""
    picture = scenery.copy()
    for patch in court_patches(theme, court, scale, scenery.height):
        left, top, width, height = patch.rectangle
        paint = mask = patch.image.resize((width, height), Image.Resampling.NEAREST)
        if patch.is_pane:
            paint = tinted(scenery.crop((left, top, left + width, top + height)), pane_tint(theme))
        picture.paste(paint, (left, top), mask)
    return picture


def court_patches(
    theme: Theme, court: Rectangle, scale: float, scenery_height: int
) -> Iterator[Patch]:
    """The pane, the shadows and the border, from the furthest to the nearest."""
    left, top, width, height = court
    right, bottom, thick = left + width, top + height, max(round(BORDER_UNITS * scale), 2)
    yield Patch(Image.new("RGBA", (1, 1), BLACK), court, is_pane=True)
    # The court is open below, so there the pane fades out.
    hem = _fading_column(round(_HEM_UNITS * scale), 255)
    yield Patch(hem, (left, bottom, width, hem.height), is_pane=True)

    # A line only marks the edge. Any other border is a thing, whose posts reach the ground.
    is_solid = theme.border.pattern != "line"
    ground = max(scenery_height, bottom) if is_solid else bottom + thick
    shadow = _fading_column(round(_SHADOW_UNITS * scale), _SHADOW_OPACITY)
    yield Patch(shadow, (left, top, width, shadow.height))
    # The light comes from the left, so each post's shadow falls to its right.
    sideways = shadow.transpose(Image.Transpose.TRANSPOSE)
    for x in (left, right + thick) if is_solid else (left,):
        yield Patch(sideways, (x, top, sideways.width, ground - top))

    yield Patch(rail_image(theme.border, width, thick), (left, top - thick, width, thick))
    post = rail_image(theme.border, ground - top, thick).transpose(Image.Transpose.TRANSPOSE)
    corner = corner_image(theme.border, thick)
    margin = (corner.width - thick) // 2
    pieces = [(post, 0, top), (corner, margin, top - thick - margin)]
    if is_solid:
        pieces.append((foot_image(theme.border, thick), margin, ground - corner.height))
    for piece, overhang, y in pieces:
        mirrored = piece.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        yield Patch(piece, (left - thick - overhang, y, *piece.size))
        yield Patch(mirrored, (right - overhang, y, *piece.size))


def _fading_column(depth: int, strongest: int) -> Image.Image:
    """Black that dies away downward."""
    rows = bytes(round(strongest * ease(1 - row / (depth + 1))) for row in range(depth + 1))
    column = Image.new("RGBA", (1, len(rows)), BLACK)
    column.putalpha(Image.frombytes("L", column.size, rows))
    return column
