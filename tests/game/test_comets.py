"""The finale, and help in a lull."""

import pytest

from breakout import Intent, Vec2
from tests.game.support import arrange, give, hit, kinds, new_game, run, run_until, through_json

SEALED_FOUR = "RRRR#..... #####..... " + "RRRRRRR... " * 4


def break_all_but(game, count):
    return [
        event
        for brick in game.bricks[::-1]
        if brick.kind.breakable and game.bricks_left > count
        for event in hit(game, brick)
    ]


def drop_ball_on_paddle(game):
    arrange(game, balls=[])
    game.add_ball(Vec2(game.paddle.x, 70), Vec2(0, -380))


def test_the_last_eighth_falls_to_the_comets_that_returns_send():
    game = new_game(SEALED_FOUR, ruleset="modern")
    assert "finale" not in kinds(break_all_but(game, 5))
    assert kinds(break_all_but(game, 4)).count("finale") == 1
    assert (game.in_finale, kinds(run(game, 64))) == (True, [])

    drop_ball_on_paddle(game)
    events = run_until(game, "victory", limit=96)
    assert [kinds(events).count(kind) for kind in ("comet", "brick-broken")] == [4, 4]


@pytest.mark.parametrize(("combo", "comets"), [(0, 3), (25, 5), (900, 7)])
def test_a_longer_combo_sends_more(combo, comets):
    game = new_game("RRRRRRRRRR " * 6, ruleset="modern")
    break_all_but(game, 7)
    arrange(game, combo=combo)
    drop_ball_on_paddle(game)
    assert kinds(run_until(game, "paddle-hit")).count("comet") == comets


def test_classic_has_no_finale_no_comets_and_no_charge():
    game = new_game(SEALED_FOUR, paddle_width=600)
    events = break_all_but(game, 4)
    drop_ball_on_paddle(game)
    events += run(game, 15 * 64, fire=True, special=True)
    assert not {"finale", "comet", "beam"} & set(kinds(events))
    assert game.charge == 0


def test_a_lull_brings_a_comet_so_that_even_a_sealed_level_is_won():
    game = new_game("RRRRRRRRRR ##########", ruleset="modern", paddle_width=600)
    run_until(game, "comet", fire=True)
    assert 5 * 64 <= game.tick <= 9 * 64
    run_until(game, "victory", limit=40 * 64, fire=True)


@pytest.mark.parametrize("layout", ["R", "R" + "." * 63, "h......... " + ". " * 16 + "RP"])
def test_a_comet_finds_its_brick_near_or_far(layout):
    game = new_game(layout, ruleset="modern")
    give(game, "comet-swarm")
    assert len(game.comets) == game.bricks_left
    run_until(game, "victory", limit=4 * 64)


def test_a_comet_whose_brick_has_gone_picks_another_and_a_snapshot_keeps_it():
    game = new_game("RRRRRRRRRR", ruleset="modern")
    give(game, "comet-swarm")
    hit(game, game.brick(game.comets[0].target_id))
    twin = through_json(game)
    assert run(twin, 96) == run(game, 96)
    assert game.bricks_left == 4
    assert game.step(Intent()) == []
