"""The special move: a beam that drills upward from the paddle. Breaking bricks charges it."""

from breakout.game.events import Event, EventKind
from breakout.game.intent import Intent
from breakout.game.model.pieces import Brick
from breakout.game.model.state import State
from breakout.game.systems.damage import Blow, damage
from breakout.physics.shapes import Side


def fire_beam(state: State, intent: Intent) -> None:
    if intent.special and state.charge >= 1:
        state.charge = 0.0
        state.beam_ticks = state.full_beam_ticks
        state.events.append(Event(EventKind.BEAM, state.paddle.x, state.paddle.y))
    if state.beam_ticks:
        if state.beam_ticks % state.ruleset.beam_pulse_ticks == 0 and (brick := beam_target(state)):
            damage(state, brick, Blow(Side.BOTTOM))
        state.beam_ticks -= 1


def beam_target(state: State) -> Brick | None:
    """The lowest brick over the paddle that a hit from below can harm. It passes all others."""
    x, y = state.paddle.x, state.paddle.y
    over = [
        brick
        for brick in state.bricks.by_id.values()
        if abs(brick.x - x) < brick.half_width + state.ruleset.beam_half_width
        and y < brick.y < state.court.top
        and brick.yields_to(Side.BOTTOM)
    ]
    return min(over, key=lambda brick: (brick.y, abs(brick.x - x), brick.id), default=None)
