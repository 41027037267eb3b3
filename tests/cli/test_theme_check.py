import json

import pytest

from breakout.cli import main
from tests.formats.files import write


def problems(capsys, path):
    status = main(["check", "--json", str(path)])
    files = json.loads(capsys.readouterr().out)["files"]
    found = [(file, each) for file in files for each in file["errors"] + file["warnings"]]
    return status, [(file["format"], each["line"], each["message"]) for file, each in found]


def level(folder, theme, name="1.toml"):
    write(folder, name, f"layout = 'RR'\ntheme = '{theme}'")
    return folder / name


def test_a_misspelt_theme_gets_a_located_warning(tmp_path, capsys):
    warning = "toml", 2, "unknown theme 'reaf'; did you mean 'reef'?"
    assert problems(capsys, level(tmp_path, "reaf")) == (0, [warning])


@pytest.mark.parametrize("name", ["Reef", "beside", "own"])
def test_a_theme_that_the_game_finds_gets_none(tmp_path, breakout_home, capsys, name):
    write(tmp_path, "beside.theme.toml", "")
    write(breakout_home, "themes/own.theme.toml", "")
    assert problems(capsys, level(tmp_path, name)) == (0, [])


def test_a_sets_theme_is_checked_once(tmp_path, capsys):
    write(tmp_path, "mine.theme.toml", "\n\ntitle = 3")
    for name in ("1.toml", "2.toml"):
        level(tmp_path, "mine", name)
    assert problems(capsys, tmp_path) == (1, [("theme", 3, "title must be text in quotes, not 3")])


def test_a_theme_is_checked_by_itself(tmp_path, capsys):
    write(tmp_path, "mine.theme.toml", "music = 'bos'")
    warning = "theme", 1, "unknown track 'bos'; did you mean 'boss'?"
    assert problems(capsys, tmp_path / "mine.theme.toml") == (0, [warning])
