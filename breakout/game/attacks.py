"""The table of what bosses can do."""

from functools import partial

from breakout.game.model.court import OPEN_HEIGHT
from breakout.game.model.rows import Attack
from breakout.game.model.state import State
from breakout.game.systems.growth import grow_brick
from breakout.game.units import CELL_HEIGHT, CELL_WIDTH
from breakout.physics.shapes import Vec2


def _at_the_paddle(state: State) -> list[Vec2]:
    return [Vec2(state.paddle.x, state.paddle.y)]


def _at_lanes(state: State, count: int) -> list[Vec2]:
    """Never side by side, so there is always room for the paddle between two."""
    lanes = state.ruleset.attack_lanes
    first = state.dice.pick(range(lanes))
    chosen = sorted((first + 2 * step) % lanes for step in range(count))
    return [Vec2((lane + 0.5) * state.court.width / lanes, state.paddle.y) for lane in chosen]


def _under_itself(state: State) -> list[Vec2]:
    court, parts = state.court, state.bricks.boss_parts
    y = min(part.y for part in parts) - 2 * CELL_HEIGHT
    row, left = court.cell_at(min(part.x for part in parts), y)
    _, right = court.cell_at(max(part.x for part in parts), y)
    places = (court.center_of((row, column)) for column in range(left, right + 1))
    return [place for place in places if CELL_WIDTH / 2 <= place.x <= court.width - CELL_WIDTH / 2]


def _throw(state: State, mark: Vec2, curses: tuple[str, ...]) -> None:
    height = max(min(part.y for part in state.bricks.boss_parts), mark.y + OPEN_HEIGHT)
    state.let_fall(state.dice.pick(curses), mark.x, height, state.ruleset.bolt_speed)


def _build(state: State, mark: Vec2) -> None:
    grow_brick(state, state.court.cell_at(*mark))


ATTACKS = {
    attack.name: attack
    for attack in (
        Attack(
            "strike",
            "A bolt at the paddle, which freezes it",
            _at_the_paddle,
            partial(_throw, curses=("frozen-paddle",)),
        ),
        Attack(
            "barrage",
            "Three bolts that narrow the paddle",
            partial(_at_lanes, count=3),
            partial(_throw, curses=("narrow-paddle",)),
        ),
        Attack(
            "hex",
            "Two bolts that curse the ball",
            partial(_at_lanes, count=2),
            partial(_throw, curses=("fast-ball", "chaos-ball", "weak-ball")),
        ),
        Attack("build", "A row of bricks under itself", _under_itself, _build),
    )
}
