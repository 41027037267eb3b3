import pytest
from hypothesis import given
from hypothesis import strategies as st

from breakout import Aabb, Side, Vec2, hit_side
from breakout.lab.case import BOX, FINEST_STEP, TOUR, Case
from tests import test_hit_side

points = st.builds(Vec2, st.floats(-50, 50), st.floats(-35, 35))


def read_row(text):
    [row] = eval(f"[{text}]", {"Side": Side})
    return row


@given(points, st.integers(1, 30))
def test_a_printed_row_passes_in_the_table_of_cases(point, radius):
    case = Case(point, Vec2(0, 0), radius).moved_to(point, FINEST_STEP)
    row = read_row(case.test_row())
    assert row[1:] == (case.center, radius, case.side)
    assert BOX == test_hit_side.BOX
    test_hit_side.test_case(*row)


@pytest.mark.parametrize(
    ("name", "side", "words"),
    [
        ("Corner", Side.TOP, "y is longer, and dy > 0"),
        ("Face", Side.TOP, "vy < 0: the ball is heading into the face, so vy flips"),
        ("Leaving", Side.TOP, "vy > 0: the ball is already leaving the face"),
        ("Touch", Side.TOP, "100 = 100: exactly touching is a hit"),
        ("Near miss", None, "162 > 121: no, a miss"),
        ("Tie", Side.BOTTOM, "A tie goes to y, and dy < 0"),
        ("Inside", Side.LEFT, "take the nearest face"),
        ("Two flips", Side.TOP, "so vy flips"),
    ],
)
def test_each_example_shows_what_it_is_named_for(name, side, words):
    case = TOUR[name]
    assert case.side is side
    assert words in str([*case.hit_side_steps(), case.reflect_step()])
    assert bool(case.corner_note()) == (name == "Two flips")


@given(points, st.integers(0, 30), st.sampled_from([BOX, Aabb(Vec2(3, -2), Vec2(9, 25))]))
def test_the_worked_answer_is_hit_sides(point, radius, box):
    case = Case(point, radius=radius, box=box).moved_to(point, FINEST_STEP)
    assert case.side is hit_side(case.ball, box)
