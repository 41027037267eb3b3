"""Bricks at rest, pasted once on what lies behind them and from then on copied to the window.

A software renderer copies pixels for a tenth of what it takes to draw them as sprites.
"""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

import arcade
from PIL import Image

from breakout.art.plate import Rectangle
from breakout.scene.frame import Frame, PlacedPicture
from breakout.ui.window_picture import WindowPicture

_MOST_PASTED_A_FRAME = 24
_MOST_RUNS = 100
"""Each is a call to the driver. Beyond this many, one call for all the sprites is quicker."""


class Place(NamedTuple):
    """Where a court is in the window, in pixels from the top left corner."""

    court: Rectangle
    origin: tuple[int, int]
    """The level's bottom left corner."""
    shake: tuple[int, int]


class BrickCopies:
    def __init__(self, context: arcade.ArcadeContext) -> None:
        self._context = context
        self._picture: WindowPicture | None = None
        self._ground: Image.Image | None = None
        self._origin = 0, 0
        self._pasted: dict[PlacedPicture, Rectangle] = {}
        self._complete: frozenset[PlacedPicture] | None = None
        self._runs: list[Rectangle] = []

    def draw(self, frame: Frame, ground: Image.Image, place: Place) -> bool:
        """Copy all the still bricks, or else none and return False. `ground` is the backdrop."""
        if ground is not self._ground or place.origin != self._origin:
            # Nothing is pasted yet, since a tower that climbs will have moved by the next frame.
            self._ground, self._origin, self._pasted = ground, place.origin, {}
            self._complete = None
            return False
        if self._picture is None or self._picture.size != ground.size:
            self._picture = WindowPicture(self._context, ground.size)
        if frame.still_bricks is not self._complete:
            self._catch_up(frame, ground, self._picture, place.court)
        if self._complete is None or len(self._runs) > _MOST_RUNS:
            return False
        left, top, width, height = place.court
        across, down = place.shake
        in_sight = left - across, top - down, width, height
        self._picture.copy_parts([_overlap(run, in_sight) for run in self._runs], place.shake)
        return True

    def _catch_up(
        self, frame: Frame, ground: Image.Image, picture: WindowPicture, court: Rectangle
    ) -> None:
        bricks, pasted = frame.still_bricks, self._pasted
        for placed in pasted.keys() - bricks:
            del pasted[placed]
        for placed in islice(bricks.difference(pasted), _MOST_PASTED_A_FRAME):
            image = placed.picture.image
            x, y = on_whole_pixels(placed, frame.scale)
            x, y = (
                round(self._origin[0] + x - image.width / 2),
                round(self._origin[1] - y - image.height / 2),
            )
            pasted[placed] = left, top, width, height = _overlap((x, y, *image.size), court)
            patch = ground.crop((left, top, left + width, top + height))
            patch.paste(image, (x - left, y - top), image)
            picture.load(patch, (left, top))
        self._complete = bricks if len(pasted) == len(bricks) else None
        self._runs = _joined(pasted.values())


def on_whole_pixels(placed: PlacedPicture, scale: float) -> tuple[float, float]:
    """With its edges on whole pixels, a brick's picture stays sharp."""
    half = placed.picture.image.height / 2
    return round(placed.x * scale), round(placed.y * scale - half) + half


def _joined(cells: Iterable[Rectangle]) -> list[Rectangle]:
    """Neighbours in a row become one run."""
    runs: list[Rectangle] = []
    end = None
    for left, top, width, height in sorted(cells, key=lambda cell: (cell[1], cell[0])):
        before = runs.pop()[2] if end == (left, top, height) else 0
        runs.append((left - before, top, width + before, height))
        end = left + width, top, height
    return runs


def _overlap(a: Rectangle, b: Rectangle) -> Rectangle:
    left, top = max(a[0], b[0]), max(a[1], b[1])
    right, bottom = min(a[0] + a[2], b[0] + b[2]), min(a[1] + a[3], b[1] + b[3])
    return left, top, max(right - left, 0), max(bottom - top, 0)
