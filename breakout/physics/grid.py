"""A spatial hash, which makes the cost of a query follow what is nearby and nothing else."""

from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

from breakout.physics.body import Body
from breakout.physics.shapes import Aabb, Vec2

BodyT = TypeVar("BodyT", bound=Body)
_Span = tuple[int, int, int, int]


class Grid(Generic[BodyT]):
    """Lists each body in every cell within `reach` of it, so that a query reads just one cell."""

    def __init__(self, cell_width: float, cell_height: float, reach: float) -> None:
        self.cell_width = cell_width
        self.cell_height = cell_height
        self.reach = reach
        self._cells: dict[tuple[float, float], list[BodyT]] = {}
        self._spans: dict[BodyT, _Span] = {}

    def near(self, x: float, y: float) -> Sequence[BodyT]:
        """Every body within `reach` of the point, and maybe a few more, in no set order."""
        return self._cells.get((x // self.cell_width, y // self.cell_height), ())

    def cell_at(self, x: float, y: float) -> Aabb:
        """The cell that `near` reads for this point."""
        width, height = self.cell_width, self.cell_height
        center = Vec2((x // width + 0.5) * width, (y // height + 0.5) * height)
        return Aabb(center, Vec2(width / 2, height / 2))

    def add(self, body: BodyT) -> None:
        self._spans[body] = span = self._span(body)
        for key in _keys(span):
            self._cells.setdefault(key, []).append(body)

    def remove(self, body: BodyT) -> None:
        for key in _keys(self._spans.pop(body)):
            self._cells[key].remove(body)
            if not self._cells[key]:
                del self._cells[key]

    def refresh(self, body: BodyT) -> None:
        """Call this after a body has moved."""
        if self._spans[body] != self._span(body):
            self.remove(body)
            self.add(body)

    def _span(self, body: BodyT) -> _Span:
        across, up = body.half_width + self.reach, body.half_height + self.reach
        return (
            int((body.x - across) // self.cell_width),
            int((body.x + across) // self.cell_width),
            int((body.y - up) // self.cell_height),
            int((body.y + up) // self.cell_height),
        )


def _keys(span: _Span) -> Iterator[tuple[int, int]]:
    left, right, bottom, top = span
    return ((x, y) for x in range(left, right + 1) for y in range(bottom, top + 1))
