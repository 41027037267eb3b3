"""A right answer to each exercise of the course. Where the game has one, it is the game's."""

from collections.abc import Sequence
from itertools import product
from math import copysign, hypot, sqrt

from breakout.lab.case import Case
from breakout.physics.collision import closest_point, reflect
from breakout.physics.contacts import pushed_clear
from breakout.physics.motion import count_sub_steps
from breakout.physics.shapes import Aabb, Circle, Side, Vec2

__all__ = ["closest_point", "reflect"]


def offset(ball: Circle, box: Aabb) -> Vec2:
    """From the box's closest point to the ball's centre."""
    x, y = closest_point(box, ball.center)
    return Vec2(ball.center.x - x, ball.center.y - y)


def touches(ball: Circle, box: Aabb) -> bool:
    dx, dy = offset(ball, box)
    return dx * dx + dy * dy <= ball.radius * ball.radius


def hit_side(ball: Circle, box: Aabb) -> Side | None:
    """Worked out without the game's function, so that it can mark that too."""
    return Case.of(ball, box).side


def push_out(ball: Circle, box: Aabb) -> Vec2:
    contact = Case.of(ball, box).contact
    return pushed_clear(ball, contact).center if contact else ball.center


def sub_steps(ball: Circle, velocity: Vec2, dt: float) -> int:
    return count_sub_steps(hypot(*velocity) * dt, ball.radius)


def touched(ball: Circle, boxes: Sequence[Aabb]) -> list[Aabb]:
    return [box for box in boxes if touches(ball, box)]


def nearest_box(ball: Circle, boxes: Sequence[Aabb]) -> Aabb | None:
    return min(touched(ball, boxes), key=lambda box: hypot(*offset(ball, box)), default=None)


def flush_stop(box: Aabb, dx: float, wall: Aabb) -> float:
    is_level = box.bottom < wall.top and wall.bottom < box.top
    is_ahead = (wall.center.x - box.center.x) * dx > 0
    if not (is_level and is_ahead):
        return dx
    return min(dx, wall.left - box.right) if dx > 0 else max(dx, wall.right - box.left)


def reflect_about_normal(ball: Circle, velocity: Vec2, box: Aabb) -> Vec2:
    return Case.of(ball, box, velocity).reflected_about_normal


def time_of_impact(ball: Circle, move: Vec2, box: Aabb) -> float | None:
    """The centre's path against the box grown by the radius: four edges and four circles."""
    if touches(ball, box):
        return 0.0
    (x, y), radius, times = ball.center, ball.radius, []
    if move.x:
        time = (box.center.x - copysign(box.half_size.x + radius, move.x) - x) / move.x
        if box.bottom <= y + time * move.y <= box.top:
            times.append(time)
    if move.y:
        time = (box.center.y - copysign(box.half_size.y + radius, move.y) - y) / move.y
        if box.left <= x + time * move.x <= box.right:
            times.append(time)
    for corner_x, corner_y in product((box.left, box.right), (box.bottom, box.top)):
        dx, dy = x - corner_x, y - corner_y
        a = move.x * move.x + move.y * move.y
        half_b = dx * move.x + dy * move.y
        c = dx * dx + dy * dy - radius * radius
        if a and half_b * half_b >= a * c:
            times.append((-half_b - sqrt(half_b * half_b - a * c)) / a)
    return min((time for time in times if 0 <= time <= 1), default=None)
