"""Medals, worlds, where to go next, retrying and the score to beat."""

from dataclasses import replace

import pytest

from breakout import Intent, campaign
from breakout.game.events import EventKind
from breakout.game.rulesets import MODERN
from breakout.playthrough.medals import Medal, medals
from breakout.playthrough.modes import SINGLE_LEVEL
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.progress import Progress, find_worlds
from breakout.storage.fingerprint import fingerprint
from breakout.storage.level_set import CAMPAIGN, LevelSet
from breakout.storage.records import Best, Conditions
from tests.game.support import arrange
from tests.storage.support import (
    ENDLESS,
    NORMAL,
    QUICK,
    add_score,
    begin,
    careless,
    level,
    play_until,
    served,
)

SET = LevelSet("set", "Set", [level("R" * count) for count in range(1, 6)])
PERFECT = Best(1, 1, no_life_lost=True)


def clear(store, *indexes, best=PERFECT, conditions=NORMAL):
    for index in indexes:
        store.add_best(SET.fingerprints[index], conditions, best)
    return Progress(store, SET, NORMAL)


@pytest.mark.parametrize(
    ("best", "won"),
    [
        (None, set()),
        (Best(1, 60), {Medal.CLEARED}),
        (Best(1, 59.9), {Medal.CLEARED, Medal.UNDER_PAR}),
        (Best(1, 61, no_life_lost=True), {Medal.CLEARED, Medal.NO_LIFE_LOST}),
        (Best(1, 61, reached_goal=True), {Medal.CLEARED, Medal.GOAL}),
    ],
)
def test_medals_follow_from_the_best(best, won):
    assert medals(level("R", "par = 60"), best) == won


def test_a_level_with_no_par_gets_one_from_its_hits():
    assert level("R#").par_seconds == 35
    assert level("5555555555 " * 2 + "##########").par_seconds == 70


def test_a_level_with_no_goal_gets_one_from_its_bricks():
    assert level("RRRRRRRRRR " * 3).goal_points == 45_000
    assert level("e", "legend.e.kind = 'boss'\nboss.health = 9").goal_points == 180_000


@pytest.mark.parametrize(("goal", "won"), [(1, True), (10**9, False)])
def test_the_goal_is_a_medal_that_outlasts_the_version(store, goal, won):
    played = begin(store, replace(QUICK, goal=goal), ruleset="modern")
    play_until(played, "victory")
    store.add_best(played.level_set.fingerprints[0], played.scorekeeper.conditions, Best(1, 99))
    progress = Progress(store, played.level_set, Conditions("modern-1", "normal"))
    assert (Medal.GOAL in progress.medals(0), progress.medal_total(range(1))) == (won, 4)
    assert Progress(store, played.level_set, NORMAL).medal_total(range(1)) == 3


def test_a_new_par_hint_or_theme_keeps_a_levels_records():
    assert fingerprint(replace(QUICK, par=9, goal=9, hint="Aim", theme="reef")) == fingerprint(
        QUICK
    )


def test_open_faces_tell_levels_apart():
    def shield(faces):
        return level("s", f"[legend]\ns = {{ kind = 'shielded', open = {faces} }}")

    assert len({fingerprint(shield(faces)) for faces in (["top"], ["left"], ["top", "left"])}) == 3


def test_a_world_is_a_stretch_of_one_theme_and_eight_levels_at_most():
    themes = ["reef"] * 3 + [""] * 10 + ["reef"]
    worlds = find_worlds([replace(QUICK, theme=theme) for theme in themes])
    assert worlds == [range(3), range(3, 11), range(11, 13), range(13, 14)]


def test_the_way_leads_onward_then_back_then_after_medals(store):
    assert clear(store).next_level() == 0
    assert clear(store, 0, 2).next_level() == 3
    assert clear(store, 4).next_level() == 1
    assert clear(store, 1, 3, best=Best(1, 999)).next_level() == 1
    assert clear(store, 1, 3).next_level() is None


def test_a_saved_game_on_a_new_level_is_where_to_go(store):
    served(store, *SET.levels, first_level=3).close()
    served(store, *SET.levels, first_level=2, mode=SINGLE_LEVEL).close()
    progress = clear(store, 0)
    assert (list(progress.saves()), progress.next_level()) == ([3], 3)


def test_a_level_cleared_on_easy_opens_the_way_but_has_no_medal_on_normal(store):
    progress = clear(store, 0, conditions=Conditions("classic", "easy"))
    assert (progress.next_level(), progress.medal_count(range(5))) == (1, 0)


@pytest.mark.parametrize(("earned_under", "count"), [("modern-1", 3), ("classic", 0)])
def test_medals_outlast_a_version_of_the_rules_and_scores_do_not(store, earned_under, count):
    clear(store, 0, conditions=Conditions(earned_under, "normal"))
    progress = Progress(store, SET, Conditions(MODERN.version, "normal"))
    assert (len(progress.medals(0)), list(progress.cleared)) == (count, [0])
    assert [best.score for best in progress.bests.values()] == [0] * bool(count)

    playthrough = served(store, *SET.levels, ruleset="modern", mode=SINGLE_LEVEL)
    assert playthrough.to_beat is None
    play_until(playthrough, EventKind.LEVEL_CLEARED)
    assert len(medals(SET.levels[0], playthrough.scorekeeper.result.best_before)) == count
    assert store.bests(SET, Conditions(MODERN.version, "normal"))[0].score == playthrough.game.score


def test_a_retry_has_its_own_score_in_the_same_table_and_spares_a_save_that_began_there(store):
    other = served(store, QUICK, ENDLESS, first_level=1)
    arrange(other.game, score=77)
    other.close()
    lost = begin(store, QUICK, ENDLESS)
    play_until(lost, EventKind.LEVEL_STARTED)
    play_until(lost, EventKind.GAME_OVER, careless)

    retry = lost.again(seed=2, first_level=1)
    assert (retry.level_number, retry.game.score, retry.game.lives) == (2, 0, 3)
    retry.step(Intent(fire=True))
    play_until(retry, EventKind.GAME_OVER, careless)
    retry.close()
    [table] = store.records().tables
    entries = [(entry.score, entry.first_level) for entry in table.scores]
    assert entries == [(lost.game.score, 0), (retry.game.score, 1)]
    assert Playthrough.resume(store, other.slot.name).game.score == 77


def test_a_retry_of_a_saved_campaign_plays_its_levels_as_they_are_today(store):
    older = [replace(each, goal=None) for each in campaign()]
    saved = served(store, *older, key=CAMPAIGN, ruleset="modern-1")
    saved.close()
    retry = Playthrough.resume(store, saved.slot.name).again(seed=2, first_level=7)
    assert list(retry.game.levels) == campaign()


def test_the_score_to_beat_is_the_next_one_up_in_the_table(store):
    for score in (100, 900):
        add_score(store, score)
    playthrough = begin(store, ENDLESS)
    for score, wanted in ((0, 100), (100, 100), (101, 900), (5000, 900)):
        arrange(playthrough.game, score=score)
        assert playthrough.scorekeeper.to_beat(playthrough.game) == wanted


def test_with_no_table_the_score_to_beat_is_the_levels_best(store):
    def to_beat():
        playthrough = begin(store, *SET.levels, mode=SINGLE_LEVEL)
        return playthrough.scorekeeper.to_beat(playthrough.game)

    add_score(store, 900)
    assert to_beat() is None
    clear(store, 0, best=Best(2100, 5))
    assert to_beat() == 2100
