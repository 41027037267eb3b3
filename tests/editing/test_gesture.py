import pytest
from hypothesis import given
from hypothesis import strategies as st

from breakout.editing.gesture import Gesture, court_rows
from breakout.editing.toolbox import Layer, Tool, Toolbox
from breakout.editing.undo import UndoHistory
from breakout.formats import Entry, parse_toml, to_toml
from breakout.game.kinds import COLORS
from breakout.game.level import brick_spec
from breakout.game.model.court import Court
from tests.editing.support import plan_of

PADDLE_ROW = 22


def drag(plan, *cells, tool=Tool.BRUSH, layer=Layer.BRICK, erase=False):
    history, toolbox = UndoHistory(plan), Toolbox()
    toolbox.tool, toolbox.layer = tool, layer
    gesture = Gesture(history, toolbox, cells[0], erase=erase)
    for cell in cells[1:]:
        gesture.move(cell)
    return history.plan


def test_a_drag_that_jumps_out_of_the_grid_paints_up_to_the_edge():
    assert drag(plan_of("....", "...."), (0, 1), (0, 9), (1, 9)) == plan_of(".111", "....")


def test_a_rectangle_shrinks_again():
    plan = drag(plan_of("..R", "..."), (0, 0), (9, 9), (1, 1), tool=Tool.RECTANGLE)
    assert plan == plan_of("11R", "11.")


def test_the_paddle_is_placed_dragged_fenced_and_removed():
    plan = drag(plan_of("RRR"), (5, 0), layer=Layer.PADDLE)
    assert plan == plan_of("RRR", "P..")
    plan = drag(plan, (PADDLE_ROW, 0), (PADDLE_ROW, 1))
    assert plan == plan_of("RRR", ".P.")
    plan = drag(plan, (PADDLE_ROW, 2), (0, 2))
    assert plan == plan_of("RRR", ".P1")
    assert drag(plan, (PADDLE_ROW, 1), (0, 0), erase=True) == plan_of("RRR")


@pytest.mark.parametrize("rows", [1, 18, 19, 40])
def test_the_court_is_as_high_as_the_games(rows):
    plan = plan_of(*["R"] * rows, "P")
    assert court_rows(plan) == Court(plan.to_level()).rows


cells = st.tuples(st.sampled_from([-1, 0, 1, 5, 17, 18, PADDLE_ROW]), st.integers(-1, 3))


@given(
    st.lists(st.tuples(cells, cells, st.sampled_from(Tool), st.sampled_from(Layer), st.booleans()))
)
def test_any_gestures_leave_a_valid_level(gestures):
    plan = plan_of("R<.", "#P.")
    for start, end, tool, layer, erase in gestures:
        plan = drag(plan, start, end, tool=tool, layer=layer, erase=erase)
    assert parse_toml(to_toml(plan.to_level())) == plan.to_level()


def test_the_toolboxs_choices_combine_and_a_pick_takes_the_very_brick():
    toolbox = Toolbox()
    toolbox.choose_hits(3)
    assert toolbox.brick == brick_spec(hits=3)
    toolbox.choose_color(COLORS["red"])
    toolbox.choose_moves("up")
    toolbox.choose_hits(2)
    assert toolbox.brick == brick_spec(color=COLORS["red"], hits=2, moves="up")
    rare = brick_spec("healing", points=7, moves="down", speed=12)
    toolbox.choose_tool(Tool.PICK)
    toolbox.pick(Entry(rare, "gun"))
    assert (toolbox.brick, toolbox.color, toolbox.tool) == (rare, None, Tool.BRUSH)
