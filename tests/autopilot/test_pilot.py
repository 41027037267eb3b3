from itertools import pairwise

import pytest

from breakout import Game, Vec2
from breakout.autopilot.pilot import Autopilot
from breakout.game.events import EventKind
from breakout.game.game import Status
from tests.game.support import give, heading, kinds, level, new_game, through_json

HARD_ROW = "hhhhhhhhhh"
BUSY = "RRRRRRRRRRRRRR 22*22++22*22!! ..#..>...@.... YYYYYYYYYYYYYY"


def play(game, seconds, pilot=None):
    pilot = pilot or Autopilot()
    return [event for _ in range(int(seconds * 64)) for event in game.step(pilot.intent(game))]


def picked_up(events):
    return [event.power_up for event in events if event.kind is EventKind.PICKUP]


def test_the_paddle_moves_smoothly_and_no_faster_than_by_the_boost_key():
    game, pilot = Game([level(BUSY)], seed=1), Autopilot()
    places = [game.paddle.x]
    for _ in range(20 * 64):
        intent = pilot.intent(game)
        assert (intent.target_x or 0) * 4 % 1 == 0
        assert not intent.skip
        game.step(intent)
        places.append(game.paddle.x)
    speeds = [(after - before) * 64 for before, after in pairwise(places)]
    assert 300 < max(map(abs, speeds)) <= 1400
    assert max(abs(after) - abs(before) for before, after in pairwise(speeds)) < 300
    moving = [speed for speed in speeds if speed]
    turns = sum(before * after < 0 for before, after in pairwise(moving))
    assert turns < 2 * 20


@pytest.mark.parametrize("column", range(0, 14, 3))
def test_it_aims_at_the_last_brick(column):
    game = new_game("." * column + "R" + "." * (13 - column))
    events = kinds(play(game, 8))
    assert EventKind.VICTORY in events
    assert events.count(EventKind.PADDLE_HIT) <= 1


def test_it_banks_a_shot_round_a_shield():
    game = new_game("......R....... .............. .............. ....#####.....")
    assert EventKind.VICTORY in kinds(play(game, 12))


def test_it_goes_round_to_the_open_face_of_a_shielded_brick():
    shielded = level(". . . . .....s....", '[legend]\ns = { open = ["top"] }')
    assert EventKind.VICTORY in kinds(play(Game([shielded]), 12))


def test_it_keeps_three_balls_up():
    game = new_game(HARD_ROW)
    for x, y, degrees in ((100, 200, 300), (500, 450, 250), (300, 300, 70)):
        game.add_ball(Vec2(x, y), heading(degrees, 380))
    events = kinds(play(game, 12))
    assert events.count(EventKind.PADDLE_HIT) >= 8
    assert EventKind.BALL_LOST not in events


@pytest.mark.parametrize("effect", ["ghost-paddle", "sticky-paddle", "narrow-paddle", "fast-ball"])
def test_no_effect_costs_it_the_ball(effect):
    game = new_game(HARD_ROW, top_speed=640)
    give(game, effect)
    events = kinds(play(game, 18))
    assert events.count(EventKind.PADDLE_HIT) >= 3
    assert EventKind.BALL_LOST not in events


def test_it_takes_the_energy_ball_to_bricks_that_are_walled_in():
    walled = level(
        "....===... ....=R=... ....===... .......... .e.....e..",
        '[legend]\ne = { drop = "energy-ball" }',
    )
    events = play(Game([walled]), 19)
    assert "energy-ball" in picked_up(events)
    assert EventKind.VICTORY in kinds(events)


def test_one_autopilot_goes_on_across_lives_levels_and_a_restore():
    game, pilot = new_game("..RR......", "......RR.."), Autopilot()
    game.add_ball(Vec2(20, 30), Vec2(0, -380))
    assert EventKind.LIFE_LOST in kinds(play(game, 1, pilot))
    game = through_json(game)
    play(game, 30, pilot)
    assert (game.status, game.lives) == (Status.VICTORY, 2)
