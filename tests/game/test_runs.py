from collections import Counter
from dataclasses import replace
from itertools import pairwise
from statistics import mean

import pytest

from breakout import Game, Intent, new_run
from breakout.formats import parse_toml, to_toml
from breakout.game.dead_ends import unhurtable_phases
from breakout.game.model.rows import Rarity
from breakout.game.perks import PERKS
from breakout.game.reach import sealed_cells
from breakout.game.rulesets import MODERN
from breakout.game.runs.bosses import LAST_BOSSES, SMALL_BOSSES
from breakout.game.systems.offers import offer_perks
from tests.game.support import (
    arrange,
    clear_level,
    give,
    holding,
    kinds,
    run,
    started_run,
    through_json,
)


def win(game):
    while not game.is_over:
        game.step(Intent(skip=True)) if game.offers else clear_level(game)
    return game


@pytest.mark.parametrize("seed", range(12))
def test_the_levels_are_symmetrical_and_in_reach_with_a_boss_half_way_and_last(seed):
    levels = new_run(20270100 + seed, tier=seed % 11).levels
    assert [index for index, level in enumerate(levels) if level.has_boss] == [4, 8]
    assert len({level.name for level in levels}) == 9
    assert levels[0].ball_speed < levels[6].ball_speed < levels[8].ball_speed
    assert levels[4].boss.health < levels[8].boss.health / 2
    for level in levels:
        looks = [
            [spec and (spec.kind, spec.color, spec.hits) for spec in row] for row in level.cells
        ]
        assert looks == [row[::-1] for row in looks]
        assert sealed_cells(level) == []
        assert not (level.has_boss and unhurtable_phases(level))
        assert parse_toml(to_toml(level)) == level


def test_every_boss_and_feature_turns_up_and_each_last_boss_has_an_attack_of_its_own():
    levels = [level for seed in range(20) for level in new_run(seed).levels]
    specs = {spec for level in levels for _, spec in level.filled()}
    bosses = {level.boss.name for level in levels if level.has_boss}
    assert bosses == {boss.name for boss in (*SMALL_BOSSES, *LAST_BOSSES)}
    assert {"shielded", "wall"} < {spec.kind for spec in specs}
    assert any(spec.moves for spec in specs)
    assert len({boss.phases[0].attacks for boss in LAST_BOSSES}) == len(LAST_BOSSES)


def test_it_opens_with_a_choice_of_three_and_waits_for_another_after_each_level():
    game = new_run(1)
    for level in range(2):
        offers = game.offers
        run(game, 600, fire=True)
        assert (len(set(offers)), game.offers, game.in_flight) == (3, offers, False)
        with pytest.raises(ValueError, match="from 0 to 2"):
            game.step(Intent(choose=3))

        game = through_json(game)
        assert kinds(game.step(Intent(choose=2))) == ["perk-chosen", "level-started"]
        assert (game.perks[level:], game.offers, game.level_index) == (offers[2:], [], level)
        assert (game.events[0].perk, game.events[0].power_up) == (offers[2], offers[2])
        assert (game.step(Intent(choose=0, reroll=True)), game.rerolls) == ([], 2 + 2 * level)
        clear_level(game)


def test_a_modern_1_run_has_no_opening_no_rerolls_and_no_going_on():
    game = new_run(20270101, ruleset="modern-1")
    assert (game.offers, game.holdings) == ([], ())
    clear_level(game)
    offers = game.offers
    assert (game.step(Intent(reroll=True)), game.offers, game.rerolls) == ([], offers, 0)
    assert (win(game).step(Intent(go_on=True)), game.is_over) == ([], True)


def test_a_reroll_shows_three_others_until_none_is_left():
    game, seen = new_run(1, pool=list(PERKS)[:6]), []
    for _ in range(4):
        seen.append(set(game.offers))
        game = through_json(game)
        game.step(Intent(reroll=True))
    assert [len(one & other) for one, other in pairwise(seen)] == [0, 0, 3]
    assert game.rerolls == 0


@pytest.mark.parametrize(
    ("late", "life_lost", "before", "after"),
    [(0, False, 0, 2), (1, False, 0, 1), (0, True, 0, 1), (1, True, 0, 0), (0, False, 4, 5)],
)
def test_rerolls_are_earned_by_par_and_by_losing_no_life(late, life_lost, before, after):
    game = started_run(1)
    par = int(game.level.par_seconds * 64)
    arrange(game, tick=game.tick + par - 1 + late, life_lost=life_lost, rerolls=before)
    clear_level(game)
    assert game.rerolls == after


def test_offers_lean_toward_what_is_held_and_away_from_what_is_rare():
    game = started_run()

    def offered(*perks):
        counts = Counter()
        for seed in range(600):
            twin = holding(game.copy(), *perks)
            arrange(twin, run=replace(game.run, seed=seed))
            offer_perks(twin.state)
            counts.update(twin.offers)
        return counts

    plain, leaning = offered(), offered("powder-keg")
    assert leaning["shrapnel"] > 2 * plain["shrapnel"]
    assert leaning["lodestone"] <= plain["lodestone"]
    common, uncommon, rare = (
        mean(plain[name] for name in PERKS if PERKS[name].rarity is each) for each in Rarity
    )
    assert common > uncommon > 1.5 * rare > 0


def test_a_perk_names_what_it_works_with_and_first_what_it_fuses_with():
    held = ["clover", "powder-keg", "skylight", "shrapnel"]
    assert MODERN.partners("shrapnel", held) == ["skylight", "powder-keg"]
    assert MODERN.partners("bounty-hunter", ["gunboat", "clover"]) == ["gunboat"]


def test_whatever_a_perk_thrives_on_is_made_by_another_or_by_the_ball():
    uses, gives = (
        {word for perk in PERKS.values() for word in getattr(perk, side).split()}
        for side in ("uses", "gives")
    )
    assert (uses - gives, gives - uses) == (
        {"tops", "sides", "bottoms", "ceiling", "ends"},
        {"floor"},
    )


def test_two_perks_fuse_once_and_stay_in_the_list_of_those_taken():
    game, fused = new_run(1, pool=["skylight", "shrapnel"]), []
    for name in ("shrapnel", "skylight", "shrapnel"):
        events = game.step(Intent(choose=game.offers.index(name)))
        fused.append([event.perk for event in events if event.kind == "perks-fused"])
        clear_level(game)
    assert fused == [[], ["thunderstorm"], []]
    assert through_json(game).holdings == (*game.perks, "thunderstorm")


def test_no_perk_is_part_of_two_fusions_and_no_two_rows_share_a_name():
    parts = [part for row in MODERN.fusions.values() for part in row.parts]
    tables = MODERN.perks, MODERN.fusions, MODERN.paddles, MODERN.hardships, MODERN.twists
    names = [name for table in tables for name in table]
    assert len(PERKS.keys() & set(parts)) == len(parts)
    assert len(set(names)) == len(names)


def test_after_a_win_it_goes_on_only_if_asked_and_the_levels_never_stop_getting_harder():
    game = win(new_run(1, tier=3))
    assert (run(game, 9, fire=True, skip=True, choose=0, reroll=True), game.won) == ([], True)
    game.step(Intent(go_on=True))
    assert (game.is_over, len(through_json(game).offers)) == (False, 3)
    for index in range(9, 15):
        game.step(Intent(choose=0))
        game = through_json(game)
        assert (game.level_index, bool(game.boss), len(game.levels)) == (index, index == 13, 9)
        clear_level(game)
    for first in (9, 13, 500):
        earlier, later = game.level_at(first), game.level_at(first + 20)
        assert earlier.ball_speed < later.ball_speed
    assert max(spec.hits for _, spec in game.level_at(10**9 + 1).filled()) == 99


@pytest.mark.parametrize("went_on", [False, True])
def test_after_a_win_no_floor_comes_and_no_life_drops(went_on):
    game = holding(started_run(1, pool=["safety-net", "prism"]), "aegis")
    arrange(game, went_on=went_on, charge=1.0)
    game.step(Intent(special=True))
    lent = "floor" in game.effects
    caught = {event.power_up for event in give(game, "floor", "extra-life")}
    by_chance = {event.power_up for event in give(game, *["mystery"] * 200)}
    clear_level(game)
    found = [lent, "floor" in caught, "extra-life" in caught, "floor" in by_chance]
    assert [*found, "safety-net" in game.offers] == [not went_on] * 5


def test_a_run_that_is_lost_cannot_go_on():
    game = started_run(1)
    arrange(game, lives=1, balls=[])
    run(game, 3, go_on=True)
    assert (game.is_over, game.went_on) == (True, False)


def test_a_clear_gives_back_a_life_to_one_who_has_fewer_than_three():
    game, lives = started_run(1, pool=["prism", "aegis", "impact"]), []
    arrange(game, lives=1)
    for _ in range(3):
        clear_level(game)
        lives.append(game.lives)
        game.step(Intent(choose=0))
    assert lives == [2, 3, 3]


def test_passing_gives_a_life():
    game = started_run(1)
    clear_level(game)
    game.step(Intent(skip=True))
    assert (game.perks, game.lives, game.level_index) == ([], 4, 1)


def test_the_offers_do_not_depend_on_how_the_level_went():
    one, other = started_run(5), started_run(5)
    run(other, 200, fire=True)
    clear_level(one)
    clear_level(other)
    assert one.offers == other.offers


def test_it_offers_only_its_pool_and_no_more_copies_than_stack():
    game = started_run(2, pool=["dynamo", "prism"])
    for _ in range(8):
        clear_level(game)
        game.step(Intent(choose=0))
        run(game, 40, fire=True)
    clear_level(game)
    assert (sorted(game.perks), game.won, game.offers) == (["dynamo", "dynamo", "prism"], True, [])


def test_a_perk_outlasts_a_life():
    game = new_run(3, pool=["broad-paddle"])
    game.step(Intent(choose=0))
    arrange(game, balls=[])
    run(game, 2)
    assert (game.lives, game.paddle.box.width) == (2, 132)


def test_a_run_cannot_be_won_by_skipping_its_boss():
    game = started_run(1)
    while not game.boss:
        clear_level(game)
        game.step(Intent(skip=True))
    arrange(game, stuck_ticks=600 * 64)
    assert (game.step(Intent(skip=True)), game.is_over) == ([], False)


def test_an_ordinary_game_offers_nothing():
    game = Game(new_run(1).levels)
    clear_level(game)
    assert (game.offers, game.run) == ([], None)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"pool": ["wings"]}, "no perk 'wings'"),
        ({"ruleset": "classic"}, "needs the modern rules"),
        ({"tier": 11}, "tier must be from 0 to 10"),
        ({"tier": -1}, "tier must be from 0 to 10"),
        ({"tier": 1.5}, "whole number"),
        ({"tier": 1, "ruleset": "modern-1"}, "from 0 to 0 in modern-1"),
        ({"paddle": "oar"}, "one of None, 'barge'"),
    ],
)
def test_a_bad_argument(arguments, message):
    with pytest.raises(ValueError, match=message):
        new_run(1, **arguments)


def test_the_simple_perks_are_enough_for_a_whole_run():
    assert sum(perk.simple for perk in PERKS.values()) >= 8 + 3


def test_the_standard_paddle_may_be_named_and_a_pool_is_no_text():
    assert new_run(1, paddle="standard").snapshot() == new_run(1).snapshot()
    with pytest.raises(TypeError, match="list of names"):
        new_run(pool="skylight")


def test_the_levels_after_a_win_have_the_tiers_hardships_too():
    plain, hard = (new_run(1, tier=tier).level_at(13).boss.health for tier in (0, 8))
    assert hard == plain * 4 // 3
