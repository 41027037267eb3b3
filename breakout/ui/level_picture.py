"""A level in its world, as a small picture."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import lru_cache

import arcade

from breakout.art.preview import postcard
from breakout.art.theme import Theme
from breakout.game.level import Level
from breakout.ui.textures import to_texture
from breakout.ui.tones import Tone
from breakout.ui.widgets.widget import Span, Widget

_painter = ThreadPoolExecutor(1, "level-pictures")
_SIZE_STEP = 4
"""In pixels. Boxes that differ only by rounding share their pictures."""


class LevelPicture(Widget):
    """It is made on another thread, so that no page waits for its pictures."""

    def __init__(self, level: Level, theme: Theme, height: float, *, bright: bool = False) -> None:
        """It is as wide as its room. Unless it is `bright`, the scenery is dark, as in a court."""
        super().__init__()
        self._level, self._theme, self._height, self._bright = level, theme, height, bright

    def measure_width(self) -> Span:
        return 0.6 * self._height, 1.3 * self._height

    def measure_height(self, width: float) -> Span:
        return self._height * (0.35 if self.grows else 1), self._height

    def paint(self) -> None:
        canvas, box = self.canvas, self.box
        width, height = (canvas.pixels(length) // _SIZE_STEP * _SIZE_STEP for length in box.size)
        if min(width, height, box.within(canvas.clip).height) > 0:
            order = _Order(id(self._level), self._level, self._theme, (width, height), self._bright)
            if (picture := _picture(order)).done():
                canvas.image(picture.result(), box.center)
            else:
                canvas.fill(box, Tone.GROUND)


@dataclass(frozen=True)
class _Order:
    level_id: int
    level: Level = field(compare=False)
    """Comparing or hashing it would be slow."""
    theme: Theme
    size: tuple[int, int]
    bright: bool


@lru_cache(maxsize=48)
def _picture(order: _Order) -> Future[arcade.Texture]:
    arguments = order.level, order.size, order.theme
    return _painter.submit(lambda: to_texture(postcard(*arguments, bright=order.bright)))
