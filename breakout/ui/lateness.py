"""Notices that this machine cannot keep up, so that the effects can be turned down."""

from collections.abc import Callable

_SLOWEST_SHARE = 0.75
"""Of the display's refresh rate, or of 60 Hz if it is faster. Below that, frames are late."""
_SPELL_SECONDS = 2.0


class Lateness:
    """It judges by most of a spell, so one stall, such as a file's loading, does not count.

    The verdict stands until the next start: turned up again, the effects would only go to and fro.
    """

    def __init__(self, refresh_rate: Callable[[], float]) -> None:
        self.frames_run_late = False
        self._refresh_rate = refresh_rate
        self._spell: list[float] = []

    def note_frame(self, seconds: float) -> None:
        self._spell.append(seconds)
        if sum(self._spell) >= _SPELL_SECONDS:
            usual = sorted(self._spell)[(len(self._spell) - 1) // 2]
            # The display is slow to answer, so it is asked only when frames are slow.
            if not self.frames_run_late and usual * _SLOWEST_SHARE * 60 > 1:
                self.frames_run_late = usual * _SLOWEST_SHARE * self._refresh_rate() > 1
            self._spell.clear()
