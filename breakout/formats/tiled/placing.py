"""Giving each of a map's bricks its cell."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from math import ceil
from statistics import median
from typing import NamedTuple

from breakout.formats.fitting import Axis, Extent, fit_axis, snap
from breakout.formats.legend import ENTRY_KEYS, Entry
from breakout.formats.limits import MAX_OBJECTS, TOO_MANY_OBJECTS
from breakout.formats.options import Options
from breakout.formats.report import FileReport
from breakout.formats.tiled.choosing import Pieces
from breakout.formats.tiled.node import Node
from breakout.formats.tiled.objects import MapObject, ObjectReader, TiledLayer
from breakout.formats.tiled.tile_data import check_size, is_chunked, layer_size, placed_tiles
from breakout.formats.tiled.tilesets import Links, Tilesets
from breakout.formats.tiled.traits import Traits, no_effect
from breakout.formats.wording import counted
from breakout.game.level import MAX_COLUMNS, MAX_ROWS, Cell

_FRAME = "this seems to be the edge of the court, and is left out, as the game has its own"


class Placed(NamedTuple):
    entry: Entry
    node: Node


class Placement(NamedTuple):
    placed: dict[Cell, Placed]
    rows: int
    columns: int


class _Loose(NamedTuple):
    """Something that is to go onto a grid which other bricks have decided."""

    extent: Extent
    placed: Placed


@dataclass
class Placer:
    report: FileReport
    options: Options
    root: Node
    objects: ObjectReader
    tilesets: Tilesets
    links: Links
    _entries: dict[tuple[int, TiledLayer, bool], Entry] = field(default_factory=dict)
    _idle: dict[str, Node] = field(default_factory=dict)
    """The properties that have no effect, and where each is first used."""

    def place(self, bricks: Pieces, added: Pieces) -> Placement:
        if bricks.objects:
            placement = self._place_objects(bricks.objects, added)
        else:
            placement = self._place_tiles(bricks.layers, added)
        for node in islice(self._idle.values(), 1):
            self.report.warn(node.place, f"the {no_effect(list(self._idle), ENTRY_KEYS)}")
        return placement

    def fit(
        self, items: list[MapObject], more: Sequence[Extent] = ()
    ) -> tuple[list[Extent], Axis, Axis]:
        """The objects' extents, and the columns and rows that suit them and those others."""
        extents = list(map(self.objects.extent, items))
        # Bare points may be closer together than the tiles whose size they were given.
        share = 1.0 if _has_size(items[0]) else 0.5
        width = max(share * median(extent.width for extent in extents), 0.01)
        height = max(share * median(extent.height for extent in extents), 0.01)
        across = fit_axis([extent.left for extent in (*extents, *more)], width)
        down = fit_axis([extent.top for extent in (*extents, *more)], height)
        check_size(down.lines, across.lines, items[0].layer.node)
        return extents, across, down

    def _place_objects(self, items: list[MapObject], added: Pieces) -> Placement:
        self.report.format = "tiled-objects"
        loose = self._loose_objects(added.objects)
        for layer in added.layers:
            loose += self._loose_tiles(layer)
        # What is as large as a brick may widen the grid. Anything else only fills its cells.
        usual = self.objects.extent(items[len(items) // 2])
        alike = [each for each in loose if _is_as_large(each.extent, usual)]
        extents, across, down = self.fit(items, [each.extent for each in alike])
        pieces = alike + [
            _Loose(
                extent if _has_size(item) else extent._replace(width=0, height=0),
                self._placed(item),
            )
            for item, extent in zip(items, extents, strict=True)
        ]
        extents = [each.extent for each in pieces]
        cells = snap(self.report, extents, across, down, lambda at: pieces[at].placed.node.place)
        placed = {cell: each.placed for cell, each in zip(cells, pieces, strict=True)}
        others = [each for each in loose if not _is_as_large(each.extent, usual)]
        self._cover(
            placed,
            others,
            Extent(across.origin, down.origin, across.pitch, down.pitch),
            across.lines,
        )
        return Placement(placed, max(placed)[0] + 1, across.lines)

    def _place_tiles(self, layers: list[TiledLayer], added: Pieces) -> Placement:
        self.report.format = "tiled-tiles"
        placed: dict[Cell, Placed] = {}
        for layer in (*added.layers, *layers):
            tiles = self._tiles(layer, is_added=layer in added.layers)
            if covered := len(tiles.keys() & placed.keys()):
                message = f"this layer replaces {counted(covered, 'brick')} of the layers under it"
                self.report.warn(layer.node.place, message)
            if layer.x or layer.y:
                message = "the layer's offset is left out; its tiles keep their cells"
                self.report.warn(layer.node.place, message)
            placed = placed | tiles if placed else tiles
        if not placed:
            raise layers[0].node.fault("the layer has no tiles; paint some, or use --layer")
        layers = layers + added.layers
        top, left, rows, columns = _bounds(placed)
        if not any(is_chunked(layer.node, self.root) for layer in layers):
            top, left = 0, 0
            columns = max(layer_size(layer.node, self.root)[0] for layer in layers)
        check_size(rows, columns, layers[0].node)
        if top or left:
            placed = {(row - top, column - left): item for (row, column), item in placed.items()}
        width, height = self.objects.tile_size
        first = Extent(left * width, top * height, width, height)
        self._cover(placed, self._loose_objects(added.objects), first, columns)
        return Placement(placed, max(placed)[0] + 1, columns)

    def _tiles(self, layer: TiledLayer, *, is_added: bool) -> dict[Cell, Placed]:
        node, tiles = layer.node, {}
        by_gid: dict[int, Placed | None] = {}
        for cell, gid in placed_tiles(node, self.root, self.links):
            if gid not in by_gid:
                by_gid[gid] = self._placed_tile(gid, layer, is_added=is_added)
            if item := by_gid[gid]:
                tiles[cell] = item
                if len(tiles) > MAX_ROWS * MAX_COLUMNS:
                    check_size(*_bounds(tiles)[2:], node)
        if is_added and layer.is_named_for_walls and _is_frame(tiles):
            self.report.warn(node.place, _FRAME)
            return {}
        return tiles

    def _placed_tile(self, gid: int, layer: TiledLayer, *, is_added: bool) -> Placed | None:
        tile, node = self.tilesets.tile(gid), layer.node
        if any(
            2 * abs(offset) >= size
            for offset, size in zip(tile.offset, self.objects.tile_size, strict=True)
        ):
            self.report.warn(node.place, f"the offset of tile {gid} is left out; it keeps its cell")
        if tile.traits.is_actor:
            return None
        return Placed(
            self._entry(tile.traits, layer, node, is_added and layer.is_named_for_walls), node
        )

    def _loose_tiles(self, layer: TiledLayer) -> list[_Loose]:
        width, height = self.objects.tile_size
        tiles = self._tiles(layer, is_added=True)
        if len(tiles) > MAX_OBJECTS:
            raise layer.node.fault(TOO_MANY_OBJECTS)
        return [
            _Loose(Extent(layer.x + column * width, layer.y + row * height, width, height), placed)
            for (row, column), placed in tiles.items()
        ]

    def _loose_objects(self, items: list[MapObject]) -> list[_Loose]:
        return [
            _Loose(
                self.objects.extent(item),
                self._placed(item, is_wall=item.layer.is_named_for_walls or item.traits.is_wall),
            )
            for item in items
        ]

    def _cover(
        self, placed: dict[Cell, Placed], loose: list[_Loose], first: Extent, columns: int
    ) -> None:
        """Fill the free cells whose middles lie under each thing. `first` is the top left cell."""
        lowest = max(placed)[0] if loose else 0
        for extent, item in loose:
            across = _covered(extent.left - first.left, extent.width, first.width, columns)
            down = _covered(extent.top - first.top, extent.height, first.height, MAX_ROWS)
            if len(across) == columns > 1 and down and down[0] > lowest:
                self.report.warn(item.node.place, _FRAME)  # It would shut the ball out.
            elif not (across and down):
                message = "this lies beside or between the cells of the bricks, and is left out"
                self.report.warn(item.node.place, message)
            else:
                self.links.spend(16 * len(across) * len(down), item.node)
                for cell in product(down, across):
                    placed.setdefault(cell, item)

    def _placed(self, item: MapObject, *, is_wall: bool = False) -> Placed:
        return Placed(self._entry(item.traits, item.layer, item.node, is_wall), item.node)

    def _entry(self, traits: Traits, layer: TiledLayer, node: Node, is_wall: bool) -> Entry:
        """Bricks of one tile share their traits, and so have any fault reported once."""
        key = id(traits), layer, is_wall
        if key not in self._entries:
            symbols = (*traits.labels, str(traits.gid))
            self.options.note_symbols(symbols)
            entry = next(filter(None, map(self.options.legend.get, symbols)), None)
            if entry is None:
                entry = traits.entry(layer.properties, node, self.report, among_walls=is_wall)
                for name in traits.idle_properties(layer.properties):
                    self._idle.setdefault(name, node)
            self._entries[key] = entry
        return self._entries[key]


def _has_size(item: MapObject) -> bool:
    return bool(item.tile or item.node.number("width"))


def _is_as_large(extent: Extent, usual: Extent) -> bool:
    return all(0.75 * b <= a <= 1.25 * b for a, b in zip(extent[2:], usual[2:], strict=True))


def _covered(start: float, length: float, pitch: float, count: int) -> range:
    """Those of `count` cells whose middles lie within a length."""
    pitch = max(pitch, 0.01)
    return range(
        max(ceil(start / pitch - 0.5), 0), min(ceil((start + length) / pitch - 0.5), count)
    )


def _is_frame(tiles: dict[Cell, Placed]) -> bool:
    """Whether tiles run down both sides of a box, and none is inside it."""
    if not tiles:
        return False
    top, left, rows, columns = _bounds(tiles)
    sides, ends = (left, left + columns - 1), (top, top + rows - 1)
    on_sides = sum(column in sides for _, column in tiles)
    has_roof = sum(row == top for row, _ in tiles) == columns
    is_hollow = all(row in ends or column in sides for row, column in tiles)
    return rows > 3 and columns > 2 and on_sides == 2 * rows and has_roof and is_hollow


def _bounds(placed: dict[Cell, Placed]) -> tuple[int, int, int, int]:
    """The top row, the left column, and the numbers of rows and of columns."""
    rows, columns = {row for row, _ in placed}, {column for _, column in placed}
    return min(rows), min(columns), max(rows) - min(rows) + 1, max(columns) - min(columns) + 1
