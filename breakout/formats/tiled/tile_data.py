"""Unpacking a tile layer: CSV, elements, or base64 that may be compressed."""

import base64
import struct
import zlib
from array import array
from collections.abc import Iterator, Sequence

from breakout.formats.layout import check_extent
from breakout.formats.report import PlacedError
from breakout.formats.syntax.tree import Value
from breakout.formats.tiled.fields import part, parts, text, whole
from breakout.formats.tiled.tilesets import GID_MASK, Links
from breakout.formats.wording import counted, quoted
from breakout.game.level import Cell

_BYTES_PER_TILE = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_AGAIN = "save the map again in Tiled"


def layer_size(layer: Value, root: Value) -> tuple[int, int] | None:
    """The columns and rows of a layer, unless it is in chunks."""
    if chunks_of(layer) or text(root, "infinite") in ("true", "1"):
        return None
    columns, rows = (whole(layer, side) or whole(root, side) for side in ("width", "height"))
    check_extent(rows, columns, layer.place)
    return columns, rows


def chunks_of(layer: Value) -> list[Value]:
    return parts(layer, "chunks") + parts(part(layer, "data"), "chunk")


def written_tiles(piece: Value) -> str:
    """Of a layer or a chunk, as they stand in the file."""
    data = part(piece, "data") if part(piece, "data").key else piece
    tiles = part(data, "tile")
    elements = [tiles] if tiles.key and (tiles.is_record or not tiles.items) else tiles.items
    return (
        data.text
        or text(data, "content")
        or ",".join(text(tile, "gid") or "0" for tile in elements)
    )


def placed_tiles(layer: Value, root: Value, links: Links) -> Iterator[tuple[Cell, int]]:
    """The cell and the global number of each tile in a layer."""
    keys = ("x", "y", "width", "height")
    pieces = [(chunk, [whole(chunk, key) for key in keys]) for chunk in chunks_of(layer)]
    if size := layer_size(layer, root):
        pieces = [(layer, [0, 0, *size])]
    for piece, (_, _, columns, rows) in pieces:
        if columns < 1 or rows < 1:
            raise PlacedError(piece.place, "the layer has no width or no height; give it both")
        links.spend(columns * rows * _BYTES_PER_TILE, piece)
    for piece, (left, top, columns, rows) in pieces:
        try:
            gids = _unpack(written_tiles(piece), layer, columns * rows)
        except (ValueError, OverflowError, zlib.error, struct.error):
            raise PlacedError(piece.place, f"the layer's tile data is damaged; {_AGAIN}") from None
        if len(gids) != columns * rows:
            found = "more tiles" if len(gids) > columns * rows else counted(len(gids), "tile")
            message = f"the layer's size is {counted(columns * rows, 'tile')}, but its data holds"
            raise PlacedError(piece.place, f"{message} {found}; {_AGAIN}")
        for index, gid in enumerate(gids):
            if gid and gid & GID_MASK:
                yield (top + index // columns, left + index % columns), gid & GID_MASK


def _unpack(data: str, layer: Value, expected: int) -> Sequence[int]:
    """Never unpacks more than one tile past those expected."""
    about = part(layer, "data") if part(layer, "data").is_record else layer
    if text(about, "encoding") != "base64":
        numbers = data.strip(", \t\n").split(",", expected + 1) if data.strip() else []
        return array("I", map(int, numbers[: expected + 1]))
    packed = base64.b64decode("".join(data.split()), validate=True)
    most = (expected + 1) * _BYTES_PER_TILE
    if (compression := text(about, "compression")) in ("zlib", "gzip"):
        stream = zlib.decompressobj(_ZLIB_OR_GZIP)
        packed = stream.decompress(packed, most)
        if len(packed) < most and not stream.eof:
            raise ValueError
    elif compression:
        advice = "in Tiled's Map Properties, set Tile Layer Format to CSV or zlib"
        raise PlacedError(
            layer.place, f"{quoted(compression)} compression cannot be read; {advice}"
        )
    return struct.unpack(f"<{len(packed[:most]) // _BYTES_PER_TILE}I", packed[:most])
