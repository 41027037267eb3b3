"""The desktop's side of the window: its size, and the input that it hands to the top screen."""

from typing import Any

import arcade
import pyglet

from breakout.art.icon import icon_image
from breakout.storage.store import Store
from breakout.ui.box import Box
from breakout.ui.canvas import Canvas
from breakout.ui.controls.bindings import Bindings
from breakout.ui.controls.controllers import Controllers
from breakout.ui.controls.devices import Devices
from breakout.ui.controls.keyboard import Keyboard
from breakout.ui.screen import Screen
from breakout.ui.system import this_system
from breakout.ui.textures import Atlas

_SETTLE_SECONDS = 0.15
"""Freeing the pointer moves it. That must not take the focus from a menu's first button."""


class DesktopWindow(arcade.Window):
    """Screens get the same input from it on every system. `system` holds the differences."""

    def __init__(self, store: Store, *, fixed_rate: float) -> None:
        self._store = store
        self.system = this_system()
        self.is_minimised = False
        self._scroll_owed = self._pointer_settles_in = 0.0
        self._in_front, self._focus_lost = True, False

        monitor = pyglet.display.get_display().get_default_screen()
        # Just above the refresh rate: vsync sets the pace, and without it nothing spins.
        frame = 1 / (1.25 * max(_refresh_rate(monitor), 60))
        width, height = self.system.fit(monitor, 1280, 720)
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
        self.system.attach(self)
        self.set_minimum_size(480, 360)
        self.ctx._atlas = Atlas(self.ctx)  # arcade has no other way to replace its default.
        self.stage = Canvas()
        """Not `canvas`: pyglet keeps its own under that name."""
        keyboard, controllers = Keyboard(self.system), Controllers(self.on_button, self._lose_focus)
        self.devices = Devices(keyboard, Bindings(store.settings, keyboard), controllers)
        controllers.start()
        if store.settings.fullscreen:
            self.set_fullscreen(True)
        self.stage.resize(*self.get_framebuffer_size())

    def _create(self) -> None:
        # arcade does not pass this option on to pyglet, which reads it here.
        self._file_drops = True
        super()._create()

    def show_icon(self) -> None:
        self.set_icon(_icon(32), _icon(64))

    @property
    def top(self) -> Screen:
        raise NotImplementedError

    def refresh_rate(self) -> float:
        """Of the monitor that the middle of the window is on."""
        (left, top), (width, height) = self.get_location(), self.get_size()
        middle = left + width / 2, top + height / 2
        monitors = self.display.get_screens()
        under = (m for m in monitors if Box(m.x, m.y, m.width, m.height).contains(*middle))
        return _refresh_rate(next(under, self.screen))

    def hand_input_to_top(self) -> None:
        """Call it when another screen has come to the top."""
        self.devices.repeat(None)
        self.top.widgets.on_mouse_release()
        self.top.widgets.is_stale = True
        self.set_mouse_visible(not self.top.hides_pointer)
        self._capture_mouse(self.top.hides_pointer and self._store.settings.capture_mouse)

    def update_input(self, seconds: float) -> None:
        # Not at once, since a desktop may take the focus and give it back within one frame.
        if self._focus_lost:
            self._lose_focus()
        self._pointer_settles_in -= seconds
        self.devices.update(seconds)

    def toggle_fullscreen(self) -> None:
        if not self.fullscreen:
            # pyglet comes back to the size that was last asked for, not to the one that it left.
            self._requested_width, self._requested_height = self.get_size()
        self._store.settings.fullscreen = not self.fullscreen
        self._capture_mouse(False)  # A capture does not outlive the window that made it.
        self.set_fullscreen(self._store.settings.fullscreen)
        self.devices.keyboard.held.clear()  # Their releases may go to the window that was replaced.
        self.hand_input_to_top()
        self._store.save_settings()

    # Keys and controllers

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self.devices.keyboard.release(symbol)

    def on_text(self, text: str) -> None:
        self.top.on_text(text)

    def on_button(self, name: str) -> None:
        # A controller, unlike a keyboard, speaks to every program at once.
        if self._in_front:
            self.devices.note_press(name)
            self.top.on_button_press(name)

    # The mouse

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._move_pointer(x, y, dx, dy, dragging=False)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self._move_pointer(x, y, dx, dy, dragging=True)

    def on_mouse_leave(self, x: int, y: int) -> None:
        # No motion follows this, so without it the paddle would stop short of the wall.
        # Capturing the mouse sends a false one.
        if not self.devices.mouse_is_captured:
            self._move_pointer(x, y, 0, 0, dragging=False)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.devices.using_controller = False
        self.devices.mouse_buttons.add(button)
        self.top.on_mouse_press(*self._on_canvas(x, y), button, modifiers)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.devices.mouse_buttons.discard(button)
        self.top.on_mouse_release(*self._on_canvas(x, y), button, modifiers)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        # A trackpad sends many small fractions of a step. Turning back starts the sum afresh.
        steps = self.system.scroll_steps(scroll_y)
        owed = steps + (self._scroll_owed if steps * self._scroll_owed >= 0 else 0.0)
        self._scroll_owed = owed - int(owed)
        if int(owed):
            self.top.on_mouse_scroll(*self._on_canvas(x, y), 0, int(owed))

    def _move_pointer(self, x: float, y: float, dx: float, dy: float, *, dragging: bool) -> None:
        if self._pointer_settles_in > 0:
            return
        ratio, scale = self.get_pixel_ratio(), self.stage.scale
        dx, dy = (self.system.slide_pixels(d, ratio, dragging=dragging) / scale for d in (dx, -dy))
        self.top.on_mouse_motion(*self._on_canvas(x, y), dx, dy)

    def _capture_mouse(self, capture: bool) -> None:
        if capture != self.devices.mouse_is_captured:
            self.devices.mouse_is_captured = capture
            self._pointer_settles_in = 0.0 if capture else _SETTLE_SECONDS
            self.set_exclusive_mouse(capture)

    def _on_canvas(self, x: float, y: float) -> tuple[float, float]:
        ratio = self.get_pixel_ratio()
        return self.stage.from_pixels(x * ratio, y * ratio)

    # Other programs

    def on_hide(self) -> None:
        self.is_minimised = True

    def on_show(self) -> None:
        self.is_minimised = False

    def on_deactivate(self) -> None:
        # What is released while another window has the focus sends no release.
        self.devices.keyboard.held.clear()
        self.devices.mouse_buttons.clear()
        self.devices.repeat(None)
        self._in_front, self._focus_lost = False, True

    def on_activate(self) -> None:
        self._in_front, self._focus_lost, self.is_minimised = True, False, False
        self.devices.keyboard.read_layout()
        # macOS has just restored the capture that it found, though the game has paused since.
        if not self.devices.mouse_is_captured:
            self.set_exclusive_mouse(False)

    def _lose_focus(self) -> None:
        self._focus_lost = False
        self.top.on_deactivate()


def _refresh_rate(monitor: Any) -> float:
    """Some monitors do not say."""
    return getattr(monitor.get_mode(), "rate", 0) or 60


def _icon(pixels: int) -> pyglet.image.ImageData:
    top_row_first = -4 * pixels
    return pyglet.image.ImageData(
        pixels, pixels, "RGBA", icon_image(pixels).tobytes(), top_row_first
    )
