"""Reading a bare grid: what its cells mean, and what may be amiss."""

import re
from dataclasses import replace
from functools import partial
from itertools import islice, takewhile

from breakout.formats.grid.cells import (
    CHARACTERS,
    SEPARATOR_NAMES,
    SPACES,
    is_number,
    split_line,
)
from breakout.formats.grid.heading import take_heading
from breakout.formats.grid.lines import FILLER, GridText, grid_text
from breakout.formats.grid.titles import is_prose, is_sentence, words_in
from breakout.formats.layout import Layout
from breakout.formats.legend import EMPTY, Entry, Legend, numbered_brick, over_defaults
from breakout.formats.limits import MAX_LEVELS, TOO_MANY_LEVELS, TOO_TALL, TOO_WIDE
from breakout.formats.options import Options
from breakout.formats.report import FileReport, StopReadingError, place_of
from breakout.formats.symbols import build_levels
from breakout.formats.wording import counted
from breakout.game.kinds import COLORS
from breakout.game.level import MAX_COLUMNS, MAX_ROWS, brick_spec

_LONGEST_LINE = 2000
_MOST_HEADING_LINES = 10
# Too many cells for a row, even if half of the commas are decimal ones.
_CROWDED = re.compile(rf'(?:[\s,;"]*+[^\s,;"]++){{{2 * MAX_COLUMNS + 1}}}')
_SPACED_SYMBOLS = re.compile(r"\S(?: \S)*")
_LEVEL_HEADING = re.compile(
    r"^[-=#/*;\[ ]{0,20}((?:level|stage|round) ?\d{1,4}\b.{0,80})\n(?:[ ,;]*+\n)*+", re.I | re.M
)

_PROSE = "this reads as words, and not as a level; a level is rows of bricks, such as RRRR"
_BLANK_LINE = (
    "this blank line counts as an empty row; fill it or remove it, or if it parts two levels, "
    "write Level 1 above the first and Level 2 above the second"
)
_NO_ROWS = "the file is empty; write a row of bricks, such as RRRR"
_TILE_NUMBERS = "tile-number-grid"
_LEARNOPENGL_NUMBERS = "learnopengl-grid"
_LEARNOPENGL = {
    "0": EMPTY,
    "1": Entry(brick_spec("wall")),
    **{
        str(number): Entry(brick_spec(color=COLORS[name]))
        for number, name in enumerate(("blue", "green", "yellow", "orange", "red", "violet"), 2)
    },
}


def read_grid(report: FileReport, default_name: str, options: Options) -> None:
    legend = over_defaults(options.legend)
    sections = _sections(report)
    grids = [_grid(report, text, top, legend) for _, text, top in sections]
    layouts = [Layout(grid.rows, grid.locate) for _, grid in grids]
    symbols = {symbol for layout in layouts for row in layout.rows for symbol in row}
    meanings = _meanings(report, grids[0][1], symbols - {"", " ", *options.legend})
    for _, grid in grids:
        _doubt_spacing(report, grid)
    hint = _hint(report, grids[0][1], symbols - {*meanings, *options.legend})
    levels = build_levels(report, layouts, meanings, options, hint)
    for (heading, _, _), (title, grid), level in zip(sections, grids, levels, strict=True):
        report.add_level(replace(level, name=title or heading or default_name), grid.locate)


def _sections(report: FileReport) -> list[tuple[str, str, int]]:
    """Lines such as `Level 2` divide a set. Each part has its heading, its text and its line."""
    text = report.text
    headings = list(islice(_LEVEL_HEADING.finditer(text), MAX_LEVELS + 1))
    if len(headings) < 2 or text[: headings[0].start()].strip():
        return [("", text, 1)]
    if len(headings) > MAX_LEVELS:
        report.stop(place_of(text, headings[-1].start()), TOO_MANY_LEVELS)
    sections, top, start = [], 1, 0
    ends = [heading.start() for heading in headings[1:]] + [len(text)]
    for heading, end in zip(headings, ends, strict=True):
        top += text.count("\n", start, heading.end())
        start = heading.end()
        sections.append((heading[1].strip(" \t,;:=-#*]"), text[start:end], top))
    return sections


def _grid(report: FileReport, text: str, top: int, legend: Legend) -> tuple[str | None, GridText]:
    """The title, if there is one, and the rows under it."""
    lines = _lines(report, text, top, legend)
    comments = len(list(takewhile(partial(_is_comment, legend), lines[:-1])))
    if comments > 1 and words_in(" ".join(lines[:comments])[:2000]):  # One alone is a title.
        report.warn((top, 1), f"took the first {comments} lines as comments, not as rows")
        lines, top = lines[comments:], top + comments
    grid = grid_text([line[:_LONGEST_LINE] for line in lines], top, legend)
    if is_prose(grid.lines[:50], grid.legend):
        report.stop((top, 1), _PROSE)
    report.format = "grid"
    if len(lines) > MAX_ROWS + _MOST_HEADING_LINES:
        report.stop((top + MAX_ROWS, 1), TOO_TALL)
    for number, line in enumerate(lines, top):
        if line[_LONGEST_LINE:].strip(FILLER) or _CROWDED.match(line):
            report.stop((number, 1), TOO_WIDE)
    title, grid = take_heading(report, grid)
    if not grid.width:
        report.stop((top, 1), _NO_ROWS)
    report.format = f"{SEPARATOR_NAMES[grid.separator]}-grid"
    _refuse_sentences(report, grid)
    return title, grid


def _is_comment(legend: Legend, line: str) -> bool:
    """`# xx #` is a row between two walls."""
    has_strange_letter = any(mark.isalpha() and mark not in legend for mark in line[:200])
    return line.startswith(("# ", "//", "; ")) and has_strange_letter and "#" not in line[1:]


def _lines(report: FileReport, text: str, top: int, legend: Legend) -> list[str]:
    """The lines down to the last that is not blank. Past the limit, one holds all the rest."""
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    filler = "".join(mark for mark in FILLER if legend.get(mark, EMPTY) == EMPTY)
    written = len(text.rstrip(filler + "\n"))
    if not text[:written].strip(FILLER + "\n"):
        report.stop((top, 1), _NO_ROWS if top == 1 else "this level has no rows; add one")
    end = text.find("\n", written)
    return (text if end < 0 else text[:end]).split("\n", MAX_ROWS + _MOST_HEADING_LINES)


def _refuse_sentences(report: FileReport, grid: GridText) -> None:
    """One error for a line of words says more than one for each of its letters."""
    for index, line in enumerate(grid.lines):
        if " " in line and words_in(line) and is_sentence(line, grid.legend):
            message = "this line reads as words, and only the first line can be a title; remove it"
            report.error((grid.top + index, 1), message)
    if report.errors:
        raise StopReadingError


def _meanings(report: FileReport, grid: GridText, symbols: set[str]) -> Legend:
    """The default legend, except in the two kinds of grid whose numbers are not hits."""
    numbers = set(filter(is_number, symbols))
    painted = {number: Entry(numbered_brick(int(number))) for number in numbers}
    if "-1" in numbers:
        report.format = _TILE_NUMBERS
        return {**painted, "-1": EMPTY, "": EMPTY}
    if report.path.suffix.lower() == ".lvl":
        if numbers == symbols and not any(number.startswith("-") for number in numbers):
            report.format = _LEARNOPENGL_NUMBERS
            return over_defaults({**painted, **_LEARNOPENGL})
        if "1" in numbers and 2 * len(numbers) > len(symbols):
            message = "not every cell is a number, so 1 is a one-hit brick here, and not a wall"
            report.warn(grid.head_place, message)
    return over_defaults({})


def _doubt_spacing(report: FileReport, grid: GridText) -> None:
    """Speak up where spaces or blank lines may not mean what their author thinks."""
    written = {grid.top + row: line.rstrip() for row, line in enumerate(grid.lines) if line.strip()}
    if grid.separator == CHARACTERS:
        _doubt_spaces_as_cells(report, written)
        return
    for number, line in enumerate(grid.lines, grid.top):
        if not line.strip(" "):
            report.warn((number, 1), _BLANK_LINE)
    if len(split_line(grid.head, grid.separator)) > grid.width:
        message = "the empty columns on the right are left out; write . in a cell to keep them"
        report.warn(grid.locate((grid.first_written, grid.width)), message)
    symbols = {symbol for row in grid.rows for symbol in row}
    are_bricks = (len(symbol) < 3 and grid.legend.get(symbol, EMPTY).brick for symbol in symbols)
    if grid.separator == SPACES and all(are_bricks):
        shapes = {re.sub(r"\S", "x", line) for line in written.values()}
        if len(shapes) > 1:
            message = "the spaces were read as separators; write . wherever one is an empty cell"
            report.warn(grid.head_place, message)


def _doubt_spaces_as_cells(report: FileReport, written: dict[int, str]) -> None:
    rows = {number: line.split() for number, line in written.items()}
    cells = [cell for row in rows.values() for cell in row]
    count = len(next(iter(rows.values()), ()))
    uneven = next((number for number, row in rows.items() if len(row) != count), None)
    is_lvl = report.format == _LEARNOPENGL_NUMBERS
    if uneven and (is_lvl or "-1" in cells) and all(map(is_number, cells)):
        message = f"this row has {counted(len(rows[uneven]), 'number')} and the first has {count}"
        report.stop((uneven, 1), f"{message}; give every row the same count")
    if len(cells) == len(rows) and "-1" in cells and all(map(is_number, cells)):
        message = "each character was read as a cell; for one number a row, add a comma to each"
        report.warn((min(rows), 1), message)
    if len(cells) == len(rows) or not all(map(_SPACED_SYMBOLS.fullmatch, written.values())):
        return
    if "." in cells or 2 * sum(map(is_number, cells)) > len(cells):
        cause = "the rows differ in length" if uneven else "not every cell is a number"
        message = f"{cause}, so each space was read as an empty cell, and not as a separator"
        report.warn((uneven or min(rows), 1), message)


def _hint(report: FileReport, grid: GridText, unknown: set[str]) -> str:
    """Why some symbols may be unknown."""
    if report.format == _TILE_NUMBERS:
        return "in a grid with -1, every cell is a whole number; "
    if grid.separator == SPACES and any(len(cell) > 1 and not words_in(cell) for cell in unknown):
        return "spaces separate the cells here, so write . if they are meant as empty cells; "
    return "hits go from 1 to 9; " if any(map(is_number, unknown)) else ""
