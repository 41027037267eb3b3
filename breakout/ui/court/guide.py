"""The aim guide: a dotted line that shows where a ball is going."""

from itertools import pairwise
from math import dist

from breakout.art.palette import ACCENT
from breakout.autopilot.flight import paddle_line, predict_path
from breakout.game.assists import GUIDE_BRICKS
from breakout.game.balls import launch_direction, steer
from breakout.game.pieces import BALL_RADIUS, Ball
from breakout.game.state import State
from breakout.physics.shapes import Vec2
from breakout.ui.court.pieces import Painter

_SPACING = 24
_SERVE_DOTS = 5
_MOST_DOTS = 64


def draw_guide(painter: Painter, state: State) -> None:
    """A held ball always shows its first stretch. With few bricks left, the whole path shows."""
    endgame = state.field.bricks_left <= GUIDE_BRICKS
    held = [ball for ball in state.balls if ball.held_at is not None]
    for ball in held[:3]:
        path = _path(state, ball.position, launch_direction(state, ball), state.ball_speed)
        _draw_dots(painter, path, _MOST_DOTS if endgame else _SERVE_DOTS)
    falling = [ball for ball in state.balls if ball.vy < 0 and ball.y > paddle_line(state)]
    if endgame and falling and not held:
        _draw_dots(painter, _path_off_paddle(state, min(falling, key=lambda b: b.y)), _MOST_DOTS)


def _path_off_paddle(state: State, ball: Ball) -> list[Vec2]:
    """Where the ball lands, and where it would go from the paddle as that stands now."""
    path = predict_path(state, ball.position, ball.velocity, max_bounces=3)
    landing, paddle = path[-1], state.paddle
    offset = landing.x - paddle.x
    if landing.y > paddle_line(state) + 1 or abs(offset) > paddle.half_width + BALL_RADIUS:
        return path[::-1]  # The dots keep still if they are counted from the far end.
    return _path(state, landing, steer(offset / paddle.half_width), ball.speed)


def _path(state: State, start: Vec2, direction: Vec2, speed: float) -> list[Vec2]:
    velocity = Vec2(direction.x * speed, direction.y * speed)
    return predict_path(state, start, velocity, max_bounces=3)


def _draw_dots(painter: Painter, path: list[Vec2], most: int) -> None:
    drawn, along = 0, float(_SPACING)
    for start, end in pairwise(path):
        length = dist(start, end)
        while along < length and drawn < most:
            share = along / length
            x, y = start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share
            painter.dot(x, y, 5, ACCENT, 0.75 - 0.55 * drawn / most)
            drawn, along = drawn + 1, along + _SPACING
        along -= length
