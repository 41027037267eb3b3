from dataclasses import replace
from unittest.mock import patch

import pytest

from breakout import Game, Intent, Rules
from breakout.game.rulesets import MODERN
from breakout.playthrough.contest import games
from breakout.playthrough.contest.games import (
    Entrant,
    Fault,
    Outcome,
    Pairing,
    Referee,
    Terms,
    by_the_keys,
)
from breakout.playthrough.contest.standings import Standing, margin_of
from breakout.storage.level_set import LevelSet
from tests.examples import ROOT, blocks
from tests.game.support import level

FOLLOW = "return Intent(target_x=game.balls[0].position.x + 15, fire=True)"
TERMS = Terms(
    level_set=LevelSet("", "Set", [level("RRRRRRRRRR")]),
    seeds=range(1),
    difficulty="normal",
    tier=0,
    same_hand=False,
    patience=5,
    keeps_replays=False,
    shows_prints=False,
)


@pytest.fixture
def play(tmp_path):
    def play(body="pass", seed=0, source=None, **terms):
        path = tmp_path / "bot.py"
        usual = f"from breakout import *\ndef intent(game):\n {body}\n return Intent(fire=True)\n"
        path.write_text(source or usual)
        terms = replace(TERMS, **terms)
        pairing = Pairing(Entrant("bot", path), seed, terms.level_set and 0)
        return Referee(terms, pairing).play(lambda: None)

    return play


@pytest.mark.parametrize(
    "change",
    [
        "game.add_ball(Vec2(50, 200), Vec2(0, 380))",
        "game.state.score += 1",
        "game.state.lives = 'many'",
        "game.bricks[0].hits = 2",
        "game.state.rerolls = 3",
        "game.paddle.half_width = 300",
        "vars(game.level)['par_seconds'] = 9999; game.level.drops[0, 0] = 'gun'",
        "game.ruleset.width_by_size[0] = 5",
    ],
)
def test_a_bot_that_changes_the_game_is_caught(play, change):
    with patch.dict(MODERN.width_by_size):
        outcome = play(f"if game.tick == 100: {change}\n {FOLLOW}")
    assert not TERMS.level_set.levels[0].drops
    assert (outcome.score, "must not change the game" in outcome.fault.message) == (0, True)


def test_a_bot_may_look_at_everything_and_step_a_copy(play):
    ahead = "Game.restore(game.levels, game.snapshot()).step(), game.copy().step()"
    assert play(f"if game.tick % 50 == 0: game.bricks, game.skip_reason, {ahead}").fault is None


def test_the_lives_that_it_loses_are_counted(play):
    outcome = play("return Intent(fire=True, target_x=0 if game.balls[0].x > 300 else 600)")
    assert (outcome.lives_lost, outcome.won, outcome.levels_cleared) == (3, False, 0)


def test_a_bot_that_does_not_serve_has_its_game_ended(play):
    assert "never served" in play("return Intent()").fault.message
    once = play("return Intent(fire=game.tick == 20, target_x=0 if game.tick > 20 else None)")
    assert (once.fault, 30 * 64 < once.ticks < 60 * 64) == (None, True)


def test_each_level_of_a_run_has_its_own_time(play, monkeypatch):
    monkeypatch.setattr(games, "time_limit", lambda _: 5)
    assert play(level_set=None).ticks == (3 + 5) * 64  # The first offer is taken after 3 s.


def test_a_game_that_goes_nowhere_ends_at_the_levels_limit(play, monkeypatch):
    monkeypatch.setattr(games, "time_limit", lambda _: 2)
    assert play().ticks == 2 * 64


@pytest.mark.parametrize(
    ("thinking", "is_late"),
    [
        (lambda tick: 0.015, False),
        (lambda tick: 0.1, True),
        (lambda tick: 4 * (tick % 300 == 10), False),
        (lambda tick: 5.5 * (tick == 300), True),
    ],
)
def test_a_bot_must_keep_up_and_cannot_save_time(play, monkeypatch, thinking, is_late):
    times = (time for tick in range(10**5) for time in (0, thinking(tick)))
    monkeypatch.setattr(games, "perf_counter", times.__next__)
    fault = play().fault
    assert bool(fault and fault.is_timeout) == is_late


@pytest.mark.parametrize("module", ["random", "numpy.random as random"])
def test_seeds_differ_and_repeat_even_for_a_bot_that_rolls_dice(play, module):
    dice = f"import {module}; return Intent(fire=True, move=random.uniform(-1, 1))"
    assert play(dice).ticks == play(dice).ticks
    assert len({play(seed=seed).ticks for seed in range(3)}) == 3


def test_the_manuals_first_bot_plays_a_run_to_its_end(play):
    [(_, source), *_] = blocks(ROOT / "docs/bots.md", "python")
    outcome = play(source=source, level_set=None, seed=4)
    assert (outcome.won, outcome.levels_cleared) == (True, 9)


@pytest.mark.parametrize(
    ("intent", "travel"),
    [
        (Intent(target_x=0, fire=True), -700 / 64),
        (Intent(target_x=303, boost=True), 3),
        (Intent(move=5, boost=True), 700 / 64),
        (Intent(move=0.25, boost=True), 350 / 64),
    ],
)
def test_the_same_hand_moves_no_faster_than_the_keys(intent, travel):
    game = Game(TERMS.level_set.levels, rules=Rules.preset())
    game.step(by_the_keys(game, intent))
    assert (game.paddle.x - 300, game.in_flight) == (pytest.approx(travel), intent.fire)


def test_the_same_hand_finds_its_target_on_a_wide_court():
    game = Game([level("R" * 28)], rules=Rules.preset())
    game.step(by_the_keys(game, Intent(target_x=845)))
    assert game.paddle.x == pytest.approx(845)


def test_the_terms_impose_the_same_hand(play):
    body = "assert game.tick != 9 or abs(game.paddle.x - X[0]) < 11; X[0] = game.paddle.x"
    source = (
        f"from breakout import *\nX = [0]\ndef intent(game):\n {body}\n return Intent(0, 0, True)"
    )
    assert play(source=source, same_hand=True).fault is None
    assert play(source=source).fault.message == "AssertionError"


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (10, 2.262), (12, 2.201), (102, 1.984)])
def test_a_margin_is_students(count, t):
    samples = [0, 2] * (count // 2)
    assert margin_of(samples) == pytest.approx(t / (count - 1) ** 0.5, rel=0.005)


def standing(name, *scores):
    entrant = Entrant(name, name)
    # In the order in which they ended, which is not that of the seeds.
    ended = sorted(enumerate(scores), key=lambda pair: pair[1])
    return Standing(
        entrant, {Pairing(entrant, seed, None): Outcome(score) for seed, score in ended}
    )


def test_a_steady_lead_is_no_noise_however_much_the_seeds_differ():
    base = standing("base", 3000, 9000, 4000, 30_000)
    others = [
        standing("steady", 3600, 11_000, 4900, 36_000),
        standing("erratic", 11_000, 3600, 36_000, 4900),
        standing("twin", 3000, 9000, 4000, 30_000),
    ]
    assert base.within_noise([base, *others]) == ["erratic", "twin"]


def test_a_lead_that_rests_on_one_game_is_noise():
    lucky, sound = standing("lucky", 10**6, *[10] * 29), standing("sound", *[1000] * 30)
    assert lucky.within_noise([sound]) == ["sound"]


def test_one_lost_game_does_not_turn_a_huge_lead_into_noise():
    assert not standing("strong", 0, *[500_000] * 9).within_noise([standing("weak", *[9000] * 10)])


def test_one_seed_proves_nothing():
    best = standing("best", 10**6)
    assert (best.margin, best.within_noise([standing("worst", 0)])) == (None, ["worst"])


def test_a_fault_counts_in_the_score_alone():
    who = Entrant("bot", "bot")
    played = Outcome(score=100, won=True, lives_lost=2, ticks=10, thinking_seconds=0.5)
    both = Standing(who, {Pairing(who, 0, 0): played, Pairing(who, 0, 1): Outcome(fault=Fault(""))})
    assert (both.mean_score, both.wins, both.lives_lost, both.thinking_ms) == (50, 1, 2, 50)
