"""Between the levels of a run: three perks are offered, and one is taken or none."""

from breakout.game.events import Event, EventKind
from breakout.game.model.dice import Dice
from breakout.game.model.state import State
from breakout.game.systems.balls import update_speed

OFFERS = 3


def offer_perks(state: State) -> None:
    """They depend on the seed, the level and the perks held, and not on how the level went."""
    if state.run is None:
        return
    rows = state.ruleset.perks
    order = Dice.of(state.run.seed, state.level_index).shuffled(state.run.pool)
    state.offers = tuple(name for name in order if state.perks.count(name) < rows[name].most)[
        :OFFERS
    ]


def take_perk(state: State, name: str) -> None:
    state.perks += (name,)
    state.set_effects(state.effects)
    update_speed(state)
    state.events.append(Event(EventKind.PERK_CHOSEN, power_up=name))
    if on_take := state.ruleset.perks[name].on_take:
        on_take(state)
