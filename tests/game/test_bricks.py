"""Each kind of brick, and the score."""

import pytest

from breakout import Game, Rules, Vec2
from breakout.game.powerups import POWER_UPS, Benefit
from tests.game.support import (
    arrange,
    assert_sound,
    brick_at,
    hit,
    kinds,
    level,
    new_game,
    run,
    run_until,
    throw_at,
)

# The symbol, the hits that break it (None if no ordinary ball can), and its points.
BRICKS = {
    "plain": ("3", 3, 300),
    "wall": ("#", None, 0),
    "armored": ("=", None, 0),
    "chaotic": ("@", None, 0),
    "explosive": ("*", 1, 200),
    "healing": ("+", 3, 600),
    "growing": ("!", 1, 200),
    "hidden": ("?", 2, 200),
}


def cells(game):
    return {brick.cell for brick in game.bricks}


@pytest.mark.parametrize("kind", BRICKS)
def test_hits_and_points(kind):
    symbol, hits, points = BRICKS[kind]
    game = new_game(f"h...{symbol}.....")
    brick = brick_at(game, 0, 4)
    assert (brick.kind.name, game.bricks_left) == (kind, 2 if hits else 1)
    for _ in range(hits or 5):
        assert brick in game.bricks
        hit(game, brick)
    assert (brick in game.bricks, game.score) == (hits is None, points)


def test_a_hidden_brick_shows_once_hit():
    game = new_game("?")
    [brick] = game.bricks
    assert not brick.visible
    hit(game, brick)
    assert brick.visible


def test_a_healing_brick_regains_a_hit_every_four_seconds_up_to_three():
    game = new_game("x")
    hits = []
    for ticks in (255, 1, 256, 600):
        run(game, ticks)
        hits.append(game.bricks[0].hits)
    assert hits == [1, 2, 3, 3]


def test_a_healing_brick_cannot_be_farmed():
    game = new_game("+")
    for _ in range(2):
        hit(game, game.bricks[0])
        run_until(game, "brick-healed")
    assert game.score == 200


def test_an_explosion_takes_its_eight_neighbours_a_moment_later_but_spares_armor():
    game = new_game("RRRRR..... R9#=R..... R@*+R..... R?.RR..... RR.RR.....")
    hit(game, brick_at(game, 2, 2))
    before = cells(game)
    assert run(game, 9) == []
    assert "explosion" in kinds(game.step())
    assert before - cells(game) == {(1, 1), (2, 3), (3, 1), (3, 3)}


def test_a_chain_of_a_thousand_explosions():
    game = new_game(" ".join(["*" * 50] * 20))
    events = hit(game, brick_at(game, 19, 25)) + run_until(game, "victory")
    assert kinds(events).count("brick-broken") == 1000


def test_a_growing_brick_fills_its_empty_neighbours_and_they_must_be_cleared():
    game = new_game("#......... !.........")
    events = hit(game, brick_at(game, 1, 0))
    # The ball is in the cell below, and the column to the left is outside the court.
    assert cells(game) == {(0, 0), (0, 1), (1, 1), (2, 1)}
    assert game.bricks_left == kinds(events).count("brick-grown") == 3


def test_no_brick_grows_on_a_ball_or_a_mover():
    game = new_game("..>....... ....!.....")
    game.add_ball(Vec2(365, 675), Vec2(0, 0))
    run(game, 10)
    game.add_ball(Vec2(270, 648), Vec2(0, 380))
    game.step()
    assert {brick.cell for brick in game.bricks if brick.grown} == {
        (0, 4), (0, 5), (1, 3), (2, 3), (2, 5)
    }  # fmt: skip
    assert_sound(game)


def test_a_ball_bounces_off_a_brick_that_grew_right_in_its_way():
    """
    [!][new] <-o
    """
    game = new_game(". ....!.....")
    game.add_ball(Vec2(270, 648), Vec2(0, 380))
    passing = game.add_ball(Vec2(380, 675), Vec2(-380, 0))
    run(game, 2)
    assert passing.vx > 0


def test_no_brick_grows_into_the_open_rows_above_the_paddle():
    game = new_game(". " * 17 + "....!.....")
    hit(game, game.bricks[0])
    assert min(brick.box.bottom for brick in game.bricks) == 180


def test_a_drop_on_an_empty_cell_goes_to_the_brick_that_grows_there():
    drops = "drops = 'g.........'\n[drop_legend]\ng = 'gun'"
    game = Game([level(".!........", drops)])
    hit(game, game.bricks[0])
    assert game.drops == []
    hit(game, brick_at(game, 0, 0))
    assert [drop.name for drop in game.drops] == ["gun"]


def test_every_ten_bricks_in_a_row_raise_the_multiplier_up_to_five():
    game = new_game("R" * 60)
    points = [hit(game, brick)[0].points for brick in game.bricks[2:]]
    assert points == [100] * 10 + [200] * 10 + [300] * 10 + [400] * 10 + [500] * 18


def test_the_combo_ends_when_a_lone_ball_comes_back_with_nothing():
    game = new_game("RR")
    ball = throw_at(game, game.bricks[0])
    run_until(game, "paddle-hit")
    assert game.combo == 1
    ball.position, ball.velocity = Vec2(300, 70), Vec2(0, -380)
    run_until(game, "paddle-hit")
    assert game.combo == 0


def blast(seed, text="", **rules):
    """The drops that appear as 400 bricks go up."""
    game = Game([level(" ".join(["*" * 20] * 20 + ["." * 20, "R"]), text)], seed, Rules(**rules))
    hit(game, brick_at(game, 19, 10))
    names = []
    while game.bricks_left > 1:
        names += [drop.name for drop in game.drops]
        arrange(game, drops=[])
        game.step()
    return names


def test_random_drops_are_seeded_and_mostly_good():
    drops = blast(1)
    assert drops == blast(1) != blast(2)
    assert 40 < len(drops) < 90
    assert sum(POWER_UPS[name].benefit is Benefit.GOOD for name in drops) > len(drops) * 0.65


def test_the_level_or_the_rules_can_turn_random_drops_off():
    assert blast(1, "random_drops = false") == blast(1, random_drops=False) == []
