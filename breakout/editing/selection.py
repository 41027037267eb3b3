"""A rectangle of the hanging rows, to move, copy or clear."""

from dataclasses import dataclass, replace
from functools import cached_property

from breakout.editing import regions
from breakout.editing.brushes import BrickBrush, paint
from breakout.editing.design import Design, with_columns, with_rows
from breakout.editing.gesture import drawable_rows
from breakout.editing.undo import UndoHistory
from breakout.formats.legend import EMPTY
from breakout.game.level import Cell


@dataclass(frozen=True)
class Selection:
    """A piece that lies on a design. What it covers comes back when it moves on."""

    piece: Design
    corner: Cell
    """The cell of its top left."""
    under: Design

    @classmethod
    def lifted(cls, design: Design, corner: Cell, opposite: Cell) -> "Selection | None":
        """The part of a rectangle that is in the layout, if any is."""
        top, bottom = sorted((corner[0], opposite[0]))
        left, right = sorted((corner[1], opposite[1]))
        top, bottom = max(top, 0), min(bottom, design.hanging_rows - 1)
        left, right = max(left, 0), min(right, design.columns - 1)
        if top > bottom or left > right:
            return None
        piece = Design(tuple(row[left : right + 1] for row in design.rows[top : bottom + 1]))
        under = paint(design, regions.rectangle((top, left), (bottom, right)), BrickBrush(None))
        return cls(piece, (top, left), under)

    @classmethod
    def pasted(cls, design: Design, piece: Design, corner: Cell) -> "Selection":
        """A design that is too small for the piece grows."""
        design = with_columns(design, max(design.columns, piece.columns))
        return cls(Design(piece.rows[: piece.hanging_rows] or piece.rows), corner, design).moved(
            0, 0
        )

    @property
    def far_corner(self) -> Cell:
        return self.corner[0] + len(self.piece.rows) - 1, self.corner[1] + self.piece.columns - 1

    def contains(self, cell: Cell) -> bool:
        (top, left), (bottom, right) = self.corner, self.far_corner
        return top <= cell[0] <= bottom and left <= cell[1] <= right

    def moved(self, down: int, across: int) -> "Selection":
        """It stops at the edges, so that no brick falls off."""
        row = min(self.corner[0] + down, drawable_rows(self.under) - len(self.piece.rows))
        column = min(self.corner[1] + across, self.under.columns - self.piece.columns)
        return replace(self, corner=(max(row, 0), max(column, 0)))

    @cached_property
    def design(self) -> Design:
        """With the piece laid down. Its empty cells cover nothing."""
        (top, left), (bottom, right) = self.corner, self.far_corner
        design = with_rows(self.under, max(self.under.hanging_rows, bottom + 1))
        rows = list(design.rows)
        for index, cells in zip(range(top, design.hanging_rows), self.piece.rows, strict=False):
            row = rows[index]
            pairs = zip(cells, row[left:], strict=False)
            laid = tuple(below if above == EMPTY else above for above, below in pairs)
            rows[index] = row[:left] + laid + row[right + 1 :]
        return replace(design, rows=tuple(rows))


class Selector:
    """Keeps the selection, which lasts until the design is changed in some other way."""

    def __init__(self, history: UndoHistory) -> None:
        self._history = history
        self._selection: Selection | None = None
        self._made_for = history.design

    @property
    def selection(self) -> Selection | None:
        if self._selection and self._made_for is not self._history.design:
            # Committing a design that has not changed swaps it for its equal.
            same = self._made_for == self._history.design
            self.select(self._selection if same else None)
        return self._selection

    def select(self, selection: Selection | None) -> None:
        self._selection, self._made_for = selection, self._history.design

    def lay(self, selection: Selection) -> None:
        """Select it, and make its design the one in hand. Committing is the caller's part."""
        self._history.design = selection.design
        self.select(selection)


class SelectingGesture:
    """A drag that starts in the selection moves it. Any other marks a new one."""

    def __init__(self, history: UndoHistory, selector: Selector, start: Cell) -> None:
        self._history, self._selector = history, selector
        self._start = self._last = start
        selection = selector.selection
        self._held = selection if selection and selection.contains(start) else None
        self._reach(start)

    def move(self, cell: Cell) -> None:
        if cell != self._last:
            self._reach(cell)

    def _reach(self, cell: Cell) -> None:
        start, self._last = self._start, cell
        if self._held:
            self._selector.lay(self._held.moved(cell[0] - start[0], cell[1] - start[1]))
        else:
            self._selector.select(Selection.lifted(self._history.design, start, cell))
