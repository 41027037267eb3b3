from datetime import date
from itertools import groupby

import pytest

from tests.game.support import arrange, holding, patch_rules, smash
from tests.ui.desktop import skip_without_arcade

skip_without_arcade()


from breakout import Intent
from breakout.autopilot.players import new_player
from breakout.game.model.run import Earnings
from breakout.game.perks import PERKS
from breakout.game.rulesets import MODERN
from breakout.language import title_of
from breakout.playthrough.runs import daily
from breakout.playthrough.runs.proof import prove_start
from breakout.playthrough.runs.starting import RunPlan
from breakout.storage.records import Conditions
from breakout.storage.replay import load_replay
from breakout.storage.run_history import RunRecord
from breakout.ui.play.screen import PlayScreen
from breakout.ui.screens.replay import ReplayScreen
from breakout.ui.title import TitleScreen
from tests.storage.support import QUICK, careless, play_until
from tests.ui.driving import (
    choose,
    click,
    control,
    press,
    run,
    run_until,
    says,
    scroll,
    show,
    tap,
    words_shown,
)

CHOICE = "Choose a perk"


def open_runs(window, item):
    show(window, TitleScreen)
    choose(window, "Runs")
    choose(window, item)
    return window.top


def start(window, item):
    """Up to the first serve, with no perk held."""
    screen = open_runs(window, item)
    run_until(window, CHOICE)
    run(window, 0.8)
    choose(window, "Pass, for an extra life (you have 3)")
    arrange(screen.game, lives=3)
    return screen


def clear(window):
    game = window.top.game
    for brick in game.bricks:
        smash(game, brick)
    return game


def reach_choice(window):
    game = clear(window)
    run_until(window, CHOICE)
    run(window, 0.8)
    return game, game.offers


def test_each_device_chooses_or_passes(window, monkeypatch):
    patch_rules(monkeypatch, "modern", make_levels=lambda seed: [QUICK] * 9, lean=0.001)
    monkeypatch.setattr(daily, "today", lambda: date(2027, 1, 1))
    start(window, "Daily run")
    ways = [
        (lambda: tap(window, "DOWN", "UP", "LEFT", "ENTER"), 0),
        (lambda: tap(window, "KEY_3"), 2),
        (lambda: click(window, *control(window, "2").box.center), 1),
        (lambda: press(window, "right", "a"), 2),
    ]
    for answer, index in ways:
        game, offers = reach_choice(window)
        answer()
        assert (game.perks[-1], game.offers) == (offers[index], [])
    reach_choice(window)
    tap(window, "DOWN", "SPACE")
    assert (len(game.perks), game.lives, game.level_index) == (4, 4, 5)
    tap(window, "ESCAPE")
    assert {MODERN.perks[name].description for name in game.perks} <= set(words_shown(window))


def test_presses_meant_for_the_ball_choose_nothing(window):
    start(window, "New run")
    game = clear(window)
    for _ in range(20):
        run(window, 0.25)
        tap(window, "SPACE", "ENTER", "UP", "N")
        click(window, 350, 360)
        press(window, "a", "b", "y")
    assert (window.top.caption, game.perks, game.lives) == (CHOICE, [], 3)
    tick = game.tick
    run(window, 0.6)
    assert game.tick == tick
    tap(window, "SPACE")
    assert len(game.perks) == 1


def test_a_run_left_mid_choice_comes_back_to_it(window):
    start(window, "Daily run")
    _, offers = reach_choice(window)
    assert "Unlocked for later runs: Rainmaker" in words_shown(window)
    assert "No life lost +" in " ".join(words_shown(window))
    tap(window, "ESCAPE")
    choose(window, "Leave the game")
    choose(window, "Runs")
    choose(window, "Continue")
    choose(window, "Resume")
    run_until(window, CHOICE)
    assert {title_of(name) for name in offers} <= set(words_shown(window))
    tap(window, "KEY_1")
    assert window.top.game.perks == offers[:1]


def test_the_summary_shares_a_line_and_one_key_starts_again(window, monkeypatch):
    copied = []
    monkeypatch.setattr(window, "set_clipboard_text", copied.append)
    playthrough = open_runs(window, "Daily run").playthrough
    play_until(playthrough, "game-over", careless)
    run_until(window, "Run over")
    assert "Your best of the day" in words_shown(window)
    tap(window, "SPACE", "C")
    day, score = playthrough.run_keeper.record.daily, playthrough.game.score
    assert copied[0].startswith(f"Breakout, daily run {day}: {score:,} points | Lost on level 1")
    tap(window, "ENTER")
    assert (window.top.game.tick, window.top.game.run.seed) == (0, daily.seed_of(daily.today()))
    assert window.top.playthrough.to_beat == score


def test_the_summary_keeps_a_best_by_itself_and_any_other_run_when_asked(window):
    folder = window.app.store.replays_folder
    play_until(open_runs(window, "Daily run").playthrough, "game-over", careless)
    run_until(window, "Run over")
    assert ("Replay kept" in words_shown(window), len(list(folder.glob("best-*")))) == (True, 1)
    choose(window, "Try again")
    play_until(window.top.playthrough, "game-over", careless)
    run_until(window, "Run over")
    before = set(folder.iterdir())
    choose(window, "Keep the replay")
    [kept] = set(folder.iterdir()) - before
    assert kept.read_bytes() == (folder / "last-game.replay").read_bytes()
    assert "Replay kept" in words_shown(window)


def test_a_replay_shows_the_choice_being_made(window):
    playthrough = RunPlan(7, "normal").begin(window.app.store)
    play_until(playthrough, "level-cleared", new_player().intent)
    for intent in (Intent(reroll=True), Intent(skip=True), Intent()):
        playthrough.step(intent)
    screen = show(window, ReplayScreen, load_replay(playthrough.close()))
    screen.playback.seek(screen.playback.length - 3)
    screen.view.jump_to(screen.game)
    headings = []
    for _ in range(13):
        run(window, 0.5)
        headings += {"On offer", "Rerolled", "Passed"} & set(words_shown(window))
    assert [key for key, _ in groupby(headings)] == ["On offer", "Rerolled", "On offer", "Passed"]
    assert screen.game.level_index == 1


@pytest.mark.parametrize(("item", "words"), [("History", "Prism"), ("Collection", "Not taken yet")])
def test_a_history_with_a_perk_of_a_later_release_is_shown(window, item, words):
    record = RunRecord(
        seed=1,
        conditions=Conditions("modern-99", "x"),
        perks=("wings", "prism"),
        tier=12,
        paddle="oar",
        twist="gale",
    )
    window.app.store.runs.change_soon(lambda history: history.put(record))
    open_runs(window, item)
    tap(window, "PAGEUP", "LEFT")
    assert says(window, words)


def test_the_command_goes_straight_to_the_first_choice(launch, tmp_path):
    terms = "--seed", 7, "--difficulty", "hard", "--tier", 10, "--paddle", "dealer"
    app = launch("run", *terms, "--record", tmp_path / "run.replay")
    app.wait_for_title(CHOICE)
    assert app.stop() == 0
    start = prove_start(load_replay(tmp_path / "run.replay"))
    assert (start.seed, start.difficulty, start.perks_offered) == (7, "hard", len(PERKS))
    assert (start.tier, start.paddle) == (10, "dealer")


def test_every_device_can_pause_during_a_choice(window):
    open_runs(window, "Daily run")
    for pause in (lambda: scroll(window, 0, 0, 1), lambda: press(window, "start")):
        run_until(window, CHOICE)
        pause()
        assert window.top.caption == "Paused"
        tap(window, "P")


def test_each_device_rerolls_without_leaving_the_choice(window):
    game = open_runs(window, "New run").game
    run_until(window, CHOICE)
    run(window, 0.8)
    arrange(game, rerolls=3)
    ways = [
        lambda: tap(window, "R"),
        lambda: press(window, "x"),
        lambda: click(window, *control(window, "Reroll (1 left)").box.center),
        lambda: tap(window, "R"),
    ]
    changed = []
    for way in ways:
        before = game.offers
        way()
        changed.append(game.offers != before)
    assert (changed, game.rerolls, window.top.caption) == ([True, True, True, False], 0, CHOICE)


def test_an_offer_names_its_partner_and_a_fusion_is_shown_and_then_collected(window):
    game = holding(start(window, "New run").game, "skylight")
    reach_choice(window)
    arrange(game, offers=("shrapnel", "pyromaniac", "iron-will"))
    assert {"Fuses with Skylight!", "Works with Skylight", "Rare"} <= set(words_shown(window))
    tap(window, "KEY_1")
    assert (window.top.caption, says(window, "Thunderstorm")) == ("Fusion!", True)
    open_runs(window, "Collection")
    choose(window, "Fusions 1/10")
    assert words_shown(window).count("Not found yet") == 9
    assert says(window, "Skylight + Shrapnel")


def test_a_win_opens_the_next_tier_and_a_paddle(window):
    record = RunRecord(seed=1, conditions=Conditions("modern-1", "normal"), outcome="won")
    window.app.store.runs.change_soon(lambda history: history.put(record))
    open_runs(window, "Paddle")
    choose(window, "Tier")
    choose(window, "New run")
    run = window.top.game.run
    assert (run.tier, run.paddle) == (1, "needle")


def test_the_summary_of_a_win_shows_what_each_perk_did_and_goes_on(window, monkeypatch):
    copied = []
    monkeypatch.setattr(window, "set_clipboard_text", copied.append)
    patch_rules(monkeypatch, "modern", make_levels=lambda seed: [QUICK])
    plan = RunPlan(1, "normal", ["skylight", "clover"], tier=2, paddle="mitt")
    game = show(window, PlayScreen, plan.begin(window.app.store)).game
    run_until(window, CHOICE)
    run(window, 0.8)
    tap(window, f"KEY_{game.offers.index('skylight') + 1}")
    holding(game, "shrapnel", "shrapnel")
    arrange(game, earnings={"skylight": Earnings(1, 70, 4000), "shrapnel": Earnings(1, 7, 321)})
    clear(window)
    run_until(window, "Run won")
    run(window, 2)
    assert {"Thunderstorm", "4,321", "77"} <= set(words_shown(window))
    assert not says(window, "Shrapnel")
    assert says(window, "Unlocked: Tier 3, Thick walls")
    tap(window, "C", "ENTER")
    assert copied[0].endswith("| Tier 2, Mitt paddle, Normal | Thunderstorm")
    run_until(window, CHOICE)
    run(window, 0.8)
    tap(window, "DOWN", "ENTER")
    assert (game.went_on, says(window, "LEVEL 2 · TIER 2")) == (True, True)
    smash(game, *game.bricks[1:])
    game.step(Intent(skip=True))
    run(window, 2)
    assert says(window, "the next world")
