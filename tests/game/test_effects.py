"""What each power-up does, and how they combine."""

import random

import pytest

from breakout import Game, Intent, Vec2
from breakout.game.powerups import POWER_UPS
from breakout.game.rulesets import CLASSIC
from tests.game.support import (
    arrange,
    assert_sound,
    brick_at,
    follow,
    give,
    hit,
    kinds,
    let_fall,
    level,
    new_game,
    run,
    run_until,
    throw_at,
)

CLASSIC_NAMES = [power_up.name for power_up in CLASSIC.by_chance]
SECONDS = {
    20: "gold-rush sticky-paddle fast-ball slow-ball darkness ghost-paddle good-magnet bad-magnet",
    10: "floor chaos-ball explosive-ball weak-ball",
    5: "energy-ball gun",
    1: "frozen-paddle",
}
TIMED = {name: seconds for seconds, names in SECONDS.items() for name in names.split()}


def test_classic_has_29_and_these_are_the_timed_ones():
    assert len(CLASSIC_NAMES) == 29
    assert {name for name in CLASSIC_NAMES if POWER_UPS[name].seconds} == set(TIMED)


@pytest.mark.parametrize(("name", "seconds"), TIMED.items())
def test_a_timed_effect_lasts_its_time_and_a_repeat_adds_to_it(name, seconds):
    game = new_game("h")
    give(game, name)
    assert game.effects == {name: seconds * 64}
    give(game, name)
    left = 64 if name == "frozen-paddle" else 2 * seconds * 64 - 1
    run_until(game, "effect-ended", limit=3000)
    assert (game.tick, game.effects) == (2 + left, {})


@pytest.mark.parametrize(
    "rivals",
    ["energy-ball explosive-ball weak-ball", "slow-ball fast-ball", "good-magnet bad-magnet"],
)
def test_rivals_replace_each_other(rivals):
    game = new_game("h")
    give(game, "floor")
    for name in rivals.split() * 2:
        give(game, name)
        assert set(game.effects) == {"floor", name}


def test_a_placed_drop_falls_from_its_brick_and_is_caught_or_lost():
    legend = "[legend]\ng = { drop = 'extra-life' }"
    game = Game([level("g...g....R", legend)])
    hit(game, brick_at(game, 0, 0))
    hit(game, brick_at(game, 0, 4))
    events = run(game, 300)
    assert [event.power_up for event in events if event.kind == "pickup"] == ["extra-life"]
    assert (game.lives, game.drops) == (4, [])


@pytest.mark.parametrize("points", [200, 500, 1000, 2000, 5000, 10000])
def test_points(points):
    game = new_game("h")
    give(game, f"points-{points}")
    assert game.score == points


@pytest.mark.parametrize(
    ("names", "width"),
    [
        (["wide-paddle"], 143),
        (["narrow-paddle"], 88),
        (["wide-paddle", "narrow-paddle"], 110),
        (["wide-paddle"] * 9, 242),
        (["narrow-paddle"] * 9, 66),
    ],
)
def test_paddle_sizes(names, width):
    game = new_game("h")
    give(game, *names)
    assert 2 * game.paddle.half_width == pytest.approx(width)


def test_extra_balls_fly_apart_up_to_twelve():
    game = new_game("h")
    game.step(Intent(fire=True))
    give(game, "extra-ball", "extra-ball")
    assert len({ball.velocity for ball in game.balls}) == 3
    give(game, *["extra-ball"] * 20)
    assert len(game.balls) == 12


def test_the_joker_takes_good_drops_twice_and_discards_the_rest():
    game = new_game("h")
    for name in ("points-500", "darkness", "joker"):
        let_fall(game, name, 50, 400)
    give(game, "joker")
    assert (game.score, game.effects, game.drops) == (1000, {}, [])


def test_a_mystery_is_any_other_power_up():
    events = give(new_game("h"), *["mystery"] * 400)
    names = [event.power_up for event in events if event.kind == "pickup"]
    assert set(names[1::2]) == set(CLASSIC_NAMES) - {"mystery"}


def test_extra_time_and_end_effects():
    game = new_game("h")
    give(game, "gun", "floor", "extra-time")
    assert game.effects == {"gun": 12 * 64, "floor": 17 * 64}
    assert kinds(give(game, "end-effects")).count("effect-ended") == 2
    assert game.effects == {}


def test_gold_rush():
    game = new_game("RR")
    give(game, "gold-rush")
    hit(game, game.bricks[0])
    assert [drop.name for drop in game.drops] == ["points-1000"]


def test_a_sticky_paddle_holds_the_ball_where_it_landed():
    game = new_game("h")
    ball = game.add_ball(Vec2(330, 90), Vec2(0, -380))
    give(game, "sticky-paddle")
    run_until(game, "paddle-hit")
    run(game, 20, target_x=200)
    assert ball.position == pytest.approx((230, 66))
    game.step(Intent(fire=True))
    assert ball.vx > 0 < ball.vy


@pytest.mark.parametrize(("name", "speed"), [("slow-ball", 380), ("fast-ball", 640)])
def test_slow_and_fast_ball(name, speed):
    game = new_game("h", top_speed=640)
    arrange(game, flight_ticks=90 * 64)
    game.step(Intent(fire=True))
    give(game, name)
    assert game.balls[0].speed == pytest.approx(speed)
    give(game, "end-effects")
    assert game.balls[0].speed == pytest.approx(510)


@pytest.mark.parametrize(
    ("magnet", "drawn"), [("good-magnet", "extra-life"), ("bad-magnet", "darkness")]
)
def test_a_magnet_draws_its_own_sort(magnet, drawn):
    game = new_game("h")
    for name in ("extra-life", "darkness", "mystery"):
        let_fall(game, name, 30, 300)
    give(game, magnet)
    assert [event.power_up for event in run(game, 128)] == [drawn]


def test_the_floor_saves_a_ball_that_is_half_gone_until_it_ends():
    game = new_game("h")
    ball = game.add_ball(Vec2(50, 8), Vec2(0, -380))
    give(game, "floor")
    assert_sound(game)
    assert kinds(run(game, 2)) == ["wall-hit"]
    assert ball.vy > 0
    give(game, "end-effects")
    ball.velocity = Vec2(0, -380)
    run_until(game, "ball-lost", limit=16)


def test_the_energy_ball_cuts_through_all_but_walls():
    game = new_game("#h........ = @ 9 +")
    give(game, "energy-ball")
    ball = throw_at(game, brick_at(game, 4, 0))
    events = run_until(game, "wall-hit")
    assert kinds(events) == ["brick-broken"] * 4 + ["wall-hit"]
    assert (ball.velocity, game.score) == ((0, -380), 1000 + 1000 + 900 + 600)


def test_the_explosive_ball_blows_up_what_it_hits():
    game = new_game("99999..... 99999.....")
    give(game, "explosive-ball")
    hit(game, brick_at(game, 1, 2))
    run_until(game, "explosion")
    assert {brick.cell[1] for brick in game.bricks} == {0, 4}


def test_the_weak_ball_wastes_two_hits_in_five():
    game = new_game("hhhhhhhhhh")
    give(game, "weak-ball")
    events = [hit(game, brick)[0] for brick in game.bricks * 40]
    assert kinds(events).count("wall-hit") == pytest.approx(160, abs=25)
    assert sum(99 - brick.hits for brick in game.bricks) == kinds(events).count("brick-hit")


def test_the_chaos_ball_scatters_off_bricks_but_not_off_the_court():
    game = new_game("h")
    give(game, "chaos-ball")
    off_brick = game.add_ball(Vec2(300, 678), Vec2(0, 380))
    off_ceiling = game.add_ball(Vec2(100, 708), Vec2(0, 380))
    game.step()
    assert off_brick.vx != 0
    assert off_ceiling.velocity == (0, -380)


@pytest.mark.parametrize(("layout", "hits"), [("9 9", [9, 6]), ("9 #", [9, 1])])
def test_a_shot_is_one_hit_on_the_first_brick_in_its_way(layout, hits):
    game = new_game(layout)
    game.add_ball(Vec2(30, 300), Vec2(0, 0))
    assert run(game, 5, fire=True) == []
    give(game, "gun")
    assert kinds(run(game, 36, fire=True)).count("shot") == 3
    run(game, 64)
    assert ([brick.hits for brick in game.bricks], game.shots) == (hits, [])


def test_a_frozen_paddle_stays_put_for_a_second():
    game = new_game("h")
    give(game, "frozen-paddle")
    run(game, 64, move=1)
    assert game.paddle.x == 300
    game.step(Intent(move=1))
    assert game.paddle.x > 300


@pytest.mark.parametrize(("move", "outcome"), [(0, "ball-lost"), (0.02, "paddle-hit")])
def test_a_ghost_paddle_is_there_only_while_it_moves(move, outcome):
    game = new_game("h")
    game.add_ball(Vec2(300, 200), Vec2(0, -380))
    give(game, "ghost-paddle")
    assert kinds(run(game, 40, move=move))[0] == outcome


def test_a_ghost_paddle_does_not_come_back_around_a_ball():
    game = new_game("h")
    game.add_ball(Vec2(300, 75), Vec2(0, -64))
    run(game, 5)
    give(game, "ghost-paddle")
    game.balls[0].position = Vec2(300, 75)
    run(game, 30)
    for _ in range(30):
        game.step(Intent(move=0.02))
        assert_sound(game)
    assert game.paddle.solid
    assert game.balls[0].vy < 0


def test_darkness_changes_only_the_picture():
    dark, light = new_game("hhhhhhhhhh"), new_game("hhhhhhhhhh")
    give(dark, "darkness")
    light.step()
    assert run(dark, 200, fire=True) == run(light, 200, fire=True)
    assert "darkness" in dark.effects


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("ending", ["life-lost", "level-started", "time"])
def test_effects_combine_in_any_order_and_leave_nothing_behind(seed, ending):
    rng = random.Random(seed)
    sealed = "h#........ #########."
    game = new_game(sealed, sealed, seed=seed, top_speed=640, endless_lives=True)
    names = [*TIMED, "extra-time"] if ending == "time" else CLASSIC_NAMES
    for _ in range(20):
        give(game, *rng.choices(names, k=rng.randint(1, 3)))
        game.step(follow(game, rng))
        assert_sound(game)

    arrange(game, drops=[])
    if ending == "life-lost":
        arrange(game, balls=[])
        game.step()
    elif ending == "level-started":
        game.step(Intent(skip=True))
        run_until(game, "level-started")
    else:
        arrange(game, effects={name: rng.randint(1, 9) for name in game.effects})
        run(game, 10)

    assert (game.effects, game.paddle.solid, game.paddle.half_width) == ({}, True, 55)
    assert game.ball_speed == pytest.approx(380, abs=2)
    assert all(ball.speed in (0, pytest.approx(game.ball_speed)) for ball in game.balls)


def test_a_multiball_splits_every_ball_in_three_up_to_the_limit():
    game = new_game("h")
    counts = [give(game, "multiball") and len(game.balls) for _ in range(3)]
    assert counts == [3, 9, 12]
    assert len({ball.id for ball in game.balls}) == 12
    assert len({ball.vx for ball in game.balls[:3]}) == 3
    assert_sound(game)


def test_the_laser_fires_from_both_ends_by_itself():
    game = new_game("hhhhhhhhhh")
    game.add_ball(Vec2(15, 110), Vec2(0, 0))
    give(game, "laser")
    run(game, 100)
    assert [(brick.x, brick.hits) for brick in game.bricks if brick.hits < 99] == [
        (270, 98),
        (330, 98),
    ]


def test_lightning_jumps_from_a_break_to_the_two_nearest_and_no_further():
    game = new_game("RR2R#RRR.R")
    give(game, "lightning")
    events = hit(game, brick_at(game, 0, 3))
    assert [(e.x, e.source.x) for e in events if e.kind == "zap"] == [(150, 210), (90, 210)]
    assert (game.bricks_left, brick_at(game, 0, 2).hits) == (6, 1)


def test_a_level_can_change_the_balls_speed():
    game = Game([level("R", "ball_speed = 1.25")])
    game.step(Intent(fire=True))
    assert game.balls[0].speed == 475


@pytest.mark.parametrize(("ruleset", "caught"), [("modern", 1), ("classic", 4)])
def test_under_modern_a_freeze_melts_those_that_are_still_falling(ruleset, caught):
    game = new_game("h", ruleset=ruleset)
    for y in (80, 200, 320, 440):
        let_fall(game, "frozen-paddle", 300, y)
    assert kinds(run(game, 3 * 64)).count("pickup") == caught
