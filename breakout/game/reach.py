"""Which bricks can a ball get to? A flood fill from the open space under the layout."""

from collections.abc import Mapping

from breakout.game.kinds import KINDS, Kind, Toughness
from breakout.game.level import BrickSpec, Cell, Level
from breakout.game.model.court import MIN_COLUMNS, OPEN_ROWS, VIEW_ROWS
from breakout.game.model.pieces import Brick
from breakout.game.model.state import State
from breakout.physics.shapes import Side

FACES = {(-1, 0): Side.BOTTOM, (0, -1): Side.RIGHT, (0, 1): Side.LEFT, (1, 0): Side.TOP}
"""For a step of so many rows down and columns across, the face that the ball comes to."""
_CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))
_Specs = Mapping[Cell, BrickSpec]


def sealed_cells(level: Level) -> list[Cell]:
    """The breakable bricks that no ball or explosion can ever reach."""
    # A tower's leftover walls crumble as it is climbed, so only its last view can seal anything.
    rows = VIEW_ROWS - OPEN_ROWS if level.is_tower else level.hanging_rows
    specs = {
        (row, column): spec
        for row in range(rows)
        for column, spec in enumerate(level.cells[row])
        if spec is not None and (KINDS[spec.kind].breakable or not spec.speed)
    }
    # The energy ball also comes as the helpful drop, so armor alone never seals for good.
    reached = _reachable(specs, rows, level.columns, KINDS, through_armor=True)
    return sorted(_breakable(specs) - reached)


def only_sealed_remain(state: State, *, movers_seal: bool = False) -> bool:
    """Whether walls or armor keep an ordinary ball from every brick that is left.

    With `movers_seal`, those that move count too, where they are at this moment.
    """
    bricks, court = state.bricks, state.court
    if (
        state.boss
        or court.top < court.summit
        or any(brick.kind.breakable for brick in bricks.fence)
    ):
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
    specs = {cell: brick.spec for cell, brick in bricks.items()}
    rows = max((row for row, _ in specs), default=0) + 1
    reached = _reachable(specs, rows, state.level.columns, state.ruleset.kinds, through_armor)
    return [bricks[cell] for cell in sorted(reached)]


def _reachable(
    specs: _Specs, rows: int, columns: int, kinds: Mapping[str, Kind], through_armor: bool
) -> set[Cell]:
    """The breakable bricks in reach, given that a ball goes on through any that it can break."""

    def gives_way(spec: BrickSpec | None, face: Side) -> bool:
        if spec is None:
            return True
        kind = kinds[spec.kind]
        if kind.breakable:
            # One that moves may yet bring an open face within reach.
            return face in spec.open_faces or bool(spec.speed) or kind.of_boss
        return through_armor and kind.toughness is Toughness.ENERGY_BALL

    margin = 1 if columns < MIN_COLUMNS else 0  # A narrow layout has open space on both sides.
    frontier = [(rows, 0)]
    visited = set(frontier)
    while frontier:
        row, column = frontier.pop()
        for (down, across), face in FACES.items():
            cell = (row + down, column + across)
            inside = 0 <= cell[0] <= rows and -margin <= cell[1] < columns + margin
            if inside and cell not in visited and gives_way(specs.get(cell), face):
                visited.add(cell)
                frontier.append(cell)

    breakable = _breakable(specs)
    reached = breakable & visited
    # A blast crosses corners, which a ball cannot.
    frontier = list(reached)
    while frontier:
        row, column = cell = frontier.pop()
        if kinds[specs[cell].kind].explodes:
            around = {(row + down, column + across) for down, across in (*FACES, *_CORNERS)}
            blasted = (around & breakable) - reached
            reached |= blasted
            frontier.extend(blasted)
    return reached


def _breakable(specs: _Specs) -> set[Cell]:
    return {cell for cell, spec in specs.items() if KINDS[spec.kind].breakable}
