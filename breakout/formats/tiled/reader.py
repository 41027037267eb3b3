"""Finding the bricks in a Tiled map, and making a level of them."""

from typing import TypeVar

from breakout.formats.files import Files
from breakout.formats.options import Options
from breakout.formats.report import UNKNOWN_FORMAT, WHOLE_FILE, FileReport
from breakout.formats.tiled.node import Node
from breakout.formats.tiled.objects import SAMPLE_SIZE, Layer, MapObject, ObjectReader, layers_of
from breakout.formats.tiled.placing import Placement, Placer
from breakout.formats.tiled.syntax import MapError, parse
from breakout.formats.tiled.tilesets import Links, Tilesets
from breakout.formats.wording import quoted, storable
from breakout.game.level import BrickSpec, Level

T = TypeVar("T")


def read_tiled(report: FileReport, default_name: str, options: Options, files: Files) -> None:
    report.format = "tiled"
    try:
        root = Node(*parse(report.text))
        if root.table.get("type", "map") != "map" or not {"layers", "tilewidth"} & {*root.table}:
            report.format = UNKNOWN_FORMAT
            report.stop(WHOLE_FILE, "this is not a Tiled map; open a map's .tmx or .tmj file")
        orientation = root.text("orientation")
        if orientation not in ("", "orthogonal"):
            raise root.fault(f"the map is {quoted(orientation)}; make it orthogonal")
        placement = _place_bricks(report, root, options, Links(report, files))
        _add_level(report, root, placement, default_name)
    except MapError as error:
        report.stop(error.place, error.message)


def _place_bricks(report: FileReport, root: Node, options: Options, links: Links) -> Placement:
    """Objects that are called bricks; else tile layers so called; else the only layer."""
    folder, wanted = report.path.parent, options.layers
    options.note_use("layer")
    tilesets = Tilesets(root.children("tilesets"), links, folder)
    reader = ObjectReader(root, tilesets, links, folder)
    placer = Placer(report, options, reader, tilesets, links)
    layers = _wanted_layers(root, wanted[-1]) if wanted else _shown_layers(report, root)
    tile_layers = [layer for layer in layers if layer.has_tiles]
    named_layers = [layer for layer in tile_layers if layer.is_named_for_bricks]

    objects = reader.objects(layers, sample=True)
    if any(layer.node.count("objects") > SAMPLE_SIZE for layer in layers):
        if bricks := _called_bricks(layers, objects):
            placer.fit(bricks)  # A sample is enough to refuse a map that is far too large.
        objects = reader.objects(layers)

    if bricks := _called_bricks(layers, objects):
        _warn_of_left_out(report, named_layers, objects, bricks)
        return placer.place_objects(bricks)
    if named_layers or (tile_layers and not objects and (wanted or len(tile_layers) == 1)):
        return placer.place_tiles(named_layers or tile_layers, root)
    if objects and not tile_layers and (wanted or len(layers) == 1):
        return placer.place_objects(objects)
    raise root.fault(
        'nothing in the map is called "brick" or "block"; name the bricks so, or pick their layer '
        f"with --layer (the layers are: {_names(layers)})"
    )


def _wanted_layers(root: Node, wanted: str) -> list[Layer]:
    layers = layers_of(root)
    chosen = [layer for layer in layers if wanted in layer.labels] or [
        layer for layer in layers if wanted.casefold() in map(str.casefold, layer.labels)
    ]
    if not chosen:
        raise root.fault(f"the map has no layer {quoted(wanted)}; use one of: {_names(layers)}")
    return chosen


def _shown_layers(report: FileReport, root: Node) -> list[Layer]:
    """Beside a visible layer of bricks, a hidden one is a draft."""
    layers = layers_of(root)
    shown = [layer for layer in layers if layer.is_visible]
    if not any(layer.is_named_for_bricks for layer in shown):
        return layers
    for layer in layers:
        if not layer.is_visible and layer.is_named_for_bricks:
            message = f"the hidden layer {_names([layer])} is left out; show it to use it"
            report.warn(layer.node.place, message)
    return shown


def _called_bricks(layers: list[Layer], objects: list[MapObject]) -> list[MapObject]:
    brick_layers = {id(layer) for layer in layers if layer.is_named_for_bricks}
    return [item for item in objects if id(item.layer) in brick_layers or item.traits.is_brick]


def _warn_of_left_out(
    report: FileReport, tile_layers: list[Layer], objects: list[MapObject], bricks: list[MapObject]
) -> None:
    for layer in tile_layers:
        message = "is left out, as the map's objects are its bricks; choose with --layer"
        report.warn(layer.node.place, f"the layer {_names([layer])} {message}")
    taken = set(map(id, bricks))
    for item in objects:
        if id(item) not in taken and {"kind", "hits", "drop"} & item.traits.properties.keys():
            message = 'this object has a brick\'s properties but is left out; call it "brick"'
            report.warn(item.node.place, message)


def _names(layers: list[Layer]) -> str:
    return ", ".join(quoted(layer.node.name) for layer in layers[:10]) or "none"


def _add_level(report: FileReport, root: Node, placement: Placement, default_name: str) -> None:
    placed, rows, columns = placement
    cells: list[list[BrickSpec | None]] = [[None] * columns for _ in range(rows)]
    nodes = [[root] * columns for _ in range(rows)]
    drops = {}
    for (row, column), (entry, node) in placed.items():
        cells[row][column], nodes[row][column] = entry.brick, node
        if entry.drop:
            drops[row, column] = entry.drop
    properties = root.properties()

    def label(key: str) -> str:
        return storable(str(properties.get(key, "")))

    level = Level(
        _compact(cells),
        name=label("name") or label("title") or default_name,
        author=label("author"),
        drops=drops,
        random_drops=not drops,
    )
    sources = _compact(nodes)
    report.add_level(level, lambda cell: sources[cell[0]][cell[1]].place)


def _compact(rows: list[list[T]]) -> tuple[tuple[T, ...], ...]:
    """Store equal rows once: a few kilobytes of compressed tiles can fill the largest level."""
    distinct: dict[tuple[int, ...], tuple[T, ...]] = {}
    return tuple(distinct.setdefault(tuple(map(id, row)), tuple(row)) for row in rows)
