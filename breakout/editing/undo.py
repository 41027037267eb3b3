"""Unlimited undo and redo."""

from dataclasses import replace
from typing import NamedTuple

from breakout.editing.design import Design, Row, changed_rows


class _Step(NamedTuple):
    """Turns one design into another. It holds only the rows that differ."""

    start: int
    stop: int
    rows: tuple[Row, ...]
    rest: Design
    """The name and the other fields, with no rows."""

    @classmethod
    def between(cls, old: Design, new: Design) -> "_Step":
        gone, added = changed_rows(old, new)
        return cls(gone.start, gone.stop, new.rows[added], replace(new, rows=()))

    def applied_to(self, design: Design) -> Design:
        return replace(
            self.rest, rows=design.rows[: self.start] + self.rows + design.rows[self.stop :]
        )


class UndoHistory:
    """A drag sets `design` many times and commits once, which makes it one step."""

    def __init__(self, design: Design) -> None:
        self.design = design
        self.committed = design
        self.last_changed_row: int | None = None
        """The first row that the latest undo or redo changed, for a view to scroll to."""
        self._undo: list[_Step] = []
        self._redo: list[_Step] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def do(self, design: Design) -> None:
        self.design = design
        self.commit()

    def commit(self) -> None:
        """An edit that changed nothing is no step, and leaves the redo steps alone."""
        if self.design != self.committed:
            self._undo.append(_Step.between(self.design, self.committed))
            self._redo.clear()
            self.committed = self.design
        self.cancel()

    def cancel(self) -> None:
        self.design = self.committed

    def undo(self) -> None:
        self._travel(self._undo, self._redo)

    def redo(self) -> None:
        self._travel(self._redo, self._undo)

    def _travel(self, source: list[_Step], way_back: list[_Step]) -> None:
        self.commit()
        self.last_changed_row = None
        if not source:
            return
        step = source.pop()
        design = step.applied_to(self.design)
        way_back.append(_Step.between(design, self.design))
        self.design = self.committed = design
        if step.rows or step.start < step.stop:
            self.last_changed_row = step.start
