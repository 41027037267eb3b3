"""Writes one game's replay wherever it is wanted."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from breakout.formats.file_names import title_slug
from breakout.playthrough.replay_files import write_fleeting_replay, write_lasting_replay
from breakout.playthrough.setup import Setup
from breakout.storage.files import write_atomically
from breakout.storage.replay import ReplayError, check_record_path
from breakout.storage.store import Store


class ReplayKeeper:
    def __init__(self, store: Store, setup: Setup, record_to: Path | None) -> None:
        self.kept: Path | None = None
        """The copy that no later game will replace, once there is one."""
        self._store, self._setup, self._record_to = store, setup, record_to
        self._fleeting: Path | None = None
        self._is_recorded = False

    @property
    def path(self) -> Path | None:
        """Where the replay was last written, if it was."""
        return self._record_to if self._is_recorded else self._fleeting

    def write_soon(self, make: Callable[[], bytes], *, may_replace: bool) -> None:
        """As the mode's last replay, and to the file that the player asked for."""
        background, name = self._store.background, self._setup.mode.replay_name
        if may_replace:
            background.submit(name, lambda: self._write_fleeting(make(), name))
        if (path := self._record_to) and (may_replace or not _holds_something(path)):
            background.submit(path, lambda: self._record(make(), path))

    def keep(self, data: bytes, score: int, *, as_best: bool = False) -> bool:
        """Returns whether it is kept."""
        title = title_slug(self._setup.level_set.title)
        name = f"{'best-' if as_best else ''}{title}-{score}-points"
        self.kept = self.kept or write_lasting_replay(self._store, data, name)
        return self.kept is not None

    def _write_fleeting(self, data: bytes, name: str) -> bool:
        self._fleeting = write_fleeting_replay(self._store, data, name)
        return self._fleeting is not None

    def _record(self, data: bytes, path: Path) -> bool:
        try:
            check_record_path(path)
            write_atomically(path, data)
        except (ReplayError, OSError) as error:
            cause = f"{path}: {error.strerror}" if isinstance(error, OSError) else error
            copy = f" The replay is at {self._fleeting}." if self._fleeting else ""
            self._store.disk.warn_once(path, f"Cannot record to {cause}.{copy}")
            self._is_recorded = False
        else:
            self._is_recorded = True
        return self._is_recorded


def _holds_something(path: Path) -> bool:
    with suppress(OSError):
        return path.stat().st_size > 0
    return False
