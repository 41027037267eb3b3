"""Every run that was played. Unlocks, each day's best and the streak all follow from it."""

import datetime
import secrets
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from breakout.game.model.ruleset import Ruleset
from breakout.game.model.run import Earnings
from breakout.game.rulesets import MODERN, VERSIONS
from breakout.game.units import Count
from breakout.storage.documents import PlainFile
from breakout.storage.records import Conditions


class RunRecord(Struct, frozen=True, kw_only=True):
    id: str = msgspec.field(default_factory=lambda: secrets.token_hex(8))
    """A run is entered after each level, in place of its earlier entry."""
    seed: Annotated[int, Meta(ge=0)]
    conditions: Conditions
    daily: datetime.date | None = None
    """The UTC date whose daily run it is, however late it ended."""
    date: datetime.date = msgspec.field(default_factory=datetime.date.today)
    """The player's own date when it began."""
    tier: Count = 0
    paddle: str | None = None
    twist: str | None = None
    outcome: Literal["unfinished", "lost", "won"] = "unfinished"
    """One that goes on after its win stays won."""
    score: Count = 0
    level: Count = 1
    perks: tuple[str, ...] = ()
    ticks: Count = 0
    levels_cleared: Count = 0
    bricks_broken: Count = 0
    lives_lost: Count = 0
    best_combo: Count = 0
    deeds: dict[str, Count] = {}
    """The figures that feats ask about, such as how many comets were sent."""
    earnings: dict[str, Earnings] = {}

    @property
    def is_finished(self) -> bool:
        return self.outcome != "unfinished"

    @property
    def ruleset(self) -> Ruleset:
        """The newest stands in for that of a later release."""
        return VERSIONS.get(self.conditions.version, MODERN)

    @property
    def fusions(self) -> list[str]:
        return self.ruleset.fusions_of(self.perks)

    @property
    def keeps_the_streak(self) -> bool:
        """Under `modern-1`, any finished run did."""
        is_of_old = self.conditions.version == "modern-1"
        return self.is_finished if is_of_old else self.levels_cleared > 0


class RunHistory(PlainFile):
    """All of runs.json."""

    KIND = "runs"

    runs: list[RunRecord]
    """Oldest first."""

    @classmethod
    def empty(cls) -> "RunHistory":
        return cls([])

    def put(self, run: RunRecord) -> None:
        """Two copies of the game may go on from one save. The one that does better is kept."""
        entries = [run, *(each for each in self.runs if each.id == run.id)]
        best = max(entries, key=lambda each: (each.is_finished, each.score))
        self.runs = list(({each.id: each for each in self.runs} | {run.id: best}).values())

    @property
    def levels_cleared(self) -> int:
        return sum(run.levels_cleared for run in self.runs)

    def daily_bests(self) -> dict[datetime.date, RunRecord]:
        """Of two equals, the older stays."""
        finished = (run for run in reversed(self.runs) if run.is_finished)
        in_order = sorted(finished, key=lambda run: rank(run.conditions, run.score))
        return {run.daily: run for run in in_order if run.daily}

    def top_scores(self, day: datetime.date | None, tier: int = 0) -> dict[Conditions, int]:
        """Of that day's finished daily runs, or with no day, of all runs at the tier."""
        rivals = (run for run in self.runs if not day or (run.daily == day and run.is_finished))
        in_order = sorted(rivals, key=lambda run: run.score)
        return {run.conditions: run.score for run in in_order if run.tier == tier}

    def is_beaten_by(self, new: RunRecord) -> bool:
        """Whether no finished run like it did as well. Only a win rivals a win."""
        alike = (r for r in self.runs if (r.conditions, r.tier) == (new.conditions, new.tier))
        rivals = (run for run in alike if run.outcome in ("won", new.outcome))
        return new.score > max((run.score for run in rivals), default=0)

    def streak_days(self) -> set[datetime.date]:
        return {run.daily for run in self.runs if run.daily and run.keeps_the_streak}

    def streak(self, today: datetime.date) -> int:
        """The days in a row whose daily run counted. It stands while today's is yet to come."""
        days = {day.toordinal() for day in self.streak_days()}
        last = today.toordinal() - (today.toordinal() not in days)
        return next(count for count in range(len(days) + 1) if last - count not in days)


def rank(conditions: Conditions, score: int) -> tuple[int, str, int, int]:
    """Scores compare only under equal conditions, so newer rules lead, and then a faster game."""
    # The length puts modern-10 after modern-9.
    return len(conditions.version), conditions.version, conditions.speed, score
