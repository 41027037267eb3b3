"""Which solids each ball may be touching, and what gives way when they pinch it."""

from copy import copy

from breakout.game.model.court import TOUCH
from breakout.game.model.pieces import Ball
from breakout.game.model.state import State
from breakout.game.responses import NOT_SOLID, response_to
from breakout.game.sub_steps import SubStep
from breakout.game.systems.movers import hold_back_movers
from breakout.physics.body import Body
from breakout.physics.contacts import bounce_off, collide


def find_solids_near_balls(state: State) -> dict[Ball, list[Body]]:
    """Most balls are in open space. They are left out, and this is all that they cost."""
    left, right, bottom, top = state.court.clear_of_edges
    bricks, paddle = state.bricks.spatial_hash, state.paddle
    above_the_paddle, under_the_bricks = state.court.above_the_paddle, bricks.bottom - TOUCH
    nearby = {}
    for ball in state.balls:
        x, y = ball.x, ball.y
        if (
            left < x < right
            and bottom < y < top
            and (y > above_the_paddle or abs(x - paddle.x) > paddle.half_width + TOUCH)
            and (y < under_the_bricks or not bricks.touching(x, y, TOUCH))
        ):
            continue
        if not ball.held:
            nearby[ball] = _solids_near(state, ball)
    return nearby


def relieve_pinches(state: State, sub_step: SubStep, nearby: dict[Ball, list[Body]]) -> bool:
    """A ball that would be wedged stops whatever has moved in on it. Returns whether one did."""
    movers_moved = sub_step.mover_dt and state.bricks.fastest_mover
    if not (state.paddle.dx or movers_moved):
        return False
    trials = {ball: collide(copy(ball), solids, 0.0, bounce_off) for ball, solids in nearby.items()}
    pinched = {ball: trial.contacts for ball, trial in trials.items() if trial.wedged}
    halfway_to_the_movers = (state.court.lane_top + state.court.mover_limit.box.top) / 2
    if any(ball.y < halfway_to_the_movers for ball in pinched):
        state.paddle.undo_move()
    if movers_moved and any(ball.y >= halfway_to_the_movers for ball in pinched):
        hold_back_movers(state, [contact for contacts in pinched.values() for contact in contacts])
    return bool(pinched)


def _solids_near(state: State, ball: Ball) -> list[Body]:
    court = state.court
    bodies = (
        *state.bricks.spatial_hash.near(ball.x, ball.y),
        *court.walls,
        state.paddle,
        court.floor,
    )
    return [body for body in bodies if response_to(state, body) not in NOT_SOLID]
