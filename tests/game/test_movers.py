"""Moving bricks in the real game. tests/physics/test_sweep.py has the geometry."""

import random

import pytest

from breakout import Game, Intent, Vec2
from breakout.formats import parse_toml
from tests.game.support import (
    assert_sound,
    brick_at,
    clutter,
    each_ruleset,
    gap,
    hit,
    kinds,
    new_game,
    run,
    scatter_balls,
)


def track(game, ticks, measure):
    values = []
    for _ in range(ticks):
        game.step()
        assert_sound(game)
        values.append(measure())
    return values


@each_ruleset
def test_a_mover_turns_flush_at_a_brick_and_a_wall_while_the_serve_waits(ruleset):
    """
    |   [>]    [#]
    """
    game = new_game(".>.#......", ruleset=ruleset)
    mover = game.bricks[0]
    path = track(game, 200, lambda: mover.x)
    assert path[0] == 90 + 90 / 64
    assert (max(path), min(path)) == (150, 30)
    assert mover.vx == 90


@each_ruleset
def test_an_upright_mover_turns_at_the_ceiling_and_three_rows_above_the_paddle(ruleset):
    game = new_game(". u", ruleset=ruleset)
    path = track(game, 150, lambda: game.bricks[0].box)
    assert max(box.top for box in path) == pytest.approx(720, abs=600 / 128)
    assert min(box.bottom for box in path) == pytest.approx(150, abs=600 / 128)


@each_ruleset
def test_two_that_meet_head_on_both_turn(ruleset):
    """
    [>]  [<]
    """
    game = new_game("...>..<...", ruleset=ruleset)
    left, right = game.bricks
    assert min(track(game, 60, lambda: gap(left, right))) == pytest.approx(0, abs=1e-9)
    assert (left.vx, right.vx, left.x + right.x) == (-90, 90, pytest.approx(600))


@each_ruleset
def test_a_mover_with_no_room_stays_put(ruleset):
    game = new_game("#f#.......", ruleset=ruleset)
    assert set(track(game, 20, lambda: game.bricks[1].x)) == {90}


@each_ruleset
def test_a_mover_that_overtakes_a_ball_pushes_it_and_takes_one_hit(ruleset):
    """
    [f]====>  o->
    """
    game = new_game(". f" + "." * 19, ruleset=ruleset)
    ball = game.add_ball(Vec2(90, 675), Vec2(100, 0))
    assert kinds(run(game, 40)) == ["brick-hit"]
    # Under the modern rules the ball flies on after the push, for one tick at most.
    assert 0 <= ball.x - game.bricks[0].box.right - 11 <= 100 / 64 + 1e-3
    assert ball.velocity == (100, 0)


@pytest.mark.parametrize("layout", [". f..F......", ". f..#......", ". ..F......."])
@each_ruleset
def test_a_ball_with_nowhere_to_go_turns_the_mover_back(layout, ruleset):
    """
    [f]==>o<==[F]        [f]==>o[#]        |o<==[F]
    """
    game = new_game(layout, ruleset=ruleset)
    game.add_ball(Vec2(100, 675), Vec2(0, 0))
    mover = game.bricks[0]
    start = mover.vx
    assert -start in track(game, 14, lambda: mover.vx)


@each_ruleset
def test_a_pinch_does_not_set_another_mover_back_onto_another_ball(ruleset):
    """
    [f]==>o[#]      The pinch holds all movers back for a sub-step,
    o==>[f]==>      and here a ball is right on the heels of one.
    """
    game = new_game(". f...#..... . .f........", ruleset=ruleset)
    game.add_ball(Vec2(100, 675), Vec2(0, 0))
    game.add_ball(Vec2(48.9, 615), Vec2(600, 0))
    assert min(track(game, 20, lambda: game.bricks[0].vx)) < 0


@each_ruleset
def test_a_pinch_turns_a_whole_train(ruleset):
    """
    [M][M]=>o[#]
    """
    game = new_game(". MM.#......", ruleset=ruleset)
    game.add_ball(Vec2(160, 675), Vec2(0, 0))
    assert track(game, 12, lambda: [brick.vx for brick in game.bricks])[-1] == [-333, -333, 0]


@pytest.mark.parametrize("seed", range(3))
@each_ruleset
def test_in_cross_traffic_no_two_overlap(seed, ruleset):
    game = new_game(clutter(random.Random(seed), "<>^ds", rows=8), ruleset=ruleset)
    for _ in range(150):
        game.step()
        assert_sound(game)


@pytest.mark.parametrize("seed", range(3))
@each_ruleset
def test_the_order_of_storage_changes_nothing(seed, ruleset):
    layout = clutter(random.Random(seed), "<>^dfFuMN#", rows=6)
    game, shuffled = new_game(layout, ruleset=ruleset), new_game(layout, ruleset=ruleset)
    random.Random(seed).shuffle(shuffled.state.bricks.movers)
    for each in (game, shuffled):
        scatter_balls(each, random.Random(seed), 5, 380)
        for _ in range(60):
            each.step(Intent())
    assert game.snapshot() == shuffled.snapshot()


@each_ruleset
def test_rounding_at_the_ceiling_does_not_strand_a_mover(ruleset):
    game = new_game("d", ruleset=ruleset)
    game.bricks[0].y += 1e-12
    run(game, 2)
    assert game.bricks[0].box.top < 720


@each_ruleset
def test_a_level_may_give_a_mover_no_speed(ruleset):
    level = parse_toml("layout = '>.m'\nlegend.m = { moves = 'left', speed = 0 }")
    game = Game([level])
    start = game.bricks[1].box
    for _ in range(256):
        game.step()
        game = Game.restore([level], game.snapshot())
        assert game.bricks[0].box.right <= start.left
    assert game.bricks[1].box == start


def test_a_jammed_row_sets_off_again_once_it_has_room():
    game = new_game(">>>>>>>>>R", ruleset="modern")
    run(game, 64)
    assert [brick.x for brick in game.bricks] == list(range(30, 600, 60))
    hit(game, brick_at(game, 0, 9))
    furthest = 0
    for _ in range(3 * 64):
        game.step()
        assert_sound(game)
        furthest = max(furthest, brick_at(game, 0, 8).x)
    assert furthest == 570
