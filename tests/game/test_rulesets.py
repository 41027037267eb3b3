"""Versions of the rules, and the modifiers that rows add up to."""

from dataclasses import fields, replace

import pytest

from breakout import Game, Rules
from breakout.game.modifiers import Modifiers
from breakout.game.powerups import POWER_UPS, PowerUp
from breakout.game.rulesets import NewerRulesError, find_ruleset
from tests.game.support import give, level, new_game, riot, through_json

NEWEST = find_ruleset("modern")


@pytest.fixture
def add_a_row(monkeypatch):
    row = PowerUp(
        "broadside",
        "A wide paddle, for a while",
        since=NEWEST.number + 1,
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
    with pytest.raises(NewerRulesError):
        Game.restore([level("h")], snapshot)


def test_a_new_row_makes_a_new_version_that_drops_it(add_a_row):
    add_a_row()
    game = new_game("h", ruleset="modern")
    assert game.rules.version == f"modern-{NEWEST.number + 1}"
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


@pytest.mark.parametrize("ruleset", ["classic", NEWEST.version])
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
