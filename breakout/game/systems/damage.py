"""What blows do to bricks: hits, points, explosions, lightning and healing."""

from itertools import islice
from typing import NamedTuple

from breakout.game.events import Event, EventKind
from breakout.game.model.pieces import Boss, Brick, Fuse
from breakout.game.model.state import State
from breakout.game.systems.drops import release_drop
from breakout.game.systems.score import raise_combo
from breakout.game.units import CELL_HEIGHT, CELL_WIDTH, TICK_RATE
from breakout.physics.shapes import Side, Vec2


class Blow(NamedTuple):
    """Where a hit came from."""

    side: Side | None = None
    ball_id: int | None = None
    by_comet: bool = False


_NO_SIDE = Blow()


def damage(state: State, brick: Brick, blow: Blow = _NO_SIDE) -> bool:
    """Take one hit off a breakable brick. Returns whether it is now weaker than ever before."""
    if brick.hits <= 1:
        destroy(state, brick, blow)
        return True
    brick.hits -= 1
    weakest_yet = brick.hits < brick.fewest_hits
    points = _score_new_damage(state, brick) if weakest_yet else 0
    start_healing(state, brick)
    _report(state, EventKind.BRICK_HIT, brick, blow, points)
    return weakest_yet


def destroy(state: State, brick: Brick, blow: Blow = _NO_SIDE, *, explode: bool = False) -> None:
    """A boss cannot be destroyed part by part: to it, this is one hit."""
    if brick.in_boss and state.boss:
        _hurt_boss(state, state.boss, brick, blow)
        return
    if not brick.hits:
        return  # Lightning from a neighbour got there first.
    brick.hits = 0
    state.bricks.remove(brick)
    state.lull_ticks = 0
    if brick.grown and state.level.has_boss and not state.ruleset.built_bricks_pay:
        _report(state, EventKind.BRICK_BROKEN, brick, blow, 0)
    else:
        points = _score_new_damage(state, brick)
        _add_to_combo(state, brick, blow)
        _report(state, EventKind.BRICK_BROKEN, brick, blow, points)
        release_drop(state, brick)
    if explode or brick.kind.explodes:
        modifier = "comets_explode" if blow.by_comet else "explodes"
        with state.acting_for(state.provider_of(modifier) if explode else None):
            light_fuse(state, brick.x, brick.y)
    if brick.kind.grows:
        state.bricks.sprouting.append((brick.x, brick.y))
    if blow.ball_id and state.modifiers.arcs:
        with state.acting_for(state.provider_of("arcs")):
            zap_neighbours(state, Vec2(brick.x, brick.y), state.modifiers.arcs)


def zap_neighbours(state: State, source: Vec2, count: int, source_id: int | None = None) -> None:
    """Lightning gives the nearest bricks one hit each."""
    reach = state.ruleset.lightning_reach
    by_distance = sorted(
        (distance, brick.id, brick)
        for brick in state.bricks.by_id.values()
        if brick.kind.breakable
        and (distance := brick.distance_squared(source.x, source.y)) < reach * reach
    )
    # Picked one at a time, since the first bolt may be the hit that a boss then shrugs at.
    targets = (
        brick
        for _, _, brick in by_distance
        if not (
            state.ruleset.lightning_is_choosy and (brick.id == source_id or _shrugs(state, brick))
        )
    )
    for brick in islice(targets, count):
        state.events.append(brick.event(EventKind.ZAP)._replace(source=source))
        damage(state, brick)


def add_charge(state: State, amount: float) -> None:
    if state.charge < 1 <= state.charge + amount:
        state.events.append(Event(EventKind.CHARGED, state.paddle.x, state.paddle.y))
    state.charge = min(state.charge + amount, 1.0)


def light_fuse(state: State, x: float, y: float) -> None:
    state.fuses.append(Fuse(state.tick + state.ruleset.fuse_ticks, x, y, state.acting))


def burn_fuses(state: State) -> None:
    """Explosions queue up rather than recurse, so a chain can be of any length."""
    while state.fuses and state.fuses[0].tick <= state.tick:
        fuse = state.fuses.pop(0)
        state.events.append(Event(EventKind.EXPLOSION, fuse.x, fuse.y))
        neighbours = [
            brick
            for brick in state.bricks.spatial_hash.near(fuse.x, fuse.y)
            if brick.kind.breakable
            and abs(brick.x - fuse.x) < state.ruleset.blast_cells * CELL_WIDTH
            and abs(brick.y - fuse.y) < state.ruleset.blast_cells * CELL_HEIGHT
        ]
        with state.acting_for(fuse.perk):
            for brick in neighbours:
                destroy(state, brick)


def start_healing(state: State, brick: Brick) -> None:
    """Start a healing brick's wait for its next hit, from the beginning."""
    brick.heal_at = 0
    if brick.kind.heals and brick.hits < max(state.ruleset.heals_up_to, brick.spec.hits):
        brick.heal_at = state.tick + state.ruleset.heal_ticks
        state.bricks.healing.append((brick.heal_at, brick.id))


def heal_bricks(state: State) -> None:
    if not state.bricks.healing:
        return
    due = []
    while state.bricks.healing and state.bricks.healing[0][0] <= state.tick:
        due.append(state.bricks.healing.popleft())
    for tick, brick_id in sorted(due):
        brick = state.bricks.by_id.get(brick_id)
        if brick is not None and brick.heal_at == tick:
            brick.hits += 1
            start_healing(state, brick)
            state.events.append(brick.event(EventKind.BRICK_HEALED))


def _shrugs(state: State, brick: Brick, blow: Blow = _NO_SIDE) -> bool:
    """A run's boss does so for longer, or a build would win the fight in the player's place."""
    if not (brick.in_boss and state.boss):
        return False
    if blow.ball_id:
        share = (len(state.balls) - 1) / state.ruleset.most_balls
    else:
        share = state.ruleset.shrug_share_of_shots if blow.side else 1
    longer = share * state.modifiers.boss_shrug_seconds * TICK_RATE
    return state.tick - state.boss.hurt_at < max(state.ruleset.shrug_ticks, longer)


def _hurt_boss(state: State, boss: Boss, part: Brick, blow: Blow) -> None:
    if not boss.health or _shrugs(state, part, blow):
        return
    boss.health, boss.hurt_at, state.lull_ticks = boss.health - 1, state.tick, 0
    points = 0 if boss.healed else part.spec.points * state.multiplier
    state.score += points
    if boss.healed:
        boss.healed -= 1
    else:
        _add_to_combo(state, part, blow)
    _report(state, EventKind.BOSS_HIT, part, blow, points)


def _add_to_combo(state: State, brick: Brick, blow: Blow) -> None:
    raise_combo(state, state.ruleset.combo_for(blow.side), brick.x, brick.y)
    if not state.beam_ticks:
        add_charge(state, state.modifiers.charge_rate * state.useful_multiplier)


def _score_new_damage(state: State, brick: Brick) -> int:
    """Pay for the hits that the brick has lost for the first time, each its share of the whole."""
    worth, full = brick.spec.points, brick.spec.hits
    share = worth * brick.fewest_hits // full - worth * brick.hits // full
    points = share * state.multiplier
    brick.fewest_hits = brick.hits
    state.score += points
    return points


def _report(state: State, kind: EventKind, brick: Brick, blow: Blow, points: int) -> None:
    event = brick.event(kind, blow.side, points, blow.ball_id)
    state.events.append(event._replace(perk=state.acting, by_comet=blow.by_comet))
