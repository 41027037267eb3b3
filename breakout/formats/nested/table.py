"""Parsing text that has a line for each brick, such as `Brick 40 20` or CSV under `x,y,color`."""

import re

from breakout.formats.limits import MAX_OBJECTS, TOO_MANY_OBJECTS
from breakout.formats.nested.records import POSITION_KEYS
from breakout.formats.nested.tree import Form, Value
from breakout.formats.report import WHOLE_FILE, FileReport

_FIELD = re.compile(r'[^\s,;"]+')
_MOST_FIELDS = 16
_SAMPLE_LINES = 50


def parse_table(report: FileReport, *, sample: bool = False) -> Value:
    """A list with a group for each line. A title, a count and comments are left out."""
    most = _SAMPLE_LINES if sample else MAX_OBJECTS + 1
    lines = report.text.rstrip().split("\n", most)
    if len(lines) > most and not sample:
        report.stop(WHOLE_FILE, TOO_MANY_OBJECTS)
    keys: list[str] = []
    separator = None
    rows: list[Value] = []
    for number, line in enumerate(lines[:most], 1):
        cells = _FIELD.findall(line[:1000])[:_MOST_FIELDS]
        if not cells or line.startswith(("# ", "//", "sep=")):
            continue
        if not rows and not keys and _is_header(cells):
            separator = next((mark for mark in "\t;," if mark in line), None)
            keys = _split(line, separator)
            continue
        if keys:
            cells = _split(line, separator)
        items = [
            Value(Form.WORD, number, 1, cell, keys[index] if index < len(keys) else "")
            for index, cell in enumerate(cells)
            if cell
        ]
        if rows or keys or sum(item.number is not None for item in items) > 1:
            rows.append(Value(Form.GROUP, number, 1, items=items))
        elif number > 4:
            break
    return Value(Form.GROUP, *WHOLE_FILE, items=rows)


def _is_header(cells: list[str]) -> bool:
    """`X,Y` could be a row, but not among other letters that name no field."""
    names = {cell.lower() for cell in cells}
    has_position = any(names & across and names & down for across, down in POSITION_KEYS)
    return has_position and len(names) == len(cells)


def _split(line: str, separator: str | None) -> list[str]:
    cells = line.split(separator, _MOST_FIELDS)[:_MOST_FIELDS]
    cells = [cell.strip().strip('"') for cell in cells]
    return [re.sub(r"^(\d+),(\d+)$", r"\1.\2", cell) for cell in cells]
