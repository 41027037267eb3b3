"""What each person in a race plays with."""

from dataclasses import dataclass, replace
from typing import ClassVar

from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.language import tr, tr_later
from breakout.ui.controls.bindings import ACTIONS, action_of_button, action_of_mouse_button
from breakout.ui.controls.controllers import Gamepad
from breakout.ui.controls.devices import Devices
from breakout.ui.play.steering import Steering


@dataclass(frozen=True)
class Device:
    """Two are equal if they are the same thing in the hand."""

    devices: Devices
    name = ""
    """A message for `tr`."""
    place = 0
    """Where it lies on a desk, from the left. The one further left gets the left court."""
    has_mouse = False

    @property
    def is_plugged_in(self) -> bool:
        return True

    @property
    def across(self) -> float:
        return 0.0

    def held(self) -> set[str]:
        raise NotImplementedError

    def label(self, action: str) -> str:
        """How to do "move", "fire" or "special"."""
        raise NotImplementedError

    def action_of_key(self, symbol: int) -> str | None:
        return None

    def action_of_button(self, name: str) -> str | None:
        return None

    def action_of_click(self, button: int) -> str | None:
        return action_of_mouse_button(button) if self.has_mouse else None


class EveryDevice(Device):
    """For one who plays alone: the controls of any other game."""

    name = tr_later("Your usual controls")
    has_mouse = True

    @property
    def across(self) -> float:
        return self.devices.controllers.across

    def held(self) -> set[str]:
        return self.devices.held_actions()

    def label(self, action: str) -> str:
        devices = self.devices
        if action != "move":
            return devices.ways(action)
        if devices.using_controller:
            # Translators: a controller's.
            return tr("Stick")
        left, right = devices.label("left"), devices.label("right")
        return tr("{left}, {right} or mouse", left=left, right=right)

    def action_of_key(self, symbol: int) -> str | None:
        enter = self.devices.keyboard.name_of(symbol) == "ENTER"
        return self.devices.bindings.action_of_key(symbol) or ("fire" if enter else None)

    def action_of_button(self, name: str) -> str | None:
        return action_of_button(name)


class KeyboardHalf(Device):
    keys: ClassVar[dict[str, tuple[str, ...]]]
    """For each action, by the names that `keyboard` explains. The first is the one shown."""

    def held(self) -> set[str]:
        return set(filter(None, map(self.action_of_key, self.devices.keyboard.held)))

    def label(self, action: str) -> str:
        if action == "move":
            return f"{self.label('left')}, {self.label('right')}"
        return self.devices.keyboard.label(self.keys[action][0])

    def action_of_key(self, symbol: int) -> str | None:
        name = self.devices.keyboard.name_of(symbol)
        return next((action for action, names in self.keys.items() if name in names), None)


class LeftKeys(KeyboardHalf):
    # Translators: its left half.
    name = tr_later("Left of the keyboard")
    keys: ClassVar = {
        "left": ("place:a",),
        "right": ("place:d",),
        "fire": ("place:w", "SPACE"),
        "special": ("place:s",),
        "boost": ("LSHIFT",),
    }


class RightKeys(KeyboardHalf):
    # Translators: its right half.
    name = tr_later("Right of the keyboard")
    place = 2
    keys: ClassVar = {
        "left": ("LEFT", "place:j"),
        "right": ("RIGHT", "place:l"),
        "fire": ("UP", "place:i", "ENTER"),
        "special": ("DOWN", "place:k"),
        "boost": ("RSHIFT",),
    }


class Mouse(Device):
    name = tr_later("Mouse")
    place = 3
    has_mouse = True

    def held(self) -> set[str]:
        return set(filter(None, map(action_of_mouse_button, self.devices.mouse_buttons)))

    def label(self, action: str) -> str:
        return tr("Mouse") if action == "move" else tr(ACTIONS[action].by_mouse)


@dataclass(frozen=True)
class OneController(Device):
    gamepad: Gamepad
    name = tr_later("Controller")
    place = 1

    @property
    def is_plugged_in(self) -> bool:
        return self.gamepad in self.devices.controllers.plugged_in.values()

    @property
    def across(self) -> float:
        return self.gamepad.across

    def held(self) -> set[str]:
        return set(filter(None, map(action_of_button, self.gamepad.held)))

    def label(self, action: str) -> str:
        if action == "move":
            return tr("Stick")
        return self.devices.bindings.label(action, controller=True)

    def action_of_button(self, name: str) -> str | None:
        is_mine = self.devices.controllers.last_pressed is self.gamepad
        return action_of_button(name) if is_mine else None


class Person:
    """A `Player` with hands."""

    def __init__(self, *, may_skip: bool) -> None:
        self.device: Device | None = None
        """None until they have joined."""
        self.steering = Steering()
        self.answer: Intent | None = None
        """To the perks on offer. It is played in the next tick."""
        self._may_skip = may_skip

    @property
    def is_ready(self) -> bool:
        return self.device is not None and self.device.is_plugged_in

    def intent(self, game: Game) -> Intent:
        answer, self.answer = self.answer, None
        if answer or not self.device:
            return answer or Intent()
        intent = self.steering.intent(game, self.device.held(), self.device.across)
        return intent if self._may_skip else replace(intent, skip=False)
