"""The world behind everything else: its scenery, the courts' panes and borders, and what drifts."""

from concurrent.futures import Future
from math import exp
from typing import NamedTuple

import arcade

from breakout.art.palette import WHITE, alpha
from breakout.art.pane import Rectangle
from breakout.art.scenery.painting import ease
from breakout.art.theme import Theme
from breakout.art.themes import WORLDS, shipped_theme
from breakout.storage.settings import Settings
from breakout.ui.backdrop_shader import BackdropShader
from breakout.ui.cross_fade import DISSOLVE, CrossFade
from breakout.ui.scenery import Scenery, SceneryPainter, Size
from breakout.ui.sprites import SpritePool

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
    courts: list[_Court] | None
    """Those of the frame before, or None in a first frame."""
    dimmed: bool


class Backdrop:
    def __init__(self, context: arcade.ArcadeContext, settings: Settings) -> None:
        self._settings = settings
        self._painter, self._shader = SceneryPainter(), BackdropShader(context)
        self._fade, self._pool = CrossFade(context), SpritePool(smooth=True)
        self.theme = shipped_theme(WORLDS[0])
        self.intensity = 0.0
        """From 0 to 1: how far the combo has built. It sinks unless it is set in every frame."""
        self._prepared: tuple[Theme, ...] = ()
        self._size: Size = context.screen.size
        self._courts: list[_Court] = []
        self._still: _Still | None = None
        self._time = self._heat = 0.0

    def show(self, theme: Theme) -> None:
        """Its scenery fades in once it is painted."""
        self.theme = theme
        # A new order drops the last theme's scenery, which `prepare` may be about to ask for.
        if theme not in self._prepared:
            self._order()

    def prepare(self, *themes: Theme) -> None:
        """Have these painted in turn from the next frame on, so that they are ready when shown."""
        self._prepared = themes

    def wait(self) -> None:
        """Block until the scenery is painted. The next frame has it, with no fade from another."""
        scenery = self._order().result()
        self._fade.end()
        if self._still and self._still.scenery is not scenery:
            self._still = None

    def close(self) -> None:
        self._painter.close()

    def update(self, seconds: float) -> None:
        self._fade.update(seconds)
        self._heat += (self.intensity - self._heat) * (1 - exp(-3 * seconds))
        self.intensity = max(self.intensity - seconds, 0.0)
        if not self._settings.reduced_motion:
            self._time += seconds * (1 + 1.5 * self._heat)

    def draw(self, size: Size, *, low: bool, dimmed: bool) -> None:
        """Fill the window, with the courts of the frame before. A first frame waits for scenery."""
        self._size = size
        order, before = self._order(), self._still
        scenery = before.scenery if before and not order.done() else order.result()
        still = _Still(scenery, size, self._courts if before else None, dimmed)
        self._still, self._courts = still, []
        if still != before:
            self._begin_fade(before, still, low=low)
            self._compose(before, still)
        self._fade.new.draw()
        self._draw_drifters(still, low=low)
        self._fade.draw_remains()

    def draw_court(self, pixels: Rectangle, scale: float) -> None:
        """Call this in every frame that shows a court, with its left, bottom, width and height."""
        left, bottom, width, height = pixels
        if width > 0 and height > 0:
            court = _Court((left, self._size[1] - bottom - height, width, height), scale)
            self._courts.append(court)
            if self._still and self._still.courts is None:
                self._shader.draw_court(*court)

    def _order(self) -> Future[Scenery]:
        return self._painter.order([self.theme, *self._prepared], self._size)

    def _begin_fade(self, before: _Still | None, still: _Still, *, low: bool) -> None:
        can_fade = before and before.courts is not None and before.size == still.size
        if not before or not can_fade or self._settings.reduced_motion:
            self._fade.end()
        elif before.scenery is not still.scenery:
            self._fade.begin(_WORLD_FADE_SECONDS, 0.0 if low else _WORLD_SOFTNESS)
        else:
            dissolves = before.dimmed != still.dimmed and not low
            self._fade.begin(_QUICK_FADE_SECONDS, DISSOLVE if dissolves else 0.0)

    def _compose(self, before: _Still | None, still: _Still) -> None:
        if not before or before.scenery is not still.scenery:
            self._shader.load(still.scenery)
        with self._fade.new.framebuffer(still.size).activate():
            self._shader.draw_scenery(still.size, dimmed=still.dimmed)
            for court in still.courts or ():
                self._shader.draw_court(*court)

    def _draw_drifters(self, still: _Still, *, low: bool) -> None:
        width, height = still.size
        spans = [(left, left + wide) for (left, _, wide, _), _ in still.courts or ()]
        for drifter, image in still.scenery.drifters:
            roused = min((self._heat - drifter.combo) * 8 + 1, 1)
            is_cheap = drifter.rank < _SHARE_ON_LOW and drifter.size[1] < _TALLEST_ON_LOW
            if roused > 0 and (is_cheap or not low):
                x, y, angle, opacity = drifter.pose(self._time)
                x, y = x * width, (1 - y) * height
                inside = max((min(x - left, right - x) for left, right in spans), default=-width)
                hidden = 1.0 if still.dimmed else ease(inside / 30 + 0.7)
                opacity *= roused * (1 - hidden * (1 - _BEHIND_COURT))
                size = drifter.size[0] * width, drifter.size[1] * height
                self._pool.put(image, x, y, *size, alpha(WHITE, opacity), angle)
        self._pool.draw()
