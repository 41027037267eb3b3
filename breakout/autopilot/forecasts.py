"""When and where each ball will come down."""

from math import inf
from typing import NamedTuple

from breakout.game.flight import Flight
from breakout.game.game import Game
from breakout.game.model.pieces import Ball
from breakout.game.units import BALL_RADIUS, TICK_RATE

_MOST_MOVERS_FOLLOWED = 6
"""Any more are taken to stand still, which keeps a forecast cheap."""
_HORIZON_TICKS = 96
_FRESH_TICKS = 32
_FAR_OFF_TICKS = 56
_MOST_FORECASTS_A_TICK = 3
_MOST_BALLS_WATCHED = 12


class Forecast(NamedTuple):
    ball: Ball
    x: float
    tick: float
    flight: Flight | None = None
    """The game as it will be at the landing.

    Without it, `x` is where the ball was lost from sight, and `tick` the soonest it can be down.
    """


class _Entry(NamedTuple):
    forecast: Forecast
    velocity: tuple[float, float]
    expires: float


class Forecaster:
    """Keeps each forecast until its ball turns or the forecast grows old."""

    def __init__(self) -> None:
        self._known: dict[Ball, _Entry] = {}

    def forecasts(self, game: Game) -> list[Forecast]:
        """Those of the balls that matter soonest, in order."""
        flying = [b for b in game.balls if b.speed and (b.y > game.paddle.y or b.vy > 0)]
        flying.sort(key=lambda ball: ball.y)
        known, budget, first = {}, _MOST_FORECASTS_A_TICK, inf
        for ball in flying[:_MOST_BALLS_WATCHED]:
            entry, velocity = self._known.get(ball), (ball.vx, ball.vy)
            if entry is None or entry.velocity != velocity or entry.expires <= game.tick:
                if not budget or game.tick + _fall_ticks(game, ball) > first + _FRESH_TICKS / 2:
                    continue
                budget -= 1
                forecast = _forecast(game, ball)
                # Other balls and power-ups change things, so look again, and sooner near the end.
                expires = min(game.tick + _FRESH_TICKS, (game.tick + forecast.tick) / 2 + 2)
                entry = _Entry(forecast, velocity, expires)
            known[ball] = entry
            first = min(first, entry.forecast.tick)
        self._known = known
        return sorted((entry.forecast for entry in known.values()), key=lambda each: each.tick)


def flight_of(game: Game, ball: Ball) -> Flight:
    movers = sum(brick.top_speed > 0 for brick in game.moving_bricks)
    return Flight(game, ball, movers_move=movers <= _MOST_MOVERS_FOLLOWED)


def _forecast(game: Game, ball: Ball) -> Forecast:
    soonest = _fall_ticks(game, ball)
    if soonest > _FAR_OFF_TICKS:
        # Most bounces happen up among the bricks, and are not worth following.
        return Forecast(ball, ball.x, game.tick + soonest)
    flight = flight_of(game, ball)
    for _ in range(_HORIZON_TICKS):
        if flight.has_ended:
            break
        flight.step()
    if landing := flight.landing:
        return Forecast(ball, landing.x, landing.tick, flight)
    return Forecast(ball, flight.ball.x, flight.game.tick + _fall_ticks(game, flight.ball))


def _fall_ticks(game: Game, ball: Ball) -> float:
    """The least time that the ball takes from its height to the paddle."""
    height = ball.y - BALL_RADIUS - game.paddle.y - game.paddle.half_height
    return height / (ball.speed or game.ball_speed) * TICK_RATE
