"""The attacks that follow the paddle, and the guards that shut a boss's weak spots."""

import random

import pytest

from breakout import Intent, Rules, Side, Vec2, campaign
from breakout.autopilot.arrivals import refuge
from breakout.autopilot.trial import play_level
from breakout.game.attacks import ATTACKS
from breakout.game.dead_ends import unhurtable_phases
from breakout.game.game import Game
from breakout.game.guards import GUARDS
from tests.game.support import (
    LEGEND,
    arrange,
    follow,
    give,
    hit,
    kinds,
    level,
    run,
    run_until,
    smash,
    through_json,
)
from tests.game.test_bosses import fight, hurt, run_each

STALKERS = [name for name, attack in ATTACKS.items() if attack.reach]
BODY = "...qqqqq...... ...QQQQQ......"
COSTS = {
    "sting": (set(), 0, False),
    "pinch": (set(), -1, False),
    "hammer": (set(), 0, True),
    "avalanche": ({"frozen-paddle"}, 0, False),
    "starfall": ({"fast-ball"}, 0, False),
    "scythe": (set(), 0, True),
    "bite": (set(), 0, True),
    "bomb": (set(), 0, True),
    "gaze": ({"darkness", "fast-ball"}, 0, False),
}


def facing(attack="sting", guard=None, speed=0, health=20, ruleset="modern"):
    phase = f"speed = {speed}, attacks = '{attack}', every = 3" + f", guard = '{guard}'" * bool(
        guard
    )
    game = fight(f"[boss]\nhealth = {health}\nphases = [{{{phase}}}, {{}}]", BODY, ruleset)
    game.add_ball(Vec2(15, 110), Vec2(0, 0))
    return game


def answer(game):
    run_until(game, "boss-aimed")
    return run_until(game, "boss-attack", target_x=refuge(game))


def ignore(game):
    run_until(game, "boss-aimed")
    mark = game.boss.marks[0].x
    return run_until(game, "boss-attack", target_x=None if game.marked_attack.to_catch else mark)


def open_parts(game):
    return [bool(brick.open_faces) for brick in game.bricks if brick.kind.name == "boss"]


@pytest.mark.parametrize("name", STALKERS)
def test_an_attack_that_is_ignored_breaks_the_combo_heals_the_boss_and_has_its_cost(name):
    game = facing(name)
    game.boss.health = 15
    arrange(game, combo=30)
    events = kinds(ignore(game))
    assert (game.combo, game.boss.health, "attack-suffered" in events) == (0, 17, True)
    assert (set(game.effects), game.paddle.size, "life-lost" in events) == COSTS[name]


@pytest.mark.parametrize("name", STALKERS)
@pytest.mark.parametrize("width", [0, 4])
@pytest.mark.parametrize("start", [0, 130, 200, 420, 650, 840])
def test_an_answer_is_in_reach_of_the_keys_from_anywhere_and_costs_nothing(name, width, start):
    game = facing(name)
    give(game, *["wide-paddle"] * width)
    game.boss.health = 15
    arrange(game, combo=30)
    run_until(game, "boss-aimed", target_x=start)
    place, events = refuge(game), run(game, 13)  # The time to react.
    while game.boss.marks:
        events += game.step(Intent(move=min(max((place - game.paddle.x) / 11, -1), 1)))
    assert "attack-answered" in kinds(events)
    assert (game.combo, game.boss.health, game.paddle.size, game.effects) == (30, 15, width, {})


def test_the_marks_follow_the_paddle_until_they_are_aimed():
    game = facing()
    run_until(game, "boss-warning")
    run_until(game, "boss-aimed", target_x=100)
    run(game, 9, target_x=700)
    assert [mark.x for mark in through_json(game).boss.marks] == [100]


def test_it_holds_back_while_the_ball_or_a_frost_keeps_the_player_from_answering():
    game = facing()
    run_until(game, "boss-aimed")
    ball, events = game.balls[0], []
    for _ in range(99):
        ball.position, ball.velocity = Vec2(15, 200), Vec2(0, -380)
        events += game.step()
    give(game, "frozen-paddle")
    ball.velocity = Vec2(0, 0)
    assert kinds(events + run(game, 60)) == []
    assert kinds(run_until(game, "boss-attack"))[:3] == [
        "effect-ended",
        "boss-aimed",
        "boss-attack",
    ]


def test_it_holds_back_while_there_is_no_place_to_go():
    game = fight("[[boss.phases]]\nattacks = 'hammer'\nevery = 2", BODY + " ....#.P.#.....")
    game.add_ball(Vec2(15, 110), Vec2(0, 0))
    assert kinds(run(game, 9 * 64)) == ["boss-warning"]


def test_a_guard_in_front_leaves_a_lone_weak_spot_open():
    assert open_parts(fight("[[boss.phases]]\nguard = 'front'", "...qQq....")) == [True]


def test_no_attack_lands_just_before_the_only_ball_does():
    game = Game([campaign()[39]], rules=Rules.preset("practice"))
    rng, gaps, landed = random.Random(1), [], None
    while len(gaps) < 12:
        del game.state.balls[1:]
        events = kinds(game.step(follow(game, rng)))
        landed = game.tick if "boss-attack" in events else landed
        if landed and "paddle-hit" in events:
            gaps, landed = [*gaps, game.tick - landed], None
    assert min(gaps) >= 20


def test_healing_stays_in_the_phase_and_taking_it_back_pays_nothing():
    game = facing(health=9)
    game.boss.health = 4
    game.step()
    game.boss.heal(2)
    assert (game.boss.phase_index, game.boss.health) == (1, 4)
    hurt(game)
    game.boss.heal(2)
    score, combo = game.score, game.combo
    hurt(game)
    assert (game.boss.health, game.score, game.combo) == (3, score, combo)
    hurt(game)
    assert game.score == score + 500


@pytest.mark.parametrize(("ruleset", "pays"), [("modern", False), ("modern-1", True)])
def test_bricks_that_it_builds_cannot_be_farmed(ruleset, pays):
    game = facing("build", ruleset=ruleset)
    run_until(game, "boss-attack")
    smash(game, *(brick for brick in game.bricks if brick.grown))
    assert (game.score, game.combo) == ((500, 5) if pays else (0, 0))


def test_a_ball_that_meets_its_armor_keeps_the_combo():
    game = facing(guard="shell")
    assert kinds(hurt(game)) == ["shield-hit"]
    ball = game.add_ball(Vec2(game.bricks[-1].x, game.bricks[-1].y - 27), Vec2(0, 380))
    ball.scored = False
    game.step()
    assert ball.scored


def test_a_brood_shuts_it_until_all_are_broken_and_then_hatches_again():
    game = facing("", "brood")
    *others, last = (brick for brick in game.bricks if brick.grown)
    smash(game, *others)
    game.step()
    assert (len(others), any(open_parts(game))) == (2, False)
    assert "boss-opened" in kinds(hit(game, last))
    run(game, 9 * 64 + 32)
    assert all(open_parts(through_json(game)))
    game.step(Intent(fire=True))
    game.add_ball(Vec2(15, 110), Vec2(0, 0))
    assert kinds(run(game, 48)).count("brick-grown") == 3
    assert not any(open_parts(game))


@pytest.mark.parametrize(("reply", "opens"), [(answer, True), (ignore, False)])
def test_it_staggers_only_when_its_attack_misses(reply, opens):
    game = facing("pinch", "stagger")
    reply(game)
    assert open_parts(game) == [opens] * 5
    game.boss.waited = -999
    run(game, 4 * 64)
    assert not any(open_parts(game))


def test_a_guard_in_front_leaves_the_trailing_end_open():
    game, seen = facing("", "front", speed=400), set()
    for _ in range(128):
        game.step()
        seen.add((game.bricks[0].vx > 0, *open_parts(game)))
    assert seen == {
        (True, True, True, False, False, False),
        (False, False, False, False, True, True),
    }


@pytest.mark.parametrize("ruleset", ["modern", "classic"])
def test_a_caught_star_gets_through_a_shell(ruleset):
    game = facing("starfall", "shell", ruleset=ruleset)
    answer(game)
    assert "boss-hit" in kinds(run(game, 100))
    assert not any(open_parts(game))


def test_a_guard_that_is_down_leaves_the_phases_own_faces():
    game = fight("[[boss.phases]]\nattacks = 'sting'\nguard = 'stagger'\nopen = 'top'", BODY)
    game.add_ball(Vec2(15, 110), Vec2(0, 0))
    answer(game)
    assert game.bricks[-1].open_faces == (Side.TOP,)


@pytest.mark.parametrize("guard", GUARDS)
def test_a_restored_fight_goes_on_alike(guard):
    game, rng = facing("starfall pinch", guard, speed=300, health=99), random.Random(2)
    for _ in range(12):
        for _ in range(70):
            game.step(follow(game, rng))
        twin = through_json(game)
        assert [b.open_faces for b in twin.bricks] == [b.open_faces for b in game.bricks]
        assert run_each(twin, 20) == run_each(game, 20)


def test_help_in_a_lull_does_not_win_the_fight():
    game, rng = facing("", "shell"), random.Random(3)
    arrange(game, stuck_ticks=60 * 64)
    while game.tick < 40 * 64:
        game.step(follow(game, rng))
    assert 1 <= 20 - game.boss.health <= 4


@pytest.mark.parametrize(
    ("attacks", "guard", "unhurtable"),
    [
        ("strike", "stagger", [1]),
        ("sting", "shell", [1]),
        ("sting", "stagger", []),
        ("", "brood", []),
    ],
)
def test_a_guard_that_nothing_gets_past_is_found(attacks, guard, unhurtable):
    table = f"[[boss.phases]]\nattacks = '{attacks}'\nguard = '{guard}'"
    assert unhurtable_phases(level(BODY, LEGEND + table)) == unhurtable


@pytest.mark.parametrize("skill", ["good", "autopilot"])
def test_the_players_answer_most_attacks(skill):
    seen = []
    table = (
        f"[boss]\nhealth = 12\n[[boss.phases]]\nattacks = {STALKERS}\nevery = 2\nguard = 'shell'"
    )
    play_level(
        level(BODY, LEGEND + table), 0, lambda game: seen.extend(kinds(game.events)), skill=skill
    )
    assert seen.count("attack-answered") > 4 * max(seen.count("attack-suffered"), 1)
