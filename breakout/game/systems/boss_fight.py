"""The course of a boss fight: attacks, phases and the end. `movers.py` moves the boss."""

from breakout.game.events import Event, EventKind
from breakout.game.model.pieces import Boss
from breakout.game.model.state import State
from breakout.game.systems.damage import destroy
from breakout.game.units import TICK_RATE
from breakout.physics.shapes import Vec2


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
        _attack(state, boss)


def _attack(state: State, boss: Boss) -> None:
    if boss.next_attack is None:
        return
    attack, due = state.ruleset.attacks[boss.next_attack], int(boss.phase.every * TICK_RATE)
    boss.waited += 1
    if boss.waited == due - state.ruleset.warning_ticks:
        boss.marks = tuple(attack.aim(state))
        state.events.append(Event(EventKind.BOSS_WARNING, *_center(state)))
    elif boss.waited >= due:
        state.events.append(Event(EventKind.BOSS_ATTACK, *_center(state)))
        for mark in boss.marks:
            attack.land(state, mark)
        boss.attacks_made, boss.waited, boss.marks = boss.attacks_made + 1, 0, ()


def _enter_phase(state: State, boss: Boss, index: int) -> None:
    """It lets fall a reward for the phase that is over."""
    boss.phase_index, boss.attacks_made, boss.waited, boss.marks = index, 0, 0, ()
    state.bricks.shape_boss(boss.phase)
    center = _center(state)
    state.events.append(Event(EventKind.BOSS_PHASE, *center))
    if state.modifiers.random_drops:
        state.let_fall(state.dice.pick(state.ruleset.lull_drops), *center)


def _defeat(state: State) -> None:
    """It takes every brick that is left with it, which clears the level."""
    bonus = state.ruleset.boss_bonus
    state.events.append(Event(EventKind.BOSS_DEFEATED, *_center(state), points=bonus))
    state.score += bonus
    state.boss = None
    for brick in state.bricks.in_view():
        if brick.kind.breakable or brick.in_boss:
            destroy(state, brick)
    state.bricks.sprouting.clear()


def _center(state: State) -> Vec2:
    parts = state.bricks.boss_parts
    xs, ys = [part.x for part in parts], [part.y for part in parts]
    return Vec2((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)
