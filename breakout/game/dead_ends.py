"""What keeps a level from being won, for its author: walls that never part, and a shut-in boss."""

from collections.abc import Collection
from itertools import count, takewhile

from breakout.game.game import Game
from breakout.game.kinds import KINDS, Toughness
from breakout.game.level import Cell, Level, brick_spec
from breakout.game.model.court import MIN_COLUMNS
from breakout.game.reach import FACES, bricks_in_reach, open_cells, sealed_cells
from breakout.game.rules import Rules
from breakout.game.units import TICK_RATE

_WALL = brick_spec("wall")
_PATIENCE_TICKS = 20 * TICK_RATE
_LOOK_TICKS = TICK_RATE // 8
_MOST_MOVES = 150_000
"""A level with thousands of movers is watched for a shorter time."""


def shut_in_cells(level: Level) -> list[Cell]:
    """The breakable bricks that are not sealed in by still walls, and yet never come within reach.

    It lets the walls move. Each brick is taken away as soon as a ball could get to it,
    which may free a jammed wall.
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


def unhurtable_phases(level: Level) -> list[int]:
    """The numbers, from 1, of the boss's phases in which no ball can get to an open face."""
    if not level.has_boss:
        return []
    rows, margin = level.hanging_rows, max(MIN_COLUMNS - level.columns + 1, 0) // 2
    columns = range(-margin, level.columns + margin)
    specs = {cell: spec for cell, spec in level.filled() if cell[0] < rows and not spec.speed}
    parts = {cell: specs.pop(cell) for cell in list(specs) if KINDS[specs[cell].kind].of_boss}
    body = dict.fromkeys(parts, _WALL)
    walls = {cell for cell, spec in specs.items() if KINDS[spec.kind].toughness is Toughness.NEVER}
    outside = open_cells(body, rows, range(-1, level.columns + 1), KINDS, True)

    found, shifts = [], [0]
    for number, phase in enumerate(level.boss.phases, 1):
        if phase.speed:  # In a later phase it may stand still at any of these.
            shifts = _shifts(parts, walls, columns)
        # A boss that moves is taken to let a ball by, sooner or later.
        reached = open_cells(specs | body if shifts == [0] else specs, rows, columns, KINDS, True)
        in_front = {
            (row - down, column - across)
            for (row, column), spec in parts.items()
            for (down, across), face in FACES.items()
            if KINDS[spec.kind].breakable and face in (phase.open_faces or spec.open_faces)
        }
        places = ((row, column + shift) for row, column in in_front & outside for shift in shifts)
        if reached.isdisjoint(places):
            found.append(number)
    return found


def _shifts(parts: Collection[Cell], walls: set[Cell], columns: range) -> list[int]:
    """By how many columns the boss can move, once all that can break is gone."""

    def fits(shift: int) -> bool:
        cells = [(row, column + shift) for row, column in parts]
        return walls.isdisjoint(cells) and all(column in columns for _, column in cells)

    return [*takewhile(fits, count(0)), *takewhile(fits, count(-1, -1))]
