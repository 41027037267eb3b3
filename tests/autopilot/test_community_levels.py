"""A small sample of what `python -m benchmarks.community_levels` plays in full."""

import pytest

from benchmarks.community_levels import Referee, referee_level
from breakout import Rules, Vec2, load_levels
from breakout.formats import installed_lbreakout_sets
from tests.game.support import new_game

SETS = installed_lbreakout_sets()


@pytest.mark.skipif(not SETS, reason="lbreakouthd-data is not installed")
@pytest.mark.parametrize("share", [0.1, 0.3, 0.5, 0.7, 0.9])
def test_a_community_level_is_cleared_with_no_ball_misplaced(share):
    levels = load_levels(SETS[int(share * len(SETS))])
    result = referee_level(next(level for level in levels if level.breakable), 0, Rules.preset())
    assert result.faults == []
    assert result.trial.cleared
    assert result.ticks == result.trial.seconds * 64


@pytest.mark.parametrize(
    ("x", "y", "fault"),
    [
        (10, 300, "out of court"),
        (590, 300, "out of court"),
        (300, 710, "out of court"),
        (300, -1, "out of court"),
        (67, 683, "inside brick (0, 0)"),
        (570, 680, "inside brick (0, 9)"),
        (300, 65, "inside the paddle"),
        (68, 682, None),
        (300, 66, None),
    ],
)
def test_the_referee_sees_a_ball_one_unit_out_of_place(x, y, fault):
    game, referee = new_game("#........<"), Referee()
    game.add_ball(Vec2(x, y), Vec2(0, 380))
    referee(game)
    assert [fault in found for found in referee.faults] == ([True] if fault else [])
