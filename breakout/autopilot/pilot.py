"""The autopilot: it decides where the paddle should be, and when to fire."""

from math import inf

from breakout.autopilot import aim, pickups
from breakout.autopilot.hand import GRAIN, Hand, ticks_to_travel
from breakout.autopilot.landings import Forecaster, Landing
from breakout.game.court import CELL_HEIGHT, CELL_WIDTH
from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.game.paddle import GHOST_TICKS, fence_span
from breakout.game.pieces import BALL_RADIUS, Ball
from breakout.game.state import Phase, State

_WAIT = Intent()
_THINK_TICKS = 8
"""When nothing happens, a plan is kept for this long."""
_AIM_TICKS = 64
"""Aiming starts this long before a landing."""
_COMMIT_TICKS = 9
"""This long before a landing, the best shot so far is taken."""
_SERVE_TICKS = 24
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
        self.goal, self.goal_tick = state.paddle.x, float(state.tick)
        self.search: aim.Search | None = None
        self.aimed: Landing | None = None
        """The landing that the search is for, unless it is for a serve."""
        self.serving: Ball | None = None
        self.serve_at = 0
        self.offset = 0.0
        self.coming: list[pickups.Arrival] = []

    def follows(self, state: State) -> bool:
        """Each level, and each restored game, has a paddle of its own."""
        return state.paddle is self.paddle and 0 <= state.tick - self.tick <= 1

    def play(self) -> Intent:
        state, search = self.state, self.search
        self.tick = tick = state.tick
        if search is not None and not search.done:
            search.advance()
            if search.done:
                self.think_at = tick
        if state.events or tick >= self.think_at:
            self._think()

        goal = self.goal
        if "ghost-paddle" in state.effects and tick - self.paddle.moved_at >= GHOST_TICKS // 2:
            goal += 2 * GRAIN if self.paddle.x < state.court.width / 2 else -2 * GRAIN
        target = self.hand.toward(state, goal, self.goal_tick - tick)
        fire = self._ready_to_serve() if self.serving else "gun" in state.effects
        return Intent(target_x=target, fire=fire) if fire or target is not None else _WAIT

    def _think(self) -> None:
        state, paddle = self.state, self.paddle
        left, right = fence_span(state)
        landings = self.forecaster.landings(state)
        self.coming = pickups.arrivals(state) if state.drops else []
        held = next((ball for ball in state.balls if ball.held_at is not None), None)
        if held is not self.serving:
            self.serving, self.serve_at = held, state.tick + _SERVE_TICKS
            self.aimed = self.search = None
            if held and not landings:
                self.search = aim.search_serve(state, held)

        landing = next((each for each in landings if self._can_reach(each, left, right)), None)
        landing = landing or (landings[0] if landings else None)
        if landing is not None:
            due_x, due_tick = self._meet(landing, landings), landing.tick
        elif self.serving and self.search and self.search.done:
            due_x, due_tick = self.search.best, inf
        else:
            due_x, due_tick = paddle.x, inf

        goal, goal_tick = due_x, min(due_tick - 4, state.tick + _LEISURE_TICKS)
        if landing is None:
            goal_tick = self.serve_at
        elif "gun" in state.effects:
            x = self._gun_position(left, right)
            there_and_back = ticks_to_travel(state, x - paddle.x) + ticks_to_travel(
                state, x - due_x
            )
            if state.tick + there_and_back + 2 * _THINK_TICKS < due_tick:
                goal, goal_tick = x, state.tick + 2 * _THINK_TICKS
        if self.coming:
            fetch = pickups.choose_fetch(state, self.coming, due_x, due_tick)
            goal, goal_tick = fetch or (goal, goal_tick)
            clear = pickups.dodge(state, self.coming, goal, due_x, due_tick)
            if clear != goal:
                goal, goal_tick = clear, min(goal_tick, state.tick + _THINK_TICKS)
        self.goal = min(max(goal, left + paddle.half_width), right - paddle.half_width)
        self.goal_tick = goal_tick
        pressed = due_tick - state.tick < 3 * _THINK_TICKS or self.coming
        self.think_at = state.tick + (_THINK_TICKS // 2 if pressed else _THINK_TICKS)

    def _can_reach(self, landing: Landing, left: float, right: float) -> bool:
        if not landing.foreseen:
            return True
        gap = abs(landing.x - self.paddle.x) - self.paddle.half_width - BALL_RADIUS
        return left - BALL_RADIUS < landing.x < right + BALL_RADIUS and (
            gap <= 0 or self.tick + ticks_to_travel(self.state, gap) - 6 < landing.tick
        )

    def _meet(self, landing: Landing, landings: list[Landing]) -> float:
        """Where the paddle's centre should be when this ball comes down."""
        state, paddle = self.state, self.paddle
        wait = landing.tick - state.tick
        if not landing.foreseen or wait > _AIM_TICKS:
            # Near enough will do for now, and keeps the paddle from chasing every bounce.
            x = landing.x if landing.foreseen else (landing.x + landing.ball.x) / 2
            slack = min(wait * 1.5, 3 * CELL_WIDTH) if not landing.foreseen else paddle.half_width
            return min(max(paddle.x, x - slack), x + slack)

        aimed = self.aimed
        if aimed is None or aimed.ball is not landing.ball or abs(aimed.x - landing.x) > 4:
            self.aimed = landing
            self.search = aim.search_return(
                state, landing, lambda x: pickups.harm(state, self.coming, x, landing.tick)
            )
            self.offset = min(max((landing.x - paddle.x) / paddle.half_width, -0.6), 0.6)
        elif self.search and (self.search.done or wait <= _COMMIT_TICKS + _THINK_TICKS // 2):
            self.search.done = True
            self.offset = self.search.best
        x = landing.x - self.offset * paddle.half_width

        following = next((each for each in landings if each.tick > landing.tick), None)
        if following and following.foreseen:
            gap = abs(following.x - x) - paddle.half_width / 2
            if gap > 0 and landing.tick + ticks_to_travel(state, gap) + 2 > following.tick:
                # No time for a fine shot: lean toward the next ball.
                reach = paddle.half_width * aim.WIDEST_OFFSET
                return min(max(following.x, landing.x - reach), landing.x + reach)
        return x

    def _ready_to_serve(self) -> bool:
        if self.search is None or self.aimed is not None:
            return self.tick >= self.serve_at - _SERVE_TICKS // 2
        in_place = self.search.done and abs(self.paddle.x - self.search.best) < 2 * GRAIN
        return self.tick >= self.serve_at + (0 if in_place else 2 * _LEISURE_TICKS)

    def _gun_position(self, left: float, right: float) -> float:
        """Under the nearest brick that a shot can reach and harm."""
        state, paddle = self.state, self.paddle
        lowest: dict[float, tuple[float, float, bool]] = {}
        for brick in state.field.bricks.values():
            column = (brick.x - state.court.layout_left) // CELL_WIDTH
            if paddle.y + CELL_HEIGHT < brick.y < lowest.get(column, (inf,))[0]:
                lowest[column] = (brick.y, brick.x, brick.kind.breakable)
        margin = paddle.half_width - CELL_WIDTH / 2
        places = [
            x for _, x, soft in lowest.values() if soft and left + margin < x < right - margin
        ]
        return min(places, key=lambda x: abs(x - paddle.x), default=paddle.x)
