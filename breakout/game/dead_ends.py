"""Finds the bricks that moving walls shut off for good, by letting the walls move."""

from breakout.game.game import Game
from breakout.game.level import Cell, Level
from breakout.game.reach import bricks_in_reach, sealed_cells
from breakout.game.rules import Rules
from breakout.game.units import TICK_RATE

_PATIENCE_TICKS = 20 * TICK_RATE
_LOOK_TICKS = TICK_RATE // 8
_MOST_MOVES = 150_000
"""A level with thousands of movers is watched for a shorter time."""


def shut_in_cells(level: Level) -> list[Cell]:
    """The breakable bricks that are not sealed in by still walls, and yet never come within reach.

    Each brick is taken away as soon as a ball could get to it, which may free a jammed wall.
    """
    # A tower's walls crumble as it is climbed.
    if level.is_tower or level.has_boss or not any(spec.moves for _, spec in level.filled()):
        return []
    game, sealed = Game([level], rules=Rules(ruleset="modern")), set(sealed_cells(level))
    bricks, waited, moves = game.state.bricks, 0, 0
    while True:
        for brick in bricks_in_reach(game.state, movers_seal=True, through_armor=True):
            bricks.remove(brick)
            waited = 0
        left = [
            brick.cell
            for brick in bricks.in_view()
            if brick.kind.breakable and brick.cell not in sealed and not bricks.in_fence(brick)
        ]
        if not left or waited >= _PATIENCE_TICKS or moves >= _MOST_MOVES:
            return left
        for _ in range(_LOOK_TICKS):
            game.step()
        waited += _LOOK_TICKS
        moves += _LOOK_TICKS * len(bricks.movers)
