import os
import threading

import pytest

from breakout import Game, Intent, Rules, load_levels
from breakout.formats import to_toml
from breakout.game import game as game_module
from breakout.playthrough.modes import WATCH
from breakout.playthrough.playback import verify
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.runs.starting import RunPlan
from breakout.storage import embedded, saves
from breakout.storage.level_set import CAMPAIGN, set_key
from breakout.storage.replay import ReplayError, load_replay
from breakout.storage.saves import MAX_SAVES
from breakout.storage.store import Store
from tests.storage.support import (
    ENDLESS,
    QUICK,
    TOWER,
    ZOO,
    begin,
    bests,
    careless,
    contents,
    level,
    mouse,
    play,
    play_until,
    served,
)


def on_disk(store, key="set"):
    """What another process would find once the writer has caught up."""
    store.background.wait()
    return Playthrough.resume(Store(pytest.fail), key)


@pytest.mark.parametrize("layout", [ZOO, TOWER], ids=["zoo", "tower"])
def test_a_game_resumed_again_and_again_goes_on_like_one_never_interrupted(store, layout):
    straight = Game([layout, ZOO], 1, Rules.preset("practice", "classic"))
    playthrough = begin(store, layout, ZOO, difficulty="practice")
    for _ in range(12):
        for _ in range(137):
            assert playthrough.step(mouse(playthrough.game)) == straight.step(mouse(straight))
        playthrough.close()
        playthrough = on_disk(store, "set/practice")
        assert playthrough.game.snapshot() == straight.snapshot()


def test_a_save_holds_the_whole_set_and_needs_no_level_file(store, tmp_path):
    for number, layout in enumerate([QUICK, ZOO, TOWER]):
        (tmp_path / f"{number}.toml").write_text(to_toml(layout), encoding="utf-8")
    key = set_key(tmp_path)
    playthrough = begin(store, *load_levels(tmp_path), key=key, difficulty="hard", first_level=1)
    play(playthrough, 200)
    playthrough.close()
    (tmp_path / "1.toml").write_text("edited")
    (tmp_path / "2.toml").unlink()
    resumed = on_disk(store, f"{key}/from-2")
    assert resumed.level_set == playthrough.level_set
    assert (resumed.level_number, resumed.setup) == (2, playthrough.setup)
    [info] = store.saved_games()
    assert (info.set_key, info.level_number, info.score) == (key, 2, playthrough.game.score)


def test_level_numbers_count_the_levels_that_are_passed_over(store):
    playthrough = begin(store, ZOO, level("##"), QUICK, level("##"), ZOO, first_level=1)
    assert playthrough.level_number == 3
    play_until(playthrough, "level-started")
    assert playthrough.level_number == 5
    assert set(bests(playthrough, store)) == {2}
    assert verify(load_replay(playthrough.close())).game.level_index == 4


def test_a_killed_game_loses_two_seconds_at_most_and_leaves_a_replay(store):
    playthrough = begin(store, ENDLESS, difficulty="practice")
    for _ in range(20):
        play(playthrough, 131)
        assert playthrough.game.tick - on_disk(store, "set/practice").game.tick < 128
    assert verify(load_replay(store.replays_folder / "last-game.replay")).length == 30 * 64


@pytest.mark.parametrize(("kind", "player"), [("life-lost", careless), ("level-cleared", mouse)])
def test_a_lost_life_or_a_cleared_level_is_saved_at_once(store, kind, player):
    playthrough = begin(store, ENDLESS if player is careless else QUICK, ZOO)
    play_until(playthrough, kind, player)
    assert on_disk(store).game.snapshot() == playthrough.game.snapshot()


@pytest.mark.parametrize(("kind", "player"), [("game-over", careless), ("victory", mouse)])
def test_a_finished_game_leaves_no_save(store, kind, player):
    playthrough = served(store, ENDLESS if player is careless else QUICK)
    playthrough.save()
    play_until(playthrough, kind, player)
    assert on_disk(store) is None
    play(playthrough, 200)
    playthrough.close()
    assert store.saved_games() == []


def test_a_step_neither_touches_the_disk_nor_encodes_a_level(store, monkeypatch):
    threads, encode = set(), embedded.encode_level

    def note_thread(*arguments):
        threads.add(threading.current_thread())

    monkeypatch.setattr(os, "fsync", note_thread)
    monkeypatch.setattr(embedded, "encode_level", lambda level: note_thread() or encode(level))
    playthrough = begin(store, QUICK, ENDLESS, difficulty="practice")
    play(playthrough, 2000)
    store.flush()
    assert bests(playthrough, store)
    assert threads
    assert threading.current_thread() not in threads


def test_other_sets_never_push_out_the_campaign(store, breakout_home):
    keys = [CAMPAIGN, "../../campaign", *(f"set {number}" for number in range(MAX_SAVES))]
    for key in keys:
        served(store, QUICK, key=key).save()
    assert [info.set_key for info in store.saved_games()] == [*keys[:2:-1], CAMPAIGN]
    assert len(contents(breakout_home / "saves")) == MAX_SAVES


def save_with_progress(playthrough):
    play_until(playthrough, "brick-broken")
    playthrough.close()
    return playthrough.slot.name


def slots(store):
    return {info.slot for info in store.saved_games()}


def test_saves_with_no_progress_are_pushed_out_first(store, monkeypatch):
    monkeypatch.setattr(saves, "MAX_SAVES", 2)
    save_with_progress(begin(store, key="played"))
    for key in "abc":
        served(store, key=key).save()
    assert slots(store) == {"played", "c"}


def test_the_newest_campaign_save_and_the_run_are_never_pushed_out(store, monkeypatch):
    monkeypatch.setattr(saves, "MAX_SAVES", 3)
    save_with_progress(RunPlan(1, "normal").begin(store))
    for first_level in (2, 1):
        save_with_progress(begin(store, ZOO, ZOO, ZOO, key=CAMPAIGN, first_level=first_level))
    for key in "ab":
        save_with_progress(begin(store, key=key))
    assert slots(store) == {"run", "campaign/from-2", "b"}


def test_until_its_first_serve_a_new_game_replaces_no_save_and_no_replay(store, breakout_home):
    old = begin(store, ENDLESS)
    play(old, 100)
    old.close()
    before = contents(breakout_home)
    for key in ("set", "another set"):
        mistake = begin(store, ENDLESS, key=key)
        play(mistake, 2000, lambda game: Intent(move=1.0))
        mistake.close()
        assert not mistake.is_saved
    assert contents(breakout_home) == before
    served(store, ENDLESS, replace_save=True).close()
    assert on_disk(store).game.tick == 1


def test_closing_twice_does_not_undo_a_later_game(store):
    first = served(store)
    path = first.close()
    second = begin(store)
    play(second, 50)
    second.close()
    assert first.close() == path
    assert on_disk(store).game.tick == load_replay(path).length == 50


def test_record_to_keeps_a_copy(store, tmp_path):
    playthrough = begin(store, record_to=tmp_path / "mine")
    play(playthrough, 50)
    assert playthrough.close() == tmp_path / "mine"
    last_game = store.replays_folder / "last-game.replay"
    assert (tmp_path / "mine").read_bytes() == last_game.read_bytes()


def test_until_its_first_serve_a_game_records_only_to_a_new_file(store, tmp_path):
    path = tmp_path / "mine"
    assert begin(store, record_to=path).close() == path
    served(store, record_to=path).close()
    begin(store, record_to=path).close()
    assert load_replay(path).length == 1


def test_playing_again_starts_alike_and_spares_the_recording(store, tmp_path):
    first = begin(store, QUICK, ZOO, first_level=1, mode=WATCH, record_to=tmp_path / "mine")
    play(first, 50)
    second = first.again(seed=2)
    assert (second.level_number, second.game.tick, second.mode) == (2, 0, WATCH)
    second.close()
    assert load_replay(tmp_path / "mine").length == 50


def test_playing_a_resumed_game_again_starts_where_that_game_began(store):
    first = begin(store, ZOO, QUICK, ZOO, first_level=1, difficulty="hard")
    play_until(first, "level-started")
    first.close()
    second = Playthrough.resume(store, first.slot.name).again(seed=2)
    assert (second.level_number, second.setup) == (2, first.setup)


def test_record_to_spares_a_file_that_appeared_meanwhile(store, warned, tmp_path):
    playthrough = served(store, record_to=tmp_path / "mine")
    (tmp_path / "mine").write_text("an essay")
    path = playthrough.close()
    assert (tmp_path / "mine").read_text() == "an essay"
    [warning] = warned
    assert str(path) in warning


def test_a_crash_keeps_the_last_good_save_and_a_replay_that_repeats_it(store, monkeypatch):
    play_tick = game_module.play_tick

    def faulty(state, intent):
        if intent.move == 0.123:
            state.score = 777_777
            raise ZeroDivisionError
        play_tick(state, intent)

    with monkeypatch.context() as patch:
        patch.setattr(game_module, "play_tick", faulty)
        playthrough = begin(store, ENDLESS)
        play(playthrough, 320)
        with pytest.raises(ZeroDivisionError):
            playthrough.step(Intent(move=0.123))
        path = playthrough.save_crash_replay()
        assert playthrough.close() != path
        assert on_disk(store).game.tick == 256
        with pytest.raises(ReplayError, match="tick 321 raises ZeroDivisionError"):
            verify(load_replay(path))
    assert verify(load_replay(path)).length == 321


def test_a_second_save_stands_beside_the_first(store):
    names = [save_with_progress(begin(store, seed=seed)) for seed in range(3)]
    assert names == ["set", "set/2", "set/3"]
    before = store.saved_games()
    resumed = Playthrough.resume(store, "set/2")
    play(resumed, 5)
    resumed.close()
    assert store.saved_games()[1:] == before[::2]
    assert on_disk(store, "set/2").game.tick == resumed.game.tick


def test_a_game_that_cannot_ask_takes_the_first_slot_that_holds_no_progress(store):
    save_with_progress(begin(store))
    for _ in range(2):
        served(store).close()
    assert slots(store) == {"set", "set/2"}
