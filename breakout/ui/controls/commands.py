"""Menu commands, which every device can give."""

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


WAYS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}
"""To the right, and down."""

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
