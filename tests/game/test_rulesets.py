"""Versions of the rules, and the modifiers that rows add up to."""

from dataclasses import fields, replace

import pytest

from breakout import Game, Rules, Side
from breakout.game.kinds import KINDS
from breakout.game.modifiers import Modifiers
from breakout.game.powerups import POWER_UPS, PowerUp
from breakout.game.rulesets import (
    DIFFICULTIES,
    VERSIONS,
    NewerRulesetError,
    find_ruleset,
    next_version,
)
from breakout.physics.shapes import Vec2
from tests.game.support import (
    LEGEND,
    give,
    level,
    new_game,
    patch_rules,
    riot,
    run_until,
    through_json,
)

NEWEST = find_ruleset("modern")


@pytest.fixture
def add_a_row(monkeypatch):
    row = PowerUp(
        "broadside",
        "A wide paddle, for a while",
        since=NEWEST.number,
        weight=50,
        seconds=3,
        modifiers=Modifiers(paddle_width=90),
    )
    return lambda: monkeypatch.setitem(POWER_UPS, row.name, row)


def test_classic_is_the_default_and_modern_the_preset():
    assert (Rules().ruleset, Rules().version) == ("classic", "classic")
    assert (Rules.preset("hard").ruleset, Rules.preset().version) == ("modern", NEWEST.version)
    assert Rules.preset("normal", ruleset="classic") == Rules()
    assert replace(Rules(), ruleset="modern") == Rules(ruleset=NEWEST.version)


def test_a_snapshot_names_the_exact_version():
    game = new_game("h", ruleset="modern")
    assert game.snapshot()["rules"]["ruleset"] == NEWEST.version
    assert through_json(game).rules == game.rules


def test_rules_from_a_later_release_are_not_taken_for_damage():
    snapshot = new_game("h").snapshot()
    snapshot["rules"]["ruleset"] = "modern-999"
    snapshot["effects"] = {"not-yet-invented": 5}
    with pytest.raises(NewerRulesetError):
        Game.restore([level("h")], snapshot)


def test_a_version_is_like_its_parent_in_all_that_it_does_not_name():
    child = next_version(
        NEWEST,
        power_ups={"gun": {"seconds": 1}},
        modifiers={"drop_chance": 0.5},
        difficulties={"easy": {"lives": 9}},
    )
    assert child.number == NEWEST.number + 1
    gun = replace(NEWEST.power_ups["gun"], seconds=1)
    assert [*child.power_ups.items()] == [*{**NEWEST.power_ups, "gun": gun}.items()]
    assert child.modifiers == replace(NEWEST.modifiers, drop_chance=0.5)
    assert child.difficulties["easy"] == {**NEWEST.difficulties["easy"], "lives": 9}
    assert NEWEST.power_ups["gun"] != gun


@pytest.mark.parametrize(
    "changes",
    [{"fuse_tick": 1}, {"perks": {"prysm": {"most": 2}}}, {"perks": {"prism": {"mots": 2}}}],
)
def test_a_misspelt_change_is_refused(changes):
    with pytest.raises((KeyError, TypeError)):
        next_version(NEWEST, **changes)


@pytest.mark.parametrize(("version", "is_changed"), [("modern", True), ("modern-1", False)])
def test_a_version_has_its_own_kinds_difficulties_and_attacks(monkeypatch, version, is_changed):
    patch_rules(
        monkeypatch,
        "modern",
        kinds={"shielded": {"hits": 2, "points_per_hit": 7, "open_faces": (Side.TOP,)}},
        difficulties={"normal": {"lives": 8}},
        attacks={"strike": {"land": lambda state, mark: None}},
    )
    own = "z = { kind = 'shielded', hits = 5, points = 1, open = 'left' }\n"
    game = Game([level("Sz...Q", LEGEND + own)], rules=Rules.preset("normal", version))
    game.add_ball(Vec2(15, 110), Vec2(0, 0))
    run_until(game, "boss-attack")
    usual, authors = [(b.hits, b.spec.points, len(b.open_faces)) for b in game.bricks[:2]]
    expected = ((2, 14, 1), 8, 0) if is_changed else ((1, 300, 3), 3, 1)
    assert (usual, game.lives, len(game.drops)) == expected
    assert authors == (5, 1, 1)
    assert through_json(game).snapshot() == game.snapshot()


@pytest.mark.parametrize("ruleset", VERSIONS.values(), ids=VERSIONS)
def test_every_version_has_the_difficulties_and_keeps_what_must_be_cleared_and_is_unlocked(ruleset):
    for name, kind in ruleset.kinds.items():
        assert (kind.breakable, kind.of_boss) == (KINDS[name].breakable, KINDS[name].of_boss)
    assert all(Rules.preset(name, ruleset.version) for name in DIFFICULTIES)
    for name, levels in ruleset.unlocks.items():
        assert NEWEST.unlocks.get(name, 0) <= levels


def test_a_version_can_unlock_in_another_order_and_stop_offering_a_perk():
    child = next_version(NEWEST, unlock_order=("gambler",), perks={"aegis": {"since": 999}})
    assert (child.unlocks["gambler"], child.unlocks["rainmaker"]) == (1, 3)
    assert NEWEST.unlocks.keys() - child.unlocks.keys() == {"aegis"}


def test_a_new_row_drops_in_the_version_that_it_names(add_a_row):
    add_a_row()
    game = new_game("h", ruleset="modern")
    assert "broadside" in [event.power_up for event in give(game, *["mystery"] * 200)]


def test_a_new_timed_row_needs_no_code(add_a_row):
    add_a_row()
    game = new_game("h", ruleset="modern")
    give(game, "broadside")
    game = through_json(game)
    widths = []
    for _ in range(3 * 64):
        game.step()
        widths.append(game.paddle.box.width)
    assert (set(widths[:-1]), widths[-1]) == ({200}, 110)


@pytest.mark.parametrize("ruleset", [*VERSIONS][:-1])
def test_a_new_row_changes_no_game_of_an_older_version(add_a_row, ruleset):
    def outcome():
        game, play = riot(1, "111*", rows=6, balls=8, ruleset=ruleset)
        events = give(game, *["mystery"] * 10)
        return events, [play(game) for _ in range(200)], game.snapshot()

    before = outcome()
    add_a_row()
    assert outcome() == before


def test_numbers_add_up_and_a_flag_is_on_if_any_part_has_it():
    one, other = Modifiers(gun=True, paddle_width=110), Modifiers(gun=True, paddle_width=20)
    assert one + other + Modifiers(floor=True) == Modifiers(gun=True, floor=True, paddle_width=130)
    assert {field.type for field in fields(Modifiers)} <= {bool, int, float}
