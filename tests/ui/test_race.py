"""Races in the window: joining, steering two paddles at once, pausing and the result."""

from unittest.mock import patch

from tests.game.support import arrange, smash
from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

from arcade import key

from breakout import Intent, Vec2
from breakout.autopilot.bot import Bot
from breakout.playthrough.race.plans import LivePlan, ReplayPlan
from breakout.playthrough.runs.starting import RunPlan
from breakout.storage.level_set import LevelSet
from breakout.ui.race.menu import RaceMenu
from breakout.ui.race.screen import RaceScreen
from breakout.ui.title import TitleScreen
from tests.examples import ROOT
from tests.storage.support import level
from tests.ui.driving import (
    choose,
    click,
    focused,
    point,
    press,
    run,
    run_until,
    screens,
    show,
    tap,
    words_shown,
)
from tests.ui.test_controls import Pad

WALL = level("3333333333 " * 4)
COUNTDOWN = 2.3


def line_up(window, rival="player", levels=(WALL,), plan=None):
    screen = RaceScreen(window.app, plan or LivePlan(LevelSet("set", "Set", list(levels)), rival))
    show(window, TitleScreen)
    window.app.screens.push(screen)
    run_until(window, "Line-up")
    window.on_draw()
    return screen


def games(screen):
    return [lane.game for lane in screen.race.lanes]


def ways_moved(window, screen):
    before = [game.paddle.x for game in games(screen)]
    run(window, 1 / 16)
    return [(g.paddle.x > x) - (g.paddle.x < x) for g, x in zip(games(screen), before, strict=True)]


def plug_in(window):
    window.devices.controllers.connect((pad := Pad()).controller)
    return pad


def test_the_title_leads_to_a_short_race_that_says_how_it_is_won(window):
    show(window, TitleScreen)
    choose(window, "Races")
    choose(window, "Start")
    run_until(window, "Line-up")
    assert "The first to clear 3 levels wins" in words_shown(window)
    tap(window, "ESCAPE")
    assert window.top.caption == "Races"


def test_a_bot_races_under_its_own_name_and_stays_in_the_menu(window):
    plan = LivePlan(LevelSet("set", "Set", [WALL]), Bot(ROOT / "docs/examples/bot.py"))
    screen = line_up(window, plan=plan)
    assert "bot" in words_shown(window)
    tap(window, "SPACE")
    run(window, 3)
    assert [game.in_flight for game in games(screen)] == [False, True]
    show(window, RaceMenu, plan)
    tap(window, "DOWN", "LEFT", "RIGHT")
    assert "bot" in words_shown(window)


def test_each_half_of_the_keyboard_has_its_own_paddle_serve_and_beam(window):
    screen = line_up(window)
    tap(window, "UP", "UP")
    assert window.top.caption == "Line-up", "one half cannot join twice"
    tap(window, "W", "W")
    run(window, COUNTDOWN - 0.2)
    assert screen.race.ticks == 0
    run(window, 0.2)
    window.on_key_press(key.A, 0)
    window.on_key_press(key.RIGHT, 0)
    assert ways_moved(window, screen) == [-1, 1]
    tap(window, "UP")
    run(window, 1 / 32)
    assert [game.in_flight for game in games(screen)] == [False, True]
    for game in games(screen):
        arrange(game, charge=1.0)
    tap(window, "W")
    run(window, 1 / 32)
    tap(window, "S")
    run(window, 1 / 32)
    assert [bool(game.beam_ticks) for game in games(screen)] == [True, False]


def test_the_mouse_has_the_right_court_and_other_keys_do_nothing(window):
    screen = line_up(window)
    tap(window, "UP")
    click(window, 480, 360)
    run(window, COUNTDOWN)
    window.on_key_press(key.D, 0)
    point(window, *screen.views[1].to_canvas(250, 100))
    assert ways_moved(window, screen) == [0, -1]
    window.on_key_press(key.RIGHT, 0)
    assert ways_moved(window, screen) == [1, 0]


def test_two_controllers_are_told_apart_and_one_may_be_replaced(window):
    screen, one, two = line_up(window), plug_in(window), plug_in(window)
    one.press("a")
    two.press("a")
    run(window, COUNTDOWN)
    one.axes["x"].value, two.axes["x"].value = -100, 100
    assert ways_moved(window, screen) == [-1, 1]
    two.press("a")
    run(window, 1 / 32)
    assert [game.in_flight for game in games(screen)] == [False, True]
    window.devices.controllers.disconnect(one.controller)
    ticks = screen.race.ticks
    tap(window, "DOWN", "ENTER")
    assert (window.top.caption, focused(window)) == ("Paused", "Resume"), (
        "the other was still playing"
    )
    run(window, 1)
    choose(window, "Resume")
    run_until(window, "Line-up")
    tap(window, "UP")
    run(window, COUNTDOWN - 0.2)
    assert screen.race.ticks == ticks
    run(window, 0.2)
    window.on_key_press(key.LEFT, 0)
    assert ways_moved(window, screen) == [-1, 1]


def test_sounds_come_from_their_own_court(window):
    screen = line_up(window)
    tap(window, "W", "UP")
    run(window, COUNTDOWN)
    with patch.object(window.app.speaker, "play_events") as play:
        run(window, 1 / 64)
    assert [call.args[1:] for call in play.call_args_list] == [
        *zip(games(screen), (-1, 1), strict=True)
    ]


def test_the_pause_menu_asks_before_it_starts_again_and_leaving_leaves(window):
    screen = line_up(window, "weak")
    press(window, "a")
    run(window, COUNTDOWN + 0.5)
    press(window, "start", "down", "start")
    assert window.top is screen, "the button that pauses resumes"
    press(window, "start", "down", "a", "a")
    assert (screens(window)[1], window.top.caption) == (screen, "Paused")
    choose(window, "Start again")
    choose(window, "Start again")
    assert (window.top.race.ticks, len(screens(window))) == (0, 2)
    press(window, "start")
    choose(window, "Leave the race")
    assert window.top.is_home


def test_a_result_a_rematch_and_nothing_stored(window):
    screen = line_up(window, "weak", [level("R.........")])
    tap(window, "SPACE")
    run(window, COUNTDOWN)
    games(screen)[0].add_ball(Vec2(30, 660), Vec2(0, 380))
    run_until(window, "Race result")
    assert "You win" in words_shown(window)
    tap(window, "SPACE", "ESCAPE")
    assert window.top.caption == "Race result", "those presses were meant for the game"
    tap(window, "R")
    run(window, COUNTDOWN)
    assert window.top.race.ticks
    assert not window.top.race.verdict
    assert len(screens(window)) == 2
    window.app.store.flush()
    assert not [
        path for path in window.app.store.replays_folder.parent.rglob("*") if path.is_file()
    ]


def test_the_loser_may_play_on_and_the_result_stands(window):
    screen = line_up(window, levels=[level("R.........")])
    tap(window, "W", "UP")
    run(window, COUNTDOWN)
    for game in games(screen)[::-1]:
        if screen.race.verdict:
            choose(window, "Play on")
        game.add_ball(Vec2(30, 660), Vec2(0, 380))
        run_until(window, "Race result")
        run(window, 1)
        assert game.won
        assert "Player 2 wins" in words_shown(window)
    assert [each.label for each in window.top.widgets.controls] == ["Rematch", "Leave"]


def test_against_a_run_the_race_waits_while_you_choose_a_perk(window):
    recording = RunPlan(3, "normal").begin(window.app.store)
    for _ in range(600):
        recording.step(Intent(fire=True, choose=0))
    screen = line_up(window, plan=ReplayPlan.load(recording.close()))
    tap(window, "SPACE")
    yours = games(screen)[0]
    run_until(window, "Choose a perk")
    run(window, 0.8)
    tap(window, "R")
    assert (yours.rerolls, screen.race.ticks, window.top.caption) == (1, 0, "Choose a perk")
    tap(window, "KEY_1")
    run(window, COUNTDOWN)
    for brick in yours.bricks:
        smash(yours, brick)
    run_until(window, "Choose a perk")
    ticks, offers = screen.race.ticks, yours.offers
    run(window, 1)
    assert screen.race.ticks == ticks
    tap(window, "KEY_2")
    run(window, 1 / 32)
    assert (yours.perks[1:], yours.level_index) == ([offers[1]], 1)
    assert any(line.startswith("You lead by") for line in words_shown(window))
