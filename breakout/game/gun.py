"""The paddle's gun."""

from breakout.game import bricks
from breakout.game.events import Event, EventKind
from breakout.game.pieces import Shot
from breakout.game.rules import TICK_RATE
from breakout.game.state import State
from breakout.physics.collision import hit_side
from breakout.physics.shapes import Circle, Side, Vec2

SHOT_SPEED = 960.0
"""Half a brick's height a tick, so no shot can skip one."""
SHOT_RADIUS = 3.0
RELOAD_TICKS = 12


def shoot(state: State) -> None:
    if "gun" in state.effects and state.tick >= state.gun_ready_at:
        paddle = state.paddle
        state.gun_ready_at = state.tick + RELOAD_TICKS
        state.shots.append(Shot(paddle.x, paddle.y + paddle.half_height))
        state.events.append(Event(EventKind.SHOT, paddle.x, paddle.y))


def move_shots(state: State) -> None:
    state.shots = [shot for shot in state.shots if _fly(state, shot)]


def _fly(state: State, shot: Shot) -> bool:
    """Move a shot, and return whether it flies on."""
    shot.y += SHOT_SPEED / TICK_RATE
    if shot.y >= state.court.top:
        return False
    tip = Circle(Vec2(shot.x, shot.y), SHOT_RADIUS)
    touched = [brick for brick in state.field.grid.near(*tip.center) if hit_side(tip, brick.box)]
    if not touched:
        return True
    brick = min(touched, key=lambda brick: (brick.y, abs(brick.x - shot.x), brick.id))
    if brick.kind.breakable:
        bricks.damage(state, brick, Side.BOTTOM)
    else:
        state.events.append(Event(EventKind.WALL_HIT, shot.x, shot.y, brick_id=brick.id))
    return False
