"""The autopilot: it decides where the paddle should be, and when to fire."""

from math import copysign, inf

from breakout.autopilot import pickups
from breakout.autopilot.gunnery import firing_position
from breakout.autopilot.hand import GRAIN, Goal, Hand, ticks_to_travel
from breakout.autopilot.landings import Forecaster
from breakout.autopilot.strokes import AIM_TICKS, Return, Serve, waiting_position, worth_going_for
from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.game.paddle import GHOST_TICKS, fence_span
from breakout.game.state import Phase, State

_WAIT = Intent()
_THINK_TICKS = 8
"""When nothing happens, a plan is kept for this long."""
_SPARE_TICKS = 4
"""The paddle means to be in place this long before the ball."""
_LEISURE_TICKS = 60


class Autopilot:
    """Plays any game that it is shown, through `Intent` alone. It never changes the game."""

    def __init__(self) -> None:
        self._player: _Player | None = None

    def intent(self, game: Game) -> Intent:
        """What to do in the next tick."""
        state = game.state
        if state.phase is not Phase.PLAYING:
            return _WAIT
        if self._player is None or not self._player.follows(state):
            self._player = _Player(state)
        return self._player.play()


class _Player:
    """All that the autopilot has in mind during one unbroken stretch of one level."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.paddle = state.paddle
        self.hand = Hand(state.paddle.x)
        self.forecaster = Forecaster()
        self.tick = self.think_at = state.tick
        self.goal = Goal(state.paddle.x, state.tick)
        self.serve: Serve | None = None
        self.stroke: Return | Serve | None = None

    def follows(self, state: State) -> bool:
        """Each level, and each restored game, has a paddle of its own."""
        return state.paddle is self.paddle and 0 <= state.tick - self.tick <= 1

    def play(self) -> Intent:
        state, stroke = self.state, self.stroke
        self.tick = state.tick
        if stroke is not None and not stroke.search.done:
            stroke.search.advance()
            if stroke.search.done:
                self.think_at = state.tick
        if state.events or state.tick >= self.think_at:
            self._think()

        target = self.hand.toward(state, self._unhaunted(self.goal))
        fire = self.serve.is_ready(state) if self.serve else "gun" in state.effects
        return Intent(target_x=target, fire=fire) if fire or target is not None else _WAIT

    def _think(self) -> None:
        """The ball comes first. The gun and the drops get the time that it leaves."""
        state, paddle = self.state, self.paddle
        due = self._next_stroke()
        if self.serve is not None and self.stroke is self.serve:
            goal = Goal(due.x, self.serve.tick)
        else:
            goal = Goal(due.x, min(due.tick - _SPARE_TICKS, state.tick + _LEISURE_TICKS))

        if "gun" in state.effects and self.serve is None:
            x, soon = firing_position(state), state.tick + 2 * _THINK_TICKS
            detour = ticks_to_travel(state, x - paddle.x) + ticks_to_travel(state, x - due.x)
            if soon + detour < due.tick:
                goal = Goal(x, soon)
        coming = pickups.arrivals(state)
        if coming:
            goal = pickups.dodge(state, coming, pickups.fetch(state, coming, due) or goal, due)

        left, right = fence_span(state)
        x = min(max(goal.x, left + paddle.half_width), right - paddle.half_width)
        self.goal = Goal(x, goal.tick)
        pressed = coming or due.tick - state.tick < 3 * _THINK_TICKS
        self.think_at = state.tick + (_THINK_TICKS // 2 if pressed else _THINK_TICKS)

    def _next_stroke(self) -> Goal:
        """Choose the ball to play next, and return where and when it needs the paddle."""
        state = self.state
        held = next((ball for ball in state.balls if ball.held_at is not None), None)
        if held is None:
            self.serve = None
        elif self.serve is None or self.serve.ball is not held:
            self.serve = Serve(state, held)

        landings = worth_going_for(state, self.forecaster.landings(state))
        if not landings:
            self.stroke = self.serve
            return Goal(self.serve.position(state) if self.serve else self.paddle.x, inf)
        landing, following = landings[0], landings[1] if len(landings) > 1 else None
        if not landing.foreseen or landing.tick - state.tick > AIM_TICKS:
            self.stroke = None
            return Goal(waiting_position(state, landing), landing.tick)
        if not (isinstance(self.stroke, Return) and self.stroke.answers(landing)):
            self.stroke = Return(state, landing)
        return Goal(self.stroke.position(state, landing, following), landing.tick)

    def _unhaunted(self, goal: Goal) -> Goal:
        """A ghost paddle must keep moving, but by less than the eye can see will do."""
        state = self.state
        if "ghost-paddle" in state.effects and self.tick - self.paddle.moved_at >= GHOST_TICKS // 2:
            left, right = fence_span(state)
            return Goal(goal.x + copysign(2 * GRAIN, (left + right) / 2 - goal.x), goal.tick)
        return goal
