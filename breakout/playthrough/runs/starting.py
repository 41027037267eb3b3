"""The ways to begin a run."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from breakout.game.rulesets import MODERN
from breakout.game.runs.new_run import new_run
from breakout.playthrough.modes import DAILY_RUN, RUN, Mode
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.runs import daily
from breakout.playthrough.setup import Setup
from breakout.storage.level_set import LevelSet
from breakout.storage.records import Conditions
from breakout.storage.run_history import RunRecord
from breakout.storage.store import Store

_FRESH_SEEDS = range(10**8, 10**9)
"""Short enough to pass on, and too long to be a date."""


@dataclass(frozen=True)
class RunPlan:
    """A run that is yet to begin. With no `pool` it offers every perk."""

    seed: int
    difficulty: str
    pool: Iterable[str] | None = None
    mode: Mode = RUN
    day: date | None = None
    tier: int = 0
    paddle: str | None = None

    @classmethod
    def fresh(cls, store: Store, difficulty: str) -> "RunPlan":
        pool = MODERN.unlocked(store.runs.read().levels_cleared)
        return cls(secrets.choice(_FRESH_SEEDS), difficulty, pool)

    @classmethod
    def of_day(cls, day: date) -> "RunPlan":
        return cls(daily.seed_of(day), daily.DAILY_DIFFICULTY, mode=DAILY_RUN, day=day)

    @classmethod
    def after(cls, store: Store, last: Playthrough) -> "RunPlan":
        """Another of the same kind. After midnight, that is the new day's."""
        assert last.run_keeper
        run = last.run_keeper.record
        plan = cls.of_day(daily.today()) if run.daily else cls.fresh(store, last.setup.difficulty)
        return replace(plan, mode=last.mode, tier=run.tier, paddle=run.paddle)

    @property
    def key(self) -> str:
        """Each day has its own, so that today's run leaves yesterday's save alone."""
        return f"daily-{self.day}" if self.day else "run"

    @property
    def usual_slot(self) -> str | None:
        return self.mode.slot(self.key, 0)

    def begin(
        self, store: Store, *, replace_save: bool = False, record_to: Path | None = None
    ) -> Playthrough:
        game = new_run(self.seed, self.difficulty, self.tier, self.paddle, pool=self.pool)
        slot = store.saves.new_slot(self.usual_slot, replace_save=replace_save)
        title = f"Daily run {self.day}" if self.day else "Run"
        level_set = LevelSet(self.key, title, list(game.levels))
        setup = Setup(level_set, self.mode, self.difficulty, game.rules.version, 0)
        conditions = Conditions(setup.version, self.difficulty)
        assert game.run
        record = RunRecord(
            seed=game.run.seed,
            conditions=conditions,
            daily=self.day,
            tier=self.tier,
            paddle=game.run.paddle,
            twist=game.run.twist,
        )
        return Playthrough(store, setup, game, slot, record_to=record_to, run=record)
