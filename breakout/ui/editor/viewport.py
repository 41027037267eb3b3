"""Which cells of the court are in view, and where."""

from math import floor

from breakout.editing.design import Design
from breakout.editing.gesture import court_rows
from breakout.game.level import TOWER_ROWS, Cell
from breakout.game.model.court import MIN_COLUMNS, OPEN_ROWS
from breakout.ui.box import Box
from breakout.ui.canvas import Canvas

_SMALLEST_ROW = 4
_LARGEST_ROW = 44
_TOWER_VIEW = 28
_ZOOM_STEP = 1.3


class Viewport:
    """Whole cells of whole pixels, centred in an area. It shows all of any level but a tower."""

    def __init__(self) -> None:
        self.top = self.left = 0
        self.rows = self.columns = self.all_rows = self.all_columns = 1
        self.row_pixels = 1
        self.row_height = 1.0
        self.box = self.court = Box(0, 0, 1, 1)
        """The cells in view; and the court, which is wider than a narrow layout."""
        self._zoom = 0

    def fit(self, canvas: Canvas, area: Box, design: Design) -> None:
        self.all_rows, self.all_columns = court_rows(design), design.columns
        rows = self.all_rows if self.all_rows <= TOWER_ROWS + OPEN_ROWS else _TOWER_VIEW
        court_columns = max(design.columns, MIN_COLUMNS)
        whole = max(min(area.height / rows, area.width / court_columns / 2), _SMALLEST_ROW)
        while self._zoom > 0 and whole * _ZOOM_STEP**self._zoom > _LARGEST_ROW:
            self._zoom -= 1
        while self._zoom < 0 and (rows == self.all_rows or whole * _ZOOM_STEP**self._zoom < 6):
            self._zoom += 1
        self.row_pixels = max(int(whole * _ZOOM_STEP**self._zoom * canvas.scale), 3)
        height = self.row_height = self.row_pixels / canvas.scale
        across = max(int(area.width / height / 2 + 1e-6), 1)
        self.rows = min(self.all_rows, max(int(area.height / height + 1e-6), 1))
        self.columns = min(design.columns, across)
        self.box = self._centred(canvas, area, self.columns)
        self.court = self._centred(canvas, area, min(court_columns, across))
        self.scroll(0, 0)

    def zoom(self, steps: int) -> None:
        self._zoom += steps

    def scroll(self, down: int, across: int) -> None:
        self.top = min(max(self.top + down, 0), self.all_rows - self.rows)
        self.left = min(max(self.left + across, 0), self.all_columns - self.columns)

    def show(self, cell: Cell) -> None:
        """Scroll no more than it takes to bring a cell into view."""
        nearest = self.nearest(cell)
        self.scroll(cell[0] - nearest[0], cell[1] - nearest[1])

    def shows(self, cell: Cell) -> bool:
        return self.nearest(cell) == cell

    def nearest(self, cell: Cell) -> Cell:
        """The cell in view that is nearest to this one."""
        return (
            min(max(cell[0], self.top), self.top + self.rows - 1),
            min(max(cell[1], self.left), self.left + self.columns - 1),
        )

    def cell_at(self, x: float, y: float) -> Cell:
        """It may lie outside the view, or the court."""
        return (
            self.top + floor((y - self.box.y) / self.row_height),
            self.left + floor((x - self.box.x) / self.row_height / 2),
        )

    def box_of(self, cell: Cell) -> Box:
        height = self.row_height
        x = self.box.x + (cell[1] - self.left) * 2 * height
        return Box(x, self.box.y + (cell[0] - self.top) * height, 2 * height, height)

    def _centred(self, canvas: Canvas, area: Box, columns: int) -> Box:
        width, height = 2 * columns * self.row_height, self.rows * self.row_height
        x, y = area.center
        return Box(
            *canvas.from_pixels(*canvas.to_pixels(x - width / 2, y - height / 2)), width, height
        )
