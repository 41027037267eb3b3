"""Which bricks can a ball get to? A flood fill from the open space under the layout."""

from collections.abc import Mapping

from breakout.game.kinds import KINDS, Kind, Toughness
from breakout.game.level import Cell, Level
from breakout.game.model.court import MIN_COLUMNS, OPEN_ROWS, VIEW_ROWS
from breakout.game.model.pieces import Brick
from breakout.game.model.state import State

_SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))
_CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))


def sealed_cells(level: Level) -> list[Cell]:
    """The breakable bricks that no ball or explosion can ever reach."""
    # A tower's leftover walls crumble as it is climbed, so only its last view can seal anything.
    rows = VIEW_ROWS - OPEN_ROWS if level.is_tower else level.hanging_rows
    kinds = {
        (row, column): KINDS[spec.kind]
        for row in range(rows)
        for column, spec in enumerate(level.cells[row])
        if spec is not None and (KINDS[spec.kind].breakable or not spec.speed)
    }
    # The energy ball also comes as the helpful drop, so armor alone never seals for good.
    reached = _reachable(kinds, rows, level.columns, through_armor=True)
    return [cell for cell, kind in kinds.items() if kind.breakable and cell not in reached]


def only_sealed_remain(state: State, *, movers_seal: bool = False) -> bool:
    """Whether walls or armor keep an ordinary ball from every brick that is left.

    With `movers_seal`, those that move count too, where they are at this moment.
    """
    bricks, court = state.bricks, state.court
    if court.top < court.summit or any(brick.kind.breakable for brick in bricks.fence):
        return False
    return not bricks_in_reach(state, movers_seal=movers_seal, through_armor=False)


def bricks_in_reach(state: State, *, movers_seal: bool, through_armor: bool) -> list[Brick]:
    """The breakable bricks in view that a ball can get to, the fence's apart."""
    bricks = {
        state.court.cell_at(brick.x, brick.y): brick
        for brick in state.bricks.in_view()
        if not state.bricks.in_fence(brick)
        and (movers_seal or brick.kind.breakable or not brick.spec.moves)
    }
    kinds = {cell: brick.kind for cell, brick in bricks.items()}
    rows = max((row for row, _ in kinds), default=0) + 1
    reached = _reachable(kinds, rows, state.level.columns, through_armor=through_armor)
    return [bricks[cell] for cell in sorted(reached)]


def _reachable(
    kinds: Mapping[Cell, Kind], rows: int, columns: int, *, through_armor: bool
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
            if inside and cell not in visited and _gives_way(kinds.get(cell), through_armor):
                visited.add(cell)
                frontier.append(cell)

    breakable = {cell for cell, kind in kinds.items() if kind.breakable}
    reached = breakable & visited
    # A blast crosses corners, which a ball cannot.
    frontier = list(reached)
    while frontier:
        row, column = cell = frontier.pop()
        if kinds[cell].explodes:
            around = {(row + down, column + across) for down, across in _SIDES + _CORNERS}
            blasted = (around & breakable) - reached
            reached |= blasted
            frontier.extend(blasted)
    return reached


def _gives_way(kind: Kind | None, through_armor: bool) -> bool:
    if kind is None or kind.breakable:
        return True
    return through_armor and kind.toughness is Toughness.ENERGY_BALL
