"""Collecting power-ups, and the running down of timed ones. An effect is only its ticks left."""

from breakout.game.events import Event, EventKind
from breakout.game.model.rows import Benefit, PowerUp
from breakout.game.model.state import State
from breakout.game.systems.balls import update_speed
from breakout.game.systems.score import break_combo
from breakout.game.units import TICK_RATE


def collect(state: State, name: str) -> None:
    ruleset, paddle = state.ruleset, state.paddle
    power_up = ruleset.power_ups[name]
    points = power_up.points * (state.multiplier if ruleset.multiplies_drops else 1)
    pickup = Event(EventKind.PICKUP, paddle.x, paddle.y, None, points, name, perk=state.acting)
    state.events.append(pickup)
    state.score += points
    if state.modifiers.immune and power_up.benefit is Benefit.BAD:
        return
    if ruleset.harm_breaks_combo and power_up.benefit is Benefit.BAD:
        break_combo(state)
    if power_up.seconds:
        _start(state, power_up)
    if power_up.on_collect:
        power_up.on_collect(state)
    update_speed(state)


def lend_effect(state: State, name: str, seconds: float) -> None:
    """Run it for at least that long. It ends no other, which the player may have caught."""
    power_up = state.ruleset.power_ups[name]
    gives_way = state.ruleset.lent_effects_yield and _rivals(state, power_up)
    if not (gives_way or state.withholds(name)):
        ticks = max(state.effects.get(name, 0), int(seconds * TICK_RATE))
        if state.acting and name not in state.effects:
            state.lenders[name] = state.acting
        state.set_effects({**state.effects, name: ticks})
        if power_up.on_collect:
            power_up.on_collect(state)
        update_speed(state)


def count_down_effects(state: State) -> None:
    if not state.effects:
        return
    for name in sorted(state.effects):
        state.effects[name] -= 1
        if state.effects[name] == 0:
            _end(state, name)


def collect_good_drops_twice(state: State) -> None:
    falling, state.drops = state.drops, []
    for drop in falling:
        if state.ruleset.power_ups[drop.name].benefit is Benefit.GOOD:
            collect(state, drop.name)
            collect(state, drop.name)


def collect_any_other(state: State) -> None:
    others = [each for each in state.ruleset.by_chance if each.on_collect is not collect_any_other]
    collect(
        state, state.dice.pick([each.name for each in others if not state.withholds(each.name)])
    )


def melt_freezing_drops(state: State) -> None:
    """A frozen paddle cannot step out from under the next one, and the next."""
    rows = state.ruleset.power_ups
    state.drops = [drop for drop in state.drops if not rows[drop.name].modifiers.frozen]


def prolong_effects(state: State, seconds: int) -> None:
    for name in state.effects:
        state.effects[name] += seconds * TICK_RATE


def end_all_effects(state: State) -> None:
    for name in sorted(state.effects):
        _end(state, name)


def _rivals(state: State, power_up: PowerUp) -> list[str]:
    """The other running effects of its group."""
    rows, others = state.ruleset.power_ups, sorted(state.effects.keys() - {power_up.name})
    return [name for name in others if power_up.group and rows[name].group is power_up.group]


def _start(state: State, power_up: PowerUp) -> None:
    for name in _rivals(state, power_up):
        _end(state, name)
    left = state.effects.get(power_up.name, 0) if power_up.stacks else 0
    longer = state.modifiers.good_effects_longer if power_up.benefit is Benefit.GOOD else 0.0
    ticks = int(power_up.seconds * (1 + longer) * TICK_RATE)
    state.set_effects({**state.effects, power_up.name: left + ticks})


def _end(state: State, name: str) -> None:
    state.set_effects({other: ticks for other, ticks in state.effects.items() if other != name})
    state.events.append(Event(EventKind.EFFECT_ENDED, power_up=name))
    if on_end := state.ruleset.power_ups[name].on_end:
        on_end(state)
    update_speed(state)
