"""Perks are offered between the levels of a run, and those that are held answer events."""

from breakout.game.events import Event, EventKind
from breakout.game.model.dice import Dice
from breakout.game.model.state import State
from breakout.game.systems.balls import update_speed
from breakout.game.systems.growth import grow_bricks


def offer_perks(state: State) -> None:
    """They depend on the seed, the level and the perks held, and not on how the level went."""
    if state.run is None:
        return
    rows = state.ruleset.perks
    order = Dice.of(state.run.seed, state.level_index).shuffled(state.run.pool)
    not_full = [name for name in order if state.perks.count(name) < rows[name].most]
    state.offers = tuple(not_full[: state.ruleset.offers])


def take_perk(state: State, name: str) -> None:
    state.perks += (name,)
    state.set_effects(state.effects)
    update_speed(state)
    state.events.append(Event(EventKind.PERK_CHOSEN, power_up=name, perk=name))
    if on_take := state.ruleset.perks[name].on_take:
        on_take(state)


def trigger_perks(state: State) -> None:
    """A perk's own events join the list as it is read, so perks feed each other."""
    if not state.perks:
        return
    for event in state.events:
        for name in state.perks:
            perk = state.ruleset.perks[name]
            if perk.when and perk.do and perk.when(state, event):
                state.perk_counts[name] = (state.perk_counts.get(name, 0) + 1) % perk.every
                if not state.perk_counts[name]:
                    perk.do(state, event)
    grow_bricks(state)
