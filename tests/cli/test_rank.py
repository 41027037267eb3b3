import json
import os
from itertools import zip_longest
from pathlib import Path
from select import select
from statistics import mean

import pytest

from breakout.cli import main
from breakout.playthrough.contest import workers
from breakout.playthrough.contest.games import Outcome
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
        capfd,
        idle,
        bot("keen.py", "game.score or __import__('os').chdir('/')", FOLLOW),
        "--levels",
        "set",
        "--seeds",
        "3",
        "--record",
        "a/b",
    )
    assert ([*players], "noise" in said) == (["keen", "idle"], False)
    keen = players["keen"]
    names = [f"a/b/keen-level-{level}-seed-{seed}.replay" for seed in range(3) for level in (1, 3)]
    games = [verify(load_replay(Path(name))).game for name in names]
    assert [(Path(each["replay"]), each["score"]) for each in keen["results"]] == [
        (Path(name), game.score) for name, game in zip(names, games, strict=True)
    ]
    assert keen["mean_score"] == pytest.approx(mean(game.score for game in games))
    assert keen["wins"] == keen["levels_cleared"] == sum(game.won for game in games) > 0
    assert (keen["games"], keen["within_noise_of"], keen["thinking_ms"] > 0) == (6, [], True)


def test_equals_share_a_place_and_bots_of_one_name_keep_their_own_helpers(capfd):
    for name, offset in (("a", 15), ("b", 15), ("c", 200)):
        Path(name).mkdir()
        Path(name, "helper.py").write_text(f"OFFSET = {offset}")
        bot(f"{name}/bot.py", "import helper", FOLLOW.replace("15", "helper.OFFSET"))
    a, b, c = (str(Path(name, "bot.py")) for name in "abc")
    assert main(["rank", a, b, c, "--levels", "set/0.toml", "--seeds", "3"]) == 0
    lines = capfd.readouterr().out.splitlines()
    assert [line.split()[:2] for line in lines[3:6]] == [["1.", a], ["1.", b], ["3.", c]]
    assert [("3 of 3" in line) for line in lines[3:6]] == [True, True, False]
    assert [line for line in lines if "noise" in line] == []


def play_by_table(monkeypatch, **scores):
    """Ctrl-C comes where a score is missing."""

    def play_all(terms, entrants):
        for entrant in entrants:
            for pairing, score in zip_longest(terms.pairings(entrant), scores[entrant.name]):
                if score is None:
                    raise KeyboardInterrupt
                yield pairing, Outcome(score)

    monkeypatch.setattr("breakout.cli.rank.play_all", play_all)
    return main(["rank", *scores, "--runs", "--seeds", "3"])


def test_the_table_says_which_differences_may_be_noise(capsys, monkeypatch):
    play_by_table(monkeypatch, weak=[10, 11, 12], good=[900, 500, 700], average=[500, 900, 650])
    assert [line for line in capsys.readouterr().out.splitlines() if "noise" in line] == [
        "The difference between good and average may be only noise."
    ]


def test_ctrl_c_keeps_the_results_of_those_who_have_finished(capsys, monkeypatch):
    assert play_by_table(monkeypatch, weak=[10, 11, 12], good=[900]) == 130
    table = capsys.readouterr().out
    assert ("1. weak" in table, "good" in table) == (True, False)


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
    lost, won = players["é"]["results"]
    assert (players["é"]["wins"], players["é"]["faults"]) == (1, 1)
    assert (lost["level"], lost["score"], bool(lost["fault"]), won["fault"]) == (1, 0, True, None)
    assert message in said
    assert (f"4 | {mistake}" in said) == (":4:" in message)


@pytest.mark.parametrize(("indexes", "wins"), [("0, 2", 0), ("0,", 2)])
def test_only_a_bot_that_is_always_late_is_withdrawn(capfd, monkeypatch, indexes, wins):
    monkeypatch.setattr(workers, "_TRIAL_GAMES", 3)
    late = bot("late.py", f"while game.level_index in ({indexes}): pass", FOLLOW)
    players, said = rank(capfd, late, "--levels", "set", "--seeds", "2", "--patience", "1")
    assert (players["late"]["wins"], players["late"]["games"]) == (wins, 4)
    assert ("withdrawn" in said) == (not wins)


def test_a_bot_that_hangs_as_it_loads_is_not_loaded_again(capfd, monkeypatch):
    monkeypatch.setattr("breakout.system.most_workers", lambda: 1)
    monkeypatch.setattr("breakout.cli.rank._LONGEST_PATIENCE", 0.2)
    Path("stuck.py").write_text("open('loads', 'a').write('+')\nimport time\ntime.sleep(99)\n")
    players, said = rank(capfd, "stuck.py", "--levels", "set")
    assert (players["stuck"]["faults"], Path("loads").read_text()) == (10, "+")
    assert "stuck.py:3: it hung while it was being loaded" in said


@pytest.mark.posix("fork")
def test_a_process_that_a_bot_starts_neither_holds_up_the_contest_nor_outlives_it(capfd):
    os.mkfifo("lifeline")
    lifeline = os.open("lifeline", os.O_RDONLY | os.O_NONBLOCK)
    lines = "import os, time", "held = open('lifeline', 'w')", "os.fork()", "time.sleep(40)"
    said = rank(capfd, bot("x.py", *lines), "--runs", "--seeds", "1", "--patience", "1")[1]
    assert "x.py:6: it hung" in said
    assert select([lifeline], [], [], 10)[0], "its child still has the pipe open"
    os.close(lifeline)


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
