"""Putting together a layout that source code spreads over several statements.

Only constants, and rows that are appended or set by a number, are followed. A list that code
changes in any other way is read as it is written, and is in doubt.
"""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from breakout.formats.nested.grids import flat_cells
from breakout.formats.nested.records import rgb_color
from breakout.formats.symbols import spelled_out
from breakout.formats.syntax.code import APPENDING
from breakout.formats.syntax.tree import Form, Value
from breakout.game.level import MAX_ROWS

_CHANGE = re.compile(
    rf"""\bdel\ (\w+) | \b(?:reversed?|shuffle|insert|remove)\((\w+)
      | \b(\w++) (?: (?:\[-?\d++\])++\ *+[-+*]?=(?!=) | \ *+[+*]= | \[::-1\] | (?:\[-?\d++\])*+\.
        (?i:{APPENDING}|extend|insert|unshift|splice|pop|shift|remove|reverse|sort|fill)\b )""",
    re.VERBOSE,
)
_BRANCH = re.compile(r"[\s}]*+(?:for|foreach|while|repeat|do|if|elif|else|elseif|case)\b")
_MOST_ROWS_FILLED_IN = 5000
_LONGEST_ROW = 200
_LONGEST_CELL = 40


class Statements:
    def __init__(self, text: str, top: int, first_index: int) -> None:
        """`text` starts on line `top`. Its language counts a list's items from `first_index`."""
        self._lines, self._top, self._first_index = text.split("\n"), top, first_index
        self._starts: defaultdict[str, list[int]] = defaultdict(list)
        self._changes: defaultdict[str, list[int]] = defaultdict(list)
        """For each name, the lines that give it a new value, and those that change its value."""
        for number, line in enumerate(self._lines, top):
            for change in _CHANGE.finditer(line):
                self._changes["".join(change.groups(""))].append(number)

    def join(self, root: Value) -> None:
        groups = list(root.groups())
        variables = [item for group in groups for item in group.items if item.key.isidentifier()]
        constants: dict[str, Value | None] = {}
        for item in sorted(variables, key=lambda item: item.line):
            # A name that is set twice has no one value.
            constants[item.key] = item if item.key not in constants and _is_constant(item) else None
            self._starts[item.key] += [] if item.step else [item.line]
        for item in variables:
            item.is_changed |= not item.step and self._count_changes(item) > 0
        _fill_in(groups, constants)
        for group in groups:
            group.items = [self._joined(run) for run in _runs(group.items)]

    def _joined(self, run: list[Value]) -> Value:
        first = run[0]
        if len(run) == 1:
            return first
        steps = run if first.step else run[1:]
        rows = {} if first.step else dict(enumerate(first.items))
        whole = Value(Form.GROUP, *first.place, key=first.owner.rpartition(".")[2] or "rows")
        is_exact = first.owner != "."
        for item in steps[: MAX_ROWS + 1]:
            index = (
                int(item.step) - self._first_index if re.fullmatch(r"\d{1,4}", item.step) else -1
            )
            is_exact &= (index >= 0 or item.step == "+") and not self._is_in_a_branch(item)
            rows[index if index >= 0 else max(rows, default=-1) + 1] = replace(
                _row_of(item), key=""
            )
        blank = Value(Form.STRING, *first.place)
        whole.items = [rows.get(index, blank) for index in range(max(rows) + 1)]
        is_exact &= len(rows) == len(whole.items) and self._count_changes(whole) <= len(steps)
        whole.is_changed = not is_exact
        return whole

    def _count_changes(self, variable: Value) -> int:
        """Until its name is given a new value."""
        starts, changes = self._starts[variable.key], self._changes[variable.key]
        later = bisect_right(starts, variable.line)
        end = bisect_right(changes, starts[later]) if later < len(starts) else len(changes)
        return end - bisect_left(changes, variable.line)

    def _is_in_a_branch(self, item: Value) -> bool:
        """Or in a loop: by its own line, and the nearest above that is indented less."""
        index = item.line - self._top
        *above, own = self._lines[max(index - 50, 0) : index + 1]
        outer = (line for line in above[::-1] if line.strip() and _indent(line) < _indent(own))
        return bool(_BRANCH.match(own) or _BRANCH.match(next(outer, "")))


def _fill_in(groups: list[Value], constants: dict[str, Value | None]) -> None:
    """As in `X = 0` and `[top, middle]`."""
    rows_left = _MOST_ROWS_FILLED_IN
    for group in groups:
        for item in group.items:
            constant = constants.get(item.text) if item.form is Form.WORD and not item.key else None
            if constant and not spelled_out(item.text):
                rows_left -= constant.is_group or len(constant.text) > _LONGEST_CELL
                if rows_left >= 0:
                    item.form, item.text, item.items = constant.form, constant.text, constant.items
                    item.is_changed |= constant.is_changed


def _runs(items: list[Value]) -> list[list[Value]]:
    """Each item by itself, except that a list has with it the statements that give it rows."""
    for one, next_one in pairwise(items):
        is_repeated = one.key and one.key == next_one.key and (one.text or one.items)
        if is_repeated and _is_row(one) and _is_row(next_one):
            next_one.step = next_one.step or "again"
            one.step = one.step or "+"
    runs: list[list[Value]] = []
    open_lists: dict[str, list[Value]] = {}
    is_made_by_code: dict[str, bool] = {}
    for item in items:
        gives_a_row = item.step not in ("", "deeper") and _is_row(_row_of(item))
        # A call with a key is the first in a block of Python.
        if not (item.key or gives_a_row) or (item.key and _row_of(item) is not item):
            open_lists.clear()
        if gives_a_row and item.owner in open_lists:
            open_lists[item.owner].append(item)
            continue
        runs.append([item])
        if item.key and not item.step:
            forms = [part.form for part in (item, *item.items)]
            is_made_by_code[item.owner] = Form.COMPUTED in forms
        if gives_a_row:
            _row_of(item).is_changed |= is_made_by_code.get(item.owner, False)
        is_list = item.is_group and not (item.text or item.step) and all(map(_is_row, item.items))
        if gives_a_row or (item.key and is_list):
            open_lists[item.owner] = runs[-1]
        else:
            open_lists.pop(item.owner, None)
    return runs


def _row_of(item: Value) -> Value:
    is_call = re.fullmatch(rf"(?i)\.?(?:{APPENDING})", item.text) and len(item.items) == 1
    return item.items[0] if is_call else item


def _is_row(value: Value) -> bool:
    if value.form is Form.STRING:
        return len(value.text) <= _LONGEST_ROW and "\n" not in value.text.strip()
    is_short = value.is_group and not value.text and len(value.items) < 2
    cells = flat_cells(value) or (is_short and all(cell.number is not None for cell in value.items))
    return bool(cells) and not value.is_call and len(value.items) <= _LONGEST_ROW


def _is_constant(value: Value) -> bool:
    if value.is_group:
        return bool(rgb_color(value) or (len(value.key) > 1 and value.items[1:] and _is_row(value)))
    if value.form is Form.STRING:
        return "\n" not in value.text
    return value.number is not None or spelled_out(value.text) is not None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
