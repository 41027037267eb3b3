"""Moving bricks against other boxes: stop flush, then turn back."""

from collections.abc import Iterable

from breakout.game.model.state import State
from breakout.game.sub_steps import SubStep
from breakout.physics.body import Body
from breakout.physics.contacts import Contact
from breakout.physics.sweep import stop_flush


def turn_movers(state: State, sub_step: SubStep) -> None:
    movers, grid, bounds = state.bricks.movers, state.bricks.grid, state.court.mover_bounds
    if not movers or not sub_step.mover_dt:
        return
    stopped = stop_flush(movers, lambda body: (*grid.near(body.x, body.y), *bounds))
    for mover, blocked in stopped.items():
        if blocked:
            _turn(mover)
    for mover in movers:
        grid.refresh(mover)


def hold_back_movers(state: State, pinches: Iterable[Contact]) -> None:
    """All movers miss this sub-step, since one may have moved into the place that another left."""
    pinching = {
        body for body, _, _, normal in pinches if body.vx * normal.x + body.vy * normal.y > 0
    }
    for mover in state.bricks.movers:
        mover.undo_move()
        state.bricks.grid.refresh(mover)
        if mover in pinching:
            _turn(mover)


def _turn(mover: Body) -> None:
    mover.vx, mover.vy = -mover.vx, -mover.vy
