"""Some lines of a file, taken as a grid."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from breakout.formats.grid.cells import CHARACTERS, choose_separator, column_of, split_line
from breakout.formats.grid.words import long_cells
from breakout.formats.layout import trim_right_margin
from breakout.formats.legend import EMPTY, Legend
from breakout.formats.report import Locator, Place
from breakout.game.level import MAX_COLUMNS

FILLER = ' \t,;"'
LONGEST_LINE = 2000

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
    every: int

    @cached_property
    def separator(self) -> str:
        return choose_separator(self.lines, self.legend)

    @cached_property
    def rows(self) -> Sequence[Sequence[str]]:
        """The cells of every line, less the blank margin on the right that nobody meant."""
        if self.separator == CHARACTERS:
            lines, most = self.lines, MAX_COLUMNS * self.every
            lines = trim_right_margin(lines, most) if self.legend[" "] == EMPTY else lines
            return [line[:: self.every] for line in lines]
        rows = [split_line(line, self.separator)[:: self.every] for line in self.lines]
        filled = [[column for column, symbol in enumerate(row) if symbol] for row in rows]
        left = min((columns[0] for columns in filled if columns), default=0)
        right = max((columns[-1] for columns in filled if columns), default=0)
        return [row[: max(right + 1, min(right + 1 + left, MAX_COLUMNS))] for row in rows]

    @cached_property
    def width(self) -> int:
        return max(map(len, self.rows))

    @cached_property
    def written(self) -> dict[int, str]:
        """The lines that are not blank, by their numbers."""
        return {at: line for at, line in enumerate(self.lines, self.top) if line.strip(FILLER)}

    @property
    def head_place(self) -> Place:
        return next(iter(self.written), self.top), 1

    @property
    def head(self) -> str:
        return self.lines[self.head_place[0] - self.top]

    def from_line(self, number: int) -> "GridText":
        return replace(self, lines=self.lines[number - self.top :], top=number)

    def below_head(self) -> "GridText | None":
        return self.from_line(self.head_place[0] + 1) if len(self.written) > 1 else None

    @property
    def locate(self) -> Locator:
        """A report keeps this, so it must not hold on to the rows."""
        lines, top, separator, every = self.lines, self.top, self.separator, self.every
        return lambda cell: (top + cell[0], column_of(lines[cell[0]], separator, cell[1] * every))


def grid_text(lines: list[str], top: int, legend: Legend, every: int) -> GridText:
    """The grid's legend also lists its cells of several characters, though not what they mean."""
    lines = _unboxed([line[:LONGEST_LINE] for line in lines], legend)
    long = long_cells(lines, legend, may_have_fields=every < 2)
    return GridText(lines, top, {**dict.fromkeys(long, EMPTY), **legend}, every or 1)


def _unboxed(lines: list[str], legend: Legend) -> list[str]:
    """`[R][ ][G]` and `|R| |G|` with commas between the cells, which keep their columns."""
    for mark, row in _BOXED_ROWS.items():
        if mark not in legend and all(row.fullmatch(line) for line in lines if line.strip()):
            inside = (line.rstrip()[:-1].replace(mark, " ", 1).replace("[", " ") for line in lines)
            return [line.replace("]" if mark == "[" else mark, ",") for line in inside]
    return lines
