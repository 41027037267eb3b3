"""What release 1 documented and stored keeps working. Never edit or record these files again.

Between them the replays collect all 29 of its power-ups, hit every kind of brick, and have movers,
towers, fences, skips and lost lives.
"""

import json
from pathlib import Path

import pytest

from breakout import Game, Intent, load_levels
from breakout.playthrough.playback import verify
from breakout.storage.replay import load_replay
from tests.examples import run_python

FOLDER = Path(__file__).parent
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("page", ["readme", "collisions", "contributing", "file-formats", "python"])
def test_the_examples_of_its_manual_run_unchanged(page, tmp_path):
    run_python(FOLDER / "examples" / f"{page}.txt", tmp_path)


@pytest.mark.parametrize("name", EXPECTED["replays"])
def test_its_replays_verify(name):
    playback = verify(load_replay(FOLDER / "replays" / name))
    assert {"ticks": playback.length, "score": playback.game.score} == EXPECTED["replays"][name]


@pytest.mark.parametrize("stored", EXPECTED["snapshots"])
def test_its_snapshots_play_on_as_they_did(stored):
    game = Game.restore(load_levels(FOLDER / stored["level"]), stored["snapshot"])
    for _ in range(600):
        game.step(Intent(target_x=game.balls[0].x if game.balls else 0.0, fire=True))
    assert [game.tick, game.score, game.lives, game.bricks_left] == stored["after"]
    assert game.rules.ruleset == "classic"


def test_its_snapshots_may_lack_no_part():
    stored = EXPECTED["snapshots"][0]
    levels, snapshot = load_levels(FOLDER / stored["level"]), stored["snapshot"]
    for missing in snapshot:
        with pytest.raises(ValueError, match="cannot restore"):
            Game.restore(levels, {name: snapshot[name] for name in snapshot if name != missing})
