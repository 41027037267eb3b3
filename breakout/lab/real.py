"""The game's own collision code, in the shape that an experiment runs."""

from collections.abc import Sequence

from breakout.physics.body import Body
from breakout.physics.collision import hit_side
from breakout.physics.motion import count_sub_steps, take_sub_step
from breakout.physics.shapes import Circle, Vec2
from breakout.physics.sweep import stop_flush


class Real:
    hit_side = staticmethod(hit_side)
    count_sub_steps = staticmethod(count_sub_steps)

    def fly(
        self, ball: Circle, velocity: Vec2, solids: Sequence[Body], dt: float
    ) -> tuple[Vec2, Vec2]:
        move = take_sub_step(ball, velocity, solids, dt)
        return move.center, move.velocity

    def stop_boxes(self, movers: Sequence[Body], solids: Sequence[Body]) -> list[Body]:
        return [body for body, hit in stop_flush(movers, lambda _: solids).items() if hit]
