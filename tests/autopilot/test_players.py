"""What every player does, and what sets the human skills apart."""

from dataclasses import replace
from itertools import pairwise

import pytest

from breakout import Game, Rules, Vec2, new_run
from breakout.autopilot.human import Human
from breakout.autopilot.players import PLAYERS, new_player
from breakout.autopilot.skills import SKILLS
from breakout.game.events import EventKind
from tests.game.support import (
    LEGEND,
    arrange,
    give,
    heading,
    kinds,
    let_fall,
    level,
    new_game,
    riot,
)

HARD_ROW = "hhhhhhhhhh"
BUSY = "RRRRRRRRRRRRRR 22*22++22*22!! ..#..>...@.... YYYYYYYYYYYYYY"
ATTENTIVE = replace(SKILLS["average"], seconds_between_glances=1e9, wariness=1)

each_player = pytest.mark.parametrize("name", PLAYERS)
each_kind_of_player = pytest.mark.parametrize(
    "make_player", [new_player, lambda: Human(ATTENTIVE)], ids=["autopilot", "human"]
)


def play(game, seconds, player):
    return [event for _ in range(int(seconds * 64)) for event in game.step(player.intent(game))]


def picked_up(events):
    return [event.power_up for event in events if event.kind is EventKind.PICKUP]


def at_leisure(game):
    """With a ball that hangs still, out of the way."""
    game.add_ball(Vec2(15, 300), Vec2(0, 0))
    return game


def boss_fight(layout, attacks):
    table = f"[[boss.phases]]\nspeed = 0\nattacks = {attacks}\nevery = 2"
    return at_leisure(Game([level(layout, LEGEND + table)], rules=Rules.preset()))


def test_an_unknown_name_is_refused():
    with pytest.raises(ValueError, match="weak, average, good, autopilot, not 'ace'"):
        new_player("ace")


@each_player
@pytest.mark.parametrize("seed", range(2))
def test_it_only_looks_at_the_game_and_never_at_the_dice(name, seed):
    game, play_on = riot(seed, ruleset="modern")
    player = new_player(name)
    for _ in range(120):
        before = game.snapshot()
        dice, game.state.dice = game.state.dice, None
        assert not player.intent(game).skip
        arrange(game, dice=dice)
        assert game.snapshot() == before
        play_on(game)


@each_player
def test_the_same_seeds_give_the_same_game(name):
    first, second, other = (
        play(Game([level(BUSY)], 5, Rules.preset()), 10, new_player(name, seed))
        for seed in (1, 1, 2)
    )
    assert EventKind.BRICK_BROKEN in kinds(first)
    assert first == second
    assert (first != other) == (name in SKILLS)


@each_player
def test_in_a_run_it_takes_a_perk_by_its_seed_after_a_second(name):
    taken = set()
    for seed in range(6):
        game, player = new_run(1), new_player(name, seed)
        play(game, 63 / 64, player)
        assert game.offers
        play(game, 1 / 64, player)
        assert (len(game.perks), game.level_index) == (1, 0)
        taken.update(game.perks)
    assert len(taken) > 1


@pytest.mark.parametrize("name", SKILLS)
def test_a_person_answers_200_to_250_ms_late_and_with_a_slow_hand(name):
    game, player = at_leisure(new_game(HARD_ROW * 2)), new_player(name)
    game.add_ball(Vec2(20, 400), Vec2(0, -380))
    places = [game.paddle.x]
    for _ in range(32):
        game.step(player.intent(game))
        places.append(game.paddle.x)
    steps = [abs(after - before) for before, after in pairwise(places)]
    assert 0.2 <= next(tick for tick, step in enumerate(steps) if step) / 64 <= 0.25
    assert max(steps) == pytest.approx(SKILLS[name].hand_speed * game.scale / 64, abs=0.25)


def misses(skill, speed):
    """Of forty balls that suddenly come down from mid-court, away from the paddle."""
    count = 0
    for seed in range(40):
        game, player = new_game(HARD_ROW, speed=speed), Human(skill, seed)
        play(game, 0.5, player)
        game.add_ball(Vec2(250, 350), heading(220 + seed, speed))
        count += EventKind.PADDLE_HIT not in kinds(play(game, 480 / speed, player))
    return count


def test_speed_inattention_and_a_lesser_skill_each_lose_balls():
    at_ease = misses(ATTENTIVE, 380)
    assert at_ease <= 1
    assert misses(ATTENTIVE, 900) > at_ease
    assert misses(replace(ATTENTIVE, seconds_between_glances=0.3), 380) > at_ease
    assert misses(SKILLS["weak"], 780) > misses(SKILLS["good"], 780)


def test_a_person_keeps_a_ghost_paddle_moving():
    game, player = at_leisure(new_game(HARD_ROW)), Human(ATTENTIVE)
    give(game, "ghost-paddle")
    play(game, 2, player)
    assert game.paddle.solid


@each_kind_of_player
def test_it_fetches_a_good_drop_and_steps_from_under_a_bad_one(make_player):
    game = new_game(HARD_ROW)
    game.add_ball(Vec2(300, 100), heading(88, 380))
    let_fall(game, "frozen-paddle", 300, 150)
    let_fall(game, "wide-paddle", 40, 300)
    assert picked_up(play(game, 2.5, make_player())) == ["wide-paddle"]


@each_kind_of_player
def test_it_lets_a_drop_go_to_save_the_ball(make_player):
    game = new_game(HARD_ROW)
    game.add_ball(Vec2(560, 356), Vec2(0, -380))
    let_fall(game, "wide-paddle", 30, 180)
    events = play(game, 1, make_player())
    assert EventKind.PADDLE_HIT in kinds(events)
    assert not picked_up(events)


@each_kind_of_player
@pytest.mark.parametrize(("weapon", "hits"), [("gun", 9), ("laser", 3)])
def test_it_carries_a_weapon_to_a_brick_that_it_can_hit(make_player, weapon, hits):
    game = at_leisure(new_game(f"........{hits}. ######.#.#", ruleset="modern"))
    give(game, weapon)
    assert EventKind.VICTORY in kinds(play(game, 4.5, make_player()))


@each_kind_of_player
def test_it_fires_the_beam_only_where_it_hits(make_player):
    game = at_leisure(new_game("........9. ##########", ruleset="modern"))
    give(game, "full-charge")
    assert EventKind.VICTORY in kinds(play(game, 3, make_player()))


@each_kind_of_player
def test_it_saves_the_beam_for_a_boss(make_player):
    game = boss_fight("........Q. ...hhhh...", [])
    give(game, "full-charge")
    assert kinds(play(game, 3, make_player())).count(EventKind.BOSS_HIT) >= 10


@each_kind_of_player
@pytest.mark.parametrize("attack", ["strike", "barrage"])
def test_it_dodges_even_a_low_boss(make_player, attack):
    game = boss_fight(". " * 17 + "....Q.....", [attack])
    events = play(game, 7, make_player())
    assert kinds(events).count(EventKind.BOSS_ATTACK) == 3
    assert not picked_up(events)
