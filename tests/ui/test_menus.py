"""Levels, Replays and Help, and what the play screen tells a new player."""

import os

import pytest

from tests.game.support import arrange, give, smash
from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

import arcade

from breakout import Vec2
from breakout.formats import parse_toml
from breakout.game.powerups import POWER_UPS, PowerUp
from breakout.game.rulesets import DIFFICULTIES, RULESETS
from breakout.storage.level_set import LevelSet
from breakout.storage.settings import EFFECTS
from breakout.storage.store import Store
from breakout.ui.controls.bindings import ACTIONS, Action
from breakout.ui.options.help import HelpScreen
from breakout.ui.options.settings import KeysScreen, SettingsScreen
from breakout.ui.play.starting import start_game
from breakout.ui.screens import set_list
from breakout.ui.screens.browser import BrowserScreen
from breakout.ui.title import TitleScreen
from breakout.ui.widgets.list_view import ListView
from tests.ui.driving import (
    choose,
    click,
    control,
    focused,
    play,
    point,
    press,
    run,
    run_until,
    says,
    scroll,
    show,
    tap,
    words_on,
    words_shown,
)

TITLES = ["Campaign", "My levels", "Arches", "Bridges", "Old Bridge"]


@pytest.fixture
def community(window, tmp_path, monkeypatch):
    paths = [tmp_path / name for name in ("Arches", "Bridges", "Old Bridge")]
    for path in paths:
        path.write_text("RRR")
    monkeypatch.setattr(set_list, "installed_lbreakout_sets", lambda: paths)
    show(window, TitleScreen)
    show(window, BrowserScreen)


def start(window, *texts):
    show(window, TitleScreen)
    start_game(window.app, LevelSet("test", "Test", [parse_toml(text) for text in texts]))
    return window.top


def sets_listed(window):
    window.on_draw()
    return words_on(
        next(each for each in window.top.widgets.controls if isinstance(each, ListView))
    )


def open_set(window):
    """Its title is shown after the list."""
    return [title for title in words_shown(window) if title in TITLES][-1]


def test_a_search_narrows_the_sets_and_escape_widens_them_again(window, community):
    tap(window, "TAB", "R", "S")  # Neither is a shortcut while typing.
    window.on_text("bRidge")
    run(window, 0.2)
    assert (sets_listed(window), open_set(window)) == (["Bridges", "Old Bridge"], "Bridges")
    window.on_text("?")
    tap(window, "ENTER", "F", "R")
    assert "No set has such a name" in words_shown(window)
    tap(window, "ESCAPE")
    assert (window.top.caption, sets_listed(window)) == ("Levels", TITLES)


def test_a_controller_searches_and_plays_what_it_found(window, community):
    press(window, "start", "right", "a", "start", "down", "a", "a")
    assert window.top.playthrough.level_set.title == "Bridges"


def test_favourites_are_kept_and_lead_the_community_sets(window, community):
    tap(window, "LEFT", "PAGEDOWN", "F", "ESCAPE")
    window.app.store.flush()
    assert len(Store(pytest.fail).habits.favourites) == 1
    show(window, BrowserScreen)
    shown = words_shown(window)
    assert shown.index("My levels") < shown.index("Old Bridge") < shown.index("Arches")


def test_a_random_pick_is_always_another_community_set(window, community):
    for _ in range(6):
        before = open_set(window)
        click(window, *control(window, "Random set").box.center)
        assert open_set(window) in set(TITLES[2:]) - {before}


def test_levels_remembers_its_place_even_if_the_set_has_shrunk(window, community):
    tap(window, "DOWN", "RIGHT", "ESCAPE")
    window.app.store.flush()
    window.app.store.habits = Store(pytest.fail).habits
    for number in (7, 40):
        show(window, BrowserScreen)
        tap(window, "ENTER")
        choose(window, "Play this level")
        assert window.top.caption == f"Level {number}"
        window.top.returns_to.close()
        window.app.store.habits.last_level = 1000


def test_damaged_habits_are_set_aside(breakout_home):
    (breakout_home / "habits.json").write_text('{"kind": "breakout-habits", "format": 2, "last')
    assert Store((warnings := []).append).habits.favourites == set()
    assert "habits.json.damaged-1" in warnings[0]


def test_replays_are_listed_kept_and_watched_and_a_bad_one_is_left_alone(window):
    play(window)
    tap(window, "SPACE")
    run(window, 0.25)
    window.top.close()
    folder = window.app.store.replays_folder
    (folder / "bad.replay").write_text("no")
    os.utime(folder / "bad.replay", (0, 0))
    choose(window, "More")
    choose(window, "Replays")
    tap(window, "K", "ENTER")
    assert window.top.playback.length == 16
    (copy,) = folder.glob("game-*.replay")
    assert copy.read_bytes() == (folder / "last-game.replay").read_bytes()

    window.top.close()
    tap(window, "PAGEDOWN", "ENTER")
    run(window, 1 / 64)
    assert "not a replay" in window.app.notices.showing
    assert (folder / "bad.replay").read_text() == "no"


def test_a_replay_dropped_on_a_game_pauses_it(window):
    playthrough = play(window).playthrough
    tap(window, "SPACE")
    run(window, 0.25)
    play(window)
    window.on_file_drop(0, 0, [str(playthrough.close())])
    assert window.top.playback.length == 16
    tap(window, "ESCAPE")
    assert window.top.caption == "Paused"


def read_help(window):
    words = []
    for _ in range(4):
        window.top.widgets.lay_out()
        words += words_on(window.top.widgets.root)
        tap(window, "RIGHT")
    return words


def test_help_makes_room_for_any_number_of_rows(window, monkeypatch):
    for number in range(20):
        monkeypatch.setitem(ACTIONS, f"act-{number}", Action(f"Act {number}", (), ()))
        monkeypatch.setitem(POWER_UPS, f"gift-{number}", PowerUp("gun", f"Gift {number}"))
    show(window, HelpScreen)
    rows = {row.label for row in ACTIONS.values()} | {f"Gift {number}" for number in range(20)}
    assert rows <= set(read_help(window))


@pytest.mark.parametrize(("rules", "gun"), [("classic", "5 s"), ("modern", "8 s")])
def test_help_describes_the_rules_of_the_paused_game(window, rules, gun):
    window.app.settings.ruleset = rules
    start(window, "layout = 'R'")
    window.app.settings.ruleset = "modern" if rules == "classic" else "classic"
    tap(window, "P")
    choose(window, "Help")
    words = read_help(window)
    assert words[words.index("Gun") + 1] == gun
    assert ("The beam" in words) == (rules == "modern")


def test_the_hints_stay_until_the_player_has_steered_a_ball(window):
    game = start(window, "layout = 'R'\nhint = 'Aim left'").game
    assert "Aim left" not in words_shown(window)  # The bricks would fly in through it.
    run(window, 1)
    assert "Aim left" in words_shown(window)
    tap(window, "SPACE")
    run(window, 0.1)
    move = "Move with Left, Right or the mouse"
    assert move in words_shown(window)
    arrange(game, balls=[], score=100)
    run(window, 0.1)
    assert {"Aim left", move} <= set(words_shown(window))
    tap(window, "RIGHT")
    game.add_ball(Vec2(game.paddle.x, 90), Vec2(0, -380))
    run(window, 0.2)
    arrange(game, balls=[])
    run(window, 0.1)
    assert {"Aim left", move, "Space or click to serve"} & set(words_shown(window)) == {
        "Space or click to serve"
    }


def test_the_skip_is_not_advertised_during_a_finale(window):
    game = start(window, "layout = '" + "R" * 40 + "'").game
    for left, advertised in ((8, True), (5, False)):
        smash(game, *game.bricks[left:])
        give(game, "floor")
        run(window, 0.6)
        assert says(window, "skip") == advertised


def test_a_boss_is_explained_when_it_attacks_and_when_its_guard_has_held_for_a_while(window):
    table = "[[boss.phases]]\nattacks = 'pinch'\nguard = 'stagger'\nevery = 10"
    game = start(window, f"layout = 'e'\nlegend.e.kind = 'boss'\n{table}").game
    game.add_ball(Vec2(15, 110), Vec2(0, 0))
    for seconds, advice in ((6, []), (2, ["It opens when"]), (1, ["Keep clear"])):
        run(window, seconds, fps=16)
        assert [each for each in ("It opens when", "Keep clear") if says(window, each)] == advice


def test_the_beam_is_taught_until_it_has_been_fired_once(window):
    screen, lesson = start(window, "layout = '9999999999'"), "X or right-click fires the beam!"
    tap(window, "SPACE")
    arrange(screen.game, charge=1)
    run(window, 0.1)
    assert lesson in words_shown(window)
    assert screen.time_scale < 0.5
    click(window, 0, 0, arcade.MOUSE_BUTTON_RIGHT)
    run(window, 0.2)
    arrange(screen.game, charge=1)
    run(window, 0.1)
    assert lesson not in words_shown(window)
    window.app.store.flush()
    assert Store(pytest.fail).habits.learned == {"special"}


def test_the_wheel_pauses_unless_it_is_held_down(window):
    screen = play(window)
    window.on_mouse_press(0, 0, arcade.MOUSE_BUTTON_MIDDLE, 0)
    scroll(window, 0, 0, 1)
    assert window.top is screen
    window.on_mouse_release(0, 0, arcade.MOUSE_BUTTON_MIDDLE, 0)
    scroll(window, 0, 0, 1)
    assert window.top.caption == "Paused"


def test_game_over_offers_a_retry_first_but_not_to_a_press_meant_for_the_ball(window):
    game = start(window, "layout = 'R'", "layout = 'RR'").game
    smash(game, game.bricks[0])
    run(window, 1)
    assert words_shown(window)[:2] == ["SCORE", "100"]  # The tally has yet to be counted.
    run(window, 3)
    shown = words_shown(window)
    assert (shown.count("New!"), shown[shown.index("Total") + 1]) == (4, "8,800")
    assert says(window, "Get the ball behind the wall")
    run(window, 4)
    arrange(game, lives=1)
    arrange(game, balls=[])
    run_until(window, "Game over")
    tap(window, "UP", "SPACE")
    window.on_button("a")
    window.on_button("b")
    assert window.top.caption == "Game over"
    tap(window, "ENTER")
    assert (window.top.caption, window.top.game.lives) == ("Level 2", 3)


def test_a_first_name_can_simply_be_typed_and_escape_ends_the_typing(window):
    arrange(start(window, "layout = 'R'").game, score=500, lives=1, balls=[])
    run_until(window, "Game over")
    run(window, 2)
    for letter in "MAD":
        tap(window, letter)
        window.on_text(letter)
    tap(window, "ESCAPE")
    settings = window.app.settings
    assert (window.top.caption, settings.player_name, settings.muted) == ("Game over", "MAD", False)


def test_freeing_the_pointer_leaves_the_focus_on_resume(window):
    window.app.settings.capture_mouse = True
    play(window)
    tap(window, "P")
    place = control(window, "Help").box.center
    point(window, *place)
    assert focused(window) == "Resume"
    run(window, 0.25)
    point(window, *place)
    assert focused(window) == "Help"


def test_a_move_of_the_mouse_before_the_first_frame_leaves_the_paddle(window):
    window.app.settings.capture_mouse = True
    game = start(window, "layout = 'RRRRRRRRRR'").game
    before = game.paddle.x
    window.on_mouse_motion(0, 0, 1, 0)
    run(window, 0.5)
    assert game.paddle.x == pytest.approx(before, abs=2)


@pytest.mark.parametrize(
    ("label", "setting", "values"),
    [
        ("Difficulty", "difficulty", DIFFICULTIES),
        ("Rules", "ruleset", RULESETS),
        ("Effects", "effects", EFFECTS),
    ],
)
def test_the_settings_offer_every_value(window, label, setting, values):
    show(window, SettingsScreen)
    offered = set()
    for _ in values:
        choose(window, label)
        offered.add(getattr(window.app.settings, setting))
    assert offered == set(values)


def test_taking_another_actions_key_says_what_that_has_now(window):
    show(window, KeysScreen)
    choose(window, "Move left")
    tap(window, "P")
    run(window, 0.1)
    assert window.app.notices.showing.startswith("Pause had that key, and now has: Left")
