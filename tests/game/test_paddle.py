import pytest

from breakout import Intent, Vec2
from tests.game.support import assert_sound, brick_at, give, hit, new_game, run

FENCED = "h......... .#...P..#."


@pytest.mark.parametrize(
    ("intent", "speed"),
    [
        (Intent(move=1), 700),
        (Intent(move=-0.5), -350),
        (Intent(move=50), 700),
        (Intent(move=1, boost=True), 1400),
        (Intent(target_x=1e9), 6000),
        (Intent(target_x=0, move=1), -6000),
    ],
)
@pytest.mark.parametrize(("columns", "scale"), [(10, 1), (14, 1), (28, 2)])
def test_speed_and_width_grow_past_fourteen_columns(intent, speed, columns, scale):
    game = new_game("h" * columns)
    game.step(intent)
    assert game.paddle.x - columns * 30 == pytest.approx(speed * scale / 64)
    assert game.paddle.box.half_size.x == 55 * scale


@pytest.mark.parametrize("intent", [{"move": 0.37}, {"move": 1, "boost": True}, {"target_x": 9e9}])
@pytest.mark.parametrize(("layout", "left", "right"), [("h", 0, 600), (FENCED, 120, 480)])
def test_it_stops_flush_at_any_speed_and_is_free_to_leave(intent, layout, left, right):
    game = new_game(layout)
    run(game, 70, **intent)
    assert game.paddle.box.right == right
    run(game, 8, target_x=-9e9)
    assert game.paddle.box.left == left


def test_the_fastest_paddle_cannot_jump_a_fence():
    game = new_game("h" + " " + "." * 20 + "P" + "." * 9 + "#" + "." * 33)
    run(game, 5, target_x=9e9)
    assert game.paddle.box.right == pytest.approx(30 * 60)


def test_p_places_the_paddle_and_its_row():
    game = new_game(FENCED)
    assert game.paddle.box.center == (330, 45)
    assert brick_at(game, 1, 1).box.center == (90, 45)


def test_it_is_never_wider_than_its_fence_and_widens_when_that_breaks():
    game = new_game("h......... ...#PR....")
    give(game, "wide-paddle")
    assert (game.paddle.box.left, game.paddle.box.right) == (240, 300)
    hit(game, brick_at(game, 1, 5))
    game.step()
    assert (game.paddle.box.left, game.paddle.box.right) == (240, 240 + 143)


def test_against_a_wall_it_widens_inward():
    game = new_game("h")
    run(game, 5, target_x=0)
    give(game, "wide-paddle")
    assert (game.paddle.box.left, game.paddle.box.right) == (0, 143)


def test_it_waits_to_widen_until_a_ball_has_made_room():
    """
    ======= o
    """
    game = new_game("h")
    game.add_ball(Vec2(368, 45), Vec2(0, 200))
    give(game, "wide-paddle")
    assert game.paddle.half_width == 55
    for _ in range(8):
        game.step()
        assert_sound(game)
    assert game.paddle.half_width == 71.5
