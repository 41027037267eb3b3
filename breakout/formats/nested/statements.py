"""Putting together a layout that source code spreads over several statements.

Only constants, and rows that are appended or set by a number, are followed. A list that code
changes in any other way is read as it is written, and is in doubt.
"""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from breakout.formats.nested.grids import flat_cells
from breakout.formats.nested.records import rgb_color
from breakout.formats.symbols import spelled_out
from breakout.formats.syntax.code import APPENDING
from breakout.formats.syntax.tree import APPEND, UNNAMED, Form, Value
from breakout.game.level import MAX_ROWS

_CHANGE = re.compile(
    rf"""\bdel\ (\w+) | \b(?:reversed?|shuffle|insert|remove)\((\w+)
      | \b(\w++) (?: (?:\[[-:\d]*+\])++\ *+[-+*]?=(?!=) | \ *+[+*]= | \[::-1\]
          | \ *+=(?!=|\ *+\3\)) [^;\n]{{0,80}}? \b\3\ ?[][+*).]  # It is made anew from itself.
          | (?:\[-?\d++\])*+\.
            (?i:{APPENDING}|extend|insert|unshift|splice|pop|shift|remove|reverse|sort|fill)\b )""",
    re.VERBOSE,
)
_BRANCH = re.compile(r"[\s}]*+(?:for|foreach|while|repeat|do|if|elif|else|elseif|case)\b")
_INDEX = re.compile(r"\d{1,4}")
_MOST_ROWS_FILLED_IN = 5000
_LONGEST_ROW = 200
_LONGEST_CELL = 40


class Statements:
    def __init__(self, text: str, top: int, first_index: int) -> None:
        """`text` starts on line `top`. Its language counts a list's items from `first_index`."""
        self._text, self._top, self._first_index = text, top, first_index
        self._starts: defaultdict[str, list[int]] = defaultdict(list)
        self._changes: defaultdict[str, list[int]] = defaultdict(list)
        """For each name, the lines that give it a new value, and those that change its value."""
        line, counted_to = top, 0
        for change in _CHANGE.finditer(text):
            line += text.count("\n", counted_to, change.start())
            counted_to = change.start()
            self._changes["".join(change.groups(""))].append(line)

    @cached_property
    def _lines(self) -> list[str]:
        return self._text.split("\n")

    def join(self, root: Value) -> None:
        groups = list(root.groups())
        variables = [item for group in groups for item in group.items if item.key.isidentifier()]
        constants: dict[str, Value | None] = {}
        for item in sorted(variables, key=lambda item: item.line):
            # A name that is set twice has no one value.
            constants[item.key] = item if item.key not in constants and _is_constant(item) else None
            self._starts[item.key] += [] if item.step else [item.line]
        for item in variables:
            item.is_changed |= not item.step and self._count_changes(item.key, item.line) > 0
        _fill_in(groups, constants)
        for group in groups:
            _join_namesakes(group.items)
            group.items = [self._joined(run) for run in self._runs(group.items)]

    def _runs(self, items: list[Value]) -> list[list[Value]]:
        """Each item by itself, except that a list has with it the statements that give it rows."""
        runs: list[list[Value]] = []
        open_runs: dict[str, list[Value]] = {}
        for item in items:
            gives_a_row = _gives_a_row(item)
            # Any other statement may use the lists. A call with a key is a Python block's first.
            if not (item.key or gives_a_row) or (item.key and _row_of(item) is not item):
                open_runs.clear()
            run = open_runs.pop(item.owner, [])
            if run and gives_a_row and not self._is_in_an_inner_block(item, run[0]):
                run.append(item)
            else:
                runs.append(run := [item])
            if gives_a_row or _is_list_of_rows(item):
                open_runs[item.owner] = run
        return runs

    def _joined(self, run: list[Value]) -> Value:
        first = run[0]
        if len(run) == 1:
            return first
        steps, written = (run, []) if first.step else (run[1:], first.items)
        indexes = [int(item.step) for item in steps if _INDEX.fullmatch(item.step)]
        start = self._first_index if written else min([1, *indexes])
        rows = dict(enumerate(written, start))
        is_exact = first.owner != UNNAMED and len(set(indexes)) == len(indexes)
        for item in steps[: MAX_ROWS + 1]:
            is_numbered = bool(_INDEX.fullmatch(item.step))
            is_exact &= (is_numbered or item.step == APPEND) and not self._is_in_a_branch(item)
            rows[int(item.step) if is_numbered else start + len(rows)] = _row_of(item)
        name = first.owner.rpartition(".")[2].strip(UNNAMED)
        is_exact &= sorted(rows) == list(range(start, start + len(rows)))
        is_exact &= self._count_changes(name, first.line) <= len(steps)
        is_exact &= not any(part.form is Form.COMPUTED for part in (first, *written))
        items = [replace(rows[index], key="") for index in sorted(rows)]
        key = name.partition("[")[0] or "rows"
        return Value(Form.GROUP, *first.place, key=key, items=items, is_changed=not is_exact)

    def _count_changes(self, name: str, line: int) -> int:
        """From that line on, until the name is given a new value."""
        starts, changes = self._starts[name], self._changes[name]
        later = bisect_right(starts, line)
        end = bisect_right(changes, starts[later]) if later < len(starts) else len(changes)
        return end - bisect_left(changes, line)

    def _is_in_an_inner_block(self, item: Value, start: Value) -> bool:
        """Such as a function, which may never be called, under a list that has its rows."""
        own, outer = (_indent(self._lines[each.line - self._top]) for each in (item, start))
        return own > outer and bool(start.items) and not start.step

    def _is_in_a_branch(self, item: Value) -> bool:
        """Or in a loop: by its own line, and the nearest above that is indented less."""
        index = item.line - self._top
        *above, own = self._lines[max(index - 50, 0) : index + 1]
        statements = (line for line in reversed(above) if line.strip(" \t{"))
        outer = next((line for line in statements if _indent(line) < _indent(own)), "")
        return bool(_BRANCH.match(own) or _BRANCH.match(outer))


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


def _join_namesakes(items: list[Value]) -> None:
    """Rows that are given one name in turn may make a level, or each replace the last."""
    for one, next_one in pairwise(items):
        is_repeated = one.key and one.key == next_one.key and (one.text or one.items)
        if is_repeated and _is_row(one) and _is_row(next_one):
            one.step, next_one.step = one.step or APPEND, next_one.step or UNNAMED


def _gives_a_row(item: Value) -> bool:
    """`level[1][2] = "R"` sets a cell, but `levels[1][2] = "RRR"` a row."""
    row = _row_of(item)
    is_cell = "[" in item.owner and len(row.items or row.text) < 2
    return bool(item.step) and _is_row(row) and not is_cell


def _is_list_of_rows(item: Value) -> bool:
    """Or one that code makes, whose rows may yet be set."""
    rows = (_is_row(row) or row.form is Form.COMPUTED for row in item.items)
    is_list = item.form is Form.COMPUTED or (item.is_group and not item.text and all(rows))
    return bool(item.key) and not item.step and is_list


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
