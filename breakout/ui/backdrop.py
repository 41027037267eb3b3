"""The world behind everything else: its scene, the courts' panes and frames, and what drifts."""

from functools import cached_property
from math import exp
from typing import NamedTuple

import arcade
from PIL import Image

from breakout.art import stencils
from breakout.art.palette import BACKGROUND, WHITE, alpha
from breakout.art.plate import FRAME_UNITS, Rectangle, paste_court
from breakout.art.scene.sheet import ease
from breakout.art.theme import Theme
from breakout.art.themes import WORLDS, shipped_theme
from breakout.storage.settings import Settings
from breakout.ui.scenery import Scenery, Size, Studio, blank_scenery
from breakout.ui.sprites import SpritePool, texture, to_texture
from breakout.ui.window_picture import Blender, WindowPicture

_WORLD_FADE_SECONDS = 0.9
_QUICK_FADE_SECONDS = 0.16
_SHARE_AT_REST = 0.5
"""Of the drifters. A full combo brings out the rest."""
_SHARE_ON_LOW = 0.25
_BEHIND_COURT = 0.22
"""The opacity of a drifter there. Nothing may pass for a ball or a drop."""


class _Court(NamedTuple):
    rectangle: Rectangle
    scale: float


class _Still(NamedTuple):
    """All that the still picture is made from. When any of it changes, the picture cross-fades."""

    scenery: Scenery
    size: Size
    courts: list[_Court]
    veiled: bool


class Backdrop:
    def __init__(self, context: arcade.ArcadeContext, settings: Settings) -> None:
        self._context, self._settings = context, settings
        self._studio, self._pool = Studio(), SpritePool(smooth=True)
        self.intensity = 0.0
        """From 0 to 1: how far the combo has built. It sinks unless it is set in every frame."""
        self._theme: Theme | None = None
        self._next: list[Theme] = []
        self._courts: list[_Court] = []
        self._veiled = True
        self._size: Size | None = None
        self._still: _Still | None = None
        self._pictures: list[WindowPicture] = []
        """The present one, and the one before it."""
        self._textures: dict[int, arcade.Texture] = {}
        self._time = self._heat = 0.0
        self._fade, self._fade_seconds = 1.0, _QUICK_FADE_SECONDS

    @property
    def theme(self) -> Theme:
        return self._theme or shipped_theme(WORLDS[0])

    def show(self, theme: Theme) -> None:
        self._theme = theme

    def prepare(self, theme: Theme) -> None:
        """Have a scene ready before it is shown."""
        self._next = [theme]

    def draw_court(self, pixels: Rectangle, scale: float, opacity: float = 1.0) -> None:
        """Call this in every frame that shows a court, with its left, bottom, width and height.

        Unless some court is more than half opaque, the scene is veiled for the sake of a menu.
        """
        self._veiled = self._veiled and opacity <= 0.5
        left, bottom, width, height = pixels
        if self._size and width > 0 and height > 0:
            top = self._size[1] - bottom - height
            self._courts.append(_Court((left, top, width, height), scale))

    def settle(self) -> None:
        """Wait until the scene is painted, and have it shown with no fade: for a screenshot."""
        while self._size and not self._studio.order([self.theme, *self._next], self._size):
            self._studio.wait()
        self._studio.wait()
        self._still = None

    def close(self) -> None:
        self._studio.close()

    def update(self, seconds: float) -> None:
        self._fade = min(self._fade + seconds / self._fade_seconds, 1.0)
        self._heat += (self.intensity - self._heat) * (1 - exp(-3 * seconds))
        self.intensity = max(self.intensity - seconds, 0.0)
        if not self._settings.reduced_motion:
            self._time += seconds * (1 + 1.5 * self._heat)

    def draw(self, size: Size, *, low: bool) -> None:
        """Paint the whole window, with the courts of the frame before."""
        is_first_frame, self._size = self._size is None, size
        if is_first_frame:
            self._context.screen.clear(color=BACKGROUND)
            return
        shown = self._still.scenery if self._still else None
        scenery = self._studio.order([self.theme, *self._next], size)
        scenery = scenery or shown or blank_scenery(self.theme)
        still = _Still(scenery, size, self._courts, self._veiled)
        self._courts, self._veiled = [], True
        if still.scenery is not shown or not self._still or still[1:] != self._still[1:]:
            self._change_to(still)

        self._pictures[0].copy_to_window(self._context.screen.viewport[2:])
        self._put_drifters(still, _SHARE_ON_LOW if low else 1.0)
        if not still.veiled:
            self._put_frame_lights(still)
        self._pool.draw()
        if self._fade < 1 and not self._settings.reduced_motion:
            self._blender.draw(self._pictures[1], 1 - ease(self._fade))

    @cached_property
    def _blender(self) -> Blender:
        return Blender(self._context)

    def _change_to(self, still: _Still) -> None:
        before, self._still = self._still, still
        is_new_scene = before is None or before.scenery is not still.scenery
        if not self._pictures or self._pictures[0].size != still.size:
            for picture in self._pictures:
                picture.delete()
            self._pictures = [WindowPicture(self._context, still.size) for _ in range(2)]
            before = None
        if before is None:
            self._fade = 1.0
        elif self._fade > 0.5:  # Early in a fade, the older picture is still the one that is seen.
            self._pictures.reverse()
            self._fade, self._fade_seconds = 0.0, _QUICK_FADE_SECONDS
        if is_new_scene:
            self._fade_seconds = _WORLD_FADE_SECONDS
            pictures = {id(drifter.picture): drifter.picture for drifter in still.scenery.drifters}
            self._textures = {key: to_texture(picture) for key, picture in pictures.items()}
        self._pictures[0].load(_compose(still))

    def _put_drifters(self, still: _Still, share: float) -> None:
        width, height = still.size
        share *= _SHARE_AT_REST + (1.1 - _SHARE_AT_REST) * self._heat
        spans = [(left, left + wide) for (left, _, wide, _), _ in still.courts]
        for drifter in still.scenery.drifters:
            if drifter.rank < share:
                x, y, angle, opacity = drifter.pose(self._time)
                x, y = x * width, (1 - y) * height
                inside = max((min(x - left, right - x) for left, right in spans), default=-width)
                hidden = 1.0 if still.veiled else ease(inside / 30 + 0.7)
                opacity *= min((share - drifter.rank) * 10, 1) * (1 - hidden * (1 - _BEHIND_COURT))
                size = drifter.size[0] * width, drifter.size[1] * height
                image = self._textures[id(drifter.picture)]
                self._pool.put(image, x, y, *size, alpha(WHITE, opacity), angle)

    def _put_frame_lights(self, still: _Still) -> None:
        """Light climbs the frame's posts with the combo."""
        if self._heat < 0.02:
            return
        tint = alpha(still.scenery.theme.palette.glow, min(0.4 + self._heat, 1))
        for (left, top, width, height), scale in still.courts:
            thick, reach = FRAME_UNITS * scale, height * self._heat
            y = still.size[1] - top - height + reach / 2
            for x in (left - thick / 2, left + width + thick / 2):
                self._pool.put(texture(stencils.streak), x, y, reach, 0.8 * thick, tint, 90)


def _compose(still: _Still) -> Image.Image:
    """A scene of another size is stretched, until that of the right size is painted."""
    scenery = still.scenery
    outside, inside = (scenery.veiled,) * 2 if still.veiled else (scenery.scene, scenery.calm)
    if outside.size != still.size:
        outside, inside = (
            p.resize(still.size, Image.Resampling.NEAREST) for p in (outside, inside)
        )
    picture = outside.copy()
    for court in still.courts:
        paste_court(picture, inside, scenery.theme, *court)
    return picture.convert("RGBA")
