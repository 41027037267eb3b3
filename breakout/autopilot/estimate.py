"""How long and how hard a level is for each skill, found while a window goes on drawing."""

import multiprocessing
import signal
from collections import Counter
from statistics import mean, median
from typing import NamedTuple

from breakout.autopilot.skills import SKILLS
from breakout.autopilot.trial import LAST_BRICKS, Trial, play_level
from breakout.game.game import Game
from breakout.game.kinds import KINDS
from breakout.game.level import Cell, Level
from breakout.system import most_workers

SEEDS = 5
_MOST_LAST = 12
_NEAR_THE_END = 100


class Play(NamedTuple):
    skill: str
    trial: Trial
    last_cells: list[Cell]
    """Where the last few bricks began."""


class Figures(NamedTuple):
    plays: int
    cleared: int
    seconds: float | None
    """The median of the plays that cleared the level."""
    lives_lost: float


class Estimate:
    """Plays a level in other processes. Its figures grow with each `update`. Raises OSError."""

    def __init__(self, level: Level, seeds: int = SEEDS) -> None:
        self.plays: list[Play] = []
        jobs = [(level, skill, seed) for seed in range(seeds) for skill in SKILLS]
        # A fork would copy the window's connection to the display, and the locks of its threads.
        self._pool = multiprocessing.get_context("spawn").Pool(
            min(max(most_workers() - 1, 1), len(jobs)),
            signal.signal,
            (signal.SIGINT, signal.SIG_IGN),
        )
        self._waiting = [self._pool.apply_async(play_once, job) for job in jobs]

    @property
    def progress(self) -> float:
        return len(self.plays) / (len(self.plays) + len(self._waiting))

    def update(self) -> None:
        """Take in the plays that have ended. It never waits."""
        for result in [result for result in self._waiting if result.ready()]:
            self._waiting.remove(result)
            self.plays.append(result.get())
            if not self._waiting:
                self.stop()

    def stop(self) -> None:
        self._pool.terminate()

    def figures(self, skill: str) -> Figures | None:
        trials = [play.trial for play in self.plays if play.skill == skill]
        if not trials:
            return None
        times = [trial.seconds for trial in trials if trial.cleared]
        lost = mean(trial.lives_lost for trial in trials)
        return Figures(len(trials), len(times), median(times) if times else None, lost)

    def last_cells(self) -> Counter[Cell]:
        """In how many plays each brick was among the last to go."""
        return Counter(cell for play in self.plays for cell in play.last_cells)


def play_once(level: Level, skill: str, seed: int) -> Play:
    """A boss's parts never count as last. Nor does any brick, if many stood until the end."""
    kinds = ((cell, KINDS[brick.kind]) for cell, brick in level.filled())
    standing = [cell for cell, kind in kinds if kind.breakable and not kind.of_boss]
    counted = level.breakable

    def watch(game: Game) -> None:
        nonlocal standing, counted
        # One blast may take all that is left, so this looks before only the last few stand.
        if counted != game.bricks_left <= _NEAR_THE_END:
            counted = game.bricks_left
            now = [b.cell for b in game.bricks if b.kind.breakable and not b.kind.of_boss]
            now = [cell for cell in now if cell in standing] if level.has_boss else now
            standing = now if len(now) >= LAST_BRICKS else standing

    trial = play_level(level, seed, watch, skill=skill)
    return Play(skill, trial, standing if len(standing) <= _MOST_LAST else [])
