import math
import random

import pytest

from breakout import Vec2
from breakout.autopilot.flight import paddle_line, predict_path
from breakout.autopilot.landings import forecast
from tests.game.support import clutter, give, heading, new_game, scatter_balls

SUB_STEP = 5.5


def near(x, y):
    return pytest.approx((x, y), abs=SUB_STEP)


def test_a_bank_shot_turns_at_the_wall_and_stops_at_the_first_breakable_brick():
    #  RRRRRRRRRR
    #        \  |
    #          \|
    #          /|
    #        o  |
    game = new_game("RRRRRRRRRR")
    path = predict_path(game.state, Vec2(400, 300), heading(45, 380))
    assert path == [(400, 300), near(589, 489), near(399, 679)]


def test_a_path_goes_on_from_a_wall_brick_to_the_paddles_line():
    game = new_game("R########R")
    path = predict_path(game.state, Vec2(300, 300), Vec2(0, 380))
    assert path == [(300, 300), near(300, 679), near(300, paddle_line(game.state))]


@pytest.mark.parametrize(("effects", "end"), [((), (300, 66)), (("energy-ball",), (300, 679))])
def test_only_the_energy_ball_is_led_through_armor(effects, end):
    game = new_game("RRRRRRRRRR .......... ==========")
    give(game, *effects)
    assert predict_path(game.state, Vec2(300, 300), Vec2(0, 380))[-1] == near(*end)


def test_a_path_ends_at_a_random_bounce():
    game = new_game("R@@@@@@@@R")
    assert predict_path(game.state, Vec2(300, 300), Vec2(0, 380))[1:] == [near(300, 679)]


def test_a_path_meets_a_mover_where_it_will_be():
    game = new_game(">.........")
    seconds = (679 - 299) / 380
    there = predict_path(game.state, Vec2(30 + 90 * seconds, 299), Vec2(0, 380))
    here = predict_path(game.state, Vec2(30, 299), Vec2(0, 380))
    assert there[-1].y == pytest.approx(679, abs=SUB_STEP)
    assert here[-1].y == pytest.approx(66, abs=SUB_STEP)


def test_a_ball_that_is_shut_in_or_at_rest_gives_a_short_path():
    game = new_game("####R #..#. ####.")
    inside = game.state.court.center_of((1, 1))
    assert len(predict_path(game.state, inside, heading(50, 380), max_bounces=3)) == 5
    assert predict_path(game.state, inside, Vec2(0, 0)) == [inside]


def test_forecasts_agree_with_the_real_game():
    compared = 0
    for seed in range(150):
        rng = random.Random(seed)
        game = new_game(clutter(rng, "#=123", rows=8), speed=rng.choice([380, 640]))
        scatter_balls(game, rng, 1, game.state.ball_speed)
        (ball,) = game.balls
        line = paddle_line(game.state)
        landing = forecast(game.state, ball)
        if not landing.foreseen or ball.y < line or abs(ball.vy) < ball.speed / 3:
            continue
        while game.tick + 1 < landing.tick:
            game.step()
        rest = (landing.tick - game.tick) / 64
        end = (ball.x + ball.vx * rest, ball.y + ball.vy * rest)
        assert math.dist(end, (landing.x, line)) < 2 * SUB_STEP, seed
        compared += 1
    assert compared > 60
