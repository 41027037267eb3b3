import re
import zipfile

import pytest

from breakout import load_levels
from breakout.cli import main
from breakout.formats import set_title
from tests.formats.files import lbreakout_level, tile_layer, tmx, toml_level, write, zipped

SET = lbreakout_level(name="../Caf\xe9 #1") + lbreakout_level(["ab"], ["m"], name="", author="")


def convert(source, target, *options):
    return main(["convert", str(source), str(target), *options])


def listing(folder):
    return sorted(
        path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()
    )


@pytest.mark.parametrize(
    ("files", "source", "expected"),
    [
        ({"Set": SET}, "Set", ["001-cafe-1.toml", "002-level.toml"]),
        ({"a.csv": "1,2"}, "a.csv", ["a.toml"]),
        (
            {"A": SET, "B": lbreakout_level()},
            "",
            ["A/001-cafe-1.toml", "A/002-level.toml", "B/001-one.toml"],
        ),
        (
            {"10.txt": "R", "2": SET},
            "",
            ["10.toml", "2-001-cafe-1.toml", "2-002-level.toml"],
        ),
        ({"a.csv": "1,2", "A.txt": "R"}, "", ["001-A.toml", "002-a.toml"]),
        ({"x/1.txt": "R", "y/1.txt": "G"}, "", ["x/1.toml", "y/1.toml"]),
    ],
)
def test_what_is_written_loads_back_equal(tmp_path, files, source, expected):
    for name, text in files.items():
        write(tmp_path / "in", name, text)
    assert convert(tmp_path / "in" / source, tmp_path / "out") == 0
    assert listing(tmp_path / "out") == expected
    assert load_levels(tmp_path / "out") == load_levels(tmp_path / "in" / source)


def test_nothing_is_replaced_unasked(tmp_path, capsys):
    source, mine = write(tmp_path, "Set", SET), write(tmp_path, "out/002-level.toml", "mine")
    assert convert(source, tmp_path / "out") == 1
    assert "--force" in capsys.readouterr().err
    assert (listing(tmp_path / "out"), mine.read_text()) == ([mine.name], "mine")
    assert convert(source, tmp_path / "out", "--force") == 0
    assert load_levels(tmp_path / "out") == load_levels(source)


def test_a_bad_file_fails_and_the_others_are_written(tmp_path, capsys):
    write(tmp_path, "in/bad.txt", "q")
    write(tmp_path, "in/good.txt", "n")
    assert convert(tmp_path / "in", tmp_path / "out", "--legend", "n=wall") == 1
    assert listing(tmp_path / "out") == ["good.toml"]
    assert "bad.txt:1:1" in capsys.readouterr().err


def test_a_file_in_the_place_of_the_folder(tmp_path, capsys):
    path = write(tmp_path, "a.txt", "R")
    assert convert(path, path) == 1
    assert "is a file" in capsys.readouterr().err
    assert path.read_text() == "R"


MAP = tmx('<tileset firstgid="1" source="art/t.tsx"/>', tile_layer("bricks", [[1, 2]]))
TILESET = '<tileset><tile id="0" class="wall"/></tileset>'
CASTLE = {
    "set.toml": '# Mine\ntitle = "Castle"\ntheme = "dusk"\nlevels = ["z.tmx", "set.csv", "m.toml"]',
    "z.tmx": MAP,
    "set.csv": "1,2",
    "m.toml": toml_level("RR", before='theme = "Mine"\n'),
    "art/t.tsx": TILESET,
    "dusk.theme.toml": 'title = "Dusk"',
    "LICENSE": "Do as you like",
}


@pytest.fixture
def castle(tmp_path, breakout_home):
    write(breakout_home, "themes/mine.theme.toml", "")
    for name, text in {**CASTLE, "unused.theme.toml": "", "photo.png": "", ".old/a": "R"}.items():
        write(tmp_path / "castle", name, text)
    return tmp_path / "castle"


def members(path):
    with zipfile.ZipFile(path) as packed:
        return {name: packed.read(name).decode() for name in packed.namelist()}


@pytest.mark.parametrize("named", ["", "set.toml"])
def test_a_zip_holds_what_its_author_wrote_and_what_that_needs(castle, tmp_path, capsys, named):
    assert convert(castle / named, tmp_path / "a.zip", "--to", "zip") == 0
    assert members(tmp_path / "a.zip") == {**CASTLE, "mine.theme.toml": ""}
    assert load_levels(tmp_path / "a.zip") == load_levels(castle)
    assert main(["check", "--strict", str(tmp_path / "a.zip")]) == 0
    assert main(["show", str(tmp_path / "a.zip")]) == 0
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("packed", [False, True])
def test_as_toml_a_set_keeps_its_title_order_and_theme(castle, tmp_path, packed):
    in_a_folder = zipped({f"top/{name}": text for name, text in CASTLE.items()})
    source = write(tmp_path, "a.zip", in_a_folder) if packed else castle
    assert convert(source, tmp_path / "out", "--to", "toml") == 0
    levels = ["001-z.toml", "002-set.toml", "003-m.toml"]
    assert listing(tmp_path / "out") == [*levels, "dusk.theme.toml", "set.toml"]
    assert load_levels(tmp_path / "out") == load_levels(castle)
    assert set_title(tmp_path / "out") == "Castle"


@pytest.mark.parametrize(
    ("files", "source", "legend"),
    [
        ({"maps/a.tmx": MAP.replace("art/", "../"), "t.tsx": TILESET}, "maps", None),
        ({"a.txt": "n", "a.toml": toml_level("R")}, "", "n=wall"),
        ({"set.toml": toml_level("R")}, "", None),
        ({"x/1.txt": "R", "y/1.txt": "G"}, "", None),
        ({".hidden": SET}, ".hidden", None),
    ],
)
def test_what_would_not_load_the_same_is_packed_as_toml(tmp_path, capsys, files, source, legend):
    for name, text in files.items():
        write(tmp_path / "in", name, text)
    source, options = tmp_path / "in" / source, ["--legend", legend] if legend else []
    assert convert(source, tmp_path / "a.zip", "--to", "zip", *options) == 0
    assert load_levels(tmp_path / "a.zip") == load_levels(source, legend=legend)
    assert capsys.readouterr().err.count("packed as TOML") == 1
    assert set_title(tmp_path / "a.zip") == source.name


def test_a_zip_has_no_say_in_where_files_go(tmp_path):
    names = ["../../a.txt", "/b.txt", "C:/c.txt", "nul.txt", "d?.txt", "d*.txt", " ../e.txt"]
    source = write(tmp_path, "a.zip", zipped(dict.fromkeys(names, "R")))
    assert convert(source, tmp_path / "x" / "out") == 0
    written = [name for name in listing(tmp_path) if name != "a.zip"]
    assert len(written) == len(names)
    assert all(re.fullmatch(r"x/out/( \.-/)?[\w-]+\.toml", name) for name in written)


@pytest.mark.parametrize("to", ["zip", "lbreakout"])
def test_one_file_is_written_whole_and_replaces_nothing_unasked(castle, tmp_path, capsys, to):
    mine = write(tmp_path, "out", "mine")
    assert convert(castle, mine, "--to", to) == 1
    assert convert(castle, tmp_path, "--to", to, "--force") == 1
    write(castle, "bad.toml", "layout = 'q'")
    assert convert(castle, mine, "--to", to, "--force") == 1
    assert mine.read_text() == "mine"
    assert re.search("--force.*is a folder.*bad.toml:1", capsys.readouterr().err, re.DOTALL)
    (castle / "bad.toml").unlink()
    assert convert(castle, mine, "--to", to, "--force") == 0
    assert len(load_levels(mine)) == 3


def test_a_folder_that_is_named_like_a_zip_is_warned_of(castle, tmp_path, capsys):
    assert convert(castle, tmp_path / "a.zip") == 0
    assert "--to zip" in capsys.readouterr().err
