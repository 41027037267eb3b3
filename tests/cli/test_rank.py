import json
from pathlib import Path
from statistics import mean

import pytest

from breakout.cli import main
from breakout.playthrough.contest import workers
from breakout.playthrough.playback import verify
from breakout.playthrough.runs.proof import prove_start
from breakout.storage.replay import load_replay

FOLLOW = "return Intent(target_x=game.balls[0].position.x + 15, fire=True)"


@pytest.fixture(autouse=True)
def classroom(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("set").mkdir()
    for name, layout in enumerate(("RRRRRRRRRR", "##", "..RR..RR..")):
        Path(f"set/{name}.toml").write_text(f"layout = '{layout}'")


def bot(name, *lines):
    Path(name).parent.mkdir(exist_ok=True)
    body = "".join(f"    {line}\n" for line in lines)
    Path(name).write_text(f"from breakout import *\ndef intent(game):\n{body}", encoding="utf-8")
    return name


def rank(capfd, *arguments):
    assert main(["rank", *arguments, "--json"]) == 0
    said = capfd.readouterr()
    return {each["name"]: each for each in json.loads(said.out)["players"]}, said.err


def test_players_are_ranked_by_the_scores_of_their_replays(capfd):
    idle = bot("idle.py", "print('noise')", "return Intent()")
    players, said = rank(
        capfd, idle, bot("keen.py", FOLLOW), "--levels", "set", "--seeds", "3", "--record", "a/b"
    )
    assert ([*players], "noise" in said) == (["keen", "idle"], False)
    keen = players["keen"]
    names = [f"a/b/keen-level-{level}-seed-{seed}.replay" for level in (1, 3) for seed in range(3)]
    games = [verify(load_replay(Path(name))).game for name in names]
    assert keen["mean_score"] == pytest.approx(mean(game.score for game in games))
    assert keen["wins"] == keen["levels_cleared"] == sum(game.won for game in games) > 0
    assert (keen["games"], keen["within_noise_of"], keen["thinking_ms"] > 0) == (6, [], True)


def test_the_table_names_noise_and_bots_of_one_name_keep_their_own_helpers(capfd):
    for name, offset in (("a", 15), ("b", 15), ("c", 200)):
        Path(name).mkdir()
        Path(name, "helper.py").write_text(f"OFFSET = {offset}")
        bot(f"{name}/bot.py", "import helper", FOLLOW.replace("15", "helper.OFFSET"))
    a, b, c = (str(Path(name, "bot.py")) for name in "abc")
    assert main(["rank", a, b, c, "--levels", "set/0.toml", "--seeds", "3"]) == 0
    lines = capfd.readouterr().out.splitlines()
    assert [line.split()[1] for line in lines[3:6]] == [a, b, c]
    assert [("3 of 3" in line) for line in lines[3:6]] == [True, True, False]
    assert [line for line in lines if "noise" in line] == [
        f"The difference between {a} and {b} may be only noise."
    ]


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ("1 / 0", "é.py:4: ZeroDivisionError"),
        ("10**10**10", "é.py:4: it hung"),
        ("import os; os._exit(3)", "é.py: it ended its process, with exit status 3"),
    ],
)
def test_a_fault_loses_that_game_alone_and_is_shown(capfd, mistake, message):
    faulty = bot("é.py", "if game.level_index == 0 and game.score:", f"    {mistake}", FOLLOW)
    players, said = rank(capfd, faulty, "--levels", "set", "--seeds", "1", "--patience", "1")
    [fault] = players["é"]["faults"]
    assert (players["é"]["wins"], fault["level"], fault["seed"]) == (1, 1, 0)
    assert message in said
    assert (f"4 | {mistake}" in said) == (":4:" in message)


@pytest.mark.parametrize(("level_index", "withdrawn"), [("0, 2", True), ("2,", False)])
def test_only_a_bot_that_is_always_late_is_withdrawn(capfd, monkeypatch, level_index, withdrawn):
    monkeypatch.setattr(workers, "_MOST_TIMEOUTS", 1)
    monkeypatch.setattr(workers.system, "most_workers", lambda: 1)
    late = bot("late.py", f"while game.level_index in ({level_index}): pass", FOLLOW)
    players, said = rank(capfd, late, "--levels", "set", "--seeds", "2", "--patience", "1")
    assert ("withdrawn" in said, players["late"]["wins"]) == (withdrawn, 0 if withdrawn else 2)


def test_runs_are_played_from_their_seeds_and_a_lone_bot_may_print(capfd):
    chatty = bot("chatty.py", "game.tick or print('hello')", "return Intent(fire=True)")
    options = "--runs", "--tier", "2", "--seeds", "1", "--first-seed", "7", "--record", "."
    players, said = rank(capfd, chatty, *options)
    replay = load_replay(Path("chatty-run-seed-7.replay"))
    start, game = prove_start(replay), verify(replay).game
    assert (start.seed, start.tier, game.is_over, len(game.perks) > 0) == (7, 2, True, True)
    assert (players["chatty"]["mean_score"], "hello" in said) == (game.score, True)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--tier", "1"], 2, "add --runs"),
        (["--levels", "set/1.toml"], 1, "no brick to break"),
        (["--levels", "set", "--record", "set/0.toml"], 1, "cannot make this folder"),
        (["--runs", "--record", "."], 1, "is not a replay"),
    ],
)
def test_a_contest_that_cannot_start_says_why(capsys, arguments, status, message):
    Path("weak-run-seed-3.replay").write_text("my notes")
    assert main(["rank", "weak", *arguments]) == status
    assert message in capsys.readouterr().err


def test_an_unknown_player_is_told_the_known_ones(capsys):
    with pytest.raises(SystemExit):
        main(["rank", "champion"])
    assert "neither a bot's file nor one of weak" in capsys.readouterr().err
