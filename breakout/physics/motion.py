"""A ball in flight among still boxes. docs/collisions.md shows why each part is needed."""

from collections.abc import Iterable, Sequence
from math import ceil, isfinite, sqrt
from typing import Any, NamedTuple

from breakout.physics.body import Body
from breakout.physics.contacts import bounce, push_out, turn_back
from breakout.physics.shapes import Aabb, Circle, Side, Vec2

MOST_SUB_STEPS = 1_000_000
"""More in one move would look like a hang, and most likely comes from a mix-up of units."""


class Move(NamedTuple):
    center: Vec2
    velocity: Vec2
    hits: list[tuple[int, Side]]
    """For each bounce, in order: the box's index, and its face."""


def move_ball(ball: Circle, velocity: Vec2, boxes: Iterable[Aabb], dt: float) -> Move:
    """Fly a ball for `dt` seconds, and bounce it off the boxes on its way.

    A ball that starts in a box is first pushed out. If it has no room for that, it stays put.
    """
    ball, velocity, solids, dt = _checked(ball, velocity, boxes, dt)
    travel = sqrt(velocity.x * velocity.x + velocity.y * velocity.y) * dt
    if not travel / ball.radius <= MOST_SUB_STEPS / 2:
        raise ValueError(f"a move of {travel:g} is too long for a radius of {ball.radius:g}")
    if push_out(ball, solids).center is None:
        return Move(ball.center, velocity, [])

    center, velocity, hits = take_sub_step(ball, velocity, solids, 0.0)
    count = count_sub_steps(travel, ball.radius)
    for _ in range(count):
        ball = Circle(center, ball.radius)
        center, velocity, new_hits = take_sub_step(ball, velocity, solids, dt / count)
        hits += new_hits
    return Move(center, velocity, hits)


def count_sub_steps(travel: float, radius: float) -> int:
    """So that a ball closes on a solid by half its radius at most. More could clip a corner."""
    return ceil(travel / (radius / 2)) or 1


def take_sub_step(ball: Circle, velocity: Vec2, solids: Sequence[Body], dt: float) -> Move:
    """Move, push out, bounce."""
    moved = Vec2(ball.center.x + velocity.x * dt, ball.center.y + velocity.y * dt)
    center, contacts = push_out(Circle(moved, ball.radius), solids)
    if center is None:
        # It is wedged in a gap too narrow for it. The place that it came from is free.
        hits = [(c.body.id, c.side) for c in contacts if bounce(velocity, c) != velocity]
        return Move(ball.center, turn_back(velocity), hits)

    hits = []
    for contact in contacts:
        if (bounced := bounce(velocity, contact)) != velocity:
            velocity = bounced
            hits.append((contact.body.id, contact.side))
    return Move(center, velocity, hits)


def _checked(
    ball: Circle, velocity: Vec2, boxes: Iterable[Aabb], dt: float
) -> tuple[Circle, Vec2, list[Body], float]:
    """The arguments in Python's own floats: NumPy's float32 is too coarse for `push_out`."""
    if not isinstance(ball, Circle):
        raise TypeError(f"ball must be a Circle, not {ball!r}")
    if isinstance(boxes, Aabb) or not isinstance(boxes, Iterable):
        raise TypeError(f"boxes must be a list of Aabb, not {boxes!r}")
    radius, dt = _number("the radius", ball.radius), _number("dt", dt)
    if radius <= 0:
        raise ValueError(f"the radius must be more than 0, not {radius}")
    if dt < 0:
        raise ValueError(f"dt must be 0 or more, not {dt}")
    solids = []
    for index, box in enumerate(boxes):
        name = f"boxes[{index}]"
        if not isinstance(box, Aabb):
            raise TypeError(f"{name} must be an Aabb, not {box!r}")
        solids.append(Body(index, *_vector(name, box.center), *_vector(name, box.half_size)))
    center = _vector("the ball's center", ball.center)
    return Circle(center, radius), _vector("velocity", velocity), solids, dt


def _vector(name: str, pair: Any) -> Vec2:
    try:
        x, y = pair
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be two numbers, as in Vec2(3, 4), not {pair!r}") from None
    return Vec2(_number(name, x), _number(name, y))


def _number(name: str, value: Any) -> float:
    try:
        finite = isfinite(value)
    except TypeError:
        raise TypeError(f"{name} needs a number, not {value!r}") from None
    if not finite:
        raise ValueError(f"{name} must be finite, not {value}")
    return float(value)
