"""Finding the bricks in a Tiled map, and making a level of them."""

import re
from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

from breakout.formats.legend import Entry, Legend
from breakout.formats.limits import TOO_TALL, TOO_WIDE
from breakout.formats.report import UNKNOWN_FORMAT, WHOLE_FILE, FileReport
from breakout.formats.tiled.fitting import fit_axis
from breakout.formats.tiled.node import Node
from breakout.formats.tiled.objects import Box, Layer, MapObject, ObjectReader, layers_of
from breakout.formats.tiled.syntax import MapError, parse
from breakout.formats.tiled.tile_data import is_chunked, layer_size, placed_tiles
from breakout.formats.tiled.tilesets import Files, Tilesets
from breakout.formats.tiled.traits import Traits, says_brick
from breakout.formats.wording import counted, quoted
from breakout.game.level import MAX_COLUMNS, MAX_ROWS, BrickSpec, Cell, Level

_START = re.compile(
    r"""\s*+(?:<\?xml|<!DOCTYPE|<!--\s|<(?:map|tileset)\b|\{\s*+["}]|\[\s*+[\[{"])"""
)
_UNNOTICED_MOVE = 0.5
"""In Tiled's pixels."""


class _Placed(NamedTuple):
    entry: Entry
    node: Node


def is_tiled(text: str) -> bool:
    """Whether a text is XML or JSON. Of those, only Tiled's maps hold levels."""
    return _START.match(text) is not None


def read_tiled(report: FileReport, default_name: str, overrides: Legend, layer: str | None) -> None:
    report.format = "tiled"
    try:
        root = Node(*parse(report.text))
        if root.table.get("type", "map") != "map" or not {"layers", "tilewidth"} & {*root.table}:
            report.format = UNKNOWN_FORMAT
            report.stop(WHOLE_FILE, "this is not a Tiled map; open a map's .tmx or .tmj file")
        _Reader(report, root, overrides).read(default_name, layer)
    except MapError as error:
        report.stop(error.place, error.message)


def _names(layers: Iterable[Layer]) -> str:
    return ", ".join(quoted(layer.node.name) for layer in list(layers)[:10]) or "none"


def _is_named_for_bricks(layer: Layer) -> bool:
    return any(map(says_brick, layer.labels))


class _Reader:
    def __init__(self, report: FileReport, root: Node, overrides: Legend) -> None:
        self.report, self.root, self.overrides = report, root, overrides
        folder = report.path.parent
        self.files = Files(report)
        self.tilesets = Tilesets(root.children("tilesets"), self.files, folder)
        self.objects = ObjectReader(root, self.tilesets, self.files, folder)
        self.entries: dict[tuple[int, int], Entry] = {}

    def read(self, default_name: str, wanted: str | None) -> None:
        orientation = self.root.text("orientation")
        if orientation not in ("", "orthogonal"):
            raise self.root.fault(f"the map is {quoted(orientation)}; make it orthogonal")
        layers = self._layers(wanted)
        tile_layers = [layer for layer in layers if layer.has_tiles]
        objects = [
            item
            for layer in layers
            for item in self.objects.objects(layer)
            if not item.traits.is_actor
        ]
        named_layers = list(filter(_is_named_for_bricks, tile_layers))
        if bricks := self._brick_objects(layers, objects):
            for layer in named_layers:
                message = "left out, as the map's objects are its bricks; choose with --layer"
                self.report.warn(layer.node.place, f"the layer {_names([layer])} is {message}")
            self._from_objects(bricks, default_name)
        elif named_layers:
            self._from_tiles(named_layers, default_name)
        elif tile_layers and not objects and (wanted or len(tile_layers) == 1):
            self._from_tiles(tile_layers, default_name)
        elif objects and not tile_layers and (wanted or len(layers) == 1):
            self._from_objects(objects, default_name)
        else:
            raise self.root.fault(
                'nothing in the map is called "brick" or "block"; name the bricks so, or pick '
                f"their layer with --layer (the layers are: {_names(layers)})"
            )

    def _layers(self, wanted: str | None) -> list[Layer]:
        layers = layers_of(self.root)
        if wanted:
            chosen = [layer for layer in layers if wanted in layer.labels] or [
                layer for layer in layers if wanted.casefold() in map(str.casefold, layer.labels)
            ]
            if not chosen:
                message = f"the map has no layer {quoted(wanted)}; use one of: {_names(layers)}"
                raise self.root.fault(message)
            return chosen
        shown = [layer for layer in layers if layer.is_visible]
        if not any(map(_is_named_for_bricks, shown)):
            return layers
        for layer in layers:
            if not layer.is_visible and _is_named_for_bricks(layer):
                message = f"the hidden layer {_names([layer])} is left out; show it to use it"
                self.report.warn(layer.node.place, message)
        return shown

    def _brick_objects(self, layers: list[Layer], objects: list[MapObject]) -> list[MapObject]:
        brick_layers = {id(layer) for layer in layers if _is_named_for_bricks(layer)}
        bricks, others = [], []
        for item in objects:
            if id(item.layer) in brick_layers or item.traits.is_brick:
                bricks.append(item)
            elif not {"kind", "hits", "drop"}.isdisjoint(item.traits.properties):
                others.append(item)
        for item in others if bricks else ():
            message = 'this object has a brick\'s properties but is left out; call it "brick"'
            self.report.warn(item.node.place, message)
        return bricks

    def _entry(self, traits: Traits, layer: Layer, node: Node) -> Entry:
        key = id(traits), id(layer)
        if key not in self.entries:
            symbols = (*traits.labels, str(traits.gid))
            given = (self.overrides[symbol] for symbol in symbols if symbol in self.overrides)
            entry = next(given, None) or traits.entry(layer.properties, node, self.report)
            self.entries[key] = entry
        return self.entries[key]

    def _from_objects(self, items: list[MapObject], default_name: str) -> None:
        self.report.format = "tiled-objects"
        boxes = list(map(self.objects.box, items))
        # Bare points may be closer together than the tiles whose size they were given.
        share = 1.0 if items[0].tile or items[0].node.number("width") else 0.5
        width = max(share * median(box.width for box in boxes), 0.01)
        height = max(share * median(box.height for box in boxes), 0.01)
        across = fit_axis([box.left for box in boxes], width)
        down = fit_axis([box.top for box in boxes], height)
        columns, rows = max(across.line_of.values()) + 1, max(down.line_of.values()) + 1
        self._check_size(rows, columns, items[0].layer.node)
        placed: dict[Cell, _Placed] = {}
        first_boxes: dict[Cell, Box] = {}
        for item, box in zip(items, boxes, strict=True):
            node, cell = item.node, (down.line_of[box.top], across.line_of[box.left])
            where = f"row {cell[0] + 1}, column {cell[1] + 1}"
            moved = max(abs(across.offset(box.left)), abs(down.offset(box.top)))
            if first_boxes.setdefault(cell, box) != box:
                message = f"two bricks fall into {where}; move them apart, on an even spacing"
                self.report.error(node.place, message)
            elif cell in placed:
                self.report.warn(node.place, f"this brick replaces one under it, in {where}")
            elif moved > _UNNOTICED_MOVE:
                message = f"this brick moved {round(moved, 1):g} pixels to fit the grid, at {where}"
                self.report.warn(node.place, message)
            elif share * box.width > 1.5 * across.pitch or share * box.height > 1.5 * down.pitch:
                self.report.warn(node.place, f"this large brick shrinks to one cell, at {where}")
            placed[cell] = _Placed(self._entry(item.traits, item.layer, node), node)
        self._add_level(placed, columns, default_name)

    def _from_tiles(self, layers: list[Layer], default_name: str) -> None:
        self.report.format = "tiled-tiles"
        placed: dict[Cell, _Placed] = {}
        for layer in layers:
            self._paint(layer, placed)
        if not placed:
            raise layers[0].node.fault("the layer has no tiles; paint some, or use --layer")
        columns = max(column for _, column in placed) + 1
        if any(is_chunked(layer.node, self.root) for layer in layers):
            top, left = min(row for row, _ in placed), min(column for _, column in placed)
            placed = {(row - top, column - left): item for (row, column), item in placed.items()}
            columns -= left
        else:
            columns = max(layer_size(layer.node, self.root)[0] for layer in layers)
        self._check_size(max(row for row, _ in placed) + 1, columns, layers[0].node)
        self._add_level(placed, columns, default_name)

    def _paint(self, layer: Layer, placed: dict[Cell, _Placed]) -> None:
        node, covered = layer.node, 0
        if layer.x or layer.y:
            self.report.warn(
                node.place, "the layer's offset is left out; its tiles keep their cells"
            )
        kinds: dict[int, _Placed | None] = {}
        for cell, gid in placed_tiles(node, self.root, self.files):
            if gid not in kinds:
                traits = self.tilesets.tile(gid).traits
                is_brick = not traits.is_actor
                kinds[gid] = _Placed(self._entry(traits, layer, node), node) if is_brick else None
            if item := kinds[gid]:
                covered += cell in placed
                placed[cell] = item
                if len(placed) > MAX_ROWS * MAX_COLUMNS:
                    spread = len({column for _, column in placed})
                    raise node.fault(TOO_WIDE if spread > MAX_COLUMNS else TOO_TALL)
        if covered:
            message = f"this layer replaces {counted(covered, 'brick')} of the layers under it"
            self.report.warn(node.place, message)

    def _check_size(self, rows: int, columns: int, node: Node) -> None:
        if columns > MAX_COLUMNS or rows > MAX_ROWS:
            raise node.fault(TOO_WIDE if columns > MAX_COLUMNS else TOO_TALL)

    def _add_level(self, placed: dict[Cell, _Placed], columns: int, default_name: str) -> None:
        rows = max(row for row, _ in placed) + 1
        cells: list[list[BrickSpec | None]] = [[None] * columns for _ in range(rows)]
        drops = {}
        for (row, column), (entry, _) in placed.items():
            cells[row][column] = entry.brick
            if entry.drop:
                drops[row, column] = entry.drop
        properties = self.root.properties()

        def label(key: str) -> str:
            # JSON can spell half a surrogate pair, which no file could then store.
            return str(properties.get(key, "")).encode(errors="replace").decode()

        level = Level(
            tuple(map(tuple, cells)),
            name=label("name") or label("title") or default_name,
            author=label("author"),
            drops=drops,
            random_drops=not drops,
        )
        root = self.root
        self.report.add_level(
            level, lambda cell: (placed[cell].node if cell in placed else root).place
        )
