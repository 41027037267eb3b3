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


def test_the_middle_of_a_tall_box_counts_as_its_right():
    tall = Aabb(Vec2(0, 0), Vec2(15, 30))
    assert hit_side(Circle(Vec2(0, 0), 11), tall) is Side.RIGHT
