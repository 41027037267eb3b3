from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from breakout.editing import regions
from breakout.editing.brushes import BrickBrush, DropBrush, mirror_left_half, paint, paint_and_grow
from breakout.editing.design import delete_row, insert_row, with_columns, with_paddle, with_rows
from breakout.editing.survey import Survey
from breakout.game.level import brick_spec
from breakout.game.reach import sealed_cells
from tests.editing.support import ERASER, RED, design_of, edits

cells = st.tuples(st.integers(0, 63), st.integers(0, 63))
LEFT_MOVER = BrickBrush(brick_spec(moves="left"))


@given(cells, cells)
def test_a_line_joins_its_ends_with_no_gap(start, end):
    path = [(row, at) for row, columns in regions.line(start, end).items() for at in columns]
    assert (path[0], path[-1]) == (start, end)
    assert all(abs(a[0] - b[0]) <= 1 and abs(a[1] - b[1]) <= 1 for a, b in pairwise(path))


def test_a_fill_turns_corners_but_crosses_no_diagonal_and_spares_the_paddles_row():
    design = design_of(".#...", ".#.#.", "...#.", "###.#", ".#P#.")
    filled = paint(design, regions.flood(design, (0, 0)), RED)
    assert filled == design_of("R#RRR", "R#R#R", "RRR#R", "###.#", ".#P#.")
    design = design_of("...", ".P.")
    assert paint(design, regions.flood(design, (0, 0)), RED) == design_of("RRR", ".P.")


def test_a_rectangle_can_be_dragged_from_any_corner():
    region = regions.rectangle((1, 2), (0, 1))
    assert paint(design_of("...", "...", "..."), region, RED) == design_of(".RR", ".RR", "...")


def test_mirroring_turns_movers_round():
    assert paint(design_of("...."), {0: [0]}, LEFT_MOVER, mirror=True) == design_of("<..>")
    assert paint(design_of("..."), {0: [1]}, LEFT_MOVER, mirror=True) == design_of(".<.")
    assert mirror_left_half(design_of("R<G..", "##.P.")) == design_of("R<G>R", "##.P#")


def test_nothing_covers_the_paddle_or_moves_in_its_row():
    assert paint(design_of(".P."), {0: [0, 1]}, LEFT_MOVER) == design_of("1P.")


def test_a_drop_needs_a_brick_outlasts_repainting_and_is_erased_with_it():
    design = paint(design_of("G."), {0: [0, 1]}, DropBrush("gun"))
    assert paint(design, {0: [0]}, RED).to_level().drops == {(0, 0): "gun"}
    assert paint(design, {0: [0]}, DropBrush(None)) == design_of("G.")
    assert paint(design, {0: [0]}, ERASER) == design_of("..")


def test_a_brick_under_the_layout_adds_rows_and_erasing_there_does_not():
    design = design_of("G.", "P.")
    assert paint_and_grow(design, {2: [1]}, RED) == design_of("G.", "..", ".R", "P.")
    assert paint_and_grow(design, {1: [0], 2: [1]}, ERASER) == design


@pytest.mark.parametrize(
    ("edit", "number", "expected"),
    [
        (with_rows, 1, ["RG.", "#.P"]),
        (with_rows, 3, ["RG.", "B..", "...", "#.P"]),
        (with_columns, 2, ["RG", "B.", "#P"]),
        (with_columns, 4, ["RG..", "B...", "#.P."]),
        (insert_row, 1, ["RG.", "...", "B..", "#.P"]),
        (delete_row, 0, ["B..", "#.P"]),
        (with_paddle, 0, ["RG.", "B..", "P.."]),
        (with_paddle, None, ["RG.", "B.."]),
    ],
)
def test_reshaping_keeps_the_paddles_row_last(edit, number, expected):
    assert edit(design_of("RG.", "B..", "#.P"), number) == design_of(*expected)


def test_sizes_stay_within_the_limits():
    largest = with_rows(with_columns(design_of("R"), 99), 9999)
    assert (largest.columns, len(largest.rows)) == (64, 5000)
    assert insert_row(largest, 0) == with_paddle(largest, 0) == largest
    assert with_rows(with_columns(largest, 0), 0) == design_of("R")


@given(st.sampled_from([0, 26, 27, 40]), edits)
def test_the_survey_agrees_with_the_whole_level(more_rows, changes):
    design = design_of("#R#.G.....", "###.......", "..........", "#.#*2=....", *["R"] * more_rows)
    survey = Survey(design)
    assert survey.sealed == [(0, 1)]
    for change in changes:
        design = change(design)
        survey.update(design)
    level = design.to_level()
    assert (survey.breakable, survey.sealed) == (level.breakable, sealed_cells(level))
