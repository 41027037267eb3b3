"""Games in progress: a file for each slot, in a folder that every running copy shares."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec.structs import replace

from breakout.formats.file_names import numbered
from breakout.storage.background import Background
from breakout.storage.disk import Disk
from breakout.storage.level_set import CAMPAIGN
from breakout.storage.save_file import SavedGame, SaveInfo, file_name, read_game, read_info

MAX_SAVES = 30

_MOMENT = 0.001


class Slot:
    """Where one game is saved. Only `Saves` changes it, on the writer thread."""

    def __init__(self, name: str, own: SaveInfo | None = None) -> None:
        self.name = name
        self.own = own
        """The save that the game last wrote, went on from, or was told to replace."""


class Saves:
    """A game replaces or removes no progress but its own. If any is in its slot, it moves on."""

    def __init__(self, folder: Path, disk: Disk, background: Background) -> None:
        self._folder = folder
        self._disk = disk
        self._background = background

    def newest_first(self) -> list[SaveInfo]:
        self._background.flush()
        return self._list()

    def in_the_way(self, slot: str | None) -> SaveInfo | None:
        """The save in this slot, if it holds any progress."""
        self._background.flush()
        save = next(self._places(slot))[1] if slot else None
        return save if save and save.has_progress else None

    def new_slot(self, name: str | None, *, replace_save: bool) -> Slot | None:
        """For a game that begins. With no name it is not saved."""
        return Slot(name, self.in_the_way(name) if replace_save else None) if name else None

    def load(self, slot: str) -> SavedGame | None:
        self._background.flush()
        return self._disk.load(self._path(slot), read_game)

    def write_soon(self, slot: Slot, info: SaveInfo, encode: Callable[[SaveInfo], bytes]) -> None:
        """The `slot` and `saved_at` of the info are filled in as it is written."""
        self._background.submit(slot, lambda: self._locked(lambda: self._write(slot, info, encode)))

    def remove_soon(self, slot: Slot, *, after: list[Callable[[], bool]]) -> None:
        """The save stays until all those jobs, which keep what follows from it, have succeeded."""

        def remove() -> bool:
            after[:] = [job for job in after if not job()]
            return not after and self._locked(lambda: self._remove(slot))

        self._background.submit(slot, remove)

    def _places(self, slot: str) -> Iterator[tuple[str, SaveInfo | None]]:
        """The slot and then its spares, each with its save. One that cannot be read is left out."""
        return self._disk.usable(numbered(slot, "/"), self._path, read_info)

    def _locked(self, job: Callable[[], bool]) -> bool:
        return bool(self._disk.locked(self._folder, job))

    def _write(self, slot: Slot, info: SaveInfo, encode: Callable[[SaveInfo], bytes]) -> bool:
        name, there = next(
            (name, there)
            for name, there in self._places(slot.name)
            if there is None or there == slot.own or not there.has_progress
        )
        # The clock may have been set back, and this must still count as the newest.
        saved_at = max([time.time(), *(other.saved_at + _MOMENT for other in self._list())])
        info = replace(info, slot=name, saved_at=saved_at)
        if not self._disk.write(self._path(name), encode(info), read_info):
            return False
        slot.name, slot.own = name, info
        if there is None:
            self._evict(keep=name)
        return True

    def _remove(self, slot: Slot) -> bool:
        path = self._path(slot.name)
        is_own = slot.own is not None and self._disk.load(path, read_info) == slot.own
        return not is_own or self._disk.remove(path)

    def _path(self, slot: str) -> Path:
        return self._folder / file_name(slot)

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
            if (info := self._disk.load(path, read_info)) and path == self._path(info.slot)
        ]
        return sorted(found, key=lambda info: info.saved_at, reverse=True)

    def _evict(self, keep: str) -> None:
        saves = self._list()
        kept = {keep, CAMPAIGN, *_newest_of_each_mode(saves)}
        spare = [info for info in reversed(saves) if info.slot not in kept]
        spare.sort(key=lambda info: info.has_progress)
        for info in spare[: max(0, len(saves) - MAX_SAVES)]:
            self._disk.remove(self._path(info.slot))


def _newest_of_each_mode(newest_first: list[SaveInfo]) -> set[str]:
    """The slots where the player last made progress in the campaign and in runs."""
    ours = (info for info in reversed(newest_first) if info.set_key == CAMPAIGN or info.run)
    return set({info.mode: info.slot for info in ours if info.has_progress}.values())
