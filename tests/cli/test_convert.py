import pytest

from breakout import load_levels
from breakout.cli import main
from tests.formats.files import lbreakout_level, write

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
