"""What may stand above a grid: a separator's name, a title and a size, in that order."""

import re

from breakout.formats.grid.cells import (
    CHARACTERS,
    split_line,
)
from breakout.formats.grid.lines import FILLER, GridText
from breakout.formats.grid.titles import may_be_title, title_in, words_in
from breakout.formats.report import FileReport
from breakout.formats.wording import counted, quoted

_SIZE = re.compile(r' *"?([0-9]{1,6})"?(?: *[,;xX\u00d7\t] *| +)"?([0-9]{1,6})[\s,;"]*')
_SAMPLE_LINES = 100
_SEPARATOR_HINT = re.compile(r'"?sep=.?"?', re.IGNORECASE)


def take_heading(report: FileReport, grid: GridText) -> tuple[str | None, GridText]:
    """The title, if there is one, and the grid without its heading."""
    if _SEPARATOR_HINT.fullmatch(grid.head.strip(" ")):
        grid = grid.below_head() or grid  # Excel's way of naming the separator.
    title, grid = _take_title(report, grid)
    warnings = len(report.warnings)
    grid = _skip_size(report, grid)
    if len(report.warnings) == warnings:
        _doubt_short_head(report, grid)
    return title, grid


def _doubt_short_head(report: FileReport, grid: GridText) -> None:
    """Some games keep a count or a speed on the first line."""
    written = (line for line in grid.lines[:_SAMPLE_LINES] if line.strip())
    head, *others = [len(split_line(line, grid.separator)) for line in written] or [0]
    may_be_setting = grid.separator != CHARACTERS or (head < 3 and grid.head.strip().isdecimal())
    if may_be_setting and len(others) > 1 and len(set(others)) == 1 and head < others[0]:
        report.warn(
            grid.head_place,
            f"line {grid.head_place[0]} has {counted(head, 'cell')} and the others {others[0]}; "
            "it was read as a row, so remove it if it is a setting, or else fill it up with .",
        )


def _take_title(report: FileReport, grid: GridText) -> tuple[str | None, GridText]:
    rest = grid.below_head() if words_in(grid.head) else None
    if rest is None or not any(line.strip(FILLER) for line in rest.lines):
        return None, grid
    gap = rest.first_written
    rest = rest.below(gap)
    body = (_SIZE.fullmatch(rest.head) and rest.below_head()) or rest
    title = title_in(grid.head, body.separator, body.width, grid.legend)
    if title is None:
        if body.separator == CHARACTERS and may_be_title(grid.head, body.width, body.lines):
            report.warn(grid.head_place, "this was read as a row; if it is a title, remove it")
        return None, grid
    skipped = f", and skipped {counted(gap, 'blank line')} under it" if gap else ""
    report.warn(grid.head_place, f"took {quoted(title)} as the level's name, not as a row{skipped}")
    return title, rest


def _skip_size(report: FileReport, grid: GridText) -> GridText:
    size = _SIZE.fullmatch(grid.head)
    rest = grid.below_head() if size else None
    if size is None or rest is None or not any(line.strip(FILLER) for line in rest.lines):
        return grid
    numbers = sorted(map(int, size.groups()))
    cells = split_line(grid.head, rest.separator)
    fits_as_row = len(cells) == rest.width and all(cell in grid.legend for cell in cells)
    for body in (rest, rest.below(rest.first_written)):
        if numbers == sorted((len(body.lines), rest.width)):
            if fits_as_row:
                report.warn(grid.head_place, "took this line as the grid's size, not as a row")
            return body
    lone_space = " " in grid.head.strip() and not any(" " in line.strip() for line in rest.lines)
    if fits_as_row and lone_space and rest.separator == CHARACTERS:
        report.warn(grid.head_place, "this was read as a row; if it is the grid's size, correct it")
    if fits_as_row or numbers[0] == 0 or rest.width <= 2 or grid.head.startswith(" "):
        return grid
    actual = f"{counted(len(rest.lines), 'row')} of {counted(rest.width, 'column')}"
    message = f"this looks like the grid's size, but the grid has {actual}"
    # As a row, the line would turn the spaces between the others' cells into cells.
    spoils = grid.separator != rest.separator and any("0" in row or "." in row for row in rest.rows)
    if spoils or (numbers[1] > 9 and grid.separator == CHARACTERS):
        report.stop(grid.head_place, f"{message}; correct the line, or remove it")
    if len(cells) < rest.width:
        report.warn(grid.head_place, f"{message}, so it was read as a row")
    return grid
