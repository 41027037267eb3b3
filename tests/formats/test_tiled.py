import json

import pytest

from breakout.formats.legend import ENTRY_KEYS
from breakout.game.level import brick_spec
from breakout.physics.shapes import Side
from tests.formats.files import (
    object_layer,
    packed,
    picture,
    places,
    read,
    rectangle,
    tile_layer,
    tmx,
    tmx_properties,
    write,
)

ROWS = [[1, 0, 2], [0, 0x80000003, 0], [0, 0, 0]]
GIDS = [gid for row in ROWS for gid in row]
SCENERY = tile_layer("sky", [[5, 5], [5, 5]])
TILES = f"""<tile id="0">{tmx_properties(entity="brick-green")}</tile>
<tile id="1" class="block">{tmx_properties(kind="wall")}</tile>
<tile id="2">{tmx_properties(entity="paddle-blocker")}</tile>"""
TILESET = f'<tileset firstgid="1" tilewidth="16" tileheight="16">{TILES}</tileset>'


def loaded(folder, text, name="a.tmx", **options):
    report = read(folder, name, text, **options)
    assert (report.errors, report.warnings) == ([], [])
    return picture(report.levels[0])


def tmj(*layers, **fields):
    return json.dumps({"tilewidth": 32, "tileheight": 16, "layers": layers, **fields}, indent=1)


def bricks_at(*positions):
    return tmx(object_layer("Bricks", *(rectangle(x, y) for x, y in positions)))


@pytest.mark.parametrize(
    "data",
    [
        None,
        f'<data encoding="base64">\n  {packed(GIDS)}\n</data>',
        f'<data encoding="base64" compression="zlib">{packed(GIDS, "zlib")}</data>',
        f'<data encoding="base64" compression="gzip">{packed(GIDS, "gzip")}</data>',
        "<data>"
        + "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in GIDS)
        + "</data>",
    ],
    ids=["csv", "base64", "zlib", "gzip", "elements"],
)
def test_every_encoding_of_a_tile_layer(tmp_path, data):
    assert loaded(tmp_path, tmx(tile_layer("Tile Layer 1", ROWS, data))) == "R.O/.Y."


@pytest.mark.parametrize(
    "data",
    [{"data": GIDS}, {"data": packed(GIDS, "zlib"), "encoding": "base64", "compression": "zlib"}],
)
@pytest.mark.parametrize("name", ["a.tmj", "a.json", "a.txt"])
def test_a_json_map(tmp_path, data, name):
    layer = {"type": "tilelayer", "width": 3, "height": 3, **data}
    assert loaded(tmp_path, tmj(layer), name) == "R.O/.Y."


def test_an_infinite_map_is_cut_to_its_bricks(tmp_path):
    chunks = (
        '<chunk x="-2" y="-2" width="2" height="2">0,0,0,1</chunk>'
        '<chunk x="0" y="0" width="2" height="2">0,2,0,0</chunk>'
    )
    layer = f'<layer width="99" height="99"><data encoding="csv">{chunks}</data></layer>'
    assert loaded(tmp_path, tmx(layer, attributes='infinite="1"')) == "R../..O"


def test_an_old_map_with_sizeless_tile_objects_among_scenery(tmp_path):
    objects = object_layer(
        "Things",
        '<object name="paddle" x="0" y="300" width="48" height="16"/>',
        *(f'<object gid="1" x="{x}" y="80"/>' for x in (48, 80, 144)),
        '<object gid="2" x="80" y="96"/>',
        '<object gid="3" x="7" y="200"/>',
    )
    text = tmx(tmx_properties(name="Old", author="Ada"), TILESET, SCENERY, objects)
    text = text.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map')
    report = read(tmp_path, "a.tmx", text)
    [level] = report.levels
    assert (picture(level), level.name, level.author) == ("GG.G/.#..", "Old", "Ada")
    assert (report.format, report.warnings) == ("tiled-objects", [])


def test_tile_objects_stand_on_their_position_and_rectangles_hang_from_it(tmp_path):
    tile = '<object gid="2" x="32" y="16" width="32" height="16"/>'
    turned = rectangle(96, 16, 'rotation="180"')
    assert (
        loaded(tmp_path, tmx(TILESET, object_layer("bricks", rectangle(0, 0), tile, turned)))
        == "C#C"
    )


def test_groups_lend_their_name_offset_and_properties(tmp_path):
    group = (
        f'<group name="Blocks" offsety="16">{tmx_properties(hits=3)}'
        f"{object_layer('low', rectangle(32, 0))}</group>"
    )
    other = object_layer("other", rectangle(0, 0, 'class="RedBrick"'), rectangle(64, 64))
    assert loaded(tmp_path, tmx(other, group)) == "R./.3"


def test_properties_make_the_brick(tmp_path):
    objects = object_layer(
        "bricks",
        rectangle(0, 0, Kind="Healing", hits=2, color="#80112233", drop="extra-ball"),
        rectangle(32, 0, 'type="wall"'),
        rectangle(64, 90, 'name="Ball"'),
    )
    [level] = read(tmp_path, "a.tmx", tmx(objects)).levels
    [[first, second]] = level.cells
    assert (first.kind, first.hits, first.color, second.kind) == ("healing", 2, "#112233", "wall")
    assert (level.drops, level.random_drops, level.name) == ({(0, 0): "extra-ball"}, False, "a")


def test_the_older_json_keeps_properties_and_tiles_by_name(tmp_path):
    tileset = {
        "firstgid": 1,
        "tileproperties": {"0": {"hits": "4"}},
        "tiles": {"0": {"type": "brick"}},
    }
    objects = [{"gid": 1, "x": 0, "y": 16}, {"gid": 1, "x": 32, "y": 16, "properties": {"hits": 2}}]
    text = tmj({"type": "objectgroup", "objects": objects}, tilesets=[tileset])
    assert loaded(tmp_path, text, "a.json") == "42"


def test_external_tilesets_and_templates(tmp_path):
    write(tmp_path, "art/set.tsx", f'<tileset tilewidth="32" tileheight="16">{TILES}</tileset>')
    write(tmp_path, "art/more.tsj", '{"tiles": [{"id": 0, "type": "violet brick"}]}')
    template = '<template><tileset firstgid="1" source="set.tsx"/><object gid="2"/></template>'
    write(tmp_path, "art/wall.tx", template)
    text = tmx(
        '<tileset firstgid="10" source="../art/set.tsx"/>',
        '<tileset firstgid="20" source="..\\art\\more.tsj"/>',
        object_layer(
            "things",
            '<object gid="10" x="0" y="16"/>',
            '<object gid="20" x="32" y="16"/>',
            '<object template="../art/wall.tx" x="64" y="16"/>',
        ),
    )
    assert loaded(tmp_path, text, "maps/a.tmx") == "GV#"


def test_a_link_from_the_root_is_looked_for_beside_the_map(tmp_path):
    elsewhere = write(tmp_path, "elsewhere/set.tsx", f"<tileset>{TILES}</tileset>")
    text = tmx(f'<tileset firstgid="1" source="{elsewhere}"/>', tile_layer("a", [[1]]))
    [warning] = read(tmp_path, "a.tmx", text).warnings
    assert "'set.tsx' was not found" in warning.message
    elsewhere.rename(tmp_path / "set.tsx")
    assert loaded(tmp_path, text) == "G"


def test_a_damaged_tileset_is_an_error_at_its_link(tmp_path):
    write(tmp_path, "set.tsx", "<tileset>\n<tile></tileset>")
    text = tmx('<tileset firstgid="1" source="set.tsx"/>', tile_layer("a", [[1]]))
    [error] = read(tmp_path, "a.tmx", text).errors
    assert (error.line, error.message[:20]) == (3, "in 'set.tsx', line 2")


def test_which_layer_holds_the_bricks(tmp_path):
    both = tmx(SCENERY, tile_layer("My Bricks", [[1, 2]]), object_layer("Decor", rectangle(0, 0)))
    assert loaded(tmp_path, both) == "RO"
    assert loaded(tmp_path, both, layer="SKY") == "TT/TT"
    assert loaded(tmp_path, both, layer="Decor") == "C"
    assert loaded(tmp_path, both, legend="2=wall") == "R#"
    [error] = read(tmp_path, "a.tmx", both, layer="sea").errors
    assert "'sky', 'My Bricks', 'Decor'" in error.message


@pytest.mark.parametrize(
    ("positions", "expected"),
    [
        ([(5, 7), (39, 7), (107, 7), (39, 25)], "CC.C/.C.."),
        ([(0, 0), (64, 0), (160, 0)], "C.C..C"),
        ([(0, 0), (64, 16), (32, 32)], "C../..C/.C."),
        ([(n * 33.3333, 0) for n in range(60)], "C" * 60),
    ],
)
def test_the_grid_follows_the_spacing(tmp_path, positions, expected):
    assert loaded(tmp_path, bricks_at(*positions)) == expected


@pytest.mark.parametrize(
    ("positions", "expected", "lines"),
    [
        ([(0, 0), (32, 0), (73, 0), (96, 0), (128, 0)], "CCCCC", [6]),
        ([(0, 0), (32, 0), (64, 2), (96, 0)], "CCCC", [6]),
        ([(0, 0), (40, 0), (80, 0), (20, 16), (60, 16)], "CCC/CC.", [7, 8]),
        ([(0, 0), (32, 0), (32, 0)], "CC", [6]),
    ],
)
def test_each_brick_that_had_to_move_is_named(tmp_path, positions, expected, lines):
    report = read(tmp_path, "a.tmx", bricks_at(*positions))
    assert picture(report.levels[0]) == expected
    assert [warning.line for warning in report.warnings] == lines


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ([tile_layer("bricks", [[1]]), object_layer("bricks", rectangle(0, 0))], "--layer"),
        ([tile_layer("bricks", [[1]]), tile_layer("more bricks", [[2]])], "replaces 1 brick"),
        ([tile_layer("bricks", [[1]]), tile_layer('bricks" visible="0', [[2]])], "hidden layer"),
        (
            [object_layer("a", rectangle(0, 0, 'name="brick"'), rectangle(32, 0, hits=2))],
            "left out",
        ),
        ([object_layer("bricks", rectangle(0, 0, color="mauve"))], "unknown color"),
        ([object_layer("bricks", rectangle(0, 0, speed=5))], "needs a direction"),
        ([object_layer("bricks", rectangle(0, 0, hit=2))], "no effect; did you mean 'hits'"),
        ([tmx_properties(music="a.ogg"), tile_layer("a", [[1]])], "'music' has no effect"),
        ([object_layer("bricks", rectangle(0, 0), rectangle(32, 0, 'visible="0"'))], "hidden"),
        ([object_layer("bricks", rectangle(0, 0), "<object><text>Hi</text></object>")], "text"),
        (
            [tile_layer("bricks", [[1, 0]]), tile_layer("Layer 2", [[0, 1]])],
            "'Layer 2' is left out",
        ),
        (
            [
                tile_layer("bricks", [[0] * 3, [0, 1, 0]]),
                tile_layer("walls", [[2] * 3, *[[2, 0, 2]] * 3]),
            ],
            "edge of the court",
        ),
        (
            [
                object_layer("bricks", rectangle(0, 0)),
                object_layer("walls", '<object x="-9" width="9" height="400"/>'),
            ],
            "beside or between",
        ),
    ],
)
def test_nothing_is_left_out_in_silence(tmp_path, parts, words):
    report = read(tmp_path, "a.tmx", tmx(*parts))
    [warning] = report.warnings
    assert (words in warning.message, report.levels[0].bricks) == (True, 1)


def test_a_tile_has_every_key_of_a_legend_entry(tmp_path):
    keys = {"hits": 2, "points": 70, "drop": "gun", "moves": "left", "speed": 12.5, "open": "top"}
    assert {*keys, "kind", "color"} == set(ENTRY_KEYS)
    tileset = f'<tileset firstgid="1"><tile id="0">{tmx_properties(**keys)}</tile></tileset>'
    report = read(
        tmp_path, "a.tmx", tmx(tileset, object_layer("a", rectangle(0, 0, 'gid="1" name="pink"')))
    )
    brick = brick_spec(
        color="#ffc0cb", hits=2, points=70, moves="left", speed=12.5, open_faces=[Side.TOP]
    )
    assert (report.levels[0].cells, report.levels[0].drops) == (((brick,),), {(0, 0): "gun"})
    assert report.warnings == []


def test_the_map_has_the_settings_of_a_level(tmp_path):
    text = tmx(tmx_properties(theme="reef", par=60, hint=42), tile_layer("a", [[1]]))
    [level] = read(tmp_path, "a.tmx", text).levels
    assert (level.theme, level.par, level.hint) == ("reef", 60, "42")


def test_classes_take_their_defaults_from_the_project(tmp_path):
    members = [
        {"name": "hits", "value": 3},
        {"name": "speed", "value": 0},
        {"name": "kind", "propertyType": "Kind", "value": 0},
    ]
    types = [{"name": "Tough", "members": members}, {"name": "Kind", "values": ["plain", "wall"]}]
    write(tmp_path, "game.tiled-project", json.dumps({"propertyTypes": types}))
    objects = rectangle(0, 0, 'type="Tough"'), rectangle(32, 0, 'class="Tough"', hits=2)
    text = tmx(object_layer("bricks", *objects, rectangle(64, 0)))
    assert loaded(tmp_path, text, "maps/a.tmx") == "32C"
    write(tmp_path, "game.tiled-project", "{")
    assert "is damaged" in read(tmp_path, "maps/a.tmx", text).warnings[0].message


def test_an_enum_may_be_stored_as_a_number(tmp_path):
    types = [
        {"name": "Kind", "storageType": "int", "values": ["plain", "wall"]},
        {"name": "Faces", "values": ["top", "left", "right"], "valuesAsFlags": True},
    ]
    enum = '<properties><property name="{}" type="int" propertytype="{}" value="{}"/></properties>'
    objects = [
        rectangle(32 * at, 0).replace("</object>", enum.format(*each) + "</object>")
        for at, each in enumerate([("kind", "Kind", 1), ("kind", "Kind", 0), ("open", "Faces", 5)])
    ]
    text = tmx(object_layer("bricks", *objects))
    assert "copy the .tiled-project" in read(tmp_path, "a.tmx", text).warnings[0].message
    write(tmp_path, "game.tiled-project", json.dumps({"propertyTypes": types}))
    assert loaded(tmp_path, text) == "#Cx"
    faces = read(tmp_path, "a.tmx", text).levels[0].cells[0][2].open_faces
    assert set(faces) == {Side.TOP, Side.RIGHT}


def test_a_property_that_is_a_class_is_not_dropped_in_silence(tmp_path):
    stats = {"name": "stats", "type": "class", "value": {"hits": 3}}
    brick = {"x": 0, "y": 0, "width": 32, "height": 16, "properties": [stats]}
    text = json.dumps({"layers": [{"type": "objectgroup", "name": "bricks", "objects": [brick]}]})
    assert "'stats' has no effect" in read(tmp_path, "a.tmj", text).warnings[0].message


def test_a_rotated_object_is_named(tmp_path):
    def turned(*places):
        objects = (rectangle(x, y, 'rotation="45"') for x, y in places)
        return read(tmp_path, "a.tmx", tmx(object_layer("bricks", rectangle(0, 0), *objects)))

    assert "is rotated" in turned((100, 100)).warnings[0].message
    assert ["is rotated" in each.message for each in turned((99, 99), (94, 104)).errors] == [True]


def test_a_tile_offset_moves_its_objects(tmp_path):
    tileset = '<tileset firstgid="2" tileheight="16"><tileoffset x="0" y="16"/></tileset>'
    objects = rectangle(0, 32, 'gid="1"'), rectangle(32, 16, 'gid="2"')
    assert loaded(tmp_path, tmx(tileset, object_layer("bricks", *objects))) == "RO"


BRICK_TILES = tile_layer("Bricks", [[1, 1, 1], [0, 0, 0]])
BRICK_OBJECTS = object_layer("Bricks", *(rectangle(x, 0, color="red") for x in (0, 32, 64)))


@pytest.mark.parametrize("bricks", [BRICK_TILES, BRICK_OBJECTS], ids=["tiles", "objects"])
@pytest.mark.parametrize(
    "walls",
    [
        tile_layer("Walls", [[0, 0, 0], [7, 7, 0]]),
        tile_layer("Unbreakable bricks", [[0, 0, 0], [7, 7, 0]]),
        object_layer("Obstacles", rectangle(0, 16), rectangle(32, 16)),
        object_layer("Things", '<object type="wall" x="0" y="16" width="64" height="16"/>'),
    ],
    ids=range(4),
)
def test_walls_stand_beside_the_bricks(tmp_path, bricks, walls):
    assert loaded(tmp_path, tmx(bricks, walls)) == "RRR/##."


def test_a_wall_that_is_the_only_layer_is_made_of_bricks(tmp_path):
    assert loaded(tmp_path, tmx(tile_layer("Wall", [[1, 2]]))) == "RO"


@pytest.mark.parametrize("first", [BRICK_TILES, BRICK_OBJECTS], ids=["tiles", "objects"])
@pytest.mark.parametrize(
    "second",
    [
        tile_layer("Extra", [[0, 0, 0], [0, 4, 0]]),
        object_layer("Extra", rectangle(32, 16, color="green")),
    ],
    ids=["tiles", "objects"],
)
def test_two_layers_can_be_asked_for(tmp_path, first, second):
    assert loaded(tmp_path, tmx(SCENERY, first, second), layer=["Bricks", "extra"]) == "RRR/.G."


def with_data(attributes, data):
    return tmx(tile_layer("a", ROWS, f"<data {attributes}>{data}</data>"))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (tmx(SCENERY, SCENERY), 2, "--layer"),
        (tmx(SCENERY, object_layer("things", rectangle(0, 0))), 2, "--layer"),
        (tmx(tile_layer("a", [[0]])), 3, "no tiles"),
        (tmx(SCENERY).replace("orthogonal", "isometric"), 2, "orthogonal"),
        (tmx("<layer>"), 4, "not valid XML"),
        (with_data('encoding="csv"', "1,2"), 3, "holds 2 tiles"),
        (with_data('encoding="csv"', "1,2,x,4,5,6,7,8,9"), 3, "damaged"),
        (
            with_data('encoding="base64" compression="zlib"', packed(GIDS, "zlib")[:-4]),
            3,
            "damaged",
        ),
        (with_data('encoding="base64" compression="zstd"', "AAAA"), 3, "CSV or zlib"),
        (bricks_at((0, 0), ("nan", 0)), 5, "x must be a number"),
        (bricks_at((0, 0), (32, 0), (35, 0)), 6, "two bricks"),
        (tmx(object_layer("bricks", rectangle(0, 0, kind="wal"))), 4, "did you mean 'wall'"),
        ('<!DOCTYPE map [\n<!ENTITY a "aaaa">]><map/>', 2, "declarations"),
        (tmx("<group>" * 99 + "</group>" * 99), 3, "too deeply"),
        ('{"tilewidth": 8, "layers": [\n{"x" 1, "y": 2}]}', 2, "not valid JSON"),
        ('{"layers": [\n}', 2, "not valid JSON"),
        (tmj({"type": "objectgroup", "name": "{bricks", "objects": [{"x": []}]}), 9, "a number"),
        ('{"name": "left-pad"}', 1, "JSON with no layout"),
        (TILESET, 1, "not a Tiled map"),
    ],
    ids=range(19),
)
def test_a_bad_map_has_its_line_and_its_cause(tmp_path, text, line, words):
    report = read(tmp_path, "a.tmx", text)
    assert [place[0] for place in places(report.errors)] == [line]
    assert words in report.errors[0].message
