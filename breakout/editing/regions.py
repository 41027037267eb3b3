"""The cells that a tool covers."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby

from breakout.editing.design import Design
from breakout.game.level import Cell

Region = Mapping[int, Sequence[int]]
"""For each row, the columns in it."""


def line(start: Cell, end: Cell) -> Region:
    """Both ends and every cell between them, so that a fast drag leaves no gaps."""
    down, across = end[0] - start[0], end[1] - start[1]
    steps = max(abs(down), abs(across), 1)
    region = defaultdict(list)
    for step in range(steps + 1):
        row = start[0] + round(down * step / steps)
        region[row].append(start[1] + round(across * step / steps))
    return region


def rectangle(corner: Cell, opposite: Cell) -> Region:
    top, bottom = sorted((corner[0], opposite[0]))
    left, right = sorted((corner[1], opposite[1]))
    return dict.fromkeys(range(top, bottom + 1), range(left, right + 1))


def flood(design: Design, start: Cell) -> Region:
    """The cells with the start's brick that join it side to side, found a run at a time."""
    brick = design.rows[start[0]][start[1]].brick
    hangs = start[0] < design.hanging_rows
    rows = range(design.hanging_rows) if hangs else range(start[0], start[0] + 1)

    @cache
    def unvisited_runs(row: int) -> list[range]:
        runs, column = [], 0
        for found, cells in groupby([entry.brick for entry in design.rows[row]]):
            run = range(column, column + len(list(cells)))
            column = run.stop
            if found == brick:
                runs.append(run)
        return runs

    region: dict[int, list[int]] = defaultdict(list)
    frontier = [(start[0], range(start[1], start[1] + 1))]
    while frontier:
        row, beside = frontier.pop()
        runs = unvisited_runs(row)
        for run in [run for run in runs if run.start < beside.stop and beside.start < run.stop]:
            runs.remove(run)
            region[row] += run
            frontier += [(near, run) for near in (row - 1, row + 1) if near in rows]
    return region
