"""The shapes that collisions are told in. The y axis points up."""

from enum import Enum
from typing import NamedTuple


class Vec2(NamedTuple):
    """A point, an offset or a velocity."""

    x: float
    y: float


class Circle(NamedTuple):
    center: Vec2
    radius: float


class Aabb(NamedTuple):
    """An axis-aligned bounding box: a rectangle that never rotates."""

    center: Vec2
    half_size: Vec2

    @property
    def left(self) -> float:
        return self.center.x - self.half_size.x

    @property
    def right(self) -> float:
        return self.center.x + self.half_size.x

    @property
    def bottom(self) -> float:
        return self.center.y - self.half_size.y

    @property
    def top(self) -> float:
        return self.center.y + self.half_size.y

    @property
    def width(self) -> float:
        return 2 * self.half_size.x

    @property
    def height(self) -> float:
        return 2 * self.half_size.y


class Side(Enum):
    """A face of a box."""

    LEFT = "left"
    RIGHT = "right"
    TOP = "top"
    BOTTOM = "bottom"
