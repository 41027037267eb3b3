"""What keeps a level from being won, for its author: walls that never part, and a shut-in boss."""

from collections import deque
from collections.abc import Iterator
from functools import cache

from breakout.game.game import Game
from breakout.game.guards import GUARDS
from breakout.game.kinds import KINDS, Toughness
from breakout.game.level import BrickSpec, Cell, Level
from breakout.game.model.court import MIN_COLUMNS
from breakout.game.reach import FACES, bricks_in_reach, sealed_cells
from breakout.game.rules import Rules
from breakout.game.units import TICK_RATE
from breakout.physics.shapes import Side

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
    faces = cache(lambda moves: set(_faces_in_reach(level, moves)))
    found, moves = [], False
    for number, phase in enumerate(level.boss.phases, 1):
        moves |= phase.speed > 0  # In a later phase it may stand still wherever it has come to.
        # The fill with a still boss is much the quicker, and usually enough.
        in_reach = (each for way in (False, moves) for each in faces(way))
        guard = GUARDS.get(phase.guard or "")
        opens = phase.open_faces
        holds_for_ever = guard and guard.needs and set(guard.needs).isdisjoint(phase.attacks)
        if holds_for_ever or not any(face in (opens or spec.open_faces) for spec, face in in_reach):
            found.append(number)
    return found


def _faces_in_reach(level: Level, moves: bool) -> Iterator[tuple[BrickSpec, Side]]:
    """Of the weak spots, once every brick that can break or move is out of the way.

    It is a flood fill in which a step moves either the ball or the boss by one cell.
    """
    rows, margin = level.hanging_rows, max(MIN_COLUMNS - level.columns + 1, 0) // 2
    columns = range(-margin, level.columns + margin)
    still = {cell: spec for cell, spec in level.filled() if cell[0] < rows and not spec.speed}
    parts = {cell: spec for cell, spec in still.items() if KINDS[spec.kind].of_boss}
    has_other_bricks = level.breakable > len([s for s in parts.values() if KINDS[s.kind].breakable])
    has_energy_ball = (
        level.random_drops and has_other_bricks
    ) or "energy-ball" in level.drops.values()
    breaks = {Toughness.ANY_HIT, Toughness.ENERGY_BALL} if has_energy_ball else {Toughness.ANY_HIT}
    walls = {
        cell for cell in still.keys() - parts if KINDS[still[cell].kind].toughness not in breaks
    }

    @cache
    def fits(shift: int) -> bool:
        return all(c + shift in columns and (r, c + shift) not in walls for r, c in parts)

    frontier = deque([(rows, 0, 0)])
    visited = set(frontier)
    while frontier:
        row, column, shift = frontier.popleft()
        steps = [(row, column, shift + way) for way in (-1, 1) if moves and fits(shift + way)]
        for (down, across), face in FACES.items():
            steps.append((row + down, column + across, shift))
            part = parts.get((row + down, column + across - shift))
            if part and KINDS[part.kind].breakable:
                yield part, face
        for step in steps:
            row, column, shift = step
            is_free = (row, column) not in walls and (row, column - shift) not in parts
            if is_free and 0 <= row <= rows and column in columns and step not in visited:
                visited.add(step)
                frontier.append(step)
