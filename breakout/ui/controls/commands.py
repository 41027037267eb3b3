"""Menu commands, which every device can give."""

from collections.abc import Container
from enum import Enum, auto


class Command(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    ACCEPT = auto()
    BACK = auto()


KEY_COMMANDS = {
    "UP": Command.UP,
    "place:w": Command.UP,
    "DOWN": Command.DOWN,
    "place:s": Command.DOWN,
    "LEFT": Command.LEFT,
    "place:a": Command.LEFT,
    "RIGHT": Command.RIGHT,
    "place:d": Command.RIGHT,
    "PAGEUP": Command.PAGE_UP,
    "PAGEDOWN": Command.PAGE_DOWN,
    "ENTER": Command.ACCEPT,
    "NUM_ENTER": Command.ACCEPT,
    "SPACE": Command.ACCEPT,
    "ESCAPE": Command.BACK,
}
"""By the names that `keyboard` explains."""

BUTTON_COMMANDS = {
    "up": Command.UP,
    "down": Command.DOWN,
    "left": Command.LEFT,
    "right": Command.RIGHT,
    "leftshoulder": Command.PAGE_UP,
    "rightshoulder": Command.PAGE_DOWN,
    "a": Command.ACCEPT,
    "start": Command.ACCEPT,
    "b": Command.BACK,
    "back": Command.BACK,
}

_FIRST_REPEAT_SECONDS = 0.35
_REPEAT_SECONDS = 0.07


class Repeater:
    """Gives a direction again and again while its key or button stays down."""

    def __init__(self) -> None:
        self._held: tuple[int | str, Command] | None = None
        self._wait = 0.0

    def press(self, source: int | str, command: Command) -> None:
        self._held = None if command in (Command.ACCEPT, Command.BACK) else (source, command)
        self._wait = _FIRST_REPEAT_SECONDS

    def stop(self) -> None:
        self._held = None

    def due(self, seconds: float, still_down: Container[int | str]) -> Command | None:
        if self._held and self._held[0] not in still_down:
            self.stop()
        self._wait -= seconds
        if self._held is None or self._wait > 0:
            return None
        self._wait = _REPEAT_SECONDS
        return self._held[1]
