"""Unpacking a tile layer: CSV, a list, or base64 that may be compressed."""

import base64
import sys
import zlib
from array import array
from collections.abc import Iterator, Sequence

from breakout.formats.limits import TOO_TALL, TOO_WIDE
from breakout.formats.tiled.node import Node
from breakout.formats.tiled.tilesets import GID_MASK, Links
from breakout.formats.wording import counted, quoted
from breakout.game.level import MAX_COLUMNS, MAX_ROWS, Cell

_BYTES_PER_TILE = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_DAMAGED = "the layer's tile data is damaged; save the map again in Tiled"


def check_size(rows: int, columns: int, layer: Node) -> None:
    if columns > MAX_COLUMNS or rows > MAX_ROWS:
        raise layer.fault(TOO_WIDE if columns > MAX_COLUMNS else TOO_TALL)


def layer_size(layer: Node, root: Node) -> tuple[int, int]:
    """The columns and rows of a layer that is not in chunks."""
    columns = layer.whole("width") or root.whole("width")
    rows = layer.whole("height") or root.whole("height")
    check_size(rows, columns, layer)
    return columns, rows


def is_chunked(layer: Node, root: Node) -> bool:
    return "chunks" in layer.table or root.table.get("infinite") in (True, "1")


def placed_tiles(layer: Node, root: Node, links: Links) -> Iterator[tuple[Cell, int]]:
    """The cell and the global number of each tile in a layer."""
    if is_chunked(layer, root):
        pieces = [
            (chunk, chunk.whole("x"), chunk.whole("y"), chunk.whole("width"), chunk.whole("height"))
            for chunk in layer.children("chunks")
        ]
    else:
        pieces = [(layer, 0, 0, *layer_size(layer, root))]
    for piece, _, _, columns, rows in pieces:
        if columns < 1 or rows < 1:
            raise piece.fault("the layer has no width or no height; give it both")
        links.spend(columns * rows * _BYTES_PER_TILE, piece)
    for piece, left, top, columns, rows in pieces:
        for index, gid in enumerate(_unpack(piece, layer, columns * rows)):
            if gid and gid & GID_MASK:
                yield (top + index // columns, left + index % columns), gid & GID_MASK


def _unpack(piece: Node, layer: Node, expected: int) -> Sequence[int]:
    """Never unpacks more than one tile past those expected."""
    data = piece.table.get("data", [])
    try:
        if isinstance(data, str) and layer.text("encoding") == "base64":
            gids = _unpack_base64(data, layer, expected)
        else:
            if isinstance(data, str):
                data = data.strip(", \t\n").split(",", expected) if data.strip() else []
            if len(data) > expected:
                data = [0] * (expected + 1)
            gids = array("I", [int(gid) if isinstance(gid, str) else gid for gid in data])
    except (ValueError, TypeError, OverflowError, zlib.error):
        raise piece.fault(_DAMAGED) from None
    if len(gids) != expected:
        found = "more tiles" if len(gids) > expected else counted(len(gids), "tile")
        raise piece.fault(
            f"the layer's size is {counted(expected, 'tile')}, but its data holds {found}; "
            "save the map again in Tiled"
        )
    return gids


def _unpack_base64(text: str, layer: Node, expected: int) -> "array[int]":
    packed = base64.b64decode("".join(text.split()), validate=True)
    most = (expected + 1) * _BYTES_PER_TILE
    compression = layer.text("compression")
    if compression in ("zlib", "gzip"):
        stream = zlib.decompressobj(_ZLIB_OR_GZIP)
        packed = stream.decompress(packed, most)
        if len(packed) < most and not stream.eof:
            raise layer.fault(_DAMAGED)
    elif compression:
        raise layer.fault(
            f"{quoted(compression)} compression cannot be read; in Tiled's Map Properties, "
            "set Tile Layer Format to CSV or zlib"
        )
    gids = array("I", packed[:most])
    if sys.byteorder == "big":
        gids.byteswap()
    return gids
