"""Game controllers, which may come and go at any time."""

from collections.abc import Callable
from contextlib import suppress
from math import copysign

import pyglet.input
from pyglet.input.base import Controller, DeviceException
from pyglet.math import Vec2

_DEAD_ZONE = 0.18
_PUSHED = 0.6


class Gamepad:
    """One controller. The stick and D-pad also press "left", "up" and so on."""

    def __init__(self, on_press: Callable[["Gamepad", str], None]) -> None:
        self._on_press = on_press
        self.held: set[str] = set()
        self._stick = self._dpad = Vec2()

    @property
    def across(self) -> float:
        """From -1 to 1. The stick's travel past its dead zone is stretched over that range."""
        push = max(abs(self._stick.x) - _DEAD_ZONE, 0.0) / (1 - _DEAD_ZONE)
        return self._dpad.x or copysign(min(push, 1.0), self._stick.x)

    def on_button_press(self, controller: Controller, name: str) -> None:
        self._set(name, True)

    def on_button_release(self, controller: Controller, name: str) -> None:
        self._set(name, False)

    def on_stick_motion(self, controller: Controller, name: str, vector: Vec2) -> None:
        if name == "leftstick":
            self._stick = vector
            self._set_directions()

    def on_dpad_motion(self, controller: Controller, vector: Vec2) -> None:
        self._dpad = vector
        self._set_directions()

    def _set_directions(self) -> None:
        x, y = self._dpad.x or self._stick.x, self._dpad.y or self._stick.y
        for name, push in (("left", -x), ("right", x), ("down", -y), ("up", y)):
            # It lets go later than it takes hold, so a trembling thumb presses once.
            self._set(name, push > (_PUSHED / 2 if name in self.held else _PUSHED))

    def _set(self, name: str, down: bool) -> None:
        if down and name not in self.held:
            self.held.add(name)
            self._on_press(self, name)
        elif not down:
            self.held.discard(name)


class Controllers:
    """All of them, acting as one. Only a race between two people tells them apart."""

    def __init__(self, on_press: Callable[[str], None], on_unplug: Callable[[], None]) -> None:
        self._on_press, self._on_unplug = on_press, on_unplug
        self.plugged_in: dict[Controller, Gamepad] = {}
        self.last_pressed: Gamepad | None = None
        """While a press is being handled, the one that it came from."""
        self._manager: pyglet.input.ControllerManager | None = None

    def start(self) -> None:
        # A machine with no input devices folder, or no right to read it, has no controllers.
        with suppress(OSError):
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(on_connect=self.connect, on_disconnect=self.disconnect)
            for controller in self._manager.get_controllers():
                self.connect(controller)

    def connect(self, controller: Controller) -> None:
        with suppress(OSError, DeviceException):
            controller.open()
            self.plugged_in[controller] = gamepad = Gamepad(self._press)
            controller.push_handlers(gamepad)

    def disconnect(self, controller: Controller) -> None:
        if gamepad := self.plugged_in.pop(controller, None):
            controller.remove_handlers(gamepad)
            self._on_unplug()

    @property
    def held(self) -> set[str]:
        return {name for gamepad in self.plugged_in.values() for name in gamepad.held}

    @property
    def across(self) -> float:
        """That of the one which is pushed furthest."""
        return max((gamepad.across for gamepad in self.plugged_in.values()), key=abs, default=0.0)

    def _press(self, gamepad: Gamepad, name: str) -> None:
        self.last_pressed = gamepad
        self._on_press(name)
