"""The window: it keeps a stack of screens, and drives the top one's fixed steps and drawing."""

from collections.abc import Iterator
from functools import reduce
from pathlib import Path

import arcade
from arcade.clock import GLOBAL_CLOCK, GLOBAL_FIXED_CLOCK
from pyglet.math import Mat4

from breakout.art.themes import Theme, Themes, world_in_turn
from breakout.game.game import Game
from breakout.game.level import Level
from breakout.game.units import TICK_RATE
from breakout.sound.cues import Cue, cue_of
from breakout.sound.tracks import TRACKS
from breakout.storage.store import Store
from breakout.ui.backdrop import Backdrop
from breakout.ui.desktop_window import DesktopWindow
from breakout.ui.hooks import ScreenHooks
from breakout.ui.lateness import Lateness
from breakout.ui.notices import Notices
from breakout.ui.speaker import Speaker

LONGEST_FRAME = 0.1
"""Time beyond this in one frame is dropped, so that a stall does not fast-forward the game."""
_FADE_SECONDS = 0.16
_DIMMED = 0.3


class BreakoutWindow(DesktopWindow):
    """An `arcade.Window`. Its size and its input are seen to by `DesktopWindow`."""

    def __init__(self, store: Store, notices: Notices) -> None:
        super().__init__(store, notices, fixed_rate=1 / TICK_RATE)
        GLOBAL_CLOCK.set_max_deltatime(LONGEST_FRAME)
        self.speaker = Speaker(self.settings)
        self.own_themes = self.read_themes()
        self.backdrop = Backdrop(self.ctx, self.settings)
        if chosen := self.chosen_theme:
            self.backdrop.show(chosen)
        self._lateness = Lateness()
        self._fade = 1.0

    @property
    def low_effects(self) -> bool:
        effects = self.settings.effects
        return effects == "low" or (effects == "auto" and self._lateness.frames_run_late)

    @property
    def themes(self) -> Themes:
        """Those of the levels that are open, or else the player's own."""
        return next((each.themes for each in self.screens[::-1] if each.themes), self.own_themes)

    @property
    def chosen_theme(self) -> Theme | None:
        """For every level. No set can replace it."""
        return self.own_themes.named(self.settings.theme)

    def read_themes(self, beside: Path | None = None) -> Themes:
        return Themes([self.store.themes_folder], self.notices.add, beside=beside)

    def theme_of(self, level: Level, index: int) -> Theme:
        """The player's choice, or else the level's."""
        return self.chosen_theme or self.themes.for_level(level, index)

    def music_of(self, game: Game) -> Cue:
        """A theme that has none leaves the music to the level, and the level to the worlds."""
        level, index = game.level, game.level_index

        def themes() -> Iterator[Theme]:
            yield self.theme_of(level, index)
            yield self.themes.for_level(level, index)
            yield world_in_turn(index)

        return cue_of(game, next(theme.music for theme in themes() if theme.music in TRACKS))

    # Time and drawing

    @property
    def fraction(self) -> float:
        """How far this frame lies between the last tick and the next."""
        return min(max(GLOBAL_FIXED_CLOCK.fraction, 0.0), 1.0)

    def on_fixed_update(self, delta_time: float) -> None:
        """arcade calls this 64 times a second, whatever the frame rate."""
        self.top.fixed_update()

    def on_update(self, delta_time: float) -> None:
        seconds = delta_time / GLOBAL_CLOCK.speed
        self._fade = min(self._fade + seconds / _FADE_SECONDS, 1.0)
        self._lateness.note_frame(seconds)
        self.notices.update(seconds)
        self.update_input(seconds)
        self.backdrop.update(seconds)
        self.top.update(seconds)
        self.speaker.update(reduce(lambda below, screen: screen.music(below), self.screens, Cue()))
        GLOBAL_CLOCK.set_tick_speed(self.top.time_scale)
        caption = f"Breakout - {self.top.caption}" if self.top.caption else "Breakout"
        if caption != self.caption:
            self.set_caption(caption)

    def on_draw(self) -> None:
        if not self.screens or 0 in self.get_framebuffer_size():
            return
        canvas, top = self.stage, self.top
        canvas.resize(*self.get_framebuffer_size())
        width, height = canvas.size
        self.ctx.projection_matrix = Mat4.orthogonal_projection(0, width, 0, height, -1, 1)
        base = next((screen for screen in self.screens[::-1] if not screen.overlay), top)
        self.backdrop.draw(canvas.size, low=self.low_effects, dimmed=base is not top)
        base.draw_scene(1.0 if base is top else _DIMMED)
        if base is not top:
            canvas.opacity = 2 * _DIMMED
            base.draw_under_overlay(canvas)
        canvas.opacity = self._fade
        top.draw(canvas)
        self.notices.draw(canvas)
        canvas.flush()

    # The stack of screens

    def push(self, screen: ScreenHooks) -> None:
        self.screens.append(screen)
        self._show_top()

    def pop(self, count: int = 1) -> None:
        """Leave the top screen, or several. Leaving the last one closes the window."""
        self._drop_screens(len(self.screens) - count)
        if self.screens:
            self._show_top()
            self.top.on_uncover()
        else:
            self.quit()

    def replace(self, screen: ScreenHooks, count: int = 1) -> None:
        self._drop_screens(len(self.screens) - count)
        self.push(screen)

    def may_close(self) -> bool:
        return all(screen.may_close() for screen in self.screens[::-1])

    def on_close(self) -> None:
        if self.may_close():
            self.quit()

    def quit(self) -> None:
        """Close every screen, which saves what it has to, and end the event loop."""
        self._drop_screens(0)
        arcade.exit()

    def close(self) -> None:
        self.speaker.close()
        self.backdrop.close()
        super().close()

    def _drop_screens(self, keep: int) -> None:
        while len(self.screens) > max(keep, 0):
            self.screens.pop().on_leave()

    def _show_top(self) -> None:
        self._fade = 1.0 if self.settings.reduced_motion else 0.0
        self.hand_input_to_top()
