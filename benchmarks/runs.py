"""How long a run takes, how often it is won, and what each perk is worth.

python -m benchmarks.runs [--runs N] [--skill NAME]     # whole runs, picking perks at random
python -m benchmarks.runs --perks [NAME...] [--runs N]  # two levels with each perk alone
"""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, quantiles
from typing import NamedTuple

from benchmarks.playing import print_figures
from breakout import Game, Intent, Rules, new_run
from breakout.autopilot.players import PLAYERS, new_player
from breakout.autopilot.trial import Trial, play_out
from breakout.cli.common import positive_int
from breakout.game.model.state import Run
from breakout.game.perks import PERKS
from breakout.game.systems.held_perks import take_perk
from breakout.game.units import TICK_RATE

TRIAL_LEVELS = (3, 5)


class Outcome(NamedTuple):
    won: bool
    minutes: float
    level: int
    perks: list[str]


def play_run(seed: int, skill: str) -> Outcome:
    """The time leaves out the choosing, which takes a person a while."""
    game, player, chance = new_run(seed), new_player(skill, seed), random.Random(seed)
    while not game.is_over:
        game.step(Intent(choose=chance.randrange(3)) if game.offers else player.intent(game))
    return Outcome(game.won, game.tick / TICK_RATE / 60, game.level_index + 1, game.perks)


def try_perk(name: str | None, skill: str, seeds: int) -> list[Trial]:
    trials = []
    for seed in range(seeds):
        for index in TRIAL_LEVELS:
            game = Game([new_run(seed).levels[index]], seed, Rules.preset("practice"))
            game.state.make_it_a_run(Run(seed, ()))
            if name:
                take_perk(game.state, name)
            trials.append(play_out(game, new_player(skill, seed)))
    return trials


def report_runs(outcomes: list[Outcome]) -> None:
    def spread(some: list[Outcome]) -> str:
        if len(some) < 2:
            return "too few"
        tenths = quantiles([each.minutes for each in some], n=10)
        return f"{tenths[4]:.1f} ({tenths[0]:.1f} to {tenths[8]:.1f})"

    lost_on = [sum(not o.won and o.level == level for o in outcomes) for level in range(1, 10)]
    shares = {
        name: mean(held)
        for name in PERKS
        if len(held := [each.won for each in outcomes if name in each.perks]) >= 10
    }
    figures = {
        "Runs": f"{len(outcomes)}",
        "Won": f"{mean(each.won for each in outcomes):.0%}",
        "Minutes, median (10th to 90th percentile)": spread(outcomes),
        "The same for those won": spread([each for each in outcomes if each.won]),
        "Lost on levels 1 to 9": " ".join(map(str, lost_on)),
    }
    for label, pick in (("Lowest", min), ("Highest", max)) if shares else ():
        name = pick(shares, key=shares.__getitem__)
        figures[f"{label} share won with a perk held 10 times"] = f"{shares[name]:.0%}, {name}"
    print_figures(figures)


def report_perks(results: dict[str | None, list[Trial]]) -> None:
    def seconds(name: str | None) -> float:
        return mean(trial.seconds for trial in results[name])

    def lives(name: str | None) -> float:
        return mean(trial.lives_lost for trial in results[name])

    print(f"With no perk: {seconds(None):.0f} s and {lives(None):.2f} lives a level\n")
    print(f"{'Perk':16} Time  Lives lost")
    for name in sorted(filter(None, results), key=seconds):
        print(f"{name:16} {seconds(name) / seconds(None):4.0%}  {lives(name) / lives(None):4.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--runs", type=positive_int, default=100, metavar="N", help="seeds (100)")
    parser.add_argument("--skill", choices=PLAYERS, default="average", help="(average)")
    parser.add_argument("--perks", nargs="*", metavar="NAME", help="measure these perks, or all")
    parser.add_argument("--jobs", type=positive_int, help="processes (one for each core)")
    options = parser.parse_args()
    if unknown := set(options.perks or ()) - PERKS.keys():
        parser.error(f"there is no perk {min(unknown)!r}")
    with ProcessPoolExecutor(options.jobs) as pool:
        if options.perks is not None:
            names = [None, *(options.perks or PERKS)]
            job = partial(try_perk, skill=options.skill, seeds=options.runs)
            report_perks(dict(zip(names, pool.map(job, names), strict=True)))
        else:
            report_runs(list(pool.map(partial(play_run, skill=options.skill), range(options.runs))))


if __name__ == "__main__":
    main()
