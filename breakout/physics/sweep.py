"""Boxes against boxes: cut each move short at the moment of its first contact."""

from collections.abc import Callable, Container, Iterable
from math import inf
from typing import NamedTuple

from breakout.physics.body import Body

TOLERANCE = 1e-7
"""Boxes that overlap by less than this are flush. It absorbs rounding and nothing more."""


class _Impact(NamedTuple):
    time: float
    """As a fraction of the move."""
    heading_in: bool
    """False if the body was run into from behind."""
    edge: float | None
    """Where exactly the body rests, if the other is at rest."""


def stop_flush(moved: Iterable[Body], near: Callable[[Body], Iterable[Body]]) -> dict[Body, bool]:
    """Take bodies back along their last move until none overlaps.

    `moved` must hold every body that has moved.
    Returns those that were stopped: True for one that hit a solid, False for one that was only
    run into from behind.

    Contacts are settled in the order of their time, and those of one time together, so the order
    of `moved` changes nothing. Each round stops at least one body, so the loop ends.
    """
    stopped: dict[Body, bool] = {}
    impacts: dict[tuple[Body, Body], _Impact] = {}
    neighbours = {body: in_the_way(body, near(body)) for body in moved}
    pairs = [(body, other) for body, others in neighbours.items() for other in others]
    now = 0.0
    while True:
        for body, other in pairs:
            moving = (body.dx or body.dy) and body not in stopped
            if moving and (impact := _impact(body, other, stopped, now)):
                impacts[body, other] = impact
            else:
                impacts.pop((body, other), None)
        if not impacts:
            return stopped

        now = min(impact.time for impact in impacts.values())
        first: dict[Body, list[_Impact]] = {}
        for (body, _), impact in impacts.items():
            if impact.time == now:
                first.setdefault(body, []).append(impact)
        # A stop changes what is to come only for the body itself and for those next to it.
        pairs = [pair for pair in impacts if pair[0] in first]
        pairs += [(other, body) for body in first for other in in_the_way(body, neighbours[body])]
        for body, hits in first.items():
            _stop(body, now, [hit.edge for hit in hits if hit.edge is not None])
            stopped[body] = any(hit.heading_in for hit in hits)


def in_the_way(body: Body, others: Iterable[Body]) -> list[Body]:
    """Those that it may have overlapped at some moment of the move."""
    x, y = body.x, body.y
    across = body.half_width + abs(body.dx) - TOLERANCE
    up = body.half_height + abs(body.dy) - TOLERANCE
    return [
        other
        for other in others
        if abs(y - other.y) < up + other.half_height + abs(other.dy)
        and abs(x - other.x) < across + other.half_width + abs(other.dx)
        and other is not body
    ]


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


def _impact(body: Body, other: Body, stopped: Container[Body], now: float) -> _Impact | None:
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
        return _Impact(now, True, None) if heading_in else None
    if own_enter < enter:
        # It was hit on its flank, which does not hinder it.
        return None
    at_rest = not (other_dx or other_dy)
    edge = (other_at - span if move > 0 else other_at + span) if at_rest else None
    return _Impact(now + enter, heading_in, edge)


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
