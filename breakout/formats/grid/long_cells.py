"""Telling cells of several characters from rows of one-character cells, and from prose."""

import re
from collections.abc import Sequence

from breakout.formats.grid.cells import is_known, is_number, symbol_of
from breakout.formats.grid.titles import words_in
from breakout.formats.legend import Legend
from breakout.formats.symbols import spelled_out

_TOKEN = re.compile(r"""[^\s,;"']+""")
_SAMPLE_LINES = 200
_PADDING = set("_-.")


def long_cells(lines: Sequence[str], legend: Legend) -> set[str]:
    """The runs of characters that each seem to be one cell. A title must not be among them."""
    written = [line for line in lines[:_SAMPLE_LINES] if not line.lower().startswith("sep=")]
    rows = [row for row in map(_TOKEN.findall, written) if row]
    if len(rows) > 1 and len(rows[0]) != len(rows[1]):
        first, rows = rows[0], rows[1:]
    else:
        first = []
    cells = [cell for row in rows for cell in row if len(cell) > 1]
    if all(is_number(symbol_of(cell)) for cell in cells):
        return set()
    reads_as_characters = all(is_known(mark, legend) for line in written for mark in line)
    spelled = [cell for cell in cells if cell in legend or spelled_out(cell)]
    is_below_head = len(rows) == 1 or any(len(cell) > 1 for row in rows[1:] for cell in row)
    is_table = len({len(row) for row in rows}) == 1 and len(rows[0]) > 1
    if is_table and _have_fields([cell for row in rows for cell in row]):
        return set(cells)
    if reads_as_characters or not (is_below_head or _is_whole_row(rows[0], legend)):
        return set()
    if 2 * len(spelled) > len(cells) or (is_table and _are_repeated_words(cells, legend)):
        below = {cell for row in rows[1:] for cell in row if len(cell) > 1}
        return {*spelled, *below, *(cell for cell in first if cell in cells)}
    return set()


def _is_whole_row(row: list[str], legend: Legend) -> bool:
    """`wall,red,wall` is a row, though `Red wall` is a title."""
    is_title = len(row) < 3 and len(set(row)) == len(row)
    return not is_title and all(cell in legend or spelled_out(cell) for cell in row)


def _have_fields(cells: list[str]) -> bool:
    """Whether each place in a cell has a job of its own, as in `1_ 2_` and `R1 G2`."""
    if {len(cell) for cell in cells} not in ({2}, {3}):
        return False
    places = [set(marks) for marks in zip(*cells, strict=True)]
    if any(marks <= _PADDING for marks in places):
        # With `R.R G.G`, the dots are more likely to be gaps.
        return len(places) == 2 or places[1] != {"."}
    filled = ["".join(marks - _PADDING - {"0"}) for marks in places]
    return any(map(str.isalpha, filled)) and any(map(str.isdecimal, filled))


def _are_repeated_words(cells: list[str], legend: Legend) -> bool:
    words = [cell for cell in cells if words_in(cell) and len(set(cell)) > 2]
    has_strange_letters = not all(is_known(mark, legend) for cell in cells for mark in cell)
    return (
        has_strange_letters and len(words) == len(cells) and 3 * len(set(cells)) <= 2 * len(cells)
    )
