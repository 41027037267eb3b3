"""The autopilot: it decides where the paddle should be, and when to fire."""

from math import copysign, inf

from breakout.autopilot import pickups
from breakout.autopilot.arrivals import arrivals, refuge
from breakout.autopilot.forecasts import Forecaster
from breakout.autopilot.gunnery import firing_position, should_fire_beam
from breakout.autopilot.hand import GRAIN, Goal, Hand, ticks_to_travel
from breakout.autopilot.plans import AIM_TICKS, Return, Serve, waiting_position, worth_going_for
from breakout.autopilot.resting import Rest
from breakout.game.game import Game, Status
from breakout.game.intent import Intent
from breakout.game.model.dice import Dice

_THINK_TICKS = 8
"""When nothing happens, a plan is kept for this long."""
_SPARE_TICKS = 4
"""The paddle means to be in place this long before the ball."""
_LEISURE_TICKS = 60


class Autopilot:
    """Plays any game that it is shown, through `Intent` alone. It never changes the game."""

    def __init__(self, seed: int = 0) -> None:
        """The seed decides only which perks it takes."""
        self._rest = Rest(Dice(seed))
        self._mind: _Mind | None = None

    def intent(self, game: Game) -> Intent:
        """What to do in the next tick."""
        if game.status is not Status.PLAYING:
            return self._rest.intent(game)
        if self._mind is None or not self._mind.follows(game):
            self._mind = _Mind(game)
        return self._mind.play()


class _Mind:
    """All that the autopilot has in mind during one unbroken stretch of one level."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.paddle = game.paddle
        self.hand = Hand(game.paddle.x)
        self.forecaster = Forecaster()
        self.tick = self.think_at = game.tick
        self.goal = Goal(game.paddle.x, game.tick)
        self.serve: Serve | None = None
        self.plan: Return | Serve | None = None

    def follows(self, game: Game) -> bool:
        """Each level, and each restored game, has a paddle of its own."""
        return game.paddle is self.paddle and 0 <= game.tick - self.tick <= 1

    def play(self) -> Intent:
        game, plan = self.game, self.plan
        self.tick = game.tick
        if plan is not None and not plan.search.done:
            plan.search.advance()
            if plan.search.done:
                self.think_at = game.tick
        if game.events or game.tick >= self.think_at:
            self._think()

        target = self.hand.toward(game, self._kept_moving(self.goal))
        fire = self.serve.is_ready(game) if self.serve else game.modifiers.gun
        return Intent(target_x=target, fire=fire, special=should_fire_beam(game))

    def _think(self) -> None:
        """The ball comes first. The weapons and the drops get the time that it leaves."""
        game, paddle = self.game, self.paddle
        due = self._next_ball()
        if self.serve is not None and self.plan is self.serve:
            goal = Goal(due.x, self.serve.tick)
        else:
            goal = Goal(due.x, min(due.tick - _SPARE_TICKS, game.tick + _LEISURE_TICKS))

        if self.serve is None and (x := firing_position(game)) is not None:
            soon = game.tick + 2 * _THINK_TICKS
            detour = ticks_to_travel(game, x - paddle.x) + ticks_to_travel(game, x - due.x)
            if soon + detour < due.tick:
                goal = Goal(x, soon)
        coming = arrivals(game)
        if coming:
            goal = pickups.dodge(game, coming, pickups.fetch(game, coming, due) or goal, due)

        if (x := refuge(game)) is not None:
            goal = Goal(x, game.tick + _THINK_TICKS)

        left, right = game.paddle_span
        x = min(max(goal.x, left + paddle.half_width), right - paddle.half_width)
        self.goal = Goal(x, goal.tick)
        pressed = coming or due.tick - game.tick < 3 * _THINK_TICKS
        self.think_at = game.tick + (_THINK_TICKS // 2 if pressed else _THINK_TICKS)

    def _next_ball(self) -> Goal:
        """Choose the ball to play next, and return where and when it needs the paddle."""
        game = self.game
        held = next((ball for ball in game.balls if ball.held), None)
        if held is None:
            self.serve = None
        elif self.serve is None or self.serve.ball is not held:
            self.serve = Serve(game, held)

        forecasts = worth_going_for(game, self.forecaster.forecasts(game))
        if not forecasts:
            self.plan = self.serve
            return Goal(self.serve.position(game) if self.serve else self.paddle.x, inf)
        forecast, following = forecasts[0], forecasts[1] if len(forecasts) > 1 else None
        if forecast.flight is None or forecast.tick - game.tick > AIM_TICKS:
            self.plan = None
            return Goal(waiting_position(game, forecast), forecast.tick)
        if not (isinstance(self.plan, Return) and self.plan.answers(forecast)):
            self.plan = Return(game, forecast, forecast.flight)
        return Goal(self.plan.position(game, forecast, following), forecast.tick)

    def _kept_moving(self, goal: Goal) -> Goal:
        """A ghost paddle must keep moving, but by less than the eye can see will do."""
        game = self.game
        if (
            game.modifiers.ghost
            and self.tick - self.paddle.moved_at >= game.ruleset.ghost_ticks // 2
        ):
            left, right = game.paddle_span
            return Goal(goal.x + copysign(2 * GRAIN, (left + right) / 2 - goal.x), goal.tick)
        return goal
