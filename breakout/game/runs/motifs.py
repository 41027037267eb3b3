"""The figures that a run's levels are drawn from.

A motif gives the band of a cell, which picks its colour, or None for a gap. It sees only the
cell's distance from the middle column, so every figure is symmetrical.
"""

from collections.abc import Callable
from typing import NamedTuple

HALF_WIDTH = 6
"""Columns on either side of the middle one."""


class Spot(NamedTuple):
    x: int
    """Columns from the middle."""
    y: int
    """Rows from the top."""
    rows: int
    variant: int
    """0, 1 or 2: the same for the whole figure."""

    @property
    def from_middle(self) -> int:
        """Rows from the middle row."""
        return abs(2 * self.y - self.rows + 1) // 2

    @property
    def up(self) -> int:
        """Rows from the bottom."""
        return self.rows - 1 - self.y


Motif = Callable[[Spot], int | None]


def _zigzag(value: int, height: int) -> int:
    return abs((value + height) % (2 * height) - height)


def _diamond(at: Spot) -> int | None:
    ring = at.x + at.from_middle
    return None if ring > at.rows // 2 + 2 or ring == 2 + at.variant else ring


def _frames(at: Spot) -> int | None:
    ring = min(HALF_WIDTH - at.x, at.y, at.up)
    is_gate = at.x <= at.variant // 2 and at.up == 0
    return None if ring in (1, 4) or is_gate else ring + at.from_middle // 3


def _chevrons(at: Spot) -> int | None:
    stripe = at.y + (at.x if at.variant else HALF_WIDTH - at.x) // (1 + at.variant // 2)
    return None if stripe % 4 == 3 else stripe // 4 + stripe % 4 // 2


def _pyramid(at: Spot) -> int | None:
    level = at.up if at.variant else at.y
    edge = HALF_WIDTH - level * HALF_WIDTH // at.rows
    is_door = at.x <= 1 and level < 3 - at.x
    return None if at.x > edge or is_door else level // 2 + (at.x == edge)


def _waves(at: Spot) -> int | None:
    stripe = at.y + _zigzag(at.x + at.variant, 2 + at.variant // 2)
    return None if stripe % 4 == 0 else stripe // 4 * 2 + stripe % 4 // 3


def _arches(at: Spot) -> int | None:
    bay, storey = (at.x + 2 * (at.variant % 2)) % 4, at.y % 5
    is_open = (bay == 0 and storey >= 2) or (bay != 2 and storey >= 3)
    return None if is_open else at.y // 5 * 2 + (storey > 0)


def _wings(at: Spot) -> int | None:
    if at.x == 0:
        return 4 if at.from_middle < at.rows // 2 - 1 else None
    depth = min(at.x + 1 - at.from_middle, HALF_WIDTH - at.x + 1, at.rows // 2 - at.from_middle + 1)
    is_waist = at.from_middle == 0 and at.x > 3 + at.variant // 2
    return None if depth < 0 or is_waist else depth


def _hourglass(at: Spot) -> int | None:
    edge = 1 + at.from_middle * HALF_WIDTH // (at.rows // 2)
    if at.x <= edge:
        return at.from_middle if at.variant else edge - at.x
    return 4 if at.x == HALF_WIDTH or at.x - edge > 2 else None


def _quilt(at: Spot) -> int | None:
    across, down = (at.x + 1) // 3, at.y // 3
    is_middle = (at.x + 1) % 3 == 1 and at.y % 3 == 1
    if (across + down + at.variant) % 2:
        return 4 if is_middle else None
    return (across + down) // 2 + 2 * is_middle


def _moon(at: Spot) -> int | None:
    across, down = at.x * at.rows, (2 * at.y - at.rows + 1) * (HALF_WIDTH + 1)
    edge = (HALF_WIDTH + 1) * at.rows
    ring = 6 * (4 * across * across // 4 + down * down) // (edge * edge)
    return None if ring > 5 or (at.variant and ring == at.variant) else ring


def _pillars(at: Spot) -> int | None:
    length = at.rows - 2 * _zigzag(at.x // 2 + at.variant, 2)
    is_gap = (at.x + 2) % 4 == 0 and at.y > 1
    return None if is_gap or at.y >= length else at.y * 5 // at.rows


def _heart(at: Spot) -> int | None:
    lobes = (2, 1, 0, 0, 0, 1, 2)[at.x]
    depth = min(at.y - lobes, at.up - at.x * (at.rows - 4) // (HALF_WIDTH + 1), HALF_WIDTH - at.x)
    return None if depth < 0 or (at.variant == 2 and depth == 2) else depth


def _lattice(at: Spot) -> int | None:
    knot = _zigzag(at.x, 3) + _zigzag(at.y + 3 * (at.variant % 2), 3)
    return None if knot in (1, 5) or knot == 6 * (at.variant // 2) else abs(knot - 3) + at.y // 4


def _crown(at: Spot) -> int | None:
    top = _zigzag(at.x, 3 - at.variant // 2) * 2 - 1
    is_jewel = at.up == 2 and at.x % 3 == 0
    return None if at.y < top or at.up == 1 else 4 if is_jewel else min(at.y - top, 3)


MOTIFS: dict[str, Motif] = {
    "Diamond": _diamond,
    "Keep": _frames,
    "Chevrons": _chevrons,
    "Pyramid": _pyramid,
    "Waves": _waves,
    "Arches": _arches,
    "Wings": _wings,
    "Hourglass": _hourglass,
    "Quilt": _quilt,
    "Moon": _moon,
    "Pillars": _pillars,
    "Heart": _heart,
    "Lattice": _lattice,
    "Crown": _crown,
}
