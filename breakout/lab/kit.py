"""A ball's flight, put together from parts that can be swapped: naive, right, or a student's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from math import dist, hypot
from typing import Any, Self

from breakout.physics.collision import closest_point
from breakout.physics.shapes import Aabb, Circle, Side, Vec2

_MOST_SUB_STEPS = 100
_SLACK = 0.1
"""At its time of impact, rounding may leave a ball this far short of touching."""


@dataclass
class Flight:
    ball: Circle
    velocity: Vec2
    hits: dict[Aabb, Vec2] = field(default_factory=dict)
    """Each box that turned the ball, and the point of it that was touched."""
    path: list[Vec2] = field(default_factory=list)
    """The end of each sub-step, and any place before it at which a swept test turned the ball."""

    def move_for(self, seconds: float) -> None:
        self.ball = self.ball._replace(center=along(self.ball.center, self.velocity, seconds))


@dataclass(frozen=True)
class Kit:
    """Each part has the name of the exercise in which a student writes it."""

    closest_point: Callable[[Aabb, Vec2], Vec2]
    touches: Callable[[Circle, Aabb], bool]
    hit_side: Callable[[Circle, Aabb], Side | None]
    reflect: Callable[[Vec2, Side], Vec2]
    push_out: Callable[[Circle, Aabb], Vec2]
    sub_steps: Callable[[Circle, Vec2, float], int]
    nearest_box: Callable[[Circle, Sequence[Aabb]], Aabb | None]
    flush_stop: Callable[[Aabb, float, Aabb], float]
    reflect_about_normal: Callable[[Circle, Vec2, Aabb], Vec2 | None]
    """It is asked at corners. With None, `hit_side` and `reflect` decide there too."""
    time_of_impact: Callable[[Circle, Vec2, Aabb], float | None]
    one_box_a_step: bool = False

    def swap(self, **parts: Any) -> Self:
        return replace(self, **parts)

    def fly(
        self,
        ball: Circle,
        velocity: Vec2,
        boxes: Sequence[Aabb],
        dt: float,
        after_step: Callable[[Flight], None] = lambda flight: None,
    ) -> Flight:
        flight = Flight(ball, velocity)
        count = min(self.sub_steps(ball, velocity, dt), _MOST_SUB_STEPS)
        for _ in range(count):
            self._step(flight, boxes, dt / count)
            flight.path.append(flight.ball.center)
            after_step(flight)
        return flight

    def _step(self, flight: Flight, boxes: Sequence[Aabb], dt: float) -> None:
        """Move, and then answer each box that the ball touches, once."""
        self._move(flight, list(boxes), dt)
        waiting = list(boxes)
        while touched := [box for box in waiting if self.touches(flight.ball, box)]:
            if (box := self.nearest_box(flight.ball, touched)) not in touched:
                break
            waiting.remove(box)
            self._turn(flight, flight.ball, box)
            flight.ball = flight.ball._replace(center=self.push_out(flight.ball, box))
            if self.one_box_a_step:
                break

    def _move(self, flight: Flight, waiting: list[Aabb], dt: float) -> None:
        """If `time_of_impact` finds boxes on the way, the ball turns at each as it meets it."""
        while True:
            move = along(Vec2(0, 0), flight.velocity, dt)
            near = within_reach(flight.ball, hypot(*move), waiting)
            times = ((self.time_of_impact(flight.ball, move, box), box) for box in near)
            impacts = [(time, box) for time, box in times if time is not None]
            if not impacts:
                flight.move_for(dt)
                return
            time, box = min(impacts)
            flight.move_for(time * dt)
            flight.path.append(flight.ball.center)
            dt -= time * dt
            waiting.remove(box)
            self._turn(flight, flight.ball._replace(radius=flight.ball.radius + _SLACK), box)

    def _turn(self, flight: Flight, ball: Circle, box: Aabb) -> None:
        (x, y), before = ball.center, flight.velocity
        at_corner = not (box.left <= x <= box.right or box.bottom <= y <= box.top)
        if at_corner and (turned := self.reflect_about_normal(ball, before, box)) is not None:
            flight.velocity = turned
        elif side := self.hit_side(ball, box):
            flight.velocity = self.reflect(before, side)
        if flight.velocity != before:
            flight.hits[box] = self.closest_point(box, ball.center)


def within_reach(ball: Circle, travel: float, boxes: Sequence[Aabb]) -> list[Aabb]:
    center, reach = ball.center, ball.radius + travel
    return [box for box in boxes if dist(center, closest_point(box, center)) <= reach]


def along(start: Vec2, way: Vec2, times: float = 1) -> Vec2:
    return Vec2(start.x + way.x * times, start.y + way.y * times)
