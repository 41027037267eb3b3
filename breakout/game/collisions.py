"""The last link of the chain: find this sub-step's contacts, then answer them."""

from collections.abc import Sequence
from math import inf

from breakout.game import bounces
from breakout.game.balls import lose_ball
from breakout.game.field import REACH
from breakout.game.kinds import Toughness
from breakout.game.movers import hold_back_movers, turn_movers
from breakout.game.pieces import BALL_RADIUS, Ball
from breakout.game.state import State
from breakout.physics.body import Body
from breakout.physics.contacts import Separation, push_out
from breakout.physics.lookahead import ball_time_clear, ball_time_inside
from breakout.physics.shapes import Circle
from breakout.physics.sweep import stop_flush


def check_collisions(state: State, dt: float) -> None:
    if state.paddle.dx:
        _stop_paddle(state)
    if state.field.movers:
        turn_movers(state)

    close = []
    clock = state.clock
    for ball in state.balls:
        if ball.clear_until <= clock and not _look_ahead(state, ball):
            close.append(ball)
    if close:
        _settle_balls(state, close, dt)


def _stop_paddle(state: State) -> None:
    stop_flush((state.paddle,), lambda _: (*state.court.sides, *state.field.fence))


def _look_ahead(state: State, ball: Ball) -> bool:
    """If the ball is clear of everything, note how long it will stay so, and return True."""
    if ball.held_at is not None:
        ball.clear_until = inf
        return True
    x, y, vx, vy, field = ball.x, ball.y, ball.vx, ball.vy, state.field
    # The grid tells nothing of bricks beyond its reach. The 1 keeps a ball at rest finite.
    limit = (REACH - BALL_RADIUS) / (ball.speed + field.fastest_mover + 1)
    time = ball_time_inside(x, y, vx, vy, BALL_RADIUS, state.court.above_paddle, limit)
    if time and (bricks := field.grid.near(x, y)):
        time = ball_time_clear(x, y, vx, vy, BALL_RADIUS, bricks, time)
    ball.clear_until = state.clock + time
    return time > 0


def _settle_balls(state: State, balls: list[Ball], dt: float) -> None:
    separations = [_separate(state, ball) for ball in balls]
    pinches = [
        (ball, separation)
        for ball, separation in zip(balls, separations, strict=True)
        if separation.center is None
    ]
    if pinches:
        _hold_back_boxes(state, pinches)
        # A box that went back may now touch a ball that was clear a moment ago.
        state.look_again()
        balls = [ball for ball in state.balls if ball.held_at is None]
        separations = [_separate(state, ball) for ball in balls]

    for ball, (center, contacts) in zip(balls, separations, strict=True):
        if center is None:
            # Wedged in a gap too narrow for it. The place that it came from is known to be free.
            ball.x -= ball.vx * dt
            ball.y -= ball.vy * dt
            bounces.back_out(state, ball, contacts)
        else:
            ball.x, ball.y = center
            for contact in contacts:
                bounces.respond(state, ball, contact)
        if "energy-ball" in state.effects:
            bounces.burn_through(state, ball)
        if ball.y < state.court.bottom:
            lose_ball(state, ball)


def _separate(state: State, ball: Ball) -> Separation:
    return push_out(Circle(ball.position, BALL_RADIUS), _solids_near(state, ball))


def _solids_near(state: State, ball: Ball) -> Sequence[Body]:
    bricks = state.field.grid.near(ball.x, ball.y)
    if "energy-ball" in state.effects:
        bricks = [brick for brick in bricks if brick.kind.toughness is Toughness.NEVER]
    solids: list[Body] = [*bricks, *state.court.walls]
    if state.paddle.solid:
        solids.append(state.paddle)
    if "floor" in state.effects:
        solids.append(state.court.floor)
    return solids


def _hold_back_boxes(state: State, pinches: list[tuple[Ball, Separation]]) -> None:
    """A ball with nowhere to go stops whatever pinches it."""
    halfway_to_the_movers = (state.court.lane_top + state.court.mover_limit.box.top) / 2
    if any(ball.y < halfway_to_the_movers for ball, _ in pinches):
        state.paddle.undo_move()
    if all(ball.y < halfway_to_the_movers for ball, _ in pinches):
        return

    pinching = {
        contact.body
        for _, separation in pinches
        for contact in separation.contacts
        if contact.body.vx * contact.normal.x + contact.body.vy * contact.normal.y > 0
    }
    hold_back_movers(state, pinching)
