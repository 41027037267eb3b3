"""The paddle's gun and laser, and their shots."""

from breakout.game.events import Event, EventKind
from breakout.game.intent import Intent
from breakout.game.model.pieces import Shot
from breakout.game.model.state import State
from breakout.game.systems.damage import Blow, damage
from breakout.game.units import TICK_RATE
from breakout.physics.collision import hit_side
from breakout.physics.shapes import Circle, Side, Vec2


def shoot(state: State, intent: Intent) -> None:
    paddle = state.paddle
    if intent.fire and state.modifiers.gun and state.tick >= state.gun_ready_at:
        state.gun_ready_at = state.tick + state.ruleset.reload_ticks
        with state.acting_for(state.provider_of("gun")):
            fire_shot(state, paddle.x)
    if state.modifiers.laser and state.tick % state.ruleset.laser_ticks == 0 and state.in_flight:
        with state.acting_for(state.provider_of("laser")):
            fire_from_both_ends(state)


def fire_from_both_ends(state: State) -> None:
    reach = state.paddle.half_width - state.ruleset.laser_inset
    for side in (-1, 1):
        fire_shot(state, state.paddle.x + side * reach)


def fire_shot(state: State, x: float) -> None:
    paddle = state.paddle
    state.shots.append(Shot(x, paddle.y + paddle.half_height, state.acting))
    state.events.append(Event(EventKind.SHOT, x, paddle.y))


def move_shots(state: State) -> None:
    if state.shots:
        state.shots = [shot for shot in state.shots if _fly(state, shot)]


def _fly(state: State, shot: Shot) -> bool:
    """Move a shot, and return whether it flies on."""
    shot.y += state.ruleset.shot_speed / TICK_RATE
    if shot.y >= state.court.top:
        return False
    tip = Circle(Vec2(shot.x, shot.y), state.ruleset.shot_radius)
    touched = [
        brick for brick in state.bricks.spatial_hash.near(*tip.center) if hit_side(tip, brick.box)
    ]
    if not touched:
        return True
    brick = min(touched, key=lambda brick: (brick.y, abs(brick.x - shot.x), brick.id))
    if brick.yields_to(Side.BOTTOM):
        with state.acting_for(shot.perk):
            damage(state, brick, Blow(Side.BOTTOM))
    else:
        kind = EventKind.SHIELD_HIT if brick.kind.breakable else EventKind.WALL_HIT
        state.events.append(brick.event(kind)._replace(x=shot.x, y=shot.y))
    return False
