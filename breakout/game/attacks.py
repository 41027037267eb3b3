"""The table of what bosses can do."""

from functools import partial

from breakout.game.effects import collect
from breakout.game.model.court import OPEN_HEIGHT
from breakout.game.model.rows import Attack
from breakout.game.model.state import State
from breakout.game.systems.balls import lose_ball
from breakout.game.systems.growth import grow_brick
from breakout.game.systems.paddle import fence_span
from breakout.game.units import CELL_HEIGHT, CELL_WIDTH
from breakout.physics.shapes import Vec2

_ROOM = 55.0
"""On either side of a paddle that is in the middle of a gap."""
_CLAW, _ICICLE, _BLADE = 110.0, 24.0, 170.0
_STAR_DISTANCE = 130.0
"""From the paddle's end."""


def _at_the_paddle(state: State) -> list[Vec2]:
    return [Vec2(state.paddle.x, state.paddle.y)]


def _round_the_paddle(state: State) -> list[Vec2]:
    paddle = state.paddle
    away = paddle.half_width + _ROOM + _CLAW
    return [Vec2(paddle.x - away, paddle.y), Vec2(paddle.x + away, paddle.y)]


def _all_across(state: State) -> list[Vec2]:
    """One is over the paddle, and the paddle fits between any two."""
    paddle = state.paddle
    apart = 2 * (paddle.half_width + _ROOM + _ICICLE)
    places = (paddle.x + step * apart for step in range(-4, 5))
    return [Vec2(x, paddle.y) for x in places if 0 < x < state.court.width]


def _out_of_reach(state: State) -> list[Vec2]:
    """To the left and the right by turns, where there is room."""
    paddle, (left, right) = state.paddle, fence_span(state)
    away = paddle.half_width + _STAR_DISTANCE
    places = [x for x in (paddle.x - away, paddle.x + away) if left + _ROOM < x < right - _ROOM]
    turn = state.boss.attacks_made if state.boss else 0
    return [Vec2(places[turn % len(places)] if places else paddle.x, paddle.y)]


def _toward_the_middle(state: State) -> int:
    return 1 if state.paddle.x < state.court.width / 2 else -1


def _over_the_near_side(state: State) -> list[Vec2]:
    """There is no way out but across the court."""
    return [Vec2(state.paddle.x - _toward_the_middle(state) * (_BLADE - _ROOM), state.paddle.y)]


def _round_a_gap_nearby(state: State) -> list[Vec2]:
    aside = _toward_the_middle(state) * 2 * _ROOM
    return [Vec2(x + aside, y) for x, y in _round_the_paddle(state)]


def _at_lanes(state: State, count: int) -> list[Vec2]:
    """Never side by side, so there is always room for the paddle between two."""
    lanes = state.ruleset.attack_lanes
    first = state.dice.pick(range(lanes))
    chosen = sorted((first + 2 * step) % lanes for step in range(count))
    return [Vec2((lane + 0.5) * state.court.width / lanes, state.paddle.y) for lane in chosen]


def cells_under_boss(state: State) -> list[Vec2]:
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


def _smash(state: State) -> None:
    for ball in state.balls.copy():
        lose_ball(state, ball)


def _blind(state: State) -> None:
    state.charge = 0.0
    for curse in ("darkness", "fast-ball"):
        collect(state, curse)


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
        Attack("build", "A row of bricks under itself", cells_under_boss, _build),
        Attack(
            "sting",
            "A stinger at the paddle",
            _at_the_paddle,
            reach=24,
            answer="Step aside",
        ),
        Attack(
            "pinch",
            "A claw on either side, which narrows the paddle",
            _round_the_paddle,
            reach=_CLAW,
            answer="Keep clear of the claws",
            cost=partial(collect, name="narrow-paddle"),
        ),
        Attack(
            "hammer",
            "A wide blow at the paddle, which costs a life",
            _at_the_paddle,
            reach=80,
            answer="Get well clear",
            cost=_smash,
        ),
        Attack(
            "avalanche",
            "Icicles all across the court, which freeze the paddle",
            _all_across,
            reach=_ICICLE,
            answer="Get into a gap",
            cost=partial(collect, name="frozen-paddle"),
        ),
        Attack(
            "starfall",
            "A star that flies back at the boss if it is caught, and else speeds the ball up",
            _out_of_reach,
            reach=36,
            answer="Catch the star",
            to_catch=True,
            cost=partial(collect, name="fast-ball"),
        ),
        Attack(
            "scythe",
            "A blade over the paddle's side of the court, which costs a life",
            _over_the_near_side,
            reach=_BLADE,
            answer="Make for the far side",
            cost=_smash,
        ),
        Attack(
            "bite",
            "Two jaws with a gap beside the paddle, which cost a life",
            _round_a_gap_nearby,
            reach=_CLAW,
            answer="Get between the jaws",
            cost=_smash,
        ),
        Attack(
            "bomb",
            "A bomb that flies back at the boss if it is caught, and else costs a life",
            _out_of_reach,
            reach=36,
            answer="Catch the bomb",
            to_catch=True,
            cost=_smash,
        ),
        Attack(
            "gaze",
            "A stare that drains the beam, hides the bricks and speeds the ball up",
            _at_the_paddle,
            reach=60,
            answer="Get out of its sight",
            cost=_blind,
        ),
    )
}
