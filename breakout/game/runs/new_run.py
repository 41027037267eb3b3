"""Starts a run."""

from collections.abc import Iterable
from operator import index

from breakout.game.game import Game
from breakout.game.model.dice import MASK
from breakout.game.model.state import Run
from breakout.game.rules import Rules
from breakout.game.rulesets import find_ruleset


def new_run(
    seed: int = 0,
    difficulty: str = "normal",
    *,
    ruleset: str = "modern",
    pool: Iterable[str] | None = None,
) -> Game:
    """Nine levels made from the seed, with a choice of perks after each but the last.

    It may offer every perk, or only those that `pool` names.
    """
    seed, version = index(seed) & MASK, find_ruleset(ruleset)
    game = Game(version.make_levels(seed), seed, Rules.preset(difficulty, ruleset))
    known = version.unlocks
    if not known:
        raise ValueError(f"a run needs the modern rules, not {ruleset!r}")
    wanted = set(known if pool is None else pool)
    if unknown := sorted(wanted.difference(known)):
        raise ValueError(f"there is no perk {unknown[0]!r}")
    game.state.make_it_a_run(Run(seed, tuple(name for name in version.perks if name in wanted)))
    return game
