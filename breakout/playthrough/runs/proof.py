"""A run follows from its seed, so nothing in its replay need be taken on trust."""

from datetime import date
from typing import NamedTuple

from breakout.game.game import Game
from breakout.game.model.ruleset import Ruleset
from breakout.game.runs.new_run import new_run
from breakout.playthrough.runs.daily import DAILY_DIFFICULTY, day_of
from breakout.storage import embedded
from breakout.storage.fingerprint import fingerprint
from breakout.storage.replay import Replay, ReplayError


class ProvenStart(NamedTuple):
    seed: int
    difficulty: str
    version: str
    perks_offered: int
    perks_in_all: int
    tier: int
    paddle: str | None

    @property
    def day(self) -> date | None:
        """The date whose daily run this is. It follows from what was proved, not from a label."""
        is_plain = self.perks_offered == self.perks_in_all and not (self.tier or self.paddle)
        return day_of(self.seed) if is_plain and self.difficulty == DAILY_DIFFICULTY else None


def prove_start(replay: Replay) -> ProvenStart | None:
    """None if it is no run. Raises ReplayError if it starts otherwise than its seed would."""
    recorded = embedded.restore(replay.levels, replay.segments[0].snapshot)
    if recorded.run is None:
        return None
    seed, pool, version = recorded.run.seed, recorded.run.pool, recorded.rules.version
    difficulty, tier, paddle = replay.conditions.difficulty, recorded.run.tier, recorded.run.paddle
    try:
        fresh = new_run(seed, difficulty, tier, paddle, ruleset=version, pool=pool)
    except ValueError as error:
        raise _forged(seed, str(error)) from None
    faults = {
        "it does not start at the first tick": recorded.tick != 0,
        "its levels differ": _how_they_play(recorded) != _how_they_play(fresh),
        f"its rules are not those of {difficulty}": recorded.rules != fresh.rules,
        "the game offers no such set of perks": not _is_unlockable(pool, fresh.ruleset),
        "its first snapshot differs": recorded.snapshot() != fresh.snapshot(),
    }
    for fault, found in faults.items():
        if found:
            raise _forged(seed, fault)
    return ProvenStart(
        seed, difficulty, version, len(pool), len(fresh.ruleset.unlocks), tier, paddle
    )


def _how_they_play(game: Game) -> list[tuple[str, float]]:
    """Colours, names and themes are left out, so that a later release may repaint a run."""
    return [(fingerprint(level), level.par_seconds) for level in game.levels]


def _is_unlockable(pool: tuple[str, ...], ruleset: Ruleset) -> bool:
    """Whether it is the perks of a first run, and after those the next in order."""
    count = max(len(pool), len(ruleset.unlocked(0)))
    return sorted(pool) == sorted(list(ruleset.unlocks)[:count])


def _forged(seed: int, fault: str) -> ReplayError:
    return ReplayError(f"it is not the run of seed {seed}: {fault}")
