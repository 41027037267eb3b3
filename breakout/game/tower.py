"""Towers: the court climbs as the lowest rows are cleared."""

from breakout.game.bricks import start_healing
from breakout.game.court import CELL_HEIGHT, OPEN_HEIGHT
from breakout.game.events import Event, EventKind
from breakout.game.paddle import ball_in_the_way
from breakout.game.state import State
from breakout.physics.body import Body

CLIMB_STEP = 2.0
"""Units a tick, and twice that with far to go. Whole numbers keep the rows exactly aligned."""


def reveal_rows(state: State) -> None:
    """Bring into play every row that reaches under the ceiling."""
    field, court = state.field, state.court
    while field.unseen_rows and court.summit - field.unseen_rows * CELL_HEIGHT < court.top:
        field.unseen_rows -= 1
        for brick in field.bring_into_view(field.unseen_rows):
            start_healing(state, brick)


def climb(state: State) -> None:
    """Rise a little, now that the lowest row has nothing left to break."""
    field, court, row = state.field, state.court, state.court.lowest_row
    far_to_go = not any(field.breakable_by_row[max(row - 4, 0) : row])
    to_next_row = CELL_HEIGHT - court.bottom % CELL_HEIGHT
    step = min(CLIMB_STEP * (2 if far_to_go else 1), to_next_row)
    if _must_wait(state, step):
        return

    court.set_bottom(court.bottom + step)
    for body in (state.paddle, *field.fence):
        body.y = court.paddle_y
    for brick in field.fence:
        field.grid.refresh(brick)
    _crumble_leftovers(state)
    reveal_rows(state)
    state.look_again()


def _must_wait(state: State, step: float) -> bool:
    """Nothing may rise into a ball, or leave a mover below the movers' limit."""
    rising = [state.paddle, *state.field.fence]
    if "floor" in state.effects:
        rising.append(state.court.floor)
    limit = state.court.mover_limit.box.top + step
    return any(
        ball_in_the_way(state, Body(0, body.x, body.y + step, body.half_width, body.half_height))
        for body in rising
    ) or any(
        mover.kind.breakable and mover.y - mover.half_height < limit for mover in state.field.movers
    )


def _crumble_leftovers(state: State) -> None:
    """Walls go as they sink into the open space, so they never get near the paddle."""
    field = state.field
    lowest = state.court.bottom + OPEN_HEIGHT + CELL_HEIGHT / 2
    sunk = [brick for brick in field.bricks.values() if brick.y < lowest]
    for brick in sorted(sunk, key=lambda brick: brick.id):
        if not brick.kind.breakable and not field.in_fence(brick):
            field.remove(brick)
            state.events.append(
                Event(EventKind.BRICK_CRUMBLED, brick.x, brick.y, brick_id=brick.id)
            )
