"""Keys that act again while they are held, and the modifier for shortcuts."""

from collections.abc import Callable
from typing import NamedTuple

from arcade import key

from breakout.ui.controls.commands import Command, Repeater
from breakout.ui.window import BreakoutWindow


class Chord(NamedTuple):
    symbol: int
    ctrl: bool = False
    shift: bool = False


class KeyRepeat:
    """Repeats any action at the pace of the menus."""

    def __init__(self, window: BreakoutWindow) -> None:
        self._window = window
        self._timer = Repeater()
        self._act: Callable[[], object] | None = None

    def start(self, symbol: int, act: Callable[[], object]) -> None:
        self._act = act
        self._timer.press(symbol, Command.DOWN)
        act()

    def stop(self) -> None:
        self._timer.stop()

    def update(self, seconds: float) -> None:
        if self._act and self._timer.due(seconds, self._window.held_keys):
            self._act()


def is_shortcut(modifiers: int) -> bool:
    """Ctrl, or Command on a Mac."""
    return bool(modifiers & (key.MOD_CTRL | key.MOD_COMMAND))
