"""Files in format 1 must work in every later release. `fixtures/record.py` made them."""

import shutil
from pathlib import Path

import pytest

from breakout.playthrough.playback import Playback, verify
from breakout.playthrough.playthrough import Playthrough
from breakout.storage.replay import load_replay
from breakout.storage.store import Store
from tests.storage.fixtures.record import SETTINGS
from tests.storage.support import play, run_python

FOLDER = Path(__file__).parent / "fixtures" / "format-1"
REPLAY = FOLDER / "replays" / "last-game.replay"


@pytest.fixture
def old_store(breakout_home):
    shutil.copytree(FOLDER, breakout_home, dirs_exist_ok=True)
    return Store(pytest.fail)


def test_settings(old_store):
    assert old_store.settings == SETTINGS


def test_scores(old_store):
    [entry] = old_store.high_scores("campaign", "normal")
    assert (entry.name, entry.score, entry.level) == ("Zoë", 12_345, 3)
    assert old_store.scored_sets() == [("campaign", "Campaign")]
    assert set(old_store.bests("campaign")) == {0, 1}


def test_the_save_resumes_where_the_replay_ends(old_store):
    playback = Playback(load_replay(REPLAY))
    playback.seek(playback.length)
    resumed = Playthrough.resume(old_store, "campaign")
    assert resumed.level_number == 3
    assert resumed.game.snapshot() == playback.game.snapshot()
    play(resumed, 200)
    assert verify(load_replay(resumed.close())).length == 200


@pytest.mark.parametrize("hash_seed", ["1", "4242"])
def test_the_replay_verifies_under_any_hash_seed(hash_seed):
    code = "import sys, breakout.cli as cli; sys.exit(cli.main())"
    assert "verified" in run_python(code, "replay", REPLAY, "--verify", PYTHONHASHSEED=hash_seed)
