"""Telling words and cells of several characters from rows. Many letters are symbols too."""

import re
from collections.abc import Container, Sequence

from breakout.formats.colors import parse_color
from breakout.formats.grid.cells import is_known, is_number, symbol_of
from breakout.formats.legend import Legend
from breakout.formats.symbols import spelled_out

TOKEN = re.compile(r"""[^\s,;"']+""")

_LETTERS = re.compile(r"[^\W\d_]+")
_STUTTER = re.compile(r"(.)\1\1|(..)\2\2")
_SAMPLE_LINES = 200
_PADDING = set("_-.")


def words_in(line: str) -> list[str]:
    """The runs of letters that could be spoken. Other scripts get the benefit of the doubt."""
    runs = (run for run in _LETTERS.findall(line) if not _STUTTER.search(run.lower()))
    return [run for run in runs if re.fullmatch("(?i)(?=.*[aeiouy])...+|(?=.*[^ -~])..+", run)]


def strange_letters(line: str, symbols: Container[str]) -> set[str]:
    """Those that are no symbols, and stand in no cell of several characters."""
    runs = (run for run in TOKEN.findall(line) if run not in symbols)
    return {mark.lower() for run in runs for mark in run if mark.isalpha() and mark not in symbols}


def is_row_of_colors(line: str) -> bool:
    cells = [cell for cell in TOKEN.findall(line) if len(cell) > 1]
    return bool(cells) and all(map(parse_color, cells))


def long_cells(lines: Sequence[str], legend: Legend, *, may_have_fields: bool) -> set[str]:
    """The runs of characters that each seem to be one cell. A title must not be among them."""
    written = [line for line in lines[:_SAMPLE_LINES] if not line.lower().startswith("sep=")]
    rows = [row for row in map(TOKEN.findall, written) if row]
    if len(rows) > 1 and len(rows[0]) != len(rows[1]):
        head, is_lower = " ".join(rows[0]), rows[1][0].islower()
        is_name = len(rows[0]) == 1 and head.islower() != is_lower  # `Gold` over `red,blue`.
        rows = rows[1:] if is_name or not is_row_of_colors(head) else rows
    cells = [cell for row in rows for cell in row if len(cell) > 1]
    if all(is_number(symbol_of(cell)) for cell in cells):
        return set()
    is_table = len({len(row) for row in rows}) == 1 and len(rows[0]) > 1
    if is_table and _have_fields([cell for row in rows for cell in row]):
        return set(cells) if may_have_fields else set()
    spelled = [cell for cell in cells if cell in legend or spelled_out(cell)]
    below = {cell for row in rows[1:] for cell in row if len(cell) > 1}
    # `wall,red,wall` is a row, though `Red wall` is a title.
    is_title = len(rows[0]) < 3 and len(set(rows[0])) == len(rows[0])
    is_whole_row = not is_title and all(cell in legend or spelled_out(cell) for cell in rows[0])
    reads_as_characters = all(is_known(mark, legend) for line in written for mark in line)
    if reads_as_characters or not (below or len(rows) == 1 or is_whole_row):
        return set()
    if 2 * len(spelled) > len(cells) or (is_table and _are_repeated_words(cells, legend)):
        return {*spelled, *below}
    return set()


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
    are_words = all(words_in(cell) and len(set(cell)) > 2 for cell in cells)
    has_strange_marks = not all(is_known(mark, legend) for cell in cells for mark in cell)
    return are_words and has_strange_marks and 3 * len(set(cells)) <= 2 * len(cells)
