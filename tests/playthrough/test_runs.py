"""Runs outside the rules: the history, unlocks, saves and the daily run."""

import dataclasses
from datetime import UTC, date, datetime, timedelta, timezone

import pytest
from msgspec.structs import replace

from breakout import Intent
from breakout.autopilot.players import new_player
from breakout.game.perks import PERKS
from breakout.game.rulesets import MODERN
from breakout.playthrough.modes import AUTOPILOT
from breakout.playthrough.playback import verify
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.race.plans import ReplayPlan
from breakout.playthrough.replay_files import find_replays
from breakout.playthrough.runs import daily
from breakout.playthrough.runs.proof import prove_start
from breakout.playthrough.runs.starting import RunPlan
from breakout.storage.records import Conditions
from breakout.storage.replay import load_replay
from breakout.storage.run_history import RunHistory, RunRecord
from breakout.storage.store import Store
from tests.examples import ROOT
from tests.game.support import patch_rules
from tests.storage.support import QUICK, careless, level, play, play_until, read_lines, write_lines

DAY = date(2026, 12, 31)
NORMAL = Conditions(MODERN.version, "normal")
LOST = RunRecord(seed=1, conditions=Conditions("modern-1", "normal"), outcome="lost")


def lose(playthrough, good_ticks=0):
    play(playthrough, good_ticks, new_player().intent)
    play_until(playthrough, "game-over", careless)
    playthrough.close()
    return playthrough.game.score


def best_replay(store):
    return load_replay(store.replays_folder / f"daily-{DAY}.replay")


def test_a_run_saved_mid_choice_goes_on_and_is_proved_from_its_first_tick(store):
    first = RunPlan.fresh(store, "normal").begin(store)
    simple = {name for name, perk in PERKS.items() if perk.simple}
    assert set(first.game.run.pool) == simple
    first = RunPlan(7, "normal", simple).begin(store)
    events = play(first, 400, new_player().intent)
    first.close()
    second, pilot = Playthrough.resume(store, "run"), new_player()
    while not second.game.offers:
        events += play(second, 1, pilot.intent)
    second.step(Intent(reroll=True))
    second.close()

    third = Playthrough.resume(Store(pytest.fail), "run")
    assert (third.game.offers, third.game.rerolls) == (second.game.offers, second.game.rerolls)
    third.step(Intent(choose=1))
    replay = load_replay(third.close())
    assert (prove_start(replay).seed, replay.length) == (7, third.game.tick)
    assert verify(replay).game.perks[1:] == [second.game.offers[1]]

    [entry] = store.runs.read().runs
    broken = sum(event.kind == "brick-broken" for event in events)
    assert (entry.outcome, entry.levels_cleared, entry.bricks_broken) == ("unfinished", 1, broken)
    assert third.run_keeper.unlocked() == ["rainmaker"]
    assert set(RunPlan.fresh(store, "easy").pool) == simple | {"rainmaker"}


def test_a_save_whose_replay_stops_short_is_damaged(store, warned, breakout_home):
    playthrough = RunPlan(1, "normal").begin(store)
    play(playthrough, 400)
    playthrough.close()
    [path] = breakout_home.glob("saves/*.save")
    header, *lines = read_lines(path)
    write_lines(path, [header | {"segment_count": 1}, *lines[:-1]])
    assert Playthrough.resume(store, "run") is None
    assert "does not end where the game stands" in warned[0]


def test_a_new_run_spares_a_saved_one_unless_told(store):
    saved = RunPlan(1, "normal").begin(store)
    play_until(saved, "brick-broken")
    saved.close()
    for seed, told in ((2, False), (3, True)):
        new = RunPlan(seed, "normal").begin(store, replace_save=told)
        new.step(Intent(choose=0))
        new.close()
    assert {save.slot: save.run.seed for save in store.saved_games()} == {"run": 3, "run/2": 2}


def test_a_run_is_modern_whatever_the_settings_say(store):
    store.settings.ruleset = "classic"
    assert RunPlan.fresh(store, "hard").begin(store).game.rules.ruleset == "modern"


def test_the_autopilot_earns_nothing(store):
    lose(RunPlan(daily.seed_of(DAY), "normal", mode=AUTOPILOT, day=DAY).begin(store))
    assert store.runs.read().runs == []
    assert [file.path.stem for file in find_replays(store)] == ["last-game"]


def test_every_perk_is_unlocked_in_the_end():
    last = max(MODERN.unlocks.values())
    assert sorted(MODERN.unlocked(last)) == sorted(PERKS)
    assert [len(MODERN.unlocked(cleared)) for cleared in range(4)] == [26, 27, 27, 28]


@pytest.mark.parametrize("better_ends_first", [True, False])
def test_two_copies_keep_both_results_and_the_better_replay(store, better_ends_first):
    other = Store(pytest.fail)
    games = [(RunPlan.of_day(DAY).begin(store), 1200), (RunPlan.of_day(DAY).begin(other), 0)]
    scores = [lose(*game) for game in (games if better_ends_first else games[::-1])]
    history = store.runs.read()
    assert [run.score for run in history.runs] == scores != scores[::-1]
    assert history.daily_bests()[DAY].score == verify(best_replay(store)).game.score == max(scores)


def test_a_daily_run_that_passes_midnight_belongs_to_the_day_it_began(store, monkeypatch):
    playthrough = RunPlan.of_day(DAY).begin(store)
    play_until(playthrough, "brick-broken")
    playthrough.close()
    monkeypatch.setattr(daily, "today", lambda: DAY + timedelta(1))
    plan = RunPlan.after(store, playthrough)
    assert (plan.seed, store.saves.in_the_way(plan.usual_slot)) == (20270101, None)
    lose(Playthrough.resume(store, playthrough.slot.name))
    assert list(store.runs.read().daily_bests()) == [DAY] == [prove_start(best_replay(store)).day]


@pytest.mark.parametrize(("utc_hour", "hours_ahead"), [(23, 13), (1, -11)])
def test_the_daily_run_goes_by_the_utc_date_and_not_the_players(monkeypatch, utc_hour, hours_ahead):
    moment = datetime(2001, 2, 3, utc_hour, tzinfo=UTC)

    class FarAway(datetime):
        @classmethod
        def now(cls, tz=None):
            return moment.astimezone(tz or timezone(timedelta(hours=hours_ahead)))

    monkeypatch.setattr(daily, "datetime", FarAway)
    assert FarAway.now().date() != daily.today() == date(2001, 2, 3)


def test_a_run_is_a_best_if_none_that_came_as_far_scored_as_much():
    history = RunHistory([replace(LOST, score=50), replace(LOST, outcome="unfinished", score=99)])
    won, elsewhere = replace(LOST, outcome="won"), Conditions("modern-1", "hard")
    assert history.is_beaten_by(replace(LOST, score=51))
    assert not history.is_beaten_by(replace(LOST, score=50))
    assert history.is_beaten_by(replace(LOST, score=1, conditions=elsewhere))
    assert history.is_beaten_by(replace(won, score=1))
    history.put(replace(won, id="won", score=70))
    assert not any(history.is_beaten_by(replace(run, score=60)) for run in (LOST, won))


def test_a_history_from_a_newer_version_is_left_alone_and_the_run_stays_saved(store, breakout_home):
    text = '{"kind": "breakout-runs", "format": 99}'
    (breakout_home / "runs.json").write_text(text)
    lose(RunPlan.of_day(DAY).begin(store))
    assert (breakout_home / "runs.json").read_text() == text
    assert verify(best_replay(store)).game.is_over
    assert [save.slot for save in store.saved_games()] == [f"daily-{DAY}"]


@pytest.mark.parametrize(
    ("days_ago", "streak"),
    [([], 0), ([0], 1), ([1, 2], 2), ([0, 0, 1, 3], 2), ([2, 3], 0), ([-1, 0], 1)],
)
def test_the_streak(days_ago, streak):
    runs = [replace(LOST, daily=DAY - timedelta(days)) for days in days_ago]
    unfinished = replace(LOST, daily=DAY, outcome="unfinished")
    assert RunHistory([*runs, LOST, unfinished]).streak(DAY) == streak


@pytest.mark.parametrize(
    ("outcome", "cleared", "streak"), [("lost", 0, 0), ("lost", 1, 1), ("unfinished", 1, 1)]
)
def test_the_streak_needs_a_cleared_level(outcome, cleared, streak):
    today = replace(LOST, conditions=NORMAL, daily=DAY, outcome=outcome, levels_cleared=cleared)
    assert RunHistory([today]).streak(DAY) == streak


def test_a_run_competes_only_at_its_own_tier():
    history = RunHistory([replace(LOST, score=50), replace(LOST, score=5, tier=1)])
    assert history.top_scores(None, 1) == {LOST.conditions: 5}
    assert history.is_beaten_by(replace(LOST, score=6, tier=1))


def test_a_run_that_goes_on_after_its_win_is_saved_proved_raced_and_stays_won(store, monkeypatch):
    def brief(seed, index):
        made = QUICK if index < 2 else level("9999999999 " * 6)
        return dataclasses.replace(made, name=f"Level {index}")

    brief_run = {"make_levels": lambda seed: [brief(seed, 0)], "make_further_level": brief}
    patch_rules(monkeypatch, "modern", **brief_run)
    first = RunPlan(1, "normal", tier=2, paddle="barge").begin(store)
    play_until(first, "victory", new_player().intent)
    first.close()
    win, at_the_win = first.game.copy(), first.replay_keeper.kept
    assert store.saved_games() == []
    first.step(Intent(go_on=True))
    play_until(first, "level-cleared", new_player().intent)
    first.close()

    second = Playthrough.resume(store, "run")
    assert (second.level_number, second.game.level.name) == (2, "Level 1")
    play_until(second, "game-over", careless)
    replay = load_replay(second.close())
    [entry] = store.runs.read().runs
    assert (entry.outcome, entry.score, entry.tier) == ("won", verify(replay).game.score, 2)
    assert entry.score > win.score
    assert (store.saved_games(), prove_start(replay).paddle) == ([], "barge")
    assert second.replay_keeper.kept not in (None, at_the_win)
    assert ReplayPlan.load(replay.path).ending.snapshot() == win.snapshot()
    again = RunPlan.after(store, second)
    assert (again.tier, again.paddle) == (2, "barge")


def test_a_slowed_run_never_displaces_a_faster_one():
    fast = replace(LOST, daily=DAY, score=10)
    slow = replace(fast, score=99, conditions=replace(fast.conditions, speed=50))
    assert RunHistory([fast, slow, replace(fast, id="later")]).daily_bests() == {DAY: fast}


def test_a_run_under_older_rules_is_not_the_days_best():
    old = replace(LOST, daily=DAY, score=99, conditions=Conditions("modern-9", "normal"))
    new = replace(old, score=10, conditions=Conditions("modern-10", "normal"))
    assert RunHistory([old, new]).daily_bests() == {DAY: new}


@pytest.mark.parametrize("plan", [RunPlan(1, "normal"), RunPlan.of_day(DAY)], ids=["run", "daily"])
def test_the_score_to_beat_follows_the_game_speed(store, plan):
    fast = replace(plan.begin(store).run_keeper.record, outcome="lost", score=99)
    slow = replace(fast, id="slow", score=10, conditions=replace(fast.conditions, speed=80))
    store.runs.change_soon(lambda history: (history.put(fast), history.put(slow)))
    playthrough = plan.begin(store)
    assert playthrough.to_beat == 99
    playthrough.step(Intent(choose=0), 80)
    assert playthrough.to_beat == 10


def test_a_run_that_two_copies_resume_is_entered_once():
    history, better = RunHistory.empty(), replace(LOST, score=5)
    for run in (LOST, better, replace(LOST, outcome="unfinished", score=9), LOST):
        history.put(run)
    assert history.runs == [better]


@pytest.mark.parametrize("seed", [0, 20261301, 20260230, 19991231, 2**64 - 1])
def test_most_seeds_are_no_date(seed):
    assert daily.day_of(seed) is None


def test_the_manuals_tables_are_true():
    page = (ROOT / "docs/runs.md").read_text(encoding="utf-8")
    hardships = MODERN.hardships.values()
    rows = [
        *((f"`{f.name}`", " + ".join(f.parts), f.description) for f in MODERN.fusions.values()),
        *((tier, f"`{h.name}`", h.description) for tier, h in enumerate(hardships, 1)),
    ]
    lines = [f"| {' | '.join(map(str, row))} |" for row in rows]
    assert [line for line in lines if line not in page] == []
