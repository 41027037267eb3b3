"""Did a sub-step go wrong? Each judge goes by the outcome alone, and so is fair to both sides."""

from collections.abc import Callable
from fractions import Fraction
from itertools import combinations
from math import dist
from typing import NamedTuple

from breakout.game.units import BALL_RADIUS
from breakout.lab.naive import overlap
from breakout.physics.collision import closest_point
from breakout.physics.shapes import Aabb, Vec2

_ROUNDING = 1e-3


class Moment(NamedTuple):
    """An experiment at the end of a sub-step."""

    tick: Fraction
    boxes: tuple[Aabb, ...]
    center: Vec2
    velocity: Vec2
    """The ball's. Where only boxes move, they are the first box's."""
    bends: tuple[Vec2, ...] = ()
    """Where the ball turned on its way here."""


Judge = Callable[[Moment, Moment], bool]


def flipped_back_in(before: Moment, after: Moment) -> bool:
    """The ball was leaving the face, and was turned toward it again."""
    x, y = _offset(after)
    old, new = before.velocity, after.velocity
    return old.x * x > 0 > new.x * x if abs(x) > abs(y) else old.y * y > 0 > new.y * y


def passed_through(before: Moment, after: Moment) -> bool:
    """The ball's centre crossed the middle of the wall."""
    middle = after.boxes[0].center.y
    return (before.center.y > middle) != (after.center.y > middle)


def turned_sideways(before: Moment, after: Moment) -> bool:
    """A flat floor has no business with `vx`."""
    return before.velocity.x != after.velocity.x


def sunk(before: Moment, after: Moment) -> bool:
    return dist(_offset(after), (0, 0)) < BALL_RADIUS - _ROUNDING


def still_heading_in(before: Moment, after: Moment) -> bool:
    (x, y), (vx, vy) = _offset(after), after.velocity
    return dist((x, y), (0, 0)) < BALL_RADIUS + _ROUNDING and x * vx + y * vy < 0


def boxes_overlap(before: Moment, after: Moment) -> bool:
    return bool(overlaps(after))


def overlaps(moment: Moment) -> list[Aabb]:
    return [shared for pair in combinations(moment.boxes, 2) if (shared := overlap(*pair))]


def _offset(moment: Moment) -> Vec2:
    """To the ball's centre, from the nearest point of any box."""
    center = moment.center
    points = [closest_point(box, center) for box in moment.boxes]
    x, y = min(points, key=lambda point: dist(point, center))
    return Vec2(center.x - x, center.y - y)
