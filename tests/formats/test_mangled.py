"""Whatever is done to a file, a level or a LevelError comes out, and the level is sound."""

import json
import re
from random import Random

import pytest

from breakout.formats import LevelError, load_levels, parse_toml, to_toml
from breakout.formats.report import READER_FAULT
from tests.formats import files, shapes

ROUNDS = 120

_OBJECT = {"gid": 1, "x": 0, "y": 16, "properties": [{"name": "hits", "value": 2}]}
_CHUNK = {"x": -2, "y": 0, "width": 2, "height": 1, "data": [1, 2]}
_TILESET = {"firstgid": 1, "tilewidth": 32, "tiles": [{"id": 0, "type": "red", "image": "a.png"}]}

SEEDS = {
    "a.toml": files.toml_level(
        "Rm.<",
        "#.P#",
        before='format = 1\nname = "Gate"\nrandom_drops = true\n',
        after="drops = '''\nb...\n....\n'''\n[drop_legend]\nb = \"gun\"\n[legend]\n"
        'm = { kind = "healing", color = "#f80", hits = 2, moves = "up", speed = 1.5 }\n',
    ),
    "a.txt": "Old fort\n RRgg \n.2##2.\n",
    "a.csv": 'sep=;\nThe keep;;\n2;3\n"1";;2,0\n#;R;\n',
    "ids.csv": "-1,0,14\n3,-1,-1\n",
    "a.lvl": "2 3\n1 0 2 \t\n3 4 5",
    "Set": "Version: 1.00\n" + files.lbreakout_level(["dE#v"], ["bm"]) * 2,
    "objects.tmx": files.tmx(
        '<tileset firstgid="1" source="a.tsx"><tile id="0" class="brick"/></tileset>',
        files.object_layer(
            "bricks",
            files.rectangle(0, 0, 'rotation="0"', hits=2, color="#ff0000", drop="gun"),
            '<object gid="1" x="32" y="16" template="a.tx"/>',
        ),
    ),
    "tiles.tmx": files.tmx(
        files.tile_layer("bricks", [[1, 0], [0, 2]]),
        files.tile_layer(
            "blocks",
            [[0, 0]],
            f'<data encoding="base64" compression="zlib">{files.packed([0, 3], "zlib")}</data>',
        ),
    ),
    "objects.tmj": json.dumps(
        {
            "tilewidth": 32,
            "properties": {"name": "Gate"},
            "tilesets": [_TILESET],
            "layers": [{"type": "objectgroup", "name": "bricks", "objects": [_OBJECT]}],
        }
    ),
    "walls.tmx": files.tmx(
        '<tileset firstgid="1" tilewidth="32"><tileoffset x="0" y="2"/></tileset>',
        files.tmx_properties(par=60),
        files.object_layer("bricks", files.rectangle(0, 0, 'gid="1"', moves="up", speed=9)),
        files.tile_layer("walls", [[0, 1]]),
        files.object_layer("a", '<object type="wall" x="0" y="16" width="64" height="16"/>'),
    ),
    **{
        name: (shapes.ROWS | shapes.BRICK_LISTS | shapes.SETS)[name][0]
        for name in (
            *("legend.json", "records.json", "flat.json", "named.json", "pixels.json", "set.xml"),
            *("numbered.xml", "elements.xml", "game.py", "table.lua", "Calls.java", "header.csv"),
            *("records.txt", "names.csv", "headed.txt"),
        )
    },
    "chunks.tmj": json.dumps(
        {"layers": [{"type": "group", "layers": [{"type": "tilelayer", "chunks": [_CHUNK]}]}]}
    ),
}

_ODD_VALUES = [
    *["", "0", "-1", "1.5", "1e999", "nan", "NaN", "9" * 30, "1e-320", "true", "null", "[]", "{}"],
    *['""', '"x"', "[1]", "[{}]", '{"a": 1}', '"\\ud800"', '"\\u0000"', "P", "\u0663", "\xb2"],
    *["\n", "\t", " ", ",", ";", '"', "'''", "\\", "<", "=", "\x1b", "\x0c", "\u2028", "Level:"],
]
_TOKENS = [re.compile(r'"[^"\n]*"|[\w.-]+|\[[^\[\]]*\]|\W'), re.compile(r"\w+|\W")]


def mangled(text, random):
    for _ in range(random.randint(1, 3)):
        tokens = random.choice(_TOKENS).findall(text) or [""]
        values = [index for index, token in enumerate(tokens) if len(token) > 1 or token.isalnum()]
        index = (
            random.choice(values)
            if values and random.random() < 0.7
            else random.randrange(len(tokens))
        )
        match random.randrange(8):
            case 0:
                del tokens[index : index + random.randint(1, 30)]
            case 1:
                tokens.insert(index, random.choice(_ODD_VALUES))
            case 2 | 3:
                tokens[index] = tokens[random.choice(values or [0])]
            case _:
                tokens[index] = random.choice(_ODD_VALUES)
        text = "".join(tokens)
    data = bytearray(text.encode())
    if data and random.random() < 0.1:
        data[random.randrange(len(data))] = random.randrange(256)
    return bytes(data)


@pytest.mark.parametrize("name", SEEDS)
def test_a_mangled_file_gives_a_level_or_a_level_error(tmp_path, name):
    assert load_levels(files.write(tmp_path, name, SEEDS[name]))
    random, loaded, problems = Random(name), 0, []
    for _ in range(ROUNDS):
        path = files.write(tmp_path, name, mangled(SEEDS[name], random))
        try:
            levels = load_levels(path)
        except LevelError as error:
            problems += error.problems
        else:
            loaded += 1
            assert [parse_toml(to_toml(level).encode().decode()) for level in levels] == levels
    assert 0 < loaded < ROUNDS
    assert min(map(min, files.places(problems))) >= 1
    assert READER_FAULT not in str(problems)


@pytest.mark.parametrize("name", SEEDS)
def test_a_number_of_any_size_in_any_place_trips_no_reader(tmp_path, name):
    text = SEEDS[name]
    for number in re.finditer(r"\d+", text):
        for odd in ("9" * 400, "9" * 5000, "-1e999", "1e308", "1e-320"):
            report = files.read(tmp_path, name, text[: number.start()] + odd + text[number.end() :])
            assert READER_FAULT not in str(report.errors + report.warnings), (number, odd[:9])


@pytest.mark.parametrize("kind", ["PNG", "GIF", "BMP", "JPEG", "WEBP"])
def test_a_mangled_picture_gives_a_level_or_an_error(tmp_path, kind):
    sound = files.saved(files.image_of("R.B./.GG./RRBB").convert("RGB"), kind)
    random, loaded = Random(kind), 0
    for _ in range(ROUNDS):
        data = bytearray(sound)
        data[random.randrange(len(data))] = random.randrange(256)
        report = files.read(tmp_path, "a", bytes(data[: random.choice([None, None, 40])]))
        assert bool(report.levels) != bool(report.errors)
        assert READER_FAULT not in str(report.errors)
        loaded += len(report.levels)
    assert 0 < loaded < ROUNDS
