"""Collisions as most people first write them, with a switch for each cure. The game uses none.

With the game's six cures on, this does what the game does.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Any

from breakout.lab import answers
from breakout.lab.case import Case
from breakout.lab.kit import Flight, Kit
from breakout.lab.real import Real
from breakout.language import tr_later
from breakout.physics.body import Body
from breakout.physics.motion import count_sub_steps
from breakout.physics.shapes import Aabb, Circle, Side, Vec2


def squares_overlap(ball: Circle, box: Aabb) -> bool:
    return max(map(abs, answers.offset(ball, box))) <= ball.radius


def side_from_center(ball: Circle, box: Aabb) -> Side:
    dx, dy = ball.center.x - box.center.x, ball.center.y - box.center.y
    if abs(dx) * box.half_size.y > abs(dy) * box.half_size.x:
        return Side.RIGHT if dx > 0 else Side.LEFT
    return Side.TOP if dy > 0 else Side.BOTTOM


def always_flip(velocity: Vec2, side: Side) -> Vec2:
    vx, vy = velocity
    return Vec2(-vx, vy) if side in (Side.LEFT, Side.RIGHT) else Vec2(vx, -vy)


PLAINEST = Kit(
    closest_point=lambda box, point: box.center,
    touches=squares_overlap,
    hit_side=side_from_center,
    reflect=always_flip,
    push_out=lambda ball, box: ball.center,
    sub_steps=lambda ball, velocity, dt: 1,
    nearest_box=lambda ball, boxes: boxes[0],
    flush_stop=lambda box, dx, wall: dx,
    reflect_about_normal=lambda ball, velocity, box: None,
    time_of_impact=lambda ball, move, box: None,
)


class Cure(Enum):
    APPROACH = tr_later("Flip only if approaching")
    SUB_STEPS = tr_later("Sub-steps")
    NEAREST_FIRST = tr_later("Nearest box first")
    PUSH_OUT = tr_later("Push out")
    SECOND_FLIP = tr_later("Second flip at a corner")
    FLUSH_STOP = tr_later("Flush stop")
    NORMAL = tr_later("About the normal")
    SWEEP = tr_later("Swept test")


GAMES_CURES = frozenset(Cure) - {Cure.NORMAL, Cure.SWEEP}


def _second_flip(ball: Circle, velocity: Vec2, box: Aabb) -> Vec2:
    return Case.of(ball, box, velocity).bounced


_PARTS: dict[Cure, dict[str, Any]] = {
    Cure.APPROACH: {"reflect": answers.reflect},
    # A ball that is not pushed out would still touch the others.
    Cure.NEAREST_FIRST: {"nearest_box": answers.nearest_box, "one_box_a_step": True},
    Cure.PUSH_OUT: {"push_out": answers.push_out, "one_box_a_step": False},
    Cure.SECOND_FLIP: {"reflect_about_normal": _second_flip},
    Cure.NORMAL: {"reflect_about_normal": answers.reflect_about_normal},
    Cure.SWEEP: {"time_of_impact": answers.time_of_impact},
}
"""What each cure swaps in. A later one overrides an earlier one."""


@dataclass(frozen=True)
class Naive:
    cures: frozenset[Cure]

    @cached_property
    def _kit(self) -> Kit:
        kit = PLAINEST.swap(touches=answers.touches, hit_side=answers.hit_side)
        for cure, parts in _PARTS.items():
            if cure in self.cures:
                kit = kit.swap(**parts)
        return kit

    def count_sub_steps(self, travel: float, radius: float) -> int:
        return count_sub_steps(travel, radius) if Cure.SUB_STEPS in self.cures else 1

    def fly(self, ball: Circle, velocity: Vec2, solids: Sequence[Body], dt: float) -> Flight:
        """One sub-step."""
        return self._kit.fly(ball, velocity, [body.box for body in solids], dt)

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
