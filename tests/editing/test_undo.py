import tracemalloc

from hypothesis import given
from hypothesis import strategies as st

from breakout.editing.brushes import paint
from breakout.editing.design import Design, with_columns, with_rows
from breakout.editing.undo import UndoHistory
from breakout.formats import parse_toml
from tests.editing.support import FILES, RED, design_of, edits


@given(st.sampled_from(FILES), edits)
def test_any_edits_undo_to_the_first_level_and_redo_to_the_last(text, changes):
    level = parse_toml(text)
    history = UndoHistory(Design.of(level))
    states = [level]
    for change in changes:
        history.do(change(history.design))
        if history.design.to_level() != states[-1]:
            states.append(history.design.to_level())
    for state in states[-2::-1]:
        history.undo()
        assert history.design.to_level() == state
    assert not history.can_undo
    for state in states[1:]:
        history.redo()
        assert history.design.to_level() == state
    assert not history.can_redo


def test_a_drag_is_one_step():
    history = UndoHistory(design_of("..."))
    for column in range(3):
        history.design = paint(history.design, {0: [column]}, RED)
    history.commit()
    history.undo()
    assert history.design == design_of("...")


def test_only_a_real_edit_ends_redo():
    history = UndoHistory(design_of("R.."))
    history.do(paint(history.design, {0: [1]}, RED))
    history.undo()
    history.do(paint(history.design, {0: [0]}, RED))
    assert history.can_redo
    history.do(paint(history.design, {0: [2]}, RED))
    assert not history.can_redo


def test_a_step_in_the_largest_level_keeps_only_its_own_row():
    history = UndoHistory(with_rows(with_columns(Design.blank(""), 64), 5000))
    tracemalloc.start()
    for row in range(2500, 2530):
        history.do(paint(history.design, {row: [0]}, RED))
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    # A list of all 5,000 rows takes 40,000 bytes, and the design itself has one.
    assert kept < 3 * 40_000
    history.undo()
    assert history.last_changed_row == 2529
