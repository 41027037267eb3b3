"""Moves the paddle as a hand would: it speeds up, slows down, and hurries only when it must."""

from math import copysign, sqrt
from typing import NamedTuple

from breakout.game.game import Game
from breakout.game.rulesets import MODERN
from breakout.game.units import TICK_RATE

TOP_SPEED = MODERN.key_speed * MODERN.boost / TICK_RATE
"""Units a tick: the speed of a keyboard player who holds the boost key."""
ACCELERATION = 4.0
GRAIN = 0.25
"""Targets are multiples of this, which keeps a recording small."""
_EASY_ACCELERATION = 0.8


class Goal(NamedTuple):
    """Where the paddle's centre should be, and by when."""

    x: float
    tick: float


def ticks_to_travel(game: Game, distance: float) -> float:
    """From rest to rest, in a hurry."""
    distance = abs(distance) / game.scale
    if distance < TOP_SPEED * TOP_SPEED / ACCELERATION:
        return 2 * sqrt(distance / ACCELERATION)
    return distance / TOP_SPEED + TOP_SPEED / ACCELERATION


class Hand:
    def __init__(self, x: float) -> None:
        self._last_x = x

    def toward(self, game: Game, goal: Goal) -> float | None:
        """The next target on the way to the goal, or None to stay."""
        x, scale = game.paddle.x, game.scale
        velocity, self._last_x = x - self._last_x, x
        distance = abs(goal.x - x)
        if distance < GRAIN and not velocity:
            return None
        ticks = max(goal.tick - game.tick, 1.0)
        # Speeding up and braking alike take 4 d / t^2; the rest is a margin.
        push = min(max(10 * distance / (ticks * ticks), _EASY_ACCELERATION), ACCELERATION * scale)
        # The highest speed from which braking by `push` each tick stops on the goal.
        stoppable = sqrt(push * push / 4 + 2 * push * distance) - push / 2
        wanted = copysign(min(stoppable, distance, TOP_SPEED * scale - GRAIN), goal.x - x)
        # It may always brake hard, so that it does not overshoot a goal that came nearer.
        most = push if (wanted - velocity) * velocity >= 0 else ACCELERATION * scale
        velocity += min(max(wanted - velocity, -most), most)
        return round((x + velocity) / GRAIN) * GRAIN
