"""How runs go: their arc, their builds, their tiers and paddles, and what each perk is worth.

python -m benchmarks.runs [arc|builds|tiers|paddles|perks]... [--runs N] [--first-seed N]
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import geometric_mean, mean, median, quantiles

from benchmarks.pickers import BUILDS, Entry, Outcome, play_run
from breakout import Game, Rules, new_run
from breakout.autopilot.players import new_player
from breakout.autopilot.trial import Trial, play_out
from breakout.cli.common import positive_int
from breakout.game.model.run import Run
from breakout.game.rulesets import MODERN
from breakout.game.systems.held_perks import take_perk

_TRIAL_LEVELS = (3, 5)
_TIERS = (0, 5, 10)
_BEST_ONE_IN = 10


class Bench:
    def __init__(self, pool: ProcessPoolExecutor, seeds: range) -> None:
        self.pool, self.seeds = pool, seeds

    def play(self, entry: Callable[[int], Entry], one_in: int = 1) -> list[Outcome]:
        return list(self.pool.map(play_run, map(entry, self.seeds[::one_in])))


def arc(bench: Bench) -> None:
    """The `average` hands pick at random."""
    runs = bench.play(Entry)
    minutes = [sum(run.seconds) / 60 for run in runs if run.won]
    print(f"Of {len(runs)} runs, {_won(runs)} were won.")
    if len(minutes) > 1:
        tenths = quantiles(minutes, n=10)
        print(f"A won run takes {tenths[4]:.1f} minutes ({tenths[0]:.1f} to {tenths[8]:.1f}).")
    print(f"No perk has the credit for {mean(run.own_share for run in runs):.0%} of the bricks.")
    _row("Level", "Reached by", "Median seconds", "Lives lost", "Stops")
    for index in range(max(len(run.seconds) for run in runs)):
        _level_row(str(index + 1), index, runs)
    for boss in sorted({run.last_boss for run in runs}):
        _level_row(boss, 8, [run for run in runs if run.last_boss == boss])


def _level_row(label: str, index: int, runs: list[Outcome]) -> None:
    if there := [run for run in runs if len(run.seconds) > index]:
        stops = mean(len(run.seconds) == index + 1 and not run.won for run in there)
        seconds = median(run.seconds[index] for run in there)
        lives = mean(run.lives_lost[index] for run in there)
        _row(label, len(there), f"{seconds:.0f}", f"{lives:.2f}", f"{stops:.0%}")


def builds(bench: Bench) -> None:
    """The `average` hands, on a quarter of the seeds for each build."""
    results = {name: bench.play(partial(Entry, build=name), 4) for name in (None, *BUILDS)}
    usual = median(run.score for run in results[None])
    _row("Build", "Runs", "Completed", "Won", "Median score", "Against random")
    followed = [run for name in BUILDS for run in results[name]]
    for name, runs in (*results.items(), ("Any build", followed)):
        score, done = median(run.score for run in runs), mean(run.is_complete for run in runs)
        _row(
            name or "Random",
            len(runs),
            f"{done:.0%}",
            _won(runs),
            f"{score:,.0f}",
            f"{score / usual:.1f}",
        )
    everyone = sorted(
        (run for runs in results.values() for run in runs), key=lambda run: -run.score
    )
    best = everyone[: max(len(everyone) // _BEST_ONE_IN, 1)]
    held = Counter(name for run in best for name in set(run.perks)).most_common(4)
    shares = ", ".join(f"{name} {count / len(best):.0%}" for name, count in held)
    print(f"Most often in the best {len(best)} runs: {shares}")


def tiers(bench: Bench) -> None:
    """The share that the `good` hands win, on an eighth of the seeds for each build."""
    _row("Tier", "Random", "Any build", *BUILDS)
    for tier in _TIERS:
        entry = partial(Entry, skill="good", tier=tier)
        by_build = [bench.play(partial(entry, build=name), 8) for name in BUILDS]
        together = [run for runs in by_build for run in runs]
        _row(tier, _won(bench.play(entry, 2)), _won(together), *map(_won, by_build))


def paddles(bench: Bench) -> None:
    """The `average` hands pick at random, on a quarter of the seeds."""
    _row("Paddle", "Won", "Median score")
    for name in (None, *MODERN.paddles):
        runs = bench.play(partial(Entry, paddle=name), 4)
        _row(name or "standard", _won(runs), f"{median(run.score for run in runs):,.0f}")


def perks(bench: Bench) -> None:
    """Two levels with each perk alone, on an eighth of the seeds, against the same with none."""
    names = [None, *MODERN.perks]
    trials = bench.pool.map(partial(_try_perk, seeds=bench.seeds[::8]), names)
    figures = {
        name: (
            mean(trial.seconds for trial in each),
            mean(trial.lives_lost for trial in each),
            geometric_mean(trial.score for trial in each),
        )
        for name, each in zip(names, trials, strict=True)
    }
    _row("Perk", "Time", "Lives lost", "Score")
    for name in sorted(MODERN.perks, key=lambda name: figures[name][2]):
        pairs = zip(figures[name], figures[None], strict=True)
        _row(name, *(f"{held / without:.0%}" if without else "" for held, without in pairs))


def _try_perk(name: str | None, seeds: Iterable[int]) -> list[Trial]:
    trials = []
    for seed in seeds:
        for index in _TRIAL_LEVELS:
            game = Game([new_run(seed).levels[index]], seed, Rules.preset("practice"))
            game.state.make_it_a_run(Run(seed, ()))
            if name:
                take_perk(game.state, name)
            trials.append(play_out(game, new_player("average", seed)))
    return trials


def _won(runs: Sequence[Outcome]) -> str:
    return f"{mean(run.won for run in runs):.0%}"


def _row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


REPORTS = {report.__name__: report for report in (arc, builds, tiers, paddles, perks)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("reports", nargs="*", metavar="REPORT", help=f"{', '.join(REPORTS)} (arc)")
    parser.add_argument("--runs", type=positive_int, default=160, metavar="N", help="seeds (160)")
    parser.add_argument("--first-seed", type=int, default=1000, metavar="N", help="(1000)")
    parser.add_argument("--jobs", type=positive_int, help="processes (one for each core)")
    options = parser.parse_args()
    if unknown := set(options.reports) - REPORTS.keys():
        parser.error(f"there is no report {min(unknown)!r}")
    with ProcessPoolExecutor(options.jobs) as pool:
        bench = Bench(pool, range(options.first_seed, options.first_seed + options.runs))
        for name in options.reports or ["arc"]:
            print(f"\n{REPORTS[name].__doc__}")
            REPORTS[name](bench)


if __name__ == "__main__":
    main()
