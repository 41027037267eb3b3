"""What may be amiss with a grid: lines that are no rows, and values that are no cells."""

import re
from collections.abc import Container
from itertools import groupby

from breakout.formats.grid.cells import CHARACTERS, SPACES, is_known, is_number, split_line
from breakout.formats.grid.heading import SIZE
from breakout.formats.grid.lines import FILLER, GridText, grid_text
from breakout.formats.grid.words import TOKEN, strange_letters, words_in
from breakout.formats.legend import EMPTY, over_defaults
from breakout.formats.options import MOST_VALUES_IN_A_CELL, OptionValues
from breakout.formats.report import FileReport
from breakout.formats.symbols import spelled_out
from breakout.formats.wording import counted

_USUAL_SYMBOLS = over_defaults({})
_SETTING = re.compile(r"\s*+([A-Za-z_]{3,}+) *+[=:] *+\d++\s*")


def doubt_grid(report: FileReport, grid: GridText) -> None:
    cells = {cell for row in grid.rows for cell in row}
    if strays := stray_lines(grid):
        others = f" and {counted(len(strays) - 1, 'other line')}" if len(strays) > 1 else ""
        message = f"this line{others} may be a name or a setting, and not a row; keep only the rows"
        strange = (cell for cell in cells if not is_known(cell, grid.legend))
        loads = all(is_number(cell) or spelled_out(cell) for cell in strange)
        # As a row, a size would turn the spaces between the others' cells into cells.
        spoils = SIZE.fullmatch(grid.head) and " 0" in "".join(grid.lines[1:]) and " " in cells
        report.warn(
            (strays[0], 1), message, *without(grid, strays), stops=not loads or bool(spoils)
        )
    elif grid.separator == CHARACTERS:
        runs = " ".join(grid.lines).split()
        is_spaced = len(runs) > len(grid.lines)
        are_tiles = "-1" in runs or (is_spaced and report.path.suffix.lower() == ".lvl")
        if are_tiles and all(map(is_number, runs)):
            message = "for cells that are numbers, give all rows the same count, and two or more"
            report.warn(grid.head_place, message, stops=is_spaced)
    else:
        _doubt_separators(report, grid, cells)
    if grid.separator != CHARACTERS and not report.options.every:
        _doubt_values(report, grid)


def stray_lines(grid: GridText) -> list[int]:
    """The numbers of those that are unlike the longest run of lines that are alike.

    A legend can make any line load, so it is no proof that a line is a row.
    """
    runs = [list(run) for shape, run in groupby(grid.lines, _shape) if shape]
    if not runs:
        return []
    longest = max(runs, key=lambda run: (len(run) > 1, sum(map(len, run))))
    model = grid_text(longest, 1, grid.legend, 1)
    symbols = {*_USUAL_SYMBOLS, *"".join(longest), *(cell for row in model.rows for cell in row)}
    has_word_cells = model.separator != CHARACTERS and any(map(words_in, longest))
    words, others = [], {}
    for number, line in grid.written.items():
        cells = list(filter(None, split_line(line, model.separator)))
        if has_word_cells and len(cells) == 1 and cells[0].isalpha():
            continue  # Such as SKIP, for a blank row.
        fits = len(cells) == model.width
        is_explained = fits and all(cell in grid.legend for cell in cells)
        has_words = len(_foreign_letters(line, symbols)) > 1 + fits
        if (has_words and not is_explained) or _is_setting(line):
            words.append(number)
        else:
            others[number] = line
    return sorted(words + _settings(others, model, spoil=grid.separator != model.separator))


def _settings(lines: dict[int, str], model: GridText, *, spoil: bool) -> list[int]:
    """Short lines above the rows, or anywhere if they `spoil` the way that rows are split."""
    first = list(lines)[:1]
    if model.separator == CHARACTERS or len(model.lines) < 2:
        head = next(iter(lines.values()), "").strip()
        is_numeric = SIZE.fullmatch(head) or (len(head) < 3 and head.isdecimal())
        return first if is_numeric and _shape(head) != _shape(model.head.strip()) else []
    width = len(split_line(model.head, model.separator))
    odd = [at for at, line in lines.items() if len(split_line(line, model.separator)) != width]
    are_short = all(len(TOKEN.findall(lines[number])) < 3 for number in odd)
    return odd if odd == first or (are_short and (spoil or odd == list(lines)[: len(odd)])) else []


def without(grid: GridText, strays: Container[int]) -> list[OptionValues]:
    """The `--lines` that makes a level of what lies between each two of these."""
    numbers = range(grid.top, grid.top + len(grid.lines))
    runs = (run for is_stray, run in groupby(numbers, strays.__contains__) if not is_stray)
    written = ([number for number in run if number in grid.written] for run in runs)
    lines = ",".join(f"{run[0]}-{run[-1]}" for run in written if run)
    return [{"lines": lines}] if lines else []


def _shape(line: str) -> tuple[int, int] | None:
    """None for a blank line and for words."""
    count = len(TOKEN.findall(line))
    if not line.strip(FILLER) or len(_foreign_letters(line, _USUAL_SYMBOLS)) > max(1, count - 1):
        return None
    separators = sum(map(line.strip(" ").count, "\t;,"))
    return (separators + 1, 0) if separators else (count, len(line.rstrip()) * (count == 1))


def _is_setting(line: str) -> bool:
    """Such as `ROWS=3`."""
    setting = _SETTING.fullmatch(line)
    return bool(setting and words_in(line) and strange_letters(setting[1], _USUAL_SYMBOLS))


def _foreign_letters(line: str, symbols: Container[str]) -> set[str]:
    """Those in its words. A run with only a few of them is a row with typos."""
    words = (run for run in set(TOKEN.findall(line)) if words_in(run) and not spelled_out(run))
    strange = {word: strange_letters(word, symbols) for word in words}
    return set().union(*(each for word, each in strange.items() if 4 * len(each) >= len(word)))


def _doubt_separators(report: FileReport, grid: GridText, cells: set[str]) -> None:
    blank = [number for number, line in enumerate(grid.lines, grid.top) if not line.strip(" ")]
    if blank and not report.options.lines:
        message = "this blank line counts as an empty row; fill it, or it may part two levels"
        report.warn((blank[0], 1), message, *without(grid, set(blank)))
    if len(split_line(grid.head, grid.separator)[:: grid.every]) > grid.width:
        message = "the empty columns on the right are left out; write . in a cell to keep them"
        report.warn(grid.locate((grid.head_place[0] - grid.top, grid.width)), message)
    are_bricks = all(len(cell) < 3 and grid.legend.get(cell, EMPTY).brick for cell in cells)
    shapes = (tuple(map(str.isspace, line.rstrip())) for line in grid.written.values())
    if grid.separator == SPACES and are_bricks and len(set(shapes)) > 1:
        message = "the spaces were read as separators; write . wherever one is an empty cell"
        report.warn(grid.head_place, message)


def _doubt_values(report: FileReport, grid: GridText) -> None:
    """Several may describe one brick, if spaces group them or all but the first repeat."""
    rows = [row for row in grid.rows if any(row)]
    groups = {len(TOKEN.findall(run)) for line in grid.lines for run in line.split()}
    # Many plain levels repeat, so only one that needed explaining is doubted for that.
    is_explained = report.options.lines or report.options.legend
    may_repeat = is_explained and any(len(set(row)) > 1 for row in rows)
    for step in range(2, min(grid.width // 3, MOST_VALUES_IN_A_CELL) + 1):
        repeats = (len(set(row[at::step])) < 2 for row in rows for at in range(1, step))
        if groups == {step} or (may_repeat and step > 2 and all(repeats)):
            message = f"the values come in groups of {step}, which may each describe one brick"
            report.warn(grid.head_place, message, {"every": step})
            return
