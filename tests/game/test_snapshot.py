import copy
import json
import math
import pickle
import random

import pytest

from breakout import Game, Intent, Vec2
from breakout.game.powerups import POWER_UPS
from tests.game.support import (
    brick_at,
    each_ruleset,
    give,
    hit,
    holding,
    let_fall,
    level,
    new_game,
    riot,
    run,
    started_run,
    through_json,
)

EVERY_KIND = "x+?=@#h... .s...e..A. !*!*2..^.. ..#.P..R.."


def assert_they_go_on_alike(game, ticks, play):
    twin = through_json(game)
    for _ in range(ticks):
        assert play(twin) == play(game)
    assert json.dumps(twin.snapshot()) == json.dumps(game.snapshot())


@pytest.mark.parametrize("name", POWER_UPS)
def test_a_restored_game_goes_on_alike_under_each_power_up(name):
    game = new_game(EVERY_KIND, random_drops=True)
    hit(game, brick_at(game, 2, 1))
    game.add_ball(Vec2(400, 620), Vec2(228, 304))
    game.add_ball(Vec2(270, 150), Vec2(10, -380))
    give(game, name)
    game.step(Intent(fire=True))
    assert_they_go_on_alike(game, 48, lambda game: game.step(Intent(fire=game.tick % 30 == 0)))


@pytest.mark.parametrize(("seed", "rows"), [(5, 6), (6, 6), (11, 40)])
@each_ruleset
def test_a_restored_game_goes_on_alike_from_any_moment(seed, rows, ruleset):
    game, play = riot(seed, "....11**!!#=@x?+e^M", rows, speed=700, balls=6, ruleset=ruleset)
    for _ in range(12):
        assert_they_go_on_alike(game, 17, play)


def test_a_copy_heals_by_itself():
    game = new_game("x+x")
    assert run(game.copy(), 260) == run(game, 260) != []


def test_healing_goes_on_alike():
    game = new_game("x+x")
    run(game, 100)
    hit(game, game.bricks[1])
    assert_they_go_on_alike(game, 520, Game.step)


def test_a_tower_climbs_and_crumbles_alike():
    game = new_game("R " * 20 + "#........# ...N...... " * 15 + "#...P....#")
    for _ in range(4):
        assert_they_go_on_alike(game, 45, Game.step)
    assert game.court.bottom > 600


def test_walls_of_several_rows_crumble_in_the_same_order():
    game = new_game("R " * 30 + "...N...... #........R")
    run(game, 6)
    hit(game, brick_at(game, 31, 9))
    assert_they_go_on_alike(game, 2, Game.step)
    assert brick_at(game, 30, 3) is brick_at(game, 31, 0) is None


def test_the_rest_between_levels_and_the_end_go_on_alike():
    game = new_game("R", "R")
    for phase in ("cleared", "victory"):
        hit(game, game.bricks[0])
        assert game.status == phase
        assert_they_go_on_alike(game, 260, Game.step)


def test_a_snapshot_is_plain_data_and_shares_nothing_with_a_game():
    game = new_game(EVERY_KIND)
    give(game, "gun")
    snapshot = game.snapshot()
    text = json.dumps(snapshot)
    for each in (game, Game.restore(game.levels, snapshot)):
        run(each, 20, fire=True)
    assert repr(snapshot) == repr(json.loads(text))


@pytest.fixture(scope="module")
def busy():
    """A tower, and a snapshot of it in which no list is empty."""
    game = new_game("R......... " * 14 + ". " * 18 + EVERY_KIND)
    give(game, "gun", "gold-rush", "comet-swarm")
    for cell in ((34, 0), (34, 3)):
        hit(game, brick_at(game, *cell))
    game.step(Intent(fire=True))
    snapshot = game.snapshot()
    snapshot["grown_cells"] = [{"row": 33, "column": 0}]
    assert [name for name in snapshot if snapshot[name] == []] == ["offers", "perks"]
    return game.levels, snapshot


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"format": 99}, "its format is 99"),
        ({"format": 2}, "not as format 2 has it"),
        ({"perks": ["prism"]}, "is no run"),
        ({"level_index": 1}, "of level 2"),
        ({"level_rows": 3}, "another size"),
        ({"score": -1}, "score"),
        ({"ball_speed": math.nan}, "ball_speed"),
        ({"lives": 0}, "no lives"),
        ({"court_bottom": 9000}, "off the tower"),
        ({"effects": {"wings": 5}}, "'wings' is unknown"),
        ({"untouched_bricks": [1]}, "the level lacks"),
        ({"untouched_bricks": [324, 324]}, "twice"),
        ({"next_grown_id": 1}, "clash"),
    ],
)
def test_a_snapshot_that_does_not_fit_says_why(busy, change, complaint):
    levels, snapshot = busy
    with pytest.raises(ValueError, match=f"cannot restore this snapshot: .*{complaint}"):
        Game.restore(levels, snapshot | change)


def test_a_snapshot_that_lacks_any_part_is_refused(busy):
    levels, snapshot = busy
    snapshot = copy.deepcopy(snapshot)
    for part in (snapshot, snapshot["rules"], snapshot["balls"][0], snapshot["comets"][0]):
        for name in list(part):
            value = part.pop(name)
            with pytest.raises(ValueError, match="cannot restore"):
                Game.restore(levels, snapshot)
            part[name] = value


def test_a_copy_shares_nothing_that_changes_with_its_game():
    game, play = riot(3, "....11**!!#=@x?+e^MQq", 6, balls=6, ruleset="modern")
    holding(game, "powder-keg", "armory", "blood-pact")
    for _ in range(12):
        twin, before = game.copy(), game.snapshot()
        twins_events = [play(twin) for _ in range(20)]
        assert game.snapshot() == before
        assert [play(game) for _ in range(20)] == twins_events


def test_solids_that_overlap_are_refused():
    game = new_game(">.>....... ##..P.....")
    snapshot = game.snapshot()
    snapshot["paddle"]["x"] = 60.0
    with pytest.raises(ValueError, match="the paddle is inside a wall"):
        Game.restore(game.levels, snapshot)

    snapshot = game.snapshot()
    snapshot["changed_bricks"][0]["motion"]["x"] = 140.0
    with pytest.raises(ValueError, match="overlap"):
        Game.restore(game.levels, snapshot)


def test_another_level_of_the_same_size_is_refused_where_it_differs():
    with pytest.raises(ValueError, match="the level lacks"):
        Game.restore([level("R.")], new_game("RR").snapshot())


ODD_VALUES = [
    *(None, True, False, "", "gun", "victory", [], {}, [None], {"gun": 0}),
    *(0, 1, -1, 3, 30, 99, 345, 5000, 2**53, 10**400),
    *(0.0, 0.5, 1e-300, -600.0, 20_000.0, 1e6, -1e6, math.inf, math.nan),
]


def places(data):
    for key in data if isinstance(data, dict) else range(min(len(data), 3)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def mangle(snapshot, rng):
    mangled = copy.deepcopy(snapshot)
    for _ in range(rng.choice([1, 1, 2])):
        data, key = rng.choice(list(places(mangled)))
        if rng.random() < 0.1:
            del data[key]
        else:
            data[key] = copy.deepcopy(rng.choice(ODD_VALUES))
    return mangled


def test_a_mangled_snapshot_is_refused_or_plays_on(busy):
    levels, snapshot = busy
    rng, played = random.Random(1), 0
    for _ in range(400):
        try:
            game = Game.restore(levels, mangle(snapshot, rng))
        except ValueError:
            continue
        played += 1
        run(game, 12, fire=True, move=1, skip=True)
    assert 20 < played < 360


@pytest.mark.parametrize("data", [None, [], "format", 1])
def test_what_is_no_snapshot_at_all_is_refused(data):
    with pytest.raises(ValueError, match="cannot restore"):
        Game.restore([level("R")], data)


@pytest.mark.parametrize(
    "make", [lambda: new_game(EVERY_KIND), started_run], ids=["classic", "run"]
)
def test_a_game_can_be_pickled_as_for_another_process(make):
    game = make()
    for name in POWER_UPS:
        let_fall(game, name, 300, 100)
    twin = pickle.loads(pickle.dumps(game))
    assert run(twin, 64, fire=True) == run(game, 64, fire=True)
    assert twin.snapshot() == game.snapshot()
