"""What `play` refuses before it opens a window."""

import pytest

from breakout.cli import main
from tests.formats.files import lbreakout_level


@pytest.mark.parametrize(
    ("text", "options", "status", "complaint"),
    [
        ("RRR\nRQR\n", [], 1, "level.txt:2:2: "),
        ("###\n", [], 1, "no brick to break"),
        ("RRR\n", ["--level", "2"], 2, "there is no level 2"),
        ("RRR\n", ["--record", "level.txt"], 1, "level.txt"),
    ],
)
def test_bad_input_is_explained(text, options, status, complaint, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "level.txt").write_text(text)
    assert main(["play", "level.txt", *options]) == status
    assert complaint in capsys.readouterr().err
    assert (tmp_path / "level.txt").read_text() == text


@pytest.mark.parametrize(
    "arguments", [["dance"], ["play", "--difficulty", "x"], ["play", "--level", "0"]]
)
def test_bad_usage_exits_with_2(arguments):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code == 2


def test_a_folder_with_more_levels_than_a_save_can_hold_is_refused(tmp_path, capsys):
    for name in "AB":
        (tmp_path / name).write_text(lbreakout_level(["d" * 14] * 18) * 1001)
    assert main(["play", str(tmp_path)]) == 1
    assert "more than 2,000 levels" in capsys.readouterr().err


def test_a_path_with_no_command_suggests_play(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([str(tmp_path)])
    assert "put `play` before it" in capsys.readouterr().err
