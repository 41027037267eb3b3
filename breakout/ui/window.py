"""The window: it drives the fixed steps, and hands them and all input to the top screen."""

from collections.abc import Callable
from pathlib import Path

import arcade
import pyglet
from arcade.clock import GLOBAL_CLOCK, GLOBAL_FIXED_CLOCK
from pyglet.math import Mat4

from breakout.art.palette import BACKGROUND
from breakout.game.rules import TICK_RATE
from breakout.storage.store import Store
from breakout.ui.backdrop import Backdrop
from breakout.ui.canvas import Canvas
from breakout.ui.controls.bindings import Bindings, action_of_button
from breakout.ui.controls.commands import BUTTON_COMMANDS, KEY_COMMANDS, Command, Repeater
from breakout.ui.controls.controllers import Controllers
from breakout.ui.notices import Notices
from breakout.ui.screen import Screen
from breakout.ui.speaker import Speaker

LONGEST_FRAME = 0.1
"""Time beyond this in one frame is dropped, so that a stall does not fast-forward the game."""
_FADE_SECONDS = 0.16
_DIMMED = 0.3


class BreakoutWindow(arcade.Window):
    def __init__(self, store: Store, notices: Notices) -> None:
        self.store = store
        self.settings = store.settings
        self.notices = notices
        self.screens: list[Screen] = []
        self.on_drop: Callable[[Path], None] = lambda path: None
        self.held_keys: set[int] = set()
        """Kept here and not in a screen, so that a release is seen whichever screen is up."""
        self.using_controller = False
        self.show_colliders = False
        self._repeater = Repeater()
        self._fade = 1.0
        self._mouse_captured = self._focus_lost = False

        monitor = pyglet.display.get_display().get_default_screen()
        shrink = min(monitor.width / 1280, monitor.height / 720, 1.0)
        mode = monitor.get_mode()
        # Just above the refresh rate: vsync sets the pace, and without it nothing spins.
        frame = 1 / (1.25 * max(getattr(mode, "rate", 0) or 0, 60))
        super().__init__(
            int(1280 * shrink),
            int(720 * shrink),
            "Breakout",
            resizable=True,
            antialiasing=False,
            vsync=True,
            update_rate=frame,
            draw_rate=frame,
            fixed_rate=1 / TICK_RATE,
            enable_polling=False,
        )
        GLOBAL_CLOCK.set_max_deltatime(LONGEST_FRAME)
        self.set_minimum_size(480, 360)
        # Large enough for a long game, which then never stalls for the atlas to grow.
        self.ctx.atlas_size = (2048, 2048)
        self._backdrop = Backdrop()
        self.stage = Canvas()
        """Not `canvas`: pyglet keeps its own under that name."""
        self.stage.resize(*self.get_framebuffer_size())
        self.bindings = Bindings(self.settings)
        self.speaker = Speaker(self.settings)
        self.controllers = Controllers(self._on_button, self._repeater.release, self._lose_focus)
        self.controllers.start()
        if self.settings.fullscreen:
            self.set_fullscreen(True)

    def _create(self) -> None:
        # arcade does not pass this option on to pyglet, which reads it here.
        self._file_drops = True
        super()._create()

    # The stack of screens

    @property
    def top(self) -> Screen:
        return self.screens[-1] if self.screens else Screen(self)

    def push(self, screen: Screen) -> None:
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

    def replace(self, screen: Screen, count: int = 1) -> None:
        self._drop_screens(len(self.screens) - count)
        self.push(screen)

    def may_close(self) -> bool:
        return all(screen.may_close() for screen in self.screens[::-1])

    def quit(self) -> None:
        """Close every screen, which saves what it has to, and end the event loop."""
        self._drop_screens(0)
        arcade.exit()

    def _drop_screens(self, keep: int) -> None:
        while len(self.screens) > max(keep, 0):
            self.screens.pop().on_leave()

    def _show_top(self) -> None:
        self._fade = 1.0 if self.settings.reduced_motion else 0.0
        self._repeater.release()
        self.set_mouse_visible(not self.top.hides_pointer)
        capture = self.top.hides_pointer and self.settings.capture_mouse
        if capture != self._mouse_captured:
            self._mouse_captured = capture
            self.set_exclusive_mouse(capture)

    # Time and drawing

    @property
    def fraction(self) -> float:
        """How far this frame lies between the last tick and the next."""
        return min(max(GLOBAL_FIXED_CLOCK.fraction, 0.0), 1.0)

    def on_fixed_update(self, delta_time: float) -> None:
        self.top.fixed_update()

    def on_update(self, delta_time: float) -> None:
        seconds = delta_time / GLOBAL_CLOCK.speed
        self._fade = min(self._fade + seconds / _FADE_SECONDS, 1.0)
        # Not at once, since a desktop may take the focus and give it back within one frame.
        if self._focus_lost:
            self._lose_focus()
        self.notices.update(seconds)
        if command := self._repeater.due(seconds):
            self.top.on_command(command)
        self.top.update(seconds)
        GLOBAL_CLOCK.set_tick_speed(self.top.time_scale)
        caption = f"Breakout - {self.top.caption}" if self.top.caption else "Breakout"
        if caption != self.caption:
            self.set_caption(caption)

    def on_draw(self) -> None:
        width, height = self.get_framebuffer_size()
        if width < 1 or height < 1 or not self.screens:
            return
        canvas, top = self.stage, self.top
        if canvas.size != (width, height):
            canvas.resize(width, height)
        self.ctx.projection_matrix = Mat4.orthogonal_projection(0, width, 0, height, -1, 1)
        self.clear(BACKGROUND)
        self._backdrop.draw(canvas.size)

        base = next((screen for screen in self.screens[::-1] if not screen.overlay), top)
        base.draw_scene(1.0 if base is top else _DIMMED)
        if base is not top:
            canvas.opacity = 2 * _DIMMED
            base.draw_under_overlay(canvas)
        canvas.opacity = self._fade
        top.draw(canvas)
        self.notices.draw(canvas)
        canvas.flush()

    # Input

    def held_actions(self) -> set[str]:
        actions = {self.bindings.action_of_key(symbol) for symbol in self.held_keys}
        actions |= {action_of_button(name) for name in self.controllers.held}
        return {action for action in actions if action}

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.held_keys.add(symbol)
        self.using_controller = False
        if symbol == arcade.key.F11:
            self.toggle_fullscreen()
        elif symbol == arcade.key.F3:
            self.show_colliders = not self.show_colliders
        elif self.top.on_key(symbol, modifiers):
            return
        elif symbol in KEY_COMMANDS:
            self._command(symbol, KEY_COMMANDS[symbol])
        elif self.bindings.action_of_key(symbol) == "mute":
            self.toggle_mute()

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.held_keys.discard(symbol)
        self._repeater.release(symbol)

    def on_text(self, text: str) -> None:
        self.top.on_text(text)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if self._mouse_captured:
            self.top.on_pointer_slide(dx * self.get_pixel_ratio() / self.stage.scale)
        else:
            self.top.on_pointer_move(*self._on_canvas(x, y))

    def on_mouse_leave(self, x: int, y: int) -> None:
        # No motion follows this, so without it the paddle would stop short of the wall.
        # Capturing the mouse sends a false one.
        if not self._mouse_captured:
            self.top.on_pointer_move(*self._on_canvas(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.using_controller = False
        self.top.on_pointer_press(*self._on_canvas(x, y), button)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.top.on_pointer_release(*self._on_canvas(x, y), button)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.top.on_scroll(scroll_y)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.on_drop(Path(paths[0]))

    def on_deactivate(self) -> None:
        # A key that is released while another window has the focus sends no release.
        self.held_keys.clear()
        self._repeater.release()
        self._focus_lost = True

    def on_activate(self) -> None:
        self._focus_lost = False

    def on_close(self) -> None:
        if self.may_close():
            self.quit()

    def toggle_fullscreen(self) -> None:
        self.settings.fullscreen = not self.fullscreen
        self.set_fullscreen(self.settings.fullscreen)
        self.store.save_settings()

    def toggle_mute(self) -> None:
        self.settings.muted = not self.settings.muted
        self.notices.add("Sound off" if self.settings.muted else "Sound on")
        self.store.save_settings()

    def _lose_focus(self) -> None:
        self._focus_lost = False
        self.top.on_focus_lost()

    def _on_button(self, name: str) -> None:
        self.using_controller = True
        if not self.top.on_button(name) and name in BUTTON_COMMANDS:
            self._command(name, BUTTON_COMMANDS[name])

    def _command(self, source: int | str, command: Command) -> None:
        self._repeater.press(source, command)
        self.top.on_command(command)

    def _on_canvas(self, x: float, y: float) -> tuple[float, float]:
        ratio = self.get_pixel_ratio()
        return self.stage.from_pixels(x * ratio, y * ratio)
