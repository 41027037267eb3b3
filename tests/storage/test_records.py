"""High scores, bests, and what a level is known by."""

from dataclasses import dataclass, field, fields, replace

import pytest

from breakout import Level
from breakout.formats import parse_toml, to_toml
from breakout.game.level import BossSpec, BrickSpec
from breakout.storage.fingerprint import fingerprint
from breakout.storage.level_set import LevelSet
from breakout.storage.records import Best, Conditions, Score, TableKey
from breakout.storage.store import Store
from tests.storage.support import NORMAL, QUICK, TOWER, ZOO, add_score, high_scores, level

OTHER_CONDITIONS = [
    Conditions("modern-1", "normal"),
    Conditions("modern-9999", "normal"),
    Conditions("classic", "hard"),
    Conditions("classic", "normal", 90),
]


def reopened(store):
    store.flush()
    return Store(pytest.fail)


def test_the_table_holds_the_best_ten_and_the_older_wins_a_tie(store):
    for score in range(100, 1100, 100):
        add_score(store, score)
    add_score(store, 900, "B")
    add_score(store, 200, "too late")
    table = high_scores(reopened(store))
    assert [entry.score for entry in table] == [1000, 900, *range(900, 100, -100)]
    assert "".join(entry.name for entry in table) == "AABAAAAAAA"


def test_the_same_result_twice_is_two_entries(store):
    add_score(store, 5)
    add_score(store, 5)
    assert len(high_scores(store)) == 2


def test_a_table_holds_only_games_played_alike(store):
    keys = [TableKey("set", NORMAL), TableKey("other", NORMAL), TableKey("set", NORMAL, 4)]
    keys += [TableKey("set", conditions) for conditions in OTHER_CONDITIONS]
    for score, key in enumerate(keys, 1):
        store.put_score(key, "", Score("A", score, 1))
    records = reopened(store).records()
    for score, key in enumerate(keys, 1):
        assert [entry.score for entry in records.scores(key)] == [score]


def test_names_and_titles_stay_text(store):
    store.put_score(TableKey("set", NORMAL), "caf\udce9\n", Score("\x1b[2J\ud800", 5, 1))
    again = reopened(store)
    assert again.records().titles == {"set": "caf\ufffd\ufffd"}
    assert high_scores(again)[0].name == "\ufffd[2J\ufffd"


def test_a_best_keeps_the_best_of_each_part_under_its_own_conditions(store):
    store.add_best(fingerprint(ZOO), NORMAL, Best(500, 60.0, no_life_lost=True))
    store.add_best(fingerprint(ZOO), NORMAL, Best(400, 50.0))
    for conditions in OTHER_CONDITIONS:
        store.add_best(fingerprint(ZOO), conditions, Best(900, 1.0))
    level_set = LevelSet("set", "", [QUICK, ZOO])
    assert reopened(store).bests(level_set, NORMAL) == {1: Best(500, 50.0, no_life_lost=True)}
    assert store.cleared(level_set) == {1: 900}


def test_a_best_follows_its_level_to_another_name_place_and_set(store):
    store.add_best(fingerprint(ZOO), NORMAL, Best(500, 60.0))
    moved = LevelSet("elsewhere", "", [TOWER, QUICK, replace(ZOO, name="New", author="Me")])
    assert set(store.bests(moved, NORMAL)) == {2}


def test_the_fingerprint_that_stored_bests_go_by_never_changes():
    assert fingerprint(level("**********")) == "c5c4390ba75e9864"
    busy = level("#2*+!?=@3# .<..^...>. d...P.....", '[legend]\nd = { drop = "gun" }')
    assert fingerprint(busy) == "ca59fc6214a91891"


def test_a_fingerprint_survives_a_save_and_a_new_colour():
    assert fingerprint(parse_toml(to_toml(ZOO))) == fingerprint(ZOO)
    assert fingerprint(level("RRG")) == fingerprint(level("BBB"))


def test_a_fingerprint_survives_a_new_name_for_the_boss():
    assert fingerprint(replace(ZOO, boss=BossSpec(name="X"))) == fingerprint(ZOO)
    assert fingerprint(replace(ZOO, boss=BossSpec(health=1))) != fingerprint(ZOO)


def test_whatever_changes_the_play_changes_the_fingerprint():
    bricks = [
        "hits = 2",
        "points = 7",
        'moves = "left"',
        'moves = "left", speed = 9',
        'drop = "gun"',
    ]
    levels = [level("Rx", f"[legend]\nx = {{ {brick} }}") for brick in bricks]
    levels += [level(rows) for rows in ("RR", "R.", ".R", "R R", "R*", "RR ..", "RR P.")]
    levels.append(level("RR", "random_drops = false"))
    assert len(set(map(fingerprint, levels))) == len(levels)


def test_fields_that_levels_gain_later_count_only_when_they_are_used():
    @dataclass(frozen=True)
    class LaterBrick(BrickSpec):
        sparkle: frozenset = frozenset()

    @dataclass(frozen=True)
    class LaterLevel(Level):
        weather: list = field(default_factory=list)

    [[spec]] = (plain := level("R")).cells
    brick = LaterBrick(*(getattr(spec, each.name) for each in fields(spec)))
    assert fingerprint(LaterLevel(((brick,),))) == fingerprint(plain)
    assert fingerprint(LaterLevel(((brick,),), weather=["rain"])) != fingerprint(plain)
    sparkling = replace(brick, sparkle=frozenset("ab"))
    assert fingerprint(LaterLevel(((sparkling,),))) != fingerprint(plain)
