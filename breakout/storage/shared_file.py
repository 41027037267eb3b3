"""A JSON file that every running copy of the game adds to, such as the scores."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from breakout.storage import documents
from breakout.storage.background import Background
from breakout.storage.disk import Disk, Reader

_LOCK_WAIT_SECONDS = 5

Body = TypeVar("Body", bound=msgspec.Struct)


class SharedFile(Generic[Body]):
    """A change is applied to the file as it is at that moment, under a lock, so none is lost.

    Until it is written, a change is applied again to every reading. So it still shows while
    the disk fails, and is kept if that recovers. Applying a change twice must do no harm.
    """

    def __init__(
        self,
        path: Path,
        kind: str,
        read: Reader[Body],
        empty: Callable[[], Body],
        disk: Disk,
        background: Background,
    ) -> None:
        self._path, self._kind, self._read, self._empty = path, kind, read, empty
        self._disk = disk
        self._background = background
        self._unwritten: list[Callable[[Body], None]] = []

    def read(self) -> Body:
        # Taken first: the writer may finish with a change while the file is being read.
        changes = list(self._unwritten)
        try:
            body = self._read(self._path)
        except (FileNotFoundError, NotADirectoryError):
            body = self._empty()
        except (OSError, ValueError):
            body = self._read_with_care()
        for change in changes:
            change(body)
        return body

    def change_soon(self, change: Callable[[Body], None]) -> None:
        """It shows in `read` at once, and is written before any job that is submitted later."""
        self._unwritten.append(change)
        self._background.submit(change, self.write)

    def consult_soon(self, act: Callable[[Body], None]) -> None:
        """Act on what the file holds, while no other copy can change it or do the same."""

        def consult() -> None:
            try:
                with self._lock():
                    if body := self._disk.load(self._path, self._read):
                        act(body)
            except OSError as error:
                self._disk.report_failure(self._path, error)

        self._background.submit(act, consult)

    def write(self) -> bool:
        changes = list(self._unwritten)
        if not changes:
            return True
        try:
            with self._lock():
                body, is_ours = self._disk.inspect(self._path, self._read)
                if not is_ours:
                    return False
                body = body or self._empty()
                for change in changes:
                    change(body)
                data = msgspec.json.format(documents.encode(self._kind, body)) + b"\n"
                if not self._disk.write(self._path, data, self._read):
                    return False
                del self._unwritten[: len(changes)]
        except OSError as error:
            self._disk.report_failure(self._path, error)
            return False
        return True

    def _read_with_care(self) -> Body:
        """Without the lock, what is set aside could be another copy's fresh, sound file."""
        try:
            with self._lock():
                return self._disk.load(self._path, self._read) or self._empty()
        except OSError as error:
            self._disk.report_failure(self._path, error)
            return self._empty()

    def _lock(self) -> AbstractContextManager[object]:
        from filelock import FileLock  # Slow to import, and not needed to start a game.

        self._path.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(self._path.with_suffix(".lock"), timeout=_LOCK_WAIT_SECONDS)
