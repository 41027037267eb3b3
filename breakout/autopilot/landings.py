"""When and where each ball will come down."""

from collections.abc import Mapping
from itertools import islice
from math import inf
from typing import NamedTuple

from breakout.autopilot.flight import Flight, paddle_line
from breakout.game.pieces import Ball, Brick
from breakout.game.rules import TICK_RATE
from breakout.game.state import State

_MOST_TOUCHES = 5
_FRESH_TICKS = 16
_FAR_OFF_TICKS = 56
_MOST_FORECASTS_A_TICK = 4
_MOST_BALLS_WATCHED = 12


class Landing(NamedTuple):
    ball: Ball
    x: float
    tick: float
    foreseen: bool
    """If not, `x` is where the ball was lost from sight, and `tick` the soonest it can be down."""
    hits_left: Mapping[Brick, int]
    """The damage that it does on its way."""


class _Entry(NamedTuple):
    landing: Landing
    velocity: tuple[float, float]
    expires: float


class Forecaster:
    """Keeps each forecast until its ball turns or the forecast grows old."""

    def __init__(self) -> None:
        self._known: dict[Ball, _Entry] = {}

    def landings(self, state: State) -> list[Landing]:
        """Those of the balls that matter soonest, in order."""
        flying = [b for b in state.balls if b.speed and (b.y > state.paddle.y or b.vy > 0)]
        flying.sort(key=lambda ball: ball.y)
        known, budget, first = {}, _MOST_FORECASTS_A_TICK, inf
        for ball in flying[:_MOST_BALLS_WATCHED]:
            entry, velocity = self._known.get(ball), (ball.vx, ball.vy)
            if entry is None or entry.velocity != velocity or entry.expires <= state.tick:
                if (
                    not budget
                    or state.tick + _fall_ticks(state, ball, ball.y) > first + _FRESH_TICKS
                ):
                    continue
                budget -= 1
                landing = forecast(state, ball)
                # Bricks move, blow up and grow, so look again, and more often near the end.
                expires = min(state.tick + _FRESH_TICKS, (state.tick + landing.tick) / 2)
                entry = _Entry(landing, velocity, expires)
            known[ball] = entry
            first = min(first, entry.landing.tick)
        self._known = known
        return sorted((entry.landing for entry in known.values()), key=lambda each: each.tick)


def forecast(state: State, ball: Ball) -> Landing:
    soonest = _fall_ticks(state, ball, ball.y)
    if ball.vy > 0 and soonest > _FAR_OFF_TICKS:
        # Most bounces happen up among the bricks, and are not worth following.
        return Landing(ball, ball.x, state.tick + soonest, False, {})
    flight = Flight(state, ball.position, ball.velocity)
    for touch in islice(flight.touches(), _MOST_TOUCHES):
        if touch.landed:
            return Landing(ball, touch.x, state.tick + touch.ticks, True, flight.hits_left)
    fall = _fall_ticks(state, ball, flight.y)
    return Landing(ball, flight.x, state.tick + flight.ticks + fall, False, flight.hits_left)


def _fall_ticks(state: State, ball: Ball, y: float) -> float:
    """The least time that the ball takes from this height to the paddle."""
    return (y - paddle_line(state)) / ball.speed * TICK_RATE
