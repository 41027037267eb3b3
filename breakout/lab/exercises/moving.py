"""Exercises: how far things may move."""

from collections.abc import Callable, Iterator
from itertools import product
from math import ceil, hypot
from operator import index
from typing import Any

from breakout.lab import answers
from breakout.lab.answers import flush_stop
from breakout.lab.exercise import (
    Arguments,
    Exercise,
    Mistake,
    Returns,
    Round,
    Situation,
    read_number,
)
from breakout.lab.kit import along
from breakout.lab.naive import overlap
from breakout.lab.sketch import Sketch
from breakout.physics.shapes import Aabb, Circle, Vec2

_ROUNDING = 1e-9
_EAST = Vec2(1, 0)
_MOST_STEPS_DRAWN = 60


def _flights(each: Round) -> Iterator[Arguments]:
    ways = (1, 0), (0, -1), (-1, 0), (0, 1), (3, -4), (-1, 1), (-2, -1), (0, 0)
    for dt, speed, (x, y) in product((0.02, 0.01, 0.05), (1100, 1400, 380, 90, 250), ways):
        pace = speed // max(abs(x), abs(y), 1)
        yield Circle(Vec2(0, 0), each.radius), *each.scaled((x * pace, y * pace)), dt


def _half_radii(ball: Circle, velocity: Vec2, dt: float) -> float:
    return hypot(*velocity) * dt / (ball.radius / 2)


def _pace(ball: Circle, velocity: Vec2, dt: float) -> str:
    if _half_radii(ball, velocity, dt) < 1:
        return "slow" if any(velocity) else "still"
    return "slanted" if all(velocity) else "straight"


def _read_count(answer: Any) -> int:
    return int(read_number(index(answer)))


def _is_enough(answer: int, ball: Circle, velocity: Vec2, dt: float) -> bool:
    """If the travel divides exactly, one more does no harm, and rounding may well give it."""
    needed = _half_radii(ball, velocity, dt)
    return needed - _ROUNDING <= answer <= needed + 1 + _ROUNDING and answer >= 1


def _steps_sketch(answer: int, ball: Circle, velocity: Vec2, dt: float) -> Sketch:
    count = min(answer, _MOST_STEPS_DRAWN)
    ends = [along(ball.center, velocity, dt * step / count) for step in range(1, count + 1)]
    length = hypot(*velocity) * dt / max(answer, 1)
    note = f"A step is {length:.3g} long, and half the radius is {ball.radius / 2:g}."
    aim = along(ball.center, velocity, dt)
    return Sketch(ball, [], after=ends, aim=aim, note=note if ends else "It takes no step.")


def _counting(hint: str, length: Callable[[Circle, float], float]) -> Iterator[Mistake]:
    """With steps of another length, given the ball and dt, and either way of rounding up."""

    def needed(ball: Circle, velocity: Vec2, dt: float) -> float:
        return hypot(*velocity) * dt / length(ball, dt)

    yield Mistake(lambda *flight: ceil(needed(*flight) - _ROUNDING), hint)
    yield Mistake(lambda *flight: int(needed(*flight) + _ROUNDING) + 1, hint)


_ROUND_UP = "Round up, with math.ceil. With fewer steps, each is longer than half the radius."

SUB_STEPS = Exercise(
    signature="sub_steps(ball: Circle, velocity: Vec2, dt: float) -> int",
    task="A fast ball can jump over a brick in one tick of dt seconds, so a tick is cut into equal "
    "sub-steps. Return the fewest in which the ball goes at most half its radius a step. There is "
    "always at least 1. If that divides the travel exactly, one more will do too.",
    hint="The ball travels its speed times dt, and its speed is the length of its velocity. "
    "math.hypot and math.ceil will help.",
    right=answers.sub_steps,
    returns=Returns(_read_count, "Return an int, as math.ceil does. range() takes no float."),
    cases=_flights,
    classify=_pace,
    situations={
        "straight": Situation(
            "a fast ball along one axis",
            "Divide the travel, which is the speed times dt, by half the radius. The speed is "
            "never negative, and comes from both vx and vy.",
        ),
        "slanted": Situation(
            "a fast ball at a slant", "The speed is the velocity's length: math.hypot(vx, vy)."
        ),
        "slow": Situation("a slow ball", "One step is enough here, and none is too few."),
        "still": Situation("a ball at rest", "Return at least 1, since dt is divided by it."),
    },
    also_right=_is_enough,
    mistakes=(
        Mistake(lambda *flight: int(_half_radii(*flight)), _ROUND_UP),
        Mistake(lambda *flight: round(_half_radii(*flight)), _ROUND_UP),
        *_counting("A step may be only half the radius long.", lambda ball, dt: ball.radius),
        *_counting(
            "It divides by twice the radius. Write travel / (radius / 2), with the brackets.",
            lambda ball, dt: 2 * ball.radius,
        ),
        *_counting(
            "That is enough for a whole second. Multiply the speed by dt.",
            lambda ball, dt: ball.radius / 2 * dt,
        ),
    ),
    sketch=_steps_sketch,
    fault="It goes too deep, or straight through",
)


def _slides(each: Round) -> Iterator[Arguments]:
    moves = [x for x, _ in each.scaled((25, 0), (-25, 0), (121, 0), (-121, 0), (0, 0))]
    sizes = Vec2(10, 5), Vec2(15, 15), Vec2(5, 20)
    for ball, dx, size in product(each.balls(5, 25), moves, sizes):
        if not overlap(box := Aabb(ball.center, size), each.box):
            yield box, dx, each.box


def _slide(box: Aabb, dx: float, wall: Aabb) -> str:
    apart = abs(box.center.y - wall.center.y) - box.half_size.y - wall.half_size.y
    if apart >= 0:
        return "past" if apart else "along"
    if (wall.center.x - box.center.x) * dx <= 0:
        return "away"
    if (allowed := flush_stop(box, dx, wall)) == dx:
        return "short"
    if not wall.bottom < box.bottom < box.top < wall.top:
        return "partly"
    if not allowed:
        return "flush"
    if not overlap(box._replace(center=along(box.center, _EAST, dx)), wall):
        return "through"
    return "right" if dx > 0 else "left"


FLUSH_STOP = Exercise(
    signature="flush_stop(box: Aabb, dx: float, wall: Aabb) -> float",
    task="A box, such as the paddle, is about to slide by dx along the x axis. Return how far it "
    "may go: all of dx, or just enough to end flush against the wall. It never starts inside the "
    "wall. It may slide along the wall's top or bottom.",
    hint="The wall is in the way only if the two overlap in y and it lies ahead. Then compare dx "
    "with the gap between their facing edges. A move to the left is negative.",
    right=flush_stop,
    returns=Returns(read_number, "Return one number: the part of dx that it goes."),
    cases=_slides,
    classify=_slide,
    situations={
        "right": Situation(
            "a move right, into the wall", "It may go as far as the gap: wall.left - box.right."
        ),
        "left": Situation(
            "a move left, into the wall",
            "A move to the left is negative, and so is the answer: wall.right - box.left. Of two "
            "negative numbers, max gives the shorter move.",
        ),
        "short": Situation(
            "a move that ends before the wall", "The box goes no further than dx, whatever the gap."
        ),
        "away": Situation(
            "a move that is not toward the wall", "A wall behind the box is not in its way."
        ),
        "past": Situation(
            "a move above or below the wall",
            "The wall is in the way only if box.bottom < wall.top and wall.bottom < box.top.",
        ),
        "through": Situation(
            "a move that would end beyond the wall",
            "A test of where the box ends misses a wall that it jumps over. Compare dx with the "
            "gap.",
        ),
        "flush": Situation(
            "a box that is flush already", "A gap of 0 is still a wall ahead. Look at < and <=."
        ),
        "partly": Situation(
            "a box that reaches above or below the wall",
            "Any overlap in y counts: the wall is in the way if box.bottom < wall.top and "
            "wall.bottom < box.top.",
        ),
        "along": Situation(
            "a move along the wall's top or bottom",
            "Edges that only meet do not overlap. Look at < and <= in the test of y.",
            is_tie=True,
        ),
    },
    mistakes=(
        Mistake(
            lambda box, dx, wall: dx if flush_stop(box, dx, wall) == dx else 0,
            "Taking the whole move back leaves a gap. Let it go until the edges meet.",
        ),
        Mistake(
            lambda box, dx, wall: flush_stop(Aabb(box.center, Vec2(0, box.half_size.y)), dx, wall),
            "It stops the box's centre at the wall. Stop its leading edge there.",
        ),
        Mistake(
            lambda box, dx, wall: box.center.x + flush_stop(box, dx, wall),
            "That is where the box ends up. Return how far it goes.",
        ),
    ),
    sketch=lambda answer, box, dx, wall: Sketch(
        box, [wall], after=[along(box.center, _EAST, answer)], aim=along(box.center, _EAST, dx)
    ),
    shows="Its new centre",
    fault="The paddle does not stop at a wall's edge",
)
