from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import test_hit_side
from tests.ui.desktop import skip_without_arcade, wait_until

skip_without_arcade()

from breakout import Circle, Side, Vec2, hit_side
from breakout.art.palette import COURT, mix
from breakout.ui.lab import LabScreen
from breakout.ui.lab.case import BOX, FINEST_STEP, TOUR, Case
from breakout.ui.lab.diagram import tip
from breakout.ui.lab.side_map import SIDE_COLORS, TOUCHING, side_map_image
from tests.ui.driving import tap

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
        ("Face", Side.TOP, "vy < 0: the ball is heading into the top face, so vy flips"),
        ("Leaving", Side.TOP, "vy > 0: the ball is already leaving the top face"),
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


def test_the_shading_is_hit_sides_answer_away_from_the_borders():
    image, seen = side_map_image((240, 160), 2, 11), set()
    sides = {(*mix(COURT, color, TOUCHING), 255): side for side, color in SIDE_COLORS.items()}
    for x in range(-58, 59, 2):
        for y in range(-38, 39, 2):
            near = [Vec2(x + dx, y + dy) for dx in (-1, 1) for dy in (-1, 1)]
            answers = {hit_side(Circle(point, 11), BOX) for point in near}
            if len(answers) == 1:
                assert {sides.get(image.getpixel((120 + 2 * x, 80 - 2 * y)))} == answers
                seen |= answers
    assert seen == {*Side, None}


def test_dragging_the_arrow_changes_only_the_velocity(window):
    lab = LabScreen(window)
    window.push(lab)
    for number in range(len(TOUR), 0, -1):
        tap(window, f"KEY_{number}")
        window.on_draw()
    before, place = lab.case, lab._diagram.to_canvas
    lab.on_pointer_press(*place(tip(before.center, before.velocity)), 1)
    lab.on_pointer_move(*place(tip(before.center, Vec2(101, 199))))
    assert lab.case == replace(before, velocity=Vec2(100, 200))


def test_the_installed_lab_follows_a_drag_and_prints_the_case(launch):
    app = launch("lab")
    app.wait_for_title("Lab: Side.TOP")
    app.point(60, 340)
    app.xdotool("mousedown", 1)
    app.wait_for_title("Lab: None")
    app.point(280, 340)
    app.xdotool("mouseup", 1)
    app.wait_for_title("Lab: Side.LEFT")
    app.press("p")
    row = read_row(wait_until(app.output, "the row"))
    assert row[3] is Side.LEFT
    test_hit_side.test_case(*row)
    app.press("Escape")
    assert app.wait_for_exit() == 0
