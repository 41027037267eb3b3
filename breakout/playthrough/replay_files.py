"""The player's folder of replays: what may replace what, and which replays it has."""

import os
import re
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from breakout.formats.file_names import numbered
from breakout.playthrough.modes import MODES
from breakout.storage.replay import Header, read_header, read_replay
from breakout.storage.run_history import RunRecord, rank
from breakout.storage.store import Store
from breakout.system import when_free


class ReplayFile(NamedTuple):
    path: Path
    written_at: float
    header: Header | None
    """None if it cannot be read."""

    @property
    def is_fleeting(self) -> bool:
        """Whether the next game will replace it."""
        name = re.sub(r"-\d+$", "", self.path.stem)
        return any(name == mode.replay_name for mode in MODES.values())


def write_fleeting_replay(store: Store, data: bytes, name: str) -> Path | None:
    """In place of the last one of that name. Returns where it is, if it was written."""
    name, _ = next(store.disk.usable(numbered(name), partial(_path, store), read_header))
    return _write(store, data, name)


def write_lasting_replay(store: Store, data: bytes, name: str) -> Path | None:
    """It replaces nothing, and nothing will replace it. Keeping it twice makes one file."""
    for path in (_path(store, each) for each in numbered(name)):
        if not os.path.lexists(path):
            return _write(store, data, path.stem)
        with suppress(OSError):
            if path.stat().st_size == len(data) and when_free(path, path.read_bytes) == data:
                break
    return path


def write_if_best_of_its_day(store: Store, data: bytes, run: RunRecord) -> bool:
    """The replay that is there decides, since the history may be damaged or behind."""

    def write() -> bool:
        names = numbered(f"daily-{run.daily}")
        name, best = next(store.disk.usable(names, partial(_path, store), read_replay))
        if best and rank(best.conditions, best.score) >= rank(run.conditions, run.score):
            return True
        return _write(store, data, name) is not None

    return bool(store.disk.locked(store.replays_folder, write))


def write_crash_replay(store: Store, data: bytes) -> Path | None:
    name = f"crash-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}"
    return write_lasting_replay(store, data, name)


def find_replays(store: Store) -> list[ReplayFile]:
    """Newest first. Only the first line of each is read, and a bad one is left as it is."""
    found = []
    with suppress(OSError):
        for path in store.replays_folder.glob("*.replay"):
            with suppress(OSError):  # It may have gone meanwhile, or be a link to nothing.
                found.append(ReplayFile(path, path.stat().st_mtime, _header_of(path)))
    return sorted(found, key=lambda file: (-file.written_at, file.path))


def keep_replay(store: Store, file: ReplayFile) -> Path | None:
    """Copy it to a name that the next game will not take. Returns the copy, if it was made."""
    try:
        written_at = file.path.stat().st_mtime
        data = when_free(file.path, file.path.read_bytes) if _header_of(file.path) else None
    except OSError as error:
        store.disk.report_failure(file.path, error)
        return None
    name = time.strftime("game-%Y%m%d-%H%M%S", time.localtime(max(written_at, 0)))
    return write_lasting_replay(store, data, name) if data else None


def _header_of(path: Path) -> Header | None:
    try:
        return when_free(path, lambda: read_header(path))
    except (OSError, ValueError):
        return None


def _path(store: Store, name: str) -> Path:
    return store.replays_folder / f"{name}.replay"


def _write(store: Store, data: bytes, name: str) -> Path | None:
    path = _path(store, name)
    return path if store.disk.write(path, data, read_header) else None
