"""How long can a thing go on without looking? This decides no bounce; it only saves tests."""

from collections.abc import Iterable
from math import inf, sqrt

from breakout.physics.body import Body
from breakout.physics.sweep import TOLERANCE

Edges = tuple[float, float, float, float]
"""Left, right, bottom and top."""

_SAFETY_MARGIN = 1e-3
"""Far more than rounding can add up to between two looks."""


def ball_time_clear(
    x: float, y: float, vx: float, vy: float, radius: float, solids: Iterable[Body], limit: float
) -> float:
    """A time, at most `limit`, for which a ball in straight flight surely touches no solid.

    The gap to a box never closes faster than it does now, so gap / closing speed is safe.
    """
    radius += _SAFETY_MARGIN
    for body in solids:
        # The offset from the closest point, as in `hit_side` but with no `Vec2` to allocate.
        dx, dy, width, height = x - body.x, y - body.y, body.half_width, body.half_height
        dx = dx - width if dx > width else dx + width if dx < -width else 0.0
        dy = dy - height if dy > height else dy + height if dy < -height else 0.0
        distance = sqrt(dx * dx + dy * dy)
        if distance <= radius:
            return 0.0
        closing_speed = body.top_speed - (vx * dx + vy * dy) / distance
        if distance - radius < closing_speed * limit:
            limit = (distance - radius) / closing_speed
    return limit


def ball_time_inside(
    x: float, y: float, vx: float, vy: float, radius: float, room: Edges, limit: float
) -> float:
    """The same for the four edges of the room that the ball is in."""
    left, right, bottom, top = room
    radius += _SAFETY_MARGIN
    if not (left + radius < x < right - radius and bottom + radius < y < top - radius):
        return 0.0
    if vx and (time := ((right - radius if vx > 0 else left + radius) - x) / vx) < limit:
        limit = time
    if vy and (time := ((top - radius if vy > 0 else bottom + radius) - y) / vy) < limit:
        limit = time
    return limit


def box_time_clear(body: Body, others: Iterable[Body], limit: float) -> float:
    """The same for a box, as long as no other stops or turns. Both gaps must close for a hit."""
    for other in others:
        time = _time_apart(
            other.y - body.y, body.half_height + other.half_height, body.vy - other.vy
        )
        if time < limit and other is not body:
            across = _time_apart(
                other.x - body.x, body.half_width + other.half_width, body.vx - other.vx
            )
            limit = min(limit, max(time, across))
    return limit


def _time_apart(offset: float, span: float, velocity: float) -> float:
    """On one axis, given the velocity relative to the other box."""
    gap, closing_speed = (offset - span, velocity) if offset > 0 else (-offset - span, -velocity)
    if closing_speed > 0:
        return max(gap - _SAFETY_MARGIN, 0.0) / closing_speed
    return inf if gap > -TOLERANCE / 2 else 0.0
