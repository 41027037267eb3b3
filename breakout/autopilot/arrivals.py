"""What is about to come down on the paddle's row, and what it is worth."""

from typing import NamedTuple

from breakout.game.game import Game
from breakout.game.model.rows import Benefit, PowerUp
from breakout.game.units import TICK_RATE

_WORTH_BY_BENEFIT = {Benefit.GOOD: 1.0, Benefit.MIXED: 0.0, Benefit.BAD: -1.0}
_WORTH_OF_POINTS = 0.3
_WORTH_OF_A_MARK = -2.0
_WORTH = {
    "energy-ball": 8.0,
    "extra-life": 6.0,
    "multiball": 5.0,
    "explosive-ball": 4.0,
    "comet-swarm": 4.0,
    "laser": 4.0,
    "full-charge": 4.0,
    "lightning": 3.0,
    "extra-ball": 3.0,
    "gun": 3.0,
    "wide-paddle": 2.0,
    "frozen-paddle": -4.0,
}
_HORIZON_TICKS = 96


class Arrival(NamedTuple):
    """A drop's passage through the paddle's row."""

    x: float
    first_tick: float
    last_tick: float
    worth: float


def worth(power_up: PowerUp) -> float:
    usual = _WORTH_OF_POINTS if power_up.points else _WORTH_BY_BENEFIT[power_up.benefit]
    return _WORTH.get(power_up.name, usual)


def arrivals(game: Game) -> list[Arrival]:
    """The drops, and the bolts that a boss has announced, that will soon be at the paddle."""
    rows = game.ruleset.power_ups
    drops = [drop for drop in game.drops if not (drop.harmful and game.modifiers.immune)]
    coming = [_arrival(game, drop.x, drop.y, drop.speed, worth(rows[drop.name])) for drop in drops]
    if (boss := game.boss) and boss.marks and not game.marked_attack:
        # A bolt that is still to be thrown is like one that is already falling from higher up.
        wait, speed = boss.phase.every - boss.waited / TICK_RATE, game.ruleset.bolt_speed
        y = min(brick.y for brick in game.moving_bricks if brick.in_boss) + wait * speed
        marks = [mark for mark in boss.marks if mark.y == game.paddle.y]
        coming += [_arrival(game, mark.x, y, speed, _WORTH_OF_A_MARK) for mark in marks]
    horizon = game.tick + _HORIZON_TICKS
    return [each for each in coming if game.tick < each.last_tick < horizon]


def refuge(game: Game, ahead: int = 0) -> float | None:
    """The nearest place that answers an aimed attack, if that is more than `ahead` ticks off."""
    places = game.safe_places if game.boss and game.boss.ticks_to_attack >= ahead else []
    return min(places, key=lambda place: abs(place - game.paddle.x), default=None)


def _arrival(game: Game, x: float, y: float, speed: float, value: float) -> Arrival:
    height, fall = y - game.paddle.y, speed / TICK_RATE
    reach = game.ruleset.drop_half_height + game.paddle.half_height
    return Arrival(
        x, game.tick + (height - reach) / fall, game.tick + (height + reach) / fall, value
    )
