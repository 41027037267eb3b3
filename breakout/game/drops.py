"""Power-ups on their way down."""

from breakout.game import effects
from breakout.game.pieces import Brick, Drop
from breakout.game.powerups import POWER_UPS, Mood
from breakout.game.rules import TICK_RATE
from breakout.game.state import State

FALL_SPEED = 170.0
MAGNET_SPEED = 260.0
HALF_WIDTH = 20.0
HALF_HEIGHT = 14.0
RANDOM_CHANCE = 0.16

_LOTTERY = [name for name, power_up in POWER_UPS.items() for _ in range(power_up.weight)]
_MAGNETS = {Mood.GOOD: "good-magnet", Mood.BAD: "bad-magnet"}


def release(state: State, brick: Brick) -> None:
    """Let fall whatever a brick held."""
    name = brick.drop
    by_chance = state.rules.random_drops and state.level.random_drops
    if name is None and by_chance and state.dice.roll() < RANDOM_CHANCE:
        name = state.dice.pick(_LOTTERY)
    if name is None and "gold-rush" in state.effects:
        name = "points-1000"
    if name is not None:
        state.drops.append(Drop(name, brick.x, brick.y))


def move_drops(state: State) -> None:
    paddle = state.paddle
    caught, falling = [], []
    for drop in state.drops:
        drop.y -= FALL_SPEED / TICK_RATE
        if state.effects and _MAGNETS.get(POWER_UPS[drop.name].mood) in state.effects:
            most = MAGNET_SPEED * state.scale / TICK_RATE
            drop.x += min(max(paddle.x - drop.x, -most), most)
        if (
            abs(drop.y - paddle.y) <= HALF_HEIGHT + paddle.half_height
            and abs(drop.x - paddle.x) <= HALF_WIDTH + paddle.half_width
            and paddle.solid
        ):
            caught.append(drop)
        elif drop.y > state.court.bottom - HALF_HEIGHT:
            falling.append(drop)
    state.drops = falling
    for drop in caught:
        effects.collect(state, drop.name)
