r"""`reflect` turns a ball that approaches a face, and leaves any other alone.

approaching      leaving        sliding
  \     ^            ^
   v   /            /          ------->
----------      ----------     ----------   TOP
"""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from breakout import Side, Vec2, reflect

# fmt: off
CASES = [
    # The ball is    Face         Before    After
    ("approaching",  Side.TOP,    (3, -4),  (3, 4)),
    ("leaving",      Side.TOP,    (3, 4),   (3, 4)),
    ("approaching",  Side.BOTTOM, (3, 4),   (3, -4)),
    ("leaving",      Side.BOTTOM, (3, -4),  (3, -4)),
    ("approaching",  Side.LEFT,   (3, 4),   (-3, 4)),
    ("leaving",      Side.LEFT,   (-3, 4),  (-3, 4)),
    ("approaching",  Side.RIGHT,  (-3, 4),  (3, 4)),
    ("leaving",      Side.RIGHT,  (3, 4),   (3, 4)),
]
# fmt: on


@pytest.mark.parametrize(("what", "side", "before", "after"), CASES)
def test_case(what, side, before, after):
    assert reflect(Vec2(*before), side) == after, what


@pytest.mark.parametrize(
    ("side", "velocity"),
    [(Side.TOP, (3, 0.0)), (Side.BOTTOM, (3, 0.0)), (Side.LEFT, (0.0, 4)), (Side.RIGHT, (0.0, 4))],
)
def test_sliding_along_a_face_is_no_approach(side, velocity):
    # A flipped 0.0 is -0.0, which compares equal but prints differently.
    assert repr(reflect(Vec2(*velocity), side)) == repr(Vec2(*velocity))


speeds = st.floats(-10_000, 10_000)


@given(st.builds(Vec2, speeds, speeds), st.sampled_from(Side))
def test_it_keeps_the_speed_and_a_second_touch_changes_nothing(velocity, side):
    once = reflect(velocity, side)
    assert (abs(once.x), abs(once.y)) == (abs(velocity.x), abs(velocity.y))
    assert reflect(once, side) == once
