"""Whether playing better shows: in the score, in the medals, and against a boss.

python -m benchmarks.skill [--only scores|bosses] [--seeds N] [--first-seed N]
"""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, product
from statistics import mean, median

from benchmarks.playing import new_parser, print_figures
from breakout import Game, Intent, Level, Rules, campaign
from breakout.autopilot.human import Human
from breakout.autopilot.players import FULL_STRENGTH, Player, new_player
from breakout.autopilot.skills import SKILLS
from breakout.autopilot.trial import Trial, play_out
from breakout.cli.common import positive_int
from breakout.cli.workers import play_each
from breakout.game.model.dice import Dice
from breakout.playthrough.medals import Medal, medals
from breakout.playthrough.progress import SHARE_FOR_A_SECRET, WORLD_LEVELS
from breakout.storage.records import Best

_BOT_SEEDS_ONE_IN = 8
"""The bots are slow to run, and the gaps between them are wide."""
_STALLED_SHARE, _STALLED_SECONDS = 1 / 3, 30
_OVER_THE_PADDLE = 0.7


class Follower:
    """It is under every ball at the mouse's top speed, and returns it in any direction."""

    def __init__(self, seed: int) -> None:
        self._dice, self._offset = Dice(seed), 0.0

    def intent(self, game: Game) -> Intent:
        if any(event.kind == "paddle-hit" for event in game.events):
            self._offset = _OVER_THE_PADDLE * (2 * self._dice.roll() - 1)
        ball = min(game.balls, key=lambda ball: (ball.vy >= 0 or ball.y < game.paddle.y, ball.y))
        x = ball.x + self._offset * game.paddle.half_width
        return Intent(target_x=x, fire=True, special=game.beam_target is not None)


class Staller:
    """The autopilot, until a third is left. Then for a time it only keeps one ball going up."""

    def __init__(self, seed: int) -> None:
        self._pilot, self._ticks_left = new_player(seed=seed), 64 * _STALLED_SECONDS

    def intent(self, game: Game) -> Intent:
        boss, level = game.boss, game.level
        left = boss.health / level.boss.health if boss else game.bricks_left / level.breakable
        if left > _STALLED_SHARE or not self._ticks_left:
            return self._pilot.intent(game)
        self._ticks_left -= 1
        return Intent(target_x=game.balls[0].x, fire=game.balls[0].held)


_PLAYERS: dict[str, Callable[[int], Player]] = {
    **{name: partial(new_player, name) for name in (*SKILLS, FULL_STRENGTH)},
    "heedless average": lambda seed: Human(replace(SKILLS["average"], wariness=0), seed),
    "follower": Follower,
    "staller": Staller,
}

Plays = list[list[Trial]]
"""For each level, a trial for each seed."""


def _play(level: Level, seed: int, player: str, rules: Rules) -> Trial:
    return play_out(Game([level], seed, rules), _PLAYERS[player](seed))


def _plays(
    player: str, levels: list[Level], options: argparse.Namespace, *, endless: bool = False
) -> Plays:
    rules = replace(Rules.preset("normal", options.rules), endless_lives=endless)
    is_bot = player.split()[-1] not in SKILLS
    count = max(options.seeds // _BOT_SEEDS_ONE_IN, 1) if is_bot else options.seeds
    seeds = range(options.first_seed, options.first_seed + count)
    return play_each(partial(_play, player=player, rules=rules), levels, seeds, options.jobs)


def _ratio(better: Plays, worse: Plays, typical: Callable[[list[int]], float]) -> float:
    """On the median level."""
    return median(
        typical([trial.score for trial in one]) / typical([trial.score for trial in other])
        for one, other in zip(better, worse, strict=True)
    )


def _compared(better: Plays, worse: Plays) -> str:
    by_median, by_mean = (_ratio(better, worse, typical) for typical in (median, mean))
    scores = [[[trial.score for trial in trials] for trials in side] for side in (better, worse)]
    on_a_level, in_a_world = _wins(*scores), _wins(*map(_by_world, scores))
    return (
        f"{by_median:.2f} by median, {by_mean:.2f} by mean; "
        f"ahead in {on_a_level:.0%} of levels and {in_a_world:.0%} of worlds"
    )


def _wins(better: list[list[int]], worse: list[list[int]]) -> float:
    """Each play against each of the other's."""
    pairs = (pair for both in zip(better, worse, strict=True) for pair in product(*both))
    return mean(one > other for one, other in pairs)


def _by_world(figures: list[list[int]]) -> list[list[int]]:
    """For each world and seed, the sum over its levels."""
    worlds = (figures[n : n + WORLD_LEVELS] for n in range(0, len(figures), WORLD_LEVELS))
    return [[*map(sum, zip(*world, strict=True))] for world in worlds]


def _medal_shares(levels: Sequence[Level], plays: Plays) -> str:
    def won(level: Level, trial: Trial) -> set[Medal]:
        reached = trial.score >= level.goal_points
        best = Best(trial.score, trial.seconds, not trial.lives_lost, reached)
        return medals(level, best if trial.cleared else None)

    held = [[won(level, t) for t in trials] for level, trials in zip(levels, plays, strict=True)]
    shares = {medal.value: mean(medal in each for each in chain(*held)) for medal in Medal}
    counts = chain(*_by_world([[*map(len, of_level)] for of_level in held]))
    needed = SHARE_FOR_A_SECRET * WORLD_LEVELS * len(Medal)
    shares["a secret in one pass"] = mean(count >= needed for count in counts)
    return ", ".join(f"{name} {share:.0%}" for name, share in shares.items())


def measure_scores(options: argparse.Namespace) -> None:
    levels = campaign()
    names = (*SKILLS, FULL_STRENGTH, "follower", "staller")
    plays = {name: _plays(name, levels, options) for name in names}
    pairs = (
        ("good", "average", "at least 1.25"),
        ("good", "weak", "at least 2"),
        (FULL_STRENGTH, "follower", "at least 1.5"),
        (FULL_STRENGTH, "staller", "over 1"),
    )
    print_figures(
        {f"{a} over {b} ({target})": _compared(plays[a], plays[b]) for a, b, target in pairs}
        | {f"Medals of {name}": _medal_shares(levels, plays[name]) for name in names[:-1]}
    )


def measure_bosses(options: argparse.Namespace) -> None:
    """With endless lives, so that a lost fight does not count as a quick one."""
    levels = [level for level in campaign() if level.has_boss]
    pairs = [("average", "heedless average"), (FULL_STRENGTH, "follower")]
    print("From world 2 on, one who ignores the attacks should lose twice the lives, or take 1.5")
    print("times as long. Means, for one who answers them and one who does not:")
    print(f"{'Player':10} {'Boss':12} {'Lives lost':>12}  {'Seconds':>17}")
    for pair in pairs:
        both = (_plays(name, levels, options, endless=True) for name in pair)
        for level, *sides in zip(levels, *both, strict=True):
            lives = [mean(trial.lives_lost for trial in side) for side in sides]
            times = [mean(trial.seconds for trial in side) for side in sides]
            print(
                f"{pair[0]:10} {level.name:12} {lives[0]:5.2f} {lives[1]:6.2f}  "
                f"{times[0]:4.0f} {times[1]:4.0f} ({times[1] / times[0]:.1f}x)"
            )


def main() -> None:
    parts = {"scores": measure_scores, "bosses": measure_bosses}
    parser = new_parser(__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--seeds", type=positive_int, default=32, metavar="N", help="(32)")
    parser.add_argument("--first-seed", type=int, default=1000, metavar="N", help="(1000)")
    options = parser.parse_args()
    for name in [options.only] if options.only else parts:
        parts[name](options)


if __name__ == "__main__":
    main()
