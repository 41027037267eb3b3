"""Thumbnails of the levels in view."""

from collections.abc import Sequence

import arcade

from breakout.art.palette import COURT, WHITE, Rgb
from breakout.art.preview import thumbnail
from breakout.art.themes import Themes
from breakout.game.level import Level
from breakout.ui.canvas import Box, Canvas
from breakout.ui.textures import to_texture

_MADE_IN_A_FRAME = 3
_OVERSAMPLE = 3
"""A brick is a whole number of pixels high, which at this size would waste much of the room."""


class LevelPictures:
    """Only a few are made in one frame, so that turning a page never stalls."""

    def __init__(self, levels: Sequence[Level], themes: Themes) -> None:
        self._levels, self._themes = levels, themes
        self._shown: dict[tuple[int, int, int], arcade.Texture] = {}
        self._kept = self._shown
        self._budget = 0

    def begin_frame(self) -> None:
        """Those that the last frame did not show are let go."""
        self._kept, self._shown, self._budget = self._shown, {}, _MADE_IN_A_FRAME

    def draw(self, canvas: Canvas, index: int, box: Box, tint: Rgb = WHITE) -> None:
        size = canvas.pixels(box.width), canvas.pixels(box.height)
        image = self._kept.get((index, *size))
        if image is None and self._budget:
            self._budget -= 1
            level, large_size = self._levels[index], (size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE)
            large = thumbnail(level, large_size, self._themes.for_level(level, index))
            image = to_texture(large.reduce(_OVERSAMPLE))
        if image is None:
            canvas.fill(box, COURT)
        else:
            self._shown[index, *size] = image
            canvas.image(image, *box.center, tint)
