"""Each perk does what its sentence says: the same scene is played with it and without."""

import random
from collections import Counter
from itertools import permutations

import pytest

from breakout import Intent, Side, Vec2, new_run
from breakout.autopilot.players import new_player
from breakout.game.perks import PERKS
from breakout.game.rulesets import DIFFICULTIES
from breakout.physics.contacts import NORMALS
from tests.game.support import (
    arrange,
    assert_sound,
    brick_at,
    give,
    hit,
    holding,
    kinds,
    let_fall,
    new_game,
    riot,
    run,
    through_json,
)

ARENA = "RRRRRRRR.. . . ...hhhh... ...hhhh... ...hhhh... . . *.RRRRRRRR"
EDGES = {
    Side.LEFT: ((4, 3), -1, 0),
    Side.RIGHT: ((4, 6), 1, 0),
    Side.TOP: ((3, 4), 0, 1),
    Side.BOTTOM: ((5, 4), 0, -1),
}


def fly(game, position, velocity):
    """One tick of a lone ball. Any twin that it gains stays."""
    twins = game.balls[1:]
    arrange(game, balls=[game.add_ball(Vec2(*position), Vec2(*velocity)), *twins])
    events = game.step()
    for each in game.balls:
        each.position, each.velocity = Vec2(15, 110), Vec2(0, 0)
    return events


def strike(side, times=1):
    def scene(game):
        cell, x, y = EDGES[side]
        brick = brick_at(game, *cell)
        start = (brick.x + 43 * x, brick.y + 28 * y)
        return [e for _ in range(times) for e in fly(game, start, (-380 * x, -380 * y))]

    return scene


def returns(times, offset=0, balls=1):
    def scene(game):
        for _ in range(balls):
            game.add_ball(Vec2(15, 110), Vec2(0, 0))
        return [e for _ in range(times) for e in fly(game, (300 + offset, 68), (0, -380))]

    return scene


def catch(*names, wait=0):
    return lambda game: give(game, *names) + run(game, wait)


def beam(game):
    return give(game, "full-charge") + game.step(Intent(special=True))


def serve(game):
    return game.step(Intent(fire=True))


def blasts(game):
    give(game, "explosive-ball")
    return hit(game, brick_at(game, 8, 0)) + hit(game, brick_at(game, 8, 9)) + run(game, 11)


def shoot_a_row(game):
    give(game, "gun")
    game.add_ball(Vec2(15, 110), Vec2(0, 0))
    return [
        e
        for x in (150, 510, 570)
        for e in run(game, 8, target_x=x) + run(game, 1, fire=True) + run(game, 40)
    ] + run(game, 11)


def break_all_but_fourteen(game):
    return [event for brick in game.bricks[:8] + game.bricks[-7:] for event in hit(game, brick)]


def miss_a_drop(name):
    def scene(game):
        let_fall(game, name, 60, 250)
        return run(game, 90)

    return scene


def nothing(game):
    return game.step()


# For each perk: a scene, and the figures that differ, as (without, with).
CASES = {
    "skylight": (strike(Side.TOP), {"fuses": (0, 1)}),
    "broadside": (strike(Side.LEFT), {"brick-hit": (1, 4)}),
    "uppercut": (strike(Side.BOTTOM, 4), {"brick-hit": (4, 6)}),
    "rainmaker": (strike(Side.TOP, 3), {"drops": (0, 1)}),
    "southpaw": (strike(Side.LEFT), {"balls": (1, 2)}),
    "right-hook": (strike(Side.RIGHT), {"comet": (0, 2)}),
    "lightning-rod": (strike(Side.TOP), {"zap": (0, 2)}),
    "flanker": (strike(Side.RIGHT, 6), {"charged": (0, 1)}),
    "pile-driver": (lambda game: fly(game, (570, 707), (0, 380)), {"energy-ball": (0, 64)}),
    "bank-shot": (lambda game: fly(game, (13, 300), (-300, 200)), {"explosive-ball": (0, 32)}),
    "dynamo": (lambda game: hit(game, brick_at(game, 8, 5)), {"charge": (1 / 64, 2 / 64)}),
    "long-beam": (beam, {"beam ticks": (63, 127)}),
    "prism": (beam, {"balls": (1, 3)}),
    "aegis": (beam, {"floor": (0, 15 * 64)}),
    "capacitor": (catch("points-200", "darkness"), {"charge": (0, 0.25)}),
    "stargazer": (returns(3), {"comet": (0, 1)}),
    "impact": (catch("comet-swarm", wait=64), {"explosion": (0, 5)}),
    "encore": (break_all_but_fourteen, {"finale": (0, 1)}),
    "wishing-star": (catch("points-200"), {"comet": (0, 2)}),
    "last-word": (lambda game: fly(game, (50, 2), (0, -380)), {"comet": (0, 2)}),
    "triplets": (serve, {"balls": (1, 3)}),
    "juggler": (returns(6), {"balls": (1, 2)}),
    "crowd-fire": (returns(1, balls=2), {"shot": (0, 2)}),
    "powder-keg": (strike(Side.BOTTOM, 10), {"fuses": (0, 1)}),
    "shrapnel": (blasts, {"zap": (0, 2)}),
    "salvage": (blasts, {"drops": (0, 2)}),
    "sidearm": (returns(1, offset=45), {"shot": (0, 2)}),
    "armory": (serve, {"laser": (0, 12 * 64)}),
    "shell-shock": (shoot_a_row, {"explosion": (0, 1)}),
    "lodestone": (miss_a_drop("extra-life"), {"pickup": (0, 1)}),
    "clover": (nothing, {"more drops": (0, 0.045)}),
    "slow-burn": (catch("floor", "darkness"), {"floor": (640, 1280), "darkness": (512, 512)}),
    "antidote": (miss_a_drop("darkness"), {"pickup": (0, 1), "darkness": (0, 0), "comet": (0, 3)}),
    "broad-paddle": (nothing, {"paddle": (110, 132)}),
    "second-wind": (nothing, {"lives": (3, 5)}),
    "safety-net": (serve, {"floor": (0, 15 * 64)}),
    "deep-breath": (catch("points-200"), {"slow-ball": (0, 6 * 64)}),
    "glass-cannon": (
        lambda game: hit(game, brick_at(game, 8, 5)),
        {"zap": (0, 1), "paddle": (110, 90)},
    ),
    "wrecking-ball": (
        lambda game: strike(Side.TOP)(game) + give(game, "points-200"),
        {"brick-hit": (1, 2), "speed": (380, 410)},
    ),
    "gambler": (miss_a_drop("darkness"), {"pickup": (0, 1), "more drops": (0, 0.09)}),
    "blood-pact": (returns(1), {"comet": (0, 1), "lives": (3, 2)}),
    "wild-thing": (strike(Side.BOTTOM, 6), {"balls": (1, 2)}),
}
ONLY_ON = {
    "skylight": {Side.TOP},
    "broadside": {Side.LEFT, Side.RIGHT},
    "uppercut": {Side.BOTTOM},
    "rainmaker": {Side.TOP},
    "southpaw": {Side.LEFT},
    "right-hook": {Side.RIGHT},
    "lightning-rod": {Side.TOP},
    "flanker": {Side.LEFT, Side.RIGHT},
}


def figures(scene, *perks):
    game = holding(new_game(ARENA, ruleset="modern"), *perks)
    counts = Counter(event.kind.value for event in scene(game))
    return Counter(
        counts
        | Counter(game.effects)
        | Counter(
            {
                "balls": len(game.balls),
                "drops": len(game.drops),
                "fuses": len(game.snapshot()["fuses"]),
                "charge": game.charge,
                "beam ticks": game.beam_ticks,
                "lives": game.lives,
                "paddle": game.paddle.box.width,
                "speed": round(game.ball_speed),
                "more drops": round(game.modifiers.drop_chance - 0.09, 3),
            }
        )
    )


@pytest.mark.parametrize("name", PERKS)
def test_a_perk_does_what_it_says(name):
    scene, expected = CASES[name]
    without, held = figures(scene), figures(scene, name)
    assert {figure: (without[figure], held[figure]) for figure in expected} == expected


@pytest.mark.parametrize("name", ONLY_ON)
def test_a_perk_of_a_side_answers_no_other(name):
    differs = {side for side in Side if figures(strike(side, 3), name) != figures(strike(side, 3))}
    assert differs == ONLY_ON[name]


BLOCK = "R......... . " + "..hhhhhh.. " * 4


def hits_taken(perk, cell, side, times=1, ruleset="modern"):
    """For each brick, the hits that it took after a ball struck one face."""
    game = holding(new_game(BLOCK, ruleset=ruleset), perk)
    struck, (x, y) = brick_at(game, *cell), NORMALS[side]
    events = []
    for _ in range(times):
        events += fly(game, (struck.x + 43 * x, struck.y + 28 * y), (-380 * x, -380 * y))
    cells = {brick.id: brick.cell for brick in new_game(BLOCK).bricks}
    damage = [e for e in events + run(game, 11) if e.kind in ("brick-hit", "brick-broken")]
    return Counter(cells[event.brick_id] for event in damage)


def around(row, column):
    return {(row + down, column + across): 1 for down in (0, 1) for across in (-1, 0, 1)}


@pytest.mark.parametrize(
    ("perk", "cell", "side", "times", "expected"),
    [
        ("skylight", (2, 4), Side.TOP, 1, around(2, 4) | {(2, 4): 2}),
        ("powder-keg", (2, 4), Side.TOP, 10, around(2, 4) | {(2, 4): 11}),
        ("broadside", (3, 2), Side.LEFT, 1, {(3, 2): 1, (3, 3): 1, (3, 4): 1, (3, 5): 1}),
        ("broadside", (3, 7), Side.RIGHT, 1, {(3, 7): 1, (3, 6): 1, (3, 5): 1, (3, 4): 1}),
        ("uppercut", (5, 4), Side.BOTTOM, 2, {(5, 4): 2, (4, 4): 1}),
        ("lightning-rod", (2, 4), Side.TOP, 1, {(2, 4): 1, (3, 4): 1, (2, 3): 1}),
        ("wrecking-ball", (5, 4), Side.BOTTOM, 1, {(5, 4): 2}),
    ],
)
def test_a_perk_hits_the_bricks_that_it_names(perk, cell, side, times, expected):
    assert hits_taken(perk, cell, side, times) == expected


def test_under_modern_1_a_bolt_of_the_lightning_rod_falls_on_the_brick_that_was_struck():
    assert hits_taken("lightning-rod", (2, 4), Side.TOP, 1, "modern-1") == {(2, 4): 2, (3, 4): 1}


def test_no_bolt_is_spent_on_a_boss_that_has_just_been_hit():
    game = holding(new_game(". . ...QQQ.... . ...hh.....", ruleset="modern"), "lightning-rod")
    run(game, 4)
    struck = brick_at(game, 2, 4)
    events = fly(game, (struck.x, struck.y + 28), (0, -380))
    assert {game.brick(e.brick_id).cell for e in events if e.kind == "zap"} == {(4, 3), (4, 4)}


@pytest.mark.parametrize(("ruleset", "fires"), [("modern", [0, 2]), ("modern-1", [2, 0])])
def test_the_sidearm_goes_by_where_the_ball_met_the_paddle_however_fast_that_moves(ruleset, fires):
    def shots(ball_x, target_x):
        game = holding(new_game(ARENA, ruleset=ruleset), "sidearm")
        game.add_ball(Vec2(ball_x, 66.1), Vec2(0, -380))
        return kinds(game.step(Intent(target_x=target_x))).count("shot")

    assert [shots(305, 390), shots(352, 352)] == fires


@pytest.mark.parametrize(("ruleset", "broken"), [("modern", True), ("modern-1", False)])
def test_off_a_side_wall_and_then_the_ceiling_the_ball_cuts_through_and_explodes(ruleset, broken):
    game = holding(new_game(". . . =========R", ruleset=ruleset), "bank-shot", "pile-driver")
    game.add_ball(Vec2(20, 680), Vec2(-228, 304))
    events = kinds(run(game, 40))
    assert ("brick-broken" in events, "explosion" in events) == (broken, broken)


def test_a_deep_breath_slows_even_a_fast_ball():
    game = holding(new_game(ARENA, ruleset="modern", top_speed=640), "deep-breath")
    give(game, "fast-ball", "points-200")
    speeds = [game.ball_speed]
    run(game, 6 * 64)
    assert [*speeds, game.ball_speed] == [380, 640]


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_broad_paddle_is_a_fifth_wider_at_any_difficulty(difficulty):
    game = holding(new_run(1, difficulty), "broad-paddle")
    game.step()
    assert game.paddle.box.width == pytest.approx(1.2 * game.rules.paddle_width)


def test_copies_stack():
    assert figures(returns(3), *["stargazer"] * 3)["comet"] == 3
    assert figures(nothing, "broad-paddle", "broad-paddle")["paddle"] == 154


@pytest.mark.parametrize(
    ("build", "scene", "figure"),
    [
        (("skylight", "shrapnel"), lambda game: strike(Side.TOP)(game) + run(game, 11), "zap"),
        (
            ("right-hook", "impact"),
            lambda game: strike(Side.RIGHT)(game) + run(game, 64),
            "explosion",
        ),
        (
            ("flanker", "prism"),
            lambda game: strike(Side.LEFT, 6)(game) + run(game, 1, special=True),
            "balls",
        ),
        (
            ("southpaw", "crowd-fire"),
            lambda game: strike(Side.LEFT, 2)(game) + fly(game, (300, 68), (0, -380)),
            "shot",
        ),
        (("lodestone", "wishing-star"), miss_a_drop("extra-life"), "comet"),
    ],
    ids=lambda value: "+".join(value) if isinstance(value, tuple) else "",
)
def test_one_perk_feeds_another(build, scene, figure):
    alone = [figures(scene, name)[figure] for name in build]
    assert figures(scene, *build)[figure] > max(alone)


def random_perks(rng, count):
    return rng.sample([name for name, perk in PERKS.items() for _ in range(perk.most)], count)


@pytest.mark.parametrize("seed", range(10))
def test_under_any_perks_no_ball_is_misplaced_and_a_restored_game_goes_on_alike(seed):
    game, play = riot(seed, "....112h*!#=S>Qq", rows=7, speed=640, ruleset="modern")
    holding(game, *random_perks(random.Random(seed), 6 + 3 * seed))
    for _ in range(3):
        twin = through_json(game)
        for _ in range(60):
            assert play(twin) == play(game)
            assert_sound(game)
        assert twin.snapshot() == game.snapshot()


@pytest.mark.parametrize("seed", range(6))
def test_under_any_perks_a_level_of_a_run_comes_to_an_end(seed):
    game = holding(new_run(seed), *random_perks(random.Random(seed), 10))
    player = new_player("weak", seed)
    while not game.offers and not game.is_over:
        game.step(player.intent(game))
        assert game.tick < 5 * 60 * 64


@pytest.mark.parametrize("order", list(permutations(["triplets", "armory", "safety-net"])))
def test_the_perks_that_start_a_life_all_act_in_any_order(order):
    game = holding(new_game(ARENA, ruleset="modern"), *order)
    game.step(Intent(fire=True))
    assert (len(game.balls), set(game.effects)) == (3, {"laser", "floor"})


def test_a_serve_by_prism_starts_the_life_too():
    game = holding(new_game(ARENA, ruleset="modern"), "prism", "armory")
    beam(game)
    assert (len(game.balls), set(game.effects)) == (3, {"laser"})


def test_an_extra_ball_is_no_first_serve():
    game = holding(new_game(ARENA, ruleset="modern"), "triplets")
    game.step(Intent(fire=True))
    give(game, "extra-ball")
    assert len(game.balls) == 4
