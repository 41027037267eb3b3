"""A key or a controller's button that works a screen wherever the focus is."""

from collections.abc import Callable
from typing import NamedTuple

from arcade import key

Action = Callable[[], object]

_SYMBOLS = {"Esc": key.ESCAPE, "Del": key.DELETE, "Ins": key.INSERT}


class Shortcut(NamedTuple):
    act: Action
    keys: str = ""
    """Such as "F2 Ctrl+Shift+S", by their names in `arcade.key`. A button shows the first."""
    button: str = ""
    """By pyglet's name for it."""
    repeats: bool = False

    def has_key(self, symbol: int, *, ctrl: bool, shift: bool) -> bool:
        # Some keyboards need Shift for a digit or a sign.
        shift = shift and symbol >= key.A
        for *held, name in (chord.split("+") for chord in self.keys.split()):
            if symbol in _symbols(name) and ("Ctrl" in held, "Shift" in held) == (ctrl, shift):
                return True
        return False


def has_ctrl(modifiers: int) -> bool:
    """Or Command, on a Mac."""
    return bool(modifiers & (key.MOD_CTRL | key.MOD_COMMAND))


def _symbols(name: str) -> tuple[int, ...]:
    if name.isdigit():
        return key.KEY_0 + int(name), key.NUM_0 + int(name)
    return (_SYMBOLS.get(name) or getattr(key, name.upper()),)
