import random
from dataclasses import replace

import pytest

from breakout import Game, Intent, Rules, Side, Vec2
from breakout.game.attacks import ATTACKS
from breakout.game.dead_ends import unhurtable_phases
from tests.game.support import (
    LEGEND,
    arrange,
    assert_sound,
    each_ruleset,
    follow,
    give,
    hit,
    kinds,
    level,
    run,
    run_until,
    scatter_balls,
    through_json,
)

BODY = "R......... . ...qqq.... ...qQq...."
TWO_PHASES = """
[boss]
health = 4
[[boss.phases]]
speed = 0
attacks = []
[[boss.phases]]
speed = 200
open = ["left", "right"]
"""


def fight(table, layout=BODY, ruleset="modern", **rules):
    rules = Rules(ruleset=ruleset, random_drops=False, endless_lives=True, **rules)
    return Game([level(layout, LEGEND + table)], rules=rules)


def attacking(name):
    game = fight(f"[[boss.phases]]\nspeed = 0\nattacks = '{name}'\nevery = 3")
    game.add_ball(Vec2(15, 110), Vec2(0, 0))
    return game


def weak_spot(game):
    return next(brick for brick in game.bricks if brick.kind.name == "boss")


def hurt(game):
    return run(game, 4) + hit(game, weak_spot(game))


@each_ruleset
def test_it_moves_as_one_and_turns_at_a_brick_and_a_wall(ruleset):
    game = fight("", "...qqq.... ...qQq..#.", ruleset)
    parts = [brick for brick in game.bricks if brick.in_boss]
    places = []
    for _ in range(8 * 64):
        game.step()
        assert [part.x - parts[0].x for part in parts] == pytest.approx([0, 60, 120] * 2)
        places.append(parts[0].box.left)
    assert 0 <= min(places) < 3
    assert 297 < max(places) <= 300


def test_only_a_weak_spot_hurts_it_and_a_phase_changes_its_speed_and_faces():
    game = fight(TWO_PHASES)
    assert kinds(hit(game, game.bricks[-1])) == ["wall-hit"]
    assert kinds(hurt(game) + hurt(game)) == ["boss-hit", "boss-hit", "boss-phase"]
    assert (game.boss.health, weak_spot(game).open_faces) == (2, (Side.LEFT, Side.RIGHT))
    assert (kinds(hurt(game)), abs(weak_spot(game).vx)) == (["shield-hit"], 200)


@pytest.mark.parametrize("power_up", ["energy-ball", "explosive-ball"])
def test_no_ball_destroys_it_part_by_part(power_up):
    game = fight(TWO_PHASES)
    give(game, power_up)
    hurt(game)
    run(game, 32)
    assert (game.boss.health, len(game.bricks)) == (3, 7)


def test_its_end_takes_every_brick_with_it_and_clears_the_level():
    game = fight("[boss]\nhealth = 1")
    assert game.skip_reason is None
    events = kinds(hurt(game))
    assert (events[:2], events[-1]) == (["boss-hit", "boss-defeated"], "victory")
    assert (game.boss, game.bricks, through_json(game).won) == (None, [], True)


@pytest.mark.parametrize("name", [name for name in ATTACKS if ATTACKS[name].land])
def test_an_attack_is_announced_and_lands_on_its_marks(name):
    game = attacking(name)
    run_until(game, "boss-warning")
    warned, marks = game.tick, game.boss.marks
    game = through_json(game)
    events = run_until(game, "boss-attack")
    assert game.tick - warned >= 64
    landed = [drop.x for drop in game.drops] + [e.x for e in events if e.kind == "brick-grown"]
    assert landed == [mark.x for mark in marks] != []
    assert all(drop.harmful for drop in game.drops)


@pytest.mark.parametrize(("target_x", "effects"), [(300, {"frozen-paddle"}), (450, set())])
def test_a_paddle_that_heeds_the_warning_is_spared(target_x, effects):
    game = attacking("strike")
    run_until(game, "boss-warning")
    run_until(game, "boss-attack", target_x=target_x)
    run(game, 88)
    assert set(game.effects) == effects


def test_it_waits_for_the_serve():
    assert run(fight(""), 10 * 64) == []


def test_in_a_tower_its_parts_are_ordinary_bricks():
    game = fight("", "R " * 30 + "qQ")
    assert (game.boss, kinds(hit(game, weak_spot(game)))) == (None, ["brick-broken"])


@each_ruleset
@pytest.mark.parametrize("speed", [380, 3000])
def test_no_ball_is_crushed_by_it_and_a_restored_fight_goes_on_alike(ruleset, speed):
    table = "[boss]\nhealth = 999\n[[boss.phases]]\nspeed = 600\nattacks = 'build hex'\nevery = 2"
    game = fight(
        table, ". ..qQqQq... f.q.q.q..# ..Q...Q... . ....u.....", ruleset, ball_speed=speed
    )
    rng = random.Random(speed)
    for _ in range(60_000 // speed):
        scatter_balls(game, rng, 10, speed)
        game.step(follow(game, rng))
        assert_sound(game)
    twin = through_json(game)
    assert [twin.step(Intent(fire=True)) for _ in range(30)] == run_each(game, 30)
    assert twin.snapshot() == game.snapshot()
    assert game.boss.health < 999


def run_each(game, ticks):
    return [game.step(Intent(fire=True)) for _ in range(ticks)]


@each_ruleset
def test_a_boss_that_cannot_be_hurt_is_no_dead_end(ruleset):
    game = fight("", "....Q..... ##########", ruleset)
    game.add_ball(Vec2(15, 110), Vec2(0, 0))
    arrange(game, stuck_ticks=44 * 64)
    assert game.skip_reason is None
    run(game, 64)
    assert "level-skipped" in kinds(game.step(Intent(skip=True)))


def test_a_lost_life_calls_off_the_attack_that_was_announced():
    game = attacking("strike")
    run_until(game, "boss-warning")
    announced_at = game.tick
    game.balls[0].velocity = Vec2(0, -2000)
    run_until(game, "life-lost")
    assert game.boss.marks == ()
    game.add_ball(Vec2(15, 110), Vec2(0, 0))
    assert not {"boss-warning", "boss-attack"} & set(kinds(run(game, announced_at - 1)))
    assert "boss-warning" in kinds(run(game, 1))


@pytest.mark.parametrize(("ruleset", "is_endless"), [("modern", False), ("modern-1", True)])
def test_a_boss_that_builds_and_cannot_be_hurt_can_be_skipped_after_a_minute(ruleset, is_endless):
    table = "[[boss.phases]]\nspeed = 600\nevery = 2\nattacks = 'build'\nopen = 'right'"
    game, rng = fight(table, "......qqq... ......Qqq...", ruleset), random.Random(1)
    while game.tick < 80 * 64 and not (game.is_over or game.skip_reason):
        for _ in range(64):
            game.step(follow(game, rng))
    assert game.tick >= 60 * 64
    assert kinds(game.step(Intent(skip=True))).count("level-skipped") == (not is_endless)


def test_neither_waiting_to_serve_nor_a_long_fight_that_hurts_it_earns_that_skip():
    game = fight("[boss]\nhealth = 99\n[[boss.phases]]\nspeed = 0\nevery = 2\nattacks = 'hex'")
    run(game, 70 * 64)
    assert game.skip_reason is None
    for _ in range(14):
        hurt(game)
        run(game, 5 * 64, target_x=0)
    assert (game.boss.attacks_made > 30, game.skip_reason) == (True, None)


@pytest.mark.parametrize(
    ("layout", "phases", "unhurtable"),
    [
        (". ...Qq.....", "{open = 'right'}, {open = 'left'}, {}", [1]),
        ("...Qq.....", "{open = 'top'}", [1]),
        (". ...Qq.....", "{open = 'top'}", []),
        ("..qqqq.... ..qQ.q.... ..qqqq....", "{}", [1]),
        ("..qqqq.... ..qQ.q.... ..qq.q....", "{}", []),
        ("....Q..... ##########", "{}", [1]),
        ("....Q..... ==========", "{}", [1]),
        ("....Q..... ========== R.........", "{}", []),
        ("....Q..... MMMMMMMMM.", "{}", []),
        ("....Q..... ....#.....", "{speed = 0, open = 'bottom'}, {open = 'bottom'}", [1]),
        ("....Q..... ....#.....", "{open = 'bottom'}, {speed = 0, open = 'bottom'}", []),
        ("...#Q#.... ....#.....", "{}", [1]),
        ("...RQR.... ....#.....", "{open = 'bottom'}", []),
        ("Q.........", "{speed = 0, open = 'left'}, {open = 'left'}", [1]),
        ("Q........", "{speed = 0, open = 'left'}", []),
        ("...Q...... #########.", "{open = 'left'}, {open = 'right'}", [1]),
        ("....Q..... SSSSSSSSSS", "{}", []),
        (". Qqqqqqqqqq", "{open = 'top'}", [1]),
    ],
)
def test_the_phases_that_no_ball_can_hurt_are_found(layout, phases, unhurtable):
    assert unhurtable_phases(level(layout, f"{LEGEND}[boss]\nphases = [{phases}]")) == unhurtable


@pytest.mark.parametrize(("drops", "unhurtable"), [({}, [1, 2]), ({(1, 0): "energy-ball"}, [])])
def test_armor_shuts_a_boss_in_if_no_energy_ball_can_come(drops, unhurtable):
    shut = replace(level("....Q..... ========== R........."), random_drops=False, drops=drops)
    assert unhurtable_phases(shut) == unhurtable
