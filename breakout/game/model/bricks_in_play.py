"""The bricks of the level in play, stored so that a tick's cost ignores the level's size."""

from collections import deque
from collections.abc import Iterator
from copy import copy
from math import copysign

from breakout.game.level import DIRECTIONS, BrickSpec, Cell, Level
from breakout.game.model.court import Court
from breakout.game.model.pieces import Brick
from breakout.game.model.ruleset import Ruleset
from breakout.game.units import CELL_HEIGHT, CELL_WIDTH
from breakout.physics.shapes import Vec2
from breakout.physics.spatial_hash import SpatialHash

REACH = 59.0
"""Just under a cell's width, so that a query returns a block of just 3 x 5 bricks, or 4 x 5."""


class BricksInPlay:
    """Holds the bricks that have come into view. A tower's higher rows stay in the `Level`."""

    def __init__(self, level: Level, court: Court, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.level = level
        self.court = court
        self.spatial_hash: SpatialHash[Brick] = SpatialHash(CELL_WIDTH, CELL_HEIGHT, REACH)
        self.by_id = self.spatial_hash.bodies
        self.movers: list[Brick] = []
        self.boss_parts: list[Brick] = []
        self.fence: list[Brick] = []
        """The bricks in the paddle's row."""
        self.fastest_mover = 0.0
        self.unseen_rows = level.hanging_rows
        self.breakable_unseen = level.breakable
        self.breakable_in_view = 0
        self.breakable_by_row = [0] * court.rows
        self.next_grown_id = level.rows * level.columns + 1
        self.grown_cells: set[Cell] = set()
        """A cell's placed drop goes only to the first brick that grows there."""
        self.healing: deque[tuple[int, int]] = deque()
        """Ticks and brick ids, in the order in which they come due."""
        self.sprouting: list[tuple[float, float]] = []
        """Where growing bricks broke during this tick."""

    @property
    def left(self) -> int:
        """Those that must still go to win the level."""
        return self.breakable_unseen + self.breakable_in_view

    @property
    def boss_center(self) -> Vec2:
        xs, ys = [part.x for part in self.boss_parts], [part.y for part in self.boss_parts]
        return Vec2((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)

    def add(self, brick: Brick) -> None:
        self.spatial_hash.add(brick)
        if brick.spec.moves:
            self.movers.append(brick)
            self.fastest_mover = max(self.fastest_mover, brick.top_speed)
        if brick.in_boss:
            self.boss_parts.append(brick)
        if self.in_fence(brick):
            self.fence.append(brick)
        self._count(brick, 1)

    def remove(self, brick: Brick) -> None:
        self.spatial_hash.remove(brick)
        for moving in (self.movers, self.boss_parts):
            if brick in moving:
                moving.remove(brick)
                self._find_fastest()
        if self.in_fence(brick):
            self.fence.remove(brick)
        self._count(brick, -1)

    def set_boss_speed(self, speed: float) -> None:
        for part in self.boss_parts:
            part.top_speed, part.vx, part.dx = speed, copysign(speed, part.vx), 0.0
        self._find_fastest()

    def bring_into_view(self, row: int) -> list[Brick]:
        """Add the bricks of one row of the level."""
        bricks = list(self._row(row))
        for brick in bricks:
            self.add(brick)
            self.breakable_unseen -= brick.kind.breakable
        return bricks

    def in_view(self) -> list[Brick]:
        return [self.by_id[brick_id] for brick_id in sorted(self.by_id)]

    def unseen(self) -> list[Brick]:
        return [brick for row in range(self.unseen_rows) for brick in self._row(row)]

    def copy(self, court: Court) -> "BricksInPlay":
        twin = copy(self)
        twin.court, twin.spatial_hash = court, self.spatial_hash.copy()
        twin.by_id = twin.spatial_hash.bodies
        twin.movers = [twin.by_id[brick.id] for brick in self.movers]
        twin.boss_parts = [twin.by_id[brick.id] for brick in self.boss_parts]
        twin.fence = [twin.by_id[brick.id] for brick in self.fence]
        twin.breakable_by_row = self.breakable_by_row.copy()
        twin.grown_cells = self.grown_cells.copy()
        twin.healing, twin.sprouting = self.healing.copy(), []
        return twin

    def is_taken(self, place: Brick, tolerance: float) -> bool:
        """Whether a brick that is not yet added would overlap one that is."""
        across, up = CELL_WIDTH - tolerance, CELL_HEIGHT - tolerance
        return any(
            abs(other.y - place.y) < up and abs(other.x - place.x) < across
            for other in self.spatial_hash.near(place.x, place.y)
        )

    def in_fence(self, brick: Brick) -> bool:
        level = self.level
        return (
            level.paddle_column is not None and not brick.grown and brick.cell[0] == level.rows - 1
        )

    def make_brick(self, cell: Cell, spec: BrickSpec, grown_id: int | None = None) -> Brick:
        (x, y), spec = self.court.center_of(cell), self.ruleset.tuned(spec)
        across, up = DIRECTIONS[spec.moves] if spec.moves else (0, 0)
        brick = Brick(
            grown_id or cell[0] * self.level.columns + cell[1] + 1,
            x,
            y,
            CELL_WIDTH / 2,
            CELL_HEIGHT / 2,
            top_speed=spec.speed,
            spec=spec,
            kind=self.ruleset.kinds[spec.kind],
            cell=cell,
            hits=spec.hits,
            fewest_hits=spec.hits,
            drop=self.level.drops.get(cell),
            open_faces=spec.open_faces,
            grown=grown_id is not None,
            vx=across * spec.speed,
            vy=up * spec.speed,
        )
        if self.in_fence(brick):
            brick.y = self.court.paddle_y
        elif brick.kind.of_boss:
            brick.in_boss = self.level.has_boss
        return brick

    def _find_fastest(self) -> None:
        moving = self.movers + self.boss_parts
        self.fastest_mover = max((brick.top_speed for brick in moving), default=0.0)

    def _row(self, row: int) -> Iterator[Brick]:
        for column, spec in enumerate(self.level.cells[row]):
            if spec is not None:
                yield self.make_brick((row, column), spec)

    def _count(self, brick: Brick, change: int) -> None:
        if brick.kind.breakable:
            self.breakable_in_view += change
            if not self.in_fence(brick):
                self.breakable_by_row[brick.cell[0]] += change
