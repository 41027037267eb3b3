"""A rectangle on the canvas."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    """From its top left corner."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, center: Point, width: float, height: float) -> "Box":
        return cls(center[0] - width / 2, center[1] - height / 2, width, height)

    @classmethod
    def between(cls, top_left: Point, bottom_right: Point) -> "Box":
        (left, top), (right, bottom) = top_left, bottom_right
        return cls(left, top, max(right - left, 0), max(bottom - top, 0))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def size(self) -> Point:
        return self.width, self.height

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def grown(self, margin: float) -> "Box":
        return Box.between(
            (self.x - margin, self.y - margin), (self.right + margin, self.bottom + margin)
        )

    def within(self, other: "Box") -> "Box":
        """The part that lies in both. It may have no width or no height."""
        top_left = max(self.x, other.x), max(self.y, other.y)
        return Box.between(top_left, (min(self.right, other.right), min(self.bottom, other.bottom)))
