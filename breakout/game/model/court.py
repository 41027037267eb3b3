"""The court's measurements and its walls."""

from breakout.game.level import Cell, Level
from breakout.game.units import BALL_RADIUS, CELL_HEIGHT, CELL_WIDTH
from breakout.physics.body import Body
from breakout.physics.contacts import SKIN
from breakout.physics.shapes import Aabb, Vec2
from breakout.physics.sweep import TOLERANCE

MIN_COLUMNS = 10
VIEW_ROWS = 24
OPEN_ROWS = 6
"""The least number of rows under the layout."""
OPEN_HEIGHT = OPEN_ROWS * CELL_HEIGHT
PADDLE_HEIGHT_ABOVE_BOTTOM = 1.5 * CELL_HEIGHT
PADDLE_THICKNESS = 20.0
FLOOR_HEIGHT = 4.0
TOUCH = BALL_RADIUS + SKIN
"""A ball whose centre is further than this from a body surely does not touch it."""

MOVER_LIMIT = 5 * CELL_HEIGHT
_THICK = 1024.0


class Court:
    """The part of the level that is in play. Only in a tower does it move."""

    def __init__(self, level: Level) -> None:
        self.width = max(level.columns, MIN_COLUMNS) * CELL_WIDTH
        self.rows = max(VIEW_ROWS, level.hanging_rows + OPEN_ROWS)
        self.summit = self.rows * CELL_HEIGHT
        """The top of the whole level."""
        self.height = VIEW_ROWS * CELL_HEIGHT if level.is_tower else self.summit
        self.layout_left = (self.width - level.columns * CELL_WIDTH) / 2
        self.set_bottom(0.0)

    def set_bottom(self, bottom: float) -> None:
        self.bottom = bottom
        self.top = bottom + self.height
        self.paddle_y = bottom + PADDLE_HEIGHT_ABOVE_BOTTOM
        self.lowest_row = int((self.summit - bottom - OPEN_HEIGHT - 1) // CELL_HEIGHT)
        """The row just above the open space. A climb would sink it into that space."""
        self.lane_top = bottom + 2 * CELL_HEIGHT
        middle, half_height = bottom + self.height / 2, self.height / 2 + _THICK
        left = Body(-1, -_THICK, middle, _THICK, half_height)
        right = Body(-2, self.width + _THICK, middle, _THICK, half_height)
        ceiling = self._slab(-3, self.top + _THICK)
        self.sides = (left, right)
        self.walls = (left, right, ceiling)
        self.floor = self._slab(-4, bottom + FLOOR_HEIGHT - _THICK)
        """Solid only during the `floor` effect."""
        self.mover_limit = self._slab(-5, bottom + MOVER_LIMIT - _THICK)
        self.mover_bounds = (*self.walls, self.mover_limit)
        self.highest_mover = self.top - CELL_HEIGHT / 2 + TOLERANCE
        self.paddle_top = self.paddle_y + PADDLE_THICKNESS / 2
        self.above_the_paddle = self.paddle_top + TOUCH
        above_the_floor = bottom + FLOOR_HEIGHT + TOUCH
        self.clear_of_edges = (TOUCH, self.width - TOUCH, above_the_floor, self.top - TOUCH)
        """Left, right, bottom and top of where a ball touches no wall or floor."""
        self.box = Aabb(Vec2(self.width / 2, middle), Vec2(self.width / 2, self.height / 2))

    def center_of(self, cell: Cell) -> Vec2:
        row, column = cell
        return Vec2(
            self.layout_left + (column + 0.5) * CELL_WIDTH, self.summit - (row + 0.5) * CELL_HEIGHT
        )

    def cell_at(self, x: float, y: float) -> Cell:
        return int((self.summit - y) // CELL_HEIGHT), int((x - self.layout_left) // CELL_WIDTH)

    def _slab(self, body_id: int, y: float) -> Body:
        return Body(body_id, self.width / 2, y, self.width / 2 + _THICK, _THICK)
