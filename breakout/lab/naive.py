"""Collisions as most people first write them, with a switch for each cure. The game uses none.

With every cure on, this does what the game does.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum

from breakout.lab.real import Real
from breakout.physics import collision
from breakout.physics.body import Body
from breakout.physics.collision import reflect
from breakout.physics.contacts import Contact, bounce, contact_with, pushed_clear
from breakout.physics.motion import count_sub_steps
from breakout.physics.shapes import Aabb, Circle, Side, Vec2

HitSide = Callable[[Circle, Aabb], Side | None]


class Cure(Enum):
    APPROACH = "Flip only if approaching"
    SUB_STEPS = "Sub-steps"
    NEAREST_FIRST = "Nearest box first"
    PUSH_OUT = "Push out"
    SECOND_FLIP = "Second flip at a corner"
    FLUSH_STOP = "Flush stop"


@dataclass(frozen=True)
class Naive:
    cures: frozenset[Cure]
    hit_side: HitSide = collision.hit_side

    def count_sub_steps(self, travel: float, radius: float) -> int:
        return count_sub_steps(travel, radius) if Cure.SUB_STEPS in self.cures else 1

    def fly(
        self, ball: Circle, velocity: Vec2, solids: Sequence[Body], dt: float
    ) -> tuple[Vec2, Vec2]:
        """One sub-step. Returns the ball's centre and velocity."""
        x, y = ball.center
        ball = Circle(Vec2(x + velocity.x * dt, y + velocity.y * dt), ball.radius)
        waiting = list(solids)
        while contact := self._next_contact(ball, waiting):
            waiting.remove(contact.body)
            velocity = self._turned(velocity, contact)
            if Cure.PUSH_OUT in self.cures:
                # A wrong `hit_side` may name a box that is far away.
                if contact.body.distance_squared(*ball.center) <= ball.radius * ball.radius:
                    ball = pushed_clear(ball, contact)
            elif Cure.NEAREST_FIRST in self.cures:
                break  # The ball has not moved, so it would still touch the others.
        return ball.center, velocity

    def stop_boxes(self, movers: Sequence[Body], solids: Sequence[Body]) -> list[Body]:
        """Returns the movers that are to turn round."""
        if Cure.FLUSH_STOP in self.cures:
            return Real().stop_boxes(movers, solids)
        return [
            mover
            for mover in movers
            for other in solids
            if other is not mover
            and overlap(mover.box, other.box)
            and (Cure.APPROACH not in self.cures or _heads_for(mover, other))
        ]

    def _next_contact(self, ball: Circle, solids: Sequence[Body]) -> Contact | None:
        if Cure.NEAREST_FIRST in self.cures:
            solids = sorted(solids, key=lambda body: body.distance_squared(*ball.center))
        for body in solids:
            if side := self.hit_side(ball, body.box):
                return contact_with(ball, body, side)
        return None

    def _turned(self, velocity: Vec2, contact: Contact) -> Vec2:
        (vx, vy), side = velocity, contact.side
        if Cure.APPROACH not in self.cures and reflect(velocity, side) == velocity:
            return Vec2(-vx, vy) if side in (Side.LEFT, Side.RIGHT) else Vec2(vx, -vy)
        if Cure.SECOND_FLIP in self.cures:
            return bounce(velocity, contact)
        return reflect(velocity, side)


def overlap(one: Aabb, other: Aabb) -> Aabb | None:
    """What two boxes share, if that is more than rounding."""
    left, right = max(one.left, other.left), min(one.right, other.right)
    bottom, top = max(one.bottom, other.bottom), min(one.top, other.top)
    if min(right - left, top - bottom) < 1e-6:
        return None
    half_size = Vec2((right - left) / 2, (top - bottom) / 2)
    return Aabb(Vec2(left + half_size.x, bottom + half_size.y), half_size)


def _heads_for(mover: Body, other: Body) -> bool:
    return (other.x - mover.x) * mover.vx + (other.y - mover.y) * mover.vy > 0
