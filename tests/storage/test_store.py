import os
import sys

import pytest
from filelock import FileLock

from breakout.formats import shipped_levels
from breakout.storage import disk
from breakout.storage.level_set import CAMPAIGN, set_key
from breakout.storage.records import Records
from breakout.storage.settings import Settings
from breakout.storage.store import Store
from tests.storage.support import add_score, high_scores


def test_a_new_store_is_empty_and_quiet(store, warned, breakout_home):
    assert store.settings == Settings()
    assert (store.saved_games(), store.records()) == ([], Records.empty())
    folders = {store.levels_folder, store.themes_folder, store.drafts_folder}
    assert set(breakout_home.iterdir()) == folders
    assert warned == []


def test_the_default_is_the_platforms_user_folders(user_home, monkeypatch):
    monkeypatch.delenv("BREAKOUT_HOME")
    store = Store(pytest.fail)
    store.save_settings()
    [settings] = user_home.rglob("arcade-breakout/settings.json")
    if sys.platform == "linux":
        assert settings.is_relative_to(user_home / "config")
        assert store.levels_folder.is_relative_to(user_home / "data")


def test_settings_persist(store):
    store.settings.volume = 0
    store.settings.keys["fire"] = ["X"]
    store.save_settings()
    assert Store(pytest.fail).settings == Settings(volume=0, keys={"fire": ["X"]})


@pytest.mark.parametrize(
    ("name", "value"),
    [("volume", 101), ("game_speed", 49), ("difficulty", "cruel"), ("player_name", "n" * 999)],
)
def test_a_setting_out_of_bounds_does_not_cost_the_others(store, name, value):
    store.settings.muted = True
    setattr(store.settings, name, value)
    store.save_settings()
    assert Store(pytest.fail).settings == Settings(muted=True)


def test_a_score_outlasts_a_copy_that_sits_on_the_lock(store, warned, breakout_home, monkeypatch):
    monkeypatch.setattr(disk, "_LOCK_WAIT_SECONDS", 0.01)
    with FileLock(breakout_home / "scores.lock"):
        add_score(store, 5)
        store.flush()
        assert len(high_scores(store)) == len(warned) == 1
    other = Store(pytest.fail)
    add_score(other, 9)
    other.flush()
    store.flush()
    assert [entry.score for entry in high_scores(Store(pytest.fail))] == [9, 5]


def test_set_keys(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert set_key(tmp_path / "a") == set_key(type(tmp_path)("a"))
    assert set_key(shipped_levels() / ".." / shipped_levels().name) == CAMPAIGN
    others = [tmp_path / name for name in ("a", "b/a", CAMPAIGN)]
    others.append(next(shipped_levels().iterdir()))
    assert len({CAMPAIGN, *map(set_key, others)}) == 5


@pytest.mark.posix("symbolic links, and file names that are bytes")
def test_set_keys_of_a_link_and_of_a_name_that_is_not_text(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "a")
    assert set_key(tmp_path / "link") == set_key(tmp_path / "a")
    assert set_key(tmp_path / os.fsdecode(b"\xff")) != set_key(tmp_path / os.fsdecode(b"\xfe"))
