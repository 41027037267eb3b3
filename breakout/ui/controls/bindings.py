"""Which keys and buttons do what in play."""

from typing import NamedTuple

from arcade import key
from pyglet.window import mouse
from pyglet.window.key import symbol_string

from breakout.language import or_list, tr_later
from breakout.storage.settings import Settings
from breakout.ui.controls.keyboard import Keyboard, names_a_place


class Action(NamedTuple):
    label: str
    keys: tuple[str, ...]
    """The defaults, by the names that `keyboard` explains."""
    buttons: tuple[str, ...]
    mouse_buttons: tuple[int, ...] = ()
    by_mouse: str = ""
    """How the mouse does it, in words."""
    either_way: str = ""
    """The same beside a key, for the middle of a sentence."""


_MOVE = tr_later("Move the mouse")
ACTIONS = {
    "left": Action(tr_later("Move left"), ("LEFT", "place:a"), (), by_mouse=_MOVE),
    "right": Action(tr_later("Move right"), ("RIGHT", "place:d"), (), by_mouse=_MOVE),
    "fire": Action(
        tr_later("Serve and shoot"),
        ("SPACE", "UP"),
        ("a",),
        (mouse.LEFT,),
        tr_later("Click"),
        tr_later("{key} or click"),
    ),
    "special": Action(
        tr_later("Fire the beam"),
        ("place:x", "place:w"),
        ("b",),
        (mouse.RIGHT,),
        tr_later("Right-click"),
        tr_later("{key} or right-click"),
    ),
    # Not only Shift: tapping that five times opens Sticky Keys on Windows.
    "boost": Action(tr_later("Boost"), ("LSHIFT", "RSHIFT", "DOWN", "place:s"), ("x",)),
    "pause": Action(
        tr_later("Pause"), ("P",), ("start",), (), tr_later("Scroll"), tr_later("{key} or scroll")
    ),
    "fast-forward": Action(
        tr_later("Fast-forward"),
        ("F",),
        ("rightshoulder",),
        (mouse.MIDDLE, mouse.MOUSE4, mouse.MOUSE5),
        tr_later("Hold the wheel"),
    ),
    "rewind": Action(tr_later("Rewind (practice)"), ("R",), ("leftshoulder",)),
    "skip": Action(tr_later("Skip the last bricks"), ("N",), ("y",)),
    "mute": Action(tr_later("Mute"), ("M",), ()),
}
RESERVED_KEYS = (key.ESCAPE, key.F3, key.F11)

_BUTTON_LABELS = {"leftshoulder": "LB", "rightshoulder": "RB"}


class Bindings:
    """The settings hold only the actions that the player has changed."""

    def __init__(self, settings: Settings, keyboard: Keyboard) -> None:
        self._settings, self._keyboard = settings, keyboard
        self._known_owners: dict[str, str] = {}
        self._known_for: object = None

    def keys(self, action: str) -> list[str]:
        """The settled names of the keys that work it."""
        owners, names = self._owners(), map(self._keyboard.settle, self._wanted(action))
        return [name for name in dict.fromkeys(names) if owners[name] == action]

    def action_of_key(self, symbol: int) -> str | None:
        owners = self._owners()
        # A symbol that takes Shift, such as "PLUS", settles on no place.
        return owners.get(symbol_string(symbol)) or owners.get(self._keyboard.name_of(symbol))

    def rebind(self, action: str, symbol: int) -> str | None:
        """Returns the action that loses the key. If that was its last, it gets this one's old."""
        name, old = self._keyboard.name_of(symbol), self.keys(action)
        other = self._owners().get(name)
        if other is not None and other != action:
            self._settings.keys[other] = [k for k in self.keys(other) if k != name] or old
        self._settings.keys[action] = [name]
        return None if other == action else other

    def reset(self) -> None:
        self._settings.keys.clear()

    def label(self, action: str, *, controller: bool = False, every: bool = False) -> str:
        """The name of the action's first key or button, or of every one."""
        if controller:
            labels = [_BUTTON_LABELS.get(name, name.title()) for name in ACTIONS[action].buttons]
        else:
            keys = self.keys(action)
            shown = (name for name in keys if name != "RSHIFT" or "LSHIFT" not in keys)
            labels = [self._keyboard.label(name) for name in shown]
        return or_list(labels if every else labels[:1])

    def _wanted(self, action: str) -> list[str]:
        return list(self._settings.keys.get(action, ACTIONS[action].keys))

    def _owners(self) -> dict[str, str]:
        """A frame asks a dozen times, so they are kept until the keys or the layout change."""
        now = repr(self._settings.keys), self._keyboard.typed_at
        if now != self._known_for:
            self._known_for, self._known_owners = now, self._find_owners()
        return self._known_owners

    def _find_owners(self) -> dict[str, str]:
        """Each key's action. In some layouts two want the same key, and the later claim wins:
        the player's choice over a default, and a letter over a place."""
        claims = [
            (action in self._settings.keys, not names_a_place(name), name, action)
            for action in ACTIONS
            for name in self._wanted(action)
        ]
        return {self._keyboard.settle(name): action for *_, name, action in sorted(claims)}


def action_of_button(name: str) -> str | None:
    return next((action for action, row in ACTIONS.items() if name in row.buttons), None)


def action_of_mouse_button(button: int) -> str | None:
    return next((action for action, row in ACTIONS.items() if button in row.mouse_buttons), None)
