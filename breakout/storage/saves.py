"""Games in progress: one or two files for each set, each of which holds the whole set.

The lines of a save are a `SaveInfo`, a snapshot, and then one for each level.
"""

from hashlib import sha256
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from breakout.game.game import Game
from breakout.game.rules import DIFFICULTIES
from breakout.storage import documents, embedded
from breakout.storage.background import Background
from breakout.storage.disk import Disk
from breakout.storage.level_set import CAMPAIGN, LevelSet, stored_title

MAX_SAVES = 30

_KIND = "save"
_LIMIT = 256 * documents.MIB


class SaveInfo(Struct):
    set_key: str
    title: str
    difficulty: str
    level_number: embedded.LevelCount
    score: Annotated[int, Meta(ge=0)]
    level_count: embedded.LevelCount
    rewound: bool
    """Whether this level was rewound, so that it sets no best."""
    saved_at: float
    """In seconds since 1970."""
    second: bool = False
    """Whether it stands beside the set's first save, and not in its place."""

    def __post_init__(self) -> None:
        if self.difficulty not in DIFFICULTIES:
            raise ValueError("its difficulty is unknown")
        self.title = stored_title(self.title)

    @property
    def slot(self) -> str:
        return slot_of(self.set_key, self.second)


def slot_of(set_key: str, second: bool) -> str:
    """What a save is stored under."""
    return f"{set_key}/second" if second else set_key


class SavedGame(NamedTuple):
    info: SaveInfo
    level_set: LevelSet
    level_lines: list[bytes]
    game: Game


class Saves:
    def __init__(self, folder: Path, disk: Disk, background: Background) -> None:
        self._folder = folder
        self._disk = disk
        self._background = background

    def newest_first(self) -> list[SaveInfo]:
        self._background.wait()
        return self._list()

    def exists(self, slot: str) -> bool:
        self._background.wait()
        return self._disk.load(self._path(slot), _read_info) is not None

    def load(self, slot: str) -> SavedGame | None:
        self._background.wait()
        return self._disk.load(self._path(slot), _read_game)

    def write_soon(self, info: SaveInfo, snapshot: bytes, packed_levels: bytes) -> None:
        path = self._path(info.slot)

        def write() -> None:
            is_new = self._disk.load(path, _read_info) is None
            head = documents.pack([documents.encode(_KIND, info)]) + documents.pack([snapshot])
            if self._disk.write(path, head + packed_levels, _read_info) and is_new:
                self._evict(keep=info.slot)

        self._background.submit(path, write)

    def remove_soon(self, slot: str) -> None:
        path = self._path(slot)
        self._background.submit(path, lambda: self._disk.remove(path, _read_info))

    def _path(self, slot: str) -> Path:
        return self._folder / _file_name(slot)

    def _list(self) -> list[SaveInfo]:
        try:
            paths = sorted(self._folder.glob("*.save"))
        except OSError as error:
            self._disk.report_failure(self._folder, error)
            return []
        # A copy that someone made under another name is theirs, and could not be resumed.
        found = [
            info
            for path in paths
            if (info := self._disk.load(path, _read_info)) and path == self._path(info.slot)
        ]
        return sorted(found, key=lambda info: info.saved_at, reverse=True)

    def _evict(self, keep: str) -> None:
        saves = self._list()
        spare = [info for info in saves if info.slot not in (CAMPAIGN, keep)]
        for info in spare[::-1][: max(0, len(saves) - MAX_SAVES)]:
            self._disk.remove(self._path(info.slot), _read_info)


def _file_name(slot: str) -> str:
    stem = CAMPAIGN if slot == CAMPAIGN else sha256(slot.encode()).hexdigest()[:24]
    return f"{stem}.save"


def _read_info(path: Path) -> SaveInfo:
    with documents.unpack(path, _LIMIT) as lines:
        return documents.decode(_KIND, lines.header(), SaveInfo)


def _read_game(path: Path) -> SavedGame:
    with documents.unpack(path, _LIMIT) as lines:
        info = documents.decode(_KIND, lines.header(), SaveInfo)
        if path.name != _file_name(info.slot):
            raise documents.DamagedError("it is the save of another set")
        snapshot = lines.next(embedded.LONGEST_SNAPSHOT)
        found = [embedded.read_level(lines) for _ in range(info.level_count)]
        lines.expect_end()
    level_set = LevelSet(info.set_key, info.title, [level for level, _ in found])
    game = embedded.restore(level_set.levels, snapshot)
    return SavedGame(info, level_set, [line for _, line in found], game)
