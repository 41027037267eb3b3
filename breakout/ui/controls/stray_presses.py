"""Keeps a press that was meant for the ball from working a menu that has just come up."""

from breakout.ui.controls.commands import Command

AT_THE_END = 1.5
"""Seconds. A game ends with less warning than a level does."""
_QUIET_SECONDS = 0.5


class StrayPresses:
    def __init__(self, seconds: float = 0.7, *, menu_keys_too: bool = False) -> None:
        """The menus' own keys are stray too where Enter serves, or the arrows are a player's."""
        self._left, self._menu_keys_too = seconds, menu_keys_too

    @property
    def expected(self) -> bool:
        return self._left > 0

    def update(self, seconds: float) -> None:
        self._left -= seconds

    def catches(self, action: str | None, command: Command | None = None) -> bool:
        """Whether to ignore this press. One who goes on hammering goes on being ignored."""
        if not self.expected:
            return False
        if action in ("fire", "special") or (self._menu_keys_too and command is Command.ACCEPT):
            self._left = max(self._left, _QUIET_SECONDS)
            return True
        return self._menu_keys_too and command not in (None, Command.BACK)
