"""Starts a run."""

from collections.abc import Iterable
from operator import index

from breakout.game.game import Game
from breakout.game.intent import plain_value
from breakout.game.model.dice import MASK
from breakout.game.model.ruleset import Ruleset
from breakout.game.model.run import Run
from breakout.game.rules import Rules
from breakout.game.rulesets import find_ruleset
from breakout.game.systems.lives_and_levels import open_run

STANDARD_PADDLE = "standard"
DATE_SEEDS = range(2000_00_00, 3000_00_00)
"""Those of the daily runs, each of which has a twist."""


def new_run(
    seed: int = 0,
    difficulty: str = "normal",
    tier: int = 0,
    paddle: str | None = None,
    *,
    ruleset: str = "modern",
    pool: Iterable[str] | None = None,
) -> Game:
    """Nine levels made from the seed, with a choice of perks before each.

    It may offer every perk, or only those that `pool` names.
    """
    seed, version = index(seed) & MASK, find_ruleset(ruleset)
    rules, known = Rules.preset(difficulty, ruleset), version.unlocks
    if not known:
        raise ValueError(f"a run needs the modern rules, not {ruleset!r}")
    if isinstance(pool, str):
        raise TypeError(f"pool must be a list of names, not the text {pool!r}")
    wanted = set(known if pool is None else pool)
    if unknown := sorted(wanted.difference(known)):
        raise ValueError(f"there is no perk {unknown[0]!r}")
    in_order = tuple(name for name in version.perks if name in wanted)
    paddle = None if paddle == STANDARD_PADDLE else paddle
    run = Run(seed, in_order, plain_value("tier", tier, int), paddle, twist_of(seed, version))
    run.check(version)
    game = Game([run.reshaped(version, level) for level in version.make_levels(seed)], seed, rules)
    game.state.make_it_a_run(run)
    open_run(game.state)
    return game


def twist_of(seed: int, ruleset: Ruleset) -> str | None:
    twists = list(ruleset.twists)
    return twists[seed % len(twists)] if twists and seed in DATE_SEEDS else None
