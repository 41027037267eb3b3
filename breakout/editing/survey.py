"""What the editor says of a design as it is drawn. The cost follows the change, not the level."""

from collections import Counter
from dataclasses import replace

from breakout.editing.design import Design, Row, changed_rows
from breakout.game.dead_ends import unhurtable_phases
from breakout.game.kinds import KINDS
from breakout.game.level import TOWER_ROWS, Cell
from breakout.game.reach import sealed_cells


class Survey:
    def __init__(self, design: Design) -> None:
        self.breakable = 0
        self.sealed: list[Cell] = []
        """The bricks that no ball can reach."""
        self.unhurtable: list[int] = []
        """The numbers of the boss's phases in which no ball can hurt it."""
        self.colors: list[str] = []
        """Those that the author gave to bricks."""
        self._colors: Counter[str] = Counter()
        self._design = Design(())
        self._top: tuple[Row, ...] = ()
        self.update(design)

    def update(self, design: Design) -> None:
        if design is self._design:
            return
        gone, added = changed_rows(self._design, design)
        self.breakable += _breakable(design.rows[added]) - _breakable(self._design.rows[gone])
        self._colors += _own_colors(design.rows[added])
        self._colors -= _own_colors(self._design.rows[gone])
        self.colors = list(self._colors)
        same_details, self._design = design.details == self._design.details, design
        # Only a tower's last view can seal anything, so its top will do for all of it.
        top = design.rows[: min(design.hanging_rows, TOWER_ROWS + 1)]
        if top != self._top or not same_details:
            self._top = top
            level = replace(design, rows=top, paddle_column=None).to_level()
            self.sealed = sealed_cells(level) if top else []
            self.unhurtable = unhurtable_phases(level) if top else []


def _own_colors(rows: tuple[Row, ...]) -> Counter[str]:
    usual = {name: kind.color for name, kind in KINDS.items()}
    bricks = (brick for row in rows for brick, _ in row if brick)
    return Counter(brick.color for brick in bricks if brick.color != usual[brick.kind])


def _breakable(rows: tuple[Row, ...]) -> int:
    breakable = {name for name, kind in KINDS.items() if kind.breakable}
    return len([brick for row in rows for brick, _ in row if brick and brick.kind in breakable])
