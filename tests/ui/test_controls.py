"""Keyboard, mouse and controller, in play and in menus."""

import json
from itertools import pairwise

import pytest

from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

import arcade
from arcade import key
from pyglet.input.base import AbsoluteAxis, Button, Controller, Device
from pyglet.input.controller import Relation

from breakout import Vec2
from breakout.storage.store import Store
from breakout.ui.options.settings import KeysScreen
from breakout.ui.title import TitleScreen
from tests.ui.driving import (
    choose,
    click,
    control,
    focused,
    paddle_path,
    play,
    point_at,
    run,
    run_until,
    show,
    tap,
)

KEY_STEP = 700 / 64


class Pad(Device):
    """A controller's hardware: pyglet's real `Controller` reads it."""

    def __init__(self):
        super().__init__(None, "test pad")
        self.buttons = {name: Button(name) for name in ("a", "b", "start")}
        self.axes = {name: AbsoluteAxis(name, -100, 100) for name in "xy"}
        mapping = {name: Relation("button", index) for index, name in enumerate(self.buttons)}
        mapping |= {"leftx": Relation("axis", 0), "lefty": Relation("axis", 1)}
        self.controller = Controller(self, {"name": "test pad", "guid": "0", **mapping})

    def get_controls(self):
        return [*self.buttons.values(), *self.axes.values()]

    def press(self, name):
        self.buttons[name].value = 1
        self.buttons[name].value = 0

    def flick(self, axis, value):
        self.axes[axis].value = value
        self.axes[axis].value = 0


def test_a_press_shorter_than_a_tick_counts_once(window):
    play(window)
    tap(window, "LEFT")
    assert paddle_path(window, 3) == [300, *[300 - KEY_STEP] * 3]


def test_boost_doubles_the_speed_and_the_later_of_two_keys_wins(window):
    play(window)
    for symbol in (key.A, key.D, key.LSHIFT):
        window.on_key_press(symbol, 0)
    assert paddle_path(window, 1) == [300, 300 + 2 * KEY_STEP]


def test_a_key_released_during_a_pause_is_not_held(window):
    play(window)
    window.on_key_press(key.LEFT, 0)
    tap(window, "P")
    window.on_key_release(key.LEFT, 0)
    tap(window, "P")
    assert set(paddle_path(window, 8)) == {300}


def test_a_key_released_in_another_window_is_not_held(window):
    play(window)
    window.on_key_press(key.LEFT, 0)
    window.on_deactivate()
    run(window, 1 / 64)
    tap(window, "ENTER")
    assert len(set(paddle_path(window, 8))) == 1


def test_the_mouse_takes_over_without_a_jump_and_is_then_followed_at_once(window):
    play(window)
    point_at(window, 520)
    path = paddle_path(window, 16)
    assert max(after - before for before, after in pairwise(path)) <= 2 * KEY_STEP + 0.25
    assert path[-1] == pytest.approx(520, abs=1)
    point_at(window, 440)
    assert paddle_path(window, 1)[-1] == pytest.approx(440, abs=1)


def test_the_paddle_does_not_go_back_to_the_pointer_after_a_key_or_a_pause(window):
    play(window)
    point_at(window, 300)
    run(window, 0.1)
    tap(window, "LEFT")
    assert paddle_path(window, 8)[-1] == pytest.approx(300 - KEY_STEP, abs=1)
    point_at(window, 100)
    tap(window, "P", "P")
    assert len(set(paddle_path(window, 8))) == 1


@pytest.mark.parametrize(("speed", "end"), [(100, 350), (150, 375), (50, 325)])
def test_a_captured_mouse_moves_the_paddle_from_where_it_is(window, speed, end):
    window.app.settings.capture_mouse, window.app.settings.mouse_speed = True, speed
    screen = play(window)
    pixels_a_unit = screen.view.box.width / 600
    window.on_mouse_leave(0, 0)
    window.on_mouse_motion(0, 0, 50 * pixels_a_unit, 0)
    assert paddle_path(window, 1) == [300, pytest.approx(end)]


def test_a_controller_plugged_in_mid_game_steers_serves_and_pauses(window):
    screen, pad = play(window), Pad()
    window.devices.controllers.connect(pad.controller)
    pad.axes["x"].value = 10
    assert set(paddle_path(window, 2)) == {300}, "a resting stick is never quite centred"
    pad.axes["x"].value = 100
    assert paddle_path(window, 1) == [300, 300 + KEY_STEP]
    pad.press("a")
    run(window, 1 / 64)
    assert screen.game.balls[0].vy > 0
    window.devices.controllers.disconnect(pad.controller)
    assert window.top.caption == "Paused"
    assert window.devices.controllers.across == 0


def test_a_controller_works_the_menus_and_enters_a_name(window):
    screen, pad = play(window, "R"), Pad()
    window.devices.controllers.connect(pad.controller)
    screen.playthrough.game.add_ball(Vec2(300, 660), Vec2(0, 380))
    run_until(window, "Victory")
    run(window, 2)
    pad.press("a")  # It brings up the keys.
    for axis in "xy":
        pad.flick(axis, 100)
        pad.press("a")
    pad.press("start")
    pad.flick("y", 100)
    run(window, 1 / 64)
    assert [score.name for score in screen.playthrough.scorekeeper.table()[0]] == ["Bl"]
    pad.press("b")
    assert window.top.is_home


def test_the_mouse_works_the_menus(window):
    show(window, TitleScreen)
    click(window, *control(window, "Levels").box.center)
    click(window, *control(window, "Rainbow").box_of(1).center)
    click(window, *control(window, "Play this level").box.center)
    assert window.top.playthrough.level_number == 2


def test_a_rebound_key_works_is_kept_and_leaves_no_action_without_one(window):
    show(window, KeysScreen)
    choose(window, "Move left")
    tap(window, "P")
    assert Store(print).settings.keys == {"left": ["place:p"], "pause": ["LEFT", "place:a"]}
    play(window)
    tap(window, "P")
    assert paddle_path(window, 1) == [300, 300 - KEY_STEP]


@pytest.mark.parametrize("boost", [key.RSHIFT, key.DOWN, key.S])
def test_boost_has_keys_that_do_not_open_sticky_keys(window, boost):
    play(window)
    for symbol in (key.RIGHT, boost):
        window.on_key_press(symbol, 0)
    assert paddle_path(window, 1) == [300, 300 + 2 * KEY_STEP]


def test_a_key_that_the_player_has_bound_is_not_taken_by_a_default(window):
    window.app.settings.keys = {"pause": ["S"]}
    assert window.devices.bindings.action_of_key(key.S) == "pause"
    assert window.devices.bindings.label("boost", every=True) == "Shift or Down"


def test_the_mouse_is_captured_by_default_even_with_the_settings_of_release_1(breakout_home):
    stored = {"kind": "breakout-settings", "format": 1, "volume": 30, "capture_mouse": False}
    (breakout_home / "settings.json").write_text(json.dumps(stored))
    store = Store(pytest.fail)
    assert (store.settings.volume, store.settings.capture_mouse) == (30, True)
    store.settings.capture_mouse = False
    store.save_settings()
    assert not Store(pytest.fail).settings.capture_mouse


def test_a_controller_does_not_work_a_window_that_is_not_in_front(window):
    menu = show(window, TitleScreen)
    window.devices.controllers.connect((pad := Pad()).controller)
    window.on_deactivate()
    pad.flick("y", 100)
    pad.press("a")
    assert (window.top, focused(window)) == (menu, "Campaign")
    window.on_activate()
    pad.flick("y", 100)
    assert focused(window) == "Runs"


def test_small_scrolls_add_up_to_whole_steps(window, monkeypatch):
    show(window, TitleScreen)
    steps = []
    monkeypatch.setattr(window.top, "on_mouse_scroll", lambda *scroll: steps.append(scroll[-1]))
    monkeypatch.setattr(window.system, "scroll_steps", float)
    for amount in [0.25] * 7 + [-0.5, -0.5, -2]:
        window.on_mouse_scroll(0, 0, 0, amount)
    assert steps == [1, -1, -2]


def test_holding_the_wheel_fast_forwards(window):
    screen = play(window)
    window.on_mouse_press(0, 0, arcade.MOUSE_BUTTON_MIDDLE, 0)
    run(window, 1 / 64)
    assert (window.top, screen.time_scale) == (screen, 3)
    window.on_mouse_release(0, 0, arcade.MOUSE_BUTTON_MIDDLE, 0)
    run(window, 1 / 64)
    assert screen.time_scale == 1
