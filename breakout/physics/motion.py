"""A ball in flight among still boxes. docs/collisions.md shows why each part is needed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, repeat
from math import ceil, isfinite, sqrt
from typing import Any, NamedTuple

from breakout.physics.body import Body
from breakout.physics.contacts import Collision, bounce, bounce_off, collide
from breakout.physics.shapes import Aabb, Circle, Side, Vec2

MOST_SUB_STEPS = 1_000_000
"""More in one move would look like a hang, and most likely comes from a mix-up of units."""


@dataclass(slots=True)
class PlainBall:
    x: float
    y: float
    vx: float
    vy: float
    radius: float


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
    flying, hits = PlainBall(*ball.center, *velocity, ball.radius), list[tuple[int, Side]]()
    count = count_sub_steps(travel, ball.radius)
    for seconds in chain([0.0], repeat(dt / count, count)):
        arrival = Vec2(flying.vx, flying.vy)
        flying.x += flying.vx * seconds
        flying.y += flying.vy * seconds
        collision = collide(flying, solids, seconds, bounce_off)
        if collision.wedged and not seconds:
            return Move(ball.center, velocity, [])
        hits += _hits(arrival, collision)
    return Move(Vec2(flying.x, flying.y), Vec2(flying.vx, flying.vy), hits)


def count_sub_steps(travel: float, radius: float) -> int:
    """So that a ball closes on a solid by half its radius at most. More could clip a corner."""
    return ceil(travel / (radius / 2)) or 1


def _hits(velocity: Vec2, collision: Collision) -> Iterator[tuple[int, Side]]:
    """The faces that the ball was approaching. A wedged one has met them all at once."""
    for contact in collision.contacts:
        if (bounced := bounce(velocity, contact)) != velocity:
            yield contact.body.id, contact.side
        if not collision.wedged:
            velocity = bounced


def _checked(
    ball: Circle, velocity: Vec2, boxes: Iterable[Aabb], dt: float
) -> tuple[Circle, Vec2, list[Body], float]:
    """The arguments in Python's own floats: NumPy's float32 is too coarse for `collide`."""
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
