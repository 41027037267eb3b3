"""What each mode plays and keeps, and the records that a game leaves."""

import pytest

from breakout import Intent, Rules
from breakout.playthrough.modes import MODES, PRACTICE, SINGLE_LEVEL
from breakout.playthrough.playback import verify
from breakout.playthrough.playthrough import Playthrough
from breakout.storage.records import Best, Conditions
from breakout.storage.replay import load_replay, read_header
from breakout.storage.store import Store
from tests.game.support import arrange
from tests.storage.support import (
    ENDLESS,
    QUICK,
    ZOO,
    begin,
    bests,
    careless,
    high_scores,
    level,
    play,
    play_until,
    read_lines,
    served,
    write_lines,
)

SHORTER = level("********")


@pytest.mark.parametrize(
    ("name", "saves", "level_bests", "scores", "replay"),
    [
        ("campaign", 1, 2, 1, "last-game"),
        ("single level", 1, 1, 0, "last-game"),
        ("practice", 1, 2, 0, "last-game"),
        ("test play", 0, 0, 0, "last-test"),
        ("watch", 0, 0, 0, "last-test"),
        ("autopilot", 0, 0, 0, "last-game"),
    ],
)
def test_what_a_mode_keeps(store, name, saves, level_bests, scores, replay):
    playthrough = served(store, QUICK, SHORTER, mode=MODES[name])
    playthrough.save()
    assert len(store.saved_games()) == saves
    play_until(playthrough, "victory")
    playthrough.close()
    assert (len(store.records().bests), len(high_scores(store))) == (level_bests, scores)
    best = {f"best-set-{playthrough.game.score}-points"} if scores else set()
    assert {path.stem for path in store.replays_folder.iterdir()} == {replay, *best}


def test_no_other_way_into_a_set_replaces_the_save_of_a_game_from_its_start(store):
    ways = [{}, {"first_level": 1}, {"mode": SINGLE_LEVEL}, {"difficulty": "practice"}]
    games = [served(store, ZOO, ZOO, **way) for way in ways]
    for playthrough in games:
        playthrough.close()
    for playthrough in games:
        assert Playthrough.resume(store, playthrough.slot.name).setup == playthrough.setup
    assert games[-1].mode is PRACTICE


def test_a_single_level_ends_with_that_level_after_a_resume_too(store):
    first = served(store, ZOO, QUICK, ZOO, mode=SINGLE_LEVEL, first_level=1)
    first.close()
    resumed = Playthrough.resume(store, first.slot.name)
    play_until(resumed, "level-cleared")
    assert (resumed.game.won, resumed.level_number) == (True, 2)
    assert verify(load_replay(resumed.close())).game.won
    assert resumed.again(seed=1, first_level=2).level_number == 3


@pytest.mark.parametrize("ruleset", ["classic", "modern"])
def test_all_that_is_stored_names_the_exact_rules(store, ruleset):
    version = Rules(ruleset=ruleset).version
    playthrough = served(store, QUICK, ruleset=ruleset)
    assert read_header(playthrough.close()).version == store.saved_games()[0].version == version
    resumed = Playthrough.resume(store, "set")
    play_until(resumed, "victory")
    conditions = Conditions(version, "normal")
    assert high_scores(store, conditions=conditions)
    assert store.bests(resumed.level_set, conditions)
    assert resumed.again(seed=1).game.rules.version == version


def test_a_game_of_an_older_version_goes_on_by_it_and_the_next_plays_the_newest(store):
    served(store, QUICK, ruleset="modern-1").close()
    resumed = Playthrough.resume(store, "set")
    assert resumed.game.rules.version == "modern-1"
    assert resumed.again(seed=1).game.rules == Rules.preset()


def test_a_save_by_newer_rules_is_neither_set_aside_nor_replaced(store, warned, breakout_home):
    served(store).close()
    [path] = (breakout_home / "saves").iterdir()
    lines = read_lines(path)
    lines[0]["rules"] = lines[1]["rules"]["ruleset"] = "modern-9999"
    write_lines(path, lines)
    assert Playthrough.resume(store, "set") is None
    served(store).close()
    assert read_lines(path) == lines
    [warning] = warned
    assert "newer version" in warning


def test_records_go_by_the_slowest_speed_since_the_serve(store):
    first = begin(store, ZOO, QUICK, first_level=1)
    first.step(Intent(), speed=50)
    first.step(Intent(fire=True), speed=80)
    first.step(Intent(), speed=100)
    first.close()
    play_until(Playthrough.resume(store, first.slot.name), "victory")
    slow = Conditions("classic", "normal", 80)
    assert [entry.first_level for entry in high_scores(store, conditions=slow)] == [1]
    assert set(store.bests(first.level_set, slow)) == {1}


def test_a_best_is_the_levels_own_score_and_time_and_knows_of_a_lost_life(store):
    first = begin(store, level("........**"), SHORTER)
    arrange(first.game, lives=9)
    first.game.add_ball((100, 30), (0, -380))
    play_until(first, "life-lost", lambda game: Intent())
    first.close()
    playthrough = Playthrough.resume(store, "set")
    play_until(playthrough, "level-started")
    game = playthrough.game
    tick, score = game.tick, game.score
    play_until(playthrough, "victory")
    found = bests(playthrough, store)
    assert not found[0].no_life_lost
    assert found[1] == Best(game.score - score, (game.tick - tick) / 64, no_life_lost=True)


def test_a_finished_games_score_is_on_the_disk_before_its_save_goes(store, monkeypatch):
    playthrough = begin(store, ENDLESS)
    play(playthrough, 300)
    at_removal = []

    def remove(path):
        at_removal.append(high_scores(Store(print)))
        return True

    monkeypatch.setattr(store.disk, "remove", remove)
    play_until(playthrough, "game-over", careless)
    store.flush()
    [[entry]] = at_removal
    assert (entry.name, entry.score) == ("Player", playthrough.game.score)
    playthrough.scorekeeper.sign("Ada")
    store.flush()
    assert [entry.name for entry in high_scores(Store(pytest.fail))] == ["Ada"]
