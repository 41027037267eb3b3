"""Comets leave the paddle, fly over everything, and each break one brick.

They end a level in its finale, end a lull, and come as a power-up.
"""

from math import sqrt

from breakout.game.events import Event, EventKind
from breakout.game.model.pieces import Brick, Comet
from breakout.game.model.state import State
from breakout.game.systems.damage import Blow, destroy
from breakout.game.units import CELL_HEIGHT, TICK, TICK_RATE


def send_earned_comets(state: State) -> None:
    """For a return in the finale, more with a longer combo. In a lull, for a serve as well."""
    if not state.events:
        return
    _begin_finale(state)
    for event in state.events.copy():
        if event.kind is EventKind.PADDLE_HIT and state.finale:
            launch_comets(state, state.ruleset.finale_comets + state.useful_multiplier)
        elif event.kind in (EventKind.PADDLE_HIT, EventKind.SERVE) and not state.comets:
            launch_comets(state, _comets_for_a_lull(state))


def _comets_for_a_lull(state: State) -> int:
    ruleset = state.ruleset
    lulls = int(state.stuck_ticks / (ruleset.comet_seconds * TICK_RATE))
    if state.boss and ruleset.boss_comet_ticks:
        is_due = state.tick - state.boss.hurt_at >= ruleset.boss_comet_ticks
        return min(lulls, 1) if is_due else 0
    return min(lulls, ruleset.most_lull_comets)


def launch_comets(state: State, count: int, *, at_boss: bool = False) -> None:
    """As many as have a brick to go for."""
    paddle, fan = state.paddle, state.ruleset.comet_fan
    for index in range(count):
        target = _choose_target(state, paddle.x, paddle.y, at_boss=at_boss)
        if target is None:
            return
        comet = Comet(paddle.x, paddle.y + paddle.half_height, 0.0, 0.0, target.id, 0, state.acting)
        _head(state, comet, fan[index % len(fan)], 1.0)
        state.comets.append(comet)
        state.events.append(Event(EventKind.COMET, comet.x, comet.y))


def move_comets(state: State) -> None:
    if state.comets:
        for comet in state.comets.copy():
            if not _fly(state, comet):
                state.comets.remove(comet)


def _begin_finale(state: State) -> None:
    share = state.level.breakable * state.modifiers.finale_share
    last_few = min(share, state.ruleset.most_finale_bricks)
    if (
        0 < state.bricks.left <= last_few + state.modifiers.finale_bricks
        and not state.finale
        and not state.boss
    ):
        state.finale = True
        state.events.append(Event(EventKind.FINALE, state.paddle.x, state.paddle.y))


def _fly(state: State, comet: Comet) -> bool:
    """Move a comet, and return whether it flies on."""
    target = state.bricks.by_id.get(comet.target_id) or _choose_target(state, comet.x, comet.y)
    if target is None:
        return False
    dx, dy = target.x - comet.x, target.y - comet.y
    distance = sqrt(dx * dx + dy * dy)
    if distance < CELL_HEIGHT / 2:
        with state.acting_for(comet.perk):
            destroy(state, target, Blow(by_comet=True), explode=state.modifiers.comets_explode)
        return False
    comet.target_id, comet.age = target.id, comet.age + 1
    # It turns harder with every tick of its age, so none can circle its brick for ever.
    turn = state.ruleset.comet_turn * comet.age * (1 + comet.age / 8)
    pull = turn * state.ruleset.comet_speed / distance
    _head(state, comet, comet.vx + dx * pull, comet.vy + dy * pull)
    comet.x += comet.vx * TICK
    comet.y += comet.vy * TICK
    return True


def _head(state: State, comet: Comet, across: float, up: float) -> None:
    if length := sqrt(across * across + up * up):
        speed = state.ruleset.comet_speed
        comet.vx, comet.vy = across / length * speed, up / length * speed


def _choose_target(state: State, x: float, y: float, *, at_boss: bool = False) -> Brick | None:
    """The nearest that no other comet is after. A boss comes first or last."""
    taken = {comet.target_id for comet in state.comets}
    free = [
        brick
        for brick in state.bricks.by_id.values()
        if brick.kind.breakable and brick.y < state.court.top and brick.id not in taken
    ]
    return min(
        free,
        key=lambda brick: (brick.in_boss != at_boss, brick.distance_squared(x, y), brick.id),
        default=None,
    )
