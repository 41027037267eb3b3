"""Reading bare grids: which lines are their rows, and what their cells mean."""

import re
from dataclasses import replace
from functools import partial
from itertools import takewhile

from breakout.formats.grid.cells import SEPARATOR_NAMES, SPACES, is_number
from breakout.formats.grid.doubts import doubt_grid, stray_lines, without
from breakout.formats.grid.heading import take_heading
from breakout.formats.grid.lines import FILLER, LONGEST_LINE, GridText, grid_text
from breakout.formats.grid.words import strange_letters, words_in
from breakout.formats.layout import Layout
from breakout.formats.legend import EMPTY, Legend, numbered_tiles, over_defaults, parse_overrides
from breakout.formats.limits import TOO_TALL, TOO_WIDE
from breakout.formats.report import FileReport
from breakout.formats.sections import Section, under_headings
from breakout.formats.symbols import build_levels
from breakout.game.level import MAX_COLUMNS, MAX_ROWS

_MOST_LINES = MAX_ROWS + 10
"""Some may be a heading."""
_PROSE = "this reads as words, and not as a level; a level is rows of bricks, such as RRRR"
_LEARNOPENGL = parse_overrides("0=empty,1=wall,2=blue,3=green,4=yellow,5=orange,6=red,7=violet")


def read_grids(report: FileReport, sections: list[Section]) -> None:
    report.used.add("every")
    sections = sections if report.options.lines else under_headings(report)
    titles, grids = zip(*(_grid(report, section) for section in sections), strict=True)
    layouts = [Layout(grid.rows, grid.locate) for grid in grids]
    symbols = {symbol for layout in layouts for row in layout.rows for symbol in row}
    meanings, hint = _meanings(report, grids[0], symbols - {"", " ", *report.options.legend})
    for index, level in enumerate(build_levels(report, layouts, meanings, hint)):
        name = titles[index] or sections[index].name or report.name_of_level(index, len(grids))
        report.add_level(replace(level, name=name), layouts[index].locate)


def _grid(report: FileReport, section: Section) -> tuple[str, GridText]:
    """The title, if there is one, and the rows. Lines that were asked for are all rows."""
    options, top = report.options, section.top
    legend = over_defaults(options.legend)
    lines = _lines(report, section, legend)
    comments = len(list(takewhile(partial(_is_comment, legend), lines[:-1])))
    if comments > 1 and words_in(" ".join(lines[:comments])[:2000]):  # One alone is a title.
        report.warn((top, 1), f"took the first {comments} lines as comments, not as rows")
        lines, top = lines[comments:], top + comments
    grid = grid_text(lines, top, legend, options.every)
    start = [line for line in grid.lines[:50] if line.strip()]
    if not options.lines and 2 * sum(_is_sentence(line, grid) for line in start) > len(start):
        strays = stray_lines(grid)
        report.stop((top, 1), _PROSE, *(without(grid, strays) if strays else ()))
    report.format = "grid"
    if len(lines) > _MOST_LINES:
        report.stop((top + MAX_ROWS, 1), TOO_TALL)
    # Too many cells for a row, even if half of the commas are decimal ones.
    crowded = re.compile(rf'(?:[\s,;"]*+[^\s,;"]++){{{2 * MAX_COLUMNS * grid.every + 1}}}')
    for number, line in enumerate(lines, top):
        if line[LONGEST_LINE:].strip(FILLER) or crowded.match(line):
            report.stop((number, 1), TOO_WIDE)
    title, grid = ("", grid) if options.lines else take_heading(report, grid)
    if not grid.width:
        report.stop((top, 1), "there are no cells here; write a row of bricks, such as RRRR")
    report.format = f"{SEPARATOR_NAMES[grid.separator]}-grid"
    doubt_grid(report, grid)
    return title, grid


def _lines(report: FileReport, section: Section, legend: Legend) -> list[str]:
    """The lines down to the last that is not blank. Past the limit, one holds all the rest."""
    text = section.text.replace("\N{NO-BREAK SPACE}", " ")
    filler = "".join(mark for mark in FILLER if legend.get(mark, EMPTY) == EMPTY)
    written = len(text.rstrip(filler + "\n"))
    if not text[:written].strip(FILLER + "\n\f"):
        what = "the file is empty" if section.text is report.text else "this level has no rows"
        report.stop((section.top, 1), f"{what}; write a row of bricks, such as RRRR")
    end = text.find("\n", written)
    return (text if end < 0 else text[:end]).split("\n", _MOST_LINES)


def _is_comment(legend: Legend, line: str) -> bool:
    """`# xx #` is a row between two walls."""
    is_marked = line.startswith(("# ", "//", "; ")) and "#" not in line[1:]
    return is_marked and bool(strange_letters(line[:200], legend))


def _is_sentence(line: str, grid: GridText) -> bool:
    has_words = len(line.split()) > 1 and len(words_in(line)) > 1
    return has_words and len(strange_letters(line, grid.legend)) > 2


def _meanings(report: FileReport, grid: GridText, symbols: set[str]) -> tuple[Legend, str]:
    """The legend, and why a symbol may not be in it. In two kinds of grid numbers are not hits."""
    numbers = set(filter(is_number, symbols))
    if "-1" in numbers:
        report.format = "tile-number-grid"
        hint = "in a grid with -1, every cell is a whole number; "
        return {**numbered_tiles(numbers), "": EMPTY}, hint
    if report.path.suffix.lower() == ".lvl":
        if numbers == symbols and not any(number.startswith("-") for number in numbers):
            report.format = "learnopengl-grid"
            return over_defaults({**numbered_tiles(numbers), **_LEARNOPENGL}), ""
        if "1" in numbers and 2 * len(numbers) > len(symbols):
            message = "not every cell is a number, so 1 is a one-hit brick here, and not a wall"
            report.warn(grid.head_place, message)
    hint = "hits go from 1 to 9; " if any(len(number) > 1 for number in numbers) else ""
    if grid.separator == SPACES and any(len(cell) > 1 and not words_in(cell) for cell in symbols):
        hint = "spaces separate the cells here, so write . if they are meant as empty cells; "
    return over_defaults({}), hint
