"""A level as the game sees it, whichever file format it came from."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from math import ceil

from breakout.game.kinds import COLORS, KINDS
from breakout.physics.shapes import Side

MAX_COLUMNS = 64
MAX_ROWS = 5000
MAX_HITS = 99
MAX_POINTS = 1_000_000
MOVER_SPEED = 90.0
MAX_MOVER_SPEED = 600.0
MAX_BOSS_HEALTH = 999
TOWER_ROWS = 30
"""A layout with more rows than this is a tower."""

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}

_PAR_BASE_SECONDS = 30
_PAR_SECONDS_A_HIT = 0.4
_HITS_FOR_A_BOSS_HEALTH = 8
"""A weak spot is much harder to hit than some brick or other."""
_GOAL_TIMES_POINTS = 5
_GOAL_A_BOSS_HEALTH = 20_000
_BRICKS_A_STEP = 14
"""A good play's mean multiplier rises by one for about so many bricks in the level."""
_COLOR_BY_HITS = ("cyan", "green", "yellow", "orange", "red", "violet", "blue", "teal")

Cell = tuple[int, int]
"""A row and a column, counted from 0 at the layout's top left."""


@dataclass(frozen=True, slots=True)
class BrickSpec:
    """The brick that a cell starts with. Make one with `brick_spec`."""

    kind: str
    color: str
    """Lower-case `#rrggbb`."""
    hits: int
    points: int
    """What the whole brick is worth."""
    moves: str | None
    speed: float
    open_faces: tuple[Side, ...] = tuple(Side)
    """In the order of `Side`."""


def brick_spec(
    kind: str = "plain",
    *,
    color: str | None = None,
    hits: int | None = None,
    points: int | None = None,
    moves: str | None = None,
    speed: float | None = None,
    open_faces: Iterable[Side] | None = None,
) -> BrickSpec:
    """Fill in the defaults, so that two bricks that play and look alike are equal."""
    defaults = KINDS[kind]
    if defaults.of_boss:
        hits = moves = None  # The boss has one health and one speed for all its parts.
    if hits is None:
        hits = defaults.hits
    faces = set(defaults.open_faces if open_faces is None else open_faces)
    if color is None and kind == "plain":
        color = COLORS[_COLOR_BY_HITS[(hits - 1) % len(_COLOR_BY_HITS)]]
    return BrickSpec(
        kind=kind,
        color=color or defaults.color,
        hits=hits,
        points=defaults.points_per_hit * hits if points is None else points,
        moves=moves,
        speed=0.0 if moves is None else float(MOVER_SPEED if speed is None else speed),
        open_faces=tuple(side for side in Side if side in faces),
    )


@dataclass(frozen=True, slots=True)
class BossPhase:
    speed: float = MOVER_SPEED
    attacks: tuple[str, ...] = ("strike",)
    """Names from `attacks.py`, used in turn."""
    every: float = 6.0
    """The seconds between two attacks."""
    open_faces: tuple[Side, ...] | None = None
    """Those of all the weak spots. Without it, each has its own."""
    guard: str | None = None
    """A name from `guards.py`."""


@dataclass(frozen=True, slots=True)
class BossSpec:
    """How a level's `boss` and `boss-armor` bricks fight. The phases share the health equally."""

    name: str = "Boss"
    health: int = 24
    phases: tuple[BossPhase, ...] = (BossPhase(), BossPhase(150.0, ("barrage", "strike"), 5.0))


@dataclass(frozen=True)
class Level:
    """One level. `load_levels` makes them."""

    cells: tuple[tuple[BrickSpec | None, ...], ...] = field(repr=False)
    """Rows of equal length, top row first."""
    name: str = ""
    author: str = ""
    drops: Mapping[Cell, str] = field(default_factory=dict, repr=False, hash=False)
    """Placed power-ups. One on an empty cell goes to a brick that grows there."""
    random_drops: bool = True
    paddle_column: int | None = None
    """Where `P` stands. If set, the last row is the paddle's, and no brick in it moves."""
    boss: BossSpec = field(default=BossSpec(), repr=False)
    ball_speed: float = 1.0
    """A factor on the speed that the rules give."""
    par: float | None = None
    """The seconds to beat, for a medal and in the tally."""
    goal: int | None = None
    """The points to reach for a medal."""
    hint: str = ""
    """Shown while the first serve waits."""
    theme: str = ""

    @property
    def rows(self) -> int:
        return len(self.cells)

    @property
    def columns(self) -> int:
        return len(self.cells[0])

    @property
    def hanging_rows(self) -> int:
        """The rows that hang from the ceiling: all but the paddle's."""
        return self.rows - (self.paddle_column is not None)

    @property
    def is_tower(self) -> bool:
        return self.hanging_rows > TOWER_ROWS

    @cached_property
    def bricks(self) -> int:
        """The number of filled cells."""
        return sum(spec is not None for row in self.cells for spec in row)

    @cached_property
    def breakable(self) -> int:
        """The number of bricks that must go to win."""
        return self.breakable_above[-1]

    @cached_property
    def has_boss(self) -> bool:
        """A boss needs a weak spot, and does not fight in a tower or in the paddle's row."""
        rows = () if self.is_tower else self.cells[: self.hanging_rows]
        kinds = (KINDS[spec.kind] for row in rows for spec in row if spec)
        return any(kind.of_boss and kind.breakable for kind in kinds)

    @cached_property
    def par_seconds(self) -> float:
        """Its own par, or else one from the hits that it takes, rounded up to 5 s."""
        if self.par is not None:
            return self.par
        hits = sum(spec.hits for _, spec in self.filled() if KINDS[spec.kind].breakable)
        if self.has_boss:
            hits += _HITS_FOR_A_BOSS_HEALTH * self.boss.health
        return 5 * ceil((_PAR_BASE_SECONDS + _PAR_SECONDS_A_HIT * hits) / 5)

    @cached_property
    def goal_points(self) -> int:
        """Its own goal, or else one from what its bricks are worth, to two digits."""
        if self.goal is not None:
            return self.goal
        worth = sum(spec.points for _, spec in self.filled() if KINDS[spec.kind].breakable)
        goal = _GOAL_TIMES_POINTS * worth * (1 + self.breakable // _BRICKS_A_STEP)
        goal += _GOAL_A_BOSS_HEALTH * self.boss.health * self.has_boss
        return round(goal, 2 - len(str(goal)))

    @cached_property
    def breakable_above(self) -> tuple[int, ...]:
        """For each row, and one past the last, how many of those are in higher rows."""
        breakable = {name for name, kind in KINDS.items() if kind.breakable}
        counts = (sum(spec.kind in breakable for spec in row if spec) for row in self.cells)
        return tuple(accumulate(counts, initial=0))

    def filled(self) -> Iterator[tuple[Cell, BrickSpec]]:
        """Every brick with its cell, in reading order."""
        for row, specs in enumerate(self.cells):
            for column, spec in enumerate(specs):
                if spec is not None:
                    yield (row, column), spec
