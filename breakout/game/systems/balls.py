"""A ball's life: held, served, steered, sped up, called back and lost."""

from copy import copy
from math import copysign, sqrt

from breakout.game.events import Event, EventKind
from breakout.game.intent import Intent
from breakout.game.model.pieces import Ball
from breakout.game.model.state import State
from breakout.game.systems.score import break_combo, lower_combo
from breakout.game.units import BALL_RADIUS, TICK_RATE
from breakout.physics.contacts import SKIN
from breakout.physics.shapes import Vec2


def steer(state: State, offset: float) -> Vec2:
    """The direction off the paddle. The offset runs from -1 at its left end to 1 at its right."""
    least, most = state.ruleset.least_slant, state.ruleset.most_slant
    across = copysign(min(max(abs(offset) * most, least), most), offset)
    return Vec2(across, sqrt(1 - across * across))


def steepen(state: State, ball: Ball) -> None:
    """A ball that flies almost level takes an age to come back."""
    across, up = state.ruleset.flattest_way
    if abs(ball.vy) < ball.speed * up:
        ball.vx = copysign(ball.speed * across, ball.vx)
        ball.vy = copysign(ball.speed * up, ball.vy)


def launch_direction(state: State, ball: Ball) -> Vec2:
    """Where a held ball will go. One in the very middle goes the way the paddle last moved."""
    paddle = state.paddle
    serve_offset = state.ruleset.serve_offset * paddle.facing
    return steer(state, ball.held_at / paddle.half_width if ball.held_at else serve_offset)


def add_held_ball(state: State) -> Ball:
    ball = Ball(0.0, 0.0)
    state.add_ball(ball)
    _hold(state, ball, 0.0)
    return ball


def serve(state: State, intent: Intent) -> None:
    if intent.fire:
        launch_held_balls(state)


def serve_extra_ball(state: State) -> None:
    if len(state.balls) < state.ruleset.most_balls:
        ball = add_held_ball(state)
        # Each at an angle of its own, or two from one tick would fly as one.
        ball.held_at = (state.dice.roll() - 0.5) * state.paddle.half_width
        launch(state, ball)


def split_balls(state: State) -> None:
    launch_held_balls(state)
    originals = state.balls.copy()
    for side in (-1, 1):
        for ball in originals:
            split_off(state, ball, side)


def split_off(state: State, ball: Ball, side: int) -> None:
    """Add a twin of a ball that heads off to its left (1) or right (-1)."""
    if len(state.balls) < state.ruleset.most_balls:
        twin, (cos, sin) = copy(ball), state.ruleset.split_angle
        sin *= side
        twin.vx, twin.vy = ball.vx * cos - ball.vy * sin, ball.vx * sin + ball.vy * cos
        steepen(state, twin)
        state.add_ball(twin)


def launch(state: State, ball: Ball) -> None:
    across, up = launch_direction(state, ball)
    # The paddle may have moved or climbed since the ball was last carried.
    _hold(state, ball, ball.held_at or 0.0)
    ball.speed = state.ball_speed
    ball.vx, ball.vy = across * ball.speed, up * ball.speed
    ball.held_at = None
    ball.stalled_since = state.tick
    state.events.append(Event(EventKind.SERVE, ball.x, ball.y, ball_id=ball.id))


def launch_held_balls(state: State) -> None:
    for ball in state.balls:
        if ball.held:
            launch(state, ball)


def return_from_paddle(state: State, ball: Ball) -> None:
    if not ball.scored and len(state.balls) == 1:
        break_combo(state)
    ball.scored, ball.perk = False, None
    ball.stalled_since = state.tick
    offset = ball.x - state.paddle.x
    if state.modifiers.sticky:
        _hold(state, ball, offset)
        return
    # A dead-centre hit keeps the ball's own way across.
    across, up = steer(state, offset / state.paddle.half_width or copysign(1e-9, ball.vx))
    ball.vx, ball.vy = across * ball.speed, up * ball.speed


def carry_held_balls(state: State) -> None:
    for ball in state.balls:
        if ball.held_at is not None:
            _hold(state, ball, ball.held_at)


def lift_onto_floor(state: State) -> None:
    """The floor saves even a ball that is half gone. There is room for it under the paddle."""
    lowest = state.court.floor.box.top + BALL_RADIUS + SKIN
    for ball in state.balls:
        ball.y = max(ball.y, lowest)


def lose_ball(state: State, ball: Ball) -> None:
    if state.free_misses and len(state.balls) == 1:
        state.free_misses -= 1
        break_combo(state)
        _call_back(state, ball)
        return
    state.balls.remove(ball)
    state.events.append(Event(EventKind.BALL_LOST, ball.x, ball.y, ball_id=ball.id))
    if state.balls:
        lower_combo(state, state.ruleset.lost_ball_combo)


def recall_stalled_balls(state: State) -> None:
    for ball in state.balls:
        if not ball.held and state.tick - ball.stalled_since >= state.ruleset.stall_ticks:
            _call_back(state, ball)


def update_speed(state: State) -> None:
    """Derive the ball speed from the time played on this life, and from the effects."""
    slowest, fastest = state.speed_range()
    if state.modifiers.at_lowest_speed:
        speed = slowest
    elif state.modifiers.at_top_speed:
        speed = fastest
    else:
        share = state.flight_ticks / (state.ruleset.speed_up_seconds * TICK_RATE)
        speed = slowest + (fastest - slowest) * min(share, 1.0)
    if speed != state.ball_speed:
        for ball in state.balls:
            # In proportion, since `add_ball` may have given a ball a speed of its own.
            ball.set_speed(ball.speed / state.ball_speed * speed)
        state.ball_speed = speed


def _call_back(state: State, ball: Ball) -> None:
    state.events.append(Event(EventKind.BALL_RETURNED, ball.x, ball.y, ball_id=ball.id))
    _hold(state, ball, 0.0)


def _hold(state: State, ball: Ball, offset: float) -> None:
    paddle = state.paddle
    # Wholly above the paddle, a ball cannot be carried into a wall or the fence.
    room = paddle.half_width - BALL_RADIUS - SKIN
    ball.held_at = min(max(offset, -room), room)
    ball.x = paddle.x + ball.held_at
    ball.y = paddle.y + paddle.half_height + BALL_RADIUS + SKIN
    ball.vx = ball.vy = ball.speed = 0.0
