"""Recording a game and playing it back."""

from itertools import count

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from breakout import Game, Intent, load_levels
from breakout.formats import shipped_levels
from breakout.game import game as game_module
from breakout.playthrough.modes import AUTOPILOT, WATCH
from breakout.playthrough.playback import Playback, verify
from breakout.playthrough.playthrough import Playthrough
from breakout.storage import replay as replay_module
from breakout.storage.replay import ReplayError, load_replay
from tests.game.support import patch_rules
from tests.storage.support import ENDLESS, QUICK, ZOO, begin, play, read_lines, write_lines

FINITE = st.floats(allow_nan=False, allow_infinity=False) | st.integers(-(10**20), 10**20)
INTENTS = st.builds(Intent, FINITE, st.none() | FINITE, *[st.booleans()] * 3)


@pytest.fixture
def recorded(store):
    """A replay of 1,000 ticks, with the snapshot at each position and the events of each tick."""
    playthrough = begin(store, QUICK, ZOO)
    snapshots, events = [playthrough.game.snapshot()], []
    for _ in range(1000):
        events.append(play(playthrough, 1))
        snapshots.append(playthrough.game.snapshot())
    return load_replay(playthrough.close()), snapshots, events


def test_playback_repeats_every_tick(recorded):
    replay, snapshots, events = recorded
    playback = Playback(replay)
    assert [playback.step() for _ in range(playback.length)] == events
    assert (playback.step(), playback.position, playback.drifted) == ([], 1000, False)
    assert playback.game.snapshot() == snapshots[-1]


def test_seek_goes_anywhere(recorded):
    replay, snapshots, _ = recorded
    playback = Playback(replay)
    for wanted in (700, 699, 701, 320, 319, 321, 0, 1000, 999, 5000, -5, 640):
        playback.seek(wanted)
        assert playback.position == min(max(wanted, 0), 1000)
        assert playback.game.snapshot() == snapshots[playback.position]


def test_a_game_of_no_ticks(store, tmp_path):
    playthrough = begin(store, record_to=tmp_path / "empty.replay")
    assert verify(load_replay(playthrough.close())).length == 0


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(INTENTS, min_size=1, max_size=30))
def test_any_finite_intent_replays_exactly(store, intents):
    path = store.drafts_folder / "any.replay"
    path.unlink(missing_ok=True)
    playthrough = begin(store, mode=WATCH, record_to=path)
    for intent in intents:
        playthrough.step(intent)
    replay = load_replay(playthrough.close())
    assert verify(replay).game.snapshot() == playthrough.game.snapshot()
    for index, intent in enumerate(intents):
        again = replay.segments[0].intent(index)
        assert (again.move, again.skip) == (float(intent.move), intent.skip)


def test_a_resumed_game_carries_only_the_levels_that_it_needs(store):
    first = begin(store, ZOO, ZOO, QUICK, ENDLESS, ZOO, ZOO, first_level=2)
    play(first, 50)
    first.close()
    resumed = Playthrough.resume(store, first.slot.name)
    play(resumed, 700)
    path = resumed.close()
    replay = load_replay(path)
    assert (replay.first_tick, replay.length) == (50, 700)
    assert verify(replay).game.snapshot() == resumed.game.snapshot()
    assert sum(isinstance(line, str) for line in read_lines(path)) == 3


@pytest.mark.parametrize("tick", [1, 2, 319, 320, 321, 777, 1000])
def test_verify_names_the_first_tick_that_differs_by_a_hair(recorded, monkeypatch, tick):
    step = Game.step

    def nudged(game, intent):
        events = step(game, intent)
        if game.tick >= tick:
            game.paddle.x += 1e-9
        return events

    monkeypatch.setattr(Game, "step", nudged)
    with pytest.raises(ReplayError, match=f"^tick {tick} is the first"):
        verify(recorded[0])


def test_verify_notices_an_altered_snapshot(store):
    playthrough = begin(store)
    play(playthrough, 400)
    path = playthrough.close()
    lines = read_lines(path)
    lines[-1]["snapshot"]["score"] += 1
    write_lines(path, lines)
    with pytest.raises(ReplayError, match="tick 400 "):
        verify(load_replay(path))


def test_fields_that_a_later_snapshot_adds_are_no_difference(recorded, monkeypatch):
    snapshot = Game.snapshot

    def later(game):
        data = snapshot(game)
        return data | {"wind": 3, "balls": [ball | {"spin": 1} for ball in data["balls"]]}

    monkeypatch.setattr(Game, "snapshot", later)
    assert verify(recorded[0]).position == 1000


def test_after_a_change_of_rules_it_plays_through_snapshot_to_snapshot(recorded, monkeypatch):
    replay, snapshots, _ = recorded
    patch_rules(monkeypatch, replay.conditions.version, mouse_speed=50.0)
    playback = Playback(replay)
    for position in (320, 640, 960, 1000):
        while playback.position < position:
            playback.step()
        assert playback.drifted
        assert playback.game.snapshot() == snapshots[position]


def test_an_error_in_the_game_stills_the_playback_until_the_next_snapshot(recorded, monkeypatch):
    replay, snapshots, _ = recorded
    play_tick, calls = game_module.play_tick, count(-10)
    monkeypatch.setattr(game_module, "play_tick", lambda *both: (1 / next(calls), play_tick(*both)))
    playback = Playback(replay)
    playback.seek(319)
    assert isinstance(playback.error, ZeroDivisionError)
    playback.step()
    assert (playback.error, playback.game.snapshot()) == (None, snapshots[320])


def test_a_game_too_long_for_one_replay_keeps_its_end(store, monkeypatch):
    monkeypatch.setattr(replay_module, "MAX_SEGMENTS", 5)
    playthrough = begin(store, QUICK, ZOO, difficulty="practice")
    play(playthrough, 2000)
    replay = load_replay(playthrough.close())
    assert replay.first_tick > 0
    assert verify(replay).game.snapshot() == playthrough.game.snapshot()


def test_ten_minutes_of_mouse_play_fit_in_500_kb(store):
    playthrough = begin(
        store, *load_levels(shipped_levels()), difficulty="practice", mode=AUTOPILOT
    )
    play(playthrough, 10 * 60 * 64)
    size = playthrough.close().stat().st_size
    print(f"{size:,} bytes")
    assert not playthrough.game.won
    assert size < 500_000
