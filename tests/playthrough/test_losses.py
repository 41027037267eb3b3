"""Nothing is deleted or replaced until what follows it is on the disk."""

import errno
import time
from datetime import date

import pytest

from breakout import Intent
from breakout.autopilot.players import new_player
from breakout.migrations import FORMAT
from breakout.playthrough.modes import AUTOPILOT
from breakout.playthrough.playback import verify
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.replay_files import find_replays
from breakout.playthrough.runs.starting import RunPlan
from breakout.storage import disk, saves
from breakout.storage.files import write_atomically
from breakout.storage.replay import load_replay
from breakout.storage.settings import Settings
from breakout.storage.store import Store
from tests.storage.support import (
    QUICK,
    begin,
    careless,
    high_scores,
    play,
    play_until,
    read_lines,
    write_lines,
)

DAY = date(2026, 12, 25)
DAILY = RunPlan.of_day(DAY)


@pytest.fixture
def refused(monkeypatch):
    """The disk refuses the files that match any pattern in this list."""
    patterns = []

    def write(path, data):
        if any(map(path.match, patterns)):
            raise OSError(errno.ENOSPC, "No space left on device")
        write_atomically(path, data)

    monkeypatch.setattr(disk, "write_atomically", write)
    return patterns


def played(playthrough, ticks, speed=100):
    playthrough.step(Intent(fire=True, choose=0), speed)
    play(playthrough, ticks, new_player().intent)
    playthrough.save()
    return playthrough


def lost(playthrough):
    play_until(playthrough, "game-over", careless)
    playthrough.close()
    return playthrough.game.score


def scores_in(store, pattern):
    paths = store.replays_folder.glob(f"{pattern}.replay")
    return sorted(verify(load_replay(path)).game.score for path in paths)


def saved_ticks():
    store = Store(pytest.fail)
    return sorted(Playthrough.resume(store, save.slot).game.tick for save in store.saved_games())


@pytest.mark.parametrize(("ticks", "speed"), [(0, 100), (1500, 50)], ids=["worse", "slowed"])
def test_the_days_best_replay_outlasts_a_damaged_history(store, breakout_home, ticks, speed):
    best = lost(played(DAILY.begin(store), 700))
    (breakout_home / "runs.json").write_text("{")
    later = lost(played(DAILY.begin(store), ticks, speed))
    assert (later > best, scores_in(store, f"daily-{DAY}")) == (speed < 100, [best])


def test_a_faster_run_takes_the_day_from_a_slowed_one(store):
    slowed = lost(played(DAILY.begin(store), 700, speed=50))
    faster = lost(DAILY.begin(store))
    assert scores_in(store, f"daily-{DAY}") == [faster] < [slowed]


@pytest.mark.parametrize("pattern", ["*", "runs.json", "daily-*", "best-*"])
def test_a_run_stays_saved_until_the_disk_has_taken_all_of_its_result(store, refused, pattern):
    lost(DAILY.begin(store))
    playthrough = played(DAILY.begin(store), 700)
    refused.append(pattern)
    score = lost(playthrough)
    assert len(saved_ticks()) == 1

    refused.clear()
    store.flush()
    assert saved_ticks() == []
    assert Store(pytest.fail).runs.read().daily_bests()[DAY].score == score
    for name in (f"daily-{DAY}", "best-*", "last-game"):
        assert scores_in(store, name)[-1] == score


def test_a_refused_score_keeps_its_save_and_is_written_along_with_the_next_game(store, refused):
    first = played(begin(store), 300)
    refused.append("scores.json")
    score = lost(first)
    second = played(first.again(seed=2), 10)
    assert len(saved_ticks()) == 2

    refused.clear()
    play(second, 128)
    store.background.wait()
    assert [entry.score for entry in high_scores(Store(pytest.fail))] == [score]
    assert [save.slot for save in store.saved_games()] == [second.slot.name]


def test_once_the_disk_recovers_continue_offers_only_what_is_current(store, refused):
    going, over = (played(begin(store, key=key), 300) for key in ("going", "over"))
    refused.append("*")
    played(going, 100).close()
    lost(over)
    refused.clear()
    assert Playthrough.resume(store, "going").game.tick == going.game.tick
    assert [save.slot for save in store.saved_games()] == ["going"]


def test_a_run_does_not_wait_for_the_scores_of_another_game(store, refused):
    refused.append("scores.json")
    lost(played(begin(store), 300))
    lost(played(DAILY.begin(store), 300))
    assert [save.slot for save in store.saved_games()] == ["set"]


def test_a_refused_save_and_refused_settings_are_written_later(store, refused):
    refused.append("*")
    played(begin(store), 9).close()
    store.settings.volume = 5
    store.save_settings()
    refused.clear()
    store.flush()
    assert (saved_ticks(), Store(pytest.fail).settings) == ([10], Settings(volume=5))


@pytest.mark.parametrize("from_one_save", [False, True])
@pytest.mark.parametrize("loser_saves_first", [False, True])
def test_the_copy_that_loses_leaves_the_others_game(store, from_one_save, loser_saves_first):
    stores = store, Store(pytest.fail)
    if from_one_save:
        played(RunPlan(1, "normal").begin(store), 300).close()
        kept, loser = (Playthrough.resume(each, "run") for each in stores)
    else:
        kept, loser = (RunPlan(1, "normal").begin(each) for each in stores)
    if loser_saves_first:
        played(loser, 300)
    played(kept, 400).close()
    lost(loser)
    assert saved_ticks() == [kept.game.tick]


def test_a_game_that_ends_unsaved_removes_nothing_that_another_copy_wrote_since(store):
    played(begin(store, QUICK), 60).close()
    winner, other = (Playthrough.resume(each, "set") for each in (store, Store(pytest.fail)))
    played(other, 1).close()
    play_until(winner, "victory")
    winner.close()
    assert saved_ticks() == [other.game.tick]


def test_with_the_clock_set_back_the_oldest_save_still_goes_first(store, monkeypatch):
    monkeypatch.setattr(saves, "MAX_SAVES", 3)
    for year, key in enumerate("abcde"):
        monkeypatch.setattr(time, "time", lambda year=year: 1e9 - 3e7 * year)
        played(begin(store, key=key), 200)
    assert [save.slot for save in store.saved_games()] == ["e", "d", "c"]


@pytest.mark.parametrize("change", [{"rules": "modern-9999"}, {"format": FORMAT + 1}], ids=str)
def test_files_that_cannot_be_read_stay_and_block_no_new_ones(store, breakout_home, change):
    lost(played(DAILY.begin(store), 300))
    played(begin(store, key="campaign"), 200).close()
    foreign = {}
    for path in (*breakout_home.glob("saves/*"), *breakout_home.glob("replays/*")):
        header, *lines = read_lines(path)
        write_lines(path, [header | change, *lines])
        foreign[path] = path.read_bytes()

    score = lost(played(DAILY.begin(store), 400))
    for ticks in (200, 9):
        played(begin(store, key="campaign", replace_save=True), ticks).close()
    [save] = store.saved_games()
    assert Playthrough.resume(store, save.slot).game.tick == 10
    assert scores_in(store, f"daily-{DAY}-2") == [score]
    [last] = (file for file in find_replays(store) if file.header and file.is_fleeting)
    assert load_replay(last.path).length == 10
    assert {path: path.read_bytes() for path in foreign} == foreign


@pytest.mark.parametrize("start", [RunPlan(1, "normal").begin, begin], ids=["run", "set"])
def test_each_best_game_keeps_its_replay(store, start):
    first, worse, better = (lost(played(start(store), ticks)) for ticks in (700, 0, 1400))
    lost(start(store))
    assert worse < first < better
    assert scores_in(store, "best-*") == [first, better]


def test_a_game_by_the_autopilot_is_no_best(store):
    assert lost(played(RunPlan(1, "normal", mode=AUTOPILOT).begin(store), 300))
    assert scores_in(store, "best-*") == []


def test_a_replay_that_is_asked_for_is_kept_once_and_replaces_none(store, refused):
    games = [played(begin(store, mode=AUTOPILOT), ticks) for ticks in (1, 2)]
    refused.append("*")
    assert not games[0].keep_replay()
    refused.clear()
    assert all(playthrough.keep_replay() for playthrough in games * 2)
    kept = {path.stem: load_replay(path).length for path in store.replays_folder.iterdir()}
    assert kept == {"set-0-points": 2, "set-0-points-2": 3}
