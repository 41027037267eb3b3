import pytest
from hypothesis import given
from hypothesis import strategies as st

from breakout.editing.gesture import Gesture, court_rows
from breakout.editing.toolbox import Material, Tool, Toolbox
from breakout.editing.undo import UndoHistory
from breakout.formats import Entry, parse_toml, to_toml
from breakout.game.kinds import COLORS
from breakout.game.level import brick_spec
from breakout.game.model.court import Court
from tests.editing.support import design_of

PADDLE_ROW = 22


def drag(design, *cells, tool=Tool.BRUSH, material=Material.BRICK, erase=False):
    history, toolbox = UndoHistory(design), Toolbox()
    toolbox.tool, toolbox.material = tool, material
    gesture = Gesture(history, toolbox, cells[0], erase=erase)
    for cell in cells[1:]:
        gesture.move(cell)
    return history.design


def test_a_drag_that_jumps_out_of_the_grid_paints_up_to_the_edge():
    assert drag(design_of("....", "...."), (0, 1), (0, 9), (1, 9)) == design_of(".111", "....")


def test_a_rectangle_shrinks_again():
    design = drag(design_of("..R", "..."), (0, 0), (9, 9), (1, 1), tool=Tool.RECTANGLE)
    assert design == design_of("11R", "11.")


def test_the_paddle_is_placed_dragged_fenced_and_removed():
    design = drag(design_of("RRR"), (5, 0), material=Material.PADDLE)
    assert design == design_of("RRR", "P..")
    design = drag(design, (PADDLE_ROW, 0), (PADDLE_ROW, 1))
    assert design == design_of("RRR", ".P.")
    design = drag(design, (PADDLE_ROW, 2), (0, 2))
    assert design == design_of("RRR", ".P1")
    assert drag(design, (PADDLE_ROW, 1), (0, 0), erase=True) == design_of("RRR")


@pytest.mark.parametrize("rows", [1, 18, 19, 40])
def test_the_court_is_as_high_as_the_games(rows):
    design = design_of(*["R"] * rows, "P")
    assert court_rows(design) == Court(design.to_level()).rows


cells = st.tuples(st.sampled_from([-1, 0, 1, 5, 17, 18, PADDLE_ROW]), st.integers(-1, 3))


@given(
    st.lists(
        st.tuples(cells, cells, st.sampled_from(Tool), st.sampled_from(Material), st.booleans())
    )
)
def test_any_gestures_leave_a_valid_level(gestures):
    design = design_of("R<.", "#P.")
    for start, end, tool, material, erase in gestures:
        design = drag(design, start, end, tool=tool, material=material, erase=erase)
    assert parse_toml(to_toml(design.to_level())) == design.to_level()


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
