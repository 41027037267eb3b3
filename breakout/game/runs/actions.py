"""The `do` of a perk's row: each acts at the place of the event that set the perk off."""

from breakout.game.effects import lend_effect
from breakout.game.events import Event
from breakout.game.model.rows import Action, Benefit
from breakout.game.model.state import State
from breakout.game.systems.balls import split_balls, split_off
from breakout.game.systems.comets import launch_comets
from breakout.game.systems.damage import add_charge, damage, light_fuse, zap_neighbours
from breakout.game.systems.gun import fire_from_both_ends
from breakout.game.units import CELL_HEIGHT, CELL_WIDTH
from breakout.physics.contacts import NORMALS
from breakout.physics.shapes import Vec2


def blast(state: State, event: Event) -> None:
    light_fuse(state, event.x, event.y)


def zap(count: int) -> Action:
    return lambda state, event: zap_neighbours(state, Vec2(event.x, event.y), count, event.brick_id)


def comets(count: int) -> Action:
    return lambda state, event: launch_comets(state, count)


def charge(amount: float) -> Action:
    return lambda state, event: add_charge(state, amount)


def lend(power_up: str, seconds: float) -> Action:
    return lambda state, event: lend_effect(state, power_up, seconds)


def hit_behind(cells: int) -> Action:
    """One hit for each brick in so many cells beyond the face that was struck."""

    def act(state: State, event: Event) -> None:
        assert event.side is not None
        normal = NORMALS[event.side]
        for step in range(1, cells + 1):
            x, y = event.x - normal.x * step * CELL_WIDTH, event.y - normal.y * step * CELL_HEIGHT
            _hit_at(state, x, y)

    return act


def hit_again(state: State, event: Event) -> None:
    _hit_at(state, event.x, event.y)


def split_the_ball(state: State, event: Event) -> None:
    for ball in state.balls.copy():
        if ball.id == event.ball_id and not ball.held:
            split_off(state, ball, 1 if ball.vx * ball.vy > 0 else -1)


def split_every_ball(state: State, event: Event) -> None:
    split_balls(state)


def shoot(state: State, event: Event) -> None:
    fire_from_both_ends(state)


def drop_something_good(state: State, event: Event) -> None:
    rows = state.ruleset.power_ups
    good = [name for name in state.ruleset.lottery if rows[name].benefit is Benefit.GOOD]
    state.let_fall(state.dice.pick(good), event.x, event.y)


def _hit_at(state: State, x: float, y: float) -> None:
    for brick in state.bricks.spatial_hash.touching(x, y, 0.0):
        if brick.kind.breakable:
            damage(state, brick)
