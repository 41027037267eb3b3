import os
import sys

import pytest
from filelock import FileLock

from breakout.formats import shipped_levels
from breakout.storage import scores
from breakout.storage.level_set import CAMPAIGN, set_key
from breakout.storage.scores import Best
from breakout.storage.settings import Settings
from breakout.storage.store import Store


def add(store, score, name="A", key="set", difficulty="normal"):
    return store.add_score(key, key.title(), difficulty, name, score, 1)


def test_a_new_store_is_empty_and_quiet(store, warned, breakout_home):
    assert store.settings == Settings()
    assert store.saved_games() == store.scored_sets() == store.high_scores("set", "easy") == []
    assert store.bests("set") == {}
    assert set(breakout_home.iterdir()) == {store.levels_folder, store.drafts_folder}
    assert warned == []


def test_the_default_is_the_platforms_user_folders(tmp_path, monkeypatch):
    monkeypatch.delenv("BREAKOUT_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    store = Store(pytest.fail)
    store.save_settings()
    [settings] = tmp_path.rglob("arcade-breakout/settings.json")
    if sys.platform == "linux":
        assert settings.is_relative_to(tmp_path / "config")
        assert store.levels_folder.is_relative_to(tmp_path / "data")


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


def test_the_table_holds_the_best_ten_and_the_older_wins_a_tie(store):
    assert not store.qualifies("set", "normal", 0)
    assert [add(store, score) for score in range(100, 1100, 100)] == [0] * 10
    assert not store.qualifies("set", "normal", 100)
    assert add(store, 100) is None
    assert store.qualifies("set", "normal", 101)
    assert add(store, 900, "B") == 2
    table = Store(pytest.fail).high_scores("set", "normal")
    assert [entry.score for entry in table] == [1000, 900, *range(900, 100, -100)]
    assert table[2].name == "B"


def test_the_same_result_twice_is_two_entries(store):
    assert [add(store, 5), add(store, 5)] == [0, 1]


def test_each_set_and_difficulty_has_its_own_table(store):
    add(store, 1)
    add(store, 2, difficulty="hard")
    add(store, 3, key="other")
    store.add_best("unscored", 0, Best(1, 1.0))
    assert [entry.score for entry in store.high_scores("set", "hard")] == [2]
    assert store.scored_sets() == [("set", "Set"), ("other", "Other")]


def test_names_and_titles_stay_text(store):
    store.add_score("set", "caf\udce9\n", "normal", "\x1b[2J\ud800", 5, 1)
    again = Store(pytest.fail)
    assert again.scored_sets() == [("set", "caf\ufffd\ufffd")]
    assert again.high_scores("set", "normal")[0].name == "\ufffd[2J\ufffd"


def test_a_best_keeps_the_top_score_and_the_least_time(store):
    store.add_best("set", 3, Best(500, 60.0))
    store.add_best("set", 3, Best(400, 50.0))
    assert store.bests("set") == {3: Best(500, 50.0)}
    store.flush()
    assert Store(pytest.fail).bests("set") == {3: Best(500, 50.0)}


def test_a_score_outlasts_a_copy_that_sits_on_the_lock(store, warned, breakout_home, monkeypatch):
    monkeypatch.setattr(scores, "_LOCK_WAIT_SECONDS", 0.01)
    with FileLock(breakout_home / "scores.lock"):
        assert add(store, 5) == 0
        assert len(store.high_scores("set", "normal")) == len(warned) == 1
    add(Store(pytest.fail), 9)
    store.flush()
    assert [entry.score for entry in Store(pytest.fail).high_scores("set", "normal")] == [9, 5]


def test_set_keys(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "link").symlink_to(tmp_path / "a")
    assert set_key(tmp_path / "a") == set_key(tmp_path / "link") == set_key(type(tmp_path)("a"))
    assert set_key(shipped_levels() / ".." / shipped_levels().name) == CAMPAIGN
    others = [tmp_path / name for name in ("a", "b/a", CAMPAIGN, os.fsdecode(b"\xff"))]
    others.append(next(shipped_levels().iterdir()))
    assert len({CAMPAIGN, *map(set_key, others)}) == 6
