"""The perks that a run offers between its levels, and the rerolls that bring others."""

from breakout.game.events import Event, EventKind
from breakout.game.model.dice import Dice
from breakout.game.model.state import State, Status

_LEVELS_APART = 2**16
"""Keeps the dice of one level's draws apart from those of another's."""


def offer_perks(state: State) -> None:
    """They depend on the seed, the level, the perks held and the rerolls, and not on the play."""
    if state.run is None:
        return
    ruleset, shown = state.ruleset, state.offers
    draw = 2 * state.rerolled + (state.status is Status.OPENING)
    dice = Dice.of(state.run.seed, state.level_index + draw * _LEVELS_APART)
    # A roll that is divided by twice the odds is about twice as likely to be among the lowest.
    rolls = {name: dice.roll() / _odds(state, name) for name in state.run.pool}
    order = sorted(state.run.pool, key=lambda name: (name in shown, rolls[name]))
    state.offers = tuple([name for name in order if _is_of_use(state, name)][: ruleset.offers])


def _is_of_use(state: State, name: str) -> bool:
    perk = state.ruleset.perks[name]
    return state.perks.count(name) < perk.most and not state.withholds(perk.gives)


def _odds(state: State, name: str) -> float:
    ruleset = state.ruleset
    lean = ruleset.lean if ruleset.partners(name, state.holdings) else 1
    return ruleset.odds_by_rarity.get(ruleset.perks[name].rarity, 1) * lean


def reroll(state: State) -> None:
    if state.rerolls:
        state.rerolls, state.rerolled = state.rerolls - 1, state.rerolled + 1
        state.events.append(Event(EventKind.REROLLED))
        offer_perks(state)


def merits(state: State) -> list[str]:
    """The ways in which the level that has been cleared was played well. Each earns a reroll."""
    if state.tally is None:
        return []
    is_quick = state.tally.time_percent >= state.ruleset.percent_at_par
    return ["under par"] * is_quick + ["no life lost"] * (not state.life_lost)


def earn_rerolls(state: State) -> None:
    room = max(state.modifiers.most_rerolls - state.rerolls, 0)
    state.rerolls += min(len(merits(state)), room)
