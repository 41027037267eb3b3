"""Unlimited undo and redo."""

from dataclasses import replace
from typing import NamedTuple

from breakout.editing.plan import Plan, Row, changed_rows


class _Step(NamedTuple):
    """Turns one plan into another. It holds only the rows that differ."""

    start: int
    stop: int
    rows: tuple[Row, ...]
    rest: Plan
    """The name and the other fields, with no rows."""

    @classmethod
    def between(cls, old: Plan, new: Plan) -> "_Step":
        gone, added = changed_rows(old, new)
        return cls(gone.start, gone.stop, new.rows[added], replace(new, rows=()))

    def applied_to(self, plan: Plan) -> Plan:
        return replace(self.rest, rows=plan.rows[: self.start] + self.rows + plan.rows[self.stop :])


class UndoHistory:
    """A drag sets `plan` many times and commits once, which makes it one step."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.committed = plan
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

    def do(self, plan: Plan) -> None:
        self.plan = plan
        self.commit()

    def commit(self) -> None:
        """An edit that changed nothing is no step, and leaves the redo steps alone."""
        if self.plan != self.committed:
            self._undo.append(_Step.between(self.plan, self.committed))
            self._redo.clear()
            self.committed = self.plan
        self.cancel()

    def cancel(self) -> None:
        self.plan = self.committed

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
        plan = step.applied_to(self.plan)
        way_back.append(_Step.between(plan, self.plan))
        self.plan = self.committed = plan
        if step.rows or step.start < step.stop:
            self.last_changed_row = step.start
