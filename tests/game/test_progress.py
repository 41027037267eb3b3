"""Lives, levels and the end of a game."""

import pytest

from breakout import Intent, Vec2
from tests.game.support import give, hit, kinds, new_game, run, run_until, throw_at


def drop_a_ball(game):
    game.add_ball(Vec2(30, 2), Vec2(0, -380))
    return game.step()


def test_three_lost_balls_end_the_game():
    game = new_game("R")
    for lives in (2, 1):
        assert kinds(drop_a_ball(game)) == ["ball-lost", "life-lost"]
        assert (game.lives, len(game.balls)) == (lives, 1)
    assert kinds(drop_a_ball(game)) == ["ball-lost", "life-lost", "game-over"]
    assert (run(game, 9, fire=True), game.lives, game.balls) == ([], 0, [])


def test_one_ball_of_several_costs_no_life_and_ends_no_effect():
    game = new_game("R")
    kept = game.add_ball(Vec2(100, 300), Vec2(0, 380))
    give(game, "gun")
    assert kinds(drop_a_ball(game)) == ["ball-lost"]
    assert (game.lives, game.balls, list(game.effects)) == (3, [kept], ["gun"])


def test_the_last_two_balls_in_one_tick_cost_one_life():
    game = new_game("R")
    game.add_ball(Vec2(60, 2), Vec2(0, -380))
    drop_a_ball(game)
    assert game.lives == 2


def test_endless_lives():
    game = new_game("R", endless_lives=True)
    for _ in range(5):
        drop_a_ball(game)
    assert (game.lives, game.status) == (3, "playing")


def test_play_stops_with_the_last_brick():
    game = new_game("#R=")
    ball = throw_at(game, game.bricks[1])
    assert kinds(game.step()) == ["brick-broken", "level-cleared", "victory"]
    at_the_end = ball.position
    assert run(game, 300, fire=True, move=1) == []
    assert (ball.position, game.score, game.lives) == (at_the_end, 2100, 3)


def test_the_last_brick_and_the_last_ball_in_one_tick_is_a_win():
    game = new_game("R*", lives=1)
    ball = throw_at(game, game.bricks[1])
    run(game, 10)
    ball.position = Vec2(30, 2)
    assert kinds(game.step()) == [
        "ball-lost", "explosion", "brick-broken", "level-cleared", "victory"
    ]  # fmt: skip
    assert game.lives == 1


@pytest.mark.parametrize(("fire", "ticks"), [(False, 256), (True, 32)])
def test_the_next_level_with_something_to_break_starts_after_a_rest(fire, ticks):
    game = new_game("#", "R", "=", "RR")
    hit(game, game.bricks[0])
    run_until(game, "level-started", fire=fire)
    assert (game.tick, game.level_index, game.bricks_left) == (1 + ticks, 3, 2)
    assert (game.score, game.balls[0].velocity) == (2100, (0, 0))


def test_a_lone_level_with_nothing_to_break_is_a_court_to_play_in():
    game = new_game("#")
    assert kinds(game.step(Intent(fire=True, skip=True))) == ["serve"]
    assert game.status == "playing"


@pytest.mark.parametrize(
    ("layout", "size", "first_brick"),
    [
        ("RR", (600, 720), (270, 705)),
        ("R" * 14, (840, 720), (30, 705)),
        ("R " * 30, (600, 1080), (300, 1065)),
        ("R " * 30 + "P", (600, 1080), (300, 1065)),
        ("R " * 31, (600, 720), (300, 1095)),
    ],
    ids=["narrow", "wide", "tall", "tall with P", "tower"],
)
def test_the_court_fits_the_layout(layout, size, first_brick):
    game = new_game(layout)
    assert (game.court.left, game.court.bottom, game.paddle.y) == (0, 0, 45)
    assert (game.court.right, game.court.top) == size
    assert game.bricks[0].box.center == first_brick
