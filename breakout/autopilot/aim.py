"""Choosing a shot: fly some in the mind, and keep the one that does most in the least time."""

from collections.abc import Callable, Mapping
from itertools import islice

from breakout.autopilot.flight import Flight, Touch, paddle_line
from breakout.autopilot.landings import Landing
from breakout.autopilot.pickups import arrivals, harm, worth
from breakout.game.balls import SERVE_OFFSET, STALL_TICKS, steer
from breakout.game.paddle import fence_span
from breakout.game.pieces import BALL_RADIUS, Ball, Brick
from breakout.game.rules import TICK_RATE
from breakout.game.state import State
from breakout.physics.shapes import Vec2

WIDEST_OFFSET = 0.94
"""As a share of half the paddle. The rest is a margin for a forecast that is a little off."""
_GOLDEN = 0.6180339887498949
"""Steps of this size, wrapped round, spread evenly however soon they are cut short."""
_USUAL_TRIES = 8
_MOST_TRIES = 48
_USUAL_TOUCHES = 8
_MOST_TOUCHES = 28
_TRUST = 0.96
"""Each bounce makes the rest of a prediction this much less sure."""
_GOOD_ENOUGH = 0.12


class Search:
    """Tries values in a range, one a tick, so that no tick takes long."""

    def __init__(
        self, state: State, low: float, high: float, rate: Callable[[float, int], float]
    ) -> None:
        self._low, self._high, self._rate = low, high, rate
        # No two searches start alike, so a shot that failed is not repeated for ever.
        self._share = state.tick * 0.7548776662466927 % 1
        self._tries = 0
        self._best_rating = float("-inf")
        self._least_tries = _USUAL_TRIES if len(state.balls) < 3 else _USUAL_TRIES // 2
        self.best = (low + high) / 2
        self.done = False

    def advance(self) -> None:
        self._share = (self._share + _GOLDEN) % 1
        value = self._low + (self._high - self._low) * self._share
        touches = _USUAL_TOUCHES if self._tries < self._least_tries else _MOST_TOUCHES
        rating = self._rate(value, touches)
        if rating > self._best_rating:
            self.best, self._best_rating = value, rating
        self._tries += 1
        self.done = self._tries >= (
            self._least_tries if self._best_rating >= _GOOD_ENOUGH else _MOST_TRIES
        )


def search_return(state: State, landing: Landing) -> Search:
    """Look for the best place on the paddle to take a ball, from -1 at its left end to 1."""
    half_width = state.paddle.half_width
    left, right = fence_span(state)
    low, high = (
        min(max((landing.x - x) / half_width, -WIDEST_OFFSET), WIDEST_OFFSET)
        for x in (right - half_width, left + half_width)
    )

    coming = arrivals(state)

    def rate(offset: float, touches: int) -> float:
        wait = max(landing.tick - state.tick, 0.0)
        rating = _rate_shot(state, landing.x, steer(offset), wait, landing.hits_left, touches)
        return rating - harm(state, coming, landing.x - offset * half_width, landing.tick)

    return Search(state, low, high, rate)


def search_serve(state: State, ball: Ball) -> Search:
    """Look for the best place to carry a held ball to, since its angle is already set."""
    paddle, held_at = state.paddle, ball.held_at or 0.0
    left, right = fence_span(state)
    start = paddle.x

    def rate(x: float, touches: int) -> float:
        facing = paddle.facing if x == start else 1 if x > start else -1
        direction = steer(held_at / paddle.half_width or SERVE_OFFSET * facing)
        rating = _rate_shot(state, x + held_at, direction, 0.0, {}, touches)
        return rating * (1 - 0.3 * abs(x - start) / state.court.width)

    return Search(state, left + paddle.half_width, right - paddle.half_width, rate)


def _rate_shot(
    state: State,
    x: float,
    direction: Vec2,
    wait: float,
    hits_left: Mapping[Brick, int],
    touches: int,
) -> float:
    """What a shot from the paddle gains for each second that it takes."""
    speed, line = state.ball_speed, paddle_line(state)
    velocity = Vec2(direction.x * speed, direction.y * speed)
    flight = Flight(state, Vec2(x, line), velocity, wait, hits_left)
    gain, trust, useful_at = 0.0, 1.0, wait
    for touch in islice(flight.touches(), touches):
        if touch.ticks - useful_at > STALL_TICKS:
            break
        if touch.landed and state.field.fence:
            left, right = fence_span(state)
            if not left - BALL_RADIUS < touch.x < right + BALL_RADIUS:
                return -1.0
        if touch.hits_left:
            gain += trust * _value(state, touch)
            useful_at = touch.ticks
        trust *= _TRUST
    if not gain:
        return 0.0
    ticks = flight.ticks - wait + (flight.y - line) / speed * TICK_RATE
    return gain / (1 + ticks / TICK_RATE)


def _value(state: State, touch: Touch) -> float:
    brick = touch.brick
    assert brick is not None
    if not brick.kind.breakable:
        return 0.3
    value = 1.0
    if brick.kind.heals:
        # Only a run of hits gets anywhere, so stay with the one that is nearly done.
        value = 2 / touch.hits_left
    if touch.hits_left == 1:
        value += 2 * brick.kind.explodes + (worth(brick.drop) / 4 if brick.drop else 0)
    if state.court.top < state.court.summit:
        # A tower climbs only when its lowest row is gone.
        value *= 3 * (state.court.top - brick.y) / state.court.height
    return max(value, 0.5)
