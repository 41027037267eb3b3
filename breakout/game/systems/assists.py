"""Help with a game's first ball, and with a level's last bricks, lest they be a dead end."""

from enum import Enum, auto

from breakout.game.events import EventKind
from breakout.game.model.state import State, Status
from breakout.game.reach import only_sealed_remain
from breakout.game.systems.paddle import fence_span
from breakout.game.units import TICK_RATE


class SkipReason(Enum):
    FEW_LEFT = auto()
    SEALED = auto()
    STUCK = auto()


def skip_reason(state: State) -> SkipReason | None:
    """Why the level may be skipped now, if it may."""
    if state.status is not Status.PLAYING or not state.level.breakable:
        return None
    if state.boss and state.run:
        return None  # That would win the run. Comets see to it that the fight ends.
    if state.bricks.left * state.ruleset.skip_at_one_in <= state.level.breakable and not state.boss:
        return SkipReason.FEW_LEFT
    if only_sealed_remain(state):
        return SkipReason.SEALED
    return SkipReason.STUCK if _is_stuck(state) else None


def _is_stuck(state: State) -> bool:
    ruleset, seconds = state.ruleset, state.stuck_ticks / TICK_RATE
    if seconds >= ruleset.stuck_seconds:
        return True
    if boss := state.boss:
        # It attacks only while a ball flies, so that minute must have been played in this phase.
        fought = boss.attacks_made * boss.phase.every
        unhurt = min((state.tick - boss.hurt_at) / TICK_RATE, fought)
        return seconds >= ruleset.boss_stuck_seconds or unhurt >= ruleset.unhurt_boss_seconds
    return seconds >= ruleset.shut_out_seconds and only_sealed_remain(state, movers_seal=True)


def count_free_misses(state: State) -> None:
    """They begin with a game's first serve, and end once the player moves and returns a ball."""
    if not state.ruleset.free_misses or state.free_misses == 0:
        return
    for event in state.events:
        if event.kind is EventKind.SERVE and state.free_misses is None:
            state.free_misses = state.ruleset.free_misses
        elif event.kind is EventKind.PADDLE_HIT and state.paddle.moved_at:
            state.free_misses = 0


def help_in_a_lull(state: State) -> None:
    """After long flight with no brick broken, let something useful fall toward the paddle."""
    ruleset = state.ruleset
    if state.lull_ticks < ruleset.lull_seconds * TICK_RATE or not state.modifiers.random_drops:
        return
    state.lull_ticks = 0
    sealed = only_sealed_remain(state)
    power_up = ruleset.unsealing_drop if sealed else state.dice.pick(ruleset.lull_drops)
    left, right = fence_span(state)
    share = ruleset.lull_drop_start + ruleset.lull_drop_spread * state.dice.roll()
    state.let_fall(
        power_up, left + (right - left) * share, state.court.bottom + ruleset.lull_drop_height
    )
