"""The heart of a tick: move the paddle, move everything else, then settle the collisions."""

from breakout.game.collisions import check_collisions
from breakout.game.intent import Intent
from breakout.game.model.state import State
from breakout.game.sub_steps import SubStep, split_tick


def run_chain(state: State, intent: Intent) -> None:
    """Everything moves first; contacts are settled afterwards."""
    for sub_step in split_tick(state, intent):
        move_paddle(state, sub_step)
        apply_velocity(state, sub_step)
        check_collisions(state, sub_step)


def move_paddle(state: State, sub_step: SubStep) -> None:
    """Walls are not this function's business: `check_collisions` stops the paddle flush."""
    state.paddle.move(sub_step.paddle_dx, 0.0)


def apply_velocity(state: State, sub_step: SubStep) -> None:
    dt = sub_step.ball_dt
    for ball in state.balls:
        ball.x += ball.vx * dt
        ball.y += ball.vy * dt

    dt = sub_step.mover_dt
    for mover in state.bricks.movers if dt else ():
        # A tower's row waits until it is wholly under the ceiling.
        if mover.y <= state.court.highest_mover:
            mover.move(mover.vx * dt, mover.vy * dt)
