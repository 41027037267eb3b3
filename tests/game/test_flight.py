"""Prediction is the game itself, played on a copy."""

import random

import pytest

from breakout import Game, Intent, Rules, Vec2
from breakout.game.flight import Flight
from tests.game.support import clutter, give, heading, level, new_game, riot

TRAFFIC = "RRRRRRRRRR ..>....>.. <...<...<. .M....M... ...<..A..."


def events_of(flight, limit=640):
    events = []
    for _ in range(limit):
        if not flight.has_ended:
            events += flight.step()
    return events


def first_brick(events):
    return next((event.brick_id for event in events if event.brick_id), None)


def test_a_bank_shot_turns_at_the_wall_breaks_a_brick_and_lands():
    #  RRRRRRRRRR
    #      / \  |
    #     /    \|
    #    /     /|
    #        o  |
    game = new_game("RRRRRRRRRR")
    flight = Flight(game, game.add_ball(Vec2(400, 300), heading(45, 380)))
    wall, brick, *_ = events_of(flight)
    assert (wall.kind, wall.x, wall.y) == ("wall-hit", 600, pytest.approx(489, abs=6))
    assert (brick.kind, brick.x) == ("brick-broken", 390)
    assert flight.landing.x == pytest.approx(236, abs=12)


@pytest.mark.parametrize("ruleset", ["classic", "modern"])
def test_a_serve_through_traffic_meets_the_brick_that_was_foretold(ruleset):
    rng, met = random.Random(1), set()
    waiting = Game([level(TRAFFIC)], rules=Rules(ruleset=ruleset))
    for _ in range(20):
        for _ in range(9):
            waiting.step(Intent(target_x=rng.uniform(60, 540)))
        game = waiting.copy()
        foretold = first_brick(
            events_of(Flight(game, *game.balls).sent_up_from(game.paddle.x), 130)
        )
        real = [event for _ in range(131) for event in game.step(Intent(fire=True))]
        assert foretold == first_brick(real)
        met.add(foretold)
    assert len(met) > 6


def test_the_landing_is_where_the_real_ball_meets_the_paddle():
    for seed in range(30):
        rng = random.Random(seed)
        game = new_game(clutter(rng, "#=123*", rows=6), paddle_width=600, speed=640)
        flight = Flight(game, game.add_ball(Vec2(300, 400), heading(rng.uniform(40, 140), 640)))
        events_of(flight)
        hit = None
        while hit is None:
            hit = next((event for event in game.step() if event.kind == "paddle-hit"), None)
        assert game.tick == pytest.approx(flight.landing.tick, abs=1)
        assert hit.x == pytest.approx(flight.landing.x, abs=6)


@pytest.mark.parametrize("effects", [(), ("sticky-paddle",)])
def test_the_paddles_place_steers_the_return(effects):
    game = new_game("h")
    give(game, *effects)
    flight = Flight(game, game.add_ball(Vec2(100, 200), Vec2(0, -380)))
    events_of(flight)
    assert flight.sent_up_from(70).ball.vx > 0 > flight.sent_up_from(130).ball.vx
    assert flight.sent_up_from(400).ball.vy < 0


def test_it_ends_at_a_random_bounce():
    game = new_game("R@@@@@@@@R")
    flight = Flight(game, game.add_ball(Vec2(300, 300), Vec2(0, 380)))
    assert [event.kind for event in events_of(flight)] == ["wall-hit"]
    assert (flight.has_ended, flight.landing) == (True, None)


@pytest.mark.parametrize(("seed", "rows"), [(1, 6), (2, 6), (3, 34)])
def test_a_copy_plays_on_alike_and_leaves_the_game_alone(seed, rows):
    game, play = riot(seed, "....#=12*+!?x>dM", rows)
    for _ in range(4):
        before, twin = game.snapshot(), game.copy()
        events = [play(twin) for _ in range(50)]
        assert game.snapshot() == before
        assert [play(game) for _ in range(50)] == events
        assert game.snapshot() == twin.snapshot()
