"""Where things were in the last few ticks, so that a frame can be drawn between two."""

from collections import deque

from breakout.game.game import Game
from breakout.game.model.pieces import Ball, Brick

Point = tuple[float, float]
TRAIL_TICKS = 12


class Tracks:
    def __init__(self, game: Game) -> None:
        self.trails: dict[Ball, deque[Point]] = {}
        """Newest last."""
        self._paddle = [(game.paddle.x, game.paddle.y)] * 2
        self._bricks: list[dict[Brick, Point]] = [{}, {}]
        self.record(game)

    def record(self, game: Game) -> None:
        self._paddle = [self._paddle[1], (game.paddle.x, game.paddle.y)]
        moving = game.moving_bricks
        self._bricks = [self._bricks[1], {brick: (brick.x, brick.y) for brick in moving}]
        trails = {}
        for ball in game.balls:
            trail = self.trails.get(ball)
            if trail is None or ball.held:
                trail = deque([(ball.x, ball.y)], TRAIL_TICKS)
            trail.append((ball.x, ball.y))
            trails[ball] = trail
        self.trails = trails

    def paddle(self, fraction: float) -> Point:
        return between(self._paddle[0], self._paddle[1], fraction)

    def bricks(self, fraction: float) -> list[tuple[Brick, Point]]:
        before, now = self._bricks
        return [(brick, between(before.get(brick, at), at, fraction)) for brick, at in now.items()]

    def ball(self, ball: Ball, fraction: float) -> Point:
        if ball.held_at is not None:
            x, y = self.paddle(fraction)
            return x + ball.held_at, y + ball.y - self._paddle[1][1]
        trail = self.trails[ball]
        return between(trail[-2], trail[-1], fraction)


def between(start: Point, end: Point, fraction: float) -> Point:
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction
