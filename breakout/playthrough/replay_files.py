"""Where a game's replay is written, and which replays the player has."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from breakout.playthrough.modes import MODES
from breakout.storage.files import write_atomically
from breakout.storage.replay import Header, ReplayError, check_record_path, read_header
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
        return any(self.path.stem == mode.replay_name for mode in MODES.values())


def write_replay(
    store: Store, data: bytes, name: str | None, record_to: Path | None
) -> Path | None:
    """Under `name` in the replays folder, and to `record_to`. Returns the last that worked."""
    written = _write_in_folder(store, data, name) if name else None
    if record_to is None:
        return written
    try:
        check_record_path(record_to)
        write_atomically(record_to, data)
    except (ReplayError, OSError) as error:
        cause = f"{record_to}: {error.strerror}" if isinstance(error, OSError) else error
        copy = f" The replay is at {written}." if written else ""
        store.disk.warn_once(record_to, f"Cannot record to {cause}.{copy}")
        return written
    return record_to


def write_crash_replay(store: Store, data: bytes) -> Path | None:
    """Under a name that the next game will not take."""
    return _write_in_folder(store, data, f"crash-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}")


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
    return _write_in_folder(store, data, name) if data else None


def _header_of(path: Path) -> Header | None:
    try:
        return when_free(path, lambda: read_header(path))
    except (OSError, ValueError):
        return None


def _write_in_folder(store: Store, data: bytes, name: str) -> Path | None:
    path = store.replays_folder / f"{name}.replay"
    return path if store.disk.write(path, data, read_header) else None
