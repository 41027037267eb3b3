"""Feats, and the tiers and paddles that a history opens."""

from datetime import date

import pytest
from msgspec.structs import replace

from breakout import Intent, campaign
from breakout.autopilot.players import new_player
from breakout.game.model.run import Earnings
from breakout.game.rulesets import MODERN
from breakout.game.runs.bosses import LAST_BOSSES
from breakout.playthrough.modes import AUTOPILOT, RUN
from breakout.playthrough.runs.feats import FEATS, feats_done
from breakout.playthrough.runs.starting import RunPlan
from breakout.playthrough.runs.unlocks import KEYS, campaign_medals, highest_open_tier, open_paddles
from breakout.storage.level_set import CAMPAIGN, LevelSet
from breakout.storage.records import Best, Conditions
from breakout.storage.run_history import RunHistory, RunRecord
from tests.game.support import arrange, holding, smash
from tests.storage.support import play

NORMAL = Conditions(MODERN.version, "normal")
LOST = RunRecord(seed=1, conditions=NORMAL, outcome="lost")
PAIRS = [row.parts for row in MODERN.fusions.values()]


def lost(**figures):
    return [replace(LOST, **figures)]


def won(**figures):
    return lost(outcome="won", **figures)


def did(deed):
    return lambda n: lost(deeds={deed: n})


# For each feat: the runs for a number, and the least number that does it.
CASES = {
    "Half-way House": (lambda n: lost(levels_cleared=n), 5),
    "Breakout": (lambda n: won() * n + lost(), 1),
    "Trophy Room": (lambda n: [did(boss.name)(2)[0] for boss in LAST_BOSSES[:n]], 4),
    "Climber": (lambda n: won(tier=n) + lost(tier=10), 3),
    "Mountaineer": (lambda n: won(tier=n), 6),
    "Summit": (lambda n: won(tier=n), 10),
    "Overtime": (lambda n: won(levels_cleared=n) * 2, 13),
    "Night Shift": (lambda n: won(levels_cleared=n), 18),
    "Untouched": (did("won with no life lost"), 1),
    "Last Gasp": (did("won on the last life"), 1),
    "Express": (lambda n: did("ticks to win")(7 * 60 * 64 - n) + lost(), 1),
    "Travelling Light": (
        lambda n: lost(deeds={"ticks to win": 1, "perks at the win": 6 - n}) + lost(),
        1,
    ),
    "High Stakes": (did("priced at the win"), 4),
    "Well Equipped": (lambda n: [won(paddle=name)[0] for name in [None, *KEYS][:n]] * 2, 4),
    "Alchemist": (lambda n: lost(perks=PAIRS[0][:n]), 2),
    "Double Bond": (lambda n: lost(perks=sum(PAIRS[:n], ())) + lost(perks=PAIRS[5]), 2),
    "Philosopher": (lambda n: [lost(perks=pair)[0] for pair in PAIRS[:n]], 10),
    "Connoisseur": (lambda n: [lost(perks=(name,))[0] for name in [*MODERN.perks][:n]] * 2, 50),
    "Window Shopper": (did("rerolled"), 12),
    "Workhorse": (lambda n: lost(earnings=dict.fromkeys("ab", Earnings(bricks=n))), 300),
    "On a Roll": (lambda n: lost(best_combo=n), 490),
    "Off the Scale": (lambda n: lost(best_combo=n), 1990),
    "Tycoon": (lambda n: lost(score=n), 100_000_000),
    "Roofer": (did("top"), 250),
    "Sidewinder": (did("side"), 300),
    "Fireworks": (did("explosion"), 200),
    "Skyfall": (did("comet"), 400),
    "Keeper of the Light": (did("beam"), 40),
    "Matador": (did("attack-answered"), 25),
    "Ahead of Time": (did("under par"), 8),
    "Regular": (
        lambda n: [
            lost(daily=date(2027, 1, day), levels_cleared=1)[0] for day in (*range(1, n + 1), 9, 9)
        ],
        7,
    ),
}


@pytest.mark.parametrize("feat", FEATS, ids=lambda feat: feat.name)
def test_a_feat_takes_just_what_it_says_and_not_in_practice(feat):
    runs, least = CASES[feat.name]
    practice = Conditions(MODERN.version, "practice")
    tries = runs(least - 1), runs(least), [replace(r, conditions=practice) for r in runs(least)]
    assert [feat in feats_done(RunHistory(each)) for each in tries] == [False, True, False]


def test_the_bosses_of_modern_1_are_no_trophies():
    beaten = {boss.name: 1 for boss in LAST_BOSSES}
    assert not feats_done(RunHistory(lost(conditions=Conditions("modern-1", "easy"), deeds=beaten)))


def test_a_win_opens_the_next_tier_and_one_under_modern_1_counts():
    old = won(conditions=Conditions("modern-1", "easy"))
    histories = [], lost(tier=4), old, won(tier=4) + won(), won(tier=10)
    assert [highest_open_tier(RunHistory(runs)) for runs in histories] == [0, 0, 1, 5, 10]


def test_a_paddle_opens_by_medals_or_by_a_feat():
    assert list(KEYS) == list(MODERN.paddles)
    assert {key.feat for key in KEYS.values()} <= CASES.keys()
    assert [open_paddles(RunHistory([]), medals) for medals in (9, 10)] == [[], ["barge"]]
    assert open_paddles(RunHistory(won()), 0) == ["needle"]


def test_a_medal_counts_once_under_whichever_conditions_it_was_won(store):
    levels = LevelSet(CAMPAIGN, "Campaign", campaign())
    first, second = levels.fingerprints[:2]
    store.add_best(first, NORMAL, Best(1, 1.0))
    store.add_best(first, Conditions("classic", "easy"), Best(1, 999.0, no_life_lost=True))
    store.add_best(second, NORMAL, Best(1, 999.0))
    store.add_best("another set's", NORMAL, Best(1, 1.0))
    assert campaign_medals(store, levels) == 3 + 1


def test_the_deeds_of_a_level_are_those_of_its_events(store):
    playthrough = RunPlan(3, "normal", ["powder-keg", "stargazer"]).begin(store)
    events = playthrough.step(Intent(reroll=True)) + play(playthrough, 1500, new_player().intent)
    hits = [e.side.value for e in events if e.kind in ("brick-hit", "brick-broken") and e.side]
    record = playthrough.run_keeper.record
    assert record.deeds["top"] == hits.count("top")
    assert record.deeds["side"] == hits.count("left") + hits.count("right")
    for kind in ("explosion", "rerolled"):
        assert record.deeds[kind] == sum(event.kind == kind for event in events)
    assert record.earnings == playthrough.game.earnings != {}


@pytest.mark.parametrize("mode", [RUN, AUTOPILOT], ids=["played", "watched"])
def test_a_win_reports_each_feat_once_unless_the_autopilot_played(store, mode):
    playthrough = RunPlan(3, "normal", mode=mode).begin(store)
    game, keeper, news = playthrough.game, playthrough.run_keeper, []
    holding(game, "redline", "redline", "prism")
    while not game.is_over:
        playthrough.step(Intent(skip=True))
        if game.boss:
            game.boss.health = 0
        smash(game, *(brick for brick in game.bricks if not brick.in_boss))
        arrange(game, lives=1)
        playthrough.step(Intent())
        news += [feat.name for feat in keeper.feats(by_last_level=True)]
    expected = {"Breakout", "Untouched", "Last Gasp", "Express", "Travelling Light"}
    assert sorted(news) == sorted(feat.name for feat in keeper.feats())
    assert (expected <= set(news), keeper.opened_tier) == (
        (True, 1) if mode is RUN else (False, None)
    )
    deeds = keeper.record.deeds
    assert (deeds[game.level.name], deeds["perks at the win"], deeds["priced at the win"]) == (
        1,
        3,
        2,
    )
