"""The perks that a run holds answer events, and are credited with what comes of that."""

from dataclasses import replace

from breakout.game.events import Event, EventKind
from breakout.game.model.rows import Action
from breakout.game.model.run import Earnings
from breakout.game.model.state import State
from breakout.game.systems.balls import update_speed
from breakout.game.systems.growth import grow_bricks


def take_perk(state: State, name: str) -> None:
    fused = state.ruleset.fusions_of(state.perks)
    state.set_perks((*state.perks, name))
    update_speed(state)
    state.events.append(Event(EventKind.PERK_CHOSEN, power_up=name, perk=name))
    for fusion in state.ruleset.fusions_of(state.perks):
        if fusion not in fused:
            state.events.append(Event(EventKind.PERKS_FUSED, perk=fusion))
    if on_take := state.ruleset.perks[name].on_take:
        on_take(state)


def trigger_perks(state: State) -> None:
    """A perk's own events join the list as it is read, so perks feed each other."""
    if not state.holdings:
        return
    rows = [state.ruleset.held_row(name) for name in state.holdings] if state.events else []
    for event in state.events:
        for perk in [] if _is_worthless(state, event) else rows:
            name = perk.name
            if perk.when and perk.do and perk.when(state, event):
                state.perk_counts[name] = (state.perk_counts.get(name, 0) + 1) % perk.every
                if not state.perk_counts[name]:
                    _act(state, name, perk.do, event, EventKind.PERK_ACTED)
            if perk.forfeit and perk.forfeit[0](state, event):
                _act(state, name, perk.forfeit[1], event, EventKind.PERK_FORFEIT)
        if event.perk:
            acts, bricks = event.kind is EventKind.PERK_ACTED, event.kind is EventKind.BRICK_BROKEN
            _credit(state, event.perk, acts=acts, bricks=bricks, points=event.points)
    grow_bricks(state)


def _is_worthless(state: State, event: Event) -> bool:
    """What a boss builds or wins back never runs out, so it sets off no perk."""
    is_unpaid = event.kind in (EventKind.BRICK_BROKEN, EventKind.BOSS_HIT) and not event.points
    return is_unpaid and state.level.has_boss and not state.ruleset.built_bricks_pay


def _act(state: State, name: str, action: Action, cause: Event, kind: EventKind) -> None:
    """The event that reports it has the points that no other event accounts for."""
    score, combo, count = state.score, state.combo, len(state.events)
    with state.acting_for(name):
        action(state, cause)
    if state.ruleset.credits_perks:
        results = state.events[count:]
        if not any(event.brick_id for event in results):
            _credit(state, name, combo=state.combo - combo)
        points = state.score - score - sum(event.points for event in results)
        state.events.append(Event(kind, cause.x, cause.y, points=points, perk=name))


def _credit(state: State, name: str, **gains: int) -> None:
    so_far = state.earnings.get(name, Earnings())
    sums = {figure: getattr(so_far, figure) + gain for figure, gain in gains.items()}
    state.earnings[name] = replace(so_far, **sums)
