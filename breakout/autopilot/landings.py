"""When and where each ball will come down."""

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from breakout.autopilot.flight import Flight, paddle_line
from breakout.game.pieces import Ball, Brick
from breakout.game.rules import TICK_RATE
from breakout.game.state import State

_MOST_TOUCHES = 5
_FRESH_TICKS = 16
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


class Forecaster:
    """Keeps each forecast until its ball turns or the forecast grows old."""

    def __init__(self) -> None:
        self._known: dict[Ball, tuple[float, float, int, Landing]] = {}

    def landings(self, state: State) -> list[Landing]:
        """Those of the balls that can still be saved, soonest first."""
        flying = [b for b in state.balls if b.speed and (b.y > state.paddle.y or b.vy > 0)]
        flying.sort(key=lambda ball: ball.y)
        known, budget = {}, _MOST_FORECASTS_A_TICK
        soonest = float("inf")
        line = paddle_line(state)
        for ball in flying[:_MOST_BALLS_WATCHED]:
            entry = self._known.get(ball)
            if entry is None or entry[:2] != (ball.vx, ball.vy) or entry[2] <= state.tick:
                earliest = state.tick + (ball.y - line) / ball.speed * TICK_RATE
                if not budget or earliest > soonest + _FRESH_TICKS:
                    continue
                budget -= 1
                landing = forecast(state, ball)
                # Bricks move, blow up and grow, so look again, and more often near the end.
                fresh_for = min(_FRESH_TICKS, (landing.tick - state.tick) / 2)
                entry = (ball.vx, ball.vy, state.tick + int(fresh_for), landing)
            known[ball] = entry
            soonest = min(soonest, entry[3].tick)
        self._known = known
        return sorted((entry[3] for entry in known.values()), key=lambda landing: landing.tick)


def forecast(state: State, ball: Ball) -> Landing:
    flight = Flight(state, ball.position, ball.velocity)
    for touch in islice(flight.touches(), _MOST_TOUCHES):
        if touch.landed:
            return Landing(ball, touch.x, state.tick + touch.ticks, True, flight.hits_left)
    fall = (flight.y - paddle_line(state)) / ball.speed * TICK_RATE
    return Landing(ball, flight.x, state.tick + flight.ticks + fall, False, flight.hits_left)
