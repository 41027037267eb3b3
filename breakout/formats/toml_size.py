"""Refusing TOML that would be slow to parse, before tomllib sees it.

tomllib takes a second and tens of megabytes for each megabyte of keys, lists or escapes, and hours
over one huge key. Only comments and text in single quotes are cheap.
"""

import re

from breakout.formats.limits import (
    MARKUP_PER_SYMBOL,
    MAX_LEGEND_MARKUP,
    MAX_TOML_MARKUP,
    TOO_DEEP,
    TOO_MUCH_MARKUP,
    TOO_TALL,
    TOO_WIDE,
)
from breakout.formats.report import FileReport, place_of
from breakout.formats.toml_places import DEEPEST_KEY, TOKEN, scan_keys
from breakout.game.level import MAX_ROWS

_QUICK_TO_PARSE = 4000
_GRID_KEYS = ("layout", "drops")
_ROW_BREAK = re.compile(r"\n|\\n")
_ENDLESS_ROW = re.compile(r"(?:^|\\n)[^\n\\]{1000}", re.M)
_ENTRY = re.compile(
    r"""\n (?: (?:legend\.)? SYMBOL \ *=\ * \{ [^{}\n]{0,200}+ \}
             | \[ legend\. SYMBOL \] (?: \n [a-z]{4,6} \ *= .{0,60}+ ){0,8}+ )
    """.replace("SYMBOL", r"""["']? (?: \\[uU]\w{4,8} | \\?. ) ["']?"""),
    re.VERBOSE,
)
_SEARCHED_FOR_ENTRIES = 2**20
_LONGEST_ESCAPED_GRID = 200 * MAX_ROWS


def refuse_slow_input(report: FileReport) -> None:
    text = report.text
    if len(text) <= _QUICK_TO_PARSE:
        return
    end = _end_of_allowance(report)
    for path, offset, _ in scan_keys(text[:end]):
        if len(path) > DEEPEST_KEY:
            report.stop(place_of(text, offset), TOO_DEEP)
    if end < len(text):
        report.stop(place_of(text, end), TOO_MUCH_MARKUP)


def _end_of_allowance(report: FileReport) -> int:
    """The offset at which the file has had all the markup that it may."""
    entries = sum(len(entry[0]) for entry in _ENTRY.finditer(report.text, 0, _SEARCHED_FOR_ENTRIES))
    end = MAX_TOML_MARKUP + min(entries, MAX_LEGEND_MARKUP)
    key = before = ""
    for token in TOKEN.finditer(report.text):
        if token.start() >= end:
            break
        written = token[0]
        if written.startswith(("#", "'")):
            end += len(written) - 1
        if before == "=" and key.strip("'\"") in _GRID_KEYS and written.startswith(("'", '"')):
            if written.startswith('"'):
                _check_escaped_grid(report, token)
                end += len(written)
            end += MARKUP_PER_SYMBOL * len(set(written))
        key, before = before, written
    return end


def _check_escaped_grid(report: FileReport, grid: re.Match[str]) -> None:
    # The line breaks beside the quotes end no row.
    if len(_ROW_BREAK.split(grid[0], MAX_ROWS + 2)) > MAX_ROWS + 2:
        report.stop(place_of(report.text, grid.start()), TOO_TALL)
    if len(grid[0]) > _LONGEST_ESCAPED_GRID or _ENDLESS_ROW.search(grid[0]):
        report.stop(place_of(report.text, grid.start()), TOO_WIDE)
