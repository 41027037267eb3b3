"""What an agent sees: a short vector, a grid of cells, or pixels. docs/bots.md lays them out."""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import Any, Protocol

import numpy as np
from gymnasium.spaces import Box, Space
from numpy.typing import NDArray

from breakout.game.events import Event
from breakout.game.game import Game
from breakout.game.level import MAX_HITS, Level
from breakout.game.model.court import Court
from breakout.game.model.pieces import Brick
from breakout.game.units import CELL_HEIGHT, CELL_WIDTH
from breakout.scene.renderer import Renderer

Observation = NDArray[Any]

WIDTH, HEIGHT = 160, 210
"""Of a picture, as on an Atari."""

_Y = attrgetter("y")


class Observer(Protocol):
    @property
    def space(self) -> Space[Observation]: ...

    def observe(self, game: Game, events: Sequence[Event]) -> Observation:
        """`events` are all since the last observation of this game."""


class VectorObserver:
    BALLS, DROPS = 3, 2
    _FAST = 1000.0
    _MANY_LIVES = 10

    def __init__(self, levels: Sequence[Level]) -> None:
        self.space = Box(-1, 1, (5 + 6 * self.BALLS + 3 * self.DROPS,), np.float32)

    def observe(self, game: Game, events: Sequence[Event]) -> Observation:
        (middle_x, middle_y), (across, up) = game.court
        values = [
            (game.paddle.x - middle_x) / across,
            game.paddle.half_width / across,
            game.charge,
            game.lives / self._MANY_LIVES,
            game.bricks_left / (game.level.breakable or 1),
        ]
        balls = sorted(game.balls, key=_Y)[: self.BALLS]
        for ball in balls:
            x, y = (ball.x - middle_x) / across, (ball.y - middle_y) / up
            values += 1.0, x, y, ball.vx / self._FAST, ball.vy / self._FAST, ball.held
        values += [0.0] * 6 * (self.BALLS - len(balls))
        drops = sorted(game.drops, key=_Y)[: self.DROPS]
        for drop in drops:
            x, y = (drop.x - middle_x) / across, (drop.y - middle_y) / up
            values += -1.0 if drop.harmful else 1.0, x, y
        values += [0.0] * 3 * (self.DROPS - len(drops))
        vector = np.array(values, np.float32)
        return vector if min(values) >= -1 and max(values) <= 1 else vector.clip(-1, 1)


class GridObserver:
    """It is as large as the set's largest court, and a smaller one lies at its top left."""

    HITS, SOLIDS, BALLS, PADDLE, GOOD_DROPS, BAD_DROPS = CHANNELS = range(6)

    def __init__(self, levels: Sequence[Level]) -> None:
        courts = [Court(level) for level in levels]
        rows = max(round(court.height / CELL_HEIGHT) for court in courts)
        columns = max(round(court.width / CELL_WIDTH) for court in courts)
        self._shape = len(self.CHANNELS), rows, columns
        self.space = Box(0, MAX_HITS, self._shape, np.uint8)
        self._still: Observation = np.zeros(self._shape, np.uint8)
        self._still_of: tuple[Game, int, float] | None = None
        self._top = 0.0

    def observe(self, game: Game, events: Sequence[Event]) -> Observation:
        self._top, moving = game.court.top, game.moving_bricks
        view = game, game.level_index, self._top
        # Most steps touch no brick, and the still ones are most of the work.
        if view != self._still_of or any(event.brick_id for event in events):
            self._still, self._still_of = np.zeros(self._shape, np.uint8), view
            self._mark_bricks(self._still, set(game.bricks_in_view).difference(moving))
        grid = self._still.copy()
        self._mark_bricks(grid, moving)
        for ball in game.balls:
            grid[self._cell(self.BALLS, ball.x, ball.y)] = 1
        for drop in game.drops:
            grid[
                self._cell(self.BAD_DROPS if drop.harmful else self.GOOD_DROPS, drop.x, drop.y)
            ] = 1
        paddle = game.paddle
        _, row, left = self._cell(self.PADDLE, paddle.x - paddle.half_width + 1, paddle.y)
        _, _, right = self._cell(self.PADDLE, paddle.x + paddle.half_width - 1, paddle.y)
        grid[self.PADDLE, row, left : right + 1] = 1
        return grid

    def _mark_bricks(self, grid: Observation, bricks: Iterable[Brick]) -> None:
        for brick in bricks:
            if brick.visible and brick.y < self._top:
                breakable = brick.kind.breakable
                cell = self._cell(self.HITS if breakable else self.SOLIDS, brick.x, brick.y)
                grid[cell] = brick.hits if breakable else 1

    def _cell(self, channel: int, x: float, y: float) -> tuple[int, int, int]:
        _, rows, columns = self._shape
        row, column = int((self._top - y) / CELL_HEIGHT), int(x / CELL_WIDTH)
        return channel, row if row < rows else rows - 1, column if column < columns else columns - 1


class PixelObserver:
    """Version 0's, in the game's own art."""

    def __init__(self, levels: Sequence[Level]) -> None:
        self.space = Box(0, 255, (HEIGHT, WIDTH, 3), np.uint8)
        self._renderer = Renderer(WIDTH, HEIGHT, plain=True)

    def observe(self, game: Game, events: Sequence[Event]) -> Observation:
        return np.array(self._renderer.draw(game))

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """A renderer cannot be pickled, and a new one draws the same."""
        return PixelObserver, ((),)


ObserverMaker = Callable[[Sequence[Level]], Observer]

OBSERVERS: dict[str, ObserverMaker] = {
    "vector": VectorObserver,
    "grid": GridObserver,
    "rgb": PixelObserver,
}
