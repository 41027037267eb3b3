"""The aim guide: a dotted line that shows where a ball is going."""

from itertools import pairwise
from math import dist
from time import perf_counter

from breakout.game.flight import Flight
from breakout.game.game import Game
from breakout.game.units import TICK_RATE
from breakout.physics.shapes import Vec2
from breakout.scene.frame import DISC, Frame

GUIDE_BRICKS = 3
"""It shows when no more than this many are left."""
_SPACING = 24
_SERVE_DOTS = 5
_MOST_DOTS = 64
_MOST_SERVES_SHOWN = 3
_MOST_BOUNCES = 3
_SHARE_OF_TIME = 0.25
"""Among many moving bricks a path is slow to find. It is then renewed less often."""


class Guide:
    """A held ball always shows its first stretch. With few bricks left, the whole path shows."""

    def __init__(self) -> None:
        self._paths: list[list[Vec2]] = []
        self._found_for: tuple[Game, int] | None = None
        self._rest_until = 0.0

    def draw(self, frame: Frame, game: Game) -> None:
        dots = _MOST_DOTS if _is_a_hunt(game) else _SERVE_DOTS
        started = perf_counter()
        if self._found_for != (game, game.tick) and started >= self._rest_until:
            self._paths, self._found_for = guide_paths(game, dots), (game, game.tick)
            self._rest_until = started + (perf_counter() - started) / _SHARE_OF_TIME
        for path in self._paths:
            _draw_dots(frame, path, dots)


def guide_paths(game: Game, dots: int) -> list[list[Vec2]]:
    ticks = round((dots + 1) * _SPACING / game.ball_speed * TICK_RATE)
    paddle = game.paddle
    if held := [ball for ball in game.balls if ball.held][:_MOST_SERVES_SHOWN]:
        return [
            [ball.position, *_path(Flight(game, ball).sent_up_from(paddle.x), ticks)]
            for ball in held
        ]
    falling = [ball for ball in game.balls if ball.vy < 0 and ball.y > paddle.y]
    if not _is_a_hunt(game) or not falling:
        return []
    flight = Flight(game, min(falling, key=lambda ball: ball.y))
    way_down = _path(flight, ticks)
    if flight.landing and (returned := flight.sent_up_from(paddle.x)).ball.vy > 0:
        return [[Vec2(flight.landing.x, paddle.box.top), *_path(returned, ticks)]]
    return [way_down[::-1]]  # The dots keep still if they are counted from the far end.


def _is_a_hunt(game: Game) -> bool:
    """In a finale the comets find the last bricks, and a boss's few weak spots are no remnant."""
    return game.bricks_left <= GUIDE_BRICKS and not game.in_finale and not game.boss


def _path(flight: Flight, most_ticks: int) -> list[Vec2]:
    """The ball's place in each tick, up to the first brick that it damages."""
    path, bounces = [flight.ball.position], 0
    while len(path) <= most_ticks and bounces <= _MOST_BOUNCES and not flight.has_ended:
        events = flight.step()
        path.append(flight.ball.position)
        bounces += len(events)
        if any(event.kind.startswith("brick") for event in events):
            break
    return path


def _draw_dots(frame: Frame, path: list[Vec2], most: int) -> None:
    drawn, along, color = 0, float(_SPACING), frame.look.theme.palette.accent
    for start, end in pairwise(path):
        length = dist(start, end)
        while along < length and drawn < most:
            share = along / length
            x, y = start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share
            frame.pieces.spot(DISC, (x, y), 5, color, 0.85 - 0.55 * drawn / most)
            drawn, along = drawn + 1, along + _SPACING
        along -= length
