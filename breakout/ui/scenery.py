"""Scenes for the backdrop, painted on a thread of their own so that no frame waits for one."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from PIL import Image

from breakout.art.plate import calmed, veiled
from breakout.art.scene import paint_scene
from breakout.art.scene.drift import Drifter
from breakout.art.theme import Theme

Size = tuple[int, int]

_BREATH = 0.012
"""Seconds between two layers. Painting holds Python's lock, so it is spread over many frames."""


class Scenery(NamedTuple):
    theme: Theme
    scene: Image.Image
    calm: Image.Image
    """As it shows through a court."""
    veiled: Image.Image
    """As it shows behind a menu."""
    drifters: list[Drifter]


def blank_scenery(theme: Theme) -> Scenery:
    """One colour, for the moment before the first scene is ready."""
    scene = Image.new("RGB", (1, 1), theme.palette.sky)
    dark = veiled(scene, theme)
    return Scenery(theme, dark, calmed(dark, theme), dark, [])


class _UnwantedError(Exception):
    """The scene that is being painted will not be shown after all."""


class Studio:
    """It keeps only the scenes that were last asked for."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "scenery")
        self._orders: dict[tuple[Theme, Size], Future[Scenery]] = {}
        self._wanted: list[tuple[Theme, Size]] = []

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
        if not first.done():
            return None
        if isinstance(first.exception(), _UnwantedError):  # It was wanted again just too late.
            self._orders[wanted[0]] = self._thread.submit(self._paint, *wanted[0])
            return None
        return first.result()

    def wait(self) -> None:
        for order in self._orders.values():
            order.exception()

    def close(self) -> None:
        self._wanted = []
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _paint(self, theme: Theme, size: Size) -> Scenery:
        def breathe() -> None:
            if (theme, size) not in self._wanted:
                raise _UnwantedError
            time.sleep(_BREATH)

        breathe()
        scene, drifters = paint_scene(theme, size, breathe)
        pictures = scene, calmed(scene, theme), veiled(scene, theme)
        return Scenery(theme, *pictures, drifters)
