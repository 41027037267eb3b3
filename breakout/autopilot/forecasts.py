"""When and where each ball will come down."""

from math import inf
from typing import NamedTuple

from breakout.game.flight import Flight
from breakout.game.game import Game
from breakout.game.model.pieces import Ball
from breakout.game.units import BALL_RADIUS, TICK_RATE
from breakout.physics.shapes import Vec2

_MOST_MOVERS_FOLLOWED = 6
"""Any more are taken to stand still, which keeps a forecast cheap."""
_HORIZON_TICKS = 96
_STRAY = 1.0
_CLOSE_TICKS = 16
"""A ball that cannot be down until this long after another can wait for its forecast."""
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
    path: dict[int, Vec2]
    """Where the ball should be, by tick."""

    def holds(self, game: Game, ball: Ball) -> bool:
        place = self.path.get(game.tick)
        return place is not None and abs(place.x - ball.x) + abs(place.y - ball.y) < _STRAY


class Forecaster:
    """Keeps each forecast until its ball leaves the path that was foreseen."""

    def __init__(self) -> None:
        self._known: dict[Ball, _Entry] = {}

    def forecasts(self, game: Game) -> list[Forecast]:
        """Those of the balls that matter soonest, in order."""
        flying = [b for b in game.balls if b.speed and (b.y > game.paddle.y or b.vy > 0)]
        flying.sort(key=lambda ball: ball.y)
        known, budget, first = {}, _MOST_FORECASTS_A_TICK, inf
        for ball in flying[:_MOST_BALLS_WATCHED]:
            entry = self._known.get(ball)
            if entry is None or not entry.holds(game, ball):
                if not budget or game.tick + _fall_ticks(game, ball) > first + _CLOSE_TICKS:
                    continue
                budget -= 1
                entry = _foresee(game, ball)
            known[ball] = entry
            first = min(first, entry.forecast.tick)
        self._known = known
        return sorted((entry.forecast for entry in known.values()), key=lambda each: each.tick)


def flight_of(game: Game, ball: Ball) -> Flight:
    movers = sum(brick.top_speed > 0 for brick in game.moving_bricks)
    return Flight(game, ball, movers_move=movers <= _MOST_MOVERS_FOLLOWED)


def _foresee(game: Game, ball: Ball) -> _Entry:
    soonest = _fall_ticks(game, ball)
    if soonest > _FAR_OFF_TICKS:
        # Most bounces happen up among the bricks, and are not worth following.
        return _Entry(Forecast(ball, ball.x, game.tick + soonest), {})
    flight = flight_of(game, ball)
    path: dict[int, Vec2] = {}
    while len(path) < _HORIZON_TICKS and not flight.has_ended:
        flight.step()
        path[flight.game.tick] = flight.ball.position
    if landing := flight.landing:
        return _Entry(Forecast(ball, landing.x, landing.tick, flight), path)
    lost_at = Forecast(ball, flight.ball.x, flight.game.tick + _fall_ticks(game, flight.ball))
    return _Entry(lost_at, path)


def _fall_ticks(game: Game, ball: Ball) -> float:
    """The least time that the ball takes from its height to the paddle."""
    height = ball.y - BALL_RADIUS - game.paddle.y - game.paddle.half_height
    return height / (ball.speed or game.ball_speed) * TICK_RATE
