"""Taking a snapshot, and checking and restoring one."""

from collections import deque
from collections.abc import Sequence
from math import sqrt
from typing import Any

import msgspec

from breakout.game.level import Cell, Level
from breakout.game.model.boss import Boss
from breakout.game.model.pieces import Ball, Brick, Comet, Drop, Fuse, Shot
from breakout.game.model.run import Run
from breakout.game.model.state import Phase, State
from breakout.game.powerups import POWER_UPS
from breakout.game.rules import Rules
from breakout.game.snapshot import stored
from breakout.game.systems.growth import GROWN_BRICK
from breakout.game.systems.paddle import WIDTH_BY_SIZE, fence_span
from breakout.game.units import CELL_HEIGHT
from breakout.physics.shapes import Vec2

_ROUNDING = 1e-3

_PLAIN_FIELDS = (
    "tick",
    "score",
    "lives",
    "phase",
    "phase_since",
    "level_start_tick",
    "level_start_score",
    "combo",
    "best_combo",
    "flight_ticks",
    "lull_ticks",
    "stuck_ticks",
    "next_ball_id",
    "gun_ready_at",
    "ball_speed",
    "charge",
    "beam_ticks",
    "finale",
)


def take(state: State, rules: Rules) -> dict[str, Any]:
    bricks = state.bricks.in_view()
    data = stored.Snapshot(
        format=stored.FORMAT,
        rules=msgspec.structs.replace(_copy(rules, stored.RulesData), ruleset=rules.version),
        dice=state.dice.state,
        level_index=state.level_index,
        level_rows=state.level.rows,
        level_columns=state.level.columns,
        court_bottom=int(state.court.bottom),
        paddle=_copy(state.paddle, stored.PaddleData),
        balls=[_copy(ball, stored.BallData) for ball in state.balls],
        untouched_bricks=[brick.id for brick in bricks if _is_untouched(brick)],
        changed_bricks=[_brick_data(brick) for brick in bricks if not _is_untouched(brick)],
        next_grown_id=state.bricks.next_grown_id,
        grown_cells=[stored.CellData(*cell) for cell in sorted(state.bricks.grown_cells)],
        drops=[_copy(drop, stored.DropData) for drop in state.drops],
        shots=[_copy(shot, stored.PointData) for shot in state.shots],
        fuses=[_copy(fuse, stored.FuseData) for fuse in state.fuses],
        comets=[_copy(comet, stored.CometData) for comet in state.comets],
        boss=_boss_data(state.boss) if state.boss else None,
        run=_run_data(state, state.run) if state.run else None,
        effects=dict(sorted(state.effects.items())),
        **{name: getattr(state, name) for name in _PLAIN_FIELDS},
    )
    plain: dict[str, Any] = msgspec.to_builtins(data)
    return plain


def restore(levels: tuple[Level, ...], plain: dict[str, Any]) -> tuple[State, Rules]:
    version = plain.get("format") if isinstance(plain, dict) else None
    known = version in range(1, stored.FORMAT + 1)
    _require(known, f"its format is {version!r}, not 1 to {stored.FORMAT}")
    try:
        data = msgspec.convert(plain, stored.Snapshot)
    except msgspec.ValidationError as error:
        raise ValueError(f"cannot restore this snapshot: {error}") from error
    # First, as newer rules may have brought names that would only look like damage.
    rules = Rules(**msgspec.structs.asdict(data.rules))
    _check(levels, data)

    state = rules.new_state(levels, data.level_index, data.dice)
    for name in _PLAIN_FIELDS:
        setattr(state, name, getattr(data, name))
    _require(data.court_bottom + state.court.height <= state.court.summit, "it is off the tower")
    state.court.set_bottom(float(data.court_bottom))
    state.paddle.y = state.court.paddle_y
    for name, value in msgspec.structs.asdict(data.paddle).items():
        setattr(state.paddle, name, value)
    state.balls = [Ball(**msgspec.structs.asdict(ball)) for ball in data.balls]
    for ball in state.balls:
        if not ball.id:  # Format 1 has none.
            ball.id = state.next_ball_id
            state.next_ball_id += 1
    state.drops = [
        Drop(state.ruleset.power_ups[drop.name], drop.x, drop.y, drop.speed) for drop in data.drops
    ]
    state.shots = [Shot(shot.x, shot.y) for shot in data.shots]
    state.fuses = deque(Fuse(fuse.tick, fuse.x, fuse.y) for fuse in data.fuses)
    state.comets = [Comet(**msgspec.structs.asdict(comet)) for comet in data.comets]
    if data.run:
        _restore_run(state, data.run)
    state.set_effects(data.effects)
    _restore_bricks(state, data)
    _restore_boss(state, data.boss)
    left, right = fence_span(state)
    room = min(state.paddle.x - left, right - state.paddle.x)
    _require(state.paddle.half_width <= room + _ROUNDING, "the paddle is inside a wall")
    return state, rules


def _copy(source: object, struct: Any) -> Any:
    return struct(*(getattr(source, name) for name in struct.__struct_fields__))


def _moves(brick: Brick) -> bool:
    return bool(brick.spec.moves) or brick.in_boss


def _boss_data(boss: Boss) -> stored.BossData:
    data: stored.BossData = _copy(boss, stored.BossData)
    data.marks = [stored.PointData(*mark) for mark in boss.marks]
    return data


def _run_data(state: State, run: Run) -> stored.RunData:
    counts = dict(sorted(state.perk_counts.items()))
    return stored.RunData(run.seed, list(run.pool), list(state.perks), counts, list(state.offers))


def _is_untouched(brick: Brick) -> bool:
    unhit = brick.hits == brick.fewest_hits == brick.spec.hits
    return unhit and not (brick.grown or _moves(brick) or brick.heal_at)


def _brick_data(brick: Brick) -> stored.BrickData:
    return stored.BrickData(
        *brick.cell,
        hits=brick.hits,
        fewest_hits=brick.fewest_hits,
        heal_at=brick.heal_at,
        motion=_copy(brick, stored.MoverData) if _moves(brick) else None,
        grown_id=brick.id if brick.grown else None,
        drop=brick.drop if brick.grown else None,
    )


def _check(levels: Sequence[Level], data: stored.Snapshot) -> None:
    _require(data.level_index < len(levels), f"it is of level {data.level_index + 1}")
    level = levels[data.level_index]
    same_size = (level.rows, level.columns) == (data.level_rows, data.level_columns)
    _require(same_size, "it is of a level of another size")
    _require(data.lives > 0 or data.phase is Phase.GAME_OVER, "it plays on with no lives")
    _require(data.next_grown_id > level.rows * level.columns, "its bricks' ids would clash")
    _require(data.paddle.size in WIDTH_BY_SIZE, "the paddle's size is unknown")
    names = [drop.name for drop in data.drops]
    names += [brick.drop for brick in data.changed_bricks if brick.drop is not None]
    for name in (*names, *data.effects):
        _require(name in POWER_UPS, f"the power-up {name!r} is unknown")
    for ball in data.balls:
        length = sqrt(ball.vx * ball.vx + ball.vy * ball.vy)
        _require(abs(length - ball.speed) < 0.01, "a ball's speed does not match its velocity")


def _restore_bricks(state: State, data: stored.Snapshot) -> None:
    in_play, level, court = state.bricks, state.level, state.court
    in_play.unseen_rows = int((court.summit - court.top) // CELL_HEIGHT)
    in_play.breakable_unseen = level.breakable_above[in_play.unseen_rows]
    in_play.next_grown_id = data.next_grown_id
    in_play.grown_cells = {(cell.row, cell.column) for cell in data.grown_cells}

    bricks = [_placed_brick(state, divmod(n - 1, level.columns)) for n in data.untouched_bricks]
    bricks += [_changed_brick(state, brick) for brick in data.changed_bricks]
    for brick in sorted(bricks, key=lambda brick: brick.id):
        _require(brick.id not in in_play.by_id, "it holds one brick twice")
        _require(not in_play.is_taken(brick, _ROUNDING), "two of its bricks overlap")
        in_play.add(brick)
    state.healing = deque(sorted((brick.heal_at, brick.id) for brick in bricks if brick.heal_at))


def _restore_run(state: State, data: stored.RunData) -> None:
    rows = state.ruleset.perks
    for name in (*data.pool, *data.perks, *data.counts, *data.offers):
        _require(name in rows, f"the perk {name!r} is unknown")
        _require(data.perks.count(name) <= rows[name].most, f"it holds too many of {name!r}")
    _require(not data.offers or state.phase is Phase.CLEARED, "it offers perks in mid-level")
    state.make_it_a_run(Run(data.seed, tuple(data.pool)))
    state.perk_counts = data.counts
    state.perks, state.offers = tuple(data.perks), tuple(data.offers)


def _restore_boss(state: State, data: stored.BossData | None) -> None:
    parts, spec = state.bricks.boss_parts, state.level.boss
    _require(bool(parts) == (data is not None), "its boss does not fit the level")
    state.boss = None
    if data is not None:
        in_range = 0 < data.health <= spec.health and data.phase_index < len(spec.phases)
        as_one = len({(part.vx, part.vy) for part in parts}) == 1 and not parts[0].vy
        _require(in_range and as_one, "its boss is amiss")
        state.boss = Boss(spec, **msgspec.structs.asdict(data))
        state.boss.marks = tuple(Vec2(mark.x, mark.y) for mark in data.marks)
        state.bricks.shape_boss(state.boss.phase)


def _placed_brick(state: State, cell: Cell) -> Brick:
    (row, column), level = cell, state.level
    in_view = state.bricks.unseen_rows <= row < level.rows and 0 <= column < level.columns
    spec = level.cells[row][column] if in_view else None
    if spec is None:
        raise ValueError("cannot restore this snapshot: it has a brick that the level lacks")
    return state.bricks.make_brick(cell, spec)


def _changed_brick(state: State, data: stored.BrickData) -> Brick:
    cell, level, court = (data.row, data.column), state.level, state.court
    if data.grown_id is None:
        brick = _placed_brick(state, cell)
    else:
        known_id = level.rows * level.columns < data.grown_id < state.bricks.next_grown_id
        in_view = state.bricks.unseen_rows <= data.row < state.court.rows
        _require(known_id and in_view, "a grown brick is out of place")
        brick = state.bricks.make_brick(cell, GROWN_BRICK, data.grown_id)
        brick.drop = data.drop
    brick.hits, brick.fewest_hits, brick.heal_at = data.hits, data.fewest_hits, data.heal_at
    if data.motion is not None:
        mover = data.motion
        as_fast = brick.in_boss or (abs(mover.vx), abs(mover.vy)) == (abs(brick.vx), abs(brick.vy))
        in_court = 0 < mover.x < court.width and court.bottom < mover.y < court.top + CELL_HEIGHT
        _require(_moves(brick) and as_fast and in_court, "a mover is amiss")
        brick.x, brick.y, brick.vx, brick.vy = mover.x, mover.y, mover.vx, mover.vy
        brick.jams = mover.jams
    return brick


def _require(condition: bool, complaint: str) -> None:
    if not condition:
        raise ValueError(f"cannot restore this snapshot: {complaint}")
