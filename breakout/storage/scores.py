"""The file of records, which every running copy of the game shares."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

import msgspec

from breakout.storage import documents
from breakout.storage.background import Background
from breakout.storage.disk import Disk
from breakout.storage.old_scores import OldRecords
from breakout.storage.records import Records

_KIND = "scores"
_LOCK_WAIT_SECONDS = 5


class ScoreFile:
    """A change is applied to the file as it is at that moment, under a lock, so none is lost.

    Until it is written, a change is applied again to every reading. So scores still show while
    the disk fails, and are kept if it recovers. Applying a change twice does no harm.
    """

    def __init__(self, path: Path, disk: Disk, background: Background) -> None:
        self._path = path
        self._disk = disk
        self._background = background
        self._unwritten: list[Callable[[Records], None]] = []

    def read(self) -> Records:
        # Taken first: the writer may finish with a change while the file is being read.
        changes = list(self._unwritten)
        try:
            records = _read(self._path)
        except (FileNotFoundError, NotADirectoryError):
            records = Records.empty()
        except (OSError, ValueError):
            records = self._read_with_care()
        for change in changes:
            change(records)
        return records

    def change_soon(self, change: Callable[[Records], None]) -> None:
        """It shows in `read` at once, and is written before any job that is submitted later."""
        self._unwritten.append(change)
        self._background.submit(change, self.write)

    def write(self) -> bool:
        changes = list(self._unwritten)
        if not changes:
            return True
        try:
            with self._lock():
                records, is_ours = self._disk.inspect(self._path, _read)
                if not is_ours:
                    return False
                records = records or Records.empty()
                for change in changes:
                    change(records)
                data = msgspec.json.format(documents.encode(_KIND, records)) + b"\n"
                if not self._disk.write(self._path, data, _read):
                    return False
                del self._unwritten[: len(changes)]
        except OSError as error:
            self._disk.report_failure(self._path, error)
            return False
        return True

    def _read_with_care(self) -> Records:
        """Without the lock, what is set aside could be another copy's fresh, sound file."""
        try:
            with self._lock():
                return self._disk.load(self._path, _read) or Records.empty()
        except OSError as error:
            self._disk.report_failure(self._path, error)
            return Records.empty()

    def _lock(self) -> AbstractContextManager[object]:
        from filelock import FileLock  # Slow to import, and not needed to start a game.

        self._path.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(self._path.with_suffix(".lock"), timeout=_LOCK_WAIT_SECONDS)


def _read(path: Path) -> Records:
    data = documents.read_plain(path)
    if documents.format_of(_KIND, data) == 1:
        return documents.parse(data, OldRecords).migrated()
    return documents.parse(data, Records)
