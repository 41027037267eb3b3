"""Everything that a game is. The systems are plain functions that change it."""

from collections import deque
from collections.abc import Sequence
from enum import StrEnum
from math import inf

from breakout.game.court import PADDLE_THICKNESS, Court
from breakout.game.dice import MASK, Dice
from breakout.game.events import Event
from breakout.game.field import Field
from breakout.game.level import Level
from breakout.game.pieces import Ball, Drop, Fuse, Paddle, Shot
from breakout.game.rules import TICK_RATE, Rules

_WIDEST_UNSCALED_LEVEL = 14


class Phase(StrEnum):
    PLAYING = "playing"
    CLEARED = "cleared"
    """The short rest between two levels."""
    GAME_OVER = "game-over"
    VICTORY = "victory"


class State:
    def __init__(self, levels: Sequence[Level], seed: int, rules: Rules, level_index: int) -> None:
        self.levels = levels
        self.rules = rules
        self.dice = Dice(seed & MASK)
        self.tick = 0
        self.score = 0
        self.lives = rules.lives
        self.events: list[Event] = []
        self.clock = 0.0
        """Seconds of sub-steps, for `clear_until` alone."""
        self.open_level(level_index)

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.GAME_OVER, Phase.VICTORY)

    @property
    def in_flight(self) -> bool:
        """Whether any ball is off the paddle."""
        return any(ball.held_at is None for ball in self.balls)

    @property
    def level_points(self) -> int:
        return self.score - self.level_start_score

    @property
    def level_seconds(self) -> float:
        """The time spent on this level. It stops when the level ends."""
        end = self.tick if self.phase is Phase.PLAYING else self.phase_since
        return (end - self.level_start_tick) / TICK_RATE

    def open_level(self, index: int) -> None:
        """Set up an empty court. `progress.start_level` fills it."""
        self.level_index = index
        self.level = self.levels[index]
        self.phase = Phase.PLAYING
        self.phase_since = self.tick
        self.level_start_tick = self.tick
        self.level_start_score = self.score
        self.best_combo = 0
        self.court = court = Court(self.level)
        self.field = Field(self.level, court)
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
        self.dry_ticks = 0
        """Ticks of flight since a brick last broke."""
        self.clear_life()

    def clear_life(self) -> None:
        """Forget all that ends with a life."""
        self.balls: list[Ball] = []
        self.drops: list[Drop] = []
        self.shots: list[Shot] = []
        self.effects: dict[str, int] = {}
        """The ticks that each effect has left. Whatever an effect changes is derived from this."""
        self.combo = 0
        self.flight_ticks = 0
        self.ball_speed = float(self.rules.ball_speed)
        self.gun_ready_at = 0
        self.paddle.size = 0
        self.paddle.solid = True

    def look_again(self) -> None:
        """Make every ball and mover look around, because a solid has appeared or jumped."""
        for ball in self.balls:
            ball.clear_until = -inf
        for mover in self.field.movers:
            mover.clear_until = -inf
