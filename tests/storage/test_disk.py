"""Damaged files, newer files, failing disks, rival copies and sudden death."""

import json
import random
import shutil
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from breakout.migrations import FORMAT
from breakout.playthrough.playthrough import Playthrough
from breakout.storage.replay import load_replay
from breakout.storage.store import Store
from tests.storage.support import (
    QUICK,
    add_score,
    begin,
    bests,
    contents,
    high_scores,
    play_until,
    read_lines,
    run_python,
    start_python,
    write_lines,
)

FIXTURES = Path(__file__).parent / "fixtures" / "format-1"
FILES = ("settings.json", "scores.json", "saves/campaign.save", "replays/last-game.replay")
SETTINGS, SCORES, SAVE, REPLAY = FILES


def use_everything():
    """Read and write every kind of file. Returns the warnings."""
    warned = []
    store = Store(warned.append)
    store.saved_games()
    store.records()
    Playthrough.resume(store, "campaign")
    playthrough = begin(store, QUICK, QUICK, key="campaign")
    play_until(playthrough, "level-started")
    playthrough.close()
    store.save_settings()
    add_score(store, 99_999, "New", "campaign")
    store.flush()
    assert high_scores(store, "campaign")[0].name == "New"
    assert 0 in bests(playthrough, store)
    return warned


@pytest.fixture
def home(breakout_home):
    shutil.copytree(FIXTURES, breakout_home, dirs_exist_ok=True)
    return breakout_home


def assert_set_aside(path):
    damaged = path.read_bytes()
    [warning] = use_everything()
    aside = path.with_name(path.name + ".damaged-1")
    assert str(aside) in warning
    assert aside.read_bytes() == damaged
    assert path.is_file()
    assert use_everything() == []


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("data", [b"", b"\0\xff" * 99, b'{"a":' * 50_000], ids=len)
def test_rubbish_is_set_aside(home, name, data):
    (home / name).write_bytes(data)
    assert_set_aside(home / name)


@pytest.mark.parametrize("name", [SETTINGS, SCORES, SAVE])
def test_a_file_cut_short_is_set_aside(home, name):
    (home / name).write_bytes((home / name).read_bytes()[:-4])
    assert_set_aside(home / name)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        (SETTINGS, '"volume": 35', '"volume": 350'),
        (SETTINGS, '"hard"', '"cruel"'),
        (SETTINGS, "breakout-settings", "breakout-scores"),
        (SCORES, "12345", "NaN"),
    ],
)
def test_a_wrong_value_is_set_aside(home, name, old, new):
    (home / name).write_bytes((home / name).read_bytes().replace(old.encode(), new.encode()))
    assert_set_aside(home / name)


@pytest.mark.parametrize(
    ("line", "change"), [(0, {"set_key": "other"}), (0, {"level_count": 2}), (1, {"lives": -1})]
)
def test_a_save_that_does_not_add_up_is_set_aside(home, line, change):
    lines = read_lines(home / SAVE)
    lines[line] |= change
    write_lines(home / SAVE, lines)
    assert_set_aside(home / SAVE)


def test_a_second_damaged_file_does_not_replace_the_first(home):
    for text in ("first", "second"):
        (home / SETTINGS).write_text(text)
        Store(lambda message: None)
    assert [path.read_text() for path in sorted(home.glob("*.damaged-*"))] == ["first", "second"]


def test_a_folder_in_a_files_place_is_set_aside(breakout_home):
    (breakout_home / SCORES / "inside").mkdir(parents=True)
    assert len(use_everything()) == 1
    assert (breakout_home / f"{SCORES}.damaged-1" / "inside").is_dir()


@pytest.mark.parametrize("name", FILES)
def test_a_newer_file_is_left_untouched(home, name):
    path = home / name
    label = {"kind": "breakout-" + (path.stem if path.suffix == ".json" else path.suffix[1:])}
    newer = label | {"format": FORMAT + 1, "volume": "who knows"}
    if path.suffix == ".json":
        path.write_text(json.dumps(newer))
    else:
        write_lines(path, [newer])
    before = path.read_bytes()
    [warning] = use_everything()
    assert "newer version" in warning
    won = begin(Store(lambda message: None), QUICK, key="campaign")
    play_until(won, "victory")
    won.close()
    assert path.read_bytes() == before
    assert not list(home.rglob("*.damaged-*"))


def test_a_home_that_cannot_be_made_gives_one_warning(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("BREAKOUT_HOME", str(tmp_path / "file" / "home"))
    [warning] = use_everything()
    assert "The game goes on" in warning


# Past its file size limit a process's writes fail part-way, as they do on a full disk.
FULL = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (40, 40))"
# Permissions do not bind root.
READ_ONLY = "import os; os.getuid() or os.setuid(65534)"


@pytest.mark.parametrize(
    ("trouble", "mode"), [(FULL, 0o755), (READ_ONLY, 0o555)], ids=["full", "ro"]
)
@pytest.mark.posix("resource limits and user ids")
def test_a_failing_disk_gives_one_warning_and_loses_no_file(trouble, mode):
    code = f"""
from tests.storage.test_disk import use_everything
import os, sys
use_everything()  # Whatever is imported late may be out of reach afterwards.
os.environ["BREAKOUT_HOME"] = sys.argv[1]
{trouble}
print(*use_everything(), sep="\\n")
"""
    with TemporaryDirectory() as scratch:
        home = Path(scratch)
        shutil.copytree(FIXTURES, home, dirs_exist_ok=True)
        for path in (home, *home.rglob("*")):
            path.chmod(mode)
        before = contents(home)
        [warning] = run_python(code, home).splitlines()
        assert "The game goes on" in warning
        assert {path: data for path, data in contents(home).items() if data} == before


def test_running_copies_lose_no_score():
    code = """
import sys
from breakout.storage.records import Best
from breakout.storage.store import Store
from tests.storage.support import NORMAL, add_score
store, copy = Store(print), int(sys.argv[1])
print("ready", flush=True)
input()
for number in range(20):
    add_score(store, 1 + number, str(copy), f"set {number % 10}")
    store.add_best(f"{copy} {number}", NORMAL, Best(1, 1.0))
"""
    with ExitStack() as stack:
        copies = [stack.enter_context(start_python(code, copy)) for copy in range(3)]
        assert [copy.stdout.readline() for copy in copies] == ["ready\n"] * 3
        for copy in copies:
            print(file=copy.stdin, flush=True)
        assert [copy.communicate(timeout=120)[0] for copy in copies] == [""] * 3
    store = Store(pytest.fail)
    assert [len(high_scores(store, f"set {number}")) for number in range(10)] == [6] * 10
    assert len(store.records().bests) == 60


WRITER = """
import os, signal, sys, time
import filelock  # Now, or the files of its import would use up the countdown.
from breakout.storage.store import Store
from tests.storage.support import Playthrough, add_score, play

def die_at_a_file_operation(event, arguments):
    global countdown
    if event in ("open", "os.chmod", "os.rename") and (countdown := countdown - 1) == 0:
        os.kill(os.getpid(), signal.SIGKILL)

def write_for_ever():
    store = Store(print)
    while True:
        game = Playthrough.resume(store, "campaign")
        store.save_settings()
        add_score(store, game.game.tick, key="campaign")
        play(game, 1)
        game.close()

for line in sys.stdin:
    countdown, delay = map(float, line.split())
    if (writer := os.fork()) == 0:
        sys.addaudithook(die_at_a_file_operation)
        write_for_ever()
    if delay:
        time.sleep(delay)
        os.kill(writer, signal.SIGKILL)
    print(os.waitstatus_to_exitcode(os.waitpid(writer, 0)[1]), flush=True)
"""


@pytest.mark.posix("fork and SIGKILL")
def test_a_process_killed_while_it_writes_leaves_every_file_whole(home):
    """It dies before each file operation of a round in turn, and then at random moments."""
    rng = random.Random(0)
    deaths = [(countdown, 0) for countdown in range(1, 41)]
    deaths += [(-1, rng.uniform(0.01, 0.06)) for _ in range(10)]
    settings = Store(pytest.fail).settings
    ticks = []
    with start_python(WRITER) as parent:
        for death in deaths:
            print(*death, file=parent.stdin, flush=True)
            assert parent.stdout.readline() == "-9\n"
            store = Store(pytest.fail)
            assert store.settings == settings
            assert high_scores(store, "campaign", first_level=None)[0].score == 12_345
            ticks.append(Playthrough.resume(store, "campaign").game.tick)
            assert load_replay(home / REPLAY).length
    assert ticks == sorted(ticks)
    assert ticks[-1] > ticks[0]
    assert list(home.rglob("*.tmp")), "no write was interrupted"
    assert use_everything() == []
