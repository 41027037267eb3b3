"""A growing brick, once broken, fills the free cells around it."""

from breakout.game.events import EventKind
from breakout.game.level import Cell
from breakout.game.model.court import OPEN_HEIGHT
from breakout.game.model.state import State
from breakout.game.systems.paddle import ball_in_the_way
from breakout.physics.sweep import TOLERANCE


def grow_bricks(state: State) -> None:
    """They grow between two ticks, when every ball has a settled place to be spared in."""
    while state.bricks.sprouting:
        row, column = state.court.cell_at(*state.bricks.sprouting.pop(0))
        for down in (-1, 0, 1):
            for across in (-1, 0, 1):
                if down or across:
                    grow_brick(state, (row + down, column + across))


def grow_brick(state: State, cell: Cell) -> None:
    """If there is room for it."""
    bricks, court, level = state.bricks, state.court, state.level
    brick = bricks.make_brick(cell, state.ruleset.grown_brick, bricks.next_grown_id)
    box = brick.box
    if (
        cell[0] < bricks.unseen_rows
        or box.left < 0
        or box.right > court.width
        or box.bottom < court.bottom + OPEN_HEIGHT
        or ball_in_the_way(state, brick)
        or bricks.is_taken(brick, TOLERANCE)
    ):
        return
    if brick.drop:
        if cell in bricks.grown_cells or level.cells[cell[0]][cell[1]] is not None:
            brick.drop = None
        else:
            bricks.grown_cells.add(cell)
    bricks.next_grown_id += 1
    bricks.add(brick)
    state.events.append(brick.event(EventKind.BRICK_GROWN))
