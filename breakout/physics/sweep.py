"""Boxes against boxes: cut each move short at the moment of its first contact."""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import NamedTuple

from breakout.physics.body import Body

TOLERANCE = 1e-9
"""Boxes that overlap by less than this are flush. It absorbs rounding and nothing more."""


class _Impact(NamedTuple):
    time: float
    """As a fraction of the move."""
    body: Body
    other: Body
    heading_in: bool
    """False if the body was run into from behind."""
    edge: float | None
    """Where exactly the body rests, if the other is at rest."""


def stop_flush(moved: Sequence[Body], near: Callable[[Body], Iterable[Body]]) -> list[Body]:
    """Take bodies back along their last move until none overlaps; return those that hit a solid.

    Contacts are settled in the order of their time, and those of one time together, so the order
    of `moved` changes nothing. Each round stops at least one body, so the loop ends.
    """
    pairs = [
        (body, other)
        for body in moved
        if body.dx or body.dy
        for other in near(body)
        if abs(body.y - other.y) - abs(body.dy) - abs(other.dy) + TOLERANCE
        < body.half_height + other.half_height
        and abs(body.x - other.x) - abs(body.dx) - abs(other.dx) + TOLERANCE
        < body.half_width + other.half_width
        and other is not body
    ]
    blocked: dict[Body, None] = {}
    stopped: set[Body] = set()
    now = 0.0
    while pairs:
        impacts = [hit for pair in pairs if (hit := _impact(*pair, stopped, now))]
        if not impacts:
            break
        now = min(impact.time for impact in impacts)
        first: dict[Body, list[_Impact]] = {}
        for impact in impacts:
            if impact.time == now:
                first.setdefault(impact.body, []).append(impact)
        for body, its_impacts in first.items():
            _stop(body, now, [hit.edge for hit in its_impacts if hit.edge is not None])
            stopped.add(body)
            if any(hit.heading_in for hit in its_impacts):
                blocked[body] = None
        pairs = [pair for pair in pairs if pair[0] not in stopped]
    return list(blocked)


def _stop(body: Body, time: float, edges: list[float]) -> None:
    start_x, start_y = body.x - body.dx, body.y - body.dy
    if not edges:
        body.x -= body.dx * (1 - time)
        body.y -= body.dy * (1 - time)
    elif body.dx:
        body.x = min(edges) if body.dx > 0 else max(edges)
    else:
        body.y = min(edges) if body.dy > 0 else max(edges)
    body.dx, body.dy = body.x - start_x, body.y - start_y


def _impact(body: Body, other: Body, stopped: set[Body], now: float) -> _Impact | None:
    """When, from `now` on, the other gets in the way of the body's move."""
    other_dx, other_dy = (0.0, 0.0) if other in stopped else (other.dx, other.dy)
    rest = 1 - now
    offset_x = (other.x - other_dx * rest) - (body.x - body.dx * rest)
    offset_y = (other.y - other_dy * rest) - (body.y - body.dy * rest)
    span_x, span_y = body.half_width + other.half_width, body.half_height + other.half_height
    enter_x, leave_x = _overlap_times(offset_x, span_x, body.dx - other_dx)
    enter_y, leave_y = _overlap_times(offset_y, span_y, body.dy - other_dy)
    enter = max(enter_x, enter_y)
    if enter > rest or enter >= min(leave_x, leave_y):
        return None

    if body.dx:
        own_enter, offset, move, span, other_at = enter_x, offset_x, body.dx, span_x, other.x
    else:
        own_enter, offset, move, span, other_at = enter_y, offset_y, body.dy, span_y, other.y
    heading_in = offset * move > 0
    if enter == -inf:
        # They started overlapped: the body may leave, but goes no deeper.
        return _Impact(now, body, other, True, None) if heading_in else None
    if own_enter < enter:
        # It was hit on its flank, which does not hinder it.
        return None
    at_rest = not (other_dx or other_dy)
    edge = (other_at - span if move > 0 else other_at + span) if at_rest else None
    return _Impact(now + enter, body, other, heading_in, edge)


def _overlap_times(offset: float, span: float, move: float) -> tuple[float, float]:
    """When two boxes start and cease to overlap on one axis, as one moves relative to the other."""
    overlapping = abs(offset) < span - TOLERANCE
    if move == 0:
        return (-inf, inf) if overlapping else (inf, inf)
    ahead = offset if move > 0 else -offset
    leave = (ahead + span - TOLERANCE) / abs(move)
    if overlapping:
        return -inf, leave
    if ahead < 0:
        return inf, inf
    return max(ahead - span, 0.0) / abs(move), leave
