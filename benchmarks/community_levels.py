"""The autopilot plays every LBreakoutHD level, and every tick is checked for a misplaced ball.

python -m benchmarks.community_levels [--rules NAME] [--every N] [--seed N] [--jobs N] [--list]
"""

import statistics
import sys
import time
from argparse import Namespace
from collections import defaultdict
from functools import partial
from typing import NamedTuple

from benchmarks.playing import community_levels, new_parser, print_figures
from breakout import Game, Level, Rules
from breakout.autopilot.pilot import Autopilot
from breakout.autopilot.trial import Trial, play_level
from breakout.cli.common import positive_int
from breakout.cli.workers import play_each
from breakout.game.model.pieces import Brick
from breakout.game.reach import sealed_cells
from breakout.game.units import TICK_RATE
from breakout.physics.body import Body

TOLERANCE = 1e-6
REQUIRED_SHARE = {"modern": 0.99, "classic": 0.9}
UNWINNABLE_SECONDS = 30
"""How long a level with nothing to break is played for."""
_SQUARE = 32


class Referee:
    """Looks for a ball outside the court or inside a solid.

    It uses neither the game's grid nor its collision code, so it cannot share their faults.
    """

    def __init__(self) -> None:
        self.ticks = 0
        self.faults: list[str] = []
        self._squares: dict[tuple[float, float], list[Brick]] = {}
        self._movers: list[Brick] = []
        self._mapped: object = None

    def __call__(self, game: Game) -> None:
        court = game.court
        self.ticks += 1
        if self._mapped != court.bottom or any(e.kind == "brick-grown" for e in game.events):
            self._mapped = court.bottom
            self._map(game.bricks_in_view)
        for ball in game.balls:
            x, y, radius = ball.x, ball.y, ball.radius - TOLERANCE
            if not (
                radius <= x <= court.width - radius and court.bottom <= y <= court.top - radius
            ):
                self.faults.append(f"tick {game.tick}: a ball is out of court at ({x}, {y})")
            for brick in (*self._squares.get((x // _SQUARE, y // _SQUARE), ()), *self._movers):
                if game.brick(brick.id) and _overlaps(x, y, radius, brick):
                    self.faults.append(f"tick {game.tick}: a ball is inside brick {brick.cell}")
            if game.paddle.solid and _overlaps(x, y, radius, game.paddle):
                self.faults.append(f"tick {game.tick}: a ball is inside the paddle")

    def _map(self, bricks: list[Brick]) -> None:
        """List each still brick under its own squares and those next to them."""
        self._movers = [brick for brick in bricks if brick.spec.moves]
        self._squares = defaultdict(list)
        for brick in bricks:
            if not brick.spec.moves:
                for column in _squares_about(brick.x, brick.half_width):
                    for row in _squares_about(brick.y, brick.half_height):
                        self._squares[column, row].append(brick)


def _squares_about(middle: float, half: float) -> range:
    margin = half + _SQUARE / 2
    return range(int((middle - margin) // _SQUARE), int((middle + margin) // _SQUARE) + 1)


def _overlaps(x: float, y: float, radius: float, box: Body) -> bool:
    gap_y = abs(y - box.y) - box.half_height
    if gap_y >= radius:
        return False
    gap_x = abs(x - box.x) - box.half_width
    return max(gap_x, 0.0) ** 2 + max(gap_y, 0.0) ** 2 < radius**2


class Result(NamedTuple):
    trial: Trial
    ticks: int
    faults: list[str]
    cpu_seconds: float


def referee_level(level: Level, seed: int, rules: Rules) -> Result:
    referee, start = Referee(), time.process_time()
    trial = play_level(level, seed, referee, rules=rules)
    if not level.breakable:
        game, pilot = Game([level], seed, rules), Autopilot()
        for _ in range(UNWINNABLE_SECONDS * TICK_RATE):
            game.step(pilot.intent(game))
            referee(game)
    return Result(trial, referee.ticks, referee.faults, time.process_time() - start)


def report(levels: dict[str, Level], results: dict[str, Result], options: Namespace) -> bool:
    """Print the figures, and return whether they are good enough."""
    trials = {name: results[name].trial for name, level in levels.items() if level.breakable}
    times = [trial.seconds for trial in trials.values() if trial.cleared]
    failed = {name: trial for name, trial in trials.items() if not trial.cleared}
    ticks = sum(result.ticks for result in results.values())
    faults = sum(len(result.faults) for result in results.values())

    for name, result in results.items():
        if result.faults:
            print(f"{name}, {result.faults[0]}")
    for name, trial in failed.items() if options.list else ():
        print(f"{name}: {trial.bricks_left} bricks and {trial.lives} lives left")
    print_figures(
        {
            "Levels played": f"{len(levels):,}",
            "With something to break": f"{len(trials):,}",
            "Cleared": f"{len(times):,} ({len(times) / max(len(trials), 1):.1%})",
            "Median time to clear": f"{statistics.median(times or [0]):.0f} s",
            "Out of lives": f"{sum(not trial.lives for trial in failed.values()):,}",
            "Out of time": f"{sum(trial.lives > 0 for trial in failed.values()):,}",
            "Failed with sealed bricks": f"{sum(bool(sealed_cells(levels[n])) for n in failed):,}",
            "Ticks checked": f"{ticks:,}",
            "Misplaced balls": f"{faults:,}",
            "Processor time": f"{sum(result.cpu_seconds for result in results.values()):,.0f} s",
        }
    )
    return not faults and len(times) >= REQUIRED_SHARE[options.rules] * len(trials)


def main() -> int:
    parser = new_parser(__doc__)
    add = parser.add_argument
    add("--every", type=positive_int, default=1, metavar="N", help="play every Nth level")
    add("--seed", type=int, default=0)
    add("--list", action="store_true", help="name the levels not cleared")
    options = parser.parse_args()

    levels = community_levels(options.every)
    play = partial(referee_level, rules=Rules.preset("normal", options.rules))
    played = play_each(play, list(levels.values()), [options.seed], options.jobs)
    results = {name: result for name, (result,) in zip(levels, played, strict=True)}
    return 0 if report(levels, results, options) else 1


if __name__ == "__main__":
    sys.exit(main())
