"""Scenes for the backdrop, painted on a thread of their own so that no frame waits for one."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from PIL import Image

from breakout.art.plate import dimmed
from breakout.art.scenery import paint_scenery
from breakout.art.scenery.drift import Drifter
from breakout.art.theme import Theme

Size = tuple[int, int]

_WORK_SECONDS, _REST_SECONDS = 0.002, 0.014
"""Painting holds Python's lock, so scenery that is not needed yet is spread over many frames."""


class Scenery(NamedTuple):
    theme: Theme
    image: Image.Image
    drifters: list[Drifter]


def blank_scenery(theme: Theme) -> Scenery:
    """One colour, for the moment before the first scenery is ready."""
    image = Image.new("RGB", (1, 1), theme.palette.sky)
    return Scenery(theme, dimmed(image, theme), [])


class _UnwantedError(Exception):
    """The scenery that is being painted will not be shown after all."""


class SceneryPainter:
    """It keeps only the scenes that were last asked for."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "scenery")
        self._orders: dict[tuple[Theme, Size], Future[Scenery]] = {}
        self._wanted: list[tuple[Theme, Size]] = []
        self._is_awaited = False
        """Whether the first is still to come. It may be queued behind another, so none rests."""

    def order(self, themes: list[Theme], size: Size) -> Scenery | None:
        """Have these painted in turn. Returns the first, once it is ready."""
        wanted = [(theme, size) for theme in dict.fromkeys(themes)]
        if wanted != self._wanted:
            self._wanted = wanted
            self._orders = {
                key: self._orders.get(key) or self._thread.submit(self._paint, *key)
                for key in wanted
            }
        first = self._orders[wanted[0]]
        self._is_awaited = not first.done()
        return None if self._is_awaited else first.result()

    def wait(self) -> None:
        for order in self._orders.values():
            order.exception()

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
        return Scenery(theme, *paint_scenery(theme, size, pause))
