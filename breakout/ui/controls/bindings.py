"""Which keys and buttons do what in play."""

from typing import NamedTuple

from arcade import key
from pyglet.window.key import symbol_string

from breakout.storage.settings import Settings


class Action(NamedTuple):
    label: str
    keys: tuple[str, ...]
    """The defaults, by the names that `arcade.key` gives them."""
    buttons: tuple[str, ...]


ACTIONS = {
    "left": Action("Move left", ("LEFT", "A"), ()),
    "right": Action("Move right", ("RIGHT", "D"), ()),
    "fire": Action("Serve and shoot", ("SPACE", "UP"), ("a",)),
    "boost": Action("Boost", ("LSHIFT", "RSHIFT"), ("x",)),
    "pause": Action("Pause", ("P",), ("start",)),
    "fast-forward": Action("Fast-forward", ("F",), ("rightshoulder",)),
    "rewind": Action("Rewind (practice)", ("R",), ("leftshoulder",)),
    "skip": Action("Skip the last bricks", ("N",), ("y",)),
    "mute": Action("Mute", ("M",), ()),
}
RESERVED_KEYS = (key.ESCAPE, key.F3, key.F11)

_BUTTON_LABELS = {"leftshoulder": "LB", "rightshoulder": "RB"}
_KEY_LABELS = {"LSHIFT": "Shift", "RSHIFT": "Right Shift", "LCTRL": "Ctrl", "RCTRL": "Right Ctrl"}


class Bindings:
    """The settings hold only the actions that the player has changed."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def keys(self, action: str) -> list[str]:
        return list(self._settings.keys.get(action, ACTIONS[action].keys))

    def action_of_key(self, symbol: int) -> str | None:
        name = symbol_string(symbol)
        return next((action for action in ACTIONS if name in self.keys(action)), None)

    def rebind(self, action: str, symbol: int) -> None:
        """An action that would be left with no key gets this one's old keys in exchange."""
        name, old = symbol_string(symbol), self.keys(action)
        other = self.action_of_key(symbol)
        if other is not None and other != action:
            self._settings.keys[other] = [k for k in self.keys(other) if k != name] or old
        self._settings.keys[action] = [name]

    def reset(self) -> None:
        self._settings.keys.clear()

    def label(self, action: str, *, controller: bool = False, every: bool = False) -> str:
        """The name of the action's first key or button, or of every one."""
        if controller:
            names = [_BUTTON_LABELS.get(name, name.title()) for name in ACTIONS[action].buttons]
        else:
            names = [
                _KEY_LABELS.get(k, k.replace("_", " ").title().strip()) for k in self.keys(action)
            ]
        return " or ".join(names if every else names[:1])


def action_of_button(name: str) -> str | None:
    return next((action for action, row in ACTIONS.items() if name in row.buttons), None)
