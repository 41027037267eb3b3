"""Fitting a grid to freely placed bricks, one axis at a time."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from statistics import median, median_low
from typing import NamedTuple

from breakout.formats.report import FileReport, Place
from breakout.game.level import Cell

# As shares of a brick's size: how far apart two bricks can be and still be in line, and how
# far neighbours may overlap.
_SLACK = 0.2
_NARROWEST_PITCH = 0.75
_GAPS_TRIED = 6
_UNNOTICED_MOVE = 0.5
"""In pixels."""


class Extent(NamedTuple):
    """Where a brick is. The y axis points down."""

    left: float
    top: float
    width: float
    height: float


class Axis(NamedTuple):
    """Evenly spaced lines, and the line that each position belongs to."""

    origin: float
    pitch: float
    line_of: dict[float, int]

    @property
    def lines(self) -> int:
        return max(self.line_of.values()) + 1

    def offset(self, position: float) -> float:
        """How far a position is from its line."""
        return position - self.origin - self.line_of[position] * self.pitch


class _Line(NamedTuple):
    position: float
    members: list[float]


def fit_axis(positions: Sequence[float], size: float) -> Axis:
    """The widest spacing that leaves the fewest bricks out of line. Indices start at 0."""
    size = max(size, 0.01)
    slack = _SLACK * size
    lines = _lines(positions, slack)
    anchor = max(range(len(lines)), key=lambda index: len(lines[index].members))

    def misfits(pitch: float) -> tuple[int, float]:
        _, fitting = _walk(lines, anchor, pitch, slack)
        return len(positions) - sum(len(lines[index].members) for index in fitting), -pitch

    pitch = min(_pitches(lines, size), key=misfits)
    steps, fitting = _walk(lines, anchor, pitch, slack)
    measured = [
        (lines[b].position - lines[a].position) / (steps[b] - steps[a])
        for a, b in pairwise(sorted(fitting))
        if steps[a] != steps[b]
    ]
    pitch = median(measured) if measured else pitch
    first = min(steps)
    origin = median_low(lines[line].position - (steps[line] - first) * pitch for line in fitting)
    index = {
        position: step - first
        for line, step in zip(lines, steps, strict=True)
        for position in line.members
    }
    return Axis(origin, pitch, index)


def snap(
    report: FileReport, bricks: Sequence[tuple[Extent, Place]], across: Axis, down: Axis
) -> list[Cell]:
    """The cell of each brick, with a word on any that it does not suit. A size of 0 is unknown."""
    cells = []
    first_extents: dict[Cell, Extent] = {}
    for extent, place in bricks:
        cell = down.line_of[extent.top], across.line_of[extent.left]
        where = f"row {cell[0] + 1}, column {cell[1] + 1}"
        moved = max(abs(across.offset(extent.left)), abs(down.offset(extent.top)))
        if cell in first_extents and first_extents[cell] != extent:
            message = f"two bricks fall into {where}; move them apart, on an even spacing"
            report.error(place, message)
        elif cell in first_extents:
            report.warn(place, f"this brick replaces one under it, in {where}")
        elif moved > min(_UNNOTICED_MOVE, _SLACK * across.pitch):
            distance = "1 pixel" if round(moved, 1) == 1 else f"{round(moved, 1):g} pixels"
            message = f"this brick moved {distance} to fit the grid, to {where}"
            report.warn(place, message)
        elif max(extent.width / across.pitch, extent.height / down.pitch) > 1.5:
            report.warn(place, f"this large brick shrinks to one cell, at {where}")
        first_extents.setdefault(cell, extent)
        cells.append(cell)
    return cells


def _lines(positions: Sequence[float], slack: float) -> list[_Line]:
    """Gather positions that are nearly the same."""
    groups: list[list[float]] = []
    for position in sorted(positions):
        if not groups or position - groups[-1][0] > slack:
            groups.append([])
        groups[-1].append(position)
    return [_Line(median_low(group), group) for group in groups]


def _pitches(lines: list[_Line], size: float) -> set[float]:
    """Spacings worth trying: the brick's size, the commonest gaps, and their halves and thirds."""
    gaps = Counter(round(b.position - a.position, 2) for a, b in pairwise(lines))
    # Where every other row is shifted, the true spacing spans two gaps.
    doubles = Counter(round(b.position - a.position, 2) for a, b in pairwise(lines[::2]))
    pitches = {gap / parts for gap, _ in gaps.most_common(_GAPS_TRIED) for parts in (1, 2, 3)}
    pitches.update(gap for gap, _ in doubles.most_common(1))
    return {size, *(pitch for pitch in pitches if pitch >= _NARROWEST_PITCH * size)}


def _walk(
    lines: list[_Line], anchor: int, pitch: float, slack: float
) -> tuple[list[int], list[int]]:
    """Number the lines outward from the anchor, and list those that fit.

    Each is measured from the last that fitted, so that a small error in the pitch cannot add up.
    """
    steps, fitting = [0] * len(lines), [anchor]
    for outward in (range(anchor + 1, len(lines)), range(anchor - 1, -1, -1)):
        last = anchor
        for index in outward:
            distance = lines[index].position - lines[last].position
            # Halves all go the same way, or a shifted row would fold onto itself.
            count = ceil(distance / pitch - 0.55)
            steps[index] = steps[last] + count
            if abs(distance - count * pitch) <= slack:
                fitting.append(index)
                last = index
    return steps, fitting
