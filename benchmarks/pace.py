"""How long and how hard levels are for a modelled player, beside the campaign's targets.

python -m benchmarks.pace [PATH] [--levels 1-8,16] [--skill NAME] [--difficulty NAME] [--seeds N]
python -m benchmarks.pace --community N    # modern against classic, on every Nth LBreakoutHD level
"""

import argparse
import sys
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import groupby
from statistics import mean, median
from typing import NamedTuple

from benchmarks.playing import community_levels, new_parser, print_figures
from breakout import Game, Intent, Level, LevelError, Rules, load_levels
from breakout.autopilot.players import PLAYERS
from breakout.autopilot.trial import Trial, play_level, play_out
from breakout.cli.common import positive_int
from breakout.cli.workers import play_each
from breakout.formats import shipped_levels
from breakout.game.rulesets import DIFFICULTIES, find_ruleset

WORLD_LEVELS = 8
LONG_LULL_SECONDS = 15


class Played(NamedTuple):
    """A level's trials, one for each seed, all with endless lives."""

    number: int
    level: Level
    trials: list[Trial]

    @property
    def seconds(self) -> float:
        return median(trial.seconds for trial in self.trials)

    @property
    def may_be_long(self) -> bool:
        return self.level.is_tower or self.level.has_boss


class StillPaddle:
    """It serves, and does nothing else."""

    def intent(self, game: Game) -> Intent:
        return Intent(fire=any(ball.held for ball in game.balls))


def play_still(level: Level, seed: int, rules: Rules) -> Trial:
    return play_out(Game([level], seed, rules), StillPaddle())


def time_levels(
    levels: dict[int, Level], rules: Rules, options: argparse.Namespace
) -> list[Played]:
    """Lives are endless, or a game that was lost early would count as a quick one."""
    play = partial(play_level, skill=options.skill, rules=replace(rules, endless_lives=True))
    trials = play_each(play, list(levels.values()), _seeds(options), options.jobs)
    return list(map(Played, levels, levels.values(), trials))


def gets_through(trials: Iterable[Trial], rules: Rules) -> bool:
    """Whether real lives would have lasted for these plays, one after the other."""
    lives, refilled_to = rules.lives, find_ruleset(rules.version).modifiers.lives_refilled_to
    for trial in trials:
        if not trial.cleared or trial.lives_needed > lives:
            return False
        lives += trial.lives_won - trial.lives_lost
        lives += lives < refilled_to
    return True


def print_levels(played: list[Played], still: list[list[Trial]]) -> None:
    print(
        f"{'Level':28} Median  Range      Lives lost  Last 3  Longest lull  3+ balls  "
        "Timed out  Still paddle"
    )
    for each, still_trials in zip(played, still, strict=True):
        trials = each.trials
        times = [trial.seconds for trial in trials]
        print(
            f"{each.number:3} {each.level.name:24.24} {each.seconds:4.0f} s  "
            f"{min(times):3.0f}-{max(times):<4.0f}s  {_lives_lost(trials):10.1f}  "
            f"{_share(trials, 'last_bricks_seconds'):6.0%}  "
            f"{max(trial.longest_lull_seconds for trial in trials):10.0f} s  "
            f"{_share(trials, 'many_balls_seconds'):8.0%}  "
            f"{sum(not trial.cleared for trial in trials):9}  "
            f"{sum(trial.cleared for trial in still_trials):5} clears"
        )


def print_worlds(played: list[Played], rules: Rules) -> None:
    print(f"World  Levels  Median  Lives lost a level  Gets through on {rules.lives} lives")
    for index, group in groupby(played, lambda each: (each.number - 1) // WORLD_LEVELS):
        world = list(group)
        by_seed = zip(*(each.trials for each in world), strict=True)
        tries = [gets_through(trials, rules) for trials in by_seed]
        print(
            f"{index + 1:5}  {len(world):6}  {_median_seconds(world):4.0f} s  "
            f"{_lives_lost(_all_trials(world)):18.2f}  {sum(tries)} of {len(tries)}"
        )


def print_targets(played: list[Played], still: list[list[Trial]]) -> None:
    """The targets are set for `average` on normal."""
    trials = _all_trials(played)
    figures = {"Median level (60 to 110 s)": f"{_median_seconds(played):.0f} s"}
    for name, long in (("level (at most 180 s)", False), ("tower or boss (at most 240 s)", True)):
        if of_kind := [each for each in played if each.may_be_long == long]:
            longest = max(of_kind, key=lambda each: each.seconds)
            figures[f"Longest {name}"] = f"{longest.seconds:.0f} s, level {longest.number}"
    lulls = mean(trial.longest_lull_seconds > LONG_LULL_SECONDS for trial in trials)
    figures |= {
        "Time on the last three bricks (at most 8%)": (
            f"{_share(trials, 'last_bricks_seconds'):.1%}"
        ),
        f"Plays with a lull of over {LONG_LULL_SECONDS} s (at most 5%)": f"{lulls:.1%}",
        "Time with three or more balls (at least 10%)": (
            f"{_share(trials, 'many_balls_seconds'):.1%}"
        ),
        "Lives lost a level": f"{_lives_lost(trials):.2f}",
        "Plays that ran out of time": f"{sum(not t.cleared for t in trials)} of {len(trials)}",
        "Plays that a still paddle clears (none)": (
            f"{sum(trial.cleared for of_level in still for trial in of_level)} of {len(trials)}"
        ),
    }
    print_figures(figures)


def compare_rulesets(options: argparse.Namespace) -> None:
    sample = [level for level in community_levels(options.community).values() if level.breakable]
    levels = dict(enumerate(sample, 1))
    modern, classic = (
        _median_seconds(time_levels(levels, Rules.preset(options.difficulty, ruleset), options))
        for ruleset in ("modern", "classic")
    )
    print_figures(
        {
            "LBreakoutHD levels": f"{len(levels):,}",
            "Median level, modern": f"{modern:.0f} s",
            "Median level, classic": f"{classic:.0f} s",
            "Modern as a share of classic (at most 60%)": f"{modern / classic:.0%}",
        }
    )


def _seeds(options: argparse.Namespace) -> range:
    return range(options.first_seed, options.first_seed + options.seeds)


def _all_trials(played: list[Played]) -> list[Trial]:
    return [trial for each in played for trial in each.trials]


def _median_seconds(played: list[Played]) -> float:
    return median(each.seconds for each in played)


def _lives_lost(trials: list[Trial]) -> float:
    return mean(trial.lives_lost for trial in trials)


def _share(trials: list[Trial], part: str) -> float:
    seconds: float = sum(getattr(trial, part) for trial in trials)
    return seconds / sum(trial.seconds for trial in trials)


def level_numbers(text: str) -> set[int]:
    """Such as `1-8,16`."""
    numbers: set[int] = set()
    for part in text.split(","):
        first, _, last = part.partition("-")
        numbers.update(range(int(first), int(last or first) + 1))
    return numbers


def main() -> None:
    parser = new_parser(__doc__)
    add = parser.add_argument
    add("path", nargs="?", default=shipped_levels(), help="a level file or folder (the campaign)")
    add("--levels", type=level_numbers, metavar="1-8,16", help="play only these")
    add("--skill", choices=PLAYERS, default="average", help="(average)")
    add("--difficulty", choices=DIFFICULTIES, default="normal", help="(normal)")
    add("--seeds", type=positive_int, default=5, metavar="N", help="plays of each level (5)")
    add("--first-seed", type=int, default=0, metavar="N", help="(0)")
    add("--community", type=positive_int, metavar="N", help="compare the rulesets instead")
    options = parser.parse_args()
    if options.community:
        compare_rulesets(options)
        return

    try:
        numbered = enumerate(load_levels(options.path), 1)
    except LevelError as error:
        sys.exit(str(error))
    levels = {
        number: level
        for number, level in numbered
        if level.breakable and (options.levels is None or number in options.levels)
    }
    if not levels:
        sys.exit("No level with something to break was chosen.")
    rules = Rules.preset(options.difficulty, options.rules)
    played = time_levels(levels, rules, options)
    still = play_each(
        partial(play_still, rules=rules), list(levels.values()), _seeds(options), options.jobs
    )
    print(f"{options.skill}, {options.difficulty}, {rules.version}, {options.seeds} seeds\n")
    print_levels(played, still)
    print()
    print_worlds(played, rules)
    print()
    print_targets(played, still)


if __name__ == "__main__":
    main()
