"""The combo, the tally and a beginner's free misses, under the newest rules."""

from dataclasses import astuple, replace

import pytest

from breakout import Game, Intent, Rules, Vec2
from tests.game.support import (
    arrange,
    clear_level,
    give,
    hit,
    holding,
    kinds,
    level,
    new_game,
    run,
    run_until,
    smash,
    through_json,
)

LONE_BRICK = "h......... . ....R....."


def modern(*layouts, **rules):
    return new_game(*layouts or ["RRRRRRRRRR " * 4], ruleset="modern", **rules)


@pytest.mark.parametrize(
    ("offset", "combo"), [((0, -28), 1), ((-43, 0), 3), ((43, 0), 3), ((0, 28), 10)]
)
@pytest.mark.parametrize("ruleset", ["modern", "modern-1"])
def test_a_side_and_a_top_count_for_more(offset, combo, ruleset):
    game = new_game(LONE_BRICK, ruleset=ruleset)
    brick, (across, up) = game.bricks[-1], offset
    game.add_ball(Vec2(brick.x + across, brick.y + up), Vec2(-9 * across, -13 * up))
    events = kinds(run_until(game, "brick-broken"))
    assert game.combo == (combo if ruleset == "modern" else 1)
    assert ("multiplier-rose" in events) == (game.combo == 10)


def test_the_multiplier_climbs_far_beyond_what_it_does_for_the_beam():
    game = modern()
    arrange(game, combo=500)
    hit(game, game.bricks[-1])
    assert (game.score, game.charge) == (5100, 5 / 64)


def _empty_return(game):
    game.add_ball(Vec2(300, 80), Vec2(0, -380)).scored = False
    return run_until(game, "paddle-hit")


def _lost_ball(game):
    game.add_ball(Vec2(20, 5), Vec2(0, -380))
    return run_until(game, "ball-lost")


def _lost_spare_ball(game):
    game.add_ball(Vec2(300, 200), Vec2(0, 0))
    return _lost_ball(game)


@pytest.mark.parametrize(
    ("mishap", "combo", "news"),
    [
        (_empty_return, 0, ["combo-broken"]),
        (_lost_ball, 0, ["combo-broken"]),
        (lambda game: give(game, "darkness"), 0, ["combo-broken"]),
        (_lost_spare_ball, 35, ["multiplier-fell"]),
        (lambda game: give(game, "floor", "end-effects"), 45, []),
        (lambda game: give(holding(game, "antidote"), "darkness"), 45, []),
    ],
)
def test_what_puts_the_combo_at_risk(mishap, combo, news):
    game = modern()
    arrange(game, combo=45)
    events = kinds(mishap(game))
    assert [kind for kind in events if kind.startswith(("combo", "multiplier"))] == news
    assert game.combo == combo


@pytest.mark.parametrize(("ruleset", "points"), [("modern", 7000), ("modern-1", 1000)])
def test_points_that_are_caught_are_multiplied(ruleset, points):
    game = new_game("R", ruleset=ruleset)
    arrange(game, combo=60)
    assert [event.points for event in give(game, "points-1000")] == [points] == [game.score]


def cleared_in(seconds, lose_a_life=False, wait=0):
    timed = replace(level("RRRRRRRRRR"), par=10)
    game = Game([timed, timed], rules=Rules(ruleset="modern", random_drops=False))
    run(game, wait * 64)
    if lose_a_life:
        arrange(game, balls=[])
    else:
        game.add_ball(Vec2(15, 110), Vec2(0, 0))
    run(game, seconds * 64 - 1)
    smash(game, *game.bricks)
    assert game.step()[-1].points == game.score - 1000
    return game


@pytest.mark.parametrize(
    ("seconds", "lose_a_life", "tally"),
    [
        (10, False, (1000, 2000, 3000, 6000, 200)),
        (10, True, (1000, 2000, 3000, 0, 200)),
        (8, False, (1000, 2000, 4500, 7500, 250)),
        (1, False, (1000, 2000, 9000, 12_000, 400)),
        (25, True, (1000, 2000, 0, 0, 100)),
    ],
)
def test_the_tally(seconds, lose_a_life, tally):
    game = through_json(cleared_in(seconds, lose_a_life))
    assert (astuple(game.tally), game.score) == (tally, sum(tally[:4]))
    run_until(game, "level-started", limit=32, fire=True)
    assert game.tally is None


def test_time_counts_from_the_first_serve():
    assert cleared_in(8, wait=5).tally == cleared_in(8).tally


@pytest.mark.parametrize(("lives", "after"), [(1, 2), (2, 3), (3, 3)])
@pytest.mark.parametrize("is_a_run", [False, True])
def test_a_clear_gives_a_life_back_up_to_three(lives, after, is_a_run):
    game = holding(modern("R", "R")) if is_a_run else modern("R", "R")
    arrange(game, lives=lives)
    clear_level(game)
    assert game.lives == after


def test_a_skipped_level_has_no_tally():
    game = modern("RRRRRRRRRR", "R")
    smash(game, *game.bricks[1:])
    game.step(Intent(skip=True))
    assert (game.bricks_left, game.tally, game.score) == (1, None, 900)


def misses_before_a_life_goes(game):
    events = []
    while "life-lost" not in events:
        game.step(Intent(fire=True))
        game.balls[0].position, game.balls[0].velocity = Vec2(20, 3), Vec2(0, -380)
        events += kinds(game.step())
    return events.count("ball-returned")


@pytest.mark.parametrize(("ruleset", "free"), [("modern", 5), ("modern-1", 0), ("classic", 0)])
def test_a_player_who_has_not_steered_gets_some_missed_balls_back(ruleset, free):
    game = new_game("h", ruleset=ruleset)
    assert [misses_before_a_life_goes(game) for _ in range(2)] == [free, 0]


@pytest.mark.parametrize(("move", "free"), [(0, 5), (1, 0)])
def test_only_a_return_by_a_paddle_that_has_moved_ends_that(move, free):
    game = modern("h")
    game.step(Intent(fire=True, move=move))
    game.balls[0].position, game.balls[0].velocity = Vec2(300, 80), Vec2(0, -380)
    run_until(game, "paddle-hit")
    assert misses_before_a_life_goes(through_json(game)) == free


def test_the_older_rules_store_none_of_this():
    """A run that release 2 saved is proved against snapshots that lack these."""
    game = new_game("R", "R", ruleset="modern-1")
    misses_before_a_life_goes(game)
    clear_level(game)
    stored = game.snapshot()
    assert [stored[name] for name in ("life_lost", "tally", "free_misses")] == [False, None, None]
