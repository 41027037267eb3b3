"""Tilesets and templates, inside the map or in files beside it."""

from bisect import bisect_right
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from breakout.formats.decoding import read_text
from breakout.formats.files import Files
from breakout.formats.limits import MAX_BYTES, TOO_LARGE_UNPACKED
from breakout.formats.report import FileReport, PlacedError
from breakout.formats.syntax.tree import Form, Value
from breakout.formats.tiled.fields import NOTHING, number, parse, part, parts, text, whole
from breakout.formats.tiled.project import Project
from breakout.formats.tiled.traits import Traits
from breakout.formats.wording import quoted

GID_MASK = 0x0FFFFFFF
"""The bits above these say how a tile is flipped."""

_LINKED_SUFFIXES = (".tsx", ".tsj", ".tx", ".tj", ".json", ".xml")


class Tile(NamedTuple):
    traits: Traits = Traits()
    width: float = 0.0
    height: float = 0.0
    alignment: str = ""
    offset: tuple[float, float] = (0.0, 0.0)
    """How far from its place the tile is drawn."""


class Links:
    """Opens what a map links to, and keeps the whole within the size limit."""

    def __init__(self, report: FileReport, files: Files) -> None:
        self.report, self._files = report, files
        self.project = Project(report, files)
        self._room = MAX_BYTES
        self._opened: dict[Path, Value | None] = {}

    def spend(self, size: int, node: Value) -> None:
        self._room -= size
        if self._room < 0:
            raise PlacedError(node.place, TOO_LARGE_UNPACKED)

    def open(self, link: Value, key: str, folder: Path) -> tuple[Value | None, Path]:
        """The file that a link names, or None if it is missing, and the folder that it is in."""
        written = PureWindowsPath(text(link, key))
        # A map is not trusted with a path from the root, nor with one to another computer.
        path = folder / written.name if written.anchor else folder.joinpath(*written.parts)
        if path not in self._opened:
            self._opened[path] = self._parse(link, path)
        return self._opened[path], path.parent

    def _parse(self, link: Value, path: Path) -> Value | None:
        name, warn = quoted(path.name), self.report.warn
        if path.suffix.lower() not in _LINKED_SUFFIXES or not self._files.is_file(path):
            message = f"{name} was not found, so its names and properties are not used"
            warn(link.place, f"{message}; copy it along with the map")
            return None
        try:
            content = read_text(
                path, self._files, lambda _, why: warn(link.place, f"in {name}: {why}")
            )
            self.spend(len(content), link)
            root = parse(content)
        except PlacedError as error:
            raise PlacedError(link.place, f"in {name}, line {error.place[0]}: {error}") from None
        for group in root.groups():  # A problem is shown in the map's text.
            group.line, group.column = link.place
        return root


class Tilesets:
    """The tiles of a map or of a template, by their global number."""

    def __init__(self, holder: Value, links: Links, folder: Path) -> None:
        nodes = parts(holder, "tilesets", "tileset")
        nodes.sort(key=lambda link: whole(link, "firstgid"))
        self._starts, self._project = [whole(link, "firstgid") for link in nodes], links.project
        self._tilesets = [
            (links.open(link, "source", folder)[0] if text(link, "source") else None) or link
            for link in nodes
        ]
        self._described = list(map(_described_tiles, self._tilesets))
        self._tiles: dict[int, Tile] = {}

    def tile(self, gid: int) -> Tile:
        gid &= GID_MASK
        if gid not in self._tiles:
            index = bisect_right(self._starts, gid) - 1
            self._tiles[gid] = self._tile(index, gid) if index >= 0 else Tile(Traits(gid=gid))
        return self._tiles[gid]

    def _tile(self, index: int, gid: int) -> Tile:
        tileset = self._tilesets[index]
        tile = self._described[index].get(str(gid - self._starts[index]), NOTHING)
        image, offset = part(tile, "image"), part(tileset, "tileoffset")
        picture = PureWindowsPath(image.text or text(image, "source")).stem
        width, height = (
            number(tile, f"image{side}") or number(image, side) or number(tileset, f"tile{side}")
            for side in ("width", "height")
        )
        name = text(tile, "class", "type")
        traits = Traits((name,), self._project.properties(tile, name), gid, picture)
        moved = number(offset, "x"), number(offset, "y")
        return Tile(traits, width, height, text(tileset, "objectalignment"), moved)


def _described_tiles(tileset: Value) -> dict[str, Value]:
    """By their ids, which Tiled's older JSON has as keys."""
    tiles = {tile.key or text(tile, "id"): tile for tile in part(tileset, "tiles").items}
    tiles |= {text(tile, "id"): tile for tile in parts(tileset, "tile")}
    for properties in part(tileset, "tileproperties").items:
        tiles.setdefault(properties.key, Value(Form.GROUP, *tileset.place)).items.append(properties)
        properties.key = "properties"
    return tiles
