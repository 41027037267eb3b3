"""The desktop's side of the window: its size, and the input that it hands to the top screen."""

from collections.abc import Callable
from pathlib import Path

import arcade
import pyglet
from arcade import key

from breakout.art.icon import icon_image
from breakout.storage.store import Store
from breakout.ui.canvas import Canvas
from breakout.ui.controls.bindings import Bindings, action_of_button, action_of_mouse_button
from breakout.ui.controls.commands import BUTTON_COMMANDS, KEY_COMMANDS, Command, Repeater
from breakout.ui.controls.controllers import Controllers
from breakout.ui.controls.keyboard import Keyboard
from breakout.ui.hooks import ScreenHooks
from breakout.ui.notices import Notices
from breakout.ui.system import this_system
from breakout.ui.textures import Atlas


class DesktopWindow(arcade.Window):
    """Screens get the same input from it on every system. `system` holds the differences."""

    def __init__(self, store: Store, notices: Notices, *, fixed_rate: float) -> None:
        self.store = store
        self.settings = store.settings
        self.notices = notices
        self.screens: list[ScreenHooks] = []
        self.on_drop: Callable[[Path], None] = lambda path: None
        self.using_controller = False
        self.show_colliders = False
        self._system = this_system()
        self._repeater = Repeater()
        self.held_mouse_buttons: set[int] = set()
        self._scroll_owed = 0.0
        self._in_front = True
        self._mouse_captured = self._focus_lost = False

        monitor = pyglet.display.get_display().get_default_screen()
        # Just above the refresh rate: vsync sets the pace, and without it nothing spins.
        frame = 1 / (1.25 * max(getattr(monitor.get_mode(), "rate", 0) or 0, 60))
        width, height = self._system.fit(monitor, 1280, 720)
        super().__init__(
            width,
            height,
            "Breakout",
            resizable=True,
            antialiasing=False,
            vsync=True,
            update_rate=frame,
            draw_rate=frame,
            fixed_rate=fixed_rate,
            enable_polling=False,
        )
        self._system.attach(self)
        self.set_minimum_size(480, 360)
        self.ctx._atlas = Atlas(self.ctx)  # arcade has no other way to replace its default.
        self.stage = Canvas()
        """Not `canvas`: pyglet keeps its own under that name."""
        self.stage.resize(*self.get_framebuffer_size())
        self.keys = Keyboard(self._system)
        self.bindings = Bindings(self.settings, self.keys)
        self.controllers = Controllers(self._on_button, self._lose_focus)
        self.controllers.start()
        if self.settings.fullscreen:
            self.set_fullscreen(True)

    def _create(self) -> None:
        # arcade does not pass this option on to pyglet, which reads it here.
        self._file_drops = True
        super()._create()

    def show_icon(self) -> None:
        self.set_icon(_icon(32), _icon(64))

    @property
    def top(self) -> ScreenHooks:
        return self.screens[-1] if self.screens else ScreenHooks()

    def hand_input_to_top(self) -> None:
        """Call it when another screen has come to the top."""
        self._repeater.stop()
        self.set_mouse_visible(not self.top.hides_pointer)
        self._capture_mouse(self.top.hides_pointer and self.settings.capture_mouse)

    def update_input(self, seconds: float) -> None:
        # Not at once, since a desktop may take the focus and give it back within one frame.
        if self._focus_lost:
            self._lose_focus()
        if command := self._repeater.due(seconds, {*self.held_keys, *self.controllers.held}):
            self.top.on_command(command)

    def held_actions(self) -> set[str]:
        actions = {self.bindings.action_of_key(symbol) for symbol in self.held_keys}
        actions |= {action_of_button(name) for name in self.controllers.held}
        actions |= {action_of_mouse_button(button) for button in self.held_mouse_buttons}
        return {action for action in actions if action}

    def toggle_fullscreen(self) -> None:
        if not self.fullscreen:
            # pyglet comes back to the size that was last asked for, not to the one that it left.
            self._requested_width, self._requested_height = self.get_size()
        self.settings.fullscreen = not self.fullscreen
        self._capture_mouse(False)  # A capture does not outlive the window that made it.
        self.set_fullscreen(self.settings.fullscreen)
        self.held_keys.clear()  # Their releases may go to the window that was replaced.
        self.hand_input_to_top()
        self.store.save_settings()

    def toggle_mute(self) -> None:
        self.settings.muted = not self.settings.muted
        self.notices.add("Sound off" if self.settings.muted else "Sound on")
        self.store.save_settings()

    # Keys and controllers

    @property
    def held_keys(self) -> set[int]:
        return self.keys.held

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        pressed = self.keys.press(symbol, modifiers)
        if pressed is None:
            return
        symbol, modifiers = pressed
        self.using_controller = False
        if symbol == key.F11 or (symbol == key.ENTER and modifiers & key.MOD_ALT):
            self.toggle_fullscreen()
        elif symbol == key.F3:
            self.show_colliders = not self.show_colliders
        elif self.top.on_key(symbol, modifiers):
            return
        elif command := KEY_COMMANDS.get(self.keys.name_of(symbol)):
            self._command(symbol, command)
        elif self.bindings.action_of_key(symbol) == "mute":
            self.toggle_mute()

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self.keys.release(symbol)

    def on_text(self, text: str) -> None:
        self.top.on_text(text)

    def _on_button(self, name: str) -> None:
        # A controller, unlike a keyboard, speaks to every program at once.
        if self._in_front:
            self.using_controller = True
            if not self.top.on_button(name) and name in BUTTON_COMMANDS:
                self._command(name, BUTTON_COMMANDS[name])

    def _command(self, source: int | str, command: Command) -> None:
        self._repeater.press(source, command)
        self.top.on_command(command)

    # The mouse

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._move_pointer(x, y, dx, dragging=False)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self._move_pointer(x, y, dx, dragging=True)

    def on_mouse_leave(self, x: int, y: int) -> None:
        # No motion follows this, so without it the paddle would stop short of the wall.
        # Capturing the mouse sends a false one.
        if not self._mouse_captured:
            self.top.on_pointer_move(*self._on_canvas(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.using_controller = False
        self.held_mouse_buttons.add(button)
        self.top.on_pointer_press(*self._on_canvas(x, y), button)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.held_mouse_buttons.discard(button)
        self.top.on_pointer_release(*self._on_canvas(x, y), button)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        # A trackpad sends many small fractions of a step. Turning back starts the sum afresh.
        steps = self._system.scroll_steps(scroll_y)
        owed = steps + (self._scroll_owed if steps * self._scroll_owed >= 0 else 0.0)
        self._scroll_owed = owed - int(owed)
        if int(owed):
            self.top.on_scroll(int(owed))

    def _move_pointer(self, x: float, y: float, dx: float, *, dragging: bool) -> None:
        if self._mouse_captured:
            pixels = self._system.slide_pixels(dx, self.get_pixel_ratio(), dragging=dragging)
            self.top.on_pointer_slide(pixels / self.stage.scale)
        else:
            self.top.on_pointer_move(*self._on_canvas(x, y))

    def _capture_mouse(self, capture: bool) -> None:
        if capture != self._mouse_captured:
            self._mouse_captured = capture
            self.set_exclusive_mouse(capture)

    def _on_canvas(self, x: float, y: float) -> tuple[float, float]:
        ratio = self.get_pixel_ratio()
        return self.stage.from_pixels(x * ratio, y * ratio)

    # Other programs

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.on_drop(Path(paths[0]))

    def on_deactivate(self) -> None:
        # What is released while another window has the focus sends no release.
        self.held_keys.clear()
        self.held_mouse_buttons.clear()
        self._repeater.stop()
        self._in_front, self._focus_lost = False, True

    def on_activate(self) -> None:
        self._in_front, self._focus_lost = True, False
        self.keys.read_layout()

    def _lose_focus(self) -> None:
        self._focus_lost = False
        self.top.on_focus_lost()


def _icon(pixels: int) -> pyglet.image.ImageData:
    top_row_first = -4 * pixels
    return pyglet.image.ImageData(
        pixels, pixels, "RGBA", icon_image(pixels).tobytes(), top_row_first
    )
