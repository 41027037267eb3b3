"""A spatial hash, which makes the cost of a query follow what is nearby and nothing else."""

from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar

from breakout.physics.body import Body

BodyT = TypeVar("BodyT", bound=Body)
_Span = tuple[int, int, int, int]


class Grid(Generic[BodyT]):
    """Lists each body in every cell within `reach` of it, so that a query reads just one cell.

    A body with a `top_speed` is listed `slack` further, so it may move that far unreported.
    """

    def __init__(self, cell_width: float, cell_height: float, reach: float, slack: float) -> None:
        self.cell_width = cell_width
        self.cell_height = cell_height
        self.reach = reach
        self.slack = slack
        self._cells: dict[tuple[float, float], list[BodyT]] = {}
        self._spans: dict[BodyT, _Span] = {}

    def near(self, x: float, y: float) -> Sequence[BodyT]:
        """Every body within `reach` of the point, and maybe a few more, in no set order."""
        return self._cells.get((x // self.cell_width, y // self.cell_height), ())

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
        reach = self.reach + (self.slack if body.top_speed else 0.0)
        across, up = body.half_width + reach, body.half_height + reach
        return (
            int((body.x - across) // self.cell_width),
            int((body.x + across) // self.cell_width),
            int((body.y - up) // self.cell_height),
            int((body.y + up) // self.cell_height),
        )


def _keys(span: _Span) -> Iterator[tuple[int, int]]:
    left, right, bottom, top = span
    return ((x, y) for x in range(left, right + 1) for y in range(bottom, top + 1))
