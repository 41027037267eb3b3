"""A run follows from its seed, so nothing in its replay need be taken on trust."""

from datetime import date
from typing import NamedTuple

from breakout.game.perks import PERKS
from breakout.game.rulesets import find_ruleset
from breakout.game.runs.new_run import new_run
from breakout.playthrough.runs.daily import DAILY_DIFFICULTY, day_of
from breakout.playthrough.runs.unlocks import levels_to_unlock
from breakout.storage import embedded
from breakout.storage.replay import Replay, ReplayError


class ProvenStart(NamedTuple):
    seed: int
    difficulty: str
    rules: str
    perks_offered: int
    perks_in_all: int

    @property
    def day(self) -> date | None:
        """The date whose daily run this is. It follows from what was proved, not from a label."""
        is_whole = self.perks_offered == self.perks_in_all
        return day_of(self.seed) if is_whole and self.difficulty == DAILY_DIFFICULTY else None


def prove_start(replay: Replay) -> ProvenStart | None:
    """None if it is no run. Raises ReplayError if it starts otherwise than its seed would."""
    recorded = embedded.restore(replay.levels, replay.segments[0].snapshot)
    if recorded.run is None:
        return None
    seed, pool, rules = recorded.run.seed, recorded.run.pool, recorded.rules.version
    difficulty = replay.conditions.difficulty
    try:
        fresh = new_run(seed, difficulty, ruleset=rules, pool=pool)
    except ValueError as error:
        raise _forged(seed, str(error)) from None
    version = find_ruleset(rules).number
    every_perk = [name for name in levels_to_unlock() if PERKS[name].since <= version]
    faults = {
        "it does not start at the first tick": recorded.tick != 0,
        "its levels differ": recorded.levels != fresh.levels,
        f"its rules are not those of {difficulty}": recorded.rules != fresh.rules,
        "the game offers no such set of perks": not _is_unlockable(pool, every_perk),
        "its first snapshot differs": recorded.snapshot() != fresh.snapshot(),
    }
    for fault, found in faults.items():
        if found:
            raise _forged(seed, fault)
    return ProvenStart(seed, difficulty, rules, len(pool), len(every_perk))


def _is_unlockable(pool: tuple[str, ...], in_order: list[str]) -> bool:
    simple = sum(PERKS[name].simple for name in in_order)
    return len(pool) >= simple and set(pool) == set(in_order[: len(pool)])


def _forged(seed: int, fault: str) -> ReplayError:
    return ReplayError(f"it is not the run of seed {seed}: {fault}")
