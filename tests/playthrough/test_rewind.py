"""Rewinding."""

import random

import pytest

from breakout import Intent
from breakout.playthrough.playback import verify
from breakout.playthrough.playthrough import Playthrough
from breakout.storage.replay import load_replay
from tests.storage.support import QUICK, TOWER, ZOO, begin, bests, level, play, play_until


def test_practice_rewinds_and_the_campaign_does_not(store):
    normal, practice = begin(store), begin(store, difficulty="practice")
    assert not practice.rewind(1)
    play(normal, 10)
    play(practice, 10)
    assert not normal.rewind(1)
    assert practice.rewind(99)
    assert (normal.game.tick, practice.game.tick) == (10, 0)


def test_it_runs_back_through_exactly_the_last_ten_seconds(store):
    ticks = 807
    playthrough = begin(store, QUICK, ZOO, difficulty="practice")
    past = {}
    for _ in range(ticks):
        play(playthrough, 1)
        past[playthrough.game.tick] = playthrough.game.snapshot()
    while playthrough.rewind(3):
        assert playthrough.game.snapshot() == past[playthrough.game.tick]
    assert playthrough.game.tick == ticks - 640
    play(playthrough, 5)
    assert playthrough.rewind(100)
    assert playthrough.game.tick == ticks - 640


@pytest.mark.parametrize("layout", [ZOO, TOWER], ids=["zoo", "tower"])
def test_the_replay_is_the_game_as_it_finally_went(store, layout):
    rng = random.Random(0)
    playthrough = begin(store, QUICK, layout, difficulty="practice")
    for _ in range(12):
        play(playthrough, rng.randrange(500))
        playthrough.rewind(rng.choice([1, 30, playthrough.game.tick % 320, 400]))
        playthrough.step(Intent(move=rng.random()))
    playthrough.rewind(2)
    assert verify(load_replay(playthrough.close())).game.snapshot() == playthrough.game.snapshot()


def test_rewinding_a_victory_brings_the_save_back(store):
    playthrough = begin(store, QUICK, difficulty="practice")
    play_until(playthrough, "victory")
    playthrough.rewind(20)
    playthrough.close()
    assert Playthrough.resume(store, "set/practice").game.snapshot() == playthrough.game.snapshot()


def test_a_rewound_level_sets_no_best_even_after_a_resume(store):
    playthrough = begin(store, QUICK, level("********"), difficulty="practice")
    play(playthrough, 20)
    playthrough.rewind(1)
    playthrough.close()
    play_until(Playthrough.resume(store, "set/practice"), "victory")
    assert set(bests(playthrough, store)) == {1}


def test_rewinding_past_a_clear_forgets_its_result(store):
    playthrough = begin(store, QUICK, ZOO, difficulty="practice")
    play_until(playthrough, "level-cleared")
    play(playthrough, 2, lambda game: Intent())
    playthrough.rewind(1)
    assert playthrough.scorekeeper.result
    playthrough.rewind(20)
    play_until(playthrough, "level-cleared")
    assert playthrough.scorekeeper.result is None
