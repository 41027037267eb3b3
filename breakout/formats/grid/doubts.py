"""What may be amiss with a grid: lines that are no rows, and values that are no cells."""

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


def doubt_grid(report: FileReport, grid: GridText) -> None:
    if strays := stray_lines(grid):
        cells = {cell for row in grid.rows for cell in row}
        others = f" and {counted(len(strays) - 1, 'other line')}" if len(strays) > 1 else ""
        message = f"this line{others} may be no row, but a name or a setting; keep only the rows"
        loads = all(is_known(cell, grid.legend) or is_number(cell) for cell in cells)
        # As a row, a size would turn the spaces between the others' cells into cells.
        spoils = SIZE.fullmatch(grid.head) and grid.separator == CHARACTERS and "0" in cells
        complain = report.warn if loads and not (spoils and " " in grid.lines[-1]) else report.stop
        complain((min(strays), 1), message, *without(grid, strays))
    elif grid.separator == CHARACTERS:
        runs = [run for line in grid.lines for run in line.split()]
        is_spaced_lvl = report.path.suffix.lower() == ".lvl" and len(runs) > len(grid.lines)
        if ("-1" in runs or is_spaced_lvl) and all(map(is_number, runs)):
            message = "each character was read as a cell; for numbers, give all rows the same count"
            complain = report.stop if len(runs) > len(grid.lines) else report.warn
            complain(grid.head_place, f"{message}, and two or more")
    else:
        _doubt_separated(report, grid)
    # Many plain levels would raise these doubts, so only one that needed explaining does.
    if grid.separator != CHARACTERS and (report.options.lines or report.options.legend):
        _doubt_values(report, grid)


def stray_lines(grid: GridText) -> list[int]:
    """The numbers of those that are unlike the longest run of lines that are alike.

    A legend can make any line load, so it is no proof that a line is a row.
    """
    runs = [list(run) for shape, run in groupby(grid.lines, _shape) if shape]
    if not runs:
        return []
    lines = max(runs, key=lambda run: (len(run) > 1, sum(map(len, run))))
    model = grid_text(lines, 1, grid.legend, 1)
    symbols = {*_USUAL_SYMBOLS, *"".join(lines), *(cell for row in model.rows for cell in row)}
    has_word_cells = model.separator != CHARACTERS and any(map(words_in, lines))
    rest, strays = {}, []
    for number, line in grid.written.items():
        cells = [cell for cell in split_line(line, model.separator) if cell]
        fits = len(cells) == model.width
        if has_word_cells and len(cells) == 1 and cells[0].isalpha():
            continue  # Such as SKIP, for a blank row.
        is_explained = fits and all(cell in grid.legend for cell in cells)
        if _strange_count(line, symbols) > 1 + fits and not is_explained:
            strays.append(number)
        else:
            rest[number] = cells
    first = min(rest, default=0)
    if model.separator == CHARACTERS or len(lines) < 2:
        head = grid.written.get(first, "").strip()
        is_setting = SIZE.fullmatch(head) or (len(head) < 3 and head.isdecimal())
        odd = [first] if is_setting and _shape(head) != _shape(lines[0]) else []
    else:
        full = len(split_line(lines[0], model.separator))
        odd = [at for at in rest if len(split_line(grid.written[at], model.separator)) != full]
        are_apart = grid.separator != model.separator or odd == list(rest)[: len(odd)]
        if odd != [first] and not (are_apart and all(len(rest[number]) < 3 for number in odd)):
            odd = []
    return sorted(strays + odd)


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
    if not line.strip(FILLER) or _strange_count(line, _USUAL_SYMBOLS) > max(1, count - 1):
        return None
    separators = sum(map(line.strip(" ").count, "\t;,"))
    return (separators + 1, 0) if separators else (count, len(line.rstrip()) * (count == 1))


def _strange_count(line: str, symbols: Container[str]) -> int:
    """Of the letters in its words. A run with only a few of them is a row with typos."""
    words = (run for run in TOKEN.findall(line) if words_in(run) and not spelled_out(run))
    strange = {word: strange_letters(word, symbols) for word in words}
    return len(
        {letter for word, each in strange.items() if 4 * len(each) >= len(word) for letter in each}
    )


def _doubt_separated(report: FileReport, grid: GridText) -> None:
    blank = [number for number, line in enumerate(grid.lines, grid.top) if not line.strip(" ")]
    if blank and not report.options.lines:
        message = "this blank line counts as an empty row; fill it, or it may part two levels"
        report.warn((blank[0], 1), message, *without(grid, blank))
    if len(split_line(grid.head, grid.separator)[:: grid.every]) > grid.width:
        message = "the empty columns on the right are left out; write . in a cell to keep them"
        report.warn(grid.locate((grid.head_place[0] - grid.top, grid.width)), message)
    symbols = {symbol for row in grid.rows for symbol in row}
    are_bricks = all(len(symbol) < 3 and grid.legend.get(symbol, EMPTY).brick for symbol in symbols)
    shapes = {tuple(map(str.isspace, line.rstrip())) for line in grid.written.values()}
    if grid.separator == SPACES and are_bricks and len(shapes) > 1:
        message = "the spaces were read as separators; write . wherever one is an empty cell"
        report.warn(grid.head_place, message)


def _doubt_values(report: FileReport, grid: GridText) -> None:
    rows = [row for row in grid.rows if any(row)]
    places = {tuple(row[:2]) for row in rows if len(row) > 1 and all(map(is_number, row[:2]))}
    if 3 < len(places) == len(rows) and len(set(map(len, rows))) == 1 and grid.width < 8:
        xs, ys = ({place[axis] for place in places} for axis in (0, 1))
        is_explained = all(cell in _USUAL_SYMBOLS for row in rows for cell in row)
        if len(xs) * len(ys) <= 2 * len(rows) and len(rows) >= (8 if is_explained else 4):
            message = "each line was read as a row, but may be a brick that starts with x and y"
            report.warn(grid.head_place, message, {"fields": "x=1,y=2"})
    for step in range(3, MOST_VALUES_IN_A_CELL + 1) if not report.options.every else ():
        groups = [
            {tuple(row[at + 1 : at + step]) for at in range(0, len(row), step)} for row in rows
        ]
        if grid.width >= 3 * step and all(len(tails) == 1 for tails in groups):
            if any(len(set(row)) > 1 for row in rows):
                message = f"the rows repeat every {step} values, which may all describe one brick"
                report.warn(grid.head_place, message, {"every": step})
            return
