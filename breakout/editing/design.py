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
class Design:
    """An edit makes a new design, which shares every row that it left alone with the old one."""

    rows: tuple[Row, ...] = field(repr=False)
    details: Level = _NO_DETAILS
    """The level less its cells, drops and paddle. So a design has every field that a level has."""
    paddle_column: int | None = None
    """If set, the last row is the paddle's."""

    @classmethod
    def blank(cls, name: str) -> "Design":
        return cls(((EMPTY,) * _BLANK_COLUMNS,) * _BLANK_ROWS, Level((), name))

    @classmethod
    def of(cls, level: Level) -> "Design":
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


def changed_rows(old: Design, new: Design) -> tuple[slice, slice]:
    """The stretch of each design's rows that lies between those that they share."""
    head = _count_shared(old.rows, new.rows)
    tail = _count_shared(reversed(old.rows[head:]), reversed(new.rows[head:]))
    return slice(head, len(old.rows) - tail), slice(head, len(new.rows) - tail)


def _count_shared(old: Iterable[Row], new: Iterable[Row]) -> int:
    return [*map(is_, old, new), False].index(False)


def with_details(design: Design, **fields: Any) -> Design:
    """Change fields of the level, such as its name."""
    return replace(design, details=replace(design.details, **fields))


def with_rows(design: Design, hanging_rows: int) -> Design:
    """Add or cut rows at the bottom, above the paddle's row."""
    fence = design.rows[design.hanging_rows :]
    count = min(max(hanging_rows, 1 - len(fence)), MAX_ROWS - len(fence))
    kept = design.rows[: min(count, design.hanging_rows)]
    return replace(design, rows=kept + (design.empty_row,) * (count - len(kept)) + fence)


def with_columns(design: Design, columns: int) -> Design:
    """Add or cut columns on the right."""
    columns = min(max(columns, 1), MAX_COLUMNS)
    if columns == design.columns:
        return design
    padding = (EMPTY,) * (columns - design.columns)
    design = replace(design, rows=tuple(row[:columns] + padding for row in design.rows))
    if design.paddle_column is not None and design.paddle_column >= columns:
        return with_paddle(design, columns - 1)
    return design


def with_paddle(design: Design, column: int | None) -> Design:
    """Set the paddle's start. Its row comes with it, and goes with it."""
    hanging = design.rows[: design.hanging_rows]
    if column is None:
        return replace(design, rows=hanging or (design.empty_row,), paddle_column=None)
    if len(hanging) == MAX_ROWS:
        return design
    row = design.empty_row if design.paddle_column is None else design.rows[-1]
    row = (*row[:column], EMPTY, *row[column + 1 :])
    return replace(design, rows=(*hanging, row), paddle_column=column)


def insert_row(design: Design, row: int) -> Design:
    if len(design.rows) == MAX_ROWS:
        return design
    row = min(row, design.hanging_rows)
    return replace(design, rows=(*design.rows[:row], design.empty_row, *design.rows[row:]))


def delete_row(design: Design, row: int) -> Design:
    if row >= design.hanging_rows:
        return design
    return replace(design, rows=design.rows[:row] + design.rows[row + 1 :] or (design.empty_row,))
