"""Choosing which of a map's layers and objects are bricks, and which are walls beside them."""

from typing import NamedTuple

from breakout.formats.report import FileReport
from breakout.formats.tiled.node import Node
from breakout.formats.tiled.objects import MapObject, TiledLayer
from breakout.formats.wording import listed, quoted
from breakout.system import command_line


class Pieces(NamedTuple):
    """Tile layers, and objects."""

    layers: list[TiledLayer]
    objects: list[MapObject]

    def __bool__(self) -> bool:
        return bool(self.layers or self.objects)


class Choice(NamedTuple):
    bricks: Pieces
    """Of one sort only. They decide the grid."""
    added: Pieces
    """Walls, and the bricks of the other sort that were asked for. They go onto that grid."""


def candidate_layers(
    report: FileReport, root: Node, layers: list[TiledLayer], wanted: list[str]
) -> list[TiledLayer]:
    if not wanted:
        return _shown_layers(report, layers)
    chosen: set[TiledLayer] = set()
    for name in wanted:
        found = [layer for layer in layers if name in layer.labels] or [
            layer for layer in layers if name.casefold() in map(str.casefold, layer.labels)
        ]
        if not found:
            raise root.fault(f"the map has no layer {quoted(name)}; use one of: {names(layers)}")
        chosen.update(found)
    return [layer for layer in layers if layer in chosen]


def choose(layers: list[TiledLayer], objects: list[MapObject], wanted: list[str]) -> Choice | None:
    """Objects that are called bricks; else tile layers so called; else the only layer."""
    has_others = any(not layer.is_named_for_walls for layer in layers)
    wall_layers = {layer for layer in layers if layer.is_named_for_walls and has_others}
    tiles = [layer for layer in layers if layer.has_tiles and layer not in wall_layers]
    loose = [item for item in objects if item.layer not in wall_layers]
    asked_for = {layer for layer in layers if _is_asked_for(layer, wanted)}
    called = [item for item in loose if item.layer.is_named_for_bricks or item.traits.is_brick]
    asked_for -= {item.layer for item in called}
    plain = [item for item in loose if not item.traits.is_wall]
    is_only_layer = bool(wanted) or len(layers) - len(wall_layers) == 1

    if called:
        are_called = set(called)
        bricks = Pieces(
            [], [item for item in loose if item in are_called or item.layer in asked_for]
        )
    elif named := [layer for layer in tiles if layer.is_named_for_bricks or layer in asked_for]:
        bricks = Pieces(named, [])
    elif tiles and not plain and (wanted or len(tiles) == 1):
        bricks = Pieces(tiles, [])
    elif loose and not tiles and is_only_layer:
        bricks = Pieces([], loose)
    else:
        return None
    taken = {*bricks.layers, *bricks.objects}
    added = wall_layers | asked_for
    return Choice(
        bricks,
        Pieces(
            [
                layer
                for layer in layers
                if layer.has_tiles and layer in added and layer not in taken
            ],
            [
                item
                for item in objects
                if item not in taken and (item.layer in added or item.traits.is_wall)
            ],
        ),
    )


def without_notes(report: FileReport, pieces: Pieces) -> Pieces:
    """Text is a note to the author, and so is a hidden object, unless all are hidden."""
    has_visible = any(item.node.is_visible for item in pieces.objects)
    kept = []
    for item in pieces.objects:
        if "text" in item.node.table:
            report.warn(item.node.place, "this text is left out; put notes on a layer of their own")
        elif has_visible and not item.node.is_visible:
            report.warn(item.node.place, "this hidden object is left out; show it to use it")
        else:
            kept.append(item)
    return Pieces(pieces.layers, kept)


def warn_of_left_out(
    report: FileReport, layers: list[TiledLayer], objects: list[MapObject], choice: Choice
) -> None:
    taken_objects = [*choice.bricks.objects, *choice.added.objects]
    used = [*choice.bricks.layers, *choice.added.layers, *(item.layer for item in taken_objects)]
    taken = {*used, *taken_objects}
    with_objects = {item.layer for item in objects if "text" not in item.node.table}
    for layer in layers:
        is_scenery = layer.is_named_for_scenery and not layer.is_named_for_bricks
        has_content = layer in with_objects or (layer.has_tiles and not layer.is_blank)
        if layer not in taken and has_content and not is_scenery:
            flags = [
                f"--layer={name}"
                for name in dict.fromkeys(layer.node.name for layer in [*used, layer])
            ]
            message = f"the layer {names([layer])} is left out; to add it to the bricks, use"
            report.warn(layer.node.place, f"{message} {command_line(flags[:20])}")
    for item in objects:
        if item not in taken and {"kind", "hits", "drop"} & item.traits.properties.keys():
            message = 'this object has a brick\'s properties but is left out; call it "brick"'
            report.warn(item.node.place, message)


def names(layers: list[TiledLayer]) -> str:
    return listed([layer.node.name for layer in layers]) or "none"


def _is_asked_for(layer: TiledLayer, wanted: list[str]) -> bool:
    """By its own name. A group that is asked for may hold scenery too."""
    return layer.node.name.casefold() in map(str.casefold, wanted)


def _shown_layers(report: FileReport, layers: list[TiledLayer]) -> list[TiledLayer]:
    """Beside a visible layer of bricks, a hidden one is a draft."""
    has_bricks = any(layer.is_named_for_bricks and layer.is_visible for layer in layers)
    has_others = any(layer.is_visible and not layer.is_named_for_walls for layer in layers)
    shown = []
    for layer in layers:
        if layer.is_visible or not (has_bricks or (has_others and layer.is_named_for_walls)):
            shown.append(layer)
        elif layer.is_named_for_bricks or layer.is_named_for_walls:
            message = f"the hidden layer {names([layer])} is left out; show it to use it"
            report.warn(layer.node.place, message)
    return shown
