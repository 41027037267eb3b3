"""What a contact does: to the ball, and to the thing that it touched."""

from enum import Enum, auto
from math import copysign, sqrt

from breakout.game.events import Event, EventKind
from breakout.game.kinds import Toughness
from breakout.game.model.pieces import Ball, Brick
from breakout.game.model.state import State
from breakout.game.systems.balls import return_from_paddle, steepen
from breakout.game.systems.damage import Blow, damage, destroy
from breakout.physics.body import Body
from breakout.physics.collision import hit_side, reflect
from breakout.physics.contacts import Contact, bounce
from breakout.physics.shapes import Circle, Side, Vec2


class Response(Enum):
    BOUNCE = auto()
    SCATTER = auto()
    """A bounce at a random angle."""
    STEER = auto()
    """A bounce whose angle depends on the place that was hit."""
    BURN = auto()
    """The ball destroys it, and flies on."""
    PASS = auto()


NOT_SOLID = (Response.BURN, Response.PASS)


def response_to(state: State, body: Body) -> Response:
    """How a ball responds to a body. Nothing else decides that."""
    modifiers = state.modifiers
    if isinstance(body, Brick):
        if modifiers.pierces and body.kind.toughness is not Toughness.NEVER and not body.in_boss:
            return Response.BURN
        return Response.SCATTER if modifiers.scatters or body.kind.scatters else Response.BOUNCE
    if body is state.paddle:
        return Response.STEER if state.paddle.solid else Response.PASS
    if body is state.court.floor:
        return Response.BOUNCE if modifiers.floor else Response.PASS
    return Response.BOUNCE


def respond(state: State, arrival: Vec2, ball: Ball, contact: Contact) -> bool:
    """Answer one contact of a ball that came at `arrival`. Returns whether the paddle steers it."""
    if ball.held:
        return True  # A sticky paddle caught it at an earlier contact.
    if _is_steered(state, ball.velocity, contact):
        return_from_paddle(state, ball)
        _report(state, EventKind.PADDLE_HIT, ball, contact)
    else:
        _bounce(state, ball, contact)
    return ball.held or _is_steered(state, arrival, contact)


def burn_through_bricks(state: State, ball: Ball) -> None:
    for brick in state.bricks.spatial_hash.touching(ball.x, ball.y, ball.radius):
        if response_to(state, brick) is Response.BURN:
            side = hit_side(Circle(ball.position, ball.radius), brick.box)
            with state.acting_for(state.provider_of("pierces") or ball.perk):
                destroy(state, brick, Blow(side, ball.id), explode=state.modifiers.explodes)
            _note_progress(state, ball)


def _bounce(state: State, ball: Ball, contact: Contact) -> None:
    body, before = contact.body, ball.velocity
    velocity = bounce(before, contact)
    approaching = velocity != before
    if approaching:
        ball.vx, ball.vy = velocity
        steepen(state, ball)
        if response_to(state, body) is Response.SCATTER:
            _scatter(state, ball, contact)

    if isinstance(body, Brick):
        if _is_new_shove(state, ball, body, contact) or approaching:
            with state.acting_for(ball.perk):
                _strike(state, ball, body, contact)
    elif approaching:
        if body is state.paddle:
            ball.stalled_since = state.tick
        _report(state, EventKind.WALL_HIT, ball, contact)


def _is_steered(state: State, velocity: Vec2, contact: Contact) -> bool:
    """The upper half of either end counts as the top, which forgives a near miss."""
    return (
        response_to(state, contact.body) is Response.STEER
        and contact.point.y >= contact.body.y
        and reflect(velocity, Side.TOP) != velocity
    )


def _is_new_shove(state: State, ball: Ball, brick: Brick, contact: Contact) -> bool:
    """A mover that overtakes a ball touches it for many sub-steps, but takes only one hit."""
    if not brick.top_speed:
        return False
    is_recent = state.tick - ball.last_mover_at <= state.ruleset.one_shove_ticks
    same_shove = ball.last_mover == brick.id and is_recent
    ball.last_mover, ball.last_mover_at = brick.id, state.tick
    return not same_shove and brick.dx * contact.normal.x + brick.dy * contact.normal.y > 0


def _strike(state: State, ball: Ball, brick: Brick, contact: Contact) -> None:
    if not brick.hits:
        return  # Another ball broke it in this same sub-step.
    miss_chance, blow = state.modifiers.miss_chance, Blow(contact.side, ball.id)
    ball.scored |= brick.in_boss and state.ruleset.boss_keeps_combo
    if not brick.kind.breakable or (miss_chance and state.dice.roll() < miss_chance):
        _report(state, EventKind.WALL_HIT, ball, contact)
    elif not brick.yields_to(contact.side):
        _report(state, EventKind.SHIELD_HIT, ball, contact)
    elif state.modifiers.explodes:
        destroy(state, brick, blow, explode=True)
        _note_progress(state, ball)
    elif damage(state, brick, blow):
        _note_progress(state, ball)
    else:
        ball.scored = True  # It only undid some healing, which keeps the combo and no more.


def _note_progress(state: State, ball: Ball) -> None:
    ball.scored, ball.stalled_since, state.stuck_ticks = True, state.tick, 0


def _report(state: State, kind: EventKind, ball: Ball, contact: Contact) -> None:
    event = Event(kind, *contact.point, contact.side, ball_id=ball.id)
    if isinstance(brick := contact.body, Brick):
        event = event._replace(brick_id=brick.id, color=brick.spec.color)
    elif contact.body is state.paddle:
        event = event._replace(offset=(event.x - state.paddle.x) / state.paddle.half_width)
    state.events.append(event)


def _scatter(state: State, ball: Ball, contact: Contact) -> None:
    """Send the ball off at a random angle that still leads away from the brick."""
    across = (2 * state.dice.roll() - 1) * state.ruleset.flattest_way.x
    up = sqrt(1 - across * across)
    normal = contact.normal
    ball.vx = ball.speed * (copysign(across, normal.x) if normal.x else across)
    ball.vy = ball.speed * copysign(up, normal.y or across)
