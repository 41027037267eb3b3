"""The stored form of a snapshot. A later version may add fields, each with a default.

A snapshot may come from a stranger's replay, so every number has bounds, which NaN fails too.
"""

from typing import Annotated

from msgspec import Meta, Struct, field

from breakout.game.level import MAX_COLUMNS, MAX_HITS, MAX_MOVER_SPEED, MAX_ROWS
from breakout.game.model.dice import MASK
from breakout.game.model.pieces import FALL_SPEED
from breakout.game.model.state import Phase
from breakout.game.units import MAX_BALL_SPEED, MAX_LIVES

FORMAT = 2
"""Format 1 lacks the fields that have defaults, and is played by the `classic` rules."""

Count = Annotated[int, Meta(ge=0, le=2**53)]
Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]
Row = Annotated[int, Meta(ge=0, le=MAX_ROWS + 32)]
Column = Annotated[int, Meta(ge=-8, le=MAX_COLUMNS + 8)]
Hits = Annotated[int, Meta(ge=1, le=MAX_HITS)]
BallVelocity = Annotated[float, Meta(ge=-MAX_BALL_SPEED - 1, le=MAX_BALL_SPEED + 1)]
BallSpeed = Annotated[float, Meta(ge=0, le=MAX_BALL_SPEED)]
MoverVelocity = Annotated[float, Meta(ge=-MAX_MOVER_SPEED, le=MAX_MOVER_SPEED)]
_FEW = Meta(max_length=10_000)


class RulesData(Struct):
    ball_speed: float
    top_speed: float
    random_drops: bool
    lives: int
    endless_lives: bool
    paddle_width: float
    ruleset: Annotated[str, Meta(max_length=100)] = "classic"
    """The exact version."""


class PaddleData(Struct):
    x: Coordinate
    half_width: Annotated[float, Meta(ge=12, le=1e5)]
    size: int
    facing: Annotated[int, Meta(ge=-1, le=1)]
    moved_at: Count
    solid: bool


class BallData(Struct):
    x: Coordinate
    y: Coordinate
    vx: BallVelocity
    vy: BallVelocity
    speed: BallSpeed
    held_at: Coordinate | None
    stalled_since: Count = field(name="useful_at")
    scored: bool
    last_mover: Count
    last_mover_at: Count
    id: Count = 0


class MoverData(Struct):
    x: Coordinate
    y: Coordinate
    vx: MoverVelocity
    vy: MoverVelocity
    jams: Count = 0


class BrickData(Struct, omit_defaults=True):
    """A brick that has moved, grown, or been hit."""

    row: Row
    column: Column
    hits: Hits
    fewest_hits: Hits
    heal_at: Count = 0
    motion: MoverData | None = None
    grown_id: Count | None = None
    drop: str | None = None


class DropData(Struct):
    name: str
    x: Coordinate
    y: Coordinate
    speed: Annotated[float, Meta(ge=1, le=2000)] = FALL_SPEED


class CometData(Struct):
    x: Coordinate
    y: Coordinate
    vx: BallVelocity
    vy: BallVelocity
    target_id: Count
    age: Annotated[int, Meta(ge=0, le=1_000_000)]


class PointData(Struct):
    x: Coordinate
    y: Coordinate


class BossData(Struct):
    health: Count
    phase_index: Count
    hurt_at: Count
    attacks_made: Count
    waited: Count
    marks: Annotated[list[PointData], Meta(max_length=MAX_COLUMNS)]


class RunData(Struct):
    seed: Annotated[int, Meta(ge=0, le=MASK)]
    pool: Annotated[list[str], _FEW]
    perks: Annotated[list[str], Meta(max_length=200)]
    counts: dict[str, Count]
    offers: Annotated[list[str], Meta(max_length=10)]


class FuseData(Struct):
    tick: Count
    x: Coordinate
    y: Coordinate


class CellData(Struct):
    row: Row
    column: Column


class Snapshot(Struct):
    format: int
    rules: RulesData
    dice: Annotated[int, Meta(ge=0, le=MASK)]
    tick: Count
    score: Count
    lives: Annotated[int, Meta(ge=0, le=MAX_LIVES)]
    level_index: Count
    level_rows: Count
    level_columns: Count
    phase: Phase
    phase_since: Count
    level_start_tick: Count
    level_start_score: Count
    combo: Count
    best_combo: Count
    flight_ticks: Count
    lull_ticks: Count = field(name="dry_ticks")
    gun_ready_at: Count
    ball_speed: Annotated[float, Meta(ge=1, le=MAX_BALL_SPEED)]
    court_bottom: Count
    paddle: PaddleData
    balls: Annotated[list[BallData], _FEW]
    untouched_bricks: Annotated[list[Count], _FEW]
    """Ids of the bricks in view that are as the level has them: row * columns + column + 1."""
    changed_bricks: Annotated[list[BrickData], _FEW]
    next_grown_id: Count
    grown_cells: list[CellData]
    drops: Annotated[list[DropData], _FEW]
    shots: Annotated[list[PointData], _FEW]
    fuses: Annotated[list[FuseData], _FEW]
    effects: dict[str, Annotated[int, Meta(ge=1, le=2**53)]]
    next_ball_id: Count = 1
    stuck_ticks: Count = 0
    charge: Annotated[float, Meta(ge=0, le=1)] = 0.0
    beam_ticks: Count = 0
    finale: bool = False
    comets: Annotated[list[CometData], _FEW] = field(default_factory=list)
    boss: BossData | None = None
    run: RunData | None = None
