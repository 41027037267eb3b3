"""A click or a drag on the court, from press to release.

The editor shows a design as it will be played: hanging from the ceiling, with open rows under it
and the paddle's row at the paddle's height. The cells here are the court's.
"""

from breakout.editing import regions
from breakout.editing.brushes import paint, paint_and_grow
from breakout.editing.design import Design, with_paddle, with_rows
from breakout.editing.toolbox import Material, Tool, Toolbox
from breakout.editing.undo import UndoHistory
from breakout.formats.legend import EMPTY, Entry
from breakout.game.level import Cell
from breakout.game.model.court import OPEN_ROWS, VIEW_ROWS


def drawable_rows(design: Design) -> int:
    """The layout's rows, and those that it can gain before the court has to grow."""
    return max(design.hanging_rows, VIEW_ROWS - OPEN_ROWS)


def court_rows(design: Design) -> int:
    return drawable_rows(design) + OPEN_ROWS


def paddle_row(design: Design) -> int:
    return court_rows(design) - 2


def design_row(design: Design, row: int) -> int | None:
    """The design's row that a row of the court shows, if it shows one."""
    if design.paddle_column is not None and row == paddle_row(design):
        return design.hanging_rows
    return row if 0 <= row < design.hanging_rows else None


def entry_at(design: Design, cell: Cell) -> Entry:
    row = design_row(design, cell[0])
    return EMPTY if row is None or not 0 <= cell[1] < design.columns else design.rows[row][cell[1]]


def is_drawable(design: Design, cell: Cell) -> bool:
    in_rows = 0 <= cell[0] < drawable_rows(design) or design_row(design, cell[0]) is not None
    return in_rows and 0 <= cell[1] < design.columns


class Gesture:
    """Changes `history.design` as it goes. Committing or cancelling is the caller's part."""

    def __init__(self, history: UndoHistory, toolbox: Toolbox, start: Cell, *, erase: bool) -> None:
        self._history, self._toolbox = history, toolbox
        self.start = self._last = start
        self.tool = toolbox.tool
        self._erase = erase or self.tool is Tool.ERASER
        self._brush = toolbox.brush(erase=self._erase)
        design = history.design
        on_paddle = start == (paddle_row(design), design.paddle_column)
        self._holds_paddle = toolbox.material is Material.PADDLE or (on_paddle and not self._erase)
        self._in_paddle_row = design_row(design, start[0]) == design.hanging_rows
        if self._erase and (on_paddle or self._holds_paddle):
            self._holds_paddle = True
            history.design = with_paddle(design, None)
        elif self.tool is Tool.FILL and not self._holds_paddle:
            self._fill()
        else:
            self._reach(start)

    def move(self, cell: Cell) -> None:
        if cell != self._last:
            self._reach(cell)

    def _reach(self, cell: Cell) -> None:
        history = self._history
        if self._holds_paddle:
            if not self._erase:
                column = min(max(cell[1], 0), history.design.columns - 1)
                history.design = with_paddle(history.committed, column)
        elif self.tool is Tool.RECTANGLE:
            history.cancel()
            self._paint(regions.rectangle(self.start, cell))
        elif self.tool is not Tool.FILL:
            self._paint(regions.line(self._last, cell))
        self._last = cell

    def _paint(self, region: regions.Region) -> None:
        """A drag keeps to the part where it began: the paddle's row, or the rows that hang."""
        design, mirror = self._history.design, self._toolbox.mirror
        rows = [paddle_row(design)] if self._in_paddle_row else range(drawable_rows(design))
        inside = {
            design.hanging_rows if self._in_paddle_row else row: kept
            for row, columns in region.items()
            if row in rows and (kept := [at for at in columns if 0 <= at < design.columns])
        }
        if inside:
            apply = paint if self._in_paddle_row else paint_and_grow
            self._history.design = apply(design, inside, self._brush, mirror=mirror)

    def _fill(self) -> None:
        design, (row, column) = self._history.design, self.start
        if not is_drawable(design, self.start):
            return
        if self._in_paddle_row:
            row = design.hanging_rows
        elif row >= design.hanging_rows:
            if self._brush.over(EMPTY) == EMPTY:
                return
            design = with_rows(design, row + 1)
        region = regions.flood(design, (row, column))
        self._history.design = paint(design, region, self._brush, mirror=self._toolbox.mirror)
