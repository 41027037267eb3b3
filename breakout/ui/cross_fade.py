"""A picture that fills the window, and its passage into the next one."""

from functools import cached_property

import arcade
from PIL import Image
from pyglet import gl

from breakout.art.scene.sheet import ease
from breakout.ui.window_picture import Blender, WindowPicture


class CrossFade:
    """Draw `draw_picture`, then whatever belongs to that picture, then `draw_remains`."""

    def __init__(self, context: arcade.ArcadeContext) -> None:
        self._context = context
        # A driver may force antialiasing on, and OpenGL copies nothing into such a window.
        self.can_copy = not context.info.get(gl.GL_SAMPLE_BUFFERS)
        self._pictures: list[WindowPicture] = []
        """The present one, and the one before it."""
        self._progress, self._seconds = 1.0, 1.0

    @property
    def is_over(self) -> bool:
        return self._progress == 1

    def cut_to(self, image: Image.Image) -> None:
        if not self._pictures or self._pictures[0].size != image.size:
            for picture in self._pictures:
                picture.delete()
            self._pictures = [WindowPicture(self._context, image.size) for _ in range(2)]
        self._pictures[0].load(image)
        self._progress = 1.0

    def fade_to(self, image: Image.Image, seconds: float) -> None:
        """The image must have the size of the last."""
        if self._progress > 0.5:
            self._pictures.reverse()
            self._progress, self._seconds = 0.0, seconds
        else:  # Early in a fade, the older picture is still the one that is seen.
            self._seconds = max(self._seconds, seconds)
        self._pictures[0].load(image)

    def update(self, seconds: float) -> None:
        self._progress = min(self._progress + seconds / self._seconds, 1.0)

    def draw_picture(self) -> None:
        # A fade's first frame has had a picture to make, and so is spared the blending.
        self._show(self._pictures[self._progress == 0], 1.0, wipe=True)

    def draw_remains(self, *, wipe: bool) -> None:
        """Blending costs a software renderer most of a frame, and a wipe nothing."""
        if 0 < self._progress < 1:
            self._show(self._pictures[1], 1 - ease(self._progress), wipe=wipe)

    def _show(self, picture: WindowPicture, share: float, *, wipe: bool) -> None:
        if wipe and self.can_copy:
            picture.copy_to_window(self._context.screen.size, share)
        else:
            self._blender.draw(picture, share)

    @cached_property
    def _blender(self) -> Blender:
        return Blender(self._context)
