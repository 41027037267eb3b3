"""The table of feats. None is stored: each follows from the history of runs."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from breakout.game.rulesets import MODERN
from breakout.game.runs.bosses import LAST_BOSSES
from breakout.game.units import TICK_RATE
from breakout.storage.run_history import RunHistory, RunRecord

Measure = Callable[[Sequence[RunRecord]], int]


class Feat(NamedTuple):
    name: str
    task: str
    measure: Measure
    goal: int = 1


def progress(history: RunHistory) -> dict[Feat, int]:
    """How far each has come, up to its goal."""
    runs = earnest_runs(history)
    return {feat: min(feat.measure(runs), feat.goal) for feat in FEATS}


def feats_done(history: RunHistory) -> list[Feat]:
    return [feat for feat, reached in progress(history).items() if reached == feat.goal]


def earnest_runs(history: RunHistory) -> list[RunRecord]:
    """Those that could have been lost."""
    return [run for run in history.runs if run.conditions.difficulty != "practice"]


def _best(figure: Callable[[RunRecord], int]) -> Measure:
    return lambda runs: int(max(map(figure, runs), default=0))


def _best_win(figure: Callable[[RunRecord], int]) -> Measure:
    return _best(lambda run: figure(run) if run.outcome == "won" else 0)


def _deed(name: str) -> Measure:
    return _best(lambda run: run.deeds.get(name, 0))


def _different(things: Callable[[RunRecord], Iterable[object]]) -> Measure:
    return lambda runs: len({thing for run in runs for thing in things(run)})


def _longest_streak(runs: Sequence[RunRecord]) -> int:
    days = sorted({run.daily.toordinal() for run in runs if run.daily and run.keeps_the_streak})
    # Days in a row all lie equally far from their places in the list.
    return max(Counter(day - place for place, day in enumerate(days)).values(), default=0)


def _levels_cleared(run: RunRecord) -> int:
    return run.levels_cleared


def _last_bosses_beaten(run: RunRecord) -> set[str]:
    """Those of `modern-1` have the same names, and are others."""
    return set() if run.conditions.version == "modern-1" else run.deeds.keys() & _LAST_BOSSES


def _multiplier(run: RunRecord) -> int:
    return run.ruleset.multiplier(run.best_combo)


def _most_of_one_perk(run: RunRecord) -> int:
    return max((earnings.bricks for earnings in run.earnings.values()), default=0)


def _won_with_at_most(perks: int) -> Measure:
    def is_light(run: RunRecord) -> bool:
        return "ticks to win" in run.deeds and run.deeds.get("perks at the win", 0) <= perks

    return _best(is_light)


def _won_within(minutes: int) -> Measure:
    return _best(lambda run: 0 < run.deeds.get("ticks to win", 0) < minutes * 60 * TICK_RATE)


_LAST_BOSSES = {boss.name for boss in LAST_BOSSES}

# fmt: off
FEATS = (
    Feat("Half-way House", "Clear five levels in one run", _best(_levels_cleared), 5),
    Feat("Breakout", "Win a run", _best_win(lambda run: 1)),
    Feat("Trophy Room", "Beat each of the last bosses",
        _different(_last_bosses_beaten), len(_LAST_BOSSES)),
    Feat("Climber", "Win at tier 3 or higher", _best_win(lambda run: run.tier >= 3)),
    Feat("Mountaineer", "Win at tier 6 or higher", _best_win(lambda run: run.tier >= 6)),
    Feat("Summit", "Win at tier 10", _best_win(lambda run: run.tier >= 10)),
    Feat("Overtime", "Clear 13 levels in one run", _best(_levels_cleared), 13),
    Feat("Night Shift", "Clear 18 levels in one run", _best(_levels_cleared), 18),
    Feat("Untouched", "Win without losing a life", _deed("won with no life lost")),
    Feat("Last Gasp", "Win with one life left", _deed("won on the last life")),
    Feat("Express", "Win in under seven minutes", _won_within(7)),
    Feat("Travelling Light", "Win with five perks or fewer", _won_with_at_most(5)),
    Feat("High Stakes", "Win with four perks that have a price", _deed("priced at the win"), 4),
    Feat("Well Equipped", "Win with four different paddles",
        _different(lambda run: [run.paddle] * (run.outcome == "won")), 4),
    Feat("Alchemist", "Find a fusion", _different(lambda run: run.fusions)),
    Feat("Double Bond", "Hold two fusions at once", _best(lambda run: len(run.fusions)), 2),
    Feat("Philosopher", "Find every fusion",
        _different(lambda run: run.fusions), len(MODERN.fusions)),
    Feat("Connoisseur", "Take 50 different perks", _different(lambda run: run.perks), 50),
    Feat("Window Shopper", "Reroll 12 times in one run", _deed("rerolled"), 12),
    Feat("Workhorse", "Have one perk break 300 bricks in a run", _best(_most_of_one_perk), 300),
    Feat("On a Roll", "Reach a multiplier of 50", _best(_multiplier), 50),
    Feat("Off the Scale", "Reach a multiplier of 200", _best(_multiplier), 200),
    Feat("Tycoon", "Score 100,000,000 in one run", _best(lambda run: run.score), 100_000_000),
    Feat("Roofer", "Make 250 hits from above in one run", _deed("top"), 250),
    Feat("Sidewinder", "Make 300 hits on a side in one run", _deed("side"), 300),
    Feat("Fireworks", "Set off 200 blasts in one run", _deed("explosion"), 200),
    Feat("Skyfall", "Send 400 comets in one run", _deed("comet"), 400),
    Feat("Keeper of the Light", "Fire the beam 40 times in one run", _deed("beam"), 40),
    Feat("Matador", "Get the better of 25 attacks in one run", _deed("attack-answered"), 25),
    Feat("Ahead of Time", "Clear eight levels under par in one run", _deed("under par"), 8),
    Feat("Regular", "Keep a daily streak for seven days", _longest_streak, 7),
)
# fmt: on
