"""Each perk does what its sentence says: the same scene is played with it and without."""

from collections import Counter
from itertools import permutations

import pytest

from breakout import Intent, Side, Vec2
from breakout.game.model.run import Earnings
from breakout.game.perks import PERKS
from breakout.game.rulesets import DIFFICULTIES, MODERN
from breakout.game.systems.damage import light_fuse
from breakout.game.systems.growth import grow_brick
from breakout.physics.contacts import NORMALS
from tests.game.support import (
    arrange,
    brick_at,
    give,
    hit,
    holding,
    kinds,
    let_fall,
    new_game,
    patch_rules,
    run,
    smash,
    started_run,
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


def both(*scenes):
    return lambda game: [event for scene in scenes for event in scene(game)]


def with_combo(scene, combo=40):
    return lambda game: arrange(game, combo=combo) or scene(game)


def ceiling(game):
    return fly(game, (570, 707), (0, 380))


def lose_a_spare_ball(game):
    game.add_ball(Vec2(15, 110), Vec2(0, 0))
    game.add_ball(Vec2(50, 2), Vec2(0, -380))
    return game.step()


def crowded(scene, balls=2):
    def with_more_balls(game):
        for _ in range(balls):
            game.add_ball(Vec2(15, 110), Vec2(0, 0))
        return scene(game)

    return with_more_balls


def shut(game):
    for brick in game.bricks:
        brick.open_faces = ()
    return []


def shoot_once(game):
    give(game, "gun")
    game.add_ball(Vec2(15, 110), Vec2(0, 0))
    return run(game, 1, fire=True) + run(game, 40)


def break_200(game):
    """Of the drops that they give, the game is left with the bad ones."""
    level = new_game("RRRRRRRRRRRRRRRRRRRR " * 10 + "h", ruleset="modern", random_drops=True)
    holding(level, *game.perks)
    smash(level, *level.bricks[:-1])
    arrange(game, drops=[drop for drop in level.drops if drop.harmful])
    return []


def next_level(game):
    smash(game, *game.bricks)
    arrange(game, combo=80, lives=1, levels=game.levels * 2)
    return run(game, 40, fire=True)


def top_of(game, column):
    brick = brick_at(game, 8, column)
    return fly(game, (brick.x, brick.y + 28), (0, -380))


def rebuild_and_break(game):
    grow_brick(game.state, (7, 1))
    return hit(game, brick_at(game, 7, 1))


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
    "aegis": (beam, {"floor": (0, 15 * 64), "combo": (0, 25)}),
    "capacitor": (catch("points-200", "darkness"), {"charge": (0, 0.25)}),
    "stargazer": (returns(3), {"comet": (0, 1)}),
    "impact": (catch("comet-swarm", wait=64), {"explosion": (0, 5)}),
    "encore": (break_all_but_fourteen, {"finale": (0, 1)}),
    "wishing-star": (catch("points-200"), {"comet": (0, 2)}),
    "last-word": (lambda game: fly(game, (50, 2), (0, -380)), {"comet": (0, 2)}),
    "triplets": (serve, {"balls": (1, 3)}),
    "juggler": (returns(6), {"balls": (1, 2)}),
    "crowd-fire": (returns(1, balls=3), {"shot": (0, 5)}),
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
    "penthouse": (strike(Side.TOP), {"score": (100, 2500)}),
    "port": (strike(Side.LEFT), {"combo": (0, 20)}),
    "starboard": (strike(Side.RIGHT), {"score": (100, 1200)}),
    "underdog": (strike(Side.BOTTOM), {"combo": (0, 5)}),
    "skywalker": (ceiling, {"combo": (0, 30), "speed": (380, 400)}),
    "stalactite": (strike(Side.TOP), {"brick-hit": (1, 3), "brick-broken": (0, 1)}),
    "pickpocket": (strike(Side.LEFT, 4), {"drops": (0, 2)}),
    "can-opener": (both(shut, strike(Side.TOP)), {"fuses": (0, 1), "combo": (0, 25)}),
    "bullseye": (returns(1, offset=17), {"combo": (0, 12)}),
    "daredevil": (returns(1, offset=45), {"combo": (0, 20), "paddle": (110, 100)}),
    "pyromaniac": (blasts, {"combo": (3, 43), "score": (400, 4600), "speed": (380, 400)}),
    "astronomer": (catch("comet-swarm", wait=64), {"score": (500, 2500), "paddle": (110, 100)}),
    "bounty-hunter": (shoot_once, {"score": (100, 500)}),
    "ringmaster": (crowded(strike(Side.TOP), 4), {"score": (100, 400)}),
    "magpie": (catch("floor"), {"combo": (0, 20)}),
    "live-wire": (
        both(catch("lightning"), lambda game: hit(game, brick_at(game, 8, 5))),
        {"score": (300, 3300)},
    ),
    "soloist": (strike(Side.TOP), {"score": (100, 200)}),
    "redline": (strike(Side.TOP), {"score": (100, 200), "speed": (380, 430)}),
    "iron-will": (strike(Side.TOP), {"score": (100, 300)}),
    "tightrope": (
        lambda game: hit(game, brick_at(game, 8, 5)),
        {"combo": (1, 3), "paddle": (110, 90)},
    ),
    "head-start": (serve, {"combo": (0, 40)}),
    "cushion": (with_combo(catch("darkness")), {"combo": (0, 30)}),
    "keepsake": (next_level, {"combo": (0, 40)}),
    "fever": (
        with_combo(lambda game: [e for n in (5, 6) for e in top_of(game, n)], 0),
        {"comet": (0, 1)},
    ),
}
PRICES = {
    "penthouse": (strike(Side.BOTTOM), {"score": (100, 0)}),
    "port": (with_combo(strike(Side.RIGHT)), {"combo": (40, 35)}),
    "starboard": (strike(Side.LEFT), {"score": (100, 0)}),
    "underdog": (with_combo(ceiling), {"combo": (40, 30)}),
    "bullseye": (with_combo(returns(1, offset=45)), {"combo": (40, 30)}),
    "bounty-hunter": (with_combo(both(shut, shoot_once)), {"combo": (40, 37)}),
    "ringmaster": (with_combo(lose_a_spare_ball), {"combo": (30, 25)}),
    "soloist": (with_combo(returns(1, balls=2)), {"combo": (40, 37)}),
    "iron-will": (next_level, {"lives": (2, 1)}),
}
FUSIONS = {
    "thunderstorm": (both(strike(Side.TOP, 3), catch(wait=11)), "zap"),
    "meteor-shower": (returns(8), "comet"),
    "supernova": (beam, "fuses"),
    "haymaker": (strike(Side.LEFT, 4), "fuses"),
    "fault-line": (strike(Side.TOP, 8), "fuses"),
    "fusillade": (returns(3), "shot"),
    "carousel": (returns(10), "balls"),
    "cornucopia": (lambda game: [e for _ in range(40) for e in rebuild_and_break(game)], "drops"),
    "jackpot": (strike(Side.TOP, 6), "drops"),
    "virtuoso": (returns(5), "energy-ball"),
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
    "stalactite": {Side.TOP},
    "pickpocket": {Side.LEFT, Side.RIGHT},
    "penthouse": {Side.TOP, Side.BOTTOM},
    "starboard": {Side.LEFT, Side.RIGHT},
    "underdog": {Side.BOTTOM},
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
                "score": game.score,
                "combo": game.combo,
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


@pytest.mark.parametrize("name", PRICES)
def test_a_price_is_paid_in_play(name):
    scene, expected = PRICES[name]
    without, held = figures(scene), figures(scene, name)
    assert {figure: (without[figure], held[figure]) for figure in expected} == expected


@pytest.mark.parametrize(("name", "more"), [("antidote", 8), ("magpie", 1)])
def test_some_perks_bring_more_bad_drops(name, more):
    assert figures(break_200, name)["drops"] >= figures(break_200)["drops"] + more


@pytest.mark.parametrize(
    ("name", "scene"),
    [
        ("soloist", crowded(strike(Side.TOP))),
        ("ringmaster", strike(Side.TOP)),
        ("astronomer", blasts),
        ("bounty-hunter", strike(Side.BOTTOM)),
    ],
)
def test_a_perk_that_pays_for_one_thing_pays_for_no_other(name, scene):
    assert figures(scene, name)["score"] == figures(scene)["score"] > 0


def test_the_cushion_is_no_help_with_a_lost_life():
    scene = with_combo(lambda game: arrange(game, balls=[]) or game.step())
    lost = figures(scene, "cushion")
    assert (lost["combo"], lost["combo-broken"]) == (0, 1)


@pytest.mark.parametrize("name", MODERN.fusions)
def test_a_fusion_does_more_than_its_parts(name, monkeypatch):
    (scene, figure), parts = FUSIONS[name], MODERN.fusions[name].parts
    fused = figures(scene, *parts)[figure]
    patch_rules(monkeypatch, "modern", fusions={name: {"parts": ("none",)}})
    assert fused >= figures(scene, *parts)[figure] + 2


@pytest.mark.parametrize(
    ("perk", "scene", "expected"),
    [
        ("penthouse", both(strike(Side.TOP), strike(Side.BOTTOM)), Earnings(1, 0, 2400 - 100)),
        ("port", with_combo(both(strike(Side.LEFT), strike(Side.RIGHT))), Earnings(1, 0, 0, 15)),
        ("stalactite", strike(Side.TOP), Earnings(1, 1, 300)),
        ("stargazer", both(returns(3), catch(wait=64)), Earnings(1, 1, 100)),
        ("sidearm", both(returns(1, offset=45), catch(wait=40)), Earnings(1, 2, 200)),
        ("glass-cannon", lambda game: hit(game, brick_at(game, 8, 5)), Earnings(0, 1, 100)),
        (
            "armory",
            both(serve, lambda game: fly(game, (15, 110), (0, 1)), catch(wait=90)),
            Earnings(1, 2, 200),
        ),
        ("skylight", both(lambda game: top_of(game, 5), catch(wait=11)), Earnings(1, 2, 400)),
    ],
)
def test_a_perk_has_the_credit_for_what_it_brings_about(perk, scene, expected):
    game = holding(new_game(ARENA, ruleset="modern"), perk)
    scene(game)
    assert game.earnings == {perk: expected}


def test_a_ball_counts_for_the_perk_that_made_it_until_it_is_returned():
    game = holding(new_game(ARENA, ruleset="modern"), "triplets")
    serve(game)
    twin, bricks = game.balls[1], []
    for column, via_paddle in ((5, False), (6, True)):
        if via_paddle:
            twin.position, twin.velocity = Vec2(300, 68), Vec2(0, -380)
            game.step()
        brick = brick_at(game, 8, column)
        twin.position, twin.velocity = Vec2(brick.x, brick.y - 28), Vec2(0, 380)
        assert "brick-broken" in kinds(game.step())
        bricks.append(game.earnings["triplets"].bricks)
    assert bricks == [1, 1]


def test_under_modern_1_no_perk_is_credited_and_none_fuses():
    game = holding(new_game(ARENA, ruleset="modern-1"), "skylight", "shrapnel")
    events = strike(Side.TOP)(game) + run(game, 11)
    assert (game.earnings, game.holdings) == ({}, ("skylight", "shrapnel"))
    assert {event.perk for event in events} == {None}


@pytest.mark.parametrize(("is_run", "hits"), [(True, 1), (False, 3)])
def test_a_runs_boss_shrugs_off_blasts_that_come_thick_but_not_the_ball(is_run, hits):
    game = new_game(". . ...QQQ....", ruleset="modern")
    game.add_ball(Vec2(15, 110), Vec2(0, 0))
    if is_run:
        holding(game)
    events = run(game, 64)
    for _ in range(3):
        light_fuse(game.state, *brick_at(game, 2, 4).box.center)
        events += run(game, 11)
    assert kinds(events).count("boss-hit") == hits
    assert "boss-hit" in kinds(run(game, 4) + hit(game, brick_at(game, 2, 4)))


@pytest.mark.parametrize(("balls", "hits"), [(1, 8), (4, 4), (12, 2)])
def test_a_runs_boss_shrugs_off_more_of_a_larger_crowd(balls, hits):
    game = holding(new_game(". . ...QQQ....", ruleset="modern"))
    crowd = [game.add_ball(Vec2(15, 110), Vec2(0, 0)) for _ in range(balls)]
    events = run(game, 64)
    for _ in range(8):
        part = brick_at(game, 2, 4)
        crowd[0].position, crowd[0].velocity = Vec2(part.x, part.y - 28), Vec2(0, 380)
        events += run(game, 10)
    assert kinds(events).count("boss-hit") == hits


def test_a_brick_that_a_boss_has_built_sets_off_no_perk():
    game = holding(new_game(". . ...QQQ.... . . . R......... .", ruleset="modern"), "tightrope")
    assert "perk-acted" not in kinds(rebuild_and_break(game))
    assert "perk-acted" in kinds(hit(game, brick_at(game, 6, 0)))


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
    game = holding(started_run(1, difficulty), "broad-paddle")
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


def test_a_restored_drop_still_counts_for_its_perk():
    game = holding(new_game(ARENA, ruleset="modern"), "pickpocket")
    strike(Side.LEFT, 2)(game)
    game = through_json(game)
    run(game, 220, target_x=game.drops[0].x)
    assert game.earnings["pickpocket"].points == 10_000


def test_a_runs_boss_shrugs_off_most_of_the_beam():
    game = holding(new_game(". . ...QQQ....", ruleset="modern"))
    game.add_ball(Vec2(15, 110), Vec2(0, 0))
    run(game, 20)
    arrange(game, charge=1.0)
    events = [e for _ in range(64) for e in run(game, 1, special=True, target_x=game.bricks[1].x)]
    assert kinds(events).count("boss-hit") == 3
