"""Balls against walls, bricks and the paddle, in the real game."""

import math
import random

import pytest

from breakout import Intent, Side, Vec2
from tests.game.support import (
    assert_sound,
    brick_at,
    clutter,
    each_ruleset,
    follow,
    give,
    heading,
    kinds,
    new_game,
    riot,
    run,
    run_until,
    scatter_balls,
)

SPEEDS = [380, 700, 1000, 2000, 10_000]


@pytest.mark.parametrize("speed", SPEEDS)
def test_a_flat_row_has_no_seams_and_no_holes(speed):
    r"""
    [##][##][##][##][##]
           /\
    """
    game, rng = new_game(". " * 3 + "#" * 40, speed=speed), random.Random(speed)
    shots = []
    for _ in range(200):
        before = heading(rng.uniform(21, 159), speed)
        start = Vec2(rng.uniform(600, 1800), rng.uniform(585, 589))
        shots.append((game.add_ball(start, before), before))

    events = run(game, math.ceil(64 * 15 / speed))

    assert [event.side for event in events] == [Side.BOTTOM] * 200
    for ball, before in shots:
        assert ball.velocity == (before.x, -before.y)
        assert ball.y <= 589


@pytest.mark.parametrize("speed", SPEEDS)
def test_no_ball_heads_into_a_corner_after_touching_it(speed):
    r"""
    [##]
        \
         o
    """
    rng = random.Random(speed)
    for _ in range(60):
        game = new_game(". " * 8 + "....#.....", speed=speed)
        box = game.bricks[0].box
        out = heading(rng.uniform(-89, -1), 11.5)
        course = math.degrees(math.atan2(-out.y, -out.x)) + rng.uniform(-60, 60)
        ball = game.add_ball(Vec2(box.right + out.x, box.bottom + out.y), heading(course, speed))

        [event] = game.step()

        assert (ball.x - event.x) * ball.vx + (ball.y - event.y) * ball.vy > 0
        assert_sound(game)


@pytest.mark.parametrize("speed", SPEEDS)
def test_in_clutter_no_ball_escapes_sinks_in_or_changes_speed(speed):
    rng = random.Random(speed)
    for _ in range(3):
        game = new_game(clutter(rng, "##h@", 18, fence=True), speed=speed, endless_lives=True)
        for _ in range(60_000 // speed):
            scatter_balls(game, rng, 8, speed)
            game.step(follow(game, rng))
            assert_sound(game)
            assert all(ball.speed in (0, pytest.approx(speed)) for ball in game.balls)


@pytest.mark.parametrize(
    ("seed", "speed", "rows", "balls", "ticks"),
    [(1, 380, 6, 3, 150), (2, 640, 6, 100, 15), (3, 10_000, 6, 2, 30), (4, 1000, 34, 4, 40)],
)
@each_ruleset
def test_with_everything_at_once_nothing_is_inside_anything(
    seed, speed, rows, balls, ticks, ruleset
):
    game, play = riot(seed, speed=speed, rows=rows, balls=balls, ruleset=ruleset)
    for _ in range(ticks):
        play(game)
        assert_sound(game)


def test_a_hit_on_the_seam_of_two_bricks_flips_once():
    """
    [22][22]
        ^
        o
    """
    game = new_game("....22....")
    ball = game.add_ball(Vec2(300, 670), Vec2(0, 380))
    assert kinds(run(game, 8)) == ["brick-hit"]
    assert ball.velocity == (0, -380)


def test_an_inside_corner_sends_the_ball_back_and_hits_both_bricks():
    """
    [22]
      o [22]
     /
    """
    game = new_game("....2..... .....2....")
    ball = game.add_ball(Vec2(280, 670), Vec2(250, 250))
    assert kinds(run(game, 8)) == ["brick-hit", "brick-hit"]
    assert ball.velocity == (-250, -250)


def test_a_ball_cannot_slip_between_two_corners():
    """
    [##]
       /[##]   The corners meet, and the ball comes straight at that point.
      o
    """
    game = new_game("....#..... .....#....", speed=10_000)
    ball = game.add_ball(Vec2(200, 590), heading(45, 10_000))
    game.step()
    assert ball.velocity == pytest.approx(heading(225, 10_000))


def test_a_ball_that_wedges_in_a_narrow_gap_backs_out_the_way_it_came():
    r"""
    [##]  [##]   The gap is 20 units, and the ball 22. Pushed out of either corner, it is in the
         \       other, so `collide` finds no free place, and backs the ball out.
          o
    """
    game = new_game("h......... ....#.#...")
    left, right = brick_at(game, 1, 4), brick_at(game, 1, 6)
    right.x = left.x + 80
    game.state.bricks.spatial_hash.refresh(right)
    ball = game.add_ball(Vec2(310.5, 655), heading(92, 340))
    start, velocity = ball.position, ball.velocity

    events = game.step()

    assert "wall-hit" in kinds(events)
    assert ball.position == pytest.approx(start)
    assert ball.velocity == (-velocity.x, -velocity.y)


def test_events_name_the_ball_the_brick_and_its_colour():
    game = new_game("h...R..#..")
    balls = [game.add_ball(Vec2(x, 678), Vec2(0, 380)) for x in (270, 450)]
    bricks = game.bricks[1:]
    assert [(e.ball_id, e.brick_id, e.color) for e in game.step()] == [
        (ball.id, brick.id, brick.spec.color) for ball, brick in zip(balls, bricks, strict=True)
    ]
    assert balls[0].id != balls[1].id


def test_a_leaving_ball_does_no_damage_and_makes_no_sound():
    game = new_game("....2.....")
    ball = game.add_ball(Vec2(270, 686), Vec2(0, -380))
    assert run(game, 3) == []
    assert (ball.velocity, game.score, game.bricks[0].hits) == ((0, -380), 0, 2)


def test_two_balls_that_break_one_brick_at_once_are_paid_once():
    game = new_game("R...R.....")
    balls = [game.add_ball(Vec2(x, 678), Vec2(0, 380)) for x in (260, 280)]
    assert kinds(game.step()) == ["brick-broken"]
    assert (game.score, [ball.vy for ball in balls]) == (100, [-380, -380])


@pytest.mark.parametrize("speed", [380, 2000, 10_000])
@pytest.mark.parametrize("x", [11.5, 14, 20])
def test_a_ball_that_meets_paddle_and_wall_at_once_goes_up(speed, x):
    """
    |  /
    |o
    |=======
    """
    game = new_game("h", speed=speed)
    run(game, 5, target_x=0)
    ball = game.add_ball(Vec2(x, 55 + x), heading(225, speed))
    for _ in range(3):
        game.step(Intent(target_x=0))
        assert_sound(game)
    assert ball.vy > 0


@pytest.mark.parametrize("y", [28, 36, 45, 54, 62])
@pytest.mark.parametrize("layout", ["h", "h......... .#...P...."], ids=["wall", "fence"])
def test_a_ball_neither_sinks_into_a_fast_paddle_nor_is_crushed_by_it(layout, y):
    """
    |    o  <=======
    """
    game = new_game(layout)
    game.add_ball(Vec2(200, y), Vec2(-20, 1))
    for _ in range(12):
        game.step(Intent(target_x=0))
        assert_sound(game)


def test_a_pinched_ball_stops_the_paddle_until_it_has_gone():
    """
    |o<=======
    """
    game = new_game("h")
    ball = game.add_ball(Vec2(100, 44), Vec2(0, -30))
    run(game, 8, target_x=0)
    assert 22 <= game.paddle.box.left <= 22 + 5.5
    assert ball.speed == 30
    run_until(game, "ball-lost", target_x=0)
    assert game.paddle.box.left == 0


def test_under_the_paddle_a_ball_rattles_along_the_floor_and_gets_out():
    game = new_game("h")
    ball = game.add_ball(Vec2(300, 20), heading(-60, 380))
    give(game, "floor")
    for _ in range(64):
        game.step()
        assert_sound(game)
    assert ball.y > 100


def test_a_chaotic_brick_scatters_the_ball_but_always_away():
    game = new_game("h...@.....")
    balls = [game.add_ball(Vec2(270, 678), Vec2(0, 380)) for _ in range(40)]
    game.step()
    assert len({ball.vx for ball in balls}) == 40
    assert all(ball.vy <= -380 * math.sin(math.radians(20)) for ball in balls)
    assert brick_at(game, 0, 4)


def test_a_ball_that_wedges_between_the_paddle_and_a_fence_is_steered_all_the_same():
    game = new_game("h......... #.P.......")
    run(game, 2, target_x=133)  # It leaves a gap of 18 units.
    ball = game.add_ball(Vec2(70.5, 62), Vec2(0, -380))
    assert "paddle-hit" in kinds(game.step())
    assert abs(ball.vx) == pytest.approx(380 * math.sin(math.radians(60)))


def test_a_flat_ball_that_wedges_under_the_ceiling_leaves_steeper():
    game = new_game("h......... ....^.....")
    run(game, 7)
    ball = game.add_ball(Vec2(233, 708.9), Vec2(380, 0))
    game.step()
    assert (-ball.vx, abs(ball.vy)) == pytest.approx(heading(20, 380))
