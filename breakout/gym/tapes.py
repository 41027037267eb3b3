"""What becomes of the ticks that an environment plays."""

from contextlib import suppress
from os import PathLike
from pathlib import Path

from breakout.formats.file_names import numbered
from breakout.game.events import Event
from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.playthrough.recording import Recording
from breakout.storage.level_set import LevelSet
from breakout.storage.records import Conditions


class Tape:
    """This one keeps nothing."""

    def begin(self, game: Game, level_set: LevelSet, seed: int) -> None:
        """An episode starts."""

    def step(self, game: Game, intent: Intent) -> list[Event]:
        return game.step(intent)

    def end(self, game: Game) -> None:
        """The episode is over, if there was one."""


class ReplayTape(Tape):
    """Writes a replay of each episode."""

    def __init__(self, folder: str | PathLike[str], difficulty: str) -> None:
        self._folder, self._difficulty = Path(folder).absolute(), difficulty
        self._folder.mkdir(parents=True, exist_ok=True)
        self._recording: Recording | None = None
        self._written = 0

    def begin(self, game: Game, level_set: LevelSet, seed: int) -> None:
        self._recording, self._seed = Recording(game, level_set), seed

    def step(self, game: Game, intent: Intent) -> list[Event]:
        return self._recording.step(game, intent) if self._recording else game.step(intent)

    def end(self, game: Game) -> None:
        if self._recording is None:
            return
        data = self._recording.prepare(game, Conditions(game.rules.version, self._difficulty))()
        self._recording, self._written = None, self._written + 1
        # Several environments may share the folder, so none looks first and writes afterwards.
        for name in numbered(f"episode-{self._written:05}-seed-{self._seed}"):
            with suppress(FileExistsError), (self._folder / f"{name}.replay").open("xb") as file:
                file.write(data)
                return
