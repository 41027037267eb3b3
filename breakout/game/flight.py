"""Where will a ball go? Play a copy of the game, and see."""

from copy import copy
from dataclasses import replace
from typing import NamedTuple

from breakout.game.events import Event
from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.game.model.dice import Dice
from breakout.game.model.pieces import Ball
from breakout.game.model.state import Status
from breakout.game.systems.paddle import note_paddle_movement
from breakout.game.units import BALL_RADIUS, TICK

_WAIT = Intent()
_FIRE = Intent(fire=True)
_MOST_TICKS_AT_THE_PADDLE = 8
_NEVER = 10**9


class Landing(NamedTuple):
    """Where and when a ball comes down to the paddle's top."""

    x: float
    tick: float


class Flight:
    """The future of one ball, if no other ball plays and no drop is caught.

    It cannot tell the game's luck: it has dice of its own, and ends once they have been rolled.
    """

    def __init__(self, game: Game, ball: Ball, *, movers_move: bool = True) -> None:
        """Moving bricks are most of a tick's cost, so a rough guess may leave them standing."""
        self.game = game.copy()
        self.ball = copy(ball)
        state = self.game.state
        state.balls, state.dice, state.free_misses = [self.ball], Dice(0), 0
        state.base = replace(state.base, random_drops=False)
        state.modifiers = replace(state.modifiers, random_drops=False)
        if state.boss:
            state.boss.waited = -_NEVER  # How an attack ends is up to the paddle.
        if not movers_move:
            state.bricks.movers, state.bricks.fastest_mover = [], 0.0

    @property
    def landing(self) -> Landing | None:
        """Known once the ball is within a tick of it."""
        ball, state = self.ball, self.game.state
        height = ball.y - BALL_RADIUS - state.court.paddle_top
        if ball.vy >= 0 or height > -ball.vy * TICK:
            return None
        seconds = max(height, 0.0) / -ball.vy
        x = min(max(ball.x + ball.vx * seconds, BALL_RADIUS), state.court.width - BALL_RADIUS)
        return Landing(x, state.tick + seconds / TICK)

    @property
    def has_ended(self) -> bool:
        """Whether the rest is up to the paddle or to chance, or there is no more to play."""
        state = self.game.state
        return (
            not self.ball.speed
            or state.dice.state != 0
            or state.status is not Status.PLAYING
            or self.landing is not None
        )

    def step(self, intent: Intent = _WAIT) -> list[Event]:
        """Play one tick, and return the events that concern the ball."""
        self.game.state.drops.clear()
        events = self.game.step(intent)
        return events and [event for event in events if event.ball_id == self.ball.id]

    def sent_up_from(self, paddle_x: float) -> "Flight":
        """What follows if a paddle at this place returns the landing ball, or serves the held."""
        following = Flight(self.game, self.ball)
        state, ball = following.game.state, following.ball
        start_x, state.paddle.x = state.paddle.x, paddle_x
        note_paddle_movement(state, start_x)
        for _ in range(_MOST_TICKS_AT_THE_PADDLE):
            if ball.vy <= 0 and ball in state.balls:
                following.step(_FIRE if ball.held else _WAIT)
        return following
