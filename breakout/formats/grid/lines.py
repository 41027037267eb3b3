"""Some lines of a file, taken as a grid."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from breakout.formats.grid.cells import (
    choose_separator,
    column_of,
    split_rows,
)
from breakout.formats.grid.long_cells import long_cells
from breakout.formats.legend import EMPTY, Legend
from breakout.formats.report import Locator, Place

FILLER = ' \t,;"'

_BOXED_ROWS = {
    "[": re.compile(r"\s*(?:\[[^][,]*\] ?){2,}\s*"),
    "|": re.compile(r"\s*\|(?:[^|,]*\|){2,}\s*"),
}


@dataclass
class GridText:
    """`top` is the line number of the first line. The head is the first that is not blank."""

    lines: list[str]
    top: int
    legend: Legend

    @cached_property
    def separator(self) -> str:
        return choose_separator(self.lines, self.legend)

    @cached_property
    def rows(self) -> Sequence[Sequence[str]]:
        return split_rows(self.lines, self.separator, self.legend)

    @cached_property
    def width(self) -> int:
        return max(map(len, self.rows))

    @cached_property
    def first_written(self) -> int:
        return next((index for index, line in enumerate(self.lines) if line.strip(FILLER)), 0)

    @property
    def head(self) -> str:
        return self.lines[self.first_written]

    @property
    def head_place(self) -> Place:
        return self.top + self.first_written, 1

    def below(self, index: int) -> "GridText":
        return GridText(self.lines[index:], self.top + index, self.legend)

    def below_head(self) -> "GridText | None":
        start = self.first_written + 1
        return self.below(start) if start < len(self.lines) else None

    @property
    def locate(self) -> Locator:
        """A report keeps this, so it must not hold on to the rows."""
        lines, top, separator = self.lines, self.top, self.separator
        return lambda cell: (top + cell[0], column_of(lines[cell[0]], separator, cell[1]))


def grid_text(lines: list[str], top: int, legend: Legend) -> GridText:
    """The grid's legend also lists its cells of several characters, though not what they mean."""
    lines = _unboxed(lines, legend)
    return GridText(lines, top, {**dict.fromkeys(long_cells(lines, legend), EMPTY), **legend})


def _unboxed(lines: list[str], legend: Legend) -> list[str]:
    """`[R][ ][G]` and `|R| |G|` with commas between the cells, which keep their columns."""
    for mark, row in _BOXED_ROWS.items():
        if mark not in legend and all(row.fullmatch(line) for line in lines if line.strip()):
            inside = (line.rstrip()[:-1].replace(mark, " ", 1).replace("[", " ") for line in lines)
            return [line.replace("]" if mark == "[" else mark, ",") for line in inside]
    return lines
