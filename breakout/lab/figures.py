"""What the picture of a run shows. The window and the manual draw the same figures."""

from collections.abc import Iterator
from itertools import pairwise
from math import hypot
from typing import NamedTuple

from breakout.art.palette import ACCENT, BAD, GOLD, GOOD, MUTED, RAISED, WHITE, Rgb, Rgba, alpha
from breakout.game.units import BALL_RADIUS
from breakout.lab.faults import Moment, overlaps
from breakout.lab.kit import along
from breakout.lab.traces import Trace
from breakout.physics.collision import closest_point
from breakout.physics.shapes import Aabb, Vec2

_ARROW = 15
_TO_COME = 0.45
"""The opacity of what has not happened yet."""


class Patch(NamedTuple):
    box: Aabb
    color: Rgba


class Disc(NamedTuple):
    center: Vec2
    radius: float
    color: Rgba
    line: float = 0
    """A ring's width."""


class Line(NamedTuple):
    start: Vec2
    end: Vec2
    color: Rgba
    width: float


Figure = Patch | Disc | Line


def figures_of(run: Trace, now: int) -> Iterator[Figure]:
    """From the back to the front, in the court's units. `now` is an index into the moments."""
    moment = run.moments[now]
    for box in moment.boxes:
        yield from solid(box)
    if run.has_ball:
        for start, box in zip(run.moments[0].boxes, moment.boxes, strict=True):
            if start != box:
                yield from outline(start)
        for center in run.contacts:
            point = closest_point(moment.boxes[0], center)
            yield Disc(center, BALL_RADIUS, alpha(ACCENT, 1), 0.5)
            yield Line(point, along(point, along(center, point, -1), 3), alpha(ACCENT, 1), 0.8)
        yield from _path(run, now)
        yield Disc(moment.center, BALL_RADIUS, alpha(BAD if now in run.faults else WHITE, 0.3))
        yield Disc(moment.center, BALL_RADIUS, alpha(WHITE, 1), 0.8)
    else:
        for index in run.faults:
            for shared in overlaps(run.moments[index]):
                yield Patch(shared, alpha(BAD, 1 if index == now else _TO_COME))
    yield from _arrow(moment)


def solid(box: Aabb, color: Rgb = RAISED) -> tuple[Patch, Patch]:
    inner = Aabb(box.center, Vec2(box.half_size.x - 0.7, box.half_size.y - 0.7))
    return Patch(box, alpha(MUTED, 1)), Patch(inner, alpha(color, 1))


def outline(box: Aabb) -> Iterator[Line]:
    corners = [Vec2(box.left, box.top), Vec2(box.right, box.top)]
    corners += [Vec2(box.right, box.bottom), Vec2(box.left, box.bottom)]
    for start, end in pairwise([*corners, corners[0]]):
        yield Line(start, end, alpha(MUTED, _TO_COME), 0.5)


def _path(run: Trace, now: int) -> Iterator[Figure]:
    moments, color = run.moments, GOLD if run.faults else GOOD

    def opacity(index: int) -> float:
        return 1 if index <= now else _TO_COME

    for index in run.faults:
        if index - 1 not in run.faults:
            yield Disc(moments[index].center, BALL_RADIUS, alpha(BAD, opacity(index)), 0.5)
    for index, (before, after) in enumerate(pairwise(moments), 1):
        for leg in pairwise([before.center, *after.bends, after.center]):
            yield Line(*leg, alpha(color, opacity(index)), 0.6)
    for index, moment in enumerate(moments):
        if index in run.faults:
            yield Disc(moment.center, 1.9, alpha(BAD, max(opacity(index), 0.8)))
        else:
            radius = 1.4 if moment.tick.denominator == 1 else 0.8
            yield Disc(moment.center, radius, alpha(color, opacity(index)))


def _arrow(moment: Moment) -> Iterator[Line]:
    """It shows the direction only."""
    (x, y), speed, white = moment.center, hypot(*moment.velocity), alpha(WHITE, 1)
    dx, dy = moment.velocity.x / speed, moment.velocity.y / speed
    tip = Vec2(x + dx * _ARROW, y + dy * _ARROW)
    yield Line(moment.center, tip, white, 0.8)
    for turn in (-2.5, 2.5):
        yield Line(tip, Vec2(tip.x - 4 * dx - turn * dy, tip.y - 4 * dy + turn * dx), white, 0.8)
