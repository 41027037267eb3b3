"""Where a game's replay is written."""

import os
import time
from pathlib import Path

from breakout.storage.files import write_atomically
from breakout.storage.replay import ReplayError, check_record_path, read_header
from breakout.storage.store import Store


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


def _write_in_folder(store: Store, data: bytes, name: str) -> Path | None:
    path = store.replays_folder / f"{name}.replay"
    return path if store.disk.write(path, data, read_header) else None
