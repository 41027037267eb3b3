"""A level in the shape that suits editing, and the edits that change its size."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from operator import is_
from typing import Any

from breakout.formats.legend import EMPTY, Entry
from breakout.game.level import MAX_COLUMNS, MAX_ROWS, Level

Row = tuple[Entry, ...]

_BLANK_ROWS = 18
_BLANK_COLUMNS = 14
_NO_DETAILS = Level(())


@dataclass(frozen=True)
class Plan:
    """An edit makes a new plan, which shares every row that it left alone with the old one."""

    rows: tuple[Row, ...] = field(repr=False)
    details: Level = _NO_DETAILS
    """The level less its cells, drops and paddle. So a plan has every field that a level has."""
    paddle_column: int | None = None
    """If set, the last row is the paddle's."""

    @classmethod
    def blank(cls, name: str) -> "Plan":
        return cls(((EMPTY,) * _BLANK_COLUMNS,) * _BLANK_ROWS, Level((), name))

    @classmethod
    def of(cls, level: Level) -> "Plan":
        # A level repeats a few specs many times, and hashing one is slow.
        specs = {id(spec): spec for row in level.cells for spec in row}
        entries = {key: Entry(spec) for key, spec in specs.items()}
        rows = [[entries[id(spec)] for spec in row] for row in level.cells]
        for (row, column), drop in level.drops.items():
            rows[row][column] = Entry(level.cells[row][column], drop)
        details = replace(level, cells=(), drops={}, paddle_column=None)
        return cls(tuple(map(tuple, rows)), details, level.paddle_column)

    def to_level(self) -> Level:
        return replace(
            self.details,
            cells=tuple(tuple([entry.brick for entry in row]) for row in self.rows),
            drops={
                (row, column): entry.drop
                for row, entries in enumerate(self.rows)
                for column, entry in enumerate(entries)
                if entry.drop
            },
            paddle_column=self.paddle_column,
        )

    @property
    def columns(self) -> int:
        return len(self.rows[0])

    @property
    def hanging_rows(self) -> int:
        """The rows that hang from the ceiling: all but the paddle's."""
        return len(self.rows) - (self.paddle_column is not None)

    @property
    def empty_row(self) -> Row:
        return (EMPTY,) * self.columns


def changed_rows(old: Plan, new: Plan) -> tuple[slice, slice]:
    """The stretch of each plan's rows that lies between those that they share."""
    head = _count_shared(old.rows, new.rows)
    tail = _count_shared(reversed(old.rows[head:]), reversed(new.rows[head:]))
    return slice(head, len(old.rows) - tail), slice(head, len(new.rows) - tail)


def _count_shared(old: Iterable[Row], new: Iterable[Row]) -> int:
    return [*map(is_, old, new), False].index(False)


def with_details(plan: Plan, **fields: Any) -> Plan:
    """Change fields of the level, such as its name."""
    return replace(plan, details=replace(plan.details, **fields))


def with_rows(plan: Plan, hanging_rows: int) -> Plan:
    """Add or cut rows at the bottom, above the paddle's row."""
    fence = plan.rows[plan.hanging_rows :]
    count = min(max(hanging_rows, 1 - len(fence)), MAX_ROWS - len(fence))
    kept = plan.rows[: min(count, plan.hanging_rows)]
    return replace(plan, rows=kept + (plan.empty_row,) * (count - len(kept)) + fence)


def with_columns(plan: Plan, columns: int) -> Plan:
    """Add or cut columns on the right."""
    columns = min(max(columns, 1), MAX_COLUMNS)
    if columns == plan.columns:
        return plan
    padding = (EMPTY,) * (columns - plan.columns)
    plan = replace(plan, rows=tuple(row[:columns] + padding for row in plan.rows))
    if plan.paddle_column is not None and plan.paddle_column >= columns:
        return with_paddle(plan, columns - 1)
    return plan


def with_paddle(plan: Plan, column: int | None) -> Plan:
    """Set the paddle's start. Its row comes with it, and goes with it."""
    hanging = plan.rows[: plan.hanging_rows]
    if column is None:
        return replace(plan, rows=hanging or (plan.empty_row,), paddle_column=None)
    if len(hanging) == MAX_ROWS:
        return plan
    row = plan.empty_row if plan.paddle_column is None else plan.rows[-1]
    row = (*row[:column], EMPTY, *row[column + 1 :])
    return replace(plan, rows=(*hanging, row), paddle_column=column)


def insert_row(plan: Plan, row: int) -> Plan:
    if len(plan.rows) == MAX_ROWS:
        return plan
    row = min(row, plan.hanging_rows)
    return replace(plan, rows=(*plan.rows[:row], plan.empty_row, *plan.rows[row:]))


def delete_row(plan: Plan, row: int) -> Plan:
    if row >= plan.hanging_rows:
        return plan
    return replace(plan, rows=plan.rows[:row] + plan.rows[row + 1 :] or (plan.empty_row,))
