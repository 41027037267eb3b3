"""In any mode, from any level, saved and resumed at any tick: the recording is whole."""

import random
from dataclasses import replace
from datetime import date

import pytest

from breakout import campaign
from breakout.game.rulesets import DIFFICULTIES, RULESETS
from breakout.game.runs.levels import make_climb
from breakout.playthrough.modes import DAILY_RUN, MODES
from breakout.playthrough.playback import Playback, verify
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.runs.proof import prove_start
from breakout.playthrough.runs.starting import RunPlan
from breakout.storage.replay import load_replay
from breakout.storage.store import Store
from tests.game.support import patch_rules
from tests.storage.support import QUICK, TOWER, ZOO, begin, mouse

LEVELS = [*campaign(), ZOO, TOWER]
BOSSES = [index for index, level in enumerate(LEVELS) if level.has_boss]
OF_SETS = [name for name, mode in MODES.items() if not mode.in_history]
CASES = [
    *((OF_SETS[index % len(OF_SETS)], index) for index in range(len(LEVELS))),
    *((name, boss) for name, boss in zip(OF_SETS, BOSSES * 2, strict=False)),
    *(("daily run" if index % 2 == 0 else "run", index) for index in range(9)),
    ("run", 8),
]


def start(store, mode, index, rng, monkeypatch):
    difficulty, seed = rng.choice(list(DIFFICULTIES)), rng.randrange(1000)
    if not mode.in_history:
        options = {"mode": mode, "first_level": index, "ruleset": rng.choice(RULESETS)}
        return begin(store, *LEVELS, difficulty=difficulty, seed=seed, **options)
    # A run cannot begin part-way, so this one is given a short way there, with a choice on it.
    patch_rules(monkeypatch, "modern", make_levels=lambda seed: [QUICK, *make_climb(seed)[index:]])
    plan = RunPlan.of_day(date(2026, 1, 1)) if mode is DAILY_RUN else RunPlan(seed, difficulty)
    return plan.begin(store)


def assert_whole(path, snapshots, rng):
    replay = load_replay(path)
    assert verify(replay).game.snapshot() == snapshots[-1]
    assert replay.first_tick + replay.length == len(snapshots) - 1
    assert (prove_start(replay) is None) == (snapshots[0]["run"] is None)
    playback = Playback(replay)
    for position in rng.choices(range(replay.length + 1), k=3):
        playback.seek(position)
        assert playback.game.snapshot() == snapshots[replay.first_tick + position]
    assert not playback.drifted


@pytest.mark.parametrize(("seed", "case"), list(enumerate(CASES)), ids=str)
def test_the_recording_verifies_and_a_seek_does_not_drift(store, monkeypatch, seed, case):
    rng, mode, index = random.Random(seed), MODES[case[0]], case[1]
    playthrough = start(store, mode, index, rng, monkeypatch)
    snapshots = [playthrough.game.snapshot()]
    # The middle stretch is longer than a segment, so that a seek has a snapshot to jump to.
    for least, most in ((20, 200), (330, 400), (1, 100)):
        for _ in range(rng.randint(least, most)):
            intent = replace(mouse(playthrough.game), special=True, choose=rng.randrange(3))
            playthrough.step(intent)
            snapshots.append(playthrough.game.snapshot())
        if mode.rewinds and playthrough.rewind(rng.randrange(least)):
            del snapshots[playthrough.game.tick + 1 :]
        if playthrough.slot and not playthrough.game.is_over:
            assert_whole(playthrough.close(), snapshots, rng)
            last, playthrough = (
                playthrough,
                Playthrough.resume(Store(pytest.fail), playthrough.slot.name),
            )
            assert playthrough.game.snapshot() == last.game.snapshot()
    playthrough.step(mouse(playthrough.game))
    assert_whole(playthrough.close(), [*snapshots, playthrough.game.snapshot()], rng)
    assert not mode.in_history or playthrough.game.level_index > 0
