"""The window: it drives the top screen's fixed steps and drawing, and hands it the input."""

from functools import reduce
from pathlib import Path

from arcade import key
from arcade.clock import GLOBAL_CLOCK

from breakout.art.palette import GOLD
from breakout.game.units import TICK_RATE
from breakout.language import tr
from breakout.sound.cues import Cue
from breakout.storage.store import Store
from breakout.ui.app import App
from breakout.ui.appearance import Appearance
from breakout.ui.backdrop import Backdrop
from breakout.ui.box import Box
from breakout.ui.camera import pixel_camera
from breakout.ui.desktop_window import DesktopWindow
from breakout.ui.dropping import open_dropped_file
from breakout.ui.languages import font_advice, language_for, use_language
from breakout.ui.lateness import Lateness
from breakout.ui.notices import Notices
from breakout.ui.screen import Screen
from breakout.ui.speaker import Speaker
from breakout.ui.stack import ScreenStack
from breakout.ui.tones import Tone
from breakout.ui.widgets.card import Panel
from breakout.ui.widgets.layout import Column, Row
from breakout.ui.widgets.text import CENTER, Text

LONGEST_FRAME = 0.1
"""Time beyond this in one frame is dropped, so that a stall does not fast-forward the game."""
_FADE_SECONDS = 0.16
_COVERED = 0.3
"""The opacity of a screen under an overlay."""


class BreakoutWindow(DesktopWindow):
    """An `arcade.Window`. Its size and its input are seen to by `DesktopWindow`."""

    def __init__(self, store: Store, notices: Notices) -> None:
        super().__init__(store, fixed_rate=1 / TICK_RATE)
        use_language(store.settings.language, notices.add)
        if advice := font_advice(language_for(store.settings.language)):
            notices.add(advice)
        GLOBAL_CLOCK.set_max_deltatime(LONGEST_FRAME)
        self._lateness, self._fade = Lateness(self.refresh_rate), 1.0
        screens = ScreenStack(self._on_new_top)
        self.app = App(
            store,
            screens,
            self.stage,
            Backdrop(self.ctx, store.settings),
            Appearance(store, notices, screens, self._lateness),
            self.devices,
            Speaker(store.settings),
            notices,
            desktop=self,
        )
        self._blank = Screen(self.app)
        if chosen := self.app.appearance.chosen_theme:
            self.app.backdrop.show(chosen)

    @property
    def top(self) -> Screen:
        return self.app.screens.top or self._blank

    def on_fixed_update(self, delta_time: float) -> None:
        """arcade calls this 64 times a second, whatever the frame rate."""
        self.top.on_fixed_update(delta_time)

    def on_update(self, delta_time: float) -> None:
        app, seconds = self.app, delta_time / GLOBAL_CLOCK.speed
        self._fade = min(self._fade + seconds / _FADE_SECONDS, 1.0)
        app.canvas.seconds += 0 if app.settings.reduced_motion else seconds
        if not self.is_minimised:
            self._lateness.note_frame(seconds)
        app.notices.update(seconds)
        self.update_input(seconds)
        app.backdrop.update(seconds)
        self.top.on_update(seconds)
        cue = reduce(lambda below, screen: screen.music(below), app.screens, Cue())
        app.speaker.update(cue._replace(paused=True) if self.is_minimised else cue)
        GLOBAL_CLOCK.set_tick_speed(self.top.time_scale)
        caption = f"Breakout - {self.top.caption}" if self.top.caption else "Breakout"
        if caption != self.caption:
            self.set_caption(caption)

    def on_draw(self) -> None:
        app, canvas, top = self.app, self.app.canvas, self.top
        if top is self._blank or 0 in self.get_framebuffer_size():
            return
        canvas.resize(*self.get_framebuffer_size())
        canvas.theme = app.backdrop.theme
        pixel_camera().use()
        dimmed = top.overlay or top.dims_backdrop
        app.backdrop.draw(canvas.size, low=app.appearance.low_effects, dimmed=dimmed)
        below: Screen | None = top
        while below and below.overlay:
            below = below.returns_to
        if below and below is not top:
            with canvas.faded(_COVERED):
                below.on_draw_covered()
        with canvas.faded(self._fade):
            top.on_draw()
        self._draw_notice()
        canvas.flush()

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        pressed = self.devices.keyboard.press(symbol, modifiers)
        if pressed is None:
            return
        (symbol, modifiers), app = pressed, self.app
        self.devices.note_press(symbol)
        if symbol == key.F11 or (symbol == key.ENTER and modifiers & key.MOD_ALT):
            self.toggle_fullscreen()
        elif symbol == key.F3:
            app.show_colliders = not app.show_colliders
        elif self.top.on_key_press(symbol, modifiers):
            return
        elif self.devices.bindings.action_of_key(symbol) == "mute":
            app.settings.muted = not app.settings.muted
            app.notices.add(tr("Sound off") if app.settings.muted else tr("Sound on"))
            app.store.save_settings()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        for path in paths[:1]:
            self.open_file(Path(path))

    def open_file(self, path: Path) -> None:
        if not any(screen.on_file_drop(path) for screen in [*self.app.screens][::-1]):
            open_dropped_file(self.app, path)

    def on_close(self) -> None:
        if self.app.screens.may_close():
            self.quit()

    def quit(self) -> None:
        """Close every screen, which saves what it has to, and end the event loop."""
        self.app.screens.return_to(None)

    def close(self) -> None:
        self.app.speaker.close()
        self.app.backdrop.close()
        super().close()

    def _draw_notice(self) -> None:
        notices, bounds = self.app.notices, self.app.canvas.bounds
        if notices.showing:
            words = Panel(Text(notices.showing, align=CENTER), ground=Tone.RAISED)
            plate = Panel(words, padding=2, ground=GOLD).faded(notices.opacity)
            # It is narrow enough to stay between the two halves of the HUD.
            room = Box(bounds.center[0] - 265, 62, 530, bounds.height)
            notice = Column(Row(plate, align=CENTER))
            notice.attach(self._blank.widgets, None, ())
            notice.place(room)
            notice.draw()

    def _on_new_top(self) -> None:
        self._fade = 1.0 if self.app.settings.reduced_motion else 0.0
        self.hand_input_to_top()
