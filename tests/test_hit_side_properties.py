"""What holds for every ball and box. The single cases are in `test_hit_side.py`."""

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from breakout import Aabb, Circle, Side, Vec2, hit_side


# Quarters are exact in floating point, so ties and exact touches really come up.
def quarters(least, most):
    return st.integers(least * 4, most * 4).map(lambda number: number / 4)


points = st.builds(Vec2, quarters(-40, 40), quarters(-40, 40))
balls = st.builds(Circle, points, quarters(0, 40))
boxes = st.builds(Aabb, points, st.builds(Vec2, quarters(1, 40), quarters(1, 40)))


@given(balls, boxes)
def test_shapely_agrees_on_whether_they_touch(ball, box):
    shape = shapely.box(box.left, box.bottom, box.right, box.top)
    beyond_reach = shape.distance(shapely.Point(ball.center)) - ball.radius
    assert (hit_side(ball, box) is None) == (beyond_reach > 1e-9)


@given(points, boxes)
def test_shapely_agrees_on_the_face(center, box):
    """No face is nearer than the one named, and the centre lies furthest out from that one."""
    left, right, bottom, top = box.left, box.right, box.bottom, box.top
    faces = {
        Side.LEFT: ([(left, bottom), (left, top)], left - center.x),
        Side.RIGHT: ([(right, bottom), (right, top)], center.x - right),
        Side.BOTTOM: ([(left, bottom), (right, bottom)], bottom - center.y),
        Side.TOP: ([(left, top), (right, top)], center.y - top),
    }
    outline = shapely.box(left, bottom, right, top).exterior

    ends, out = faces[hit_side(Circle(center, 1000), box)]

    point = shapely.Point(center)
    assert shapely.LineString(ends).distance(point) == pytest.approx(outline.distance(point))
    assert out == max(out for _, out in faces.values())


@given(balls, boxes, points)
def test_a_shift_changes_nothing(ball, box, shift):
    def moved(shape):
        return shape._replace(center=Vec2(shape.center.x + shift.x, shape.center.y + shift.y))

    assert hit_side(moved(ball), moved(box)) is hit_side(ball, box)


@pytest.mark.parametrize(
    ("x", "y", "swap"),
    [
        (-1, 1, {Side.LEFT: Side.RIGHT, Side.RIGHT: Side.LEFT}),
        (1, -1, {Side.TOP: Side.BOTTOM, Side.BOTTOM: Side.TOP}),
    ],
)
@given(ball=balls, box=boxes)
def test_a_mirror_swaps_two_faces(x, y, swap, ball, box):
    def mirrored(shape):
        return shape._replace(center=Vec2(shape.center.x * x, shape.center.y * y))

    side = hit_side(ball, box)
    on_the_mirror = ball.center.x == box.center.x if x < 0 else ball.center.y == box.center.y
    expected = side if on_the_mirror else swap.get(side, side)
    assert hit_side(mirrored(ball), mirrored(box)) is expected
