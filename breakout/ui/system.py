"""All that the window does differently on Linux, Windows and macOS.

pyglet has no public way to do most of this, so this module reaches inside it. Each method imports
what it needs, because one system's libraries cannot be imported on another.
"""

import ctypes
import locale
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from math import copysign
from typing import Any

from breakout.language import tr_later

_KEY_ROWS = {0x02: "1234567890-=", 0x10: "qwertyuiop[]", 0x1E: "asdfghjkl;'`", 0x2B: "\\zxcvbnm,./"}
SCAN_CODES = {
    place: first + index for first, row in _KEY_ROWS.items() for index, place in enumerate(row)
}
"""The PC scan code of each place. A place is a physical key, named by what it types in the US."""


class System:
    """What the window asks of a system. The answers here are those that need no mending."""

    key_codes = SCAN_CODES
    """The system's own number for each place."""
    missing_library_advice = "Installing the game afresh may mend it."
    font_advice = tr_later(
        "{language} needs a font. Install one, such as Noto Sans, and start again"
    )

    def __init__(self) -> None:
        self._key_code: int | None = None

    def attach(self, window: Any) -> None:
        """Mend pyglet's window, once it exists."""

    def mend_audio(self, driver: Any) -> None:
        """Mend pyglet's audio driver."""

    def fit(self, monitor: Any, width: int, height: int) -> tuple[int, int]:
        """The size to ask for, so that the window fits the monitor and keeps its shape."""
        room_across, room_down = self._room(monitor)
        shrink = min(room_across / width, room_down / height, 1.0)
        return int(width * shrink), int(height * shrink)

    def place_of_event(self) -> str | None:
        """The place of the key whose press or release is being handled, if it has one."""
        code, self._key_code = self._key_code, None
        return self._place_of(code)

    def place_of_user_key(self, number: int) -> str | None:
        """The place of a key that pyglet has no name for, and calls `user_key(number)`."""
        return self._place_of(number)

    def character_at(self, place: str) -> str:
        """What the key types in the layout that is in use. It may be nothing."""
        return place

    def scroll_steps(self, scroll_y: float) -> float:
        """In notches of a wheel. Positive is up."""
        return scroll_y

    def slide_pixels(self, dx: float, pixel_ratio: float, *, dragging: bool) -> float:
        """How far a captured mouse has moved."""
        return dx * pixel_ratio

    def show_error(self, message: str) -> None:
        """Tell a player who has no terminal to read."""

    def _place_of(self, code: int | None) -> str | None:
        return next((place for place, own in self.key_codes.items() if own == code), None)

    def _room(self, monitor: Any) -> tuple[float, float]:
        """pyglet multiplies the size that is asked for by the monitor's scale."""
        return monitor.width / monitor.get_scale(), monitor.height / monitor.get_scale()


class X11(System):
    key_codes = {place: code + 8 for place, code in SCAN_CODES.items()}  # noqa: RUF012
    missing_library_advice = (
        "On Debian or Ubuntu, install libgl1, libgl1-mesa-dri, libfontconfig1 and libxrender1."
    )
    font_advice = tr_later(
        "{language} needs a font. Install fonts-noto-cjk or another Noto font, and start again"
    )
    _CORE_KEYBOARD = 0x100
    _LAYOUT_SHIFT = 13
    _TAB_CODE, _TAB_SYMBOL = 23, 0xFF09

    def attach(self, window: Any) -> None:
        self._window, self._xlib = window, import_module("pyglet.libs.x11.xlib")
        self._pressed_as: dict[int, int] = {}
        window._event_text_symbol = partial(self._read_key, window._event_text_symbol)
        window._recreate = partial(self._recreate, window._recreate)
        # In full screen pyglet throws the pointer into a corner, and the paddle would go with it.
        window.set_mouse_position = self._put_pointer_in_middle
        window.push_handlers(on_activate=self._pressed_as.clear, on_resize=self._move_anchor)

    def character_at(self, place: str) -> str:
        xlib, display = self._xlib, self._window._x_display
        state, text = ctypes.create_string_buffer(32), ctypes.create_string_buffer(16)
        xlib._lib.XkbGetState(display, self._CORE_KEYBOARD, state)
        event = xlib.XKeyEvent(display=display, keycode=self.key_codes[place])
        event.state = state.raw[0] << self._LAYOUT_SHIFT
        length = xlib.XLookupString(event, text, len(text), None, None)
        return text.raw[:length].decode(locale.getencoding(), "ignore")

    def _read_key(self, read: Callable[[Any], tuple[str, int]], event: Any) -> tuple[str, int]:
        # Accents are composed only for the outer window, but a key goes to the inner one
        # whenever the pointer is over it.
        event.xkey.window = self._window._window
        code = self._key_code = event.xkey.keycode
        text, symbol = read(event)
        if code == self._TAB_CODE:  # With Shift it has another symbol, which pyglet does not know.
            symbol = self._TAB_SYMBOL
        # pyglet ignores a key until it has seen it go up under the symbol with which it went
        # down. But Shift may have changed the symbol, or another window may have got the release.
        if event.type == self._xlib.KeyRelease:
            return text, self._pressed_as.pop(code, symbol)
        if code not in self._pressed_as:
            self._window.pressed_keys.discard(symbol)
        return text, self._pressed_as.setdefault(code, symbol)

    def _move_anchor(self, width: int, height: int) -> None:
        """A captured pointer is put back there after each move. pyglet looks for it only once."""
        self._window._mouse_exclusive_client = self._middle()

    def _put_pointer_in_middle(self, x: int, y: int) -> None:
        window = self._window
        self._xlib.XWarpPointer(window._x_display, 0, window._window, 0, 0, 0, 0, *self._middle())

    def _middle(self) -> tuple[int, int]:
        width, height = self._window.get_framebuffer_size()
        return width // 2, height // 2

    def _recreate(self, recreate: Callable[[list[str]], None], changes: list[str]) -> None:
        """Full screen is a new window, which needs an input context of its own for accents."""
        if self._window._x_ic:
            self._xlib.XDestroyIC(self._window._x_ic)
            self._window._x_ic = None
        self._pressed_as.clear()
        recreate(changes)


class Windows(System):
    font_advice = tr_later("{language} needs a font. Add the language in Windows, and start again")
    _KEY_MESSAGES = (0x100, 0x101, 0x104, 0x105)
    _TO_SCAN_CODE, _TO_VIRTUAL_KEY = 0, 1
    _KEEP_DEAD_KEYS = 4
    _GET_WORK_AREA = 0x30
    _ERROR_ICON = 0x10
    _FRAME = 16, 40
    """What the borders and the title bar add to a window, at 100%."""

    def attach(self, window: Any) -> None:
        handlers = window._event_handlers
        for message in self._KEY_MESSAGES:
            handlers[message] = partial(self._read_key, handlers[message])
        # pyglet turns vsync off in a window, and waits for the compositor in its place only if
        # it does not take the compositor for granted.
        window._always_dwm = False
        left, top, right, bottom = self.work_area()
        width, height = window.get_framebuffer_size()
        title_bar = round((self._FRAME[1] - self._FRAME[0]) * window.scale)
        window.set_location((left + right - width) // 2, (top + title_bar + bottom - height) // 2)

    def mend_audio(self, driver: Any) -> None:
        """When the last device goes, pyglet destroys XAudio2's voices but leaves them in a list.
        It crashes on them as soon as a device comes back."""
        if engine := getattr(driver, "_xa2_driver", None):
            destroy_voices = engine._destroy_voices

            def destroy_and_forget_voices() -> None:
                destroy_voices()
                engine._emitting_voices.clear()

            engine._destroy_voices = destroy_and_forget_voices

    def place_of_user_key(self, number: int) -> str | None:
        return self._place_of(self._user32.MapVirtualKeyW(number, self._TO_SCAN_CODE))

    def character_at(self, place: str) -> str:
        code, text = self.key_codes[place], ctypes.create_unicode_buffer(8)
        virtual_key = self._user32.MapVirtualKeyW(code, self._TO_VIRTUAL_KEY)
        nothing_held = ctypes.create_string_buffer(256)
        self._user32.ToUnicode(
            virtual_key, code, nothing_held, text, len(text), self._KEEP_DEAD_KEYS
        )
        return text.value

    def slide_pixels(self, dx: float, pixel_ratio: float, *, dragging: bool) -> float:
        return dx if dragging else dx * pixel_ratio

    def show_error(self, message: str) -> None:
        self._user32.MessageBoxW(None, message, "Breakout", self._ERROR_ICON)

    @property
    def _user32(self) -> Any:
        return import_module("ctypes").windll.user32

    def _read_key(self, handle: Callable[..., object], message: int, key: int, bits: int) -> object:
        self._key_code = bits >> 16 & 0x1FF  # The ninth bit tells the keypad's "/" from the other.
        try:
            return handle(message, key, bits)
        finally:
            self._key_code = None  # Shift comes by another road, and must not find this one.

    def work_area(self) -> list[int]:
        """The desktop without the taskbar, in pixels: left, top, right and bottom."""
        area = (ctypes.c_int32 * 4)()
        self._user32.SystemParametersInfoW(self._GET_WORK_AREA, 0, area, 0)
        return list(area)

    def _room(self, monitor: Any) -> tuple[float, float]:
        (left, top, right, bottom), scale = self.work_area(), monitor.get_scale()
        return (right - left) / scale - self._FRAME[0], (bottom - top) / scale - self._FRAME[1]


class MacOS(System):
    key_codes = {  # noqa: RUF012
        place: code
        for code, place in enumerate("asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `")
        if place != " "
    }
    _KEY_DOWN_AND_UP = (10, 11)
    _SCROLL_WHEEL = 22
    _TERMINATE_CANCEL = 0
    _TRACKPAD_STEP = 3
    _MENU_BAR_TITLE_AND_DOCK = 140

    def attach(self, window: Any) -> None:
        cocoa = import_module("pyglet.app.cocoa")
        self._application = cocoa.NSApplication.sharedApplication()

        # Cocoa asks this for Cmd+Q, for Quit in the Dock and at log-out. Unanswered, it ends the
        # process on the spot.
        def applicationShouldTerminate_(delegate: object, sender: object) -> int:  # noqa: N802
            window.dispatch_event("on_close")
            return self._TERMINATE_CANCEL

        cocoa._AppDelegate_Implementation._AppDelegate.method("Q@")(applicationShouldTerminate_)

    def place_of_event(self) -> str | None:
        event = self._current_event(*self._KEY_DOWN_AND_UP)
        return self._place_of(event.keyCode()) if event else None

    def character_at(self, place: str) -> str:
        cocoapy = import_module("pyglet.libs.darwin.cocoapy")
        create = cocoapy.quartz.CGEventCreateKeyboardEvent
        create.restype = ctypes.c_void_p
        event = ctypes.c_void_p(create(None, self.key_codes[place], True))
        if not event:
            return ""
        length, text = ctypes.c_ulong(), (ctypes.c_uint16 * 4)()
        cocoapy.quartz.CGEventSetFlags(event, ctypes.c_uint64(0))
        cocoapy.quartz.CGEventKeyboardGetUnicodeString(
            event, ctypes.c_ulong(len(text)), ctypes.pointer(length), text
        )
        cocoapy.cf.CFRelease(event)
        return "".join(map(chr, text[: length.value]))

    def scroll_steps(self, scroll_y: float) -> float:
        """pyglet reverses the sign. A slow wheel gives a tenth for each notch."""
        event = self._current_event(self._SCROLL_WHEEL)
        if event and not event.hasPreciseScrollingDeltas() and scroll_y:
            return -copysign(max(abs(scroll_y), 1), scroll_y)
        return -scroll_y / self._TRACKPAD_STEP

    def slide_pixels(self, dx: float, pixel_ratio: float, *, dragging: bool) -> float:
        return dx * pixel_ratio if dragging else dx

    def _current_event(self, *types: int) -> Any:
        """Only of these types: asking an event for what it lacks ends the process."""
        event = self._application.currentEvent()
        return event if event is not None and event.type() in types else None

    def _room(self, monitor: Any) -> tuple[float, float]:
        """A Mac measures both its monitors and its windows in points."""
        return monitor.width, monitor.height - self._MENU_BAR_TITLE_AND_DOCK


def this_system() -> System:
    systems: dict[str, type[System]] = {"win32": Windows, "darwin": MacOS}
    return systems.get(sys.platform, X11)()
