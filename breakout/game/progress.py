"""The course of a game: lives, levels, and the end."""

from collections.abc import Sequence

from breakout.game.balls import add_held_ball
from breakout.game.bricks import start_healing
from breakout.game.events import Event, EventKind
from breakout.game.intent import Intent
from breakout.game.level import Level
from breakout.game.paddle import fit_paddle
from breakout.game.rules import TICK_RATE
from breakout.game.state import Phase, State
from breakout.game.tower import reveal_rows

CLEAR_BONUS = 2000
SHORTEST_REST_TICKS = TICK_RATE // 2
REST_TICKS = 4 * TICK_RATE


def next_playable(levels: Sequence[Level], start: int) -> int | None:
    """The first level from `start` on that has something to break."""
    return next((index for index in range(start, len(levels)) if levels[index].breakable), None)


def start_level(state: State) -> None:
    """Fill the court that `State.open_level` set up."""
    reveal_rows(state)
    if state.level.paddle_column is not None:
        for brick in state.field.bring_into_view(state.level.rows - 1):
            start_healing(state, brick)
    _start_life(state)


def finish_level(state: State, *, skipped: bool = False) -> None:
    bonus = 0 if skipped else CLEAR_BONUS
    state.score += bonus
    kind = EventKind.LEVEL_SKIPPED if skipped else EventKind.LEVEL_CLEARED
    state.events.append(Event(kind, points=bonus))
    state.effects.clear()
    state.drops.clear()
    state.shots.clear()
    if next_playable(state.levels, state.level_index + 1) is None:
        _enter(state, Phase.VICTORY)
        state.events.append(Event(EventKind.VICTORY))
    else:
        _enter(state, Phase.CLEARED)


def rest(state: State, intent: Intent) -> None:
    """Between two levels. Fire cuts the rest short, but a press meant for the last one does not."""
    waited = state.tick - state.phase_since
    index = next_playable(state.levels, state.level_index + 1)
    if index is not None and waited >= (SHORTEST_REST_TICKS if intent.fire else REST_TICKS):
        state.open_level(index)
        start_level(state)
        state.events.append(Event(EventKind.LEVEL_STARTED))


def lose_life(state: State) -> None:
    state.events.append(Event(EventKind.LIFE_LOST, state.paddle.x, state.paddle.y))
    state.clear_life()
    if not state.rules.endless_lives:
        state.lives -= 1
    if state.lives:
        _start_life(state)
    else:
        _enter(state, Phase.GAME_OVER)
        state.events.append(Event(EventKind.GAME_OVER))


def _start_life(state: State) -> None:
    fit_paddle(state)
    add_held_ball(state)


def _enter(state: State, phase: Phase) -> None:
    state.phase = phase
    state.phase_since = state.tick
