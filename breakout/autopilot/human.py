"""A modelled person: eyes that wander, a delay, and a hand that is slow and shaky."""

from collections import deque
from typing import NamedTuple

from breakout.autopilot.gunnery import should_fire_beam
from breakout.autopilot.hand import GRAIN
from breakout.autopilot.judgement import Judgement, bell_roll
from breakout.autopilot.resting import Rest
from breakout.autopilot.skills import Skill
from breakout.game.game import Game, Status
from breakout.game.intent import Intent
from breakout.game.model.dice import Dice
from breakout.game.model.pieces import Paddle
from breakout.game.units import TICK_RATE

_LOOK_TICKS = 4
_SERVE_TICKS = TICK_RATE
_PULL = 0.2
"""The share of the way to its goal that the hand covers in a tick, if that is not too fast."""
_OWN_LUCK = 0x5EED5EED
"""Keeps the player's rolls apart from those of a game with the same seed."""


class _Decision(NamedTuple):
    tick: int
    """When it reaches the hand."""
    x: float
    buttons: Intent


class Human:
    """The same skill, seed and game give the same intents, on any machine."""

    def __init__(self, skill: Skill, seed: int = 0) -> None:
        self._skill = skill
        self._dice = Dice(seed ^ _OWN_LUCK)
        self._rest = Rest(self._dice)
        self._paddle: Paddle | None = None

    def intent(self, game: Game) -> Intent:
        """What to do in the next tick."""
        if game.status is not Status.PLAYING:
            return self._rest.intent(game)
        # Each level, and each restored game, has a paddle of its own.
        if game.paddle is not self._paddle:
            self._start_afresh(game)
        if game.tick >= self._next_look:
            self._look(game)
        if self._on_their_way and self._on_their_way[0].tick <= game.tick:
            _, x, self._buttons = self._on_their_way.popleft()
            self._goal = x + bell_roll(self._dice) * self._skill.shake * abs(x - game.paddle.x)
        return self._move(game)

    def _start_afresh(self, game: Game) -> None:
        self._paddle = game.paddle
        self._judgement = Judgement(self._skill, self._dice)
        self._on_their_way: deque[_Decision] = deque()
        self._next_look = self._empty_handed_at = game.tick
        self._goal, self._buttons = game.paddle.x, Intent()

    def _look(self, game: Game) -> None:
        skill, dice = self._skill, self._dice
        self._next_look = game.tick + _LOOK_TICKS
        if dice.roll() * skill.seconds_between_glances * TICK_RATE < _LOOK_TICKS:
            self._next_look += int(2 * dice.roll() * skill.glance_seconds * TICK_RATE)

        if not any(ball.held for ball in game.balls):
            self._empty_handed_at = game.tick
        fire = game.modifiers.gun or game.tick - self._empty_handed_at >= _SERVE_TICKS
        buttons = Intent(fire=fire, special=should_fire_beam(game))
        acts_at = game.tick + round(skill.reaction_seconds * TICK_RATE)
        self._on_their_way.append(_Decision(acts_at, self._judgement.place(game), buttons))

    def _move(self, game: Game) -> Intent:
        x, most = game.paddle.x, self._skill.hand_speed * game.scale / TICK_RATE
        step = min(max((self._goal - x) * _PULL, -most), most)
        if game.modifiers.ghost and abs(step) < GRAIN:
            step = GRAIN if game.tick % 2 else -GRAIN  # A ghost paddle must be kept moving.
        if abs(step) < GRAIN:
            return self._buttons
        target = round((x + step) / GRAIN) * GRAIN
        return Intent(target_x=target, fire=self._buttons.fire, special=self._buttons.special)
