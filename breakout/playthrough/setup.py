"""What is settled before a game's first tick."""

import secrets
from dataclasses import dataclass

from breakout.game.game import Game
from breakout.game.rules import Rules
from breakout.playthrough.modes import Mode
from breakout.storage.level_set import LevelSet


@dataclass(frozen=True)
class Setup:
    level_set: LevelSet
    mode: Mode
    difficulty: str
    version: str
    """Of the rules, such as `modern-1`."""
    first_level: int | None
    """None for a game from a save of format 1, which did not record it."""

    @property
    def usual_slot(self) -> str | None:
        return self.mode.slot(self.level_set.key, self.first_level or 0)

    def new_game(self, seed: int) -> Game:
        first, levels = self.first_level or 0, self.level_set.levels
        played = levels if self.mode.whole_set else levels[: first + 1]
        return Game(played, seed, Rules.preset(self.difficulty, self.version), first)


def new_seed() -> int:
    return secrets.randbits(32)
