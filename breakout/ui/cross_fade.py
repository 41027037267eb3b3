"""A picture that fills the window, and its passage into the next one."""

import arcade

from breakout.art.scenery.painting import ease
from breakout.ui.offscreen import OffscreenPicture

DISSOLVE = 100.0
"""An edge so soft that the whole picture fades at once."""


class CrossFade:
    """The new picture comes down over the old one, behind an edge that may be soft.

    Only that edge is blended. Blending the whole window costs a software renderer two frames.
    """

    def __init__(self, context: arcade.ArcadeContext) -> None:
        self.new, self._old = OffscreenPicture(context), OffscreenPicture(context)
        self._progress, self._seconds, self._softness = 1.0, 1.0, 0.0

    def begin(self, seconds: float, softness: float) -> None:
        """Call it before drawing into `new`. `softness` is in heights of the window."""
        # Early in a fade, the older picture is still the one that is seen, so that fade goes on.
        if self._progress > 0.5:
            self.new, self._old = self._old, self.new
            self._progress, self._seconds = 0.0, 0.0
        if seconds > self._seconds:
            self._seconds, self._softness = seconds, softness

    def end(self) -> None:
        self._progress = 1.0

    def update(self, seconds: float) -> None:
        self._progress = min(self._progress + seconds / self._seconds, 1.0)

    def draw_remains(self) -> None:
        """Of the old picture. Call it after drawing the new one and whatever belongs to that."""
        if self._progress == 1:
            return
        solid_from = (1 + self._softness) * ease(self._progress)
        clear_until = solid_from - self._softness
        edge = [max(clear_until, 0.0), min(solid_from, 1.0)]
        self._old.draw(from_depth=edge[1])
        if self._softness:
            self._old.blend(edge, [(depth - clear_until) / self._softness for depth in edge])
