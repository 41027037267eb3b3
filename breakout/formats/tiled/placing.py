"""Giving each of a map's bricks its cell."""

from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

from breakout.formats.legend import Entry
from breakout.formats.options import Options
from breakout.formats.report import FileReport
from breakout.formats.tiled.fitting import Axis, fit_axis
from breakout.formats.tiled.node import Node
from breakout.formats.tiled.objects import Extent, Layer, MapObject, ObjectReader
from breakout.formats.tiled.tile_data import check_size, is_chunked, layer_size, placed_tiles
from breakout.formats.tiled.tilesets import Links, Tilesets
from breakout.formats.tiled.traits import Traits
from breakout.formats.wording import counted
from breakout.game.level import MAX_COLUMNS, MAX_ROWS, Cell

_UNNOTICED_MOVE = 0.5
"""In Tiled's pixels."""


class Placed(NamedTuple):
    entry: Entry
    node: Node


class Placement(NamedTuple):
    placed: dict[Cell, Placed]
    rows: int
    columns: int


@dataclass
class Placer:
    report: FileReport
    options: Options
    objects: ObjectReader
    tilesets: Tilesets
    links: Links
    _entries: dict[tuple[int, int], Entry] = field(default_factory=dict)

    def fit(self, items: list[MapObject]) -> tuple[list[Extent], Axis, Axis]:
        """The objects' extents, and the columns and rows that suit them."""
        extents = list(map(self.objects.extent, items))
        # Bare points may be closer together than the tiles whose size they were given.
        share = 1.0 if _has_size(items[0]) else 0.5
        width = max(share * median(extent.width for extent in extents), 0.01)
        height = max(share * median(extent.height for extent in extents), 0.01)
        across = fit_axis([extent.left for extent in extents], width)
        down = fit_axis([extent.top for extent in extents], height)
        check_size(down.lines, across.lines, items[0].layer.node)
        return extents, across, down

    def place_objects(self, items: list[MapObject]) -> Placement:
        self.report.format = "tiled-objects"
        extents, across, down = self.fit(items)
        placed: dict[Cell, Placed] = {}
        first_extents: dict[Cell, Extent] = {}
        for item, extent in zip(items, extents, strict=True):
            node, cell = item.node, (down.line_of[extent.top], across.line_of[extent.left])
            where = f"row {cell[0] + 1}, column {cell[1] + 1}"
            moved = max(abs(across.offset(extent.left)), abs(down.offset(extent.top)))
            cells_covered = max(extent.width / across.pitch, extent.height / down.pitch)
            if first_extents.setdefault(cell, extent) != extent:
                message = f"two bricks fall into {where}; move them apart, on an even spacing"
                self.report.error(node.place, message)
            elif cell in placed:
                self.report.warn(node.place, f"this brick replaces one under it, in {where}")
            elif moved > _UNNOTICED_MOVE:
                message = f"this brick moved {round(moved, 1):g} pixels to fit the grid, to {where}"
                self.report.warn(node.place, message)
            elif cells_covered > 1.5 and _has_size(item):
                self.report.warn(node.place, f"this large brick shrinks to one cell, at {where}")
            placed[cell] = Placed(self._entry(item.traits, item.layer, node), node)
        return Placement(placed, down.lines, across.lines)

    def place_tiles(self, layers: list[Layer], root: Node) -> Placement:
        self.report.format = "tiled-tiles"
        placed: dict[Cell, Placed] = {}
        for layer in layers:
            self._paint(layer, root, placed)
        if not placed:
            raise layers[0].node.fault("the layer has no tiles; paint some, or use --layer")
        if not any(is_chunked(layer.node, root) for layer in layers):
            columns = max(layer_size(layer.node, root)[0] for layer in layers)
            return Placement(placed, max(placed)[0] + 1, columns)
        top, left, rows, columns = _bounds(placed)
        check_size(rows, columns, layers[0].node)
        moved = {(row - top, column - left): item for (row, column), item in placed.items()}
        return Placement(moved, rows, columns)

    def _paint(self, layer: Layer, root: Node, placed: dict[Cell, Placed]) -> None:
        node, covered = layer.node, 0
        if layer.x or layer.y:
            self.report.warn(
                node.place, "the layer's offset is left out; its tiles keep their cells"
            )
        by_gid: dict[int, Placed | None] = {}
        for cell, gid in placed_tiles(node, root, self.links):
            if gid not in by_gid:
                traits = self.tilesets.tile(gid).traits
                is_brick = not traits.is_actor
                by_gid[gid] = Placed(self._entry(traits, layer, node), node) if is_brick else None
            if item := by_gid[gid]:
                covered += cell in placed
                placed[cell] = item
                if len(placed) > MAX_ROWS * MAX_COLUMNS:
                    check_size(*_bounds(placed)[2:], node)
        if covered:
            message = f"this layer replaces {counted(covered, 'brick')} of the layers under it"
            self.report.warn(node.place, message)

    def _entry(self, traits: Traits, layer: Layer, node: Node) -> Entry:
        """Bricks of one tile share their traits, and so have any fault reported once."""
        key = id(traits), id(layer)
        if key not in self._entries:
            symbols = (*traits.labels, str(traits.gid))
            self.options.note_symbols(symbols)
            given = filter(None, map(self.options.legend.get, symbols))
            entry = next(given, None) or traits.entry(layer.properties, node, self.report)
            self._entries[key] = entry
        return self._entries[key]


def _has_size(item: MapObject) -> bool:
    return bool(item.tile or item.node.number("width"))


def _bounds(placed: dict[Cell, Placed]) -> tuple[int, int, int, int]:
    """The top row, the left column, and the numbers of rows and of columns."""
    rows, columns = {row for row, _ in placed}, {column for _, column in placed}
    return min(rows), min(columns), max(rows) - min(rows) + 1, max(columns) - min(columns) + 1
