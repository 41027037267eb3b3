"""The combo that multiplies points, and the tally that ends a level."""

from breakout.game.events import Event, EventKind
from breakout.game.model.pieces import Tally
from breakout.game.model.state import State
from breakout.game.units import TICK_RATE


def raise_combo(state: State, by: int, x: float, y: float) -> None:
    before = state.multiplier
    state.combo += by
    state.best_combo = max(state.best_combo, state.combo)
    if state.multiplier > before and state.ruleset.reports_combo:
        state.events.append(Event(EventKind.MULTIPLIER_ROSE, x, y))


def lower_combo(state: State, by: int) -> None:
    before = state.multiplier
    state.combo = max(state.combo - by, 0)
    if state.multiplier < before and state.ruleset.reports_combo:
        kind = EventKind.MULTIPLIER_FELL if state.combo else EventKind.COMBO_BROKEN
        state.events.append(Event(kind, state.paddle.x, state.paddle.y))


def break_combo(state: State) -> None:
    lower_combo(state, state.combo - int(state.combo * state.modifiers.combo_spared))


def hold_the_clock(state: State) -> None:
    """Where time is points, a level's begins with its first serve: its hint can be read first."""
    if state.flight_ticks or state.life_lost or not state.ruleset.tallies:
        return
    if state.score == state.level_start_score and all(ball.held for ball in state.balls):
        state.level_start_tick = state.tick


def pay_for_clearing(state: State) -> int:
    """Returns the bonus. Time and a clean record multiply the points, so they fit any level."""
    ruleset, bonus = state.ruleset, state.ruleset.clear_bonus
    if ruleset.tallies:
        bricks = state.score - state.level_start_score
        combo = ruleset.multiplier(state.best_combo) * ruleset.combo_bonus
        percent = _time_percent(state)
        time = (bricks + combo) * (percent - 100) // 100
        no_life_lost = 0 if state.life_lost else bricks + combo + time
        state.tally = Tally(bricks, combo, time, no_life_lost, percent)
        bonus += combo + time + no_life_lost
    state.score += bonus
    return bonus


def _time_percent(state: State) -> int:
    """Half the time doubles it."""
    ruleset, ticks = state.ruleset, max(state.tick - state.level_start_tick, 1)
    percent = int(ruleset.percent_at_par * state.level.par_seconds * TICK_RATE / ticks)
    return min(max(percent, 100), ruleset.top_time_percent)
