"""Which bricks can a ball get to? A flood fill from the open space under the layout."""

from collections.abc import Mapping

from breakout.game.court import MIN_COLUMNS, OPEN_ROWS, VIEW_ROWS
from breakout.game.kinds import KINDS, Toughness
from breakout.game.level import BrickSpec, Cell, Level
from breakout.game.state import State

_SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))
_CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))


def sealed_cells(level: Level) -> list[Cell]:
    """The breakable bricks that no ball or explosion can ever reach."""
    # A tower's leftover walls crumble as it is climbed, so only its last view can seal anything.
    rows = VIEW_ROWS - OPEN_ROWS if level.is_tower else level.hanging_rows
    specs = {
        (row, column): spec
        for row in range(rows)
        for column, spec in enumerate(level.cells[row])
        if spec is not None
    }
    # The energy ball also comes as the helpful drop, so armor alone never seals for good.
    reached = _reachable(specs, rows, level.columns, through_armor=True)
    return [
        cell for cell, spec in specs.items() if KINDS[spec.kind].breakable and cell not in reached
    ]


def only_sealed_remain(state: State) -> bool:
    """Whether walls or armor keep an ordinary ball from every brick that is left."""
    field, court = state.field, state.court
    if court.top < court.summit or any(brick.kind.breakable for brick in field.fence):
        return False
    specs = {
        court.cell_at(brick.x, brick.y): brick.spec
        for brick in field.bricks.values()
        if not field.in_fence(brick) and (brick.kind.breakable or not brick.spec.moves)
    }
    rows = max((row for row, _ in specs), default=0) + 1
    return not _reachable(specs, rows, state.level.columns, through_armor=False)


def _reachable(
    specs: Mapping[Cell, BrickSpec], rows: int, columns: int, *, through_armor: bool
) -> set[Cell]:
    """The breakable bricks in reach, given that a ball goes on through any that it can break."""
    margin = 1 if columns < MIN_COLUMNS else 0  # A narrow layout has open space on both sides.
    frontier = [(rows, 0)]
    visited = set(frontier)
    while frontier:
        row, column = frontier.pop()
        for down, across in _SIDES:
            cell = (row + down, column + across)
            inside = 0 <= cell[0] <= rows and -margin <= cell[1] < columns + margin
            if inside and cell not in visited and _gives_way(specs.get(cell), through_armor):
                visited.add(cell)
                frontier.append(cell)

    breakable = {cell for cell, spec in specs.items() if KINDS[spec.kind].breakable}
    reached = breakable & visited
    # A blast crosses corners, which a ball cannot.
    frontier = list(reached)
    while frontier:
        row, column = cell = frontier.pop()
        if KINDS[specs[cell].kind].explodes:
            around = {(row + down, column + across) for down, across in _SIDES + _CORNERS}
            blasted = (around & breakable) - reached
            reached |= blasted
            frontier.extend(blasted)
    return reached


def _gives_way(spec: BrickSpec | None, through_armor: bool) -> bool:
    if spec is None or spec.speed:
        return True
    toughness = KINDS[spec.kind].toughness
    return toughness is Toughness.ANY_HIT or (through_armor and toughness is Toughness.ENERGY_BALL)
