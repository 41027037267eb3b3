"""Choosing which of a map's layers and objects are bricks, and which are walls beside them."""

from typing import NamedTuple

from breakout.formats.options import OptionValues
from breakout.formats.report import FileReport
from breakout.formats.tiled.fields import is_visible, part
from breakout.formats.tiled.objects import Map, MapObject, TiledLayer
from breakout.formats.wording import listed, quoted


class Pieces(NamedTuple):
    """Tile layers, and objects."""

    layers: list[TiledLayer]
    objects: list[MapObject]


def choose(report: FileReport, source: Map) -> tuple[Pieces, Pieces]:
    """The bricks, which are of one sort and decide the grid, and what goes onto that grid."""
    wanted = report.options.layers
    layers = _named_layers(report, source) if wanted else _shown_layers(report, source.layers)
    objects = source.objects(layers)
    has_others = any(not layer.is_named_for_walls for layer in layers)
    walls = {layer for layer in layers if layer.is_named_for_walls and has_others}
    tiles = [layer for layer in layers if layer.has_tiles and layer not in walls]
    loose = [item for item in objects if item.layer not in walls]
    called = {item for item in loose if item.layer.is_named_for_bricks or item.traits.is_brick}
    # By their own names. A group that is asked for may hold scenery too.
    asked = {layer for layer in layers if layer.labels[0].casefold() in map(str.casefold, wanted)}
    asked -= {item.layer for item in called}

    if called:
        bricks = Pieces([], [item for item in loose if item in called or item.layer in asked])
    elif named := [layer for layer in tiles if layer.is_named_for_bricks or layer in asked]:
        bricks = Pieces(named, [])
    elif tiles:
        is_clear = all(item.traits.is_wall for item in loose) and (wanted or len(tiles) == 1)
        bricks = Pieces(tiles if is_clear else [], [])
    else:
        bricks = Pieces([], loose if wanted or len(layers) - len(walls) == 1 else [])
    taken, extra = {*bricks.layers, *bricks.objects}, walls | asked
    added = Pieces(
        [layer for layer in layers if layer.has_tiles and layer in extra and layer not in taken],
        [
            each
            for each in objects
            if each not in taken and (each.layer in extra or each.traits.is_wall)
        ],
    )
    chosen = _without_notes(report, bricks), _without_notes(report, added)
    if not any(chosen[0]):
        report.stop(
            source.root.place,
            'nothing in the map is called "brick" or "block"; name the bricks so, or pick one of '
            f"its layers: {_names(layers)}",
            *(OptionValues(layer=layer.labels[0]) for layer in layers[:4] if layer.labels[0]),
        )
    _warn_of_left_out(report, Pieces(layers, objects), bricks, added)
    return chosen


def _named_layers(report: FileReport, source: Map) -> list[TiledLayer]:
    layers, chosen = source.layers, set()
    for name in report.options.layers:
        found = [layer for layer in layers if name in layer.labels] or [
            layer for layer in layers if name.casefold() in map(str.casefold, layer.labels)
        ]
        if not found:
            message = f"the map has no layer {quoted(name)}; use one of: {_names(layers)}"
            report.stop(source.root.place, message)
        chosen.update(found)
    return [layer for layer in layers if layer in chosen]


def _shown_layers(report: FileReport, layers: list[TiledLayer]) -> list[TiledLayer]:
    """Beside a visible layer of bricks, a hidden one is a draft."""
    has_bricks = any(layer.is_named_for_bricks and layer.is_visible for layer in layers)
    has_others = any(layer.is_visible and not layer.is_named_for_walls for layer in layers)
    shown = []
    for layer in layers:
        if layer.is_visible or not (has_bricks or (has_others and layer.is_named_for_walls)):
            shown.append(layer)
        elif layer.is_named_for_bricks or layer.is_named_for_walls:
            message = f"the hidden layer {_names([layer])} is left out; show it to use it"
            report.warn(layer.node.place, message)
    return shown


def _without_notes(report: FileReport, pieces: Pieces) -> Pieces:
    """Text is a note to the author, and so is a hidden object, unless all are hidden."""
    has_visible = any(is_visible(item.node) for item in pieces.objects)
    kept = []
    for item in pieces.objects:
        if part(item.node, "text").key:
            report.warn(item.node.place, "this text is left out; put notes on a layer of their own")
        elif has_visible and not is_visible(item.node):
            report.warn(item.node.place, "this hidden object is left out; show it to use it")
        else:
            kept.append(item)
    return Pieces(pieces.layers, kept)


def _warn_of_left_out(
    report: FileReport, everything: Pieces, bricks: Pieces, added: Pieces
) -> None:
    objects = bricks.objects + added.objects
    used = dict.fromkeys([*bricks.layers, *added.layers, *(item.layer for item in objects)])
    with_objects = {item.layer for item in everything.objects if not part(item.node, "text").key}
    for layer in everything.layers:
        is_scenery = layer.is_named_for_scenery and not layer.is_named_for_bricks
        has_content = layer in with_objects or (layer.has_tiles and not layer.is_blank)
        if layer not in used and has_content and not is_scenery:
            names = list(dict.fromkeys(each.labels[0] for each in [*used, layer]))
            report.warn(
                layer.node.place, f"the layer {_names([layer])} is left out", {"layer": names}
            )
    for item in set(everything.objects) - set(objects):
        if {"kind", "hits", "drop"} & item.traits.properties.keys():
            message = 'this object has a brick\'s properties but is left out; call it "brick"'
            report.warn(item.node.place, message)


def _names(layers: list[TiledLayer]) -> str:
    return listed([layer.labels[0] for layer in layers]) or "none"
