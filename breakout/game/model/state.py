"""Everything that a game is. The systems are plain functions that change it."""

from collections import deque
from collections.abc import Sequence
from copy import copy
from enum import StrEnum
from typing import TypeVar

from breakout.game.events import Event
from breakout.game.level import Level
from breakout.game.model.boss import Boss
from breakout.game.model.bricks_in_play import BricksInPlay
from breakout.game.model.court import PADDLE_THICKNESS, Court
from breakout.game.model.dice import MASK, Dice
from breakout.game.model.pieces import Ball, Comet, Drop, Fuse, Paddle, Shot
from breakout.game.model.rows import Ruleset
from breakout.game.model.run import Run
from breakout.game.modifiers import Modifiers
from breakout.game.units import MAX_BALL_SPEED

_WIDEST_UNSCALED_LEVEL = 14

T = TypeVar("T")


class Phase(StrEnum):
    PLAYING = "playing"
    CLEARED = "cleared"
    """The short rest between two levels."""
    GAME_OVER = "game-over"
    VICTORY = "victory"


class State:
    def __init__(
        self,
        levels: tuple[Level, ...],
        level_index: int,
        *,
        seed: int,
        lives: int,
        ruleset: Ruleset,
        base: Modifiers,
    ) -> None:
        self.levels = levels
        self.ruleset = ruleset
        self.base = base
        """The modifiers that hold with no perk held and no effect running."""
        self.dice = Dice(seed & MASK)
        self.tick = 0
        self.score = 0
        self.lives = lives
        self.charge = 0.0
        """The beam's, from 0 to 1."""
        self.run: Run | None = None
        self.perks: tuple[str, ...] = ()
        """In the order taken, a name for each copy."""
        self.perk_counts: dict[str, int] = {}
        """For a perk that acts every so many times, how far it has counted."""
        self.offers: tuple[str, ...] = ()
        self.next_ball_id = 1
        self.events: list[Event] = []
        self.open_level(level_index)

    @property
    def in_flight(self) -> bool:
        """Whether any ball is off the paddle."""
        return any(not ball.held for ball in self.balls)

    def speed_range(self) -> tuple[float, float]:
        """The ball's lowest and top speed on this level."""
        modifiers, factor = self.modifiers, self.level.ball_speed
        lowest = min(max(modifiers.ball_speed * factor, 1.0), MAX_BALL_SPEED)
        return lowest, min(max(modifiers.top_speed * factor, lowest), MAX_BALL_SPEED)

    def open_level(self, index: int) -> None:
        """Set up an empty court. `start_level` fills it."""
        self.level_index = index
        self.level = self.levels[index]
        self.phase = Phase.PLAYING
        self.phase_since = self.tick
        self.level_start_tick = self.tick
        self.level_start_score = self.score
        self.best_combo = 0
        self.court = court = Court(self.level)
        self.bricks = BricksInPlay(self.level, court)
        self.boss = Boss(self.level.boss, self.level.boss.health) if self.level.has_boss else None
        self.finale = False
        self.comets: list[Comet] = []
        self.scale = max(1.0, self.level.columns / _WIDEST_UNSCALED_LEVEL)
        """The paddle's width and speed grow with a wide court."""
        column = self.level.paddle_column
        x = court.width / 2 if column is None else court.center_of((0, column)).x
        self.paddle = Paddle(0, x, court.paddle_y, 0.0, PADDLE_THICKNESS / 2)
        self.fuses: deque[Fuse] = deque()
        self.healing: deque[tuple[int, int]] = deque()
        """Ticks and brick ids, in the order in which they come due."""
        self.sprouting: list[tuple[float, float]] = []
        """Where growing bricks broke during this tick."""
        self.lull_ticks = 0
        """Ticks of flight since a brick last broke, or since help came."""
        self.stuck_ticks = 0
        """Ticks of flight since a ball made any brick weaker than it had ever been."""
        self.clear_life()

    def clear_life(self) -> None:
        """Forget all that ends with a life."""
        self.balls: list[Ball] = []
        self.drops: list[Drop] = []
        self.shots: list[Shot] = []
        self.set_effects({})
        self.combo = 0
        self.flight_ticks = 0
        self.ball_speed = self.speed_range()[0]
        self.beam_ticks = 0
        self.gun_ready_at = 0
        self.paddle.size = 0
        self.paddle.solid = True

    def make_it_a_run(self, run: Run) -> None:
        self.run = run
        self.base += self.ruleset.run_modifiers
        self.set_effects(self.effects)

    def set_effects(self, effects: dict[str, int]) -> None:
        """The one way to start or end an effect, so that the modifiers are always their sum."""
        self.effects = effects
        """The ticks that each has left."""
        self.modifiers: Modifiers = self.base
        for name in self.perks:
            self.modifiers += self.ruleset.perks[name].modifiers
        for name in sorted(effects):
            self.modifiers += self.ruleset.power_ups[name].modifiers

    def add_ball(self, ball: Ball) -> None:
        """It gets an id that no other ball of this game has had."""
        ball.id = self.next_ball_id
        self.next_ball_id += 1
        self.balls.append(ball)

    def copy(self) -> "State":
        """A twin that can be played on without changing this one."""
        twin = copy(self)
        twin.court = copy(self.court)
        twin.bricks = self.bricks.copy(twin.court)
        twin.dice, twin.paddle = copy(self.dice), copy(self.paddle)
        twin.boss, twin.perk_counts = copy(self.boss), self.perk_counts.copy()
        twin.balls, twin.comets = _copies(self.balls), _copies(self.comets)
        twin.drops, twin.shots = _copies(self.drops), _copies(self.shots)
        twin.fuses, twin.healing = self.fuses.copy(), self.healing.copy()
        twin.effects, twin.sprouting, twin.events = self.effects.copy(), [], []
        return twin


def _copies(pieces: Sequence[T]) -> list[T]:
    return [copy(piece) for piece in pieces]
