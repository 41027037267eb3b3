"""Finding the bricks in a Tiled map, and making a level of them."""

from typing import Any, TypeVar

from breakout.formats.files import Files
from breakout.formats.options import Options
from breakout.formats.report import UNKNOWN_FORMAT, WHOLE_FILE, FileReport
from breakout.formats.tiled.choosing import (
    candidate_layers,
    choose,
    names,
    warn_of_left_out,
    without_notes,
)
from breakout.formats.tiled.node import Node
from breakout.formats.tiled.objects import SAMPLE_SIZE, ObjectReader, layers_of
from breakout.formats.tiled.placing import Placement, Placer
from breakout.formats.tiled.syntax import parse
from breakout.formats.tiled.tilesets import Links, Tilesets
from breakout.formats.tiled.traits import no_effect
from breakout.formats.toml_reader import SETTINGS
from breakout.formats.values import from_text, parse_keys
from breakout.formats.wording import quoted, storable
from breakout.game.level import BrickSpec, Level

T = TypeVar("T")

_LABELS = ("name", "title", "author")


def read_tiled(report: FileReport, default_name: str, options: Options, files: Files) -> None:
    """Raises PlacedError."""
    report.format = "tiled"
    options.note_use("layer")
    root = Node(*parse(report.text))
    if root.table.get("type", "map") != "map" or not {"layers", "tilewidth"} & {*root.table}:
        report.format = UNKNOWN_FORMAT
        report.stop(WHOLE_FILE, "this is not a Tiled map; open a map's .tmx or .tmj file")
    orientation = root.text("orientation")
    if orientation not in ("", "orthogonal"):
        raise root.fault(f"the map is {quoted(orientation)}; make it orthogonal")
    links = Links(report, files)
    placement = _place_bricks(report, root, options, links)
    properties = {**links.project.defaults(root.text("class")), **root.properties()}
    _add_level(report, root, placement, _settings(report, root, properties, default_name))


def _place_bricks(report: FileReport, root: Node, options: Options, links: Links) -> Placement:
    folder = report.path.parent
    tilesets = Tilesets(root.children("tilesets"), links, folder)
    reader = ObjectReader(root, tilesets, links, folder)
    placer = Placer(report, options, root, reader, tilesets, links)
    layers = candidate_layers(report, root, layers_of(root, links.project), options.layers)

    objects = reader.objects(layers, sample=True)
    if any(layer.node.count("objects") > SAMPLE_SIZE for layer in layers):
        choice = choose(layers, objects, options.layers)
        if choice and choice.bricks.objects:
            placer.fit(choice.bricks.objects)  # Enough to refuse a map that is far too large.
        objects = reader.objects(layers)

    choice = choose(layers, objects, options.layers)
    bricks = choice and without_notes(report, choice.bricks)
    if not (choice and bricks):
        raise root.fault(
            'nothing in the map is called "brick" or "block"; name the bricks so, or pick their '
            f"layer with --layer (the layers are: {names(layers)})"
        )
    warn_of_left_out(report, layers, objects, choice)
    return placer.place(bricks, without_notes(report, choice.added))


def _settings(
    report: FileReport, root: Node, properties: dict[str, object], default_name: str
) -> dict[str, Any]:
    """The fields of the level that the map's own properties give."""
    name, title, author = (storable(str(properties.pop(key, ""))) for key in _LABELS)
    given = {key: properties.pop(key) for key in SETTINGS if key in properties}
    for key, value in given.items():
        given[key] = storable(str(value)) if key in ("theme", "hint") else from_text(value)
    if properties:
        report.warn(root.place, f"the map's {no_effect(list(properties), [*_LABELS, *SETTINGS])}")
    settings = parse_keys(
        given, SETTINGS, lambda _, why: report.warn(root.place, f"left out: {why}")
    )
    return {"name": name or title or default_name, "author": author, **settings}


def _add_level(
    report: FileReport, root: Node, placement: Placement, settings: dict[str, Any]
) -> None:
    placed, rows, columns = placement
    cells: list[list[BrickSpec | None]] = [[None] * columns for _ in range(rows)]
    nodes = [[root] * columns for _ in range(rows)]
    drops = {}
    for (row, column), (entry, node) in placed.items():
        cells[row][column], nodes[row][column] = entry.brick, node
        if entry.drop:
            drops[row, column] = entry.drop
    level = Level(_compact(cells), drops=drops, random_drops=not drops, **settings)
    sources = _compact(nodes)
    report.add_level(level, lambda cell: sources[cell[0]][cell[1]].place)


def _compact(rows: list[list[T]]) -> tuple[tuple[T, ...], ...]:
    """Store equal rows once: a few kilobytes of compressed tiles can fill the largest level."""
    distinct: dict[tuple[int, ...], tuple[T, ...]] = {}
    return tuple(distinct.setdefault(tuple(map(id, row)), tuple(row)) for row in rows)
