"""The `do` of a perk's row: each acts at the place of the event that set the perk off."""

from breakout.game.effects import lend_effect
from breakout.game.events import Event
from breakout.game.model.rows import Action, Benefit
from breakout.game.model.state import State
from breakout.game.systems.balls import serve_extra_ball, split_balls, split_off
from breakout.game.systems.comets import launch_comets
from breakout.game.systems.damage import add_charge, damage, light_fuse, zap_neighbours
from breakout.game.systems.drops import pick_power_up
from breakout.game.systems.gun import fire_from_both_ends, fire_shot
from breakout.game.systems.score import lower_combo, raise_combo
from breakout.game.units import CELL_HEIGHT, CELL_WIDTH
from breakout.physics.contacts import NORMALS
from breakout.physics.shapes import Vec2

_ABREAST = CELL_WIDTH * 3 / 4


def all_of(*actions: Action) -> Action:
    def act(state: State, event: Event) -> None:
        for action in actions:
            action(state, event)

    return act


def pay(times: int) -> Action:
    """So that the event's points count so many times in all."""
    return lambda state, event: _add_points(state, event.points * (times - 1))


def pay_for_each_extra_ball(state: State, event: Event) -> None:
    _add_points(state, event.points * (len(state.balls) - 1))


def bonus(points: int) -> Action:
    return lambda state, event: _add_points(state, points * state.multiplier)


def combo(gain: int) -> Action:
    return lambda state, event: raise_combo(state, gain, event.x, event.y)


def lose_combo(loss: int) -> Action:
    return lambda state, event: lower_combo(state, loss)


def halve_combo(state: State, event: Event) -> None:
    lower_combo(state, state.combo // 2)


def blast(state: State, event: Event) -> None:
    light_fuse(state, event.x, event.y)


def blast_behind(*distances: int) -> Action:
    """At so many cells beyond the face that was struck."""

    def act(state: State, event: Event) -> None:
        for cells in distances:
            if 0 < (place := _behind(event, cells)).x < state.court.width:
                light_fuse(state, *place)

    return act


def blast_bricks(count: int) -> Action:
    """Under bricks that chance picks."""

    def act(state: State, event: Event) -> None:
        bricks = [brick for brick in state.bricks.in_view() if brick.kind.breakable]
        for brick in state.dice.shuffled(sorted(bricks, key=lambda brick: brick.id))[:count]:
            light_fuse(state, brick.x, brick.y)

    return act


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
        for step in range(1, cells + 1):
            _hit_at(state, *_behind(event, step))

    return act


def hit_again(state: State, event: Event) -> None:
    _hit_at(state, event.x, event.y)


def split_the_ball(state: State, event: Event) -> None:
    for ball in state.balls.copy():
        if ball.id == event.ball_id and not ball.held:
            split_off(state, ball, 1 if ball.vx * ball.vy > 0 else -1)


def split_or_serve_a_ball(state: State, event: Event) -> None:
    """A ball that a sticky paddle holds cannot split."""
    if any(ball.id == event.ball_id and ball.held for ball in state.balls):
        serve_extra_ball(state)
    else:
        split_the_ball(state, event)


def split_every_ball(state: State, event: Event) -> None:
    split_balls(state)


def shoot(state: State, event: Event) -> None:
    fire_from_both_ends(state)


def volley(count: int) -> Action:
    return lambda state, event: _fire_abreast(state, count)


def shoot_for_each_ball(state: State, event: Event) -> None:
    _fire_abreast(state, len(state.balls) + 2)


def drop_something_good(state: State, event: Event) -> None:
    state.let_fall(pick_power_up(state, Benefit.GOOD), event.x, event.y)


def drop(power_up: str) -> Action:
    return lambda state, event: state.let_fall(power_up, event.x, event.y)


def rain(count: int, power_up: str | None = None) -> Action:
    """All across the court, at the event's height. With no `power_up`, any good ones."""

    def act(state: State, event: Event) -> None:
        for place in range(count):
            name = power_up or pick_power_up(state, Benefit.GOOD)
            state.let_fall(name, state.court.width * (place + 0.5) / count, event.y)

    return act


def _add_points(state: State, points: int) -> None:
    state.score += points


def _fire_abreast(state: State, count: int) -> None:
    for place in range(count):
        if 0 < (x := state.paddle.x + (place - (count - 1) / 2) * _ABREAST) < state.court.width:
            fire_shot(state, x)


def _behind(event: Event, cells: int) -> Vec2:
    assert event.side is not None
    normal = NORMALS[event.side]
    return Vec2(event.x - normal.x * cells * CELL_WIDTH, event.y - normal.y * cells * CELL_HEIGHT)


def _hit_at(state: State, x: float, y: float) -> None:
    for brick in state.bricks.spatial_hash.touching(x, y, 0.0):
        if brick.kind.breakable:
            damage(state, brick)
