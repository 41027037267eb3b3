"""Scenery for the backdrop, painted on a thread of its own so that no frame waits for it."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

import arcade

from breakout.art.scenery import paint_scenery
from breakout.art.scenery.drift import Drifter
from breakout.art.theme import Theme
from breakout.ui.textures import to_texture

Size = tuple[int, int]

_WORK_SECONDS, _REST_SECONDS = 0.002, 0.014
"""Painting holds Python's lock, so scenery that is not needed yet is spread over many frames."""


class Scenery(NamedTuple):
    theme: Theme
    size: Size
    """As painted, which is less than a large window's."""
    pixels: bytes
    """RGB, with the top row first."""
    drifters: list[tuple[Drifter, arcade.Texture]]


class _UnwantedError(Exception):
    """The scenery that is being painted will not be shown after all."""


class SceneryPainter:
    """It keeps only the scenery that was last asked for."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "scenery")
        self._orders: dict[tuple[Theme, Size], Future[Scenery]] = {}
        self._wanted: list[tuple[Theme, Size]] = []
        self._is_awaited = False
        """Whether the first is still to come. It may be queued behind another, so none rests."""

    def order(self, themes: list[Theme], size: Size) -> Future[Scenery]:
        """Have these painted in turn. Returns the order for the first."""
        wanted = [(theme, size) for theme in dict.fromkeys(themes)]
        if wanted != self._wanted:
            self._wanted = wanted
            # Those that have not begun lose their places in the queue.
            begun = {key: order for key, order in self._orders.items() if not order.cancel()}
            self._orders = {
                key: begun.get(key) or self._thread.submit(self._paint, *key) for key in wanted
            }
        first = self._orders[wanted[0]]
        self._is_awaited = not first.done()
        return first

    def close(self) -> None:
        self._wanted = []
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _paint(self, theme: Theme, size: Size) -> Scenery:
        rested = time.perf_counter()

        def pause() -> None:
            nonlocal rested
            if (theme, size) not in self._wanted:
                raise _UnwantedError
            if not self._is_awaited and time.perf_counter() - rested > _WORK_SECONDS:
                time.sleep(_REST_SECONDS)
                rested = time.perf_counter()

        pause()
        image, drifters = paint_scenery(theme, size, pause)
        textures = {id(drifter.picture): to_texture(drifter.picture) for drifter in drifters}
        textured = [(drifter, textures[id(drifter.picture)]) for drifter in drifters]
        return Scenery(theme, image.size, image.tobytes(), textured)
