"""High scores and the best result on each level, shared by every running copy of the game."""

import datetime
import secrets
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from breakout.formats import printable
from breakout.storage import documents
from breakout.storage.background import Background
from breakout.storage.disk import Disk
from breakout.storage.level_set import stored_title

TABLE_SIZE = 10

_KIND = "scores"
_LONGEST_NAME = 100
_LOCK_WAIT_SECONDS = 5

_Count = Annotated[int, Meta(ge=0)]


class Score(Struct):
    name: str
    score: _Count
    level: _Count
    date: datetime.date
    id: str = msgspec.field(default_factory=lambda: secrets.token_hex(8))
    """Tells two equal scores apart."""

    def __post_init__(self) -> None:
        self.name = printable(self.name[:_LONGEST_NAME])


class Best(Struct, frozen=True):
    """The two may come from different games."""

    score: _Count
    seconds: Annotated[float, Meta(ge=0)]


class SetRecords(Struct):
    title: str = ""
    tables: dict[str, list[Score]] = msgspec.field(default_factory=dict)
    """By difficulty, best first."""
    bests: dict[_Count, Best] = msgspec.field(default_factory=dict)
    """By the level's index."""

    def __post_init__(self) -> None:
        self.title = stored_title(self.title)


class Records(Struct):
    sets: dict[str, SetRecords]

    def of(self, set_key: str) -> SetRecords:
        return self.sets.setdefault(set_key, SetRecords())


def place_in(table: list[Score], score: int) -> int | None:
    """Where a score would go. Of two equal scores, the older stays ahead."""
    index = sum(entry.score >= score for entry in table)
    return index if score > 0 and index < TABLE_SIZE else None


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
            records = Records({})
        except (OSError, ValueError):
            records = self._read_with_care()
        for change in changes:
            change(records)
        return records

    def add_score(self, set_key: str, title: str, difficulty: str, entry: Score) -> int | None:
        index = None

        def change(records: Records) -> None:
            nonlocal index
            table = records.of(set_key).tables.setdefault(difficulty, [])
            records.of(set_key).title = stored_title(title)
            if entry in table:
                return
            index = place_in(table, entry.score)
            if index is not None:
                table.insert(index, entry)
                del table[TABLE_SIZE:]

        self._background.wait()
        self._unwritten.append(change)
        if not self.write():
            self.read()
        return index

    def add_best(self, set_key: str, index: int, result: Best) -> None:
        def change(records: Records) -> None:
            bests = records.of(set_key).bests
            old = bests.get(index, result)
            bests[index] = Best(max(old.score, result.score), min(old.seconds, result.seconds))

        self._unwritten.append(change)
        self._background.submit(self._path, self.write)

    def write(self) -> bool:
        changes = list(self._unwritten)
        if not changes:
            return True
        try:
            with self._lock():
                records, is_ours = self._disk.inspect(self._path, _read)
                if not is_ours:
                    return False
                records = records or Records({})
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
                return self._disk.load(self._path, _read) or Records({})
        except OSError as error:
            self._disk.report_failure(self._path, error)
            return Records({})

    def _lock(self) -> AbstractContextManager[object]:
        from filelock import FileLock  # Slow to import, and not needed to start a game.

        self._path.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(self._path.with_suffix(".lock"), timeout=_LOCK_WAIT_SECONDS)


def _read(path: Path) -> Records:
    return documents.decode(_KIND, documents.read_plain(path), Records)
