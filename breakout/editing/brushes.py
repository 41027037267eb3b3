"""What painting and erasing do to a cell."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from breakout.editing.design import Design, Row, with_rows
from breakout.editing.regions import Region
from breakout.formats.legend import EMPTY, Entry
from breakout.game.level import BrickSpec
from breakout.physics.shapes import Side

_MIRRORED = {"left": "right", "right": "left"}
_MIRRORED_FACES = {Side.LEFT: Side.RIGHT, Side.RIGHT: Side.LEFT}


@dataclass(frozen=True)
class BrickBrush:
    """Replaces the brick and keeps the drop. With no brick, it empties the cell."""

    brick: BrickSpec | None

    def over(self, old: Entry) -> Entry:
        return Entry(self.brick, old.drop) if self.brick else EMPTY


@dataclass(frozen=True)
class DropBrush:
    """Puts a power-up in a brick. With no power-up, it takes one out."""

    drop: str | None
    on_empty_cells: bool = False

    def over(self, old: Entry) -> Entry:
        takes_it = old.brick or self.on_empty_cells or not self.drop
        return Entry(old.brick, self.drop) if takes_it else old


Brush = BrickBrush | DropBrush


def paint(design: Design, region: Region, brush: Brush, *, mirror: bool = False) -> Design:
    """With `mirror`, the region's mirror image is painted as well."""
    if mirror:
        opposite = {row: [design.columns - 1 - at for at in ats] for row, ats in region.items()}
        design = paint(design, opposite, _mirrored_brush(brush))
    rows = list(design.rows)
    for row, columns in region.items():
        if row == design.hanging_rows:
            free = [column for column in columns if column != design.paddle_column]
            rows[row] = _still(_painted(rows[row], free, brush))
        else:
            rows[row] = _painted(rows[row], columns, brush)
    return replace(design, rows=tuple(rows))


def paint_and_grow(design: Design, region: Region, brush: Brush, *, mirror: bool = False) -> Design:
    """Paint the hanging rows. A brick below the last of them adds rows to hold it."""
    if brush.over(EMPTY) != EMPTY:
        design = with_rows(design, max(design.hanging_rows, max(region) + 1))
    inside = {row: columns for row, columns in region.items() if row < design.hanging_rows}
    return paint(design, inside, brush, mirror=mirror)


def mirror_left_half(design: Design) -> Design:
    """Replace the right half with the left half's mirror image. The paddle keeps its cell."""
    half = design.columns // 2
    rows = [
        row[: design.columns - half] + tuple(map(_mirrored_entry, reversed(row[:half])))
        for row in design.rows
    ]
    if design.paddle_column is not None:
        rows[-1] = _painted(rows[-1], [design.paddle_column], BrickBrush(None))
    return replace(design, rows=tuple(rows))


def _painted(row: Row, columns: Iterable[int], brush: Brush) -> Row:
    cells = list(row)
    old = new = None
    for column in columns:
        # Neighbours are mostly alike, and then they share one new entry.
        if new is None or row[column] is not old:
            old = row[column]
            new = brush.over(old)
        cells[column] = new
    return tuple(cells)


def _still(row: Row) -> Row:
    """No brick in the paddle's row may move."""
    return tuple(
        Entry(brick and replace(brick, moves=None, speed=0.0), drop) for brick, drop in row
    )


def _mirrored(brick: BrickSpec | None) -> BrickSpec | None:
    if brick and brick.moves in _MIRRORED:
        brick = replace(brick, moves=_MIRRORED[brick.moves])
    if brick and (Side.LEFT in brick.open_faces) != (Side.RIGHT in brick.open_faces):
        faces = (side for side in Side if _MIRRORED_FACES.get(side, side) in brick.open_faces)
        brick = replace(brick, open_faces=tuple(faces))
    return brick


def _mirrored_entry(entry: Entry) -> Entry:
    brick = _mirrored(entry.brick)
    return entry if brick is entry.brick else Entry(brick, entry.drop)


def _mirrored_brush(brush: Brush) -> Brush:
    return BrickBrush(_mirrored(brush.brick)) if isinstance(brush, BrickBrush) else brush
