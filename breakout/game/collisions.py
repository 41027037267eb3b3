"""The last link of the chain: find this sub-step's contacts, then answer them."""

from breakout.game.model.court import TOUCH
from breakout.game.model.pieces import Ball
from breakout.game.model.state import State
from breakout.game.responses import (
    NOT_SOLID,
    Response,
    back_out,
    burn_through,
    respond,
    response_to,
)
from breakout.game.sub_steps import SubStep
from breakout.game.systems.balls import lose_ball
from breakout.game.systems.movers import hold_back_movers, turn_movers
from breakout.game.systems.paddle import stop_paddle
from breakout.game.units import BALL_RADIUS
from breakout.physics.body import Body
from breakout.physics.contacts import Separation, push_out
from breakout.physics.shapes import Circle


def check_collisions(state: State, sub_step: SubStep) -> None:
    stop_paddle(state)
    turn_movers(state, sub_step)
    if balls := find_balls_near_a_body(state):
        separations = separate(state, balls)
        separations = relieve_pinches(state, sub_step, separations)
        bounce_balls(state, sub_step, separations)


def find_balls_near_a_body(state: State) -> list[Ball]:
    """The broad phase. Most balls are in open space, and this is all that they cost."""
    grid, (left, right, bottom, top) = state.bricks.grid, state.court.clear_of_edges
    under_the_bricks = grid.bottom - TOUCH
    near = []
    for ball in state.balls:
        x, y = ball.x, ball.y
        in_the_open = (
            left < x < right
            and bottom < y < top
            and (y < under_the_bricks or not grid.touching(x, y, TOUCH))
        )
        if not in_the_open and not ball.held:
            near.append(ball)
    return near


def separate(state: State, balls: list[Ball]) -> dict[Ball, Separation]:
    """The narrow phase. For each ball: the faces that `hit_side` names, and a free place."""
    return {
        ball: push_out(Circle(ball.position, BALL_RADIUS), _solids_near(state, ball))
        for ball in balls
    }


def relieve_pinches(
    state: State, sub_step: SubStep, separations: dict[Ball, Separation]
) -> dict[Ball, Separation]:
    """A ball with no free place stops whatever pinches it. Returns the separations after that."""
    pinched = {ball: contacts for ball, (center, contacts) in separations.items() if center is None}
    if not pinched:
        return separations

    halfway_to_the_movers = (state.court.lane_top + state.court.mover_limit.box.top) / 2
    if any(ball.y < halfway_to_the_movers for ball in pinched):
        state.paddle.undo_move()
    if sub_step.mover_dt and any(ball.y >= halfway_to_the_movers for ball in pinched):
        hold_back_movers(state, [contact for contacts in pinched.values() for contact in contacts])
    return separate(state, find_balls_near_a_body(state))


def bounce_balls(state: State, sub_step: SubStep, separations: dict[Ball, Separation]) -> None:
    for ball, (center, contacts) in separations.items():
        if center is None:
            back_out(state, ball, contacts, sub_step.ball_dt)
        else:
            ball.x, ball.y = center
            for contact in contacts:
                respond(state, ball, contact)
        for brick in state.bricks.grid.touching(ball.x, ball.y, BALL_RADIUS):
            if response_to(state, brick) is Response.BURN:
                burn_through(state, ball, brick)
        if ball.y < state.court.bottom:
            lose_ball(state, ball)


def _solids_near(state: State, ball: Ball) -> list[Body]:
    court = state.court
    bodies = (*state.bricks.grid.near(ball.x, ball.y), *court.walls, state.paddle, court.floor)
    return [body for body in bodies if response_to(state, body) not in NOT_SOLID]
