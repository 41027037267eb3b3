"""Choosing a shot: fly some in the mind, and keep the one that does most in the least time."""

from collections.abc import Callable

from breakout.autopilot.arrivals import arrivals, worth
from breakout.autopilot.forecasts import Forecast, flight_of
from breakout.autopilot.pickups import harm
from breakout.game.events import Event, EventKind
from breakout.game.flight import Flight
from breakout.game.game import Game
from breakout.game.model.pieces import Ball
from breakout.game.units import BALL_RADIUS, TICK_RATE

WIDEST_OFFSET = 0.94
"""As a share of half the paddle. The rest is a margin for a forecast that is a little off."""
_GOLDEN = 0.6180339887498949
"""Steps of this size, wrapped round, spread evenly however soon they are cut short."""
_USUAL_TRIES = 8
_MOST_TRIES = 48
_USUAL_TICKS = 3 * TICK_RATE
_MOST_TICKS = 8 * TICK_RATE
_TRUST = 0.96
"""Each bounce makes the rest of a prediction this much less sure."""
_GOOD_ENOUGH = 0.12
_BOSS_HIT_VALUE = 4.0
"""In hits on other bricks, which all go with the boss."""


class Search:
    """Tries values in a range, one a tick, so that no tick takes long."""

    def __init__(
        self, game: Game, low: float, high: float, rate: Callable[[float, int], float]
    ) -> None:
        self._low, self._high, self._rate = low, high, rate
        # No two searches start alike, so a shot that failed is not repeated for ever.
        self._share = game.tick * 0.7548776662466927 % 1
        self._tries = 0
        self._best_rating = float("-inf")
        self._least_tries = _USUAL_TRIES if len(game.balls) < 3 else _USUAL_TRIES // 2
        self.best = (low + high) / 2
        self.done = False

    def advance(self) -> None:
        self._share = (self._share + _GOLDEN) % 1
        value = self._low + (self._high - self._low) * self._share
        ticks = _USUAL_TICKS if self._tries < self._least_tries else _MOST_TICKS
        rating = self._rate(value, ticks)
        if rating > self._best_rating:
            self.best, self._best_rating = value, rating
        self._tries += 1
        self.done = self._tries >= (
            self._least_tries if self._best_rating >= _GOOD_ENOUGH else _MOST_TRIES
        )


def search_return(game: Game, forecast: Forecast, landed: Flight) -> Search:
    """Look for the best place on the paddle to take a ball, from -1 at its left end to 1."""
    half_width = game.paddle.half_width
    left, right = game.paddle_span
    low, high = (
        min(max((forecast.x - x) / half_width, -WIDEST_OFFSET), WIDEST_OFFSET)
        for x in (right - half_width, left + half_width)
    )
    coming, judge = arrivals(game), _Judge(game)

    def rate(offset: float, ticks: int) -> float:
        x = min(max(forecast.x - offset * half_width, left + half_width), right - half_width)
        return judge.rate(landed.sent_up_from(x), ticks) - harm(game, coming, x, forecast.tick)

    return Search(game, low, high, rate)


def search_serve(game: Game, ball: Ball) -> Search:
    """Look for the best place to carry a held ball to, since its angle is already set."""
    start, half_width = game.paddle.x, game.paddle.half_width
    left, right = game.paddle_span
    held, judge = flight_of(game, ball), _Judge(game)

    def rate(x: float, ticks: int) -> float:
        rating = judge.rate(held.sent_up_from(x), ticks)
        return rating * (1 - 0.3 * abs(x - start) / game.court.width)

    return Search(game, left + half_width, right - half_width, rate)


class _Judge:
    """Rates shots at the bricks as they are when the search begins."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._bricks = {brick.id: brick for brick in game.bricks_in_view}
        self._lowest = min((brick.y for brick in self._bricks.values()), default=0.0)

    def rate(self, flight: Flight, most_ticks: int) -> float:
        """What a shot from the paddle gains for each second that it takes."""
        ball, gain, trust, ticks = flight.ball, 0.0, 1.0, 0
        while ticks < most_ticks and not flight.has_ended:
            if ball.vy < 0 and ball.y < self._lowest - 3 * BALL_RADIUS:
                break  # It can hit nothing more.
            ticks += 1
            for event in flight.step():
                gain += trust * self._value(event)
                trust *= _TRUST
        left, right = self._game.paddle_span
        if flight.landing and not left - BALL_RADIUS < flight.landing.x < right + BALL_RADIUS:
            return -1.0
        way_back = (ball.y - self._game.paddle.y) / self._game.ball_speed
        return gain / (1 + ticks / TICK_RATE + way_back)

    def _value(self, event: Event) -> float:
        game, brick = self._game, self._bricks.get(event.brick_id or 0)
        if event.kind is EventKind.BOSS_HIT:
            return _BOSS_HIT_VALUE
        if event.kind not in (EventKind.BRICK_HIT, EventKind.BRICK_BROKEN) or brick is None:
            return 0.0
        if not brick.kind.breakable:
            return 0.3
        # Only a run of hits gets anywhere with a healing brick, so stay with one that is weak.
        value = 2 / max(brick.hits, 1) if brick.kind.heals else 1.0
        if event.kind is EventKind.BRICK_BROKEN:
            value += 2 * brick.kind.explodes
            value += worth(game.ruleset.power_ups[brick.drop]) / 4 if brick.drop else 0
        if game.court.top < game.summit:
            # A tower climbs only when its lowest row is gone.
            value *= 3 * (game.court.top - brick.y) / game.court.height
        return max(value, 0.5)
