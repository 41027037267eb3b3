import tracemalloc

from hypothesis import given
from hypothesis import strategies as st

from breakout.editing.brushes import paint
from breakout.editing.plan import Plan, with_columns, with_rows
from breakout.editing.undo import UndoHistory
from breakout.formats import parse_toml
from tests.editing.support import FILES, RED, edits, plan_of


@given(st.sampled_from(FILES), edits)
def test_any_edits_undo_to_the_first_level_and_redo_to_the_last(text, changes):
    level = parse_toml(text)
    history = UndoHistory(Plan.of(level))
    states = [level]
    for change in changes:
        history.do(change(history.plan))
        if history.plan.to_level() != states[-1]:
            states.append(history.plan.to_level())
    for state in states[-2::-1]:
        history.undo()
        assert history.plan.to_level() == state
    assert not history.can_undo
    for state in states[1:]:
        history.redo()
        assert history.plan.to_level() == state
    assert not history.can_redo


def test_a_drag_is_one_step():
    history = UndoHistory(plan_of("..."))
    for column in range(3):
        history.plan = paint(history.plan, {0: [column]}, RED)
    history.commit()
    history.undo()
    assert history.plan == plan_of("...")


def test_only_a_real_edit_ends_redo():
    history = UndoHistory(plan_of("R.."))
    history.do(paint(history.plan, {0: [1]}, RED))
    history.undo()
    history.do(paint(history.plan, {0: [0]}, RED))
    assert history.can_redo
    history.do(paint(history.plan, {0: [2]}, RED))
    assert not history.can_redo


def test_a_step_in_the_largest_level_keeps_only_its_own_row():
    history = UndoHistory(with_rows(with_columns(Plan.blank(""), 64), 5000))
    tracemalloc.start()
    for row in range(2500, 2530):
        history.do(paint(history.plan, {row: [0]}, RED))
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    # A list of all 5,000 rows takes 40,000 bytes, and the plan itself has one.
    assert kept < 3 * 40_000
    history.undo()
    assert history.last_changed_row == 2529
