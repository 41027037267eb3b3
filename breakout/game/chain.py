"""One tick of the game. Read this first."""

from math import ceil

from breakout.game.collisions import check_collisions
from breakout.game.intent import Intent
from breakout.game.paddle import move_paddle, paddle_travel
from breakout.game.pieces import BALL_RADIUS
from breakout.game.rules import TICK_RATE
from breakout.game.state import State

TICK = 1 / TICK_RATE
MAX_TRAVEL = BALL_RADIUS / 2
"""How far a ball may move between two looks. Any further, and it can clip through a corner."""


def run_chain(state: State, intent: Intent) -> None:
    """Everything moves first; contacts are settled afterwards."""
    travel = paddle_travel(state, intent)
    sub_steps = count_sub_steps(state, travel)
    dt = TICK / sub_steps
    for _ in range(sub_steps):
        move_paddle(state, travel / sub_steps)
        apply_velocity(state, dt)
        check_collisions(state, dt)


def apply_velocity(state: State, dt: float) -> None:
    state.clock += dt
    for ball in state.balls:
        ball.x += ball.vx * dt
        ball.y += ball.vy * dt
    for mover in state.field.movers:
        # A tower's row waits until it is wholly under the ceiling.
        if mover.y <= state.court.highest_mover:
            mover.move(mover.vx * dt, mover.vy * dt)


def count_sub_steps(state: State, paddle_travel: float) -> int:
    """Enough that no ball closes on any solid by more than `MAX_TRAVEL` in one."""
    fastest_ball = 0.0
    for ball in state.balls:
        if ball.speed > fastest_ball:
            fastest_ball = ball.speed
    ball_travel = fastest_ball * TICK
    box_travel = state.field.fastest_mover * TICK
    if paddle_travel:
        within_reach = state.court.lane_top + BALL_RADIUS + ball_travel
        for ball in state.balls:
            if ball.y < within_reach and ball.held_at is None:
                box_travel = max(box_travel, abs(paddle_travel))
                break
    return ceil((ball_travel + box_travel) / MAX_TRAVEL) or 1
