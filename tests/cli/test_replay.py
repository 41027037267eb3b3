import sys
from types import SimpleNamespace

import pytest

from breakout.cli import main
from breakout.game import game as game_module
from breakout.storage.store import Store
from tests.storage.support import begin, play, read_lines, run_python, write_lines


@pytest.fixture
def path(breakout_home):
    playthrough = begin(Store(pytest.fail))
    play(playthrough, 400)
    return playthrough.close()


def test_verify_needs_no_window(path):
    code = "import sys, breakout.cli as cli; print(cli.main(), 'pyglet' in sys.modules)"
    said, result = run_python(code, "replay", path, "--verify").splitlines()
    score = read_lines(path)[-1]["snapshot"]["score"]
    assert said == f"{path}: verified 400 ticks; it ends on level 1 with a score of {score}"
    assert result == "0 False"


def test_verify_names_the_first_tick_that_differs(path, capsys):
    lines = read_lines(path)
    lines[-2]["target_x"][9] += 0.25
    write_lines(path, lines)
    assert main(["replay", str(path), "--verify"]) == 1
    assert "tick 330 is the first that differs" in capsys.readouterr().err


@pytest.mark.parametrize(
    "claim", [{"rules": "modern-1"}, {"rules": "modern"}, {"difficulty": "hard"}], ids=str
)
def test_verify_refuses_a_header_that_names_other_rules(path, capsys, claim):
    header, *lines = read_lines(path)
    write_lines(path, [header | claim, *lines])
    assert main(["replay", str(path), "--verify"]) == 1
    assert "but it was played by classic at normal" in capsys.readouterr().err


def test_verify_shows_where_the_game_raises(path, capsys, monkeypatch):
    def faulty_tick(state, intent):
        raise KeyError("\x1b[2J")

    monkeypatch.setattr(game_module, "play_tick", faulty_tick)
    assert main(["replay", str(path), "--verify"]) == 1
    error = capsys.readouterr().err
    assert "in faulty_tick" in error
    assert "tick 1 raises KeyError" in error
    assert "\x1b" not in error


@pytest.mark.parametrize("flags", [[], ["--verify"]])
@pytest.mark.parametrize(
    ("name", "reason"), [("none", "there is no such"), ("text", "not a replay")]
)
def test_a_bad_file_gets_one_line(tmp_path, capsys, flags, name, reason):
    (tmp_path / "text").write_text("layout = 'R'")
    assert main(["replay", str(tmp_path / name), *flags]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith(f"{tmp_path / name}: {reason}")


def test_without_verify_the_window_gets_the_replay(path, monkeypatch):
    watched = []
    launch = SimpleNamespace(watch_replay=lambda replay: watched.append(replay.length) or 0)
    monkeypatch.setitem(sys.modules, "breakout.ui.launch", launch)
    assert main(["replay", str(path)]) == 0
    assert watched == [400]
