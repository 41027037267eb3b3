"""Standard streams that can always be written to, even if they are missing, closed or full."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TextIO


class Output:
    """Stands in for a stream. The first write that fails is noted, and later ones go nowhere."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.error: OSError | None = None

    def write(self, text: str) -> int:
        self._attempt(lambda: self._stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def _attempt(self, action: Callable[[], object]) -> None:
        if self.error:
            return
        try:
            action()
        except OSError as error:
            self.error = error
            # Python flushes the stream once more as it exits, and that must not fail as well.
            with suppress(OSError):
                _lead_nowhere(self._stream.fileno())


def is_output_lost() -> bool:
    """Whether nobody will see what is printed from now on."""
    return isinstance(sys.stdout, Output) and sys.stdout.error is not None


def supply_missing_streams() -> None:
    """There are none under pythonw, and a shell can close them, as with `2>&-`."""
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is not None:
            continue
        # Left free, the number would go to the next file opened, and C libraries write to it.
        if not _is_open(descriptor):
            _lead_nowhere(descriptor)
        nowhere = open(os.devnull, "r+", encoding="utf-8", errors="replace")  # noqa: PTH123, SIM115
        setattr(sys, name, nowhere)


def _is_open(descriptor: int) -> bool:
    try:
        os.fstat(descriptor)
    except OSError:
        return False
    return True


def _lead_nowhere(descriptor: int) -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    if nowhere != descriptor:
        os.dup2(nowhere, descriptor)
        os.close(nowhere)
    os.set_inheritable(descriptor, True)
