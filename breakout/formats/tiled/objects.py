"""Layers, and the objects in them with what they inherit from tiles and templates."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import cos, radians, sin

from breakout.formats.fitting import Extent
from breakout.formats.syntax.tree import Value
from breakout.formats.tiled.fields import (
    NOTHING,
    Properties,
    is_visible,
    number,
    part,
    parts,
    text,
    whole,
)
from breakout.formats.tiled.tile_data import chunks_of, written_tiles
from breakout.formats.tiled.tilesets import Links, Tile, Tilesets
from breakout.formats.tiled.traits import Traits, says_brick, says_wall
from breakout.formats.wording import words_of

_SCENERY = re.compile(
    r"ground|back|sky|deco|scen|shadow|floor|collision|border|frame|note|spawn|\b(?:bg|ui|hud)\b"
)


@dataclass(frozen=True, eq=False)
class TiledLayer:
    """A tile layer or an object layer, with all that the groups round it add."""

    node: Value
    labels: tuple[str, ...]
    """Its name and class, then those of its groups."""
    properties: Properties
    x: float = 0.0
    y: float = 0.0
    is_visible: bool = True

    @cached_property
    def is_named_for_bricks(self) -> bool:
        return any(map(says_brick, self.labels))

    @cached_property
    def is_named_for_walls(self) -> bool:
        """A layer `Walls` in a group `Bricks` is, and a layer `Brick wall` is not."""
        named = (label for label in self.labels if says_wall(label) or says_brick(label))
        return says_wall(next(named, ""))

    @property
    def is_named_for_scenery(self) -> bool:
        return any(_SCENERY.search(" ".join(words_of(label))) for label in self.labels)

    @cached_property
    def has_tiles(self) -> bool:
        return any(item.key in ("data", "chunks") for item in self.node.items)

    @property
    def is_blank(self) -> bool:
        """Whether a tile layer plainly has no tiles. It is not unpacked to find out."""
        return not chunks_of(self.node) and not written_tiles(self.node).strip("0, \t\nA=")


@dataclass(slots=True, eq=False)
class MapObject:
    node: Value
    layer: TiledLayer
    traits: Traits
    tile: Tile | None


class Map:
    def __init__(self, root: Value, links: Links) -> None:
        self.root, self.links, self._folder = root, links, links.report.path.parent
        self.tilesets = Tilesets(root, links, self._folder)
        self.tile_size = number(root, "tilewidth") or 1.0, number(root, "tileheight") or 1.0
        self.layers = list(self._layers_in(TiledLayer(root, (), {})))
        self._templates: dict[str, tuple[Value, Tile | None]] = {}

    def objects(self, layers: list[TiledLayer]) -> list[MapObject]:
        """All but the paddle and the ball."""
        nodes = ((node, each) for each in layers for node in parts(each.node, "objects", "object"))
        return [item for node in nodes if not (item := self._object(*node)).traits.is_actor]

    def extent(self, item: MapObject) -> Extent:
        """Where an object is. One with no size of its own is as large as its tile."""
        node, tile = item.node, item.tile or Tile()
        width = abs(number(node, "width") or tile.width or self.tile_size[0])
        height = abs(number(node, "height") or tile.height or self.tile_size[1])
        across, down = _anchor(tile.alignment) if item.tile else (0.0, 0.0)
        # An offset grows with its tile.
        left = -across * width + tile.offset[0] * width / (tile.width or width)
        top = -down * height + tile.offset[1] * height / (tile.height or height)
        if angle := radians(number(node, "rotation")):
            corners = [(x, y) for x in (left, left + width) for y in (top, top + height)]
            xs = [round(x * cos(angle) - y * sin(angle), 3) for x, y in corners]
            ys = [round(x * sin(angle) + y * cos(angle), 3) for x, y in corners]
            left, top, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
        x, y = item.layer.x + number(node, "x"), item.layer.y + number(node, "y")
        return Extent(x + left, y + top, width, height)

    def _layers_in(self, group: TiledLayer) -> Iterator[TiledLayer]:
        for node in _layer_nodes(group.node):
            layer = TiledLayer(
                node,
                (text(node, "name"), text(node, "class"), *group.labels),
                group.properties | self.links.project.properties(node, text(node, "class")),
                group.x + number(node, "offsetx"),
                group.y + number(node, "offsety"),
                group.is_visible and is_visible(node),
            )
            if _layer_nodes(node):
                yield from self._layers_in(layer)
            elif text(node, "type") not in ("imagelayer", "group"):
                yield layer

    def _object(self, node: Value, layer: TiledLayer) -> MapObject:
        project, gid = self.links.project, whole(node, "gid")
        tile, properties = self.tilesets.tile(gid) if gid else None, project.properties(node)
        if name := text(node, "template"):
            if name not in self._templates:
                self._templates[name] = self._template(node)
            template, template_tile = self._templates[name]
            tile, properties = tile or template_tile, project.properties(template) | properties
            node = replace(node, items=node.items + template.items)
        inherited, class_name = (tile or Tile()).traits, text(node, "class", "type")
        if class_name not in inherited.labels:
            properties = project.properties(NOTHING, class_name) | properties
        traits = inherited.refined((text(node, "name"), class_name), properties)
        return MapObject(node, layer, traits, tile)

    def _template(self, link: Value) -> tuple[Value, Tile | None]:
        root, folder = self.links.open(link, "template", self._folder)
        template = part(root or link, "object")
        gid = whole(template, "gid")
        return template, Tilesets(root, self.links, folder).tile(gid) if root and gid else None


def _layer_nodes(group: Value) -> list[Value]:
    return parts(group, "layers", "layer", "objectgroup", "group")


def _anchor(alignment: str) -> tuple[float, float]:
    """The point of a tile object that its x and y give, as shares of its size."""
    if alignment in ("", "unspecified"):
        return 0.0, 1.0
    across = 0.0 if "left" in alignment else 1.0 if "right" in alignment else 0.5
    down = 0.0 if "top" in alignment else 1.0 if "bottom" in alignment else 0.5
    return across, down
