import random

from breakout import Intent, Vec2
from tests.game.support import assert_sound, brick_at, follow, give, kinds, new_game, run, smash

TOWER = "#RRRRRRRRR# " * 40


def clear_rows(game, rows):
    for brick in list(game.bricks_in_view):
        if brick.cell[0] in rows and brick.kind.breakable:
            smash(game, brick)


def test_only_the_view_is_in_play_and_its_top_is_the_ceiling():
    game = new_game("R..........  " + "#.......... " * 38 + "R..........")
    assert (len(game.bricks_in_view), len(game.bricks), game.bricks_left) == (18, 40, 2)
    ball = game.add_ball(Vec2(300, 700), Vec2(0, 380))
    assert kinds(run(game, 5)) == ["wall-hit"]
    assert ball.vy < 0


def test_it_climbs_smoothly_when_the_lowest_row_is_cleared_and_not_before():
    game = new_game(TOWER)
    clear_rows(game, [38])
    run(game, 20)
    assert game.court.bottom == 0

    clear_rows(game, [39])
    for height in [*range(2, 61, 2), 60, 60]:
        game.step()
        assert game.court.bottom == height
    assert (game.paddle.y, round(game.balls[0].y)) == (105, 126)


def test_leftover_walls_crumble_before_they_reach_the_paddle():
    game = new_game("R " * 30 + "########## " * 10)
    events = run(game, 200)
    assert kinds(events).count("brick-crumbled") == 100
    assert min(brick.box.bottom for brick in game.bricks) == game.court.bottom + 180


def test_the_fence_climbs_with_the_paddle():
    game = new_game("R......... " * 30 + ". " * 5 + ".#...P..#.")
    run(game, 100, move=1)
    assert (game.court.bottom, game.paddle.box.right) == (150, 480)
    assert brick_at(game, 35, 8).y == game.paddle.y


def test_the_paddle_does_not_rise_into_a_ball():
    game = new_game("R " * 30 + ". " * 5)
    ball = game.add_ball(Vec2(300, 80), Vec2(0, 0))
    run(game, 30)
    assert ball.position == (300, 80)
    assert 0 < game.court.bottom < 14
    ball.position = Vec2(30, 300)
    run(game, 80)
    assert game.court.bottom == 150


def test_a_mover_waits_until_its_row_is_in_view():
    game = new_game("R......... " * 21 + "> " + "R " * 18)
    assert brick_at(game, 21, 0).x == 30
    run(game, 20)
    assert brick_at(game, 21, 0).x == 30
    clear_rows(game, [39])
    run(game, 20)
    assert brick_at(game, 21, 0).x > 30


def test_a_tower_with_a_fence_movers_growth_and_a_floor_is_sound_to_the_top():
    game = new_game("#..!...e.# #.>....N.# #..*.=...# " * 11 + "#...P....#", endless_lives=True)
    rng = random.Random(1)
    while game.court.top < game.summit:
        assert game.tick < 3000
        if game.tick % 16 == 0:
            give(game, "floor")
            breakable = [brick for brick in game.bricks_in_view if brick.kind.breakable]
            smash(game, max(breakable, key=lambda brick: brick.cell))
        game.step(follow(game, rng))
        assert_sound(game)


def test_a_tower_of_500_rows_goes_to_its_end_with_only_one_view_in_play():
    game = new_game("#RRRRRRRRR# " * 500)
    assert len(game.bricks) - game.bricks_left == 1000
    while game.status == "playing":
        assert game.tick < 6000
        assert len(game.bricks_in_view) <= 19 * 11
        if game.tick % 64 == 0:
            clear_rows(game, range(500))
        game.step(Intent())
    assert (game.status, game.lives) == ("victory", 3)


def test_a_mover_stops_at_one_that_is_still_waiting():
    """
    ---[^]---   the ceiling, which a ball on the paddle keeps from rising further
       [^]
    """
    game = new_game("R " * 21 + "^ . ^ " + ". " * 16)
    game.add_ball(Vec2(300, 80), Vec2(0, 0))
    for _ in range(40):
        game.step()
        assert_sound(game)
    assert brick_at(game, 21, 0).vy > 0 > brick_at(game, 23, 0).vy
