"""The two ways to send a ball up: the return and the serve."""

from breakout.autopilot import aim
from breakout.autopilot.forecasts import Forecast
from breakout.autopilot.hand import GRAIN, ticks_to_travel
from breakout.game.flight import Flight
from breakout.game.game import Game
from breakout.game.model.pieces import Ball
from breakout.game.units import BALL_RADIUS, CELL_WIDTH

AIM_TICKS = 64
"""Aiming starts this long before a landing."""
_COMMIT_TICKS = 13
"""This long before a landing, the best shot so far is taken."""
_SAFE_OFFSET = 0.6
_SERVE_TICKS = 32
_MOST_SERVE_TICKS = 192


class Return:
    """The answer to one landing."""

    def __init__(self, game: Game, forecast: Forecast, landed: Flight) -> None:
        self.forecast = forecast
        self.search = aim.search_return(game, forecast, landed)
        offset = (forecast.x - game.paddle.x) / game.paddle.half_width
        self._offset = min(max(offset, -_SAFE_OFFSET), _SAFE_OFFSET)
        """Until a shot is chosen, the one that takes the least movement."""

    def answers(self, forecast: Forecast) -> bool:
        """Whether a new forecast is near enough to the old one for the same shot to hold."""
        old = self.forecast
        return (
            forecast.ball is old.ball
            and abs(forecast.x - old.x) < 4
            and abs(forecast.tick - old.tick) < 8
        )

    def position(self, game: Game, forecast: Forecast, following: Forecast | None) -> float:
        """Where the paddle's centre should be when the ball comes down."""
        half_width = game.paddle.half_width
        if self.search.done or forecast.tick - game.tick <= _COMMIT_TICKS:
            self.search.done = True
            self._offset = self.search.best
        x = forecast.x - self._offset * half_width
        if following is not None and following.flight:
            gap = abs(following.x - x) - half_width / 2
            if gap > 0 and forecast.tick + ticks_to_travel(game, gap) + 2 > following.tick:
                # No time for a fine shot: lean toward the next ball.
                reach = half_width * aim.WIDEST_OFFSET
                return min(max(following.x, forecast.x - reach), forecast.x + reach)
        return x


class Serve:
    """A held ball, carried to where it will do most."""

    def __init__(self, game: Game, ball: Ball) -> None:
        self.ball = ball
        self.search = aim.search_serve(game, ball)
        self._since = game.tick
        self.tick = game.tick + _SERVE_TICKS
        """No sooner, so that whoever watches can follow."""

    def position(self, game: Game) -> float:
        return self.search.best if self.search.done else game.paddle.x

    def is_ready(self, game: Game) -> bool:
        waited = game.tick - self._since
        if len(game.balls) > 1:
            # The other balls leave no time to carry this one about.
            return waited >= _SERVE_TICKS // 4
        in_place = self.search.done and abs(game.paddle.x - self.search.best) < 2 * GRAIN
        return waited >= (_SERVE_TICKS if in_place else _MOST_SERVE_TICKS)


def worth_going_for(game: Game, forecasts: list[Forecast]) -> list[Forecast]:
    """Give up the balls that are out of reach, unless that is all of them."""
    paddle = game.paddle
    left, right = game.paddle_span

    def in_reach(forecast: Forecast) -> bool:
        gap = abs(forecast.x - paddle.x) - paddle.half_width - BALL_RADIUS
        # The paddle need not come to rest under the ball, which saves a few ticks.
        in_time = gap <= 0 or game.tick + ticks_to_travel(game, gap) - 6 < forecast.tick
        return in_time and left - BALL_RADIUS < forecast.x < right + BALL_RADIUS

    return [each for each in forecasts if not each.flight or in_reach(each)] or forecasts


def waiting_position(game: Game, forecast: Forecast) -> float:
    """Near enough to a far-off ball will do, and keeps the paddle from chasing every bounce."""
    paddle = game.paddle
    if forecast.flight:
        x, slack = forecast.x, paddle.half_width
    else:
        x = (forecast.x + forecast.ball.x) / 2
        slack = min(max(forecast.tick - game.tick, 0.0) * 1.5, 3 * CELL_WIDTH)
    return min(max(paddle.x, x - slack), x + slack)
