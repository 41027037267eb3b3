"""The heart of a tick: move the paddle, move everything else, then settle the collisions."""

from breakout.game.collisions import check_collisions
from breakout.game.intent import Intent
from breakout.game.model.state import State
from breakout.game.sub_steps import SubStep, split_tick
from breakout.game.systems.movers import movers_under_way


def run_chain(state: State, intent: Intent) -> None:
    """Everything moves first; contacts are settled afterwards."""
    for sub_step in split_tick(state, intent):
        move_paddle(state, sub_step)
        apply_velocity(state, sub_step)
        check_collisions(state, sub_step)


def move_paddle(state: State, sub_step: SubStep) -> None:
    """Walls are not this function's business: `check_collisions` stops the paddle flush."""
    paddle = state.paddle
    paddle.x += sub_step.paddle_dx
    paddle.dx = sub_step.paddle_dx


def apply_velocity(state: State, sub_step: SubStep) -> None:
    dt = sub_step.ball_dt
    for ball in state.balls:
        ball.x += ball.vx * dt
        ball.y += ball.vy * dt

    dt = sub_step.mover_dt
    if dt and state.bricks.fastest_mover:
        for mover in movers_under_way(state):
            mover.move(mover.vx * dt, mover.vy * dt)
