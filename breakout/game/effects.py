"""What power-ups do when they are collected, and how timed ones run out.

A timed effect is only an entry in `state.effects`. The systems that it concerns look for it
there, so nothing has to be undone when it ends.
"""

from collections.abc import Callable

from breakout.game import balls
from breakout.game.events import Event, EventKind
from breakout.game.paddle import WIDTH_BY_SIZE
from breakout.game.powerups import POWER_UPS, Mood, PowerUp
from breakout.game.rules import MAX_LIVES, TICK_RATE
from breakout.game.state import State

MAX_BALLS = 12
EXTRA_TICKS = 7 * TICK_RATE


def collect(state: State, name: str) -> None:
    power_up, paddle = POWER_UPS[name], state.paddle
    state.events.append(Event(EventKind.PICKUP, paddle.x, paddle.y, None, power_up.points, name))
    state.score += power_up.points
    if power_up.seconds:
        _start(state, power_up)
    elif name in _ACTIONS:
        _ACTIONS[name](state)
    balls.update_speed(state)


def count_down(state: State) -> None:
    for name in sorted(state.effects):
        state.effects[name] -= 1
        if state.effects[name] == 0:
            _end(state, name)


def _start(state: State, power_up: PowerUp) -> None:
    for name in sorted(state.effects):
        if power_up.group and name != power_up.name and POWER_UPS[name].group == power_up.group:
            _end(state, name)
    left = state.effects.get(power_up.name, 0) if power_up.stacks else 0
    state.effects[power_up.name] = left + power_up.seconds * TICK_RATE
    if power_up.name == "floor":
        balls.lift_onto_floor(state)


def _end(state: State, name: str) -> None:
    del state.effects[name]
    state.events.append(Event(EventKind.EFFECT_ENDED, power_up=name))
    if name == "sticky-paddle":
        balls.launch_held_balls(state)
    balls.update_speed(state)


def _resize_paddle(state: State, steps: int) -> None:
    if state.paddle.size + steps in WIDTH_BY_SIZE:
        state.paddle.size += steps


def _add_life(state: State) -> None:
    state.lives = min(state.lives + 1, MAX_LIVES)


def _add_ball(state: State) -> None:
    if len(state.balls) < MAX_BALLS:
        ball = balls.add_held_ball(state)
        # Each at an angle of its own, or two from one tick would fly as one.
        ball.held_at = (state.dice.roll() - 0.5) * state.paddle.half_width
        balls.launch(state, ball)


def _play_joker(state: State) -> None:
    falling, state.drops = state.drops, []
    for drop in falling:
        if POWER_UPS[drop.name].mood is Mood.GOOD:
            collect(state, drop.name)
            collect(state, drop.name)


def _open_mystery(state: State) -> None:
    collect(state, state.dice.pick([name for name in POWER_UPS if name != "mystery"]))


def _add_time(state: State) -> None:
    for name in state.effects:
        state.effects[name] += EXTRA_TICKS


def _end_all(state: State) -> None:
    for name in sorted(state.effects):
        _end(state, name)


_ACTIONS: dict[str, Callable[[State], None]] = {
    "wide-paddle": lambda state: _resize_paddle(state, 1),
    "narrow-paddle": lambda state: _resize_paddle(state, -1),
    "extra-life": _add_life,
    "extra-ball": _add_ball,
    "joker": _play_joker,
    "mystery": _open_mystery,
    "extra-time": _add_time,
    "end-effects": _end_all,
}
