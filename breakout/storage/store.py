"""Everything that is kept between games."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import platformdirs

from breakout.storage.background import Background
from breakout.storage.disk import Disk
from breakout.storage.documents import PlainFile, PlainT, encode_plain, read_plain
from breakout.storage.files import sweep_partial_files
from breakout.storage.habits import Habits
from breakout.storage.level_set import CAMPAIGN, LevelSet, stored_title
from breakout.storage.records import (
    Best,
    Conditions,
    OldBest,
    Records,
    Score,
    TableKey,
)
from breakout.storage.run_history import RunHistory
from breakout.storage.save_file import SaveInfo
from breakout.storage.saves import Saves
from breakout.storage.settings import Settings, only_valid
from breakout.storage.shared_file import SharedFile

_APP_NAME = "arcade-breakout"


class Store:
    """No method raises for a damaged or newer file, or a failing disk: it calls `warn`.

    Use a store from one thread. `warn` may also be called from its writer thread.
    """

    def __init__(self, warn: Callable[[str], None]) -> None:
        data, config = _folders()
        self.levels_folder = levels_folder()
        self.replaced_folder = data / "replaced"
        """Installed sets that were removed, or that another version has replaced."""
        self.drafts_folder = drafts_folder()
        """The editor's unsaved work."""
        self.themes_folder = themes_folder()
        self.replays_folder = data / "replays"
        saves_folder = data / "saves"
        for folder in (self.levels_folder, self.themes_folder, self.drafts_folder):
            # The warning waits until there is something to lose.
            with suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)
        for folder in (data, config, saves_folder, self.drafts_folder, self.replays_folder):
            sweep_partial_files(folder)

        self.disk = Disk(warn)
        self.background = Background()
        self.saves = Saves(saves_folder, self.disk, self.background)
        self._scores = SharedFile(data / "scores.json", Records, self.disk, self.background)
        self.runs = SharedFile(data / "runs.json", RunHistory, self.disk, self.background)
        self._settings_path, self._habits_path = config / "settings.json", data / "habits.json"
        self.settings = self._load(self._settings_path, Settings)
        self.habits = self._load(self._habits_path, Habits)

    def save_settings(self) -> None:
        self._write_soon(self._settings_path, only_valid(self.settings))
        self.background.wait()

    def save_habits(self) -> None:
        """On the writer thread, since it may happen in play."""
        self._write_soon(self._habits_path, self.habits)

    def records(self) -> Records:
        """A copy of every high score and best, as they are now."""
        return self._scores.read()

    def put_score(self, key: TableKey, title: str, entry: Score) -> None:
        """Enter a score if it is high enough, or rename one that was entered before."""
        self._scores.change_soon(lambda records: records.put_score(key, title, entry))

    def add_best(self, fingerprint: str, conditions: Conditions, result: Best) -> None:
        self._scores.change_soon(lambda records: records.add_best(fingerprint, conditions, result))

    def bests(self, level_set: LevelSet, conditions: Conditions) -> dict[int, Best]:
        """By index, the levels that were cleared under these conditions."""
        records = self.records()
        found = (records.best(fingerprint, conditions) for fingerprint in level_set.fingerprints)
        return {index: best for index, best in enumerate(found) if best}

    def cleared(self, level_set: LevelSet) -> dict[int, int]:
        """By index, the top score of each level that was cleared under any conditions."""
        # The campaign has changed since format 1, so its old bests come already tied.
        if level_set.key != CAMPAIGN and _untied(self.records(), level_set):
            self._scores.change_soon(lambda records: _tie_old_bests(records, level_set))
        top = self.records().top_scores()
        return {index: top[key] for index, key in enumerate(level_set.fingerprints) if key in top}

    def saved_games(self) -> list[SaveInfo]:
        """Newest first. Only the first line of each save is read."""
        return self.saves.newest_first()

    def write_scores(self) -> bool:
        """For the writer thread. Returns whether every score and best is on the disk."""
        return self._scores.write()

    def flush(self) -> None:
        """Wait for the writer, and try again to keep whatever the disk refused."""
        self.background.flush()

    def _load(self, path: Path, shape: type[PlainT]) -> PlainT:
        return self.disk.load(path, partial(read_plain, shape)) or shape.empty()

    def _write_soon(self, path: Path, body: PlainFile) -> None:
        data, read = encode_plain(body), partial(read_plain, type(body))
        self.background.submit(path, lambda: self.disk.write(path, data, read))


def _untied(records: Records, level_set: LevelSet) -> list[OldBest]:
    olds = records.old_bests.get(level_set.key, [])
    return [old for old in olds if not old.fingerprint and old.index < len(level_set.levels)]


def _tie_old_bests(records: Records, level_set: LevelSet) -> None:
    """A best from format 1 goes for good to the level that is first seen in its place."""
    for old in _untied(records, level_set):
        old.fingerprint = level_set.fingerprints[old.index]
        old.level_name = stored_title(level_set.levels[old.index].name)
    records.titles[level_set.key] = stored_title(level_set.title)


def levels_folder() -> Path:
    """Where the player's own levels and installed sets lie."""
    return _folders()[0] / "levels"


def drafts_folder() -> Path:
    return _folders()[0] / "drafts"


def themes_folder() -> Path:
    """Where the player's own themes lie."""
    return _folders()[0] / "themes"


def _folders() -> tuple[Path, Path]:
    """Where the data and the settings go."""
    if home := os.environ.get("BREAKOUT_HOME"):
        folder = Path(os.path.expanduser(home)).absolute()  # noqa: PTH111
        return folder, folder
    folders = platformdirs.PlatformDirs(_APP_NAME, appauthor=False)
    return folders.user_data_path, folders.user_config_path
