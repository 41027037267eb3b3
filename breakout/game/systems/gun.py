"""The paddle's gun."""

from breakout.game.events import Event, EventKind
from breakout.game.intent import Intent
from breakout.game.model.pieces import Shot
from breakout.game.model.state import State
from breakout.game.systems.damage import Blow, damage
from breakout.game.units import TICK_RATE
from breakout.physics.collision import hit_side
from breakout.physics.shapes import Circle, Side, Vec2

SHOT_SPEED = 960.0
"""Half a brick's height a tick, so no shot can skip one."""
SHOT_RADIUS = 3.0
RELOAD_TICKS = 12


def shoot(state: State, intent: Intent) -> None:
    if intent.fire and state.modifiers.gun and state.tick >= state.gun_ready_at:
        paddle = state.paddle
        state.gun_ready_at = state.tick + RELOAD_TICKS
        state.shots.append(Shot(paddle.x, paddle.y + paddle.half_height))
        state.events.append(Event(EventKind.SHOT, paddle.x, paddle.y))


def move_shots(state: State) -> None:
    for shot in state.shots.copy():
        if not _fly(state, shot):
            state.shots.remove(shot)


def _fly(state: State, shot: Shot) -> bool:
    """Move a shot, and return whether it flies on."""
    shot.y += SHOT_SPEED / TICK_RATE
    if shot.y >= state.court.top:
        return False
    tip = Circle(Vec2(shot.x, shot.y), SHOT_RADIUS)
    touched = [brick for brick in state.bricks.grid.near(*tip.center) if hit_side(tip, brick.box)]
    if not touched:
        return True
    brick = min(touched, key=lambda brick: (brick.y, abs(brick.x - shot.x), brick.id))
    if brick.kind.breakable:
        damage(state, brick, Blow(Side.BOTTOM))
    else:
        state.events.append(brick.event(EventKind.WALL_HIT)._replace(x=shot.x, y=shot.y))
    return False
