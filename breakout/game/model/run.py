"""What a run has that other games lack."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from breakout.game.level import Level
from breakout.game.model.dice import MASK
from breakout.game.model.ruleset import Ruleset
from breakout.game.units import Count


@dataclass(frozen=True, slots=True)
class Run:
    """All that is settled at its start."""

    seed: Annotated[int, Meta(ge=0, le=MASK)]
    pool: Annotated[tuple[str, ...], Meta(max_length=10_000)]
    """The perks that it may offer."""
    tier: Count = 0
    paddle: str | None = None
    twist: str | None = None

    def check(self, ruleset: Ruleset) -> None:
        """Raises ValueError if it names something that these rules lack."""
        top = len(ruleset.hardships)
        if not 0 <= self.tier <= top:
            raise ValueError(f"tier must be from 0 to {top} in {ruleset.version}, not {self.tier}")
        if self.paddle not in (known := (None, *ruleset.paddles)):
            names = ", ".join(map(repr, known))
            raise ValueError(f"paddle must be one of {names}, not {self.paddle!r}")
        if self.twist not in (None, *ruleset.twists):
            raise ValueError(f"the twist {self.twist!r} is unknown")

    def traits(self, ruleset: Ruleset) -> list[str]:
        """What it holds from the start: its paddle, its twist and its tier's hardships."""
        return [*filter(None, (self.paddle, self.twist)), *list(ruleset.hardships)[: self.tier]]

    def reshaped(self, ruleset: Ruleset, level: Level) -> Level:
        for name in self.traits(ruleset):
            if reshape := ruleset.held_row(name).reshape:
                level = reshape(level)
        return level


@lru_cache(maxsize=8)
def further_level(run: Run, ruleset: Ruleset, index: int) -> Level:
    """One after the win. There is no end to them, so no file carries them."""
    assert ruleset.make_further_level
    return run.reshaped(ruleset, ruleset.make_further_level(run.seed, index))


@dataclass(frozen=True, slots=True)
class Earnings:
    """What one perk has done so far, with all that it made: blasts, comets, shots and balls."""

    acts: Count = 0
    bricks: Count = 0
    points: Annotated[int, Meta(ge=-(2**53), le=2**53)] = 0
    """Before any tally."""
    combo: Annotated[int, Meta(ge=-(2**53), le=2**53)] = 0
    """What it added and took by itself, and not by breaking bricks."""
