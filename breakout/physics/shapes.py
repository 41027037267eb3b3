"""The shapes that collisions are told in. The y axis points up.

A negative size or a NaN would make `hit_side` name a wrong face, so the shapes refuse them.
"""

from enum import Enum
from math import isfinite
from typing import NamedTuple, Self


class Vec2(NamedTuple):
    """A point, an offset or a velocity."""

    x: float
    y: float


class _Circle(NamedTuple):
    center: Vec2
    radius: float


class _Aabb(NamedTuple):
    center: Vec2
    half_size: Vec2


class Circle(_Circle):
    __slots__ = ()

    def __new__(cls, center: Vec2, radius: float) -> Self:
        if not (radius >= 0 and isfinite(center[0] + center[1])):
            raise ValueError(f"a Circle needs a finite center and a size from 0: {center, radius}")
        return tuple.__new__(cls, (center, radius))


class Aabb(_Aabb):
    """An axis-aligned bounding box: a rectangle that never rotates."""

    __slots__ = ()

    def __new__(cls, center: Vec2, half_size: Vec2) -> Self:
        if not (half_size[0] >= 0 and half_size[1] >= 0 and isfinite(center[0] + center[1])):
            raise ValueError(f"an Aabb needs a finite center and sizes from 0: {center, half_size}")
        return tuple.__new__(cls, (center, half_size))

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
