import pytest

from breakout import Game, Intent, new_run
from breakout.formats import parse_toml, to_toml
from breakout.game.perks import PERKS
from breakout.game.reach import sealed_cells
from tests.game.support import arrange, clear_level, kinds, run, through_json


@pytest.mark.parametrize("seed", range(12))
def test_the_levels_are_symmetrical_in_reach_and_end_in_a_boss(seed):
    levels = new_run(seed).levels
    assert [level.has_boss for level in levels] == [False] * 8 + [True]
    assert len({level.name for level in levels}) == 9
    assert levels[0].ball_speed < levels[6].ball_speed
    for level in levels:
        looks = [
            [spec and (spec.kind, spec.color, spec.hits) for spec in row] for row in level.cells
        ]
        assert looks == [row[::-1] for row in looks]
        assert sealed_cells(level) == []
        assert parse_toml(to_toml(level)) == level


def test_after_a_level_it_waits_for_a_choice_of_three():
    game = new_run(1)
    assert (game.step(Intent(choose=0)), game.offers) == ([], [])
    clear_level(game)
    offers = game.offers
    run(game, 600, fire=True)
    assert (len(set(offers)), game.offers, game.level_index) == (3, offers, 0)
    with pytest.raises(ValueError, match="from 0 to 2"):
        game.step(Intent(choose=3))

    game = through_json(game)
    assert kinds(game.step(Intent(choose=2))) == ["perk-chosen", "level-started"]
    assert (game.perks, game.offers, game.level_index) == (offers[2:], [], 1)
    assert (game.events[0].perk, game.events[0].power_up) == (offers[2], offers[2])


def test_a_clear_gives_back_a_life_to_one_who_has_fewer_than_three():
    game, lives = new_run(1, pool=["prism", "aegis", "impact"]), []
    arrange(game, lives=1)
    for _ in range(3):
        clear_level(game)
        lives.append(game.lives)
        game.step(Intent(choose=0))
    assert lives == [2, 3, 3]


def test_passing_gives_a_life():
    game = new_run(1)
    clear_level(game)
    game.step(Intent(skip=True))
    assert (game.perks, game.lives, game.level_index) == ([], 4, 1)


def test_the_offers_do_not_depend_on_how_the_level_went():
    one, other = new_run(5), new_run(5)
    run(other, 200, fire=True)
    clear_level(one)
    clear_level(other)
    assert one.offers == other.offers


def test_it_offers_only_its_pool_and_no_more_copies_than_stack():
    game = new_run(2, pool=["dynamo", "prism"])
    for _ in range(8):
        clear_level(game)
        game.step(Intent(choose=0))
        run(game, 40, fire=True)
    clear_level(game)
    assert (sorted(game.perks), game.won, game.offers) == (["dynamo", "dynamo", "prism"], True, [])


def test_a_perk_outlasts_a_life():
    game = new_run(3, pool=["broad-paddle"])
    clear_level(game)
    game.step(Intent(choose=0))
    arrange(game, balls=[])
    run(game, 2)
    assert (game.lives, game.paddle.box.width) == (2, 132)


def test_a_run_cannot_be_won_by_skipping_its_boss():
    game = new_run(1)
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
    [({"pool": ["wings"]}, "no perk 'wings'"), ({"ruleset": "classic"}, "needs the modern rules")],
)
def test_a_bad_argument(arguments, message):
    with pytest.raises(ValueError, match=message):
        new_run(1, **arguments)


def test_the_simple_perks_are_enough_for_a_whole_run():
    assert sum(perk.simple for perk in PERKS.values()) >= 8 + 3
