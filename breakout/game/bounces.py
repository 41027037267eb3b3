"""What a contact does: to the ball, and to the thing that it touched."""

from math import copysign, sqrt

from breakout.game import balls, bricks
from breakout.game.events import Event, EventKind
from breakout.game.kinds import Toughness
from breakout.game.pieces import Ball, Brick
from breakout.game.state import State
from breakout.physics.collision import hit_side, reflect
from breakout.physics.contacts import Contact, bounce
from breakout.physics.shapes import Circle, Side

# Written out, because `math.sin` may differ in its last digit between machines.
SIN_20 = 0.34202014332567
COS_20 = 0.9396926207859079
WEAK_BALL_MISSES = 0.4
_ONE_SHOVE_TICKS = 8


def respond(state: State, ball: Ball, contact: Contact) -> None:
    body = contact.body
    if ball.held_at is not None:
        return
    if _is_paddle_return(state, ball, contact):
        balls.return_from_paddle(state, ball)
        state.events.append(Event(EventKind.PADDLE_HIT, *contact.point, contact.side))
        return

    before = ball.velocity
    after = bounce(before, contact)
    approaching = after != before
    if approaching:
        ball.vx, ball.vy = after
        _steepen(ball)

    if isinstance(body, Brick):
        shoved = _is_new_shove(state, ball, body, contact)
        if approaching and (body.kind.scatters or "chaos-ball" in state.effects):
            _scatter(state, ball, contact)
        if approaching or shoved:
            _strike(state, ball, body, contact)
    elif approaching:
        if body is state.paddle:
            ball.useful_at = state.tick
        state.events.append(Event(EventKind.WALL_HIT, *contact.point, contact.side))


def back_out(state: State, ball: Ball, contacts: list[Contact]) -> None:
    """A ball wedged between two corners touches faces on both axes, so it goes back as it came."""
    velocity = ball.velocity
    paddle_returns_it = any(_is_paddle_return(state, ball, contact) for contact in contacts)
    for contact in contacts:
        respond(state, ball, contact)
    if not paddle_returns_it and ball.held_at is None:
        velocity = reflect(velocity, Side.LEFT if velocity.x > 0 else Side.RIGHT)
        ball.vx, ball.vy = reflect(velocity, Side.BOTTOM if velocity.y > 0 else Side.TOP)
        _steepen(ball)


def burn_through(state: State, ball: Ball) -> None:
    """The energy ball destroys what it touches, walls apart, and flies on."""
    touched = [brick for brick in state.field.grid.near(ball.x, ball.y) if ball.touches(brick)]
    for brick in sorted(touched, key=lambda brick: brick.id):
        if brick.kind.toughness is not Toughness.NEVER:
            bricks.destroy(state, brick, hit_side(Circle(ball.position, ball.radius), brick.box))
            ball.useful_at, ball.scored = state.tick, True


def _is_paddle_return(state: State, ball: Ball, contact: Contact) -> bool:
    """The upper half of either end counts as the top, which forgives a near miss."""
    if contact.body is not state.paddle or contact.point.y < state.paddle.y:
        return False
    return reflect(ball.velocity, Side.TOP) != ball.velocity


def _is_new_shove(state: State, ball: Ball, brick: Brick, contact: Contact) -> bool:
    """A mover that overtakes a ball touches it for many sub-steps, but takes only one hit."""
    if not brick.top_speed:
        return False
    same_shove = ball.last_mover == brick.id and state.tick - ball.last_mover_at <= _ONE_SHOVE_TICKS
    ball.last_mover, ball.last_mover_at = brick.id, state.tick
    return not same_shove and brick.dx * contact.normal.x + brick.dy * contact.normal.y > 0


def _strike(state: State, ball: Ball, brick: Brick, contact: Contact) -> None:
    if brick.id not in state.field.bricks:
        return  # Another ball broke it in this same sub-step.
    if not brick.kind.breakable or (
        "weak-ball" in state.effects and state.dice.roll() < WEAK_BALL_MISSES
    ):
        state.events.append(
            Event(EventKind.WALL_HIT, *contact.point, contact.side, brick_id=brick.id)
        )
        return
    ball.scored = True
    if "explosive-ball" in state.effects:
        bricks.destroy(state, brick, contact.side, explode=True)
        ball.useful_at = state.tick
    elif bricks.damage(state, brick, contact.side):
        ball.useful_at = state.tick


def _steepen(ball: Ball) -> None:
    """A ball that flies almost level takes an age to come back."""
    if abs(ball.vy) < ball.speed * SIN_20:
        ball.vx = copysign(ball.speed * COS_20, ball.vx)
        ball.vy = copysign(ball.speed * SIN_20, ball.vy)


def _scatter(state: State, ball: Ball, contact: Contact) -> None:
    """Send the ball off at a random angle that still leads away from the brick."""
    across = (2 * state.dice.roll() - 1) * COS_20
    up = sqrt(1 - across * across)
    normal = contact.normal
    ball.vx = ball.speed * (copysign(across, normal.x) if normal.x else across)
    ball.vy = ball.speed * copysign(up, normal.y or across)
