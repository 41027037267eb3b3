"""What the editor says about a plan as it is drawn. The cost follows the change, not the level."""

from dataclasses import replace

from breakout.editing.plan import Plan, Row
from breakout.game.kinds import KINDS
from breakout.game.level import TOWER_ROWS, Cell
from breakout.game.reach import sealed_cells


class Survey:
    def __init__(self, plan: Plan) -> None:
        self.breakable = 0
        self.sealed: list[Cell] = []
        """The bricks that no ball can reach."""
        self._plan: Plan | None = None
        self._top: tuple[Row, ...] = ()
        self._counts: dict[int, int] = {}
        """By the identity of each row of `_plan`."""
        self.update(plan)

    def update(self, plan: Plan) -> None:
        if plan is self._plan:
            return
        known = self._counts
        self._counts = {
            id(row): known[id(row)] if id(row) in known else _breakable(row) for row in plan.rows
        }
        self._plan = plan
        self.breakable = sum([self._counts[id(row)] for row in plan.rows])
        # Only a tower's last view can seal anything, so its top will do for all of it.
        top = plan.rows[: min(plan.hanging_rows, TOWER_ROWS + 1)]
        if top != self._top:
            self._top = top
            level = replace(plan, rows=top, paddle_column=None).to_level()
            self.sealed = sealed_cells(level) if top else []


def _breakable(row: Row) -> int:
    breakable = {name for name, kind in KINDS.items() if kind.breakable}
    return len([brick for brick, _ in row if brick and brick.kind in breakable])
