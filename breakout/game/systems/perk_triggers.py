"""Lets the perks that are held answer what has happened in this tick."""

from breakout.game.model.state import State
from breakout.game.systems.growth import grow_bricks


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
