"""The court, the paddle and the bricks in a snapshot: only how they differ from the level's."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from breakout.game.level import MAX_COLUMNS, MAX_HITS, MAX_MOVER_SPEED, MAX_ROWS, Cell
from breakout.game.model.pieces import Brick
from breakout.game.model.state import State
from breakout.game.systems.boss_fight import set_open_faces
from breakout.game.systems.paddle import fence_span
from breakout.game.units import CELL_HEIGHT, Coordinate, Count, Few

_ROUNDING = 1e-3

_Hits = Annotated[int, Meta(ge=1, le=MAX_HITS)]
_MoverVelocity = Annotated[float, Meta(ge=-MAX_MOVER_SPEED, le=MAX_MOVER_SPEED)]


class _PaddleData(Struct):
    x: Coordinate
    half_width: Annotated[float, Meta(ge=12, le=1e5)]
    size: int
    facing: Annotated[int, Meta(ge=-1, le=1)]
    moved_at: Count
    solid: bool


class _MoverData(Struct):
    x: Coordinate
    y: Coordinate
    vx: _MoverVelocity
    vy: _MoverVelocity
    jams: Count = 0


class _CellData(Struct):
    row: Annotated[int, Meta(ge=0, le=MAX_ROWS + 32)]
    column: Annotated[int, Meta(ge=-8, le=MAX_COLUMNS + 8)]


class _BrickData(_CellData, omit_defaults=True):
    """A brick that has moved, grown, or been hit."""

    hits: _Hits
    fewest_hits: _Hits
    heal_at: Count = 0
    motion: _MoverData | None = None
    grown_id: Count | None = None
    drop: str | None = None


class Bodies(Struct):
    level_rows: Count
    level_columns: Count
    court_bottom: Count
    paddle: _PaddleData
    untouched_bricks: Few[Count]
    """Ids of the bricks in view that are as the level has them: row * columns + column + 1."""
    changed_bricks: Few[_BrickData]
    next_grown_id: Count
    grown_cells: list[_CellData]


def take_bodies(state: State) -> Bodies:
    bricks = state.bricks.in_view()
    return Bodies(
        level_rows=state.level.rows,
        level_columns=state.level.columns,
        court_bottom=int(state.court.bottom),
        paddle=_copy(state.paddle, _PaddleData),
        untouched_bricks=[brick.id for brick in bricks if _is_untouched(brick)],
        changed_bricks=[_brick_data(brick) for brick in bricks if not _is_untouched(brick)],
        next_grown_id=state.bricks.next_grown_id,
        grown_cells=[_CellData(*cell) for cell in sorted(state.bricks.grown_cells)],
    )


def restore_bodies(state: State, data: Bodies) -> None:
    """Into a state whose court is still empty. Raises ValueError if they do not fit it."""
    level, court, paddle = state.level, state.court, state.paddle
    same_size = (level.rows, level.columns) == (data.level_rows, data.level_columns)
    require(same_size, "it is of a level of another size")
    require(data.next_grown_id > level.rows * level.columns, "its bricks' ids would clash")
    require(data.court_bottom + court.height <= court.summit, "it is off the tower")
    require(data.paddle.size in state.ruleset.width_by_size, "the paddle's size is unknown")
    court.set_bottom(float(data.court_bottom))
    paddle.y = court.paddle_y
    _paste(data.paddle, paddle)
    _restore_bricks(state, data)
    _restore_boss(state)
    left, right = fence_span(state)
    room = min(paddle.x - left, right - paddle.x)
    require(paddle.half_width <= room + _ROUNDING, "the paddle is inside a wall")


def _copy(source: object, struct: Any) -> Any:
    return struct(*(getattr(source, name) for name in struct.__struct_fields__))


def _paste(data: Struct, target: object) -> None:
    for name in data.__struct_fields__:
        setattr(target, name, getattr(data, name))


def _moves(brick: Brick) -> bool:
    return bool(brick.spec.moves) or brick.in_boss


def _is_untouched(brick: Brick) -> bool:
    unhit = brick.hits == brick.fewest_hits == brick.spec.hits
    return unhit and not (brick.grown or _moves(brick) or brick.heal_at)


def _brick_data(brick: Brick) -> _BrickData:
    return _BrickData(
        *brick.cell,
        hits=brick.hits,
        fewest_hits=brick.fewest_hits,
        heal_at=brick.heal_at,
        motion=_copy(brick, _MoverData) if _moves(brick) else None,
        grown_id=brick.id if brick.grown else None,
        drop=brick.drop if brick.grown else None,
    )


def _restore_bricks(state: State, data: Bodies) -> None:
    in_play, level, court = state.bricks, state.level, state.court
    in_play.unseen_rows = int((court.summit - court.top) // CELL_HEIGHT)
    in_play.breakable_unseen = level.breakable_above[in_play.unseen_rows]
    in_play.next_grown_id = data.next_grown_id
    in_play.grown_cells = {(cell.row, cell.column) for cell in data.grown_cells}

    bricks = [_placed_brick(state, divmod(n - 1, level.columns)) for n in data.untouched_bricks]
    bricks += [_changed_brick(state, brick) for brick in data.changed_bricks]
    for brick in sorted(bricks, key=lambda brick: brick.id):
        require(brick.id not in in_play.by_id, "it holds one brick twice")
        require(not in_play.is_taken(brick, _ROUNDING), "two of its bricks overlap")
        in_play.add(brick)
    in_play.healing += sorted((brick.heal_at, brick.id) for brick in bricks if brick.heal_at)


def _restore_boss(state: State) -> None:
    boss, parts, spec = state.boss, state.bricks.boss_parts, state.level.boss
    require(bool(parts) == (boss is not None), "its boss does not fit the level")
    if boss is not None:
        in_range = 0 < boss.health <= spec.health and boss.phase_index < len(spec.phases)
        as_one = len({(part.vx, part.vy) for part in parts}) == 1 and not parts[0].vy
        in_sight = all(abs(x) + abs(y) < 1e6 for x, y in boss.marks)
        require(in_range and as_one and in_sight, "its boss is amiss")
        boss.spec = spec
        state.bricks.set_boss_speed(boss.phase.speed)
        set_open_faces(state, boss)


def _placed_brick(state: State, cell: Cell) -> Brick:
    (row, column), level = cell, state.level
    in_view = state.bricks.unseen_rows <= row < level.rows and 0 <= column < level.columns
    spec = level.cells[row][column] if in_view else None
    if spec is None:
        raise ValueError("it has a brick that the level lacks")
    return state.bricks.make_brick(cell, spec)


def _changed_brick(state: State, data: _BrickData) -> Brick:
    cell, level, court = (data.row, data.column), state.level, state.court
    if data.grown_id is None:
        brick = _placed_brick(state, cell)
    else:
        known_id = level.rows * level.columns < data.grown_id < state.bricks.next_grown_id
        in_view = state.bricks.unseen_rows <= data.row < state.court.rows
        require(known_id and in_view, "a grown brick is out of place")
        brick = state.bricks.make_brick(cell, state.ruleset.grown_brick, data.grown_id)
        require(data.drop in (None, *state.ruleset.power_ups), "a brick holds an unknown power-up")
        brick.drop = data.drop
    brick.hits, brick.fewest_hits, brick.heal_at = data.hits, data.fewest_hits, data.heal_at
    if data.motion is not None:
        mover = data.motion
        as_fast = brick.in_boss or (abs(mover.vx), abs(mover.vy)) == (abs(brick.vx), abs(brick.vy))
        in_court = 0 < mover.x < court.width and court.bottom < mover.y < court.top + CELL_HEIGHT
        require(_moves(brick) and as_fast and in_court, "a mover is amiss")
        _paste(mover, brick)
    return brick


def require(condition: bool, complaint: str) -> None:
    if not condition:
        raise ValueError(complaint)
