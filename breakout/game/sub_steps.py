"""Cuts a tick into steps so short that nothing can pass through anything."""

from dataclasses import dataclass
from functools import lru_cache

from breakout.game.intent import Intent
from breakout.game.model.state import State
from breakout.game.systems.paddle import paddle_travel
from breakout.game.units import BALL_RADIUS, TICK
from breakout.physics.motion import count_sub_steps


@dataclass(frozen=True, slots=True)
class SubStep:
    paddle_dx: float
    ball_dt: float
    mover_dt: float
    """The seconds for which the balls fly, and for which the moving bricks do."""


def split_tick(state: State, intent: Intent) -> tuple[SubStep, ...]:
    """As few sub-steps as `count_sub_steps` allows."""
    paddle_dx = paddle_travel(state, intent)
    fastest_ball = 0.0
    for ball in state.balls:
        if ball.speed > fastest_ball:
            fastest_ball = ball.speed
    ball_travel = fastest_ball * TICK
    mover_travel = state.bricks.fastest_mover * TICK
    # The paddle's speed matters only to a ball that it might reach.
    swing = abs(paddle_dx) if paddle_dx and _is_ball_near_paddle(state, ball_travel) else 0.0
    return _split(ball_travel, mover_travel, swing, paddle_dx, state.ruleset.movers_go_first)


@lru_cache(maxsize=64)  # Most ticks are split just like the last.
def _split(
    ball_travel: float, mover_travel: float, swing: float, paddle_dx: float, movers_go_first: bool
) -> tuple[SubStep, ...]:
    if not movers_go_first:
        return _evenly(ball_travel + max(mover_travel, swing), paddle_dx, TICK, TICK)
    # Moving bricks are costly. On their own they take two sub-steps at most, and not the twenty
    # that a fast paddle can need.
    movers = _evenly(mover_travel, 0.0, 0.0, TICK) if mover_travel else ()
    return movers + _evenly(ball_travel + swing, paddle_dx, TICK, 0.0)


def _evenly(
    travel: float, paddle_dx: float, ball_dt: float, mover_dt: float
) -> tuple[SubStep, ...]:
    count = count_sub_steps(travel, BALL_RADIUS)
    return (SubStep(paddle_dx / count, ball_dt / count, mover_dt / count),) * count


def _is_ball_near_paddle(state: State, ball_travel: float) -> bool:
    within_reach = state.court.lane_top + BALL_RADIUS + ball_travel
    return any(ball.y < within_reach and not ball.held for ball in state.balls)
