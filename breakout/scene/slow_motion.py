"""Slows the clock for a level's last blow. The ticks are the same, and only come further apart."""

from breakout.game.game import Game, Status
from breakout.game.model.pieces import Ball, Brick, Comet
from breakout.game.units import BALL_RADIUS, TICK

SLOWEST = 0.3
CELEBRATION_SECONDS = 1.2
BOSS_CELEBRATION_SECONDS = 2.2
_TICKS_AHEAD = 9
_SECONDS_TO_CHANGE = 0.12


class SlowMotion:
    def __init__(self) -> None:
        self.pace = 1.0
        self.celebration_left = 0.0
        """In real seconds."""

    def celebrate(self, game: Game) -> None:
        boss = game.level.has_boss
        self.celebration_left = BOSS_CELEBRATION_SECONDS if boss else CELEBRATION_SECONDS

    def update(self, game: Game, seconds: float, *, steady: bool) -> None:
        self.celebration_left = max(self.celebration_left - seconds, 0.0)
        slow = not steady and (self.celebration_left > 0.3 or last_blow_is_near(game))
        step = seconds / _SECONDS_TO_CHANGE
        self.pace = max(self.pace - step, SLOWEST) if slow else min(self.pace + step / 2, 1.0)


def last_blow_is_near(game: Game) -> bool:
    """Whether a ball or a comet, flying straight on, is about to end the level."""
    blows_left = game.boss.health if game.boss else game.bricks_left
    if blows_left != 1 or game.status is not Status.PLAYING:
        return False
    last = [b for b in game.bricks_in_view if b.kind.breakable and b.in_boss == bool(game.boss)]
    flying: list[Ball | Comet] = [*game.comets]
    if all(brick.hits == 1 for brick in last):
        flying += game.balls
    return any(_will_touch(thing, brick) for thing in flying for brick in last)


def _will_touch(thing: Ball | Comet, brick: Brick) -> bool:
    times = (tick * TICK for tick in range(1, _TICKS_AHEAD))
    return any(
        brick.distance_squared(thing.x + thing.vx * time, thing.y + thing.vy * time)
        < BALL_RADIUS**2
        for time in times
    )
