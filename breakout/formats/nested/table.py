"""Parsing text that has a line for each brick, such as `Brick 40 20` or CSV under `x,y,color`."""

import re
from collections.abc import Mapping

from breakout.formats.limits import MAX_OBJECTS, TOO_MANY_OBJECTS
from breakout.formats.nested.records import has_position
from breakout.formats.report import WHOLE_FILE, PlacedError
from breakout.formats.sections import Section
from breakout.formats.syntax.tree import Form, Value

_FIELD = re.compile(r'[^\s,;"]+')
_MOST_FIELDS = 32


def parse_table(section: Section, fields: Mapping[str, str], most: int = MAX_OBJECTS + 1) -> Value:
    """A list with a group for each line. A title, a count and comments are left out."""
    lines = section.text.rstrip().split("\n", most)
    if len(lines) > most > MAX_OBJECTS:
        raise PlacedError(WHOLE_FILE, TOO_MANY_OBJECTS)
    keys: list[str] = []
    rows: list[Value] = []
    for number, line in enumerate(lines[:most], section.top):
        cells = _FIELD.findall(line[:1000])[:_MOST_FIELDS]
        if not cells or line.startswith(("# ", "//", "sep=")):
            continue
        if not rows and not keys:
            separator = next((mark for mark in "\t;," if mark in line), None)
            if _is_header(cells, fields):
                keys = _split(line, separator)
                continue
        cells = _split(line, separator) if keys or fields else cells
        named = zip(cells, keys + [""] * _MOST_FIELDS, strict=False)
        items = [Value(Form.WORD, number, 1, cell, key) for cell, key in named]
        if rows or keys or sum(item.number is not None for item in items) > 1:
            rows.append(Value(Form.GROUP, number, 1, items=items))
        elif number > section.top + 3:
            break
    return Value(Form.GROUP, section.top, 1, items=rows)


def _is_header(cells: list[str], fields: Mapping[str, str]) -> bool:
    """`X,Y` could be a row, but not among other letters that name no field."""
    names = {cell.lower() for cell in cells}
    is_named = any(key.lower() in names for key in fields.values() if not key.isdecimal())
    return (has_position(names) or is_named) and len(names) == len(cells)


def _split(line: str, separator: str | None) -> list[str]:
    cells = (cell.strip().strip('"') for cell in line.split(separator, _MOST_FIELDS)[:_MOST_FIELDS])
    return [re.sub(r"^(\d+),(\d+)$", r"\1.\2", cell) for cell in cells]
