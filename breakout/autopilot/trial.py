"""Measure a level by playing it."""

from collections.abc import Callable
from dataclasses import dataclass

from breakout.autopilot.players import FULL_STRENGTH, Player, new_player
from breakout.game.events import EventKind
from breakout.game.game import Game, Status
from breakout.game.level import TOWER_ROWS, Level
from breakout.game.rules import Rules
from breakout.game.units import TICK, TICK_RATE

TIME_LIMIT_SECONDS = 600
SECONDS_PER_TOWER_ROW = TIME_LIMIT_SECONDS // TOWER_ROWS
LAST_BRICKS = 3
MANY_BALLS = 3

_NORMAL = Rules.preset("normal")
_DAMAGE = (EventKind.BRICK_HIT, EventKind.BRICK_BROKEN, EventKind.BOSS_HIT)

Watcher = Callable[[Game], None]


@dataclass(slots=True)
class Trial:
    """How one play of one level went. Times are game time."""

    bricks_left: int
    lives: int
    seconds: float = 0.0
    """Up to the last brick, the last life or the time limit."""
    score: int = 0
    lives_lost: int = 0
    lives_won: int = 0
    lives_needed: int = 1
    """The fewest to start with that would have lasted."""
    last_bricks_seconds: float = 0.0
    """With no more than `LAST_BRICKS` left, and no boss."""
    many_balls_seconds: float = 0.0
    """With at least `MANY_BALLS` in play."""
    longest_lull_seconds: float = 0.0
    """The longest spell in which no brick was hit."""

    @property
    def cleared(self) -> bool:
        return not self.bricks_left


def time_limit(level: Level) -> int:
    """Ten minutes, and in proportion for a tower."""
    return max(TIME_LIMIT_SECONDS, level.hanging_rows * SECONDS_PER_TOWER_ROW)


def play_level(
    level: Level,
    seed: int = 0,
    watch: Watcher | None = None,
    *,
    skill: str = FULL_STRENGTH,
    rules: Rules = _NORMAL,
) -> Trial:
    """Have one of `PLAYERS` play, with no skip. The seed is both the game's and the player's."""
    return play_out(Game([level], seed, rules), new_player(skill, seed), watch)


def play_out(game: Game, player: Player, watch: Watcher | None = None) -> Trial:
    """Play a new game's first level, and call `watch` after each tick.

    A level with nothing to break counts as cleared at once.
    """
    trial, lull = Trial(game.bricks_left, game.lives), 0.0
    limit = time_limit(game.level) if game.level.breakable else 0
    while game.status is Status.PLAYING and game.tick < limit * TICK_RATE:
        kinds = [event.kind for event in game.step(player.intent(game))]
        lull = 0.0 if any(kind in _DAMAGE for kind in kinds) else lull + TICK
        _note_tick(trial, game, lull)
        _note_lives(trial, game, lost=kinds.count(EventKind.LIFE_LOST))
        if watch is not None:
            watch(game)
    return trial


def _note_tick(trial: Trial, game: Game, lull: float) -> None:
    trial.seconds += TICK
    if trial.bricks_left <= LAST_BRICKS and not game.boss:
        trial.last_bricks_seconds += TICK
    if len(game.balls) >= MANY_BALLS:
        trial.many_balls_seconds += TICK
    trial.longest_lull_seconds = max(trial.longest_lull_seconds, lull)
    trial.bricks_left, trial.score = game.bricks_left, game.score


def _note_lives(trial: Trial, game: Game, lost: int) -> None:
    if lost or game.lives != trial.lives:
        paid = 0 if game.modifiers.endless_lives else lost
        trial.lives_won += game.lives - trial.lives + paid
        trial.lives_lost += lost
        trial.lives_needed = max(trial.lives_needed, trial.lives_lost - trial.lives_won + 1)
        trial.lives = game.lives
