"""A ball among many boxes: which it touches, where it comes to rest, and how it leaves."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import NamedTuple, Protocol, TypeVar

from breakout.physics.body import Body, touched_by
from breakout.physics.collision import closest_point, hit_side, reflect
from breakout.physics.shapes import Circle, Side, Vec2

SKIN = 1e-6
"""A ball is pushed this far clear of a box, since `hit_side` counts an exact touch as a hit."""
MAX_PUSHES = 8

NORMALS = {
    Side.LEFT: Vec2(-1.0, 0.0),
    Side.RIGHT: Vec2(1.0, 0.0),
    Side.TOP: Vec2(0.0, 1.0),
    Side.BOTTOM: Vec2(0.0, -1.0),
}


class Contact(NamedTuple):
    body: Body
    side: Side
    point: Vec2
    """The touched point on the box."""
    normal: Vec2
    """The unit vector out of the box. It is slanted only at a corner."""


class Collision(NamedTuple):
    contacts: list[Contact]
    wedged: bool
    """Whether the ball was in a gap too narrow for it."""


class MovingCircle(Protocol):
    x: float
    y: float
    vx: float
    vy: float

    @property
    def radius(self) -> float: ...


BallT = TypeVar("BallT", bound=MovingCircle)


def collide(
    ball: BallT,
    solids: Sequence[Body],
    dt: float,
    on_contact: Callable[[BallT, Contact], bool | None],
) -> Collision:
    """Push a ball that has just flown for `dt` out of the solids, and respond to each contact.

    The game, `move_ball` and the lab all run this loop. `on_contact` turns the ball, as
    `bounce_off` does. A wedged ball leaves the way that it came, unless `on_contact` returns True
    to say that it has steered it.
    """
    circle, arrival = Circle(Vec2(ball.x, ball.y), ball.radius), Vec2(ball.vx, ball.vy)
    contacts: dict[Body, Contact] = {}
    wedged = False
    for _ in range(MAX_PUSHES):
        body = _nearest(circle, solids)
        side = hit_side(circle, body.box) if body else None
        if body is None or side is None:
            ball.x, ball.y = circle.center
            break
        contact = contact_with(circle, body, side)
        contacts.setdefault(body, contact)
        circle = pushed_clear(circle, contact)
    else:
        # No push found a free place, but the one that it came from is free.
        wedged = True
        ball.x -= arrival.x * dt
        ball.y -= arrival.y * dt

    steered = [on_contact(ball, contact) for contact in contacts.values()]
    if wedged and not any(steered):
        ball.vx, ball.vy = turn_back(arrival)
    return Collision(list(contacts.values()), wedged)


def bounce_off(ball: MovingCircle, contact: Contact) -> None:
    ball.vx, ball.vy = bounce(Vec2(ball.vx, ball.vy), contact)


def bounce(velocity: Vec2, contact: Contact) -> Vec2:
    """Reflect off the touched face, and at a corner off the adjoining face too if need be."""
    velocity = reflect(velocity, contact.side)
    normal = contact.normal
    still_approaching = velocity.x * normal.x + velocity.y * normal.y < 0
    if not still_approaching:
        return velocity
    if contact.side in (Side.LEFT, Side.RIGHT):
        return reflect(velocity, Side.TOP if normal.y > 0 else Side.BOTTOM)
    return reflect(velocity, Side.RIGHT if normal.x > 0 else Side.LEFT)


def turn_back(velocity: Vec2) -> Vec2:
    """A ball that is wedged between two corners touches faces on both axes."""
    velocity = reflect(velocity, Side.LEFT if velocity.x > 0 else Side.RIGHT)
    return reflect(velocity, Side.BOTTOM if velocity.y > 0 else Side.TOP)


def pushed_clear(ball: Circle, contact: Contact) -> Circle:
    point, normal, distance = contact.point, contact.normal, ball.radius + SKIN
    return Circle(Vec2(point.x + normal.x * distance, point.y + normal.y * distance), ball.radius)


def contact_with(ball: Circle, body: Body, side: Side) -> Contact:
    (x, y), point = ball.center, closest_point(body.box, ball.center)
    dx, dy = x - point.x, y - point.y
    length = sqrt(dx * dx + dy * dy)
    if length > 0:
        return Contact(body, side, point, Vec2(dx / length, dy / length))

    # The centre is inside, so it leaves by the face that `hit_side` named.
    normal = NORMALS[side]
    point = Vec2(
        body.x + normal.x * body.half_width if normal.x else x,
        body.y + normal.y * body.half_height if normal.y else y,
    )
    return Contact(body, side, point, normal)


def _nearest(ball: Circle, solids: Sequence[Body]) -> Body | None:
    """Of those that the ball may be touching. Nearest first is what hides the seams.

    A ball that sinks into a flat row also overlaps the next brick's corner, which `hit_side` may
    call a side hit. Once it is pushed out of the face right under it, it no longer touches that.
    """
    x, y = ball.center
    touched = touched_by(x, y, ball.radius + SKIN / 2, solids)
    if len(touched) > 1:
        touched.sort(key=lambda body: (body.distance_squared(x, y), body.id))
    return touched[0] if touched else None
