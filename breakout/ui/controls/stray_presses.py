"""Keeps a press that was meant for the ball from working a menu that has just come up."""

AT_THE_END = 1.5
"""Seconds. A game ends with less warning than a level does."""
_QUIET_SECONDS = 0.5


class StrayPresses:
    def __init__(self, seconds: float = 0.7) -> None:
        self._left = seconds

    @property
    def expected(self) -> bool:
        return self._left > 0

    def update(self, seconds: float) -> None:
        self._left -= seconds

    def catches(self, action: str | None) -> bool:
        """Whether to ignore this press. One who goes on hammering goes on being ignored."""
        stray = self.expected and action in ("fire", "special")
        if stray:
            self._left = max(self._left, _QUIET_SECONDS)
        return stray
