"""Exercises: what to do about a ball that touches."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from math import dist, hypot

from breakout.lab import answers
from breakout.lab.answers import offset, reflect, touches
from breakout.lab.case import BOX, Case, Place
from breakout.lab.exercise import (
    TOLERANCE,
    VECTOR,
    Arguments,
    Exercise,
    Mistake,
    Returns,
    Round,
    Situation,
    one_of,
)
from breakout.lab.exercises.touching import arrival
from breakout.lab.kit import along
from breakout.lab.naive import always_flip
from breakout.lab.sketch import Sketch
from breakout.physics.contacts import NORMALS
from breakout.physics.shapes import Aabb, Circle, Side, Vec2

VELOCITIES = ((100, -200), (-100, 200), (201, 99), (-201, -99), (0, -300), (300, 0), (-300, 0))
_SECONDS_SHOWN = 0.12


def bounce_sketch(answer: Vec2, ball: Circle, velocity: Vec2, box: Aabb) -> Sketch:
    start = along(ball.center, velocity, -_SECONDS_SHOWN)
    return Sketch(ball, [box], start, [along(ball.center, answer, _SECONDS_SHOWN)])


def _ball_at(side: Side) -> Circle:
    (x, y), (across, up) = NORMALS[side], BOX.half_size
    return Circle(Vec2(x * (across + 10), y * (up + 10)), 10)


def _approach(velocity: Vec2, side: Side) -> str:
    if reflect(velocity, side) == velocity:
        return "leaving"
    return "level" if side in (Side.TOP, Side.BOTTOM) else "upright"


REFLECT = Exercise(
    signature="reflect(velocity: Vec2, side: Side) -> Vec2",
    task="A ball touches this face of a box. Return its new velocity: mirrored if it is "
    "approaching the face, and unchanged if it is not.",
    hint="A mirror flips one part of the velocity and keeps the other. A ball approaches a box's "
    "TOP only while it is falling.",
    right=reflect,
    returns=VECTOR,
    cases=lambda each: product(each.scaled(*VELOCITIES, (0, 300), (0, 0)), reversed(Side)),
    classify=_approach,
    situations={
        "level": Situation(
            "a ball approaching the top or the bottom",
            "Flip vy, and keep vx. y points up, so a ball approaches TOP if vy < 0, and BOTTOM "
            "if vy > 0.",
        ),
        "upright": Situation(
            "a ball approaching a side",
            "Flip vx, and keep vy. The side is the box's, so a ball approaches LEFT if vx > 0, "
            "and RIGHT if vx < 0.",
        ),
        "leaving": Situation(
            "a ball that is not approaching",
            "A ball can still touch a box just after its bounce, and a second flip would send it "
            "back in. Flip only if it is approaching the face.",
        ),
    },
    mistakes=(
        Mistake(
            lambda velocity, side: Vec2(-velocity.x, -velocity.y),
            "It flips both parts, which sends the ball back the way that it came. Flip only the "
            "part that points into the face.",
        ),
        Mistake(
            lambda velocity, side: along(Vec2(0, 0), always_flip(velocity, side), -1),
            "It flips the wrong part. TOP and BOTTOM flip vy; LEFT and RIGHT flip vx.",
        ),
    ),
    sketch=lambda answer, velocity, side: bounce_sketch(answer, _ball_at(side), velocity, BOX),
    shows="Its next place",
    fault="It sticks, or turns the wrong way",
)

_OVERLAPS = {
    **dict.fromkeys((Place.MISS, Place.CORNER_MISS, Place.EXACT), Place.MISS),
    Place.TIE: Place.CORNER,
    Place.INSIDE_TIE: Place.INSIDE,
}


def _overlap_place(ball: Circle, box: Aabb) -> Place:
    place = Case.of(ball, box).place
    return _OVERLAPS.get(place, place)


def _is_a_shortest_way_out(answer: Vec2, ball: Circle, box: Aabb) -> bool:
    gap = hypot(*offset(ball._replace(center=answer), box)) - ball.radius
    extra = dist(answer, ball.center) - dist(answers.push_out(ball, box), ball.center)
    return touches(ball, box) and abs(gap) <= TOLERANCE and extra <= TOLERANCE


def _pushing(distance: Callable[[float, float], float], hint: str) -> Mistake:
    """`distance` is how far it moves the centre outward, given the offset's length and radius."""

    def push(ball: Circle, box: Aabb) -> Vec2:
        length = hypot(*(way := offset(ball, box)))
        return along(ball.center, way, distance(length, ball.radius) / (length or 1))

    return Mistake(push, hint)


_UNIT = "Divide the offset by its length first, so that it gives only a direction."

PUSH_OUT = Exercise(
    signature="push_out(ball: Circle, box: Aabb) -> Vec2",
    task="Return the ball's centre after the shortest move that leaves it only just touching the "
    "box, to within 0.01. A ball that does not overlap the box stays where it is.",
    hint="Start at the closest point, and go one radius in the direction of the offset. A centre "
    "inside the box has no offset: it leaves by the face that hit_side names.",
    uses=("closest_point", "touches", "hit_side"),
    right=answers.push_out,
    returns=VECTOR,
    cases=lambda each: each.pairs(),
    classify=_overlap_place,
    situations={
        Place.FACE: Situation(
            "a ball that overlaps a face",
            "The centre must end one radius from the closest point, in the offset's direction.",
        ),
        Place.MISS: Situation(
            "a ball that does not overlap", "Leave this ball where it is: return ball.center."
        ),
        Place.CORNER: Situation(
            "a ball that overlaps a corner",
            "At a corner the shortest way out is slanted: along the offset, not along an axis.",
        ),
        Place.INSIDE: Situation(
            "the centre on or in the box",
            "The offset is (0, 0), so it has no direction. Put the centre one radius beyond the "
            "nearest face, which hit_side names, and keep its other coordinate.",
        ),
    },
    also_right=_is_a_shortest_way_out,
    mistakes=(
        _pushing(
            lambda length, radius: radius,
            "It moves the centre by a whole radius. Move it by the overlap, which is the radius "
            "less the offset's length, or else start from the closest point.",
        ),
        _pushing(
            lambda length, radius: -length,
            "That is the closest point, where half the ball is still inside. Go one radius on.",
        ),
        *(
            _pushing(inward, "It pushes the ball in. The offset runs from the box to the centre.")
            for inward in (lambda length, radius: length - radius, lambda a, b: -a - b)
        ),
        _pushing(lambda length, radius: length * radius - length, _UNIT),
        _pushing(lambda length, radius: length * (radius - length), _UNIT),
        Mistake(
            lambda ball, box: along(answers.push_out(ball, box), ball.center, -1),
            "That is the move. Return the place where the centre ends up.",
        ),
    ),
    sketch=lambda answer, ball, box: Sketch(ball, [box], after=[answer]),
    shows="The new centre",
    fault="It sinks into things",
)


def _neighbourhoods(each: Round) -> Iterable[Arguments]:
    """The round's box, with a narrow one that carries on its row or a low step that lies on it."""
    box = each.box
    narrow = Aabb(Vec2(box.right + 5, box.center.y), Vec2(5, box.half_size.y))
    step = Aabb(Vec2(box.left + 5, box.top + 2), Vec2(5, 2))
    rows = [(box, narrow), (narrow, box), (box,), (step, box, narrow), (narrow, box, step), ()]
    return product(each.balls(spacing=2) + each.balls(spacing=5), rows)


def _neighbourhood(ball: Circle, boxes: Sequence[Aabb]) -> str:
    offsets = [offset(ball, box) for box in answers.touched(ball, boxes)]
    if not offsets:
        return "none" if boxes else "empty"
    nearest = min(hypot(*each) for each in offsets)
    if nearest in (0, ball.radius):
        return "exact" if nearest else "inside"
    sums = [abs(x) + abs(y) for x, y in sorted(offsets, key=lambda each: hypot(*each))]
    if any(further <= sums[0] and further != nearest for further in sums[1:]):
        return "slanted"
    return "one" if len(offsets) == 1 else "several"


def _is_as_near(answer: Aabb | None, ball: Circle, boxes: Sequence[Aabb]) -> bool:
    nearest = answers.nearest_box(ball, boxes)
    if nearest is None or answer is None or answer not in boxes:
        return False
    return hypot(*offset(ball, answer)) == hypot(*offset(ball, nearest))


def _choosing(choose: Callable[[Circle, list[Aabb]], Aabb], hint: str) -> Mistake:
    def nearest(ball: Circle, boxes: Sequence[Aabb]) -> Aabb | None:
        touched = answers.touched(ball, boxes)
        return choose(ball, touched) if touched else None

    return Mistake(nearest, hint)


def _nearest_center_if_touched(ball: Circle, boxes: Sequence[Aabb]) -> Aabb | None:
    by_centers = sorted(boxes, key=lambda box: dist(ball.center, box.center))
    return answers.nearest_box(ball, by_centers[:1])


_BY_CENTRES = "It measures to each box's centre. Measure to its closest point, since sizes differ."

NEAREST_BOX = Exercise(
    signature="nearest_box(ball: Circle, boxes: list[Aabb]) -> Aabb | None",
    task="Of the boxes that the ball touches, return the nearest, or None if it touches none. Of "
    "two that are equally near, either will do. A ball that dips into a row of bricks also "
    "touches the next one's corner, and must bounce off the brick right under it.",
    hint="A box is as near as its closest point. min takes a key and a default.",
    uses=("closest_point", "touches"),
    right=answers.nearest_box,
    returns=Returns(
        one_of(Aabb, type(None)), "Return the box itself or None, not an index, distance or list."
    ),
    cases=_neighbourhoods,
    classify=_neighbourhood,
    situations={
        "one": Situation(
            "a ball that touches one box",
            "Only a box that the ball touches counts. Measure to each box's closest point.",
            "The ball touches a box. Look at every box, and measure to its closest point.",
        ),
        "none": Situation(
            "a ball that touches none", "Return None if even the nearest is too far."
        ),
        "several": Situation(
            "a ball that touches several boxes",
            "Keep the box with the least distance from the ball's centre to its closest point, "
            "and keep that distance too.",
        ),
        "slanted": Situation(
            "a corner that is nearer than a face", "A distance is sqrt(dx * dx + dy * dy)."
        ),
        "inside": Situation(
            "a centre on or in a box", "Its distance is 0, so that box is the nearest of all."
        ),
        "empty": Situation("an empty list", "With no boxes, return None."),
        "exact": Situation(
            "exactly touching", "That counts as touching. Look at < and <=.", is_tie=True
        ),
    },
    also_right=_is_as_near,
    mistakes=(
        _choosing(
            lambda ball, boxes: boxes[0],
            "It takes the first box that the ball touches. Look at them all.",
        ),
        _choosing(
            lambda ball, boxes: boxes[-1],
            "It takes the last box that the ball touches. Remember the least distance so far.",
        ),
        _choosing(
            lambda ball, boxes: max(boxes, key=lambda box: hypot(*offset(ball, box))),
            "It takes the furthest box that the ball touches. Is the comparison turned round?",
        ),
        _choosing(
            lambda ball, boxes: min(boxes, key=lambda box: dist(ball.center, box.center)),
            _BY_CENTRES,
        ),
        Mistake(_nearest_center_if_touched, _BY_CENTRES),
    ),
    sketch=lambda answer, ball, boxes: Sketch(
        ball, boxes, arrival(ball, boxes[0]) if boxes else None, lit=answer
    ),
    shows="The box",
    fault="It catches on the seams between bricks",
)
