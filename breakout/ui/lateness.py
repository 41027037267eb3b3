"""Notices that this machine cannot keep up, so that the effects can be turned down."""

LATE_SECONDS = 1 / 45
"""A frame that takes longer is late on any display of 50 Hz or more."""
_SPELL_SECONDS = 2.0


class Lateness:
    """It judges by most of a spell, so one stall, such as a file's loading, does not count.

    The verdict stands until the next start: turned up again, the effects would only go to and fro.
    """

    def __init__(self) -> None:
        self.frames_run_late = False
        self._spell: list[float] = []

    def note_frame(self, seconds: float) -> None:
        self._spell.append(seconds)
        if sum(self._spell) >= _SPELL_SECONDS:
            late = sum(frame > LATE_SECONDS for frame in self._spell)
            self.frames_run_late |= late > len(self._spell) / 2
            self._spell.clear()
