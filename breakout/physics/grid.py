"""A spatial hash, which makes the cost of a query follow what is nearby and nothing else."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Generic, TypeVar

from breakout.physics.body import Body

BodyT = TypeVar("BodyT", bound=Body)
_Key = tuple[int, int]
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
        self._list(body, _keys(span))

    def remove(self, body: BodyT) -> None:
        self._unlist(body, _keys(self._spans.pop(body)))

    def refresh(self, body: BodyT) -> None:
        """Call this after a body has moved."""
        old, new = self._spans[body], self._span(body)
        if old != new:
            self._spans[body] = new
            old_keys, new_keys = set(_keys(old)), set(_keys(new))
            self._unlist(body, old_keys - new_keys)
            self._list(body, new_keys - old_keys)

    def _list(self, body: BodyT, keys: Iterable[_Key]) -> None:
        for key in keys:
            self._cells.setdefault(key, []).append(body)

    def _unlist(self, body: BodyT, keys: Iterable[_Key]) -> None:
        for key in keys:
            self._cells[key].remove(body)
            if not self._cells[key]:
                del self._cells[key]

    def _span(self, body: BodyT) -> _Span:
        reach = self.reach + (self.slack if body.top_speed else 0.0)
        across, up = body.half_width + reach, body.half_height + reach
        return (
            int((body.x - across) // self.cell_width),
            int((body.x + across) // self.cell_width),
            int((body.y - up) // self.cell_height),
            int((body.y + up) // self.cell_height),
        )


def _keys(span: _Span) -> Iterable[_Key]:
    left, right, bottom, top = span
    return product(range(left, right + 1), range(bottom, top + 1))
