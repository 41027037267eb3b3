"""Finding the bricks in a Tiled map, and making a level of them."""

from dataclasses import replace
from typing import Any

from breakout.formats.files import Files
from breakout.formats.layout import Layout, build_level
from breakout.formats.legend import ENTRY_KEYS, over_defaults
from breakout.formats.report import UNKNOWN_FORMAT, WHOLE_FILE, FileReport
from breakout.formats.tiled.choosing import choose
from breakout.formats.tiled.fields import parse, text
from breakout.formats.tiled.objects import Map
from breakout.formats.tiled.placing import Placer
from breakout.formats.tiled.tilesets import Links
from breakout.formats.tiled.traits import no_effect
from breakout.formats.toml_reader import SETTINGS
from breakout.formats.values import from_text, parse_keys
from breakout.formats.wording import quoted

_LABELS = ("name", "title", "author")


def read_tiled(report: FileReport, files: Files) -> None:
    report.format = "tiled"
    report.used.add("layer")
    root = parse(report.text)
    if (root.key or text(root, "type") or "map") != "map" or not root.is_record:
        report.format = UNKNOWN_FORMAT
        report.stop(WHOLE_FILE, "this is not a Tiled map; open a map's .tmx or .tmj file")
    if (orientation := text(root, "orientation")) not in ("", "orthogonal"):
        report.stop(root.place, f"the map is {quoted(orientation)}; make it orthogonal")
    source = Map(root, Links(report, files))
    (layers, objects), added = choose(report, source)
    report.format, placer = "tiled-objects" if objects else "tiled-tiles", Placer(report, source)
    placed, columns = (
        placer.place_objects(objects, added) if objects else placer.place_tiles(layers, added)
    )
    if idle := sorted(placer.idle, key=placer.idle.__getitem__):
        report.warn(placer.idle[idle[0]], f"the {no_effect(idle, ENTRY_KEYS)}")

    symbols = {entry: str(entry) for entry in {each.entry for each in set(placed.values())}}
    rows = [[""] * columns for _ in range(max(placed)[0] + 1)]
    for (row, column), (entry, _) in placed.items():
        rows[row][column] = symbols[entry]
    # A report keeps the places, and a few kilobytes of packed tiles can fill the largest level.
    usual = next(iter(placed.values())).place
    places = {cell: place for cell, (_, place) in placed.items() if place != usual}
    layout, named = Layout(rows, lambda cell: places.get(cell, usual)), dict(report.symbols)
    legend = over_defaults({symbol: entry for entry, symbol in symbols.items()})
    level, report.symbols = build_level(report, layout, legend, str), named
    report.add_level(replace(level, **_settings(report, source)), layout.locate)


def _settings(report: FileReport, source: Map) -> dict[str, Any]:
    """The fields of the level that the map's own properties give."""
    root = source.root
    properties = source.links.project.properties(root, text(root, "class"))
    name, title, author = (properties.pop(key, "") for key in _LABELS)
    texts = {key: properties.pop(key) for key in SETTINGS if key in properties}
    given = {
        key: each if key in ("theme", "hint") else from_text(each) for key, each in texts.items()
    }
    if properties:
        report.warn(root.place, f"the map's {no_effect(list(properties), [*_LABELS, *SETTINGS])}")
    settings = parse_keys(
        given, SETTINGS, lambda _, why: report.warn(root.place, f"left out: {why}")
    )
    return {"name": name or title or report.name_of_level(), "author": author, **settings}
