"""Where things were in the last few ticks, so that a frame can be drawn between two."""

from collections import deque

from breakout.game.game import Game
from breakout.game.model.pieces import Ball, Brick, Comet, Paddle
from breakout.game.units import TICK
from breakout.scene.frame import Point

Thing = Ball | Brick | Comet | Paddle
_TICKS_KEPT = 20


class Tracks:
    """A thing that has no track is drawn where it is."""

    def __init__(self) -> None:
        self._tracks: dict[Thing, deque[Point]] = {}
        self.fraction = 1.0
        """How far the frame lies between the last tick but one, and the last."""

    def record(self, game: Game) -> None:
        flying = [ball for ball in game.balls if not ball.held]
        things: list[Thing] = [game.paddle, *flying, *game.comets, *game.moving_bricks]
        self._tracks = {
            thing: self._tracks.get(thing) or deque(maxlen=_TICKS_KEPT) for thing in things
        }
        for thing, track in self._tracks.items():
            track.append((thing.x, thing.y))

    def place(self, thing: Thing) -> Point:
        track = self._tracks.get(thing)
        if track is None or len(track) < 2:
            return thing.x, thing.y
        return between(track[-2], track[-1], self.fraction)

    def trail(self, thing: Thing, ticks: int) -> list[Point]:
        """Its place now, then in each earlier tick."""
        earlier = list(self._tracks.get(thing, ()))[-2 : -ticks - 1 : -1]
        return [self.place(thing), *earlier]

    @property
    def lag(self) -> float:
        """The seconds by which the frame is behind the game."""
        return (1 - self.fraction) * TICK


def between(start: Point, end: Point, fraction: float) -> Point:
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction
