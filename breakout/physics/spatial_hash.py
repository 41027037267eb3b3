"""Finds the bodies near a point, at the cost of what is nearby and nothing else."""

from collections.abc import Iterable, Sequence
from copy import copy
from itertools import product
from math import inf
from typing import Generic, Self

from breakout.physics.body import BodyT, touched_by

_Key = tuple[float, float]
_Span = tuple[float, float, float, float]


class SpatialHash(Generic[BodyT]):
    """Lists each body in every cell within `reach` of it, so that a query reads just one cell.

    Answers are in the order of the bodies' ids, so the order in which they came never matters.
    """

    def __init__(self, cell_width: float, cell_height: float, reach: float) -> None:
        self.cell_width = cell_width
        self.cell_height = cell_height
        self.reach = reach
        self.bodies: dict[int, BodyT] = {}
        """By id."""
        self.bottom = inf
        """No body reaches lower than this."""
        self._cells: dict[_Key, tuple[int, ...]] = {}
        self._spans: dict[int, _Span] = {}

    def near(self, x: float, y: float) -> list[BodyT]:
        """Every body within `reach` of the point, and maybe a few more."""
        ids = self._cells.get((x // self.cell_width, y // self.cell_height), ())
        return list(map(self.bodies.__getitem__, ids))

    def touching(self, x: float, y: float, radius: float) -> Sequence[BodyT]:
        """The bodies that a circle touches. Its radius must be within `reach`."""
        ids = self._cells.get((x // self.cell_width, y // self.cell_height))
        return touched_by(x, y, radius, map(self.bodies.__getitem__, ids)) if ids else ()

    def add(self, body: BodyT) -> None:
        self.bodies[body.id] = body
        self._spans[body.id] = span = self._span(body)
        self._list(body.id, _keys(span))
        self.bottom = min(self.bottom, body.y - body.half_height)

    def remove(self, body: BodyT) -> None:
        del self.bodies[body.id]
        self._unlist(body.id, _keys(self._spans.pop(body.id)))

    def refresh(self, body: BodyT) -> None:
        """Call this after a body has moved."""
        if body.y - body.half_height < self.bottom:
            self.bottom = body.y - body.half_height
        old, new = self._spans[body.id], self._span(body)
        if old != new:
            self._spans[body.id] = new
            old_keys, new_keys = _keys(old), _keys(new)
            self._unlist(body.id, old_keys - new_keys)
            self._list(body.id, new_keys - old_keys)

    def copy(self) -> Self:
        """With a copy of every body."""
        twin = copy(self)
        twin.bodies = {body_id: copy(body) for body_id, body in self.bodies.items()}
        twin._cells, twin._spans = self._cells.copy(), self._spans.copy()
        return twin

    def _list(self, body_id: int, keys: Iterable[_Key]) -> None:
        for key in keys:
            self._cells[key] = tuple(sorted((*self._cells.get(key, ()), body_id)))

    def _unlist(self, body_id: int, keys: Iterable[_Key]) -> None:
        for key in keys:
            ids = self._cells.pop(key)
            if len(ids) > 1:
                at = ids.index(body_id)
                self._cells[key] = ids[:at] + ids[at + 1 :]

    def _span(self, body: BodyT) -> _Span:
        across, up = body.half_width + self.reach, body.half_height + self.reach
        return (
            (body.x - across) // self.cell_width,
            (body.x + across) // self.cell_width,
            (body.y - up) // self.cell_height,
            (body.y + up) // self.cell_height,
        )


def _keys(span: _Span) -> set[_Key]:
    left, right, bottom, top = map(int, span)
    return set(product(range(left, right + 1), range(bottom, top + 1)))
