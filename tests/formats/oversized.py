"""Files past each limit, for the tests and for the benchmark that this module runs:

python -m tests.formats.oversized
"""

import base64
import json
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

from PIL import Image

from breakout.formats import load_levels
from breakout.formats.limits import MAX_OBJECTS
from tests.formats import files

FULL = 8 * 2**20 - 1000
_MARKUP = "400,000 characters"


def _filled(unit, size):
    return unit * (size // len(unit))


def _bomb(size):
    stream = zlib.compressobj()
    parts = [stream.compress(bytes(size)) for _ in range(16)]
    data = base64.b64encode(b"".join(parts) + stream.flush()).decode()
    return f'encoding="base64" compression="zlib">{data}'


def _chunks(size):
    data = files.packed([1] * 256, "zlib")
    count = min(max(size // 100, 1300), 8000)
    chunks = (
        f'<chunk x="{n % 4 * 16}" y="{n // 4 * 16}" width="16" height="16">{data}</chunk>'
        for n in range(count)
    )
    return f'<layer><data encoding="base64" compression="zlib">{"".join(chunks)}</data></layer>'


def _objects(columns, count):
    objects = (
        f'<object gid="1" x="{n % columns * 32}" y="{n // columns * 16}"/>' for n in range(count)
    )
    return files.tmx(files.object_layer("bricks", *objects))


def _json_objects(count):
    objects = [{"gid": 1, "x": n % 100 * 32, "y": n // 100 * 16} for n in range(count)]
    layer = {"type": "objectgroup", "name": "bricks", "objects": objects}
    return json.dumps({"tilewidth": 32, "tileheight": 16, "layers": [layer]})


def _numbered(line, size=FULL):
    return "".join(map(line.format, range(size // len(line.format(999_999)))))


def _between(least, count):
    """A count that stays just under the limit on a file's parts."""
    return max(least, min(count, 399_000))


def _dotted(side):
    image = Image.new("RGB", (side, side))
    image.putpixel((1, 1), (255, 0, 0))
    return files.saved(image)


def _level_with(more):
    return files.toml_level("R", after=more)


OVERSIZED = {
    "large.txt": ("8 MiB", lambda size: "R" * (8 * 2**20 + 1)),
    "wide.txt": ("64 columns", lambda size: "R" * size),
    "wide.csv": ("64 columns", lambda size: _filled("1," * 900 + "\n", size)),
    "wide-quoted.csv": ("64 columns", lambda size: _filled('"1",' * 450 + "\n", size)),
    "wide-spaced.txt": ("64 columns", lambda size: _filled("1 " * 900 + "\n", size)),
    "tall.txt": ("5,000 rows", lambda size: _filled("R\n", size)),
    "just-too-tall.csv": ("5,000 rows", lambda size: "My tower\n" + ("1," * 63 + "1\n") * 5001),
    "tall.toml": ("5,000 rows", lambda size: files.toml_level(_filled("R\n", size))),
    "wide.toml": ("64 columns", lambda size: files.toml_level("R" * size)),
    "tall-escaped.toml": ("5,000 rows", lambda size: 'layout = "' + _filled("R\\n", size) + '"'),
    "wide-quoted.toml": ("64 columns", lambda size: 'layout = """' + "R" * size + '"""'),
    "long-key.toml": ("too deeply", lambda size: "name=''\n" + _filled("a.", size) + "a = 1"),
    "many-keys.toml": (_MARKUP, lambda size: _level_with(_numbered("k{}=1\n"))),
    "many-tables.toml": (
        _MARKUP,
        lambda size: _level_with(_numbered("[t{}]\n")),
    ),
    "many-symbols.toml": (
        _MARKUP,
        lambda size: _level_with(_numbered("legend.s{}={{}}\n")),
    ),
    "long-list.toml": (
        _MARKUP,
        lambda size: _level_with(f"name=[{_filled('1,', FULL)}]"),
    ),
    "long-number.toml": (_MARKUP, lambda size: _level_with("name=0x" + "1" * FULL)),
    "long-name.toml": (_MARKUP, lambda size: _level_with('name="' + "a" * FULL + '"')),
    "many-comments.toml": (_MARKUP, lambda size: _level_with(_filled("#\n", FULL))),
    "blank-lines.toml": (_MARKUP, lambda size: _level_with("\n" * FULL + "?")),
    "many-escapes.toml": ("64 columns", lambda size: 'layout = "' + _filled("\\t", FULL) + '"'),
    "late-keys.toml": (
        "1,000 errors",
        lambda size: _level_with("#" * (size - 12_000) + "\n" + _numbered("k{}=1\n", 11_000)),
    ),
    "deep-tables.toml": (
        "too deeply",
        lambda size: _level_with(_numbered("[t{}" + ".a" * 90 + "]\n", 99_000)),
    ),
    "most-tables.toml": (
        "1,000 errors",
        lambda size: _level_with(_numbered("[t{}.a.a.a]\n", 112_000)),
    ),
    "many-entries.toml": (
        _MARKUP,
        lambda size: _level_with("[legend]\n" + _filled('"\u58c1" = { hits = 2 }\n', FULL - 10**6)),
    ),
    "wide.json": ("64 columns", lambda size: str([[1] * 100] * min(size // 300, 3800))),
    "tall.json": ("5,000 rows", lambda size: json.dumps(["RR"] * _between(5001, size // 6))),
    "tall.xml": (
        "5,000 rows",
        lambda size: f"<l>{'<row>RR</row>' * _between(5001, size // 13)}</l>",
    ),
    "far-row.xml": ("5,000 rows", lambda size: '<l><row index="999999999">RR</row></l>'),
    "tall-string.py": ("5,000 rows", lambda size: "level = '''" + _filled("RR\n", size) + "'''"),
    "wide-string.js": ("64 columns", lambda size: f"level = ['RR', '{'R' * size}']"),
    "many-values.json": ("parts", lambda size: "[" + _filled("1,", FULL) + "1]"),
    "many-words.c": ("parts", lambda size: "f() " + _filled("a ", FULL)),
    "many-levels.json": (
        "2,000 levels",
        lambda size: str([[[1, 1], [1, 1]]] * max(2001, size // 400)),
    ),
    "many-levels.txt": ("2,000 levels", lambda size: "Level 1\nRR\n" * max(2001, size // 11)),
    "deep.json": ("too deeply", lambda size: "[" * _between(100, size)),
    "deep.xml": (
        "too deeply",
        lambda size: "<?xml version='1.0'?>" + "<a>" * _between(100, size // 3),
    ),
    "wide-bricks.json": (
        "64 columns",
        lambda size: json.dumps(
            [{"x": n % 99, "y": n // 99} for n in range(min(size // 30, 44_000))]
        ),
    ),
    "many-bricks.csv": ("60,000 objects", lambda size: "x,y\n" + "1,2\n" * max(60_001, size // 4)),
    "huge.png": ("9,000,000 pixels", lambda size: files.saved(Image.new("1", (3001, 3000)))),
    "wide.png": ("64 columns", lambda size: _dotted(min(size // 100, 3000))),
    "tall.png": ("5,000 rows", lambda size: files.saved(Image.new("1", (1, 5001), 1))),
    "Many": ("2,000 levels", lambda size: files.lbreakout_level() * max(2001, size // 600)),
    "bomb.tmx": (
        "more tiles",
        lambda size: files.tmx(
            f'<layer width="8" height="8"><data {_bomb(size * 4)}</data></layer>'
        ),
    ),
    "huge-chunk.tmx": (
        "8 MiB once unpacked",
        lambda size: files.tmx('<layer><data><chunk width="9999" height="9999"/></data></layer>'),
    ),
    "many-chunks.tmx": ("5,000 rows", lambda size: files.tmx(_chunks(size))),
    "tall-layer.tmx": (
        "5,000 rows",
        lambda size: files.tmx(
            f'<layer width="4" height="{size}"><data>{"<tile/>" * (size // 22)}</data></layer>'
        ),
    ),
    "wide-objects.tmx": ("64 columns", lambda size: _objects(100, min(size // 38, MAX_OBJECTS))),
    "tall-objects.tmx": (
        "5,000 rows",
        lambda size: _objects(1, max(5001, min(size // 38, MAX_OBJECTS))),
    ),
    "wide-objects.tmj": (
        "64 columns",
        lambda size: _json_objects(min(size // 37, MAX_OBJECTS - 1)),
    ),
    "many-objects.tmx": ("60,000 objects", lambda size: _objects(30, MAX_OBJECTS + 1)),
    "many-parts.tmj": ("parts", lambda size: '{"layers":[' + _filled("{},", FULL) + "{}]}"),
}
"""For each file's name: words of its refusal, and what makes it at about a given size."""

GROWING = {
    "level.toml": lambda rows: files.toml_level(*["R" * 64] * rows),
    "level.csv": lambda rows: ("1," * 63 + "1\n") * rows,
    "level.json": lambda rows: str([[1] * 64] * rows),
    "level.png": lambda rows: files.saved(Image.new("RGB", (64, rows), "red")),
    "Set": lambda rows: files.lbreakout_level(["d" * 14] * 18) * (rows * 2 // 5),
    "tiles.tmx": lambda rows: files.tmx(files.tile_layer("bricks", [[1] * 64] * rows)),
    "objects.tmx": lambda rows: _objects(12, 12 * rows),
}

SPARSE = {
    "level.toml": files.toml_level("R" * 64, *"R" * 4999),
    "level.txt": "R" * 64 + "\nR" * 4999,
    "level.csv": "1," * 63 + "1" + "\n1" * 4999,
    "level.tmx": files.tmx(
        files.tile_layer(
            "bricks",
            [[0] * 64] * 5000,
            '<data encoding="base64" compression="zlib">'
            f"{files.packed(([1] + [0] * 63) * 5000, 'zlib')}</data>",
        )
    ),
}
"""Levels of the largest size, in files of 10 KB at most."""

_READ = """
import re, sys, time
from breakout.formats import read_path
start = time.process_time()
[report, *_] = reports = read_path(sys.argv[1])
seconds = time.process_time() - start
peak = int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1000
outcome = report.errors[0].message[:50] if report.errors else f"{len(reports)} files"
print(f"{report.path.name:20} {seconds:5.2f} s {peak:4.0f} MB  {outcome}")
"""


def main():
    with tempfile.TemporaryDirectory() as scratch:
        print("Refusal: processor time, and the peak memory of the whole process", flush=True)
        for name, (_, make) in OVERSIZED.items():
            path = files.write(Path(scratch), name, make(FULL))
            subprocess.run([sys.executable, "-c", _READ, path], check=True)
        print("A folder of 200 sparse levels of the largest size", flush=True)
        for name, text in SPARSE.items():
            folder = Path(scratch, f"folder of {name}")
            for number in range(200):
                files.write(folder, f"{number}-{name}", text)
            subprocess.run([sys.executable, "-c", _READ, folder], check=True)
        print("Loading: processor time at a quarter, half and all of the largest size")
        for name, make in GROWING.items():
            times = []
            for rows in (1250, 2500, 5000):
                path = files.write(Path(scratch), name, make(rows))
                start = time.process_time()
                load_levels(path)
                times.append(f"{time.process_time() - start:5.2f} s")
            print(f"{name:20}", *times)


if __name__ == "__main__":
    main()
