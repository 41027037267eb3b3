"""Layers, and the objects in them with what they inherit from tiles and templates."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from math import cos, radians, sin
from pathlib import Path

from breakout.formats.fitting import Extent
from breakout.formats.tiled.node import Node
from breakout.formats.tiled.project import Project
from breakout.formats.tiled.tilesets import Links, Tile, Tilesets
from breakout.formats.tiled.traits import Traits, says_brick, says_wall
from breakout.formats.wording import words_of

SAMPLE_SIZE = 2000

_DEEPEST_GROUP = 64
_SCENERY = re.compile(
    r"ground|back|sky|deco|scen|shadow|floor|collision|border|frame|note|spawn|\b(?:bg|ui|hud)\b"
)
_NO_TILE = Tile()


@dataclass(frozen=True, eq=False)
class TiledLayer:
    """A tile layer or an object layer, with all that the groups round it add."""

    node: Node
    labels: tuple[str, ...]
    """Its name and class, then those of its groups."""
    properties: Mapping[str, object]
    x: float
    y: float
    is_visible: bool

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

    @property
    def has_tiles(self) -> bool:
        return self.node.text("type") == "tilelayer"

    @property
    def is_blank(self) -> bool:
        """Whether a tile layer plainly has no tiles. It is not unpacked to find out."""
        data = self.node.table.get("data") or self.node.table.get("chunks") or ""
        return not str(data).strip("[]'0, \t\nA=")


@dataclass(slots=True, eq=False)
class MapObject:
    node: Node
    layer: TiledLayer
    traits: Traits
    tile: Tile | None


def layers_of(root: Node, project: Project) -> list[TiledLayer]:
    return list(_flatten(TiledLayer(root, (), {}, 0.0, 0.0, True), project, 0))


def _flatten(group: TiledLayer, project: Project, depth: int) -> Iterator[TiledLayer]:
    if depth > _DEEPEST_GROUP:
        raise group.node.fault("the map is nested too deeply; use fewer groups")
    for node in group.node.children("layers"):
        layer = TiledLayer(
            node,
            (node.name, node.text("class"), *group.labels),
            {**group.properties, **project.defaults(node.text("class")), **node.properties()},
            group.x + node.number("offsetx"),
            group.y + node.number("offsety"),
            group.is_visible and node.is_visible,
        )
        if node.text("type") == "group":
            yield from _flatten(layer, project, depth + 1)
        elif node.text("type") in ("tilelayer", "objectgroup"):
            yield layer


class ObjectReader:
    def __init__(self, root: Node, tilesets: Tilesets, links: Links, folder: Path) -> None:
        self._tilesets, self._links, self._folder = tilesets, links, folder
        self.tile_size = root.number("tilewidth") or 1.0, root.number("tileheight") or 1.0
        self._templates: dict[str, tuple[Node, Tile | None]] = {}

    def objects(self, layers: list[TiledLayer], *, sample: bool = False) -> list[MapObject]:
        """All but the paddle and the ball. A sample has a layer's first, and some of the rest."""
        found = []
        for layer in layers:
            nodes = layer.node.children("objects")
            if sample:
                nodes = nodes[:SAMPLE_SIZE] + nodes[SAMPLE_SIZE :: len(nodes) // SAMPLE_SIZE + 1]
            found += [self._object(node, layer) for node in nodes]
        return [item for item in found if not item.traits.is_actor]

    def extent(self, item: MapObject) -> Extent:
        """Where an object is. One with no size of its own is as large as its tile."""
        node, tile = item.node, item.tile or _NO_TILE
        width = abs(node.number("width") or tile.width or self.tile_size[0])
        height = abs(node.number("height") or tile.height or self.tile_size[1])
        across, down = _anchor(tile.alignment) if item.tile else (0.0, 0.0)
        # An offset grows with its tile.
        left = -across * width + tile.offset[0] * width / (tile.width or width)
        top = -down * height + tile.offset[1] * height / (tile.height or height)
        if angle := radians(node.number("rotation")):
            corners = [(x, y) for x in (left, left + width) for y in (top, top + height)]
            xs = [round(x * cos(angle) - y * sin(angle), 3) for x, y in corners]
            ys = [round(x * sin(angle) + y * cos(angle), 3) for x, y in corners]
            left, top, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
        x, y = item.layer.x + node.number("x"), item.layer.y + node.number("y")
        return Extent(x + left, y + top, width, height)

    def _object(self, node: Node, layer: TiledLayer) -> MapObject:
        gid = node.whole("gid")
        tile = self._tilesets.tile(gid) if gid else None
        properties = node.properties()
        if "template" in node.table:
            template, template_tile = self._template(node)
            tile = tile or template_tile
            properties = {**template.properties(), **properties}
            node = Node({**template.table, **node.table}, node.find_place)
        inherited = (tile or _NO_TILE).traits
        if node.class_name not in inherited.labels:
            properties = {**self._links.project.defaults(node.class_name), **properties}
        traits = inherited.refined((node.name, node.class_name), properties)
        return MapObject(node, layer, traits, tile)

    def _template(self, link: Node) -> tuple[Node, Tile | None]:
        name = link.text("template")
        if name not in self._templates:
            root, folder = self._links.open(link, "template", self._folder)
            found = _parts(root, "object") if root else []
            template = found[0] if found else Node({}, link.find_place)
            tile = None
            if root and (gid := template.whole("gid")):
                tile = Tilesets(_parts(root, "tileset"), self._links, folder).tile(gid)
            self._templates[name] = template, tile
        return self._templates[name]


def _parts(template: Node, key: str) -> list[Node]:
    """A template's one object or tileset, which its JSON form does not put in a list."""
    part = template.table.get(key)
    return [Node(part, template.find_place)] if type(part) is dict else template.children(key + "s")


def _anchor(alignment: str) -> tuple[float, float]:
    """The point of a tile object that its x and y give, as shares of its size."""
    if alignment in ("", "unspecified"):
        return 0.0, 1.0
    across = 0.0 if "left" in alignment else 1.0 if "right" in alignment else 0.5
    down = 0.0 if "top" in alignment else 1.0 if "bottom" in alignment else 0.5
    return across, down
