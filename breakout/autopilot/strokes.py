"""The two ways to send a ball up: the return and the serve."""

from breakout.autopilot import aim
from breakout.autopilot.hand import GRAIN, ticks_to_travel
from breakout.autopilot.landings import Landing
from breakout.game.court import CELL_WIDTH
from breakout.game.paddle import fence_span
from breakout.game.pieces import BALL_RADIUS, Ball
from breakout.game.state import State

AIM_TICKS = 64
"""Aiming starts this long before a landing."""
_COMMIT_TICKS = 13
"""This long before a landing, the best shot so far is taken."""
_SAFE_OFFSET = 0.6
_SERVE_TICKS = 32
_MOST_SERVE_TICKS = 192


class Return:
    """The answer to one landing."""

    def __init__(self, state: State, landing: Landing) -> None:
        self.landing = landing
        self.search = aim.search_return(state, landing)
        offset = (landing.x - state.paddle.x) / state.paddle.half_width
        self._offset = min(max(offset, -_SAFE_OFFSET), _SAFE_OFFSET)
        """Until a shot is chosen, the one that takes the least movement."""

    def answers(self, landing: Landing) -> bool:
        """Whether a new forecast is near enough to the old one for the same shot to hold."""
        old = self.landing
        return (
            landing.ball is old.ball
            and abs(landing.x - old.x) < 4
            and abs(landing.tick - old.tick) < 8
        )

    def position(self, state: State, landing: Landing, following: Landing | None) -> float:
        """Where the paddle's centre should be when the ball comes down."""
        half_width = state.paddle.half_width
        if self.search.done or landing.tick - state.tick <= _COMMIT_TICKS:
            self.search.done = True
            self._offset = self.search.best
        x = landing.x - self._offset * half_width
        if following is not None and following.foreseen:
            gap = abs(following.x - x) - half_width / 2
            if gap > 0 and landing.tick + ticks_to_travel(state, gap) + 2 > following.tick:
                # No time for a fine shot: lean toward the next ball.
                reach = half_width * aim.WIDEST_OFFSET
                return min(max(following.x, landing.x - reach), landing.x + reach)
        return x


class Serve:
    """A held ball, carried to where it will do most."""

    def __init__(self, state: State, ball: Ball) -> None:
        self.ball = ball
        self.search = aim.search_serve(state, ball)
        self._since = state.tick
        self.tick = state.tick + _SERVE_TICKS
        """No sooner, so that whoever watches can follow."""

    def position(self, state: State) -> float:
        return self.search.best if self.search.done else state.paddle.x

    def is_ready(self, state: State) -> bool:
        waited = state.tick - self._since
        if len(state.balls) > 1:
            # The other balls leave no time to carry this one about.
            return waited >= _SERVE_TICKS // 4
        in_place = self.search.done and abs(state.paddle.x - self.search.best) < 2 * GRAIN
        return waited >= (_SERVE_TICKS if in_place else _MOST_SERVE_TICKS)


def worth_going_for(state: State, landings: list[Landing]) -> list[Landing]:
    """Give up the balls that are out of reach, unless that is all of them."""
    paddle = state.paddle
    left, right = fence_span(state)

    def in_reach(landing: Landing) -> bool:
        gap = abs(landing.x - paddle.x) - paddle.half_width - BALL_RADIUS
        # The paddle need not come to rest under the ball, which saves a few ticks.
        in_time = gap <= 0 or state.tick + ticks_to_travel(state, gap) - 6 < landing.tick
        return in_time and left - BALL_RADIUS < landing.x < right + BALL_RADIUS

    return [each for each in landings if not each.foreseen or in_reach(each)] or landings


def waiting_position(state: State, landing: Landing) -> float:
    """Near enough to a far-off ball will do, and keeps the paddle from chasing every bounce."""
    paddle = state.paddle
    if landing.foreseen:
        x, slack = landing.x, paddle.half_width
    else:
        x = (landing.x + landing.ball.x) / 2
        slack = min(max(landing.tick - state.tick, 0.0) * 1.5, 3 * CELL_WIDTH)
    return min(max(paddle.x, x - slack), x + slack)
