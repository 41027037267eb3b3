"""`Game`, the public face of the rules."""

from collections.abc import Iterable
from typing import Any, Self

from breakout.game import progress, snapshot
from breakout.game.events import Event
from breakout.game.intent import Intent
from breakout.game.level import Level
from breakout.game.pieces import Ball, Brick, Paddle
from breakout.game.rules import Rules
from breakout.game.state import Phase, State
from breakout.game.tick import play_tick
from breakout.physics.shapes import Aabb, Vec2

_NO_INPUT = Intent()
_NORMAL_RULES = Rules()


class Game:
    """The same levels, seed, rules and intents give the same game, on any machine.

    Levels with nothing to break are skipped. If there are no others, the first is played as a
    court that cannot be won.
    """

    def __init__(
        self, levels: Iterable[Level], seed: int = 0, rules: Rules = _NORMAL_RULES
    ) -> None:
        levels = tuple(levels)
        if not levels:
            raise ValueError("a game needs at least one level")
        self.state = State(levels, seed, rules, progress.next_playable(levels, 0) or 0)
        """For the rest of this package. It is not part of the public interface."""
        progress.start_level(self.state)

    def step(self, intent: Intent = _NO_INPUT) -> list[Event]:
        """Play one tick, 1/64 s, and return what happened in it."""
        state = self.state
        state.events = []
        state.tick += 1
        if state.phase is Phase.PLAYING:
            play_tick(state, intent)
        elif state.phase is Phase.CLEARED:
            progress.rest(state, intent)
        return state.events

    def add_ball(self, position: Vec2, velocity: Vec2) -> Ball:
        """Put a ball in play at once, in place of a waiting serve."""
        state = self.state
        ball = Ball(0.0, 0.0, useful_at=state.tick)
        ball.position, ball.velocity = position, velocity
        if len(state.balls) == 1 and state.balls[0].held_at == 0:
            state.balls.clear()
        state.balls.append(ball)
        return ball

    def snapshot(self) -> dict[str, Any]:
        """The whole game but for its levels, as plain JSON data."""
        return snapshot.take(self.state)

    @classmethod
    def restore(cls, levels: Iterable[Level], data: dict[str, Any]) -> Self:
        """The game that a snapshot was taken of. Raises ValueError if it does not fit."""
        game = cls.__new__(cls)
        game.state = snapshot.restore(tuple(levels), data)
        return game

    @property
    def tick(self) -> int:
        return self.state.tick

    @property
    def score(self) -> int:
        return self.state.score

    @property
    def lives(self) -> int:
        return self.state.lives

    @property
    def bricks_left(self) -> int:
        """The bricks that must still go to win this level."""
        return self.state.field.bricks_left

    @property
    def court(self) -> Aabb:
        """The space in play. In a tower that is the view, and it climbs."""
        return self.state.court.box

    @property
    def paddle(self) -> Paddle:
        return self.state.paddle

    @property
    def balls(self) -> list[Ball]:
        return list(self.state.balls)

    @property
    def bricks(self) -> list[Brick]:
        """Every brick of this level that is left, walls and a tower's unseen rows too."""
        return self.state.field.all_bricks()
