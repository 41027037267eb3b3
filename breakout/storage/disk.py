"""What to do when a file is damaged or newer, or the disk fails: say so once, and go on."""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from pathlib import Path
from threading import Lock
from typing import TypeVar

from breakout.formats import printable
from breakout.storage.documents import DamagedError, NewerError
from breakout.storage.files import write_atomically
from breakout.system import when_free

_LOCK_WAIT_SECONDS = 5

T = TypeVar("T")

Reader = Callable[[Path], T]
"""Raises DamagedError, NewerError or OSError if the file is of no use."""


class Disk:
    """No method raises because of a file."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._topics: set[object] = set()
        self._topics_lock = Lock()

    def load(self, path: Path, read: Reader[T]) -> T | None:
        return self.inspect(path, read)[0]

    def inspect(self, path: Path, read: Reader[T]) -> tuple[T | None, bool]:
        """What the file holds, and whether it may be replaced. An unread one may not."""
        try:
            return when_free(path, lambda: read(path)), True
        except (FileNotFoundError, NotADirectoryError):
            return None, True
        except DamagedError as error:
            return None, self._set_aside(path, error)
        except NewerError:
            message = "is from a newer version of the game, so it is neither used nor changed."
            self.warn_once(path, f"{path} {message}")
        except OSError as error:
            self.report_failure(path, error)
        return None, False

    def write(self, path: Path, data: bytes, read: Reader[object]) -> bool:
        if not self.inspect(path, read)[1]:
            return False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, data)
        except OSError as error:
            self.report_failure(path, error)
            return False
        return True

    def usable(
        self, names: Iterable[str], path_of: Callable[[str], Path], read: Reader[T]
    ) -> Iterator[tuple[str, T | None]]:
        """Each name with what its file holds. A file that may not be replaced is passed over."""
        for name in names:
            held, may_replace = self.inspect(path_of(name), read)
            # If the folder itself is out of reach, no later name would fare better.
            if may_replace or not os.path.lexists(path_of(name)):
                yield name, held

    def remove(self, path: Path) -> bool:
        try:
            when_free(path, lambda: path.unlink(missing_ok=True))
        except OSError as error:
            self.report_failure(path, error)
            return False
        return True

    def locked(self, path: Path, action: Callable[[], T]) -> T | None:
        """Act on a file or a folder while no other copy of the game does. None if that fails."""
        from filelock import FileLock  # Slow to import, and not needed to start a game.

        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(path.with_suffix(".lock"), timeout=_LOCK_WAIT_SECONDS):
                return action()
        except OSError as error:
            self.report_failure(path, error)
            return None

    def report_failure(self, path: Path, error: OSError) -> None:
        self.warn_once(
            "disk",
            f"Cannot use {path}: {error.strerror or error}. "
            "The game goes on, but progress may not be kept.",
        )

    def warn_once(self, topic: object, message: str) -> None:
        with self._topics_lock:
            is_new = topic not in self._topics
            self._topics.add(topic)
        if is_new:
            self._warn(printable(message))

    def _set_aside(self, path: Path, reason: DamagedError) -> bool:
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        try:
            aside = next(name for name in names if not name.exists())
            when_free(path, lambda: path.rename(aside))
        except FileNotFoundError:
            return True  # Another running copy was first.
        except OSError as error:
            self.report_failure(path, error)
            return False
        self.warn_once(aside, f"{path.name} is damaged ({reason}). It is set aside as {aside}.")
        return True
