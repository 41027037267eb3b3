"""Exercises: two methods that the game does not use."""

from collections.abc import Callable, Iterator
from itertools import product
from math import hypot

from breakout.lab import answers
from breakout.lab.answers import offset, time_of_impact, touches
from breakout.lab.case import Case
from breakout.lab.exercise import (
    VECTOR,
    Arguments,
    Exercise,
    Mistake,
    Returns,
    Round,
    Situation,
    read_number,
)
from breakout.lab.exercises.bouncing import VELOCITIES, bounce_sketch
from breakout.lab.kit import along
from breakout.lab.sketch import Sketch
from breakout.physics.shapes import Aabb, Circle, Vec2

_GRAZE = 0.5
"""A path that so small a change of radius turns from a hit to a miss is not tried."""


def _contacts(each: Round) -> Iterator[Arguments]:
    for ball in each.balls(spacing=2, margin=0):
        if 0 < hypot(*offset(ball, each.box)) <= ball.radius:
            yield from ((ball, velocity, each.box) for velocity in each.scaled(*VELOCITIES))


def _contact(ball: Circle, velocity: Vec2, box: Aabb) -> tuple[bool, bool]:
    """Whether it is at a corner, and whether it is approaching."""
    x, y = offset(ball, box)
    return bool(x and y), x * velocity.x + y * velocity.y < 0


def _mirroring(times: Callable[[float, float], float], hint: str) -> Mistake:
    """`times` is what it has in place of the formula's 2, given the offset's length and radius."""

    def mirrored(ball: Circle, velocity: Vec2, box: Aabb) -> Vec2:
        change = along(answers.reflect_about_normal(ball, velocity, box), velocity, -1)
        return along(velocity, change, times(hypot(*offset(ball, box)), ball.radius) / 2)

    return Mistake(mirrored, hint)


_NOT_UNIT = "The normal must be 1 long. Divide the offset by its own length."

REFLECT_ABOUT_NORMAL = Exercise(
    signature="reflect_about_normal(ball: Circle, velocity: Vec2, box: Aabb) -> Vec2",
    task="The ball touches the box, and its centre is outside it. Return its velocity after a "
    "bounce as physics gives it, to within 0.01: mirrored about the normal if it is approaching, "
    "and unchanged if not. The normal is the direction from the box's closest point to the ball's "
    "centre, so at a corner it slants.",
    hint="Divide the offset by its length: that is the normal, nx and ny. The dot product "
    "d=vx*nx+vy*ny is the speed along it, and is negative while the ball approaches. The new vx is "
    "vx-2*d*nx, and likewise for vy.",
    uses=("closest_point",),
    right=answers.reflect_about_normal,
    returns=VECTOR,
    cases=_contacts,
    classify=_contact,
    situations={
        (False, True): Situation(
            "a ball approaching a face",
            "The normal points from the box's closest point to the ball's centre, and the ball "
            "approaches if its dot product d with the velocity is negative. Then vx loses "
            "2 * d * nx, and likewise vy.",
        ),
        (True, True): Situation(
            "a ball approaching a corner",
            "At a corner the normal slants, so both vx and vy change, and both count in the dot "
            "product: d = vx * nx + vy * ny.",
        ),
        (False, False): Situation(
            "a ball that is not approaching", "Unless the dot product is negative, change nothing."
        ),
        (True, False): Situation(
            "a ball leaving a corner",
            "Tell whether it approaches by the dot product, not by vx or vy alone.",
        ),
    },
    mistakes=(
        _mirroring(
            lambda length, radius: 1,
            "Taking the speed along the normal away once only stops the approach, and the ball "
            "slides. Take it away twice.",
        ),
        _mirroring(lambda length, radius: -2, "It speeds the ball on inward. Subtract."),
        _mirroring(lambda length, radius: 2 * length**2, _NOT_UNIT),
        _mirroring(
            lambda length, radius: 2 * (length / radius) ** 2,
            f"{_NOT_UNIT} In an overlap that is less than the radius.",
        ),
        Mistake(
            lambda ball, velocity, box: Case.of(ball, box, velocity).bounced,
            "That is the arcade's bounce, which only flips signs. Mirror about the slanted normal.",
        ),
    ),
    sketch=bounce_sketch,
    shows="Its next place",
    fault="Corners bounce it as in an arcade",
)


def _sweeps(each: Round) -> Iterator[Arguments]:
    straight = (0, -25), (0, 25), (25, 0), (-25, 0), (0, -80), (101, 0), (0, 0)
    moves = each.scaled(*straight, (20, -15), (-21, 16), (-20, -30), (60, 45), (-70, 61), (80, -50))
    for ball, move in product(each.balls(spacing=6, margin=22), moves):
        sizes = (ball._replace(radius=ball.radius + more) for more in (-_GRAZE, _GRAZE))
        if len({_meeting(size, move, each.box) for size in sizes}) == 1:
            yield ball, move, each.box


def _meeting(ball: Circle, move: Vec2, box: Aabb) -> str:
    if touches(ball, box):
        return "touching"
    if not any(move):
        return "still"
    if (time := time_of_impact(ball, move, box)) is None:
        if _against_square(ball, move, box) is not None:
            return "corner miss"
        far = along(Vec2(0, 0), move, 10)
        return "miss" if time_of_impact(ball, far, box) is None else "short"
    if all(offset(ball._replace(center=along(ball.center, move, time)), box)):
        return "corner"
    return "face" if touches(ball._replace(center=along(ball.center, move)), box) else "through"


def _against_square(ball: Circle, move: Vec2, box: Aabb) -> float | None:
    grown = box._replace(half_size=along(box.half_size, Vec2(1, 1), ball.radius))
    return time_of_impact(ball._replace(radius=1e-3), move, grown)


def _timing(change: Callable[[float, Vec2], float], hint: str) -> Mistake:
    def time(ball: Circle, move: Vec2, box: Aabb) -> float | None:
        right = time_of_impact(ball, move, box)
        return right and change(right, move)

    return Mistake(time, hint)


def _sweep_sketch(answer: float | None, ball: Circle, move: Vec2, box: Aabb) -> Sketch:
    stop = along(ball.center, move, 1 if answer is None else answer)
    return Sketch(ball, [box], after=[stop], aim=along(ball.center, move))


_SQUARE = (
    "The grown box has round corners. Where the centre would enter it beyond a corner of the real "
    "box, solve for when the centre is one radius from that corner, if it ever is."
)

TIME_OF_IMPACT = Exercise(
    signature="time_of_impact(ball: Circle, move: Vec2, box: Aabb) -> float | None",
    task="The ball's centre is about to make this straight move. Return the share of the "
    "move, from 0 to 1 and to within 0.01, after which the ball first touches the box. Return 0 "
    "if it touches already, and None if it does not on this move.",
    hint="Shrink the ball to a point, and grow the box by the radius: four edges, and a circle at "
    "each corner. An edge is one division and a circle is a quadratic. Or creep up on it: the "
    "ball can always safely go as far as its gap to the box, until that is under 0.001.",
    uses=("closest_point", "touches"),
    right=time_of_impact,
    returns=Returns(
        lambda answer: answer if answer is None else read_number(answer),
        "Return a number from 0 to 1, or None.",
    ),
    cases=_sweeps,
    classify=_meeting,
    situations={
        "face": Situation(
            "a move into a face",
            "The ball touches when its centre is one radius from the face that it comes to first. "
            "Divide the distance to there by the move along that axis.",
        ),
        "miss": Situation(
            "a move that is not toward the box",
            "Return None. A time below 0 lies behind the ball, and a face's line counts only "
            "where the face is.",
        ),
        "short": Situation(
            "a move that ends before the box", "A time above 1 is beyond this move: return None."
        ),
        "through": Situation(
            "a move that would end beyond the box",
            "Of all the times that are found, return the least.",
            "A test of where the ball ends misses a box that it jumps over. Test its whole path.",
        ),
        "corner": Situation(
            "a move into a corner",
            "Solve for when the centre is one radius from the corner. The smaller root of that "
            "quadratic is the way in.",
        ),
        "corner miss": Situation("a near miss at a corner", _SQUARE),
        "touching": Situation("a ball that touches already", "Test that first, and return 0."),
        "still": Situation("a ball that does not move", "It touches nothing, so return None."),
    },
    mistakes=(
        Mistake(_against_square, _SQUARE),
        Mistake(
            lambda ball, move, box: time_of_impact(ball._replace(radius=1e-3), move, box),
            "That is when the centre reaches the box. The ball's edge gets there a radius sooner.",
        ),
        _timing(
            lambda time, move: time * hypot(*move),
            "That is the distance. Divide it by the move's length.",
        ),
    ),
    sketch=_sweep_sketch,
    shows="The stop",
    fault="It bounces a moment late",
)
