"""Paints a theme's backdrop, one layer over another, at any size."""

from collections.abc import Callable
from functools import lru_cache
from math import sqrt
from random import Random

from PIL import Image

from breakout.art.scenery import air, drift, land, space
from breakout.art.scenery.painting import Painting
from breakout.art.theme import Theme

PAINTERS: dict[str, Callable[..., None]] = {
    "sky": air.sky,
    "glow": air.glow,
    "clouds": air.clouds,
    "rays": air.rays,
    "aurora": air.aurora,
    "stars": space.stars,
    "orb": space.orb,
    "ridge": land.ridge,
    "peaks": land.peaks,
    "water": land.water,
    "row": land.row,
    "scatter": land.scatter,
    "drift": drift.drift,
}
"""Each takes the painting, and then what a theme may set, by keyword and with a default."""

_MOST_PIXELS = 1920 * 1200
"""Larger scenery is painted at this size, and whoever shows it enlarges it."""


def parameters_of(painter: str) -> list[str]:
    return list(PAINTERS[painter].__kwdefaults__ or ())


def paint_scenery(
    theme: Theme, size: tuple[int, int], pause: Callable[[], None] = lambda: None
) -> tuple[Image.Image, list[drift.Drifter]]:
    """The still picture, and what moves in front of it. `pause` is called often meanwhile."""
    shrink = min(sqrt(_MOST_PIXELS / (size[0] * size[1])), 1)
    painting = Painting((max(round(size[0] * shrink), 1), max(round(size[1] * shrink), 1)), pause)
    painting.image.paste(theme.palette.sky, (0, 0, *painting.image.size))
    for layer in theme.backdrop:
        painting.random = Random(layer.name)
        PAINTERS[layer.painter](painting, **layer.arguments)
        pause()
    return painting.image, painting.drifters


@lru_cache(maxsize=6)
def scenery_image(theme: Theme, size: tuple[int, int]) -> Image.Image:
    """The still picture. It is shared: copy it."""
    return paint_scenery(theme, size)[0].resize(size, Image.Resampling.BICUBIC)
