"""The table of what bosses can do. Each attack first marks its places, and later lands on them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from breakout.game import powerups
from breakout.game.model.court import OPEN_HEIGHT
from breakout.game.model.pieces import Drop
from breakout.game.model.rows import PowerUp
from breakout.game.model.state import State
from breakout.game.systems.growth import grow_brick
from breakout.game.units import CELL_HEIGHT, CELL_WIDTH
from breakout.physics.shapes import Vec2

BOLT_SPEED = 480.0
_LANES = 7


@dataclass(frozen=True, slots=True)
class Attack:
    name: str
    description: str
    aim: Callable[[State], list[Vec2]]
    land: Callable[[State, Vec2], None]


def _at_the_paddle(state: State) -> list[Vec2]:
    return [Vec2(state.paddle.x, state.paddle.y)]


def _at_lanes(state: State, count: int) -> list[Vec2]:
    """Never side by side, so there is always room for the paddle between two."""
    first = state.dice.pick(range(_LANES))
    lanes = sorted((first + 2 * step) % _LANES for step in range(count))
    return [Vec2((lane + 0.5) * state.court.width / _LANES, state.paddle.y) for lane in lanes]


def _under_itself(state: State) -> list[Vec2]:
    court, parts = state.court, state.bricks.boss_parts
    y = min(part.y for part in parts) - 2 * CELL_HEIGHT
    row, left = court.cell_at(min(part.x for part in parts), y)
    _, right = court.cell_at(max(part.x for part in parts), y)
    places = (court.center_of((row, column)) for column in range(left, right + 1))
    return [place for place in places if CELL_WIDTH / 2 <= place.x <= court.width - CELL_WIDTH / 2]


def _throw(state: State, mark: Vec2, curses: tuple[PowerUp, ...]) -> None:
    height = max(min(part.y for part in state.bricks.boss_parts), mark.y + OPEN_HEIGHT)
    state.drops.append(Drop(state.dice.pick(curses), mark.x, height, BOLT_SPEED))


def _build(state: State, mark: Vec2) -> None:
    grow_brick(state, state.court.cell_at(*mark))


ATTACKS = {
    attack.name: attack
    for attack in (
        Attack(
            "strike",
            "A bolt at the paddle, which freezes it",
            _at_the_paddle,
            partial(_throw, curses=(powerups.FROZEN_PADDLE,)),
        ),
        Attack(
            "barrage",
            "Three bolts that narrow the paddle",
            partial(_at_lanes, count=3),
            partial(_throw, curses=(powerups.NARROW_PADDLE,)),
        ),
        Attack(
            "hex",
            "Two bolts that curse the ball",
            partial(_at_lanes, count=2),
            partial(_throw, curses=(powerups.FAST_BALL, powerups.CHAOS_BALL, powerups.WEAK_BALL)),
        ),
        Attack("build", "A row of bricks under itself", _under_itself, _build),
    )
}
