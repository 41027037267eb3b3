"""The base of every screen."""

from breakout.ui.controls.commands import Command
from breakout.ui.hooks import ScreenHooks
from breakout.ui.window import BreakoutWindow


class Screen(ScreenHooks):
    """A screen knows its window, while the window knows only the hooks."""

    def __init__(self, window: BreakoutWindow) -> None:
        self.window = window

    def on_command(self, command: Command) -> None:
        if command is Command.BACK:
            self.window.pop()
