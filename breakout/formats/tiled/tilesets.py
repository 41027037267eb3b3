"""Tilesets and templates, inside the map or in files beside it."""

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PureWindowsPath

from breakout.formats.decoding import UnreadableError, read_text
from breakout.formats.files import Files
from breakout.formats.limits import MAX_BYTES, TOO_LARGE_UNPACKED
from breakout.formats.report import FileReport, PlacedError
from breakout.formats.tiled.node import Node
from breakout.formats.tiled.project import Project
from breakout.formats.tiled.syntax import parse
from breakout.formats.tiled.traits import Traits
from breakout.formats.wording import quoted

GID_MASK = 0x0FFFFFFF
"""The bits above these say how a tile is flipped."""

_LINKED_SUFFIXES = (".tsx", ".tsj", ".tx", ".tj", ".json", ".xml")


@dataclass(frozen=True)
class Tile:
    traits: Traits = field(default_factory=Traits)
    width: float = 0.0
    height: float = 0.0
    alignment: str = ""
    offset: tuple[float, float] = (0.0, 0.0)
    """How far from its place the tile is drawn."""


class Links:
    """Opens what a map links to, and keeps the whole within the size limit."""

    def __init__(self, report: FileReport, files: Files) -> None:
        self._report, self._files = report, files
        self.project = Project(report, files)
        self._unpacked = 0
        self._opened: dict[Path, Node | None] = {}

    @property
    def room(self) -> int:
        return MAX_BYTES - self._unpacked

    def spend(self, size: int, node: Node) -> None:
        self._unpacked += size
        if self.room < 0:
            raise node.fault(TOO_LARGE_UNPACKED)

    def open(self, link: Node, key: str, folder: Path) -> tuple[Node | None, Path]:
        """The file that a link names, or None if it is missing, and the folder that it is in."""
        written = PureWindowsPath(link.text(key))
        # A map is not trusted with a path from the root, nor with one to another computer.
        path = folder / written.name if written.anchor else folder.joinpath(*written.parts)
        if path not in self._opened:
            self._opened[path] = self._parse(link, path)
        return self._opened[path], path.parent

    def _parse(self, link: Node, path: Path) -> Node | None:
        name = quoted(path.name)
        try:
            if path.suffix.lower() not in _LINKED_SUFFIXES or not self._files.is_file(path):
                message = f"{name} was not found, so its names and properties are not used"
                self._report.warn(link.place, f"{message}; copy it along with the map")
                return None
            text = read_text(
                path, self._files, lambda _, why: self._report.warn(link.place, f"in {name}: {why}")
            )
            self.spend(len(text), link)
            table, _ = parse(text)
        except (OSError, UnreadableError) as error:
            raise link.fault(f"in {name}: {getattr(error, 'strerror', error)}") from None
        except PlacedError as error:
            raise link.fault(f"in {name}, line {error.place[0]}: {error.message}") from None
        return Node(table, lambda _: link.place)


class _Tileset:
    def __init__(self, node: Node, project: Project) -> None:
        self.node, self._project = node, project

    @cached_property
    def _described(self) -> dict[str, Node]:
        node = self.node
        if isinstance(node.table.get("tiles"), dict):
            tables = node.by_name("tiles").items()
            tiles = {
                key: Node(table, node.find_place) for key, table in tables if type(table) is dict
            }
        else:
            tiles = {str(tile.whole("id")): tile for tile in node.children("tiles")}
        for key, properties in node.by_name("tileproperties").items():
            tiles.setdefault(key, Node({}, node.find_place)).table["properties"] = properties
        return tiles

    def tile(self, number: int, gid: int) -> Tile:
        tile = self._described.get(str(number)) or Node({}, self.node.find_place)
        image = PureWindowsPath(tile.text("image")).stem
        properties = {**self._project.defaults(tile.class_name), **tile.properties()}
        offset = Node(self.node.by_name("tileoffset"), lambda _: self.node.place)
        return Tile(
            Traits((tile.class_name,), properties, gid, image),
            tile.number("imagewidth") or self.node.number("tilewidth"),
            tile.number("imageheight") or self.node.number("tileheight"),
            self.node.text("objectalignment"),
            (offset.number("x"), offset.number("y")),
        )


class Tilesets:
    """The tiles of a map or of a template, by their global number."""

    def __init__(self, nodes: list[Node], links: Links, folder: Path) -> None:
        nodes = sorted(nodes, key=lambda link: link.whole("firstgid"))
        self._starts = [link.whole("firstgid") for link in nodes]
        self._tilesets = []
        for link in nodes:
            linked = links.open(link, "source", folder)[0] if link.text("source") else None
            self._tilesets.append(_Tileset(linked or link, links.project))
        self._tiles: dict[int, Tile] = {}

    def tile(self, gid: int) -> Tile:
        gid &= GID_MASK
        if gid not in self._tiles:
            index = bisect_right(self._starts, gid) - 1
            if index < 0:
                self._tiles[gid] = Tile(Traits(gid=gid))
            else:
                self._tiles[gid] = self._tilesets[index].tile(gid - self._starts[index], gid)
        return self._tiles[gid]
