import math

import pytest

from breakout import Intent, Vec2
from tests.game.support import arrange, give, heading, kinds, new_game, run, run_until


def lean(ball):
    """Degrees to the right of straight up."""
    return math.degrees(math.atan2(ball.vx, ball.vy))


def test_the_serve_rides_on_the_paddle_until_fire():
    game = new_game("h")
    [ball] = game.balls
    run(game, 10, move=-1)
    assert ball.position == pytest.approx((game.paddle.x, 66))
    assert kinds(game.step(Intent(fire=True))) == ["serve"]
    assert math.hypot(*ball.velocity) == pytest.approx(380)
    assert -60 < lean(ball) < 0, "it goes the way that the paddle last moved"


@pytest.mark.parametrize(
    ("offset", "degrees"), [(-55, -60), (-27.5, -25.66), (0, 3.44), (27.5, 25.66), (55, 60)]
)
def test_the_place_of_a_hit_steers_the_ball_and_never_straight_up(offset, degrees):
    game = new_game("h")
    ball = game.add_ball(Vec2(300 + offset, 70), Vec2(0, -380))
    assert kinds(run(game, 2)) == ["paddle-hit"]
    assert lean(ball) == pytest.approx(degrees, abs=0.01)


@pytest.mark.parametrize(("y", "saved"), [(52, True), (42, False)])
def test_the_upper_half_of_an_end_still_sends_the_ball_up(y, saved):
    """
    =======  <-- o
    """
    game = new_game("h")
    ball = game.add_ball(Vec2(368, y), heading(201, 380))
    game.step()
    assert ball.vx > 0
    assert (ball.vy > 0) == saved


@pytest.mark.parametrize("degrees", [0, 1, -5, 19])
def test_a_level_ball_steepens_at_its_next_bounce(degrees):
    game = new_game("h")
    ball = game.add_ball(Vec2(580, 300), heading(degrees, 380))
    run_until(game, "wall-hit")
    assert ball.velocity == pytest.approx(heading(160 if degrees >= 0 else 200, 380))


def test_a_wall_bounce_has_no_jitter():
    game = new_game("h")
    ball = game.add_ball(Vec2(580, 300), Vec2(228, 304))
    run_until(game, "wall-hit")
    assert ball.velocity == (-228, 304)


def test_a_ball_in_an_endless_loop_returns_after_ten_seconds():
    """
    [##]
     o    up and down for ever
    [##]
    """
    game = new_game("#...h..... . . #")
    ball = game.add_ball(Vec2(30, 660), Vec2(0, 380))
    run_until(game, "ball-returned", limit=700)
    assert (game.tick, game.lives) == (640, 3)
    assert ball.position == pytest.approx((300, 66))
    assert kinds(game.step(Intent(fire=True))) == ["serve"]


def test_a_ball_that_does_damage_is_not_called_back():
    game = new_game("h" + " ." * 4 + " #")
    game.add_ball(Vec2(300, 660), Vec2(0, 380))
    assert "ball-returned" not in kinds(run(game, 700))


def test_the_speed_rises_over_three_minutes_and_a_lost_life_resets_it():
    game = new_game("h#........ #.........", top_speed=640, paddle_width=600)
    speeds = []
    for _ in range(3):
        run(game, 95 * 64, fire=True)
        speeds.append(max(game.ball_speed, game.balls[0].speed))
    assert speeds == pytest.approx([517, 640, 640], abs=3)

    game.balls[0].position = Vec2(300, -1)
    run_until(game, "life-lost")
    game.step(Intent(fire=True))
    assert game.balls[0].speed == 380


def test_a_ball_let_go_by_the_end_of_stickiness_leaves_from_where_the_paddle_is():
    game = new_game("h")
    give(game, "sticky-paddle")
    arrange(game, effects={"sticky-paddle": 1})
    game.step(Intent(target_x=380))
    assert game.balls[0].position == pytest.approx((380, 66))
    assert game.balls[0].vy > 0
