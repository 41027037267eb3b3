"""The world behind everything else: its scenery, the courts' panes and frames, and what drifts."""

from math import exp
from typing import NamedTuple

import arcade
from PIL import Image

from breakout.art.palette import BACKGROUND, WHITE, alpha
from breakout.art.plate import Rectangle, dimmed, paste_court
from breakout.art.scenery.painting import ease
from breakout.art.theme import Theme
from breakout.art.themes import WORLDS, shipped_theme
from breakout.storage.settings import Settings
from breakout.ui.cross_fade import DISSOLVE, CrossFade
from breakout.ui.scenery import Scenery, SceneryPainter, Size, blank_scenery
from breakout.ui.sprites import SpritePool
from breakout.ui.textures import to_texture

_WORLD_FADE_SECONDS = 0.9
_QUICK_FADE_SECONDS = 0.16
_WORLD_SOFTNESS = 0.12
_SHARE_ON_LOW = 0.125
"""Of each layer's drifters."""
_TALLEST_ON_LOW = 0.25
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
    dimmed: bool


class Backdrop:
    def __init__(self, context: arcade.ArcadeContext, settings: Settings) -> None:
        self._context, self._settings = context, settings
        self._painter, self._pool = SceneryPainter(), SpritePool(smooth=True)
        self._fade = CrossFade(context)
        self.intensity = 0.0
        """From 0 to 1: how far the combo has built. It sinks unless it is set in every frame."""
        self._theme: Theme | None = None
        self._next: list[Theme] = []
        self._courts: list[_Court] = []
        self._dimmed = True
        self._size: Size | None = None
        self._still: _Still | None = None
        self._composed: Image.Image | None = None
        self._textures: dict[int, arcade.Texture] = {}
        self._unloaded: list[Image.Image] = []
        self._time = self._heat = 0.0

    @property
    def theme(self) -> Theme:
        return self._theme or shipped_theme(WORLDS[0])

    @property
    def ground(self) -> Image.Image | None:
        """What the window shows under the drifters, while that is steady and can be copied to."""
        is_steady = self._fade.is_over and self._size == self._context.screen.size
        return self._composed if is_steady and self._fade.can_copy else None

    def show(self, theme: Theme) -> None:
        self._theme = theme

    def prepare(self, theme: Theme) -> None:
        """Have the scenery ready before it is shown."""
        self._next = [theme]

    def unveil(self, opacity: float = 1.0) -> None:
        """The scenery is dark, for a menu, in each frame in which no bright screen calls this."""
        self._dimmed = self._dimmed and opacity <= 0.5

    def draw_court(self, pixels: Rectangle, scale: float, opacity: float = 1.0) -> None:
        """Call this in every frame that shows a court, with its left, bottom, width and height."""
        self.unveil(opacity)
        left, bottom, width, height = pixels
        if self._size and width > 0 and height > 0:
            top = self._size[1] - bottom - height
            self._courts.append(_Court((left, top, width, height), scale))

    def settle(self) -> None:
        """Wait until the scenery is painted, and have it shown with no fade: for a screenshot."""
        while self._size and not self._painter.order([self.theme, *self._next], self._size):
            self._painter.wait()
        self._painter.wait()
        self._still = None

    def close(self) -> None:
        self._painter.close()

    def update(self, seconds: float) -> None:
        self._fade.update(seconds)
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
        scenery = self._painter.order([self.theme, *self._next], size)
        scenery = scenery or shown or blank_scenery(self.theme)
        still = _Still(scenery, size, self._courts, self._dimmed)
        self._courts, self._dimmed = [], True
        if still.scenery is not shown or not self._still or still[1:] != self._still[1:]:
            self._change_to(still, low=low)
        elif self._unloaded:  # One a frame, under the cross-fade. All at once would be a hitch.
            self._load_drifter()

        self._fade.draw_picture()
        self._put_drifters(still, low=low)
        self._pool.draw()
        self._fade.draw_remains()

    def _change_to(self, still: _Still, *, low: bool) -> None:
        before, self._still = self._still, still
        is_new_scene = before is None or before.scenery is not still.scenery
        if is_new_scene:
            pictures = {id(drifter.picture): drifter.picture for drifter in still.scenery.drifters}
            self._textures, self._unloaded = {}, list(pictures.values())
        self._composed = _compose(still)
        if before and before.size == still.size and not self._settings.reduced_motion:
            if is_new_scene:
                seconds, softness = _WORLD_FADE_SECONDS, _WORLD_SOFTNESS
            else:
                seconds, softness = _QUICK_FADE_SECONDS, DISSOLVE * (before.dimmed != still.dimmed)
            self._fade.fade_to(self._composed, seconds, 0.0 if low else softness)
        else:
            self._fade.cut_to(self._composed)
            while self._unloaded:
                self._load_drifter()

    def _load_drifter(self) -> None:
        picture = self._unloaded.pop()
        self._textures[id(picture)] = to_texture(picture)

    def _put_drifters(self, still: _Still, *, low: bool) -> None:
        width, height = still.size
        spans = [(left, left + wide) for (left, _, wide, _), _ in still.courts]
        for drifter in still.scenery.drifters:
            roused = min((self._heat - drifter.combo) * 8 + 1, 1)
            image = self._textures.get(id(drifter.picture))
            is_cheap = drifter.rank < _SHARE_ON_LOW and drifter.size[1] < _TALLEST_ON_LOW
            if image and roused > 0 and (is_cheap or not low):
                x, y, angle, opacity = drifter.pose(self._time)
                x, y = x * width, (1 - y) * height
                inside = max((min(x - left, right - x) for left, right in spans), default=-width)
                hidden = 1.0 if still.dimmed else ease(inside / 30 + 0.7)
                opacity *= roused * (1 - hidden * (1 - _BEHIND_COURT))
                size = drifter.size[0] * width, drifter.size[1] * height
                self._pool.put(image, x, y, *size, alpha(WHITE, opacity), angle)


def _compose(still: _Still) -> Image.Image:
    """the scenery of another size is stretched, until that of the right size is painted."""
    theme, image = still.scenery.theme, still.scenery.image
    picture = image.resize(still.size, Image.Resampling.NEAREST)
    for court in still.courts:
        paste_court(picture, theme, *court)
    return dimmed(picture, theme) if still.dimmed else picture
