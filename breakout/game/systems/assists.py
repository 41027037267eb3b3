"""Help with a level's last bricks, so that they are never a chore or a dead end."""

from enum import Enum, auto

from breakout.game.model.court import OPEN_HEIGHT
from breakout.game.model.pieces import Drop
from breakout.game.model.state import Phase, State
from breakout.game.reach import only_sealed_remain
from breakout.game.systems.paddle import fence_span
from breakout.game.units import TICK_RATE

GUIDE_BRICKS = 3
"""The aim guide shows when no more than this many are left."""
SHUT_OUT_TICKS = 10 * TICK_RATE
"""Moving walls may part again, so they count as a seal only after this long with no progress."""
BOSS_STUCK_TICKS = 45 * TICK_RATE
"""A boss moves, so only time can tell that it is out of reach. `classic` has no other way out."""


class SkipReason(Enum):
    FEW_LEFT = auto()
    SEALED = auto()
    STUCK = auto()


def skip_reason(state: State) -> SkipReason | None:
    """Why the level may be skipped now, if it may."""
    if state.phase is not Phase.PLAYING or not state.level.breakable:
        return None
    if state.boss and state.run:
        return None  # That would win the run. Comets see to it that the fight ends.
    if state.bricks.left * 5 <= state.level.breakable and not state.boss:
        return SkipReason.FEW_LEFT
    if only_sealed_remain(state):
        return SkipReason.SEALED
    return SkipReason.STUCK if _is_stuck(state) else None


def _is_stuck(state: State) -> bool:
    if state.stuck_ticks >= state.ruleset.stuck_seconds * TICK_RATE:
        return True
    if state.boss:
        return state.stuck_ticks >= BOSS_STUCK_TICKS
    return state.stuck_ticks >= SHUT_OUT_TICKS and only_sealed_remain(state, movers_seal=True)


def help_in_a_lull(state: State) -> None:
    """After long flight with no brick broken, let something useful fall toward the paddle."""
    ruleset = state.ruleset
    if state.lull_ticks < ruleset.lull_seconds * TICK_RATE or not state.modifiers.random_drops:
        return
    state.lull_ticks = 0
    sealed = only_sealed_remain(state)
    power_up = ruleset.unsealing_drop if sealed else state.dice.pick(ruleset.lull_drops)
    left, right = fence_span(state)
    x = left + (right - left) * (0.2 + 0.6 * state.dice.roll())
    state.drops.append(Drop(power_up, x, state.court.bottom + 3 * OPEN_HEIGHT))
