"""Exercises: does a ball touch a box, and where?"""

from math import dist, hypot

from breakout.lab import answers
from breakout.lab.answers import closest_point, offset
from breakout.lab.case import Case, Place
from breakout.lab.exercise import VECTOR, Exercise, Mistake, Returns, Situation, one_of
from breakout.lab.kit import along
from breakout.lab.naive import side_from_center
from breakout.lab.sketch import Sketch
from breakout.physics.contacts import NORMALS
from breakout.physics.shapes import Aabb, Circle, Side, Vec2


def arrival(ball: Circle, box: Aabb) -> Vec2:
    """A place outside, from which the ball could have come."""
    return along(ball.center, NORMALS[side_from_center(ball, box)], 15)


def _resized(box: Aabb, factor: float) -> Aabb:
    return box._replace(half_size=along(Vec2(0, 0), box.half_size, factor))


def _face(box: Aabb, side: Side) -> Aabb:
    (x, y), (across, up) = NORMALS[side], box.half_size
    center = along(box.center, Vec2(x * across, y * up))
    return Aabb(center, Vec2(abs(y) * across, abs(x) * up))


_HALF_SIZE = (
    "half_size is the distance from the box's centre to its edge: do not halve or double it. Or "
    "use box.left, box.right, box.bottom and box.top."
)

CLOSEST_POINT = Exercise(
    signature="closest_point(box: Aabb, point: Vec2) -> Vec2",
    task="Return the point of the box that is closest to the given point. The box is solid, so a "
    "point inside it is its own closest point.",
    hint="Treat x and y apart. Keep x between box.left and box.right, which is called clamping "
    "it. min and max can do that.",
    right=closest_point,
    returns=VECTOR,
    cases=lambda each: [(each.box, ball.center) for ball in each.balls()],
    classify=lambda box, point: tuple(map(bool, offset(Circle(point, 0), box))),
    situations={
        (False, True): Situation(
            "a point above or below the box",
            "Its x is within the box's already, and stays. Its y must come to box.top or "
            "box.bottom, whichever is nearer. y points up, so box.top is the larger.",
        ),
        (True, False): Situation(
            "a point beside the box",
            "Its y stays. Its x must come to box.left or box.right, whichever is nearer.",
        ),
        (True, True): Situation(
            "a point beyond a corner",
            "Both x and y are outside, so both must change. Does an elif or an early return "
            "skip one of them?",
        ),
        (False, False): Situation(
            "a point inside the box", "The box is solid, so this point is its own answer."
        ),
    },
    mistakes=(
        Mistake(lambda box, point: closest_point(_resized(box, 0.5), point), _HALF_SIZE),
        Mistake(lambda box, point: closest_point(_resized(box, 2), point), _HALF_SIZE),
        *(
            Mistake(
                corner,
                "It gives one corner for every point. Are min and max swapped, or the two "
                "limits? max(x, box.left) keeps x from going too far left.",
            )
            for corner in (
                lambda box, point: Vec2(box.left, box.bottom),
                lambda box, point: Vec2(box.right, box.top),
            )
        ),
    ),
    sketch=lambda answer, box, point: Sketch(Circle(point, 0), [box], after=[answer]),
    shows="The closest point",
    fault="Sparks fly from the wrong place",
)

_SQUARES = "Compare the offset's length with the radius, or its square with the radius squared."
_ROUND = (
    "A ball is round, so it can be near enough in x and in y, and still miss a corner. Test "
    "dx * dx + dy * dy, not each axis alone."
)
_EXACT = "Exactly touching is a hit. Look at < and <= in the test of the distance."
_TOO_FAR = (
    "The ball does not reach the box: its closest point is further away than the radius. Is "
    "half_size taken for half, and is the radius squared only if the distance is?"
)
_CORNER = (
    "A corner can be hit too. There dx and dy both differ from 0, and the offset's length is "
    "sqrt(dx * dx + dy * dy)."
)
_NOT_A_SUM = "The offset's length is sqrt(dx * dx + dy * dy), not abs(dx) + abs(dy)."


def _read_truth(answer: object) -> bool:
    return {True: True, False: False}[answer]  # type: ignore[index]


def _touching_place(ball: Circle, box: Aabb) -> Place:
    place = Case.of(ball, box).place
    return {Place.TIE: Place.CORNER, Place.INSIDE_TIE: Place.INSIDE}.get(place, place)


def _within_sum(ball: Circle, box: Aabb) -> bool:
    return sum(map(abs, offset(ball, box))) <= ball.radius


TOUCHES = Exercise(
    signature="touches(ball: Circle, box: Aabb) -> bool",
    task="Return whether the ball touches or overlaps the box. Exactly touching counts.",
    hint="Find the box's closest point to the ball's centre. The step from that point to the "
    "centre is called the offset. How long may it be?",
    uses=("closest_point",),
    right=answers.touches,
    returns=Returns(_read_truth, "Return True or False."),
    cases=lambda each: each.pairs(),
    classify=_touching_place,
    situations={
        Place.FACE: Situation("a ball that overlaps a face", f"This is a hit. {_SQUARES}"),
        Place.MISS: Situation(Place.MISS.value, _TOO_FAR),
        Place.CORNER: Situation("a ball that overlaps a corner", _CORNER),
        Place.CORNER_MISS: Situation(Place.CORNER_MISS.value, _ROUND),
        Place.INSIDE: Situation(
            "the centre on or in the box", "The offset is (0, 0) here, and that is a hit too."
        ),
        Place.EXACT: Situation("exactly touching", _EXACT, is_tie=True),
    },
    sample=None,
    mistakes=(
        Mistake(
            lambda ball, box: dist(ball.center, box.center) <= ball.radius,
            "It measures to the box's centre, or tests only the ball's. Measure from the ball's "
            "centre to the box's closest point.",
        ),
        Mistake(
            lambda ball, box: hypot(*offset(ball, box)) > ball.radius,
            "It says the opposite. They touch if the offset is no longer than the radius.",
        ),
        Mistake(_within_sum, _NOT_A_SUM),
    ),
    sketch=lambda answer, ball, box: Sketch(
        ball, [box], arrival(ball, box), lit=box if answer else None
    ),
    fault="The ball hits thin air, or misses a hit",
)

_NEAREST_FACE = (
    "The centre is on or in the box, so the offset is (0, 0) and names no face. Take the face that "
    "is nearest to the centre."
)


def _swapping(one: Side, other: Side, hint: str) -> Mistake:
    def swapped(ball: Circle, box: Aabb) -> Side | None:
        side = answers.hit_side(ball, box)
        return other if side is one else one if side is other else side

    return Mistake(swapped, hint)


def _at(place: Place, hint: str, if_none: str = "") -> tuple[Place, Situation]:
    is_tie = place in (Place.EXACT, Place.TIE, Place.INSIDE_TIE)
    return place, Situation(place.value, hint, if_none, is_tie)


HIT_SIDE = Exercise(
    signature="hit_side(ball: Circle, box: Aabb) -> Side | None",
    task="Return the face of the box that the ball touches, or None if it does not touch. The "
    "offset is the step from the box's closest point to the ball's centre, and its longer part "
    "names the face. If the centre is on or in the box, the nearest face wins. In a tie, the first "
    "of top, bottom, right and left wins.",
    hint="With dx and dy for the offset, compare abs(dx) with abs(dy), and then look at the "
    "sign. If both are 0, compare the centre's distances to the four edges.",
    uses=("closest_point", "touches"),
    right=answers.hit_side,
    returns=Returns(
        one_of(Side, type(None)),
        "Return Side.LEFT, Side.RIGHT, Side.TOP, Side.BOTTOM or None, after `from breakout import "
        "Side`. A string, a flag or a Side of your own will not do.",
    ),
    cases=lambda each: each.pairs(),
    classify=lambda ball, box: Case.of(ball, box).place,
    situations=dict(
        [
            _at(
                Place.FACE,
                "Name the face by the offset from the box's closest point, not from its centre, "
                "and compare abs(dx) with abs(dy).",
                f"They overlap, so this is a hit. Does every path return a Side? {_SQUARES}",
            ),
            _at(Place.MISS, f"Return None. {_TOO_FAR}"),
            _at(
                Place.CORNER,
                "At a corner, the longer part of the offset from that corner names the face.",
                _CORNER,
            ),
            _at(Place.CORNER_MISS, _ROUND),
            _at(Place.INSIDE, _NEAREST_FACE),
            _at(Place.EXACT, "Exactly touching is a hit like any other.", _EXACT),
            _at(
                Place.TIE,
                "The offset's parts are equally long. Top and bottom win a tie: look at > and >=.",
                "In a tie neither > nor < holds. Top and bottom win it.",
            ),
            _at(
                Place.INSIDE_TIE,
                "Two faces are equally near. The first of top, bottom, right and left wins.",
            ),
        ]
    ),
    sample=None,
    mistakes=(
        _swapping(
            Side.TOP,
            Side.BOTTOM,
            "Are top and bottom swapped? Here y points up, so a ball with a lower y than the "
            "box's touches BOTTOM.",
        ),
        _swapping(
            Side.LEFT,
            Side.RIGHT,
            "Are left and right swapped? Name the face of the box, not the side of the ball: a "
            "ball to the right of the box touches RIGHT.",
        ),
        Mistake(
            lambda ball, box: answers.hit_side(ball, box) if _within_sum(ball, box) else None,
            _NOT_A_SUM,
        ),
    ),
    sketch=lambda answer, ball, box: Sketch(
        ball, [box], arrival(ball, box), lit=answer and _face(box, answer)
    ),
    shows="The face",
    fault="It bounces off the wrong face",
)
