"""Builders for the files that the tests read, and a compact picture of a level."""

import base64
import gzip
import io
import struct
import zipfile
import zlib
from io import BytesIO
from pathlib import Path

from PIL import Image

from breakout.formats import DEFAULT_LEGEND, read_path

LBREAKOUT_LEVELS = Path("/usr/share/games/lbreakouthd/levels")

_SYMBOLS = {entry.brick: symbol for symbol, entry in reversed(DEFAULT_LEGEND.items())}


def write(folder, name, content):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as packed:
        for name, content in members.items():
            packed.writestr(zipfile.ZipInfo(name), content, method)
    return buffer.getvalue()


def read(folder, name, content, **options):
    [report] = read_path(write(folder, name, content), **options)
    return report


def picture(level):
    """Rows joined by `/`, in the default legend. `C` is also `1`, and `x` is any other brick."""
    return "/".join("".join(_SYMBOLS.get(brick, "x") for brick in row) for row in level.cells)


def image_of(art):
    """The picture in which each letter is a pixel of its colour, and `.` a transparent one."""
    rows = art.split("/")
    image = Image.new("RGBA", (len(rows[0]), len(rows)))
    bricks = [DEFAULT_LEGEND[symbol].brick for symbol in "".join(rows)]
    image.putdata([(*bytes.fromhex(b.color[1:]), 255) if b else (0, 0, 0, 0) for b in bricks])
    return image


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def places(problems):
    return [(problem.line, problem.column) for problem in problems]


def toml_level(*rows, before="", after=""):
    return before + "layout = '''\n" + "".join(row + "\n" for row in rows) + "'''\n" + after


def lbreakout_level(bricks=("d",), bonuses=(), name="One", author="Ada"):
    def grid(rows):
        return [row.ljust(14, ".") for row in (*rows, *[""] * (18 - len(rows)))]

    lines = ["Level:", author, name, "Bricks:", *grid(bricks), "Bonus:", *grid(bonuses)]
    return "\n".join(lines) + "\n"


def tmx(*parts, attributes=""):
    head = f'<map orientation="orthogonal" tilewidth="32" tileheight="16" {attributes}>'
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', head, *parts, "</map>\n"])


def packed(gids, compression=""):
    data = struct.pack(f"<{len(gids)}I", *gids)
    compress = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress}[compression]
    return base64.b64encode(compress(data)).decode()


def tile_layer(name, rows, data=None):
    if data is None:
        numbers = ",\n".join(",".join(map(str, row)) for row in rows)
        data = f'<data encoding="csv">\n{numbers}\n</data>'
    return f'<layer name="{name}" width="{len(rows[0])}" height="{len(rows)}">{data}</layer>'


def object_layer(name, *objects):
    return "\n".join([f'<objectgroup name="{name}">', *objects, "</objectgroup>"])


def rectangle(x, y, attributes="", **properties):
    size = 'width="32" height="16"'
    return f'<object x="{x}" y="{y}" {size} {attributes}>{tmx_properties(**properties)}</object>'


def tmx_properties(**properties):
    items = (f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    return f"<properties>{''.join(items)}</properties>" if properties else ""
