"""Plays an experiment, and keeps every sub-step of it."""

from bisect import bisect_right
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import ceil, copysign, cos, hypot, radians, sin

from breakout.game.units import BALL_RADIUS, TICK
from breakout.lab.case import whole
from breakout.lab.experiments import VIEW, Experiment, Throw
from breakout.lab.faults import Moment
from breakout.lab.naive import Naive
from breakout.lab.real import Real
from breakout.language import tr
from breakout.physics.body import Body
from breakout.physics.shapes import Circle, Vec2

_ROOM = Vec2(VIEW.right - 15, VIEW.top - 15)
"""How far the ball's centre can go with the ball and its arrow in view."""


@dataclass(frozen=True)
class Trace:
    moments: list[Moment]
    faults: list[int]
    """Indices into `moments`."""
    contacts: list[Vec2]
    """Where the ball turned. Only an experiment that has no faults to show shows these."""
    tally: str
    has_ball: bool
    left_view: bool
    """If so, the last moment shows the ball where it crossed the view's edge."""

    def index_at(self, tick: Fraction | float) -> int:
        """Of the last sub-step that has ended by then."""
        return bisect_right(self.moments, tick, key=lambda moment: moment.tick) - 1


def run_experiment(experiment: Experiment, speed: float, method: Naive | Real) -> Trace:
    moments = _play(experiment, speed, method)
    steps, faults, contacts = list(pairwise(moments)), [], []
    if judge := experiment.judge:
        faults = [index for index, step in enumerate(steps, 1) if judge(*step)]
    else:
        turns = (after for before, after in steps if before.velocity != after.velocity)
        contacts = [(*turn.bends, turn.center)[0] for turn in turns]
    velocity = whole(moments[-1].velocity)
    tally = tr(
        experiment.tally,
        faults=len(faults),
        steps=len(moments) - 1,
        velocity=velocity,
    )
    if left_view := not _is_in_view(moments[-1].center):
        edge = _way_out([moments[-2].center, *moments[-1].bends][-1], moments[-1].center)
        moments[-1] = moments[-1]._replace(center=edge)
    return Trace(moments, faults, contacts, tally, experiment.throw is not None, left_view)


def _play(experiment: Experiment, speed: float, method: Naive | Real) -> list[Moment]:
    solids = [
        Body(index, x, y, width / 2, height / 2, vx=drift.x * speed, vy=drift.y * speed)
        for index, (x, y, width, height, drift) in enumerate(experiment.blocks)
    ]
    movers = [body for body in solids if body.vx or body.vy]
    throw, first = experiment.throw, solids[0]
    center, velocity = _fired(throw, speed) if throw else _motion_of(first)
    closing = (speed if throw else 0) + max(hypot(body.vx, body.vy) for body in solids)
    count = method.count_sub_steps(closing * TICK, BALL_RADIUS)
    dt = TICK / count

    moments = [Moment(Fraction(0), tuple(body.box for body in solids), center, velocity)]
    for number in range(1, ceil(experiment.distance / (speed * TICK)) * count + 1):
        for mover in movers:
            mover.move(mover.vx * dt, mover.vy * dt)
        for mover in method.stop_boxes(movers, solids):
            mover.vx, mover.vy = -mover.vx, -mover.vy
        if throw:
            flight = method.fly(Circle(center, BALL_RADIUS), velocity, solids, dt)
            center, velocity, bends = flight.ball.center, flight.velocity, (*flight.path[:-1],)
        else:
            (center, velocity), bends = _motion_of(first), ()
        boxes = tuple(body.box for body in solids)
        moments.append(Moment(Fraction(number, count), boxes, center, velocity, bends))
        if not _is_in_view(center):
            break
    return moments


def _is_in_view(center: Vec2) -> bool:
    return abs(center.x) <= _ROOM.x and abs(center.y) <= _ROOM.y


def _way_out(inside: Vec2, outside: Vec2) -> Vec2:
    share = min(
        (copysign(room, end) - start) / (end - start)
        for start, end, room in zip(inside, outside, _ROOM, strict=True)
        if abs(end) > room
    )
    return Vec2(
        *(start + (end - start) * share for start, end in zip(inside, outside, strict=True))
    )


def _fired(throw: Throw, speed: float) -> tuple[Vec2, Vec2]:
    x, y = cos(radians(throw.degrees)), sin(radians(throw.degrees))
    run_up = throw.run_up // (speed * TICK) * speed * TICK
    return Vec2(throw.aim.x - x * run_up, throw.aim.y - y * run_up), Vec2(x * speed, y * speed)


def _motion_of(body: Body) -> tuple[Vec2, Vec2]:
    return Vec2(body.x, body.y), Vec2(body.vx, body.vy)
