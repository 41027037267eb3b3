from hypothesis import given
from hypothesis import strategies as st

from breakout.editing.brushes import mirror_left_half
from breakout.editing.design import Design
from breakout.editing.selection import Selection, Selector
from breakout.editing.toolbox import Toolbox
from breakout.editing.undo import UndoHistory
from breakout.formats import Entry, parse_toml, to_toml
from breakout.game.level import brick_spec
from breakout.physics.shapes import Side
from tests.editing.support import design_of, edits

cells = st.tuples(st.integers(-3, 25), st.integers(-3, 9))


def test_what_a_piece_passes_over_comes_back_and_its_gaps_cover_nothing():
    selection = Selection.lifted(design_of("R.R", "GGG"), (0, 2), (0, 0)).moved(1, 0)
    assert selection.design == design_of("...", "RGR")
    assert selection.moved(1, 0).design == design_of("...", "GGG", "R.R")


def test_a_piece_stops_at_the_edges_and_stays_out_of_the_paddles_row():
    selection = Selection.lifted(design_of(".>.", "#P#"), (0, 1), (9, 1))
    assert selection.moved(-5, 5).design == design_of("..>", "#P#")
    assert selection.moved(1, -5).design == design_of("...", ">..", "#P#")


@given(edits, cells, cells, cells)
def test_any_move_or_paste_gives_a_valid_level_with_the_whole_piece(changes, start, end, way):
    design = design_of("RGB", "<.>", "#P#")
    for change in changes:
        design = change(design)
    if lifted := Selection.lifted(design, start, end):
        assert lifted.design == design
        for selection in (lifted.moved(*way), Selection.pasted(design_of("P"), lifted.piece, way)):
            level = selection.design.to_level()
            assert parse_toml(to_toml(level)) == level
            assert level.bricks >= lifted.piece.to_level().bricks


def test_another_edit_ends_the_selection():
    history = UndoHistory(design_of("R."))
    selector = Selector(history)
    selector.lay(Selection.lifted(history.design, (0, 0), (0, 0)).moved(0, 1))
    history.commit()
    assert selector.selection
    history.undo()
    assert selector.selection is None


def test_a_mirror_turns_a_shield_round():
    left, right = (Entry(brick_spec(open_faces=[side])) for side in (Side.LEFT, Side.RIGHT))
    assert mirror_left_half(Design(((left, left),))).rows == ((left, right),)


def test_a_picked_brick_keeps_all_that_is_its_own_when_one_thing_is_changed():
    own = {"color": "#123456", "points": 7, "moves": "up", "speed": 5, "open_faces": [Side.TOP]}
    toolbox = Toolbox()
    toolbox.pick(Entry(brick_spec("healing", **own)))
    toolbox.toggle_face(Side.TOP)
    toolbox.choose_hits(9)
    assert toolbox.brick == brick_spec("healing", hits=9, **own)
