"""The game's own collision code, in the shape that an experiment runs."""

from collections.abc import Sequence

from breakout.lab.kit import Flight
from breakout.physics.body import Body
from breakout.physics.contacts import bounce_off, collide
from breakout.physics.motion import PlainBall, count_sub_steps
from breakout.physics.shapes import Circle, Vec2
from breakout.physics.sweep import stop_flush


class Real:
    count_sub_steps = staticmethod(count_sub_steps)

    def fly(self, ball: Circle, velocity: Vec2, solids: Sequence[Body], dt: float) -> Flight:
        (x, y), (vx, vy) = ball.center, velocity
        moved = PlainBall(x + vx * dt, y + vy * dt, vx, vy, ball.radius)
        collide(moved, solids, dt, bounce_off)
        return Flight(Circle(Vec2(moved.x, moved.y), ball.radius), Vec2(moved.vx, moved.vy))

    def stop_boxes(self, movers: Sequence[Body], solids: Sequence[Body]) -> list[Body]:
        return [body for body, hit in stop_flush(movers, lambda _: solids).items() if hit]
