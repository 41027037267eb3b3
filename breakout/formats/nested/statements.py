"""Putting together a layout that source code spreads over several statements."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from breakout.formats.nested.grids import flat_cells
from breakout.formats.nested.records import rgb_color
from breakout.formats.nested.tree import Form, Value
from breakout.formats.symbols import spelled_out

_APPENDING = ("append", "push", "add", "push_back", "addrow", "add_row")
_MOST_ROWS_FILLED_IN = 5000
_LONGEST_ROW = 200
_LONGEST_CELL = 40


def join_statements(root: Value) -> None:
    """Fill in constants, as in `X = 0` and `[top, middle]`, and gather rows added one by one."""
    groups = list(_groups(root))
    constants: dict[str, Value | None] = {}
    for item in (item for group in groups for item in group.items if item.key.isidentifier()):
        # A name that is set twice has no one value.
        constants[item.key] = item if item.key not in constants and _is_constant(item) else None
    rows_left = _MOST_ROWS_FILLED_IN
    for group in groups:
        items = list(group.items)
        for index, item in enumerate(items):
            constant = constants.get(item.text) if item.form is Form.WORD and not item.key else None
            if constant and not spelled_out(item.text):
                rows_left -= constant.is_group or len(constant.text) > _LONGEST_CELL
                if rows_left >= 0:
                    items[index] = replace(constant, key="", line=item.line, column=item.column)
        group.items = list(_with_rows_gathered(items))


def _groups(value: Value) -> Iterator[Value]:
    yield value
    for item in value.items:
        if item.items:
            yield from _groups(item)


def _is_constant(value: Value) -> bool:
    if value.is_group:
        return bool(rgb_color(value) or (len(value.key) > 1 and _row_length(value)))
    if value.form is Form.STRING:
        return "\n" not in value.text
    return value.number is not None or spelled_out(value.text) is not None


def _row_length(value: Value) -> int:
    """That of a string or a list of cells that could be one row, or else 0."""
    length = len(value.text if value.form is Form.STRING else flat_cells(value) or ())
    return length if 1 < length <= _LONGEST_ROW and "\n" not in value.text else 0


def _with_rows_gathered(items: list[Value]) -> Iterator[Value]:
    """`level[0] = ...` and `level[1] = ...`, or `level.append(...)` twice, make one list."""

    def row_of(item: Value) -> Value:
        return item.items[0] if len(item.items) == 1 and item.text.lower() in _APPENDING else item

    def likeness(item: Value) -> tuple[str, int]:
        is_statement = item.key or row_of(item) is not item
        return item.key, _row_length(row_of(item)) if is_statement else 0

    for (key, length), alike in groupby(items, likeness):
        statements = list(alike)
        if length and len(statements) > 1:
            rows = [replace(row_of(item), key="") for item in statements]
            yield Value(Form.GROUP, *rows[0].place, key=key or "rows", items=rows)
        else:
            yield from statements
