"""What holds under any perks, paddle, tier and twist."""

import random
from dataclasses import replace

import pytest

from breakout import Intent
from breakout.autopilot.players import new_player
from breakout.game.game import Status
from breakout.game.model.run import Run
from breakout.game.rulesets import MODERN
from breakout.game.systems.lives_and_levels import start_level
from tests.game.support import arrange, assert_sound, holding, riot, started_run, through_json

EVERY_COPY = [name for name, perk in MODERN.perks.items() for _ in range(perk.most)]
MOST_EVENTS_A_TICK = 5000


def random_run(seed):
    rng = random.Random(seed)
    paddle, twist = (rng.choice([None, *table]) for table in (MODERN.paddles, MODERN.twists))
    return Run(seed, (), rng.randrange(11), paddle, twist)


def random_perks(seed, count):
    return random.Random(seed).sample(EVERY_COPY, min(count, len(EVERY_COPY)))


def on_level(seed, index, perks):
    terms = random_run(seed)
    game = started_run(20270100 + seed, "practice", terms.tier, terms.paddle)
    arrange(game, went_on=index > 8)
    game.state.open_level(index)
    start_level(game.state)
    return holding(game, *random_perks(seed, perks))


@pytest.mark.parametrize("seed", range(12))
def test_no_ball_is_misplaced_and_a_restored_game_goes_on_alike(seed):
    game, play = riot(seed, "....112h*!#=S>Qq", rows=7, speed=640, ruleset="modern")
    game.state.make_it_a_run(random_run(seed))
    holding(game, *random_perks(seed, 6 + 7 * seed))
    for _ in range(3):
        twin = through_json(game)
        for _ in range(60):
            assert play(twin) == play(game)
            assert_sound(game)
        assert twin.snapshot() == game.snapshot()


@pytest.mark.parametrize(
    ("seed", "index", "perks"),
    [*((seed, seed, 4 + 2 * seed) for seed in range(14)), (20, 7, 99), (21, 8, 99), (22, 30, 99)],
)
def test_a_level_ends_no_chain_runs_away_and_every_point_is_accounted_for(seed, index, perks):
    game, player = on_level(seed, index, perks), new_player("good", seed)
    points = 0
    while game.status is Status.PLAYING:
        intent = player.intent(game)
        twin = through_json(game) if game.tick % 200 == 0 else None
        events = game.step(intent)
        if twin:
            assert (twin.step(intent), twin.snapshot()) == (events, game.snapshot())
            assert_sound(game)
        points += sum(event.points for event in events)
        assert len(events) < MOST_EVENTS_A_TICK
        assert len(game.balls) <= MODERN.most_balls
        assert game.tick < 10 * 60 * 64
    assert points == game.score
    assert sum(each.points for each in game.earnings.values()) <= game.tally.bricks


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"tier": 11}, "tier must be from 0 to 10"),
        ({"paddle": "oar"}, "paddle must be one of"),
        ({"twist": "gale"}, "twist 'gale' is unknown"),
    ],
)
def test_a_snapshot_of_a_run_that_these_rules_lack_is_refused(change, complaint):
    game = started_run()
    arrange(game, run=replace(game.run, **change))
    with pytest.raises(ValueError, match=complaint):
        through_json(game)


def test_only_a_run_that_went_on_may_be_beyond_its_levels():
    game = on_level(1, 9, 0)
    game.step(Intent(fire=True))
    assert through_json(game).level == game.level
    arrange(game, went_on=False)
    with pytest.raises(ValueError, match="it is of level 10"):
        through_json(game)
