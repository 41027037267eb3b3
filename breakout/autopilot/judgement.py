"""Where a modelled person wants the paddle, judging the court by eye and in straight lines."""

from math import inf, sqrt
from typing import NamedTuple

from breakout.autopilot.arrivals import Arrival, arrivals, refuge
from breakout.autopilot.gunnery import firing_position
from breakout.autopilot.skills import Skill
from breakout.game.game import Game
from breakout.game.model.dice import Dice
from breakout.game.model.pieces import Ball
from breakout.game.units import BALL_RADIUS, TICK_RATE

_BERTH = 15.0
"""The room that is left for a harmful drop."""


class _Due(NamedTuple):
    """Where the paddle's centre is needed, and how soon."""

    x: float
    seconds: float


class _Impression(NamedTuple):
    """What was made of one straight stretch of a ball's path. It lasts until the next bounce."""

    course: tuple[int, bool, bool]
    error: float
    offset: float
    """Where on the paddle to take the ball, from -1 at its left end to 1."""


class Judgement:
    def __init__(self, skill: Skill, dice: Dice) -> None:
        self._skill, self._dice = skill, dice
        self._impression: _Impression | None = None
        self._wary = True
        self._refuge: float | None = None

    def place(self, game: Game) -> float:
        """A boss's attack comes first, then the ball. Drops and weapons get the time left."""
        due = self._next_ball(game)
        if (answer := self._answer_to_an_attack(game)) is not None:
            return answer
        coming = sorted(arrivals(game), key=lambda drop: drop.first_tick)
        errands = [
            _Due(drop.x, (drop.first_tick - game.tick) / TICK_RATE)
            for drop in coming
            if drop.worth >= 0
        ]
        if (under_target := firing_position(game)) is not None:
            errands.append(_Due(under_target, 0.0))
        x = next((errand.x for errand in errands if self._has_time(game, errand, due)), due.x)
        threats = [drop for drop in coming if drop.worth < 0]
        if not threats:
            # Whether the next ones will be noticed.
            self._wary = self._dice.roll() < self._skill.wariness
        elif self._wary:
            for drop in threats:
                x = self._clear_of(game, drop, x, due)
        return x

    def _answer_to_an_attack(self, game: Game) -> float | None:
        """It may take a few looks to notice. The hand is told to go back as the attack lands."""
        skill = self._skill
        place = refuge(game, round(skill.reaction_seconds * TICK_RATE))
        if place is None or (self._refuge is None and self._dice.roll() < skill.wariness):
            self._refuge = place
        return self._refuge

    def _next_ball(self, game: Game) -> _Due:
        paddle = game.paddle
        flying = [ball for ball in game.balls if ball.vy and ball.y > paddle.y]
        if not flying:
            return _Due(paddle.x, inf)
        ball = min(flying, key=lambda ball: _seconds_to_land(game, ball))
        seconds = _seconds_to_land(game, ball)
        if ball.vy > 0:
            # There is no telling where it will come down, so shadow it from nearer the middle.
            self._impression = None
            return _Due((ball.x + game.court.width / 2) / 2, seconds)

        straight_on = ball.x + ball.vx * seconds
        x = _off_the_walls(straight_on, game.court.width)
        course = (ball.id, ball.vx > 0, x == straight_on)
        if self._impression is None or self._impression.course != course:
            self._impression = _Impression(course, bell_roll(self._dice), self._aim(game, x))
        _, error, offset = self._impression
        # A bounce off a side wall is twice as hard to judge.
        doubt = self._skill.misjudgement * ball.speed * seconds * (1 if x == straight_on else 2)
        return _Due(x + error * doubt - offset * paddle.half_width, seconds)

    def _aim(self, game: Game, x: float) -> float:
        """The offset that sends a ball from `x` at a boss or some brick, whatever is between."""
        bricks = [brick for brick in game.bricks_in_view if brick.kind.breakable and brick.visible]
        widest = self._skill.widest_aim
        if not bricks or game.modifiers.darkness:
            return widest * (2 * self._dice.roll() - 1)
        # A boss's plates are plain to see. If it has them all over, its brood may be the key.
        weak_spots = [brick for brick in bricks if brick.in_boss and brick.open_faces]
        brood = [brick for brick in bricks if brick.grown and game.boss]
        brick = self._dice.pick(weak_spots or brood or bricks)
        across, up = brick.x - x, max(brick.y - game.paddle.y, BALL_RADIUS)
        return min(
            max(across / sqrt(across * across + up * up) / game.ruleset.most_slant, -widest), widest
        )

    def _has_time(self, game: Game, errand: _Due, due: _Due) -> bool:
        speed, reach = self._skill.hand_speed * game.scale, game.paddle.half_width
        there = max(errand.seconds, (abs(errand.x - game.paddle.x) - reach) / speed)
        back = abs(due.x - errand.x) / speed
        return there + back + self._skill.caution_seconds < due.seconds

    def _clear_of(self, game: Game, drop: Arrival, x: float, due: _Due) -> float:
        """The place nearest to `x` that the drop misses, unless the ball needs the paddle."""
        half_width = game.paddle.half_width
        berth = half_width + game.ruleset.drop_half_width + _BERTH
        if abs(x - drop.x) >= berth:
            return x
        left, right = game.paddle_span
        sides = [drop.x - berth, drop.x + berth]
        sides = [side for side in sides if left + half_width <= side <= right - half_width]
        aside = min(sides, key=lambda side: abs(side - game.paddle.x), default=x)
        errand = _Due(aside, (drop.last_tick - game.tick) / TICK_RATE)
        return aside if self._has_time(game, errand, due) else x


def bell_roll(dice: Dice) -> float:
    """A number from a bell curve about 0, with a standard deviation of 1."""
    return 2 * (dice.roll() + dice.roll() + dice.roll()) - 3


def _seconds_to_land(game: Game, ball: Ball) -> float:
    """A rising ball is expected to turn at the middle of the court, or at once if it is past it."""
    paddle = game.paddle
    way = ball.y - BALL_RADIUS - paddle.y - paddle.half_height
    if ball.vy > 0:
        way += 2 * max(game.court.center.y - ball.y, 0.0)
    return max(way, 0.0) / abs(ball.vy)


def _off_the_walls(x: float, width: float) -> float:
    """Fold a place beyond the side walls back into the court."""
    span = width - 2 * BALL_RADIUS
    if BALL_RADIUS <= x <= width - BALL_RADIUS:
        return x
    return BALL_RADIUS + span - abs((x - BALL_RADIUS) % (2 * span) - span)
