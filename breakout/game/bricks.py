"""What happens to bricks: damage, explosions, healing and growth."""

from breakout.game import drops
from breakout.game.court import CELL_HEIGHT, CELL_WIDTH, OPEN_HEIGHT
from breakout.game.events import Event, EventKind
from breakout.game.kinds import KINDS
from breakout.game.level import Cell, brick_spec
from breakout.game.paddle import ball_in_the_way
from breakout.game.pieces import Brick, Fuse
from breakout.game.rules import TICK_RATE
from breakout.game.state import State
from breakout.physics.shapes import Side
from breakout.physics.sweep import TOLERANCE

FUSE_TICKS = 10
"""0.15 s."""
HEAL_TICKS = 4 * TICK_RATE
HEALS_UP_TO = 3
COMBO_STEP = 10
MAX_MULTIPLIER = 5
GROWN_BRICK = brick_spec(color=KINDS["growing"].color)


def multiplier(combo: int) -> int:
    return min(1 + combo // COMBO_STEP, MAX_MULTIPLIER)


def damage(state: State, brick: Brick, side: Side | None = None) -> bool:
    """Take one hit off a breakable brick. Returns whether it is now weaker than ever before."""
    if brick.hits == 1:
        destroy(state, brick, side)
        return True
    brick.hits -= 1
    progress = brick.hits < brick.fewest_hits
    points = _pay_down_to(state, brick, brick.hits) if progress else 0
    start_healing(state, brick)
    state.events.append(Event(EventKind.BRICK_HIT, brick.x, brick.y, side, points, None, brick.id))
    return progress


def destroy(state: State, brick: Brick, side: Side | None = None, *, explode: bool = False) -> None:
    points = _pay_down_to(state, brick, 0)
    brick.hits = 0
    state.field.remove(brick)
    state.combo += 1
    state.best_combo = max(state.best_combo, state.combo)
    state.dry_ticks = 0
    state.events.append(
        Event(EventKind.BRICK_BROKEN, brick.x, brick.y, side, points, None, brick.id)
    )
    drops.release(state, brick)
    if explode or brick.kind.explodes:
        state.fuses.append(Fuse(state.tick + FUSE_TICKS, brick.x, brick.y))
    if brick.kind.grows:
        state.sprouting.append((brick.x, brick.y))


def burn_fuses(state: State) -> None:
    """Explosions queue up rather than recurse, so a chain can be of any length."""
    while state.fuses and state.fuses[0].tick <= state.tick:
        fuse = state.fuses.popleft()
        state.events.append(Event(EventKind.EXPLOSION, fuse.x, fuse.y))
        neighbours = [
            brick
            for brick in state.field.grid.near(fuse.x, fuse.y)
            if brick.kind.breakable
            and abs(brick.x - fuse.x) < 1.4 * CELL_WIDTH
            and abs(brick.y - fuse.y) < 1.4 * CELL_HEIGHT
        ]
        for brick in sorted(neighbours, key=lambda brick: brick.id):
            destroy(state, brick)


def start_healing(state: State, brick: Brick) -> None:
    """Start a healing brick's wait for its next hit, from the beginning."""
    brick.heal_at = 0
    if brick.kind.heals and brick.hits < max(HEALS_UP_TO, brick.spec.hits):
        brick.heal_at = state.tick + HEAL_TICKS
        state.healing.append((brick.heal_at, brick.id))


def heal(state: State) -> None:
    due = []
    while state.healing and state.healing[0][0] <= state.tick:
        due.append(state.healing.popleft())
    for tick, brick_id in sorted(due):
        brick = state.field.bricks.get(brick_id)
        if brick is not None and brick.heal_at == tick:
            brick.hits += 1
            start_healing(state, brick)
            state.events.append(Event(EventKind.BRICK_HEALED, brick.x, brick.y, brick_id=brick.id))


def sprout(state: State) -> None:
    """Grow bricks between two ticks, when every ball has a settled place to be spared in."""
    for x, y in state.sprouting:
        row, column = state.court.cell_at(x, y)
        for down in (-1, 0, 1):
            for across in (-1, 0, 1):
                if down or across:
                    _grow(state, (row + down, column + across))
    state.sprouting.clear()
    state.look_again()


def _grow(state: State, cell: Cell) -> None:
    field, court, level = state.field, state.court, state.level
    brick = field.make_brick(cell, GROWN_BRICK, field.next_grown_id)
    box = brick.box
    if (
        cell[0] < field.unseen_rows
        or box.left < 0
        or box.right > court.width
        or box.bottom < court.bottom + OPEN_HEIGHT
        or ball_in_the_way(state, brick)
        or field.is_taken(brick, TOLERANCE)
    ):
        return
    if brick.drop:
        if cell in field.grown_cells or level.cells[cell[0]][cell[1]] is not None:
            brick.drop = None
        else:
            field.grown_cells.add(cell)
    field.next_grown_id += 1
    field.add(brick)
    state.events.append(Event(EventKind.BRICK_GROWN, brick.x, brick.y, brick_id=brick.id))


def _pay_down_to(state: State, brick: Brick, hits: int) -> int:
    """Pay the share of the brick's points that lies between its old low and this new one."""
    worth, full = brick.spec.points, brick.spec.hits
    points = (worth * brick.fewest_hits // full - worth * hits // full) * multiplier(state.combo)
    brick.fewest_hits = hits
    state.score += points
    return points
