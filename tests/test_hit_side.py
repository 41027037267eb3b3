"""`hit_side` names the face of a box that a ball touches.

Every case is played against this box. The diagonals are where the answer changes.

          `.           TOP           .'
            `.                     .'
     y = 15   +-------------------+
              |                   |
       LEFT   |       (0, 0)      |   RIGHT
              |                   |
    y = -15   +-------------------+
            .' x = -30      x = 30 `.
          .'          BOTTOM         `.
"""

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from breakout import Aabb, Circle, Side, Vec2, hit_side

BOX = Aabb(Vec2(0, 0), Vec2(30, 15))

# fmt: off
CASES = [
    # What it shows                                         Centre      Radius  Answer
    ("a ball on the top face",                              (0, 20),     11,    Side.TOP),
    ("a ball under the bottom face",                        (0, -20),    11,    Side.BOTTOM),
    ("a ball at the left face",                             (-35, 0),    11,    Side.LEFT),
    ("a ball at the right face",                            (35, 0),     11,    Side.RIGHT),
    ("the far end of the top is still the top",             (29, 20),    11,    Side.TOP),

    ("exactly touching is a hit",                           (0, 26),     11,    Side.TOP),
    ("a hair further is a miss",                            (0, 26.01),  11,    None),
    ("exactly touching a side is a hit",                    (-41, 0),    11,    Side.LEFT),
    ("a hair further from a side is a miss",                (-41.01, 0), 11,    None),

    # At a corner, the longer part of the offset wins.
    ("at a corner, more above than beside",                 (33, 22),    11,    Side.TOP),
    ("at a corner, more beside than above",                 (37, 18),    11,    Side.RIGHT),
    ("at a corner, more below than beside",                 (-33, -22),  11,    Side.BOTTOM),
    ("at a corner, more beside than below",                 (-37, -18),  11,    Side.LEFT),
    ("exactly touching a corner: 6, 8, 10",                 (36, 23),    10,    Side.TOP),
    ("a ball is round, so it can miss a corner",            (38, 23),    11,    None),

    # On a diagonal, top and bottom win.
    ("a tie at the top right",                              (35, 20),    11,    Side.TOP),
    ("a tie at the top left",                               (-35, 20),   11,    Side.TOP),
    ("a tie at the bottom right",                           (35, -20),   11,    Side.BOTTOM),
    ("a tie at the bottom left",                            (-35, -20),  11,    Side.BOTTOM),

    # A centre on or in the box has no offset, so the nearest face wins.
    ("the centre on the top edge",                          (10, 15),    11,    Side.TOP),
    ("the centre on the left edge",                         (-30, 5),    11,    Side.LEFT),
    ("the centre on a corner",                              (30, 15),    11,    Side.TOP),
    ("inside, nearest the top",                             (5, 10),     11,    Side.TOP),
    ("inside, nearest the bottom",                          (5, -10),    11,    Side.BOTTOM),
    ("inside, nearest the left",                            (-25, 2),    11,    Side.LEFT),
    ("inside, nearest the right",                           (25, 2),     11,    Side.RIGHT),
    ("inside, as near the right as the top",                (25, 10),    11,    Side.TOP),
    ("inside, as near the left as the bottom",              (-25, -10),  11,    Side.BOTTOM),
    ("dead centre",                                         (0, 0),      11,    Side.TOP),

    ("a ball far bigger than the box",                      (100, 0),    80,    Side.RIGHT),
    ("a ball with no size, on an edge",                     (30, 0),     0,     Side.RIGHT),
]
# fmt: on


@pytest.mark.parametrize(("what", "center", "radius", "answer"), CASES, ids=[c[0] for c in CASES])
def test_case(what, center, radius, answer):
    assert hit_side(Circle(Vec2(*center), radius), BOX) is answer, what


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


def test_the_middle_of_a_tall_box_counts_as_its_right():
    tall = Aabb(Vec2(0, 0), Vec2(15, 30))
    assert hit_side(Circle(Vec2(0, 0), 11), tall) is Side.RIGHT
