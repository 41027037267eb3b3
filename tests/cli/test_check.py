import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from breakout import Rules, load_levels
from breakout.autopilot.trial import Trial, play_level
from breakout.cli import main
from breakout.cli.trial_report import full_outcome, trials_json
from tests.formats.files import lbreakout_level, toml_level, write


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def check_json(capsys, *arguments):
    status = main(["check", "--json", *arguments])
    return status, json.loads(capsys.readouterr().out)["files"]


def test_the_json_of_a_good_file_and_a_bad_one(tmp_path, capsys):
    write(
        tmp_path, "set/1.toml", toml_level("RR#", ".2.", before='name = "Gate"\nauthor = "Ada"\n')
    )
    write(tmp_path, "set/more/2.csv", "R,R\nR,q")
    status, (good, bad) = check_json(capsys, "set")
    level = {"name": "Gate", "author": "Ada", "rows": 2, "columns": 3, "bricks": 4, "breakable": 3}
    assert good == {
        "path": str(Path("set/1.toml")),
        "format": "toml",
        "errors": [],
        "warnings": [],
        "levels": [level],
    }
    [error] = bad["errors"]
    assert (status, bad["levels"], error["line"], error["column"]) == (1, [], 2, 3)


def test_every_error_comes_with_its_line_and_a_caret(tmp_path, capsys):
    write(tmp_path, "a.txt", "layout = '''\nRRqR\n\u58c1P\nR'''")
    assert main(["check", "a.txt", "--legend", "\u58c1=wall"]) == 1
    out, err = capsys.readouterr()
    lines = err.splitlines()
    assert lines[0].startswith("a.txt:2:3: unknown symbol 'q'")
    assert lines[1:3] == ["    2 | RRqR", "      |   ^"]
    assert lines[4:6] == ["    3 | \u58c1P", "      |   ^"]
    assert "a.txt: read as toml, 2 errors" in out


@pytest.mark.parametrize(
    ("rows", "place", "words"),
    [
        (["##"], (2, 1), "nothing to break"),
        (["R###", ".#G#", ".###"], (3, 3), "1 brick that no ball can reach"),
    ],
)
def test_warnings_fail_only_a_strict_check(tmp_path, capsys, rows, place, words):
    write(tmp_path, "a.toml", toml_level(*rows))
    status, [file] = check_json(capsys, "a.toml")
    [warning] = file["warnings"]
    assert (status, (warning["line"], warning["column"])) == (0, place)
    assert words in warning["message"]
    assert main(["check", "--strict", "a.toml"]) == 1


@pytest.mark.parametrize(
    ("rows", "moves", "is_dead_end"),
    [
        (["####ss####"], "right", True),
        (["..........", "ssssssssss"], "down", True),
        (["####s..###"], "right", False),
    ],
    ids=["jammed door", "shutter", "door with room"],
)
def test_moving_walls_that_never_open_get_a_warning(tmp_path, capsys, rows, moves, is_dead_end):
    legend = f'[legend]\ns = {{ kind = "wall", moves = "{moves}" }}'
    write(tmp_path, "a.toml", toml_level("RRRRRRRRRR", *rows, after=legend))
    _, [file] = check_json(capsys, "a.toml")
    found = [(w["line"], "10 bricks that moving walls" in w["message"]) for w in file["warnings"]]
    assert found == [(2, True)] * is_dead_end


def test_a_boss_phase_that_no_ball_can_hurt_gets_a_warning(tmp_path, capsys):
    legend = "[legend]\ne = { kind = 'boss' }\na = { kind = 'boss-armor' }\n"
    boss = "[boss]\nphases = [{ open = 'right' }, { open = 'left' }, { open = 'right' }]"
    write(tmp_path, "a.toml", toml_level("..........", "...ea.....", after=legend + boss))
    _, [file] = check_json(capsys, "a.toml")
    [warning] = file["warnings"]
    assert (warning["line"], warning["column"]) == (3, 4)
    assert "no ball can hurt in phases 1 and 3:" in warning["message"]


def test_one_level_of_a_folder(tmp_path, capsys):
    write(tmp_path, "set/1.txt", "RR")
    write(tmp_path, "set/2", lbreakout_level(["E"]) + lbreakout_level(name="Third"))
    status, [file] = check_json(capsys, "set", "--level", "3", "--strict")
    assert (status, [level["name"] for level in file["levels"]]) == (0, ["Third"])
    assert main(["check", "set", "--level", "4"]) == 2
    assert "has 3 levels" in capsys.readouterr().err


@pytest.mark.parametrize(
    "option",
    [
        ["--level", "0"],
        ["--legend", "b=plian"],
        ["--seeds", "0"],
        ["--skill", "ace"],
        ["--rules", "new"],
    ],
)
def test_bad_usage(option):
    with pytest.raises(SystemExit) as caught:
        main(["check", "a.txt", *option])
    assert caught.value.code == 2


def test_a_missing_file_is_a_failed_check(capsys):
    assert main(["check", "nowhere.toml"]) == 1
    assert "no such file" in capsys.readouterr().err


def test_a_name_stays_text(tmp_path, capsys):
    write(tmp_path, "a\x9b.toml", toml_level("R", before='name = "[red]\\u001b[2J"\n'))
    write(tmp_path, "b.txt", "R\x1bR")
    main(["check", "."])
    printed = "".join(capsys.readouterr())
    assert "[red]\ufffd[2J" in printed
    assert "\x1b" not in printed
    assert "\x9b" not in printed


def run_check(*arguments, **options):
    command = [sys.executable, "-m", "breakout", "check", *arguments]
    return subprocess.run(command, stdout=subprocess.PIPE, check=False, **options)


def test_play_tells_which_levels_were_cleared(tmp_path):
    write(tmp_path, "1.txt", "RRRR")
    write(tmp_path, "2.txt", "##")
    write(tmp_path, "3.txt", ".###......\n.#R#......\n.###......\nP#........")
    # By the modern rules, comets would reach the sealed brick.
    result = run_check("--play", "--json", ".", "--rules", "classic")
    easy, empty, sealed = json.loads(result.stdout)["files"]
    assert (easy["levels"][0]["cleared"], easy["errors"]) == (True, [])
    assert 0 < easy["levels"][0]["seconds"] < 600
    assert (empty["levels"][0]["seconds"], empty["errors"]) == (0, [])
    assert (sealed["levels"][0]["cleared"], result.returncode) == (False, 1)
    assert "did not clear" in sealed["errors"][0]["message"]
    assert "play 3.txt --level 1 --autopilot --seed 0" in sealed["errors"][0]["message"]


@pytest.mark.parametrize("ruleset", ["modern", "classic"])
def test_a_skill_plays_each_seed_by_the_chosen_rules(tmp_path, ruleset):
    write(tmp_path, "a.txt", "RRRRRRRRRR")
    result = run_check("a.txt", "--json", "--skill", "good", "--seeds", "2", "--rules", ruleset)
    [level], rules = load_levels("a.txt"), Rules.preset("normal", ruleset)
    times = [play_level(level, seed, skill="good", rules=rules).seconds for seed in (0, 1)]
    [facts] = json.loads(result.stdout)["files"][0]["levels"]
    assert (facts["seconds_range"], facts["clear_rate"]) == (sorted(times), 1)


def test_a_level_that_a_skill_never_clears_is_an_error(tmp_path):
    write(tmp_path, "a.txt", ".###......\n.#R#......\n.###......\nP#........")
    options = "--play", "--skill", "weak", "--rules", "classic"
    result = run_check("a.txt", *options, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, "cleared 0 of 1; lives lost" in result.stdout) == (1, True)
    assert "the weak player did not clear the level" in result.stderr
    assert "--seed 0 --difficulty normal --rules classic --skill weak" in result.stderr


def test_a_lost_game_counts_for_lives_but_not_for_time():
    trials = [
        Trial(bricks_left=0, lives=3, seconds=60, score=9000, last_bricks_seconds=2),
        Trial(bricks_left=9, lives=0, seconds=10, lives_lost=3),
        Trial(bricks_left=0, lives=2, seconds=100, score=4000, last_bricks_seconds=7, lives_lost=1),
        Trial(bricks_left=0, lives=1, seconds=70, last_bricks_seconds=3, lives_lost=2),
    ]
    assert full_outcome(trials) == (
        "cleared 3 of 4 in 70 s (60 to 100 s); lives lost 1.5 a play; last 3 bricks 4 s; "
        "score 4,000"
    )
    assert trials_json(trials) == {
        "cleared": True,
        "seconds": 70,
        "clear_rate": 0.75,
        "seconds_range": [60, 100],
        "lives_lost": 1.5,
        "last_bricks_seconds": 4,
        "failed_seeds": [1],
    }


@pytest.mark.posix("a pseudo-terminal")
def test_progress_shows_on_a_terminal_and_any_encoding_will_do(tmp_path):
    write(tmp_path, "caf\xe9.txt", "R")
    screen, terminal = os.openpty()
    settings = {**os.environ, "TERM": "xterm", "PYTHONIOENCODING": "ascii"}
    result = run_check("--play", ".", stderr=terminal, env=settings)
    shown = os.read(screen, 2**16)
    os.close(screen)
    os.close(terminal)
    assert b"Reading files" in shown
    assert b"caf?: 1 column, 1 row, 1 brick, 1 to break; cleared in" in result.stdout
    assert result.stdout.endswith(b"1 of 1 cleared\n")
