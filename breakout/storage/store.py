"""Everything that is kept between games."""

import datetime
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from breakout.storage.background import Background
from breakout.storage.disk import Disk
from breakout.storage.files import sweep_partial_files
from breakout.storage.saves import SaveInfo, Saves
from breakout.storage.scores import Best, Score, ScoreFile, place_in
from breakout.storage.settings import Settings, encode_settings, read_settings

_APP_NAME = "arcade-breakout"


class Store:
    """No method raises for a damaged or newer file, or a failing disk: it calls `warn`.

    Use a store from one thread. `warn` may also be called from its writer thread.
    """

    def __init__(self, warn: Callable[[str], None]) -> None:
        data, config = _folders()
        self.levels_folder = data / "levels"
        """The player's own levels."""
        self.drafts_folder = data / "drafts"
        """The editor's unsaved work."""
        self.replays_folder = data / "replays"
        saves_folder = data / "saves"
        for folder in (self.levels_folder, self.drafts_folder):
            # The warning waits until there is something to lose.
            with suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)
        for folder in (data, config, saves_folder, self.drafts_folder, self.replays_folder):
            sweep_partial_files(folder)

        self.disk = Disk(warn)
        self.background = Background()
        self.saves = Saves(saves_folder, self.disk, self.background)
        self._scores = ScoreFile(data / "scores.json", self.disk, self.background)
        self._settings_path = config / "settings.json"
        self.settings = self.disk.load(self._settings_path, read_settings) or Settings()

    def save_settings(self) -> None:
        self.disk.write(self._settings_path, encode_settings(self.settings), read_settings)

    def high_scores(self, set_key: str, difficulty: str) -> list[Score]:
        """The top ten, best first."""
        return self._scores.read().of(set_key).tables.get(difficulty, [])

    def scored_sets(self) -> list[tuple[str, str]]:
        """The key and title of each set that has a high score."""
        sets = self._scores.read().sets
        return [(key, found.title) for key, found in sets.items() if any(found.tables.values())]

    def qualifies(self, set_key: str, difficulty: str, score: int) -> bool:
        return place_in(self.high_scores(set_key, difficulty), score) is not None

    def add_score(
        self, set_key: str, title: str, difficulty: str, name: str, score: int, level: int
    ) -> int | None:
        """The score's index in its table, or None if it is too low."""
        entry = Score(name, score, level, datetime.date.today())
        return self._scores.add_score(set_key, title, difficulty, entry)

    def bests(self, set_key: str) -> dict[int, Best]:
        """The levels that were ever cleared, by index."""
        return self._scores.read().of(set_key).bests

    def add_best(self, set_key: str, index: int, result: Best) -> None:
        self._scores.add_best(set_key, index, result)

    def saved_games(self) -> list[SaveInfo]:
        """Newest first. Only the first line of each save is read."""
        return self.saves.newest_first()

    def flush(self) -> None:
        """Wait for the writer, and try again to keep any scores that the disk refused."""
        self.background.wait()
        self._scores.write()


def _folders() -> tuple[Path, Path]:
    """Where the data and the settings go."""
    if home := os.environ.get("BREAKOUT_HOME"):
        folder = Path(os.path.expanduser(home)).absolute()  # noqa: PTH111
        return folder, folder
    folders = platformdirs.PlatformDirs(_APP_NAME, appauthor=False)
    return folders.user_data_path, folders.user_config_path
