"""Help with a level's last bricks, so that they are never a chore."""

from breakout.game.court import OPEN_HEIGHT
from breakout.game.paddle import fence_span
from breakout.game.pieces import Drop
from breakout.game.reach import only_sealed_remain
from breakout.game.rules import TICK_RATE
from breakout.game.state import Phase, State

DRY_SPELL_TICKS = 20 * TICK_RATE
GUIDE_BRICKS = 3
"""The aim guide shows when no more than this many are left."""
_HELPFUL = ["gun", "energy-ball", "extra-ball", "explosive-ball"]


def can_skip(state: State) -> bool:
    """Once 80% of the bricks are gone, or only sealed ones remain."""
    if state.phase is not Phase.PLAYING or not state.level.breakable:
        return False
    return state.field.bricks_left * 5 <= state.level.breakable or only_sealed_remain(state)


def end_dry_spell(state: State) -> None:
    """After long flight with no brick broken, let something useful fall toward the paddle."""
    if state.dry_ticks < DRY_SPELL_TICKS or not state.rules.random_drops:
        return
    state.dry_ticks = 0
    name = "energy-ball" if only_sealed_remain(state) else state.dice.pick(_HELPFUL)
    left, right = fence_span(state)
    x = left + (right - left) * (0.2 + 0.6 * state.dice.roll())
    state.drops.append(Drop(name, x, state.court.bottom + 3 * OPEN_HEIGHT))
