"""Following a message's advice, as it is printed, gives the right level."""

import json
import re
import shlex

import pytest
from PIL import Image

from breakout.cli import main
from tests.formats import files
from tests.formats.files import picture, read, saved, tile_layer, tmx

_WORD = r"""(?:'[^']*'|"[^"]*"|[^\s;"'])+"""
_OPTIONS = re.compile(rf"""(?:(?:--(?:legend|columns) {_WORD}|(?=["']?--\w+=){_WORD}) ?)+""")


def options_in(message):
    """Each run of options that a message offers, as keyword arguments."""
    offers = []
    for run in _OPTIONS.findall(message):
        words = [part for word in shlex.split(run) for part in _flag_and_value(word)]
        given = list(zip(words[::2], words[1::2], strict=True))
        offers.append(
            {flag[2:]: int(value) if flag == "--columns" else value for flag, value in given}
        )
        if layers := [value for flag, value in given if flag == "--layer"]:
            offers[-1]["layer"] = layers
    return offers


def _flag_and_value(word):
    return word.split("=", 1) if word.startswith("--") else [word]


def white_backed():
    image = Image.new("RGBA", (3, 1), "white")
    image.alpha_composite(files.image_of(".R."))
    return saved(image)


def blurred():
    return saved(files.image_of("RG").resize((96, 4), Image.Resampling.BILINEAR))


CASES = {
    "n.csv": ("b,b,b\nn,b,n\n", ["BBB/.B.", "BBB/CBC"]),
    "gaps.txt": ("xx.\nxux\n", ["CC./CCC", "CC./C#C"]),
    "no-gaps.txt": ("xqx\nqqq\n", ["CCC/CCC", "C.C/..."]),
    "one.txt": ("XX\nXX\n", ["CC/CC"]),
    "words.csv": ("steel,lava,lava\nlava,red,steel\n", ["#CC/CR#", "#../.R#"]),
    "purple.txt": ("PP.\nRRP\n", ["CC./RRC", "##./RR#"]),
    "dozen.csv": ("2,12,0\n", ["2C.", "2x."]),
    "minus.json": ("[[2, 0, -1], [2, 2, 2]]", ["2.#/222", "2C./222"]),
    "marks.txt": ("$'.\n$$&\n", ["CC./CCC", "C#./CCC"]),
    "set.json": (
        '{"levels": [["x.x", "xxx"], ["u.x", "xxx"]]}',
        ["C.C/CCC C.C/CCC", "C.C/CCC #.C/CCC"],
    ),
    "types.json": ('[{"x": 0, "y": 0, "type": "tnt"}, {"x": 1, "y": 0}]', ["*C", "CC"]),
    "level.toml": (files.toml_level("Rn"), ["R.", "RC"]),
    "hash.txt": (".##.\n#..#\n", [".CC./C..C"]),
    "paired.map": ("1_ 2_ 1_\n2_ __ 2_\n", ["C2C/2.2"]),
    "triples.txt": ("R-_ _-_ G-_\n_-_ B-Y _-_\n", ["R.G/.B."]),
    "hits.txt": ("G2 00\nY3 R1\n", ["2./3R"]),
    "flat.json": ('{"bricks": [2, 0, 3, 0, 4, 4]}', ["2.3/.44"]),
    "pairs.py": ("bricks = [[2, 3], [4, 5], [6, 7]]", ["23/45/67"]),
    "Set": (files.lbreakout_level(["dQ"]), ["RC" + "." * 12 + ("/" + "." * 14) * 17]),
    "white.png": (white_backed(), [".R."]),
    "doubled.png": (saved(files.image_of("RRGG/RRGG/..BB/..BB")), ["RRGG/RRGG/..BB/..BB"]),
    "layers.tmx": (tmx(tile_layer("Bricks", [[1, 0]]), tile_layer("More", [[0, 2]])), ["RO"]),
}


@pytest.mark.parametrize("name", CASES)
def test_each_offer_of_a_files_one_message_gives_its_level(tmp_path, name):
    content, expected = CASES[name]
    report = read(tmp_path, name, content)
    [problem] = report.errors + report.warnings
    results = [read(tmp_path, name, content, **offer) for offer in options_in(problem.message)]
    assert [" ".join(map(picture, result.levels)) for result in results] == expected
    assert [result.errors + result.warnings for result in results] == [[]] * len(expected)


def test_a_wide_picture_loads_with_the_columns_that_are_offered(tmp_path):
    [offer] = options_in(read(tmp_path, "a.png", blurred()).errors[0].message)
    assert read(tmp_path, "a.png", blurred(), **offer).levels[0].columns == offer["columns"]


def test_the_legend_on_offer_keeps_the_one_that_was_given(tmp_path):
    [error] = read(tmp_path, "a.txt", "xn", legend="x=wall").errors
    offer, _ = options_in(error.message)
    assert picture(read(tmp_path, "a.txt", "xn", **offer).levels[0]) == "#."


@pytest.mark.parametrize("name", ["minus.json", "hash.txt", "layers.tmx", "flat.json"])
def test_advice_can_be_pasted_into_the_command(tmp_path, capsys, name):
    path = str(files.write(tmp_path, name, CASES[name][0]))
    assert main(["check", "--strict", "--json", path]) == 1
    [file] = json.loads(capsys.readouterr().out)["files"]
    [problem] = file["errors"] + file["warnings"]
    assert (
        main(["check", "--strict", path, *shlex.split(_OPTIONS.findall(problem["message"])[0])])
        == 0
    )


@pytest.mark.parametrize(("name", "text"), [("a.json", "{}"), ("a.xml", "<a/>"), ("a.py", "f()")])
def test_the_example_for_a_file_with_no_layout_loads(tmp_path, name, text):
    example = re.search("as in (.*), or a list", read(tmp_path, name, text).errors[0].message)[1]
    assert picture(read(tmp_path, name, example).levels[0]) == "C.C/222"
