"""What may stand above a grid: a separator's name, a title and a size, in that order."""

import re

from breakout.formats.grid.cells import CHARACTERS, SPACES, is_known, split_line
from breakout.formats.grid.lines import GridText
from breakout.formats.grid.words import is_row_of_colors, strange_letters, words_in
from breakout.formats.report import FileReport
from breakout.formats.wording import counted, quoted

SIZE = re.compile(r' *"?([0-9]{1,6})"?(?: *[,;xX\u00d7\t] *| +)"?([0-9]{1,6})[\s,;"]*')

_SEPARATOR_HINT = re.compile(r'"?sep=.?"?', re.IGNORECASE)
"""Excel's."""


def take_heading(report: FileReport, grid: GridText) -> tuple[str, GridText]:
    """The title, if there is one, and the grid without its heading."""
    title = ""
    if _SEPARATOR_HINT.fullmatch(grid.head.strip(" ")):
        grid = grid.below_head() or grid
    if words_in(grid.head) and (below := grid.below_head()):
        rest = below.from_line(below.head_place[0])
        body = (SIZE.fullmatch(rest.head) and rest.below_head()) or rest
        if title := _title_in(grid.head.strip(), body):
            gap = rest.top - below.top
            skipped = f", and skipped {counted(gap, 'blank line')} under it" if gap else ""
            message = f"took {quoted(title)} as the level's name, not as a row{skipped}"
            report.warn(grid.head_place, message)
            grid = rest
        elif body.separator == CHARACTERS and _may_be_title(grid.head.strip(), body):
            message = "this was read as a row; if it is a title, leave it out"
            report.warn(grid.head_place, message, {"lines": f"{rest.top}-{max(rest.written)}"})
    return title, _without_size(report, grid)


def _title_in(text: str, body: GridText) -> str:
    """Nothing if the line may be a row."""
    strange = strange_letters(text, body.legend)
    if body.separator == CHARACTERS:
        is_capitalised = any(map(str.istitle, words_in(text)))
        evidence = len(strange) + is_capitalised + (len(text) != body.width)
        mostly_symbols = 3 * sum(letter.lower() in strange for letter in text) < len(text)
        is_row_with_typos = mostly_symbols and not is_capitalised and " " not in text
        is_row = not strange or evidence < 3 or is_row_with_typos
    else:
        cells = [cell for cell in split_line(text, body.separator) if cell]
        known = sum(is_known(cell, body.legend) for cell in cells)
        alike = (line for line in body.lines if line.islower() == text.islower())
        are_words_cells = len(cells) > 1 or any(map(is_row_of_colors, alike))
        is_row = (
            known > (body.separator == SPACES and 1 < len(cells) != body.width)
            or (not strange and len(text) == body.width)
            or (are_words_cells and all(map(is_row_of_colors, cells)))
        )
        text = text if body.separator == SPACES else ", ".join(cells)
    return "" if is_row else text.lstrip("#/").strip()


def _may_be_title(text: str, body: GridText) -> bool:
    """Whether a valid row of characters, such as `Robot`, could as well be a name."""
    have_one_case = all(row in (row.upper(), row.lower()) for row in body.lines)
    return text.istitle() and text.isalpha() and (len(text) != body.width or have_one_case)


def _without_size(report: FileReport, grid: GridText) -> GridText:
    if (size := SIZE.fullmatch(grid.head)) and (rest := grid.below_head()):
        for body in (rest, rest.from_line(rest.head_place[0])):
            if sorted(map(int, size.groups())) == sorted((len(body.lines), rest.width)):
                cells = split_line(grid.head, rest.separator)
                if len(cells) == rest.width and all(cell in grid.legend for cell in cells):
                    message = "took this line as the grid's size, not as a row"
                    report.warn(
                        grid.head_place, message, {"lines": f"{grid.top}-{max(grid.written)}"}
                    )
                return body
    return grid
