"""Giving each of a map's bricks its cell."""

from dataclasses import dataclass, field
from itertools import product
from math import ceil
from statistics import median
from typing import NamedTuple

from breakout.formats.fitting import Extent, fit_axis, snap
from breakout.formats.layout import check_extent
from breakout.formats.legend import Entry
from breakout.formats.limits import MAX_OBJECTS, TOO_MANY_OBJECTS
from breakout.formats.report import FileReport, Place
from breakout.formats.tiled.choosing import Pieces
from breakout.formats.tiled.fields import number
from breakout.formats.tiled.objects import Map, MapObject, TiledLayer
from breakout.formats.tiled.tile_data import layer_size, placed_tiles
from breakout.formats.tiled.traits import Traits
from breakout.formats.wording import counted
from breakout.game.level import MAX_COLUMNS, MAX_ROWS, Cell

_FRAME = "this seems to be the edge of the court, and is left out, as the game has its own"


class Placed(NamedTuple):
    entry: Entry
    place: Place


Placement = tuple[dict[Cell, Placed], int]
"""The filled cells, and the number of columns."""
_Loose = tuple[Extent, Placed]
"""Something that has no cell yet."""


@dataclass
class Placer:
    report: FileReport
    source: Map
    idle: dict[str, Place] = field(default_factory=dict)
    """The properties that have no effect, and where each is first used."""
    _entries: dict[tuple[int, TiledLayer, bool], Entry] = field(default_factory=dict)

    def place_objects(self, items: list[MapObject], added: Pieces) -> Placement:
        loose = self._loose_objects(added.objects)
        loose += (each for layer in added.layers for each in self._loose_tiles(layer))
        extents = list(map(self.source.extent, items))
        # What is as large as a brick may widen the grid. Anything else only fills its cells.
        usual = extents[len(extents) // 2]
        pieces = [each for each in loose if _is_as_large(each[0], usual)]
        # Bare points may be closer together than the tiles whose size they were given.
        share = 1.0 if _has_size(items[0]) else 0.5
        lefts, tops, *_ = zip(*extents, *(extent for extent, _ in pieces), strict=True)
        across = fit_axis(lefts, share * median(extent.width for extent in extents))
        down = fit_axis(tops, share * median(extent.height for extent in extents))
        check_extent(down.lines, across.lines, items[0].layer.node.place)
        for item, extent in zip(items, extents, strict=True):
            known = extent if _has_size(item) else extent._replace(width=0, height=0)
            pieces.append((known, self._of_object(item, is_wall=False)))
        cells = {(down.line_of[each.top], across.line_of[each.left]) for each in extents}
        if turned := [item.node for item in items if number(item.node, "rotation") % 90]:
            more = f", as are {len(turned) - 1:,} more" if turned[1:] else ""
            message = f"this object is rotated{more}, but bricks are upright; set rotation to 0"
            self.report.warn(turned[0].place, message, stops=len(cells) < len(set(extents)))
        snapped = snap(self.report, [(extent, each.place) for extent, each in pieces], across, down)
        placed = {cell: each for cell, (_, each) in zip(snapped, pieces, strict=True)}
        others = [each for each in loose if not _is_as_large(each[0], usual)]
        first = Extent(across.origin, down.origin, across.pitch, down.pitch)
        return self._covered(placed, others, first, across.lines), across.lines

    def place_tiles(self, layers: list[TiledLayer], added: Pieces) -> Placement:
        placed: dict[Cell, Placed] = {}
        place, warn = layers[0].node.place, self.report.warn
        for layer in (*added.layers, *layers):
            tiles = self._tiles(layer, is_added=layer in added.layers)
            if covered := len(tiles.keys() & placed.keys()):
                warn(layer.node.place, f"this layer replaces {counted(covered, 'brick')} under it")
            if layer.x or layer.y:
                warn(layer.node.place, "the layer's offset is left out; its tiles keep their cells")
            placed |= tiles
        if not placed:
            self.report.stop(place, "the layer has no tiles; paint some, or pick another layer")
        top, left, rows, columns = _bounds(placed)
        sizes = [layer_size(layer.node, self.source.root) for layer in layers + added.layers]
        if all(sizes):
            top, left, columns = 0, 0, max(size[0] for size in sizes if size)
        check_extent(rows, columns, place)
        if top or left:
            placed = {(row - top, column - left): item for (row, column), item in placed.items()}
        width, height = self.source.tile_size
        first = Extent(left * width, top * height, width, height)
        return self._covered(placed, self._loose_objects(added.objects), first, columns), columns

    def _tiles(self, layer: TiledLayer, *, is_added: bool) -> dict[Cell, Placed]:
        place, is_wall = layer.node.place, is_added and layer.is_named_for_walls
        tiles, by_gid = {}, dict[int, Placed | None]()
        for cell, gid in placed_tiles(layer.node, self.source.root, self.source.links):
            if gid not in by_gid:
                by_gid[gid] = self._of_tile(gid, layer, is_wall=is_wall)
            if item := by_gid[gid]:
                tiles[cell] = item
                if len(tiles) > MAX_ROWS * MAX_COLUMNS:
                    check_extent(*_bounds(tiles)[2:], place)
        if is_wall and tiles and _is_frame(tiles):
            self.report.warn(place, _FRAME)
            return {}
        return tiles

    def _loose_tiles(self, layer: TiledLayer) -> list[_Loose]:
        (width, height), tiles = self.source.tile_size, self._tiles(layer, is_added=True)
        if len(tiles) > MAX_OBJECTS:
            self.report.stop(layer.node.place, TOO_MANY_OBJECTS)
        return [
            (Extent(layer.x + column * width, layer.y + row * height, width, height), placed)
            for (row, column), placed in tiles.items()
        ]

    def _loose_objects(self, items: list[MapObject]) -> list[_Loose]:
        walls = {item for item in items if item.layer.is_named_for_walls or item.traits.is_wall}
        return [(self.source.extent(each), self._of_object(each, each in walls)) for each in items]

    def _covered(
        self, placed: dict[Cell, Placed], loose: list[_Loose], first: Extent, columns: int
    ) -> dict[Cell, Placed]:
        """Fill the free cells whose middles lie under each thing. `first` is the top left cell."""
        lowest = max(placed)[0]
        for extent, item in loose:
            across = _cells_under(extent.left - first.left, extent.width, first.width, columns)
            down = _cells_under(extent.top - first.top, extent.height, first.height, MAX_ROWS)
            if len(across) == columns > 1 and down and down[0] > lowest:
                self.report.warn(item.place, _FRAME)  # It would shut the ball out.
            elif not (across and down):
                message = "this lies beside or between the cells of the bricks, and is left out"
                self.report.warn(item.place, message)
            else:
                self.source.links.spend(16 * len(across) * len(down), self.source.root)
                for cell in product(down, across):
                    placed.setdefault(cell, item)
        return placed

    def _of_tile(self, gid: int, layer: TiledLayer, is_wall: bool) -> Placed | None:
        tile, place = self.source.tilesets.tile(gid), layer.node.place
        if any(2 * abs(tile.offset[axis]) >= self.source.tile_size[axis] for axis in (0, 1)):
            self.report.warn(place, f"the offset of tile {gid} is left out; it keeps its cell")
        return None if tile.traits.is_actor else self._placed(tile.traits, layer, place, is_wall)

    def _of_object(self, item: MapObject, is_wall: bool) -> Placed:
        return self._placed(item.traits, item.layer, item.node.place, is_wall)

    def _placed(self, traits: Traits, layer: TiledLayer, place: Place, is_wall: bool) -> Placed:
        """Bricks of one tile share their traits, and so have any fault reported once."""
        key, legend = (id(traits), layer, is_wall), self.report.options.legend
        if key not in self._entries:
            symbols = [*filter(None, traits.labels), str(traits.gid)]
            symbol = next((each for each in symbols if each in legend), symbols[0])
            if not (entry := legend.get(symbol)):
                entry = traits.entry(layer.properties, place, self.report, is_wall)
                for name in traits.idle_properties(layer.properties):
                    self.idle.setdefault(name, place)
            self._entries[key] = self.report.symbols[symbol] = entry
        return Placed(self._entries[key], place)


def _has_size(item: MapObject) -> bool:
    return bool(item.tile or number(item.node, "width"))


def _is_as_large(extent: Extent, usual: Extent) -> bool:
    return all(0.75 * b <= a <= 1.25 * b for a, b in zip(extent[2:], usual[2:], strict=True))


def _cells_under(start: float, length: float, pitch: float, count: int) -> range:
    """Those of `count` cells whose middles lie within a length."""
    first, end = (ceil(at / max(pitch, 0.01) - 0.5) for at in (start, start + length))
    return range(max(first, 0), min(end, count))


def _is_frame(tiles: dict[Cell, Placed]) -> bool:
    """Whether tiles run down both sides of a box, and none is inside it."""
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
