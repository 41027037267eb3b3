import pytest

from tests.game.support import smash
from tests.ui.desktop import skip_without_arcade

skip_without_arcade()


from breakout import Intent
from breakout.autopilot.players import new_player
from breakout.game.perks import PERKS
from breakout.playthrough.runs import daily
from breakout.playthrough.runs.proof import prove_start
from breakout.playthrough.runs.starting import RunPlan
from breakout.storage.records import Conditions
from breakout.storage.replay import load_replay
from breakout.storage.run_history import RunRecord
from breakout.ui.screens.replay import ReplayScreen
from breakout.ui.title import TitleScreen
from tests.storage.support import careless, play_until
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


def test_each_device_chooses_or_passes(window):
    open_runs(window, "Daily run")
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
    assert {PERKS[name].description for name in game.perks} <= set(words_shown(window))


def test_presses_meant_for_the_ball_choose_nothing(window):
    open_runs(window, "New run")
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
    open_runs(window, "Daily run")
    _, offers = reach_choice(window)
    assert "Unlocked for later runs: Rainmaker" in words_shown(window)
    assert "No life lost +" in " ".join(words_shown(window))
    tap(window, "ESCAPE")
    choose(window, "Leave the game")
    choose(window, "Continue")
    choose(window, "Resume")
    run_until(window, CHOICE)
    assert {PERKS[name].description.split()[0] for name in offers} <= {
        line.split(" ")[0] for line in words_shown(window)
    }
    tap(window, "KEY_1")
    assert window.top.game.perks == offers[:1]


def test_the_summary_shares_a_line_and_one_key_starts_again(window, monkeypatch):
    copied = []
    monkeypatch.setattr(window, "set_clipboard_text", copied.append)
    playthrough = open_runs(window, "Daily run").playthrough
    play_until(playthrough, "game-over", careless)
    run_until(window, "Run over")
    assert "Your best of the day · Streak: 1 day" in words_shown(window)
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
    playthrough.step(Intent(skip=True))
    playthrough.step(Intent())
    screen = show(window, ReplayScreen, load_replay(playthrough.close()))
    screen.playback.seek(screen.playback.length - 2)
    screen.view.jump_to(screen.game)
    for heading in ("On offer", "Passed"):
        run(window, 1)
        assert heading in words_shown(window)
    run(window, 1.2)
    assert screen.game.level_index == 1


@pytest.mark.parametrize(("item", "words"), [("History", "Prism"), ("Perks", "Not taken yet")])
def test_a_history_with_a_perk_of_a_later_release_is_shown(window, item, words):
    record = RunRecord(seed=1, conditions=Conditions("modern-99", "x"), perks=("wings", "prism"))
    window.app.store.runs.change_soon(lambda history: history.put(record))
    open_runs(window, item)
    tap(window, "PAGEUP", "LEFT")
    assert says(window, words)


def test_the_command_goes_straight_to_the_serve(launch, tmp_path):
    app = launch("run", "--seed", 7, "--difficulty", "hard", "--record", tmp_path / "run.replay")
    app.wait_for_title("Level 1")
    assert app.stop() == 0
    start = prove_start(load_replay(tmp_path / "run.replay"))
    assert (start.seed, start.difficulty, start.perks_offered) == (7, "hard", len(PERKS))


def test_every_device_can_pause_during_a_choice(window):
    open_runs(window, "Daily run")
    clear(window)
    for pause in (lambda: scroll(window, 0, 0, 1), lambda: press(window, "start")):
        run_until(window, CHOICE)
        pause()
        assert window.top.caption == "Paused"
        tap(window, "P")
