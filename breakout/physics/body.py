"""A solid box that can move."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from breakout.physics.shapes import Aabb, Vec2


@dataclass(slots=True, eq=False)
class Body:
    """Plain floats, because the inner loops read them several times faster than a `Vec2`."""

    id: int
    """Breaks ties between contacts, so that the order of storage never matters."""
    x: float
    y: float
    half_width: float
    half_height: float
    dx: float = 0.0
    dy: float = 0.0
    """`dx` and `dy` are the last move, along one axis. They are zero for a body at rest."""
    top_speed: float = 0.0
    vx: float = 0.0
    vy: float = 0.0
    """The velocity of a body that moves by itself. It lies along one axis, at `top_speed`."""

    @property
    def box(self) -> Aabb:
        """The collider. It is derived from the one position, so it cannot be left behind."""
        return Aabb(Vec2(self.x, self.y), Vec2(self.half_width, self.half_height))

    def move(self, dx: float, dy: float) -> None:
        self.x += dx
        self.y += dy
        self.dx = dx
        self.dy = dy

    def undo_move(self) -> None:
        self.x -= self.dx
        self.y -= self.dy
        self.dx = self.dy = 0.0

    def distance_squared(self, x: float, y: float) -> float:
        """From the point to the nearest point of the box; zero inside it."""
        dx = abs(x - self.x) - self.half_width
        dy = abs(y - self.y) - self.half_height
        return (dx * dx if dx > 0 else 0.0) + (dy * dy if dy > 0 else 0.0)


BodyT = TypeVar("BodyT", bound=Body)


def touched_by(x: float, y: float, radius: float, bodies: Iterable[BodyT]) -> list[BodyT]:
    """Those that a circle touches."""
    touched = []
    for body in bodies:
        if (
            abs(y - body.y) - body.half_height <= radius  # These two are quick, and rule out most.
            and abs(x - body.x) - body.half_width <= radius
            and body.distance_squared(x, y) <= radius * radius
        ):
            touched.append(body)
    return touched
