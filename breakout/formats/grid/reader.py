"""Reading a bare grid: what stands above it, how its cells are split, and what they mean."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from breakout.formats.grid.cells import (
    CHARACTERS,
    SEPARATOR_NAMES,
    SPACES,
    choose_separator,
    column_of,
    is_number,
    split_line,
    split_rows,
)
from breakout.formats.grid.titles import is_prose, is_sentence, may_be_title, title_in, words_in
from breakout.formats.layout import Layout, build_level
from breakout.formats.legend import EMPTY, Entry, Legend, numbered_brick, over_defaults
from breakout.formats.limits import TOO_TALL, TOO_WIDE
from breakout.formats.report import WHOLE_FILE, FileReport, Place, StopReadingError
from breakout.formats.wording import counted, quoted
from breakout.game.kinds import COLORS
from breakout.game.level import MAX_ROWS, Cell, brick_spec

_FILLER = ' \t,;"'
_LONGEST_LINE = 2000
_MOST_HEADING_LINES = 10
_SIZE = re.compile(r'\s*"?([0-9]{1,6})"?(?:\s*[,;xX\u00d7]\s*|\s+)"?([0-9]{1,6})[\s,;"]*')
_SEPARATOR_HINT = re.compile(r'"?sep=.?"?', re.IGNORECASE)
_SPACED_SYMBOLS = re.compile(r"\S(?: \S)*")

_LEARNOPENGL = {
    "0": EMPTY,
    "1": Entry(brick_spec("wall")),
    **{
        str(number): Entry(brick_spec(color=COLORS[name]))
        for number, name in enumerate(("blue", "green", "yellow", "orange", "red", "violet"), 2)
    },
}


@dataclass
class _Grid:
    """Some lines, taken as a grid. `top` is the line number of the first."""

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
        return next(index for index, line in enumerate(self.lines) if line.strip(_FILLER))

    @property
    def head(self) -> str:
        return self.lines[self.first_written]

    @property
    def head_place(self) -> Place:
        return self.top + self.first_written, 1

    def below(self, index: int) -> "_Grid":
        return _Grid(self.lines[index:], self.top + index, self.legend)

    def below_head(self) -> "_Grid | None":
        start = self.first_written + 1
        return self.below(start) if start < len(self.lines) else None

    def locate(self, cell: Cell) -> Place:
        row, column = cell
        return self.top + row, column_of(self.lines[row], self.separator, column)


def read_grid(report: FileReport, default_name: str, overrides: Legend) -> None:
    legend = over_defaults(overrides)
    grid = _Grid(_lines(report, legend), 1, legend)
    if _SEPARATOR_HINT.fullmatch(grid.head.strip(" ")):
        grid = grid.below_head() or grid  # Excel's way of naming the separator.
    title, grid = _take_title(report, grid)
    grid = _skip_size(report, grid)
    report.format = f"{SEPARATOR_NAMES[grid.separator]}-grid"
    _refuse_sentences(report, grid)
    numbers = _number_legend(report, grid, overrides)
    _doubt_spacing(report, grid)
    layout = Layout(grid.rows, grid.locate)
    level = build_level(report, layout, {**legend, **numbers, **overrides}, partial(_advise, grid))
    report.add_level(replace(level, name=title or default_name), grid.locate)


def _lines(report: FileReport, legend: Legend) -> list[str]:
    """The lines down to the last that is not blank, once they are known to be few and short."""
    text = report.text.replace("\N{NO-BREAK SPACE}", " ")
    filler = "".join(mark for mark in _FILLER if legend.get(mark, EMPTY) == EMPTY)
    written = len(text.rstrip(filler + "\n"))
    if not text[:written].strip(_FILLER + "\n"):
        report.stop(WHOLE_FILE, "the file is empty; write a row of bricks, such as RRRR")
    end = text.find("\n", written)
    lines = (text if end < 0 else text[:end]).split("\n", MAX_ROWS + _MOST_HEADING_LINES)
    if is_prose([line[:_LONGEST_LINE] for line in lines[:50]], legend):
        report.stop(WHOLE_FILE, "this reads as words, not as a level in any format that loads")
    report.format = "grid"
    if len(lines) > MAX_ROWS + _MOST_HEADING_LINES:
        report.stop((MAX_ROWS + 1, 1), TOO_TALL)
    for number, line in enumerate(lines, 1):
        if line[_LONGEST_LINE:].strip(_FILLER):
            report.stop((number, _LONGEST_LINE + 1), TOO_WIDE)
    return [line[:_LONGEST_LINE] for line in lines]


def _take_title(report: FileReport, grid: _Grid) -> tuple[str | None, _Grid]:
    rest = grid.below_head() if words_in(grid.head) else None
    if rest is None or not any(line.strip(_FILLER) for line in rest.lines):
        return None, grid
    gap = rest.first_written
    rest = rest.below(gap)
    body = (_SIZE.fullmatch(rest.head) and rest.below_head()) or rest
    title = title_in(grid.head, body.separator, body.width, grid.legend)
    if title is None:
        if body.separator == CHARACTERS and may_be_title(grid.head, body.width):
            report.warn(grid.head_place, "this was read as a row; if it is a title, remove it")
        return None, grid
    skipped = f", and skipped {counted(gap, 'blank line')} under it" if gap else ""
    report.warn(grid.head_place, f"took {quoted(title)} as the level's name, not as a row{skipped}")
    return title, rest


def _skip_size(report: FileReport, grid: _Grid) -> _Grid:
    size = _SIZE.fullmatch(grid.head)
    rest = grid.below_head() if size else None
    if size is None or rest is None or not any(line.strip(_FILLER) for line in rest.lines):
        return grid
    numbers = sorted(map(int, size.groups()))
    cells = split_line(grid.head, rest.separator)
    fits_as_row = len(cells) == rest.width and all(cell in grid.legend for cell in cells)
    for body in (rest, rest.below(rest.first_written)):
        if numbers == sorted((len(body.lines), rest.width)):
            if fits_as_row:
                report.warn(grid.head_place, "took this line as the grid's size, not as a row")
            return body
    if fits_as_row or numbers[0] == 0:
        return grid
    actual = f"{counted(len(rest.lines), 'row')} of {counted(rest.width, 'column')}"
    message = f"this looks like the grid's size, but the grid has {actual}"
    if numbers[1] > 9 or grid.separator != rest.separator:
        if "-1" not in rest.head or grid.separator != rest.separator:
            report.stop(grid.head_place, f"{message}; correct the line, or remove it")
    elif not grid.head.startswith(" "):
        report.warn(grid.head_place, f"{message}, so it was read as a row")
    return grid


def _refuse_sentences(report: FileReport, grid: _Grid) -> None:
    """One error for a line of words says more than one for each of its letters."""
    for index, line in enumerate(grid.lines):
        if " " in line and words_in(line) and is_sentence(line, grid.legend):
            message = "this line reads as words, and only the first line can be a title; remove it"
            report.error((grid.top + index, 1), message)
    if report.errors:
        raise StopReadingError


def _number_legend(report: FileReport, grid: _Grid, overrides: Legend) -> Legend:
    """What the numbers mean in the two kinds of grid where they are not hits."""
    symbols = {symbol for row in grid.rows for symbol in row} - {"", " ", *overrides}
    numbers = set(filter(is_number, symbols))
    is_lvl = report.path.suffix.lower() == ".lvl"
    if "-1" in numbers and numbers == symbols:
        report.format = "tile-number-grid"
        return {number: Entry(numbered_brick(int(number))) for number in numbers} | {"-1": EMPTY}
    if is_lvl and numbers == symbols:
        report.format = "learnopengl-grid"
        more = {number: Entry(numbered_brick(int(number))) for number in numbers if int(number) > 0}
        return more | _LEARNOPENGL
    if is_lvl and "1" in numbers and grid.separator != CHARACTERS:
        message = "not every cell is a number, so 1 is a one-hit brick here, and not a wall"
        report.warn(grid.head_place, message)
    return {}


def _doubt_spacing(report: FileReport, grid: _Grid) -> None:
    """Speak up where spaces or blank lines may not mean what their author thinks."""
    written = {grid.top + row: line.rstrip() for row, line in enumerate(grid.lines) if line.strip()}
    if grid.separator == CHARACTERS:
        _doubt_spaces_as_cells(report, written)
        return
    for number, line in enumerate(grid.lines, grid.top):
        if not line.strip(" "):
            report.warn((number, 1), "this blank line counts as an empty row; fill it or remove it")
    symbols = {symbol for row in grid.rows for symbol in row}
    if grid.separator == SPACES and all(grid.legend.get(symbol, EMPTY).brick for symbol in symbols):
        shapes = {re.sub(r"\S", "x", line) for line in written.values()}
        if len(shapes) > 1:
            message = "the spaces were read as separators; write . wherever one is an empty cell"
            report.warn(grid.head_place, message)


def _doubt_spaces_as_cells(report: FileReport, written: dict[int, str]) -> None:
    rows = {number: line.split() for number, line in written.items()}
    cells = [cell for row in rows.values() for cell in row]
    count = len(next(iter(rows.values()), ()))
    uneven = next((number for number, row in rows.items() if len(row) != count), None)
    is_lvl = report.format == "learnopengl-grid"
    if uneven and (is_lvl or "-1" in cells) and all(map(is_number, cells)):
        message = f"this row has {counted(len(rows[uneven]), 'number')} and the first has {count}"
        report.stop((uneven, 1), f"{message}; give every row the same count")
    if len(cells) == len(rows) or not all(map(_SPACED_SYMBOLS.fullmatch, written.values())):
        return
    if "." in cells or 2 * sum(map(is_number, cells)) > len(cells):
        cause = "the rows differ in length" if uneven else "not every cell is a number"
        message = f"{cause}, so each space was read as an empty cell, and not as a separator"
        report.warn((uneven or min(rows), 1), message)


def _advise(grid: _Grid, symbol: str) -> str:
    example = f"{symbol}=plain" if symbol.isalnum() and len(symbol) < 10 else "SYMBOL=plain"
    advice = f"correct it, or say what it means, as in --legend {example}"
    if symbol == "-1":
        return f"-1 is empty only where every cell is a number; {advice}"
    if grid.separator == SPACES and len(symbol) > 1:
        return f"spaces separate the cells here; write . for empty cells instead, or {advice}"
    return f"hits go from 1 to 9; {advice}" if is_number(symbol) else advice
