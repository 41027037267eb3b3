"""What release 2 documented and stored keeps working. Never edit or record these files again.

Five replays start at a boss, and one is a run that was resumed in its boss fight.
"""

import json
from pathlib import Path

import pytest

from breakout.playthrough.playback import Playback, verify
from breakout.playthrough.runs.proof import prove_start
from breakout.storage.replay import ReplayError, load_replay
from tests.examples import run_python

FOLDER = Path(__file__).parent / "replays"
TICKS_AND_SCORES = {
    "game-09": (5248, 70_500),
    "game-10": (5248, 10_200),
    "game-11": (5248, 5100),
    "game-12": (5248, 5200),
    "game-13": (4262, 19_300),
    "resumed-at-the-boss": (39_982, 660_900),
}


@pytest.mark.parametrize("page", ["contributing", "python"])
def test_the_examples_of_its_manual_run_unchanged(page, tmp_path):
    run_python(FOLDER.parent / "examples" / f"{page}.txt", tmp_path)


@pytest.mark.parametrize("name", TICKS_AND_SCORES)
def test_its_replays_verify_and_a_seek_does_not_drift(name):
    replay = load_replay(FOLDER / f"{name}.replay")
    assert (replay.length, verify(replay).game.score) == TICKS_AND_SCORES[name]
    assert bool(prove_start(replay)) == name.startswith("resumed")
    playback = Playback(replay)
    for position in (replay.length - 500, 400):
        playback.seek(position)
    assert not playback.drifted


@pytest.mark.parametrize(
    "forge",
    [
        lambda snapshot: snapshot["effects"].update(floor=999),
        lambda snapshot: snapshot["balls"][0].update(id=77),
        lambda snapshot: snapshot.update(dry_ticks=4096),
    ],
)
def test_a_forged_snapshot_in_the_middle_of_one_is_noticed(forge):
    replay = load_replay(FOLDER / "game-09.replay")
    snapshot = json.loads(bytes(replay.segments[1].snapshot))
    forge(snapshot)
    replay.segments[1].snapshot = json.dumps(snapshot).encode()
    with pytest.raises(ReplayError, match="first that differs"):
        verify(replay)
