"""The sums behind `python -m benchmarks.pace`."""

import pytest

from benchmarks.pace import gets_through, level_numbers, play_still
from breakout import Rules
from breakout.autopilot.trial import Trial
from tests.game.support import level

LOSES_TWO = Trial(bricks_left=0, lives=3, lives_lost=2, lives_needed=3)
WINS_TWO = Trial(bricks_left=0, lives=5, lives_won=2)
OUT_OF_TIME = Trial(bricks_left=1, lives=3)


@pytest.mark.parametrize(
    ("trials", "lasts"),
    [
        ([LOSES_TWO], True),
        ([LOSES_TWO, WINS_TWO, LOSES_TWO], True),
        ([LOSES_TWO, LOSES_TWO, WINS_TWO], False),
        ([OUT_OF_TIME], False),
    ],
)
def test_lives_carry_over_from_level_to_level(trials, lasts):
    assert gets_through(trials, Rules()) == lasts


def test_the_life_that_a_clear_gives_back_is_counted():
    costly = Trial(bricks_left=0, lives=3, lives_lost=1, lives_needed=2)
    assert gets_through([costly] * 8, Rules.preset())


def test_a_still_paddle_serves_until_its_lives_are_gone():
    trial = play_still(level("hhhhhhhhhh"), 0, Rules())
    assert (trial.cleared, trial.lives_lost) == (False, 3)


def test_levels_are_chosen_by_number_and_by_range():
    assert level_numbers("1-3,16") == {1, 2, 3, 16}
