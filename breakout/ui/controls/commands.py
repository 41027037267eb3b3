"""Menu commands, which every device can give."""

from enum import Enum, auto

from arcade import key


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
    key.UP: Command.UP,
    key.W: Command.UP,
    key.DOWN: Command.DOWN,
    key.S: Command.DOWN,
    key.LEFT: Command.LEFT,
    key.A: Command.LEFT,
    key.RIGHT: Command.RIGHT,
    key.D: Command.RIGHT,
    key.PAGEUP: Command.PAGE_UP,
    key.PAGEDOWN: Command.PAGE_DOWN,
    key.ENTER: Command.ACCEPT,
    key.NUM_ENTER: Command.ACCEPT,
    key.SPACE: Command.ACCEPT,
    key.ESCAPE: Command.BACK,
}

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

    def release(self, source: int | str | None = None) -> None:
        """With no source, whichever is held."""
        if self._held and source in (None, self._held[0]):
            self._held = None

    def due(self, seconds: float) -> Command | None:
        self._wait -= seconds
        if self._held is None or self._wait > 0:
            return None
        self._wait = _REPEAT_SECONDS
        return self._held[1]
