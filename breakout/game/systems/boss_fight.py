"""The course of a boss fight: phases, guards and the end. `movers.py` moves the boss."""

from breakout.game.events import Event, EventKind
from breakout.game.model.pieces import Boss
from breakout.game.model.state import State
from breakout.game.systems.boss_attacks import press_attack
from breakout.game.systems.damage import destroy
from breakout.game.units import TICK_RATE


def fight_boss(state: State) -> None:
    boss = state.boss
    if boss is None:
        return
    phase_index = (boss.spec.health - boss.health) * len(boss.spec.phases) // boss.spec.health
    if not boss.health:
        _defeat(state)
    elif phase_index != boss.phase_index:
        _enter_phase(state, boss, phase_index)
    elif state.in_flight:
        press_attack(state, boss)
        _keep_guard(state, boss)
    if state.boss and boss.phase.guard:
        set_open_faces(state, boss)


def begin_phase(state: State, boss: Boss) -> None:
    state.bricks.set_boss_speed(boss.phase.speed)
    if boss.phase.guard and (on_raise := state.ruleset.guards[boss.phase.guard].on_raise):
        on_raise(state)
    set_open_faces(state, boss)


def set_open_faces(state: State, boss: Boss) -> None:
    """They follow from the phase and the guard, so a snapshot need not hold them."""
    guard = state.ruleset.guards.get(boss.phase.guard or "") if boss.is_guarded else None
    open_parts = parts = state.bricks.boss_parts
    if guard:
        open_parts = guard.leaves_open(state) if guard.leaves_open else []
    for part in parts:
        part.open_faces = ()
    for part in open_parts:
        part.open_faces = boss.phase.open_faces or part.spec.open_faces


def _keep_guard(state: State, boss: Boss) -> None:
    if boss.phase.guard is None:
        return
    guard = state.ruleset.guards[boss.phase.guard]
    if boss.open_ticks == 1 and guard.on_raise:
        guard.on_raise(state)
    boss.open_ticks = max(boss.open_ticks - 1, 0)
    if not boss.open_ticks and guard.falls and guard.falls(state):
        boss.open_ticks = guard.down_seconds * TICK_RATE
        state.events.append(Event(EventKind.BOSS_OPENED, *state.bricks.boss_center))


def _enter_phase(state: State, boss: Boss, index: int) -> None:
    """It lets fall a reward for the phase that is over."""
    boss.phase_index, boss.attacks_made, boss.waited, boss.marks = index, 0, 0, ()
    boss.open_ticks = 0
    begin_phase(state, boss)
    center = state.bricks.boss_center
    state.events.append(Event(EventKind.BOSS_PHASE, *center))
    if state.modifiers.random_drops:
        state.let_fall(state.dice.pick(state.ruleset.lull_drops), *center)


def _defeat(state: State) -> None:
    """It takes every brick that is left with it, which clears the level."""
    bonus = state.ruleset.boss_bonus
    state.events.append(Event(EventKind.BOSS_DEFEATED, *state.bricks.boss_center, points=bonus))
    state.score += bonus
    state.boss = None
    for brick in state.bricks.in_view():
        if brick.kind.breakable or brick.in_boss:
            destroy(state, brick)
    state.bricks.sprouting.clear()
