"""Telling rows of cells from the other lists and strings that a file holds."""

import re
from dataclasses import replace
from itertools import count, islice
from textwrap import dedent

from breakout.formats.colors import parse_color
from breakout.formats.grid.cells import is_number, symbol_of
from breakout.formats.grid.words import words_in
from breakout.formats.legend import DEFAULT_LEGEND
from breakout.formats.limits import MAX_VALUES
from breakout.formats.nested.records import is_cell_record, rgb_color
from breakout.formats.symbols import spelled_out
from breakout.formats.syntax.tree import Form, Value
from breakout.game.level import MAX_ROWS

_SAMPLE = 200
ROW_NUMBER_KEYS = ("number", "index", "row")
_ROW_KEYS = ("content", "text", "cells", "bricks", "blocks", "row", "line", "pattern")
_ONE_LIST = re.compile(r"\s*+-?\d++(?:[, ]++-?\d++){3,}+[,\s]*+")
_ROW_BREAK = re.compile("[;|/]")
_LEVEL_KEYS = ("data", "layout", "map", "grid", "level", "tiles")
_FILE_OR_MARKUP = re.compile(r"\w\.[a-z]{2,4}$|^\w+://|</\w|[a-z]\(")


def rows_in(value: Value) -> list[Value] | None:
    """Each row is a string, a group of cells, or an expression."""
    if value.form is Form.STRING:
        return _lines_of(value) if "\n" in value.text.strip() else _parts_of(value)
    if not value.is_group or value.is_record:
        return None
    # One too many is enough to be refused.
    rows = [_row_in(item) if item.items else item for item in value.items[: MAX_ROWS + 1]]
    if any(row.is_call for row in rows):
        if not all(row.is_call or flat_cells(row) for row in rows):
            return None
        rows = [Value(Form.COMPUTED, *row.place) if row.is_call else row for row in rows]
    written = [row for row in rows if row.form is not Form.COMPUTED]
    if written and all(row.form is Form.STRING for row in written):
        return None if any("\n" in row.text.strip() for row in written) else rows
    return rows if _are_rows_of_cells(written) else None


def reads_as_words(rows: list[Value]) -> bool:
    """Whether strings are names, colours or sentences, and so hardly rows of bricks."""
    texts = [row.text[:_SAMPLE].strip() for row in rows[:_SAMPLE] if row.form is Form.STRING]
    texts = list(filter(None, texts))
    wordy = [text for text in texts if _is_wordy(text) or _is_color_name(text)]
    return 2 * len(wordy) >= len(texts) > 0


def flat_cells(value: Value) -> list[Value]:
    """The cells of one list that does not say where its rows end."""
    is_list = value.is_group and len(value.items) > 1 and not value.is_record
    return value.items if is_list and all(map(_is_one_cell, value.items)) else []


def cells_in_string(string: Value, is_named: bool) -> list[Value]:
    """The same, for text such as `1,0,1,2`. In one that `is_named` a layout, any mark is a cell."""
    pattern = r"[-\d]+" if _ONE_LIST.fullmatch(string.text) else "."
    is_layout = is_named and len(string.text) > 8 and not reads_as_words([string])
    if string.form is not Form.STRING or (pattern == "." and not is_layout):
        return []
    cells = islice(re.finditer(pattern, string.text), MAX_VALUES)  # That is too many for a level.
    return [Value(Form.WORD, string.line, string.column + cell.start(), cell[0]) for cell in cells]


def _is_one_cell(item: Value) -> bool:
    """The string `"101"` is a row, but the number is a cell."""
    if item.form is Form.WORD and item.number is not None:
        return True
    is_written = item.form in (Form.WORD, Form.STRING)
    return is_written and (len(item.text) < 2 or spelled_out(item.text) is not None)


def _lines_of(string: Value) -> list[Value]:
    lines = string.text.rstrip().split("\n", MAX_ROWS + 2)[: MAX_ROWS + 2]
    first = 0 if lines[0].strip() else 1
    plain = dedent("\n".join(lines[first:])).split("\n", MAX_ROWS + 1)
    rows = []
    for at, (line, text) in enumerate(zip(lines[first:], plain, strict=False), first):
        column = (1 if at else string.column) + len(line) - len(text)
        rows.append(Value(Form.STRING, string.line + at, column, text))
    return rows


def _parts_of(string: Value) -> list[Value] | None:
    """The rows of `"101/222"`."""
    parts = _ROW_BREAK.split(string.text.rstrip(";|/"), MAX_ROWS + 1)
    if len(parts) < 2 or len(parts[0]) < 3 or len(set(map(len, parts))) > 1 or not string.key:
        return None
    starts = count(string.column, len(parts[0]) + 1)
    return [Value(Form.STRING, string.line, next(starts), part) for part in parts]


def _row_in(item: Value) -> Value:
    """A row may be wrapped, as in `{"row": 3, "cells": "RRR"}` and `list("RRR")`."""
    fields = [
        each for each in item.items if each.name not in ROW_NUMBER_KEYS or each.number is None
    ]
    if len(fields) != 1:
        return item
    [inner] = fields
    if inner.name in _ROW_KEYS:
        return inner if flat_cells(inner) or not rows_in(inner) else item
    if inner.key and flat_cells(inner) and inner.name not in _LEVEL_KEYS:
        return inner
    if not (item.is_group and item.text) or inner.key:
        return item
    if inner.form is Form.WORD:  # Such as `top[::-1]`.
        return Value(Form.COMPUTED, *item.place)
    return replace(inner, is_changed=inner.is_changed or item.is_changed or item.is_call)


def _are_rows_of_cells(rows: list[Value]) -> bool:
    groups = [row for row in rows if row.form is not Form.STRING or row.text.strip()]
    records = (cell for row in rows for cell in row.items if cell.items)
    are_lists = all(row.is_group and not row.is_record for row in groups)
    if not (are_lists and all(is_cell_record(cell) or rgb_color(cell) for cell in records)):
        return False
    cells = [cell for row in rows[:_SAMPLE] for cell in row.items[:_SAMPLE]]
    # Strings of some length are rows themselves, and this is then a list of levels.
    strings = [cell.text for cell in cells if cell.form is Form.STRING and len(cell.text) > 2]
    names = sum(bool(spelled_out(text)) or (text.isalpha() and _is_wordy(text)) for text in strings)
    computed = sum(cell.form is Form.COMPUTED for cell in cells)
    return 2 * max(len(strings) - names, computed) < len(cells)


def _is_wordy(text: str) -> bool:
    if _FILE_OR_MARKUP.search(text):
        return True
    words = [word for word in words_in(text) if 5 * len(set(word)) >= 3 * len(word)]
    strange = {letter for word in words for letter in word.upper() if letter not in DEFAULT_LEGEND}
    is_row_of_names = "," in text and all(map(_is_named_cell, text.split(",")))
    is_row_of_names |= " " in text and all(map(_is_named_cell, text.split()))
    return len(strange) > 1 and 2 * sum(map(len, words)) > len(text) and not is_row_of_names


def _is_named_cell(cell: str) -> bool:
    symbol = symbol_of(cell)
    return len(symbol) < 2 or is_number(symbol) or spelled_out(symbol) is not None


def _is_color_name(text: str) -> bool:
    """`#000000` could be a row of a wall and six gaps, but is not likely to be."""
    return parse_color(text) is not None and (len(text) > 4 or not text[1:].isdecimal())
