"""Each paddle, hardship and twist changes what its sentence says, and nothing else."""

from collections import Counter

import pytest

from breakout import Side, new_run
from breakout.game.model.run import Run
from breakout.game.rulesets import MODERN
from breakout.game.runs.new_run import twist_of
from tests.game.support import arrange, holding, new_game, started_run
from tests.game.test_perks import ARENA, lose_a_spare_ball, returns, strike

SEED = 5


def measures(game):
    modifiers, specs = game.modifiers, [spec for _, spec in game.levels[2].filled()]
    return {
        "width": round(game.paddle.box.width),
        "speed": game.ball_speed,
        "lives": game.lives,
        "refill": modifiers.lives_refilled_to,
        "rerolls": game.rerolls,
        "purse": modifiers.most_rerolls,
        "drops": round(modifiers.drop_chance, 2),
        "bad drops": modifiers.bad_drop_chance,
        "charge": modifiers.charge_rate * 64,
        "beam": game.full_beam_ticks,
        "sticky": modifiers.sticky,
        "hits": sum(spec.hits for spec in specs),
        "explosives": Counter(spec.kind for spec in specs)["explosive"],
        "boss health": game.levels[8].boss.health,
        "boss pause": game.levels[8].boss.phases[0].every,
    }


def changes(before, after):
    """Each measure that differs, with the way that it went."""
    old, new = measures(before), measures(after)
    return " ".join(
        f"{'-+'[new[name] > old[name]]}{name}" for name in old if new[name] != old[name]
    )


HARDSHIPS = "+speed,+bad drops,+hits,-boss pause,-width,-purse,-drops,+boss health,-refill,+speed"
PADDLES = {
    "barge": "+width +speed",
    "mitt": "+sticky",
    "needle": "-width",
    "gunboat": "+speed",
    "lens": "-drops +charge",
    "dealer": "-width +rerolls +purse",
}
TWISTS = {
    "minefield": "+explosives",
    "downpour": "+drops +bad drops",
    "sprint": "+speed",
    "solar-flare": "+charge +beam",
    "market-day": "+rerolls +purse",
}
IN_PLAY = {
    "mitt": (returns(1), lambda game: game.combo, 38),
    "needle": (strike(Side.TOP), lambda game: game.score, 1000),
    "gunboat": (returns(1), lambda game: game.effects["gun"], 64),
    "sprint": (strike(Side.TOP), lambda game: game.score, 1000),
    "high-ground": (strike(Side.TOP), lambda game: game.combo, 60),
    "starry-night": (returns(2), lambda game: len(game.comets), 1),
    "glass-house": (lose_a_spare_ball, lambda game: game.combo, 15),
}


@pytest.mark.parametrize("tier", range(1, 11))
def test_each_tier_adds_one_hardship(tier):
    before, after = started_run(SEED, tier=tier - 1), started_run(SEED, tier=tier)
    assert changes(before, after) == HARDSHIPS.split(",")[tier - 1]


@pytest.mark.parametrize("name", MODERN.paddles)
def test_a_paddle(name):
    assert changes(started_run(SEED), started_run(SEED, paddle=name)) == PADDLES[name]


@pytest.mark.parametrize("name", MODERN.twists)
def test_a_twist(name, monkeypatch):
    plain = started_run(SEED)
    monkeypatch.setattr("breakout.game.runs.new_run.twist_of", lambda *_: name)
    assert changes(plain, started_run(SEED)) == TWISTS.get(name, "")
    assert name in TWISTS or name in IN_PLAY


@pytest.mark.parametrize("name", IN_PLAY)
def test_a_trait_acts_in_play(name):
    game, (scene, figure, expected) = new_game(ARENA, ruleset="modern"), IN_PLAY[name]
    terms = {"paddle" if name in MODERN.paddles else "twist": name}
    game.state.make_it_a_run(Run(0, (), **terms))
    arrange(game, combo=40)
    scene(game)
    assert figure(game) == expected


@pytest.mark.parametrize(
    ("terms", "perks", "scene"),
    [
        ({"twist": "glass-house"}, (), strike(Side.LEFT, 8)),
        ({"paddle": "mitt"}, ("juggler",), returns(6)),
    ],
    ids=["glass-house", "a juggler with the mitt"],
)
def test_a_second_ball_comes(terms, perks, scene):
    game = new_game(ARENA, ruleset="modern")
    game.state.make_it_a_run(Run(0, (), **terms))
    scene(holding(game, *perks))
    assert len(game.balls) == 2


def test_the_seed_of_a_date_has_a_twist_and_a_week_has_seven():
    assert len({new_run(seed).run.twist for seed in range(20270101, 20270108)} - {None}) == 7
    assert twist_of(123_456_789, MODERN) is None
