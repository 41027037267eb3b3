"""Moving bricks against other boxes: stop flush, then turn back."""

from collections.abc import Container

from breakout.game.court import CELL_HEIGHT
from breakout.game.field import MOVER_SLACK
from breakout.game.state import State
from breakout.physics.body import Body
from breakout.physics.lookahead import box_time_clear
from breakout.physics.sweep import stop_flush


def turn_movers(state: State) -> None:
    field, court, clock = state.field, state.court, state.clock
    due = [mover for mover in field.movers if mover.clear_until <= clock]
    if not due:
        return

    def near(body: Body) -> tuple[Body, ...]:
        return (*field.grid.near(body.x, body.y), *court.mover_bounds)

    if stopped := stop_flush(due, near):
        for body, blocked in stopped.items():
            if blocked:
                body.vx, body.vy = -body.vx, -body.vy
        # Their neighbours were counting on them to keep going.
        due += [box for body in stopped for box in field.grid.near(body.x, body.y) if box.top_speed]
        due = list(dict.fromkeys(due))

    for mover in due:
        field.grid.refresh(mover)
    # In a tower's row that is only partly in view, movers have a velocity but stand still.
    if court.top % CELL_HEIGHT == 0:
        limit = MOVER_SLACK / field.fastest_mover
        for mover in due:
            mover.clear_until = clock + box_time_clear(mover, near(mover), limit)


def hold_back_movers(state: State, turning: Container[Body]) -> None:
    """All movers miss this sub-step, since one may have moved into the place that another left."""
    for mover in state.field.movers:
        mover.undo_move()
        state.field.grid.refresh(mover)
        if mover in turning:
            mover.vx, mover.vy = -mover.vx, -mover.vy
