"""A JSON file that every running copy of the game adds to, such as the scores."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from breakout.storage import documents
from breakout.storage.background import Background
from breakout.storage.disk import Disk

Body = TypeVar("Body", bound=documents.PlainFile)


class SharedFile(Generic[Body]):
    """A change is applied to the file as it is at that moment, under a lock, so none is lost.

    Until it is written, a change is applied again to every reading. So it still shows while
    the disk fails, and is kept if that recovers. Applying a change twice must do no harm.
    """

    def __init__(self, path: Path, shape: type[Body], disk: Disk, background: Background) -> None:
        self._path, self._read, self._empty = (
            path,
            partial(documents.read_plain, shape),
            shape.empty,
        )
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
        """It shows in `read` at once."""
        self._unwritten.append(change)
        self._background.submit(self._path, self.write)

    def write(self) -> bool:
        """For the writer thread. Returns whether every change so far is on the disk."""
        return not self._unwritten or bool(self._disk.locked(self._path, self._write_changes))

    def _write_changes(self) -> bool:
        changes = list(self._unwritten)
        body, is_ours = self._disk.inspect(self._path, self._read)
        if not is_ours:
            return False
        body = body or self._empty()
        for change in changes:
            change(body)
        if not self._disk.write(self._path, documents.encode_plain(body), self._read):
            return False
        del self._unwritten[: len(changes)]
        return True

    def _read_with_care(self) -> Body:
        """Without the lock, what is set aside could be another copy's fresh, sound file."""
        body = self._disk.locked(self._path, lambda: self._disk.load(self._path, self._read))
        return body or self._empty()
