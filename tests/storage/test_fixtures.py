"""Files of each format must work in every later release.

`fixtures/record.py` made them, but for `format-1/odd`, which the same release wrote.
"""

import json
import shutil
from pathlib import Path

import pytest

from breakout import Intent
from breakout.game.game import SkipReason
from breakout.migrations import FORMAT
from breakout.playthrough.modes import CAMPAIGN, PRACTICE
from breakout.playthrough.playback import Playback, verify
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.runs.proof import prove_start
from breakout.storage.level_set import LevelSet
from breakout.storage.records import Best
from breakout.storage.replay import load_replay
from breakout.storage.store import Store
from tests.storage.fixtures.record import SETTINGS
from tests.storage.support import (
    ENDLESS,
    NORMAL,
    QUICK,
    ZOO,
    add_score,
    high_scores,
    play,
    run_python,
)

FIXTURES = Path(__file__).parent / "fixtures"
ODD = FIXTURES / "format-1" / "odd"
REPLAY = Path("replays", "last-game.replay")


@pytest.fixture(params=range(1, FORMAT + 1))
def stored_format(request):
    return request.param


@pytest.fixture
def old_store(breakout_home, stored_format):
    shutil.copytree(FIXTURES / f"format-{stored_format}", breakout_home, dirs_exist_ok=True)
    return Store(pytest.fail)


def test_settings(old_store):
    assert old_store.settings == SETTINGS


def test_scores_outlast_the_next_write(old_store):
    before = old_store.records()
    [table] = before.tables
    [entry] = table.scores
    assert (entry.name, entry.score, entry.level) == ("Zoë", 12_345, 3)
    assert (table.key.conditions, before.titles) == (NORMAL, {"campaign": "Campaign"})
    assert len(before.top_scores()) == 2
    add_score(old_store, 5)
    old_store.flush()
    after = Store(pytest.fail).records()
    assert (after.tables[0], after.bests, after.old_bests) == (
        table,
        before.bests,
        before.old_bests,
    )


def test_the_save_resumes_where_the_replay_ends(old_store, breakout_home):
    playback = Playback(load_replay(breakout_home / REPLAY))
    playback.seek(playback.length)
    [info] = [save for save in old_store.saved_games() if not save.run]
    resumed = Playthrough.resume(old_store, info.slot)
    assert (resumed.level_number, resumed.mode, resumed.setup.version) == (3, PRACTICE, "classic")
    assert resumed.game.snapshot() == playback.game.snapshot()
    play(resumed, 200)
    assert verify(load_replay(resumed.close())).length == 200
    assert [save.slot for save in old_store.saved_games() if not save.run] == [info.slot]


def test_the_replay_verifies_under_any_hash_seed(stored_format):
    code = "import sys, breakout.cli as cli; sys.exit(cli.main())"
    path, seed = FIXTURES / f"format-{stored_format}" / REPLAY, str(4242 * stored_format)
    assert "verified" in run_python(code, "replay", path, "--verify", PYTHONHASHSEED=seed)


def test_every_run_goes_on_and_every_days_best_is_proved(old_store):
    for save in (save for save in old_store.saved_games() if save.run):
        resumed = Playthrough.resume(old_store, save.slot)
        resumed.step(Intent(choose=0))
        replay = load_replay(resumed.close())
        assert (prove_start(replay).seed, len(verify(replay).game.perks)) == (7, 2)
    for day, best in old_store.runs.read().daily_bests().items():
        replay = load_replay(old_store.replays_folder / f"daily-{day}.replay")
        assert (prove_start(replay).day, verify(replay).game.score) == (day, best.score)


def test_only_an_old_replay_is_marked_as_carrying_no_themes(stored_format):
    header = load_replay(FIXTURES / f"format-{stored_format}" / REPLAY).header
    assert (header.carries_themes, header.conditions.speed) == (stored_format > 2, 100)


@pytest.mark.parametrize("stored_format", [1])
def test_the_first_campaigns_records_stay_with_its_own_levels(old_store):
    reworked = LevelSet("campaign", "Campaign", [QUICK, ZOO])
    assert old_store.cleared(reworked) == old_store.bests(reworked, NORMAL) == {}
    assert high_scores(old_store, "campaign") == []
    assert [(old.level_name, old.best) for old in old_store.records().old_bests["campaign"]] == [
        ("First Light", Best(4000, 3.015625)),
        ("Rainbow", Best(332_500, 15.734375)),
    ]


def test_a_best_of_format_1_follows_the_level_that_is_first_seen_in_its_place(breakout_home):
    sets = {"mine": {"title": "", "tables": {}, "bests": {"1": {"score": 70, "seconds": 9.0}}}}
    text = json.dumps({"kind": "breakout-scores", "format": 1, "sets": sets})
    (breakout_home / "scores.json").write_text(text)
    store = Store(pytest.fail)
    assert store.cleared(LevelSet("mine", "Mine", [QUICK, ZOO])) == {1: 70}
    store.flush()
    assert Store(pytest.fail).cleared(LevelSet("mine", "Mine", [ZOO, ENDLESS])) == {0: 70}


def test_a_second_save_of_format_1_with_a_mover_of_no_speed_goes_on(breakout_home):
    shutil.copytree(ODD, breakout_home / "saves")
    resumed = Playthrough.resume(Store(pytest.fail), "still/second")
    assert (resumed.mode, resumed.game.tick, resumed.setup.first_level) == (CAMPAIGN, 100, None)


def test_a_new_game_after_one_of_format_1_is_known_to_begin_on_level_1(breakout_home):
    shutil.copytree(ODD, breakout_home / "saves")
    again = Playthrough.resume(Store(pytest.fail), "still/second").again(seed=1)
    assert again.scorekeeper.table_key.first_level == 0


def test_a_skip_that_format_1_ignored_still_does_nothing():
    replay = load_replay(ODD / "skip-behind-a-door.replay")
    playback = Playback(replay)
    while playback.position < 1500:
        playback.step()
    assert playback.game.skip_reason is SkipReason.STUCK
    assert replay.segments[4].intent(1500 - 4 * 320).skip
    assert verify(replay).game.level_index == 0
