"""Which drops to fetch, and how to keep from under the others."""

from breakout.autopilot.arrivals import Arrival
from breakout.autopilot.hand import Goal, ticks_to_travel
from breakout.game.game import Game

_DODGE_TICKS = 28
_SIDESTEP_TICKS = 8
_CLEARANCE = 5.0


def fetch(game: Game, coming: list[Arrival], due: Goal) -> Goal | None:
    """Where and by when to take the best drop that leaves time to get to the ball."""
    paddle = game.paddle
    left, right = game.paddle_span
    reach = paddle.half_width + game.ruleset.drop_half_width - 2 * _CLEARANCE
    best, best_rating = None, 0.0
    for drop in coming:
        if drop.worth <= 0:
            continue
        # The end of the paddle will do, and the end away from the ball saves time.
        x = min(max(due.x, drop.x - reach), drop.x + reach)
        x = min(max(x, left + paddle.half_width), right - paddle.half_width)
        caught = max(game.tick + ticks_to_travel(game, x - paddle.x), drop.first_tick + 1)
        if (
            abs(x - drop.x) <= reach + _CLEARANCE
            and caught < drop.last_tick
            and caught + ticks_to_travel(game, due.x - x) + 3 < due.tick
        ):
            rating = (drop.worth - harm(game, coming, x, caught)) / (caught - game.tick + 20)
            if rating > best_rating:
                best, best_rating = Goal(x, drop.first_tick), rating
    return best


def harm(game: Game, coming: list[Arrival], x: float, tick: float) -> float:
    """How bad the drops are that a paddle at `x` would take at about this tick."""
    reach = game.paddle.half_width + game.ruleset.drop_half_width + _CLEARANCE
    total = 0.0
    for drop in coming:
        if (
            drop.worth < 0
            and abs(drop.x - x) < reach
            and drop.first_tick - 6 < tick < drop.last_tick
        ):
            total -= drop.worth
    return total


def dodge(game: Game, coming: list[Arrival], goal: Goal, due: Goal) -> Goal:
    """The place nearest the goal that is clear of bad drops, if the ball leaves the time."""
    paddle = game.paddle
    reach = paddle.half_width + game.ruleset.drop_half_width + _CLEARANCE
    threats = [d for d in coming if d.worth < 0 and d.first_tick < game.tick + _DODGE_TICKS]
    if not threats:
        return goal
    left, right = game.paddle_span

    def cost(place: float) -> float:
        # Distance only decides between places that do equal harm.
        total = abs(place - goal.x) / 1000 + abs(place - paddle.x) / 2000
        for drop in threats:
            back = drop.last_tick + ticks_to_travel(game, due.x - place) + 2
            if place != goal.x and back > due.tick and abs(place - due.x) > paddle.half_width / 2:
                return float("inf")
            crosses = (paddle.x - drop.x) * (place - drop.x) < 0
            through = game.tick + ticks_to_travel(game, abs(drop.x - paddle.x) + reach)
            if abs(place - drop.x) < reach - 1 or (crosses and through > drop.first_tick):
                total -= drop.worth
        return total

    edges = [drop.x + side * reach for drop in threats[:4] for side in (-1, 1)]
    inside = [e for e in edges if left + paddle.half_width <= e <= right - paddle.half_width]
    x = min([goal.x, *inside], key=cost)
    return goal if x == goal.x else Goal(x, min(goal.tick, game.tick + _SIDESTEP_TICKS))
