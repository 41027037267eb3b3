"""A window that shows the pictures it is handed, for a program that has a loop of its own."""

from time import perf_counter, sleep

import pyglet
from PIL import Image


class PictureWindow:
    def __init__(self, width: int, height: int) -> None:
        self._window = pyglet.window.Window(width, height, "Breakout", vsync=False)
        self._due = perf_counter()

    def show(self, picture: Image.Image, seconds: float) -> None:
        """No sooner than `seconds` after the last. Once the user has closed it, it does nothing."""
        window = self._window
        if window.has_exit:
            return
        self._due = max(self._due + seconds, perf_counter())
        sleep(max(self._due - perf_counter(), 0.0))
        window.switch_to()
        window.clear()
        data = pyglet.image.ImageData(*picture.size, "RGB", picture.tobytes(), -3 * picture.width)
        data.blit(0, 0, width=window.width, height=window.height)
        window.flip()
        window.dispatch_events()
        if window.has_exit:
            self.close()

    def close(self) -> None:
        self._window.close()
