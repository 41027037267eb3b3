"""Towers: the court climbs as the lowest rows are cleared."""

from breakout.game.events import EventKind
from breakout.game.model.court import OPEN_HEIGHT
from breakout.game.model.state import State
from breakout.game.systems.damage import start_healing
from breakout.game.systems.paddle import ball_in_the_way
from breakout.game.units import CELL_HEIGHT
from breakout.physics.body import Body


def reveal_rows(state: State) -> None:
    """Bring into play every row that reaches under the ceiling."""
    bricks, court = state.bricks, state.court
    while bricks.unseen_rows and court.summit - bricks.unseen_rows * CELL_HEIGHT < court.top:
        bricks.unseen_rows -= 1
        for brick in bricks.bring_into_view(bricks.unseen_rows):
            start_healing(state, brick)


def climb_tower(state: State) -> None:
    """Rise a little, once the lowest row has nothing left to break."""
    bricks, court = state.bricks, state.court
    if court.top >= court.summit or bricks.breakable_by_row[court.lowest_row]:
        return
    row = court.lowest_row
    far_to_go = not any(
        bricks.breakable_by_row[max(row - state.ruleset.empty_rows_to_hurry, 0) : row]
    )
    to_next_row = CELL_HEIGHT - court.bottom % CELL_HEIGHT
    step = min(state.ruleset.climb_step * (2 if far_to_go else 1), to_next_row)
    if _must_wait(state, step):
        return

    court.set_bottom(court.bottom + step)
    for body in (state.paddle, *bricks.fence):
        body.y = court.paddle_y
    for brick in bricks.fence:
        bricks.spatial_hash.refresh(brick)
    _crumble_leftovers(state)
    reveal_rows(state)


def _must_wait(state: State, step: float) -> bool:
    """Nothing may rise into a ball, or leave a mover below the movers' limit."""
    rising = [state.paddle, *state.bricks.fence]
    if state.modifiers.floor:
        rising.append(state.court.floor)
    limit = state.court.mover_limit.box.top + step
    return any(
        ball_in_the_way(state, Body(0, body.x, body.y + step, body.half_width, body.half_height))
        for body in rising
    ) or any(
        mover.kind.breakable and mover.y - mover.half_height < limit
        for mover in state.bricks.movers
    )


def _crumble_leftovers(state: State) -> None:
    """Walls go as they sink into the open space, so they never get near the paddle."""
    bricks = state.bricks
    lowest = state.court.bottom + OPEN_HEIGHT + CELL_HEIGHT / 2
    for brick in bricks.in_view():
        if brick.y < lowest and not brick.kind.breakable and not bricks.in_fence(brick):
            bricks.remove(brick)
            state.events.append(brick.event(EventKind.BRICK_CRUMBLED))
