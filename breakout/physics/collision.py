"""Which face did the ball hit, and does it bounce? These two functions decide every bounce.

The method of `hit_side` comes from Bevy's Breakout example. docs/collisions.md draws it.
"""

from breakout.physics.shapes import Aabb, Circle, Side, Vec2


def hit_side(ball: Circle, box: Aabb) -> Side | None:
    """The face of the box that the ball touches, or None if it does not touch."""
    closest = closest_point(box, ball.center)
    dx = ball.center.x - closest.x
    dy = ball.center.y - closest.y

    if dx * dx + dy * dy > ball.radius * ball.radius:
        return None
    if dx == 0 and dy == 0:
        # The centre is on or inside the box, so the offset has no direction to go by.
        return _nearest_face(box, ball.center)
    if abs(dx) > abs(dy):
        return Side.RIGHT if dx > 0 else Side.LEFT
    return Side.TOP if dy > 0 else Side.BOTTOM


def reflect(velocity: Vec2, side: Side | None) -> Vec2:
    """The velocity after touching a face: mirrored if approaching it, unchanged if leaving.

    A ball can still touch a box just after its bounce, or touch two boxes at once. Flipping on
    every touch would turn it straight back in.
    """
    vx, vy = velocity
    if (side is Side.LEFT and vx > 0) or (side is Side.RIGHT and vx < 0):
        return Vec2(-vx, vy)
    if (side is Side.TOP and vy < 0) or (side is Side.BOTTOM and vy > 0):
        return Vec2(vx, -vy)
    if side is not None and not isinstance(side, Side):
        raise TypeError(f"side must be a Side, such as Side.TOP, not {side!r}")
    return velocity


def closest_point(box: Aabb, point: Vec2) -> Vec2:
    """The point clamped to the box."""
    return Vec2(
        min(max(point.x, box.left), box.right),
        min(max(point.y, box.bottom), box.top),
    )


def _nearest_face(box: Aabb, point: Vec2) -> Side:
    to_left, to_right = point.x - box.left, box.right - point.x
    to_bottom, to_top = point.y - box.bottom, box.top - point.y
    if min(to_left, to_right) < min(to_bottom, to_top):
        return Side.LEFT if to_left < to_right else Side.RIGHT
    return Side.BOTTOM if to_bottom < to_top else Side.TOP
