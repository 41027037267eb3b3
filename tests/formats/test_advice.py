"""Following a message's advice, as it is printed, gives the right level or another warning."""

import argparse
import json
import re
import shlex

import pytest
from PIL import Image

from breakout.cli import main
from breakout.cli.common import add_reading_options, reading_options
from tests.formats import files
from tests.formats.files import picture, read, saved, tile_layer, tmx
from tests.formats.home_made import HOME_MADE

_OFFER = re.compile(r"(?:; try | or )(.*?) \(((?:\d+ levels, the first )?\d+ by \d+, [^)]*)\)")


def offers_in(message):
    """The options of each offer, as the command line reads them, and what it promises."""
    add_reading_options(parser := argparse.ArgumentParser())
    for words, promise in _OFFER.findall(message[max(message.find("; try "), 0) :]):
        options = reading_options(parser.parse_args(shlex.split(words)))
        yield {name: value for name, value in options.items() if value}, promise


def options_in(message):
    return [options for options, _ in offers_in(message)]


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
    "twelve.c": ("int level[] = {2,2,2,2,3,3,0,0,4,0,0,0};", ["2222/33../4...", "222233/..4..."]),
    "colons.csv": ("1:2,0:0\n1:2,1:2\n", ["C./CC", "CC/CC"]),
    "pairs.py": ("bricks = [[2, 3], [3, 5], [6, 7]]", ["23/35/67"]),
    "Set": (files.lbreakout_level(["dQ"]), ["RC" + "." * 12 + ("/" + "." * 14) * 17]),
    "white.png": (white_backed(), [".R."]),
    "doubled.png": (saved(files.image_of("RRGG/RRGG/..BB/..BB")), ["RRGG/RRGG/..BB/..BB"]),
    "size.txt": ("2 2\n3 3\n4 4", ["22/33/44"]),
    "title.txt": ("Robot\nGGGGGG", ["GGGGGG"]),
    "fenced.txt": ("```\nRR\nGG\n```\n", ["RR/GG"]),
    "parted.csv": ("2,2\n3,3\n\n4,4\n5,5\n", ["22/33 44/55"]),
    "data.py": ("def f():\n    a = [[2, 3], [4, 5]]\n    return a\n", ["23/45"]),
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
    offers = options_in(read(tmp_path, "a.png", blurred()).errors[0].message)
    levels = [read(tmp_path, "a.png", blurred(), **offer).levels[0] for offer in offers]
    assert [(level.columns, level.rows) for level in levels] == [(24, 1), (24, 2)]


@pytest.mark.parametrize("name", HOME_MADE)
def test_no_chain_of_advice_ends_at_a_wrong_level_in_silence(tmp_path, name):
    text, doubt, _, right = HOME_MADE[name]
    first = read(tmp_path, name, text)
    assert doubt in " ".join(problem.message for problem in first.errors + first.warnings)
    waiting, ends = [{}], set()
    for options in waiting:
        report = read(tmp_path, name, text, **options)
        problems = report.errors + report.warnings
        for offer, promise in (each for one in problems for each in offers_in(one.message)):
            result = read(tmp_path, name, text, **(options | offer))
            level = result.levels[0]
            assert f"{level.columns} by {level.rows}, {level.bricks} brick" in promise
            assert ("with a warning" in promise) == bool(result.warnings)
            waiting += [options | offer] * (options | offer not in waiting)
        ends |= set() if problems else {" ".join(map(picture, report.levels))}
    assert ends == {right}


@pytest.mark.parametrize("name", HOME_MADE)
def test_its_author_can_explain_a_home_made_file(tmp_path, name):
    text, _, options, right = HOME_MADE[name]
    report = read(tmp_path, name, text, **options)
    assert (" ".join(map(picture, report.levels)), report.warnings) == (right, [])


def test_each_offer_is_drawn(tmp_path, capsys):
    assert main(["show", str(files.write(tmp_path, "n.csv", CASES["n.csv"][0]))]) == 1
    lines = [line.strip() for line in capsys.readouterr().err.splitlines()]
    assert "(3 by 2, 4 bricks) or" in lines[0]
    assert [line for line in lines[3:] if "--legend" not in line] == ["BBB", ".B.", "BBB", "CBC"]


def test_an_offer_that_is_not_enough_says_so(tmp_path):
    text = files.toml_level("Rn", before="par = 0\n")
    assert "(which leaves other errors)" in read(tmp_path, "a.toml", text).errors[1].message


def test_the_legend_on_offer_keeps_the_one_that_was_given(tmp_path):
    [error] = read(tmp_path, "a.txt", "xn", legend="x=wall").errors
    offer, _ = options_in(error.message)
    assert picture(read(tmp_path, "a.txt", "xn", **offer).levels[0]) == "#."


def test_a_comma_stays_in_the_legend_on_offer(tmp_path):
    [error] = read(tmp_path, "a.txt", "R,x", legend=",=wall").errors
    offer, _ = options_in(error.message)
    assert picture(read(tmp_path, "a.txt", "R,x", **offer).levels[0]) == "R#C"


def test_a_key_that_no_option_can_name_spoils_only_its_offer(tmp_path):
    text = '[{"a,b": 0, "c": 0}, {"a,b": 1, "c": 0}]'
    assert "leaves other errors" in read(tmp_path, "a.json", text).errors[0].message


def test_a_reading_with_no_bricks_is_not_offered(tmp_path):
    [warning] = read(tmp_path, "a.csv", "x,y,glow\n0,0,0\n1,0,0\n").warnings
    assert (options_in(warning.message), "has no effect" in warning.message) == ([], True)


def test_every_tells_of_the_listed_bricks_that_it_leaves_out(tmp_path):
    text = json.dumps([{"x": x, "y": 0} for x in range(5)])
    assert "leaves out 2 bricks" in read(tmp_path, "a.json", text, every=2).warnings[0].message


@pytest.mark.parametrize("name", ["minus.json", "hash.txt", "layers.tmx", "flat.json"])
def test_advice_can_be_pasted_into_the_command(tmp_path, capsys, name):
    path = str(files.write(tmp_path, name, CASES[name][0]))
    assert main(["check", "--strict", "--json", path]) == 1
    [file] = json.loads(capsys.readouterr().out)["files"]
    [problem] = file["errors"] + file["warnings"]
    words = shlex.split(problem["message"].partition("; try ")[2].partition(" (")[0])
    assert main(["check", "--strict", path, *words]) == 0


@pytest.mark.parametrize(("name", "text"), [("a.json", "{}"), ("a.xml", "<a/>"), ("a.py", "f()")])
def test_the_example_for_a_file_with_no_layout_loads(tmp_path, name, text):
    example = re.search("as in (.*), or a list", read(tmp_path, name, text).errors[0].message)[1]
    assert picture(read(tmp_path, name, example).levels[0]) == "C.C/222"
