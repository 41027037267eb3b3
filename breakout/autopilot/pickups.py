"""Which drops to fetch, and how to keep from under the others."""

from typing import NamedTuple

from breakout.autopilot.hand import Goal, ticks_to_travel
from breakout.game.drops import FALL_SPEED, HALF_HEIGHT, HALF_WIDTH
from breakout.game.paddle import fence_span
from breakout.game.powerups import POWER_UPS, Mood
from breakout.game.rules import TICK_RATE
from breakout.game.state import State

_WORTH_BY_MOOD = {Mood.GOOD: 1.0, Mood.MIXED: 0.0, Mood.BAD: -1.0}
_WORTH = {
    **{name: _WORTH_BY_MOOD[power_up.mood] for name, power_up in POWER_UPS.items()},
    **{name: 0.3 for name, power_up in POWER_UPS.items() if power_up.points},
    "energy-ball": 8.0,
    "extra-life": 6.0,
    "explosive-ball": 4.0,
    "extra-ball": 3.0,
    "gun": 3.0,
    "wide-paddle": 2.0,
    "frozen-paddle": -4.0,
}
_HORIZON_TICKS = 80
_DODGE_TICKS = 28
_SIDESTEP_TICKS = 8
_CLEARANCE = 5.0


class Arrival(NamedTuple):
    """A drop's passage through the paddle's row."""

    x: float
    first_tick: float
    last_tick: float
    worth: float


def worth(name: str) -> float:
    return _WORTH[name]


def arrivals(state: State) -> list[Arrival]:
    """The drops that will soon be level with the paddle."""
    fall = FALL_SPEED / TICK_RATE
    reach = HALF_HEIGHT + state.paddle.half_height
    coming = []
    for drop in state.drops:
        height = drop.y - state.paddle.y
        if -reach < height < _HORIZON_TICKS * fall:
            first, last = (height - reach) / fall, (height + reach) / fall
            coming.append(Arrival(drop.x, state.tick + first, state.tick + last, _WORTH[drop.name]))
    return coming


def fetch(state: State, coming: list[Arrival], due: Goal) -> Goal | None:
    """Where and by when to take the best drop that leaves time to get to the ball."""
    paddle = state.paddle
    left, right = fence_span(state)
    reach = paddle.half_width + HALF_WIDTH - 2 * _CLEARANCE
    best, best_rating = None, 0.0
    for drop in coming:
        if drop.worth <= 0:
            continue
        # The end of the paddle will do, and the end away from the ball saves time.
        x = min(max(due.x, drop.x - reach), drop.x + reach)
        x = min(max(x, left + paddle.half_width), right - paddle.half_width)
        caught = max(state.tick + ticks_to_travel(state, x - paddle.x), drop.first_tick + 1)
        if (
            abs(x - drop.x) <= reach + _CLEARANCE
            and caught < drop.last_tick
            and caught + ticks_to_travel(state, due.x - x) + 3 < due.tick
        ):
            rating = (drop.worth - harm(state, coming, x, caught)) / (caught - state.tick + 20)
            if rating > best_rating:
                best, best_rating = Goal(x, drop.first_tick), rating
    return best


def harm(state: State, coming: list[Arrival], x: float, tick: float) -> float:
    """How bad the drops are that a paddle at `x` would take at about this tick."""
    reach = state.paddle.half_width + HALF_WIDTH + _CLEARANCE
    total = 0.0
    for drop in coming:
        if (
            drop.worth < 0
            and abs(drop.x - x) < reach
            and drop.first_tick - 6 < tick < drop.last_tick
        ):
            total -= drop.worth
    return total


def dodge(state: State, coming: list[Arrival], goal: Goal, due: Goal) -> Goal:
    """The place nearest the goal that is clear of bad drops, if the ball leaves the time."""
    paddle = state.paddle
    reach = paddle.half_width + HALF_WIDTH + _CLEARANCE
    threats = [d for d in coming if d.worth < 0 and d.first_tick < state.tick + _DODGE_TICKS]
    if not threats:
        return goal
    left, right = fence_span(state)

    def cost(place: float) -> float:
        # Distance only decides between places that do equal harm.
        total = abs(place - goal.x) / 1000 + abs(place - paddle.x) / 2000
        for drop in threats:
            back = drop.last_tick + ticks_to_travel(state, due.x - place) + 2
            if place != goal.x and back > due.tick and abs(place - due.x) > paddle.half_width / 2:
                return float("inf")
            crosses = (paddle.x - drop.x) * (place - drop.x) < 0
            through = state.tick + ticks_to_travel(state, abs(drop.x - paddle.x) + reach)
            if abs(place - drop.x) < reach - 1 or (crosses and through > drop.first_tick):
                total -= drop.worth
        return total

    edges = [drop.x + side * reach for drop in threats[:4] for side in (-1, 1)]
    inside = [e for e in edges if left + paddle.half_width <= e <= right - paddle.half_width]
    x = min([goal.x, *inside], key=cost)
    return goal if x == goal.x else Goal(x, min(goal.tick, state.tick + _SIDESTEP_TICKS))
