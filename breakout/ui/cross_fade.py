"""A picture that fills the window, and its passage into the next one."""

from functools import cached_property

import arcade
from PIL import Image
from pyglet import gl

from breakout.art.scenery.painting import ease
from breakout.ui.window_picture import Band, Blender, WindowPicture

DISSOLVE = 100.0
"""An edge so soft that the whole picture fades at once."""


class CrossFade:
    """The new picture comes down over the old one, behind an edge that may be soft.

    Only that edge is blended. Blending the whole window costs a software renderer two frames.
    """

    def __init__(self, context: arcade.ArcadeContext) -> None:
        self._context = context
        # A driver may force antialiasing on, and OpenGL copies nothing into such a window.
        self.can_copy = not context.info.get(gl.GL_SAMPLE_BUFFERS)
        self._pictures: list[WindowPicture] = []
        """The present one, and the one before it."""
        self._unloaded: Image.Image | None = None
        self._progress, self._seconds, self._softness = 1.0, 1.0, 0.0

    @property
    def is_over(self) -> bool:
        return self._progress == 1

    def cut_to(self, image: Image.Image) -> None:
        if not self._pictures or self._pictures[0].size != image.size:
            for picture in self._pictures:
                picture.delete()
            self._pictures = [WindowPicture(self._context, image.size) for _ in range(2)]
        self._unloaded, self._progress = image, 1.0

    def fade_to(self, image: Image.Image, seconds: float, softness: float) -> None:
        """The image must have the size of the last. `softness` is in heights of the window."""
        # Early in a fade, the older picture is still the one that is seen, so that fade goes on.
        if self._progress > 0.5 and not self._unloaded:
            self._pictures.reverse()
            self._progress, self._seconds = 0.0, 0.0
        if seconds > self._seconds:
            self._seconds, self._softness = seconds, softness
        self._unloaded = image

    def update(self, seconds: float) -> None:
        self._progress = min(self._progress + seconds / self._seconds, 1.0)

    def draw_picture(self) -> None:
        # A fade's first frame has had an image to make, so it shows the old one and loads nothing.
        if self._unloaded and self._progress:
            self._pictures[0].load(self._unloaded)
            self._unloaded = None
        self._draw_solid(self._pictures[0], Band(self._edge().bottom, 1.0))

    def draw_remains(self) -> None:
        """Of the old picture. Call it after drawing whatever belongs to the new one."""
        if not self.is_over:
            old, edge = self._pictures[1], self._edge()
            self._draw_solid(old, Band(0.0, edge.bottom))
            if edge.top > edge.bottom:
                self._blender.draw(old, edge)

    def _edge(self) -> Band:
        """Where the old picture is partly clear, in whole pixels. Below that it is solid."""
        softness, pixels = self._softness, self._pictures[0].size[1]
        clear_from = (1 + softness) * (1 - ease(self._progress))
        ends = [min(max(height, 0.0), 1.0) for height in (clear_from - softness, clear_from)]
        opacities = [(clear_from - end) / softness if softness else 1.0 for end in ends]
        return Band(*(round(end * pixels) / pixels for end in ends), *opacities)

    def _draw_solid(self, picture: WindowPicture, band: Band) -> None:
        if self.can_copy:
            picture.copy_to_window(self._context.screen.size, band)
        else:
            self._blender.draw(picture, band)

    @cached_property
    def _blender(self) -> Blender:
        return Blender(self._context)
