"""Prove a level by playing it."""

from collections.abc import Callable
from typing import NamedTuple

from breakout.autopilot.pilot import Autopilot
from breakout.game.game import Game, Phase
from breakout.game.level import TOWER_ROWS, Level
from breakout.game.units import TICK_RATE

TIME_LIMIT_SECONDS = 600
SECONDS_PER_TOWER_ROW = TIME_LIMIT_SECONDS // TOWER_ROWS


class Trial(NamedTuple):
    cleared: bool
    seconds: float
    """Game time, up to the last brick, the last life or the time limit."""
    lives: int
    bricks_left: int


def time_limit(level: Level) -> int:
    """Ten minutes, and in proportion for a tower."""
    return max(TIME_LIMIT_SECONDS, level.hanging_rows * SECONDS_PER_TOWER_ROW)


def play_level(level: Level, seed: int = 0, watch: Callable[[Game], None] | None = None) -> Trial:
    """Play by the normal rules, with no skip, and call `watch` after each tick.

    A level with nothing to break counts as cleared at once.
    """
    game, pilot = Game([level], seed), Autopilot()
    last_tick = time_limit(level) * TICK_RATE if level.breakable else 0
    while game.phase is Phase.PLAYING and game.tick < last_tick:
        game.step(pilot.intent(game))
        if watch is not None:
            watch(game)
    return Trial(not game.bricks_left, game.tick / TICK_RATE, game.lives, game.bricks_left)
