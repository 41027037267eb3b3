"""Time, size and focus."""

import inspect
import re
import time

import pytest

from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

import arcade
from arcade import key
from PIL import ImageChops

from breakout import Vec2
from breakout.autopilot.players import new_player
from breakout.storage.store import Store
from breakout.ui.options.settings import SettingsScreen
from breakout.ui.title import MoreScreen, TitleScreen
from tests.ui.driving import choose, play, run, show, tap
from tests.ui.tour import STOPS, Tour


def test_every_frame_rate_gives_the_same_game(window):
    snapshots = []
    for fps in (30, 60, 144):
        game = play(window, autopilot=new_player()).playthrough.game
        run(window, 6, fps)
        assert game.tick in (383, 384, 385)  # The clock may owe or be owed a part of a tick.
        while game.tick < 390:
            window.on_fixed_update(1 / 64)
        snapshots.append(game.snapshot())
    assert snapshots[0]["score"] > 0
    assert snapshots[0] == snapshots[1] == snapshots[2]


def test_a_stall_does_not_fast_forward(window):
    screen = play(window)
    run(window, 3, fps=1 / 3)
    assert screen.game.tick == 6  # A tenth of a second.
    run(window, 1)
    assert screen.game.tick == 70


def test_drawing_shows_the_ball_between_two_ticks_and_changes_nothing(window):
    window.app.settings.reduced_motion = True
    game = play(window).playthrough.game
    game.add_ball(Vec2(100, 300), Vec2(3200, 0))  # 50 units a tick.
    run(window, 3.5 / 64, fps=128)
    before = game.snapshot()
    window.on_draw()

    def is_ball(x):
        pixel = window.stage.to_pixels(*window.top.view.to_canvas(x, 300))
        return min(arcade.get_pixel(*pixel)[:3]) > 180

    assert [is_ball(x) for x in (200, 225, 250)] == [False, True, False]
    assert game.snapshot() == before


@pytest.mark.parametrize(("speed", "keys", "ticks"), [(50, [], 32), (100, [key.F], 192)])
def test_game_speed_and_fast_forward(window, speed, keys, ticks):
    window.app.settings.game_speed = speed
    screen = play(window)
    window.devices.keyboard.held.update(keys)
    run(window, 1 / 64)
    start = screen.game.tick
    run(window, 1)
    assert screen.game.tick - start == ticks


def test_losing_the_focus_pauses_and_resuming_counts_down(window):
    screen = play(window)
    tap(window, "SPACE")
    window.on_deactivate()
    window.on_activate()  # A blink like this is no reason to pause.
    run(window, 15 / 64)
    window.on_deactivate()
    run(window, 1)
    assert (window.top.caption, screen.game.tick) == ("Paused", 16)
    tap(window, "ESCAPE")
    run(window, 1)
    assert (window.top, screen.game.tick) == (screen, 16)
    run(window, 1)
    assert screen.game.tick > 16


def test_the_rules_can_be_chosen_and_are_kept(window):
    show(window, SettingsScreen)
    assert window.app.settings.ruleset == "modern"
    choose(window, "Rules")
    assert Store(print).settings.ruleset == "classic"


def test_a_dropped_file_is_played_and_a_bad_one_is_explained(window, tmp_path):
    show(window, TitleScreen)
    (tmp_path / "bad.xls").write_bytes(b"\xd0\xcf\x11\xe0")
    window.on_file_drop(0, 0, [str(tmp_path / "bad.xls")])
    run(window, 1 / 64)
    assert window.app.notices.showing.startswith("bad.xls:1:1: ")
    assert window.top.is_home

    (tmp_path / "good.txt").write_text("RRR\nR.R\n")
    window.on_file_drop(0, 0, [str(tmp_path / "good.txt")])
    assert window.top.playthrough.game.bricks_left == 5


def let_the_desktop_answer(window):
    for _ in range(3):
        time.sleep(0.05)
        run(window, 1 / 64)
        window.flip()


def test_full_screen_goes_on_and_off_and_is_remembered(window):
    play(window)
    for fullscreen in (True, False):
        tap(window, "F11")
        let_the_desktop_answer(window)
        window.on_draw()
        assert window.fullscreen == Store(print).settings.fullscreen == fullscreen
        assert arcade.get_pixel(window.width // 2, window.height - 40)[:3] != (0, 0, 0)


def test_the_size_comes_back_after_full_screen_by_alt_and_enter(window):
    play(window)
    window.set_size(640, 480)
    window._requested_width, window._requested_height = 800, 600  # A drag does not change these.
    let_the_desktop_answer(window)
    for fullscreen in (True, False):
        window.on_key_press(key.ENTER, key.MOD_ALT)
        let_the_desktop_answer(window)
        assert window.fullscreen == fullscreen
    assert window.get_size() == (640, 480)


@pytest.mark.parametrize("stop", STOPS)
def test_every_screen_draws_in_a_window_of_any_shape(window, monkeypatch, stop):
    monkeypatch.setattr(window.app.backdrop, "wait", lambda: None)
    for _ in getattr(Tour(window), stop)():
        for size in ((800, 8), (8, 800), (0, 0), (4000, 30)):
            with monkeypatch.context() as patch:
                patch.setattr(window, "get_framebuffer_size", lambda size=size: size)
                window.on_draw()
                window.on_mouse_motion(1, 1, 0, 0)
        assert window.top.widgets.root.box == window.stage.bounds
        window.stage.resize(1280, 720)


@pytest.mark.parametrize(
    ("ratio", "size"), [(2, (1280, 720)), (1.5, (1279, 719)), (1.25, (1001, 701))]
)
def test_every_pixel_is_painted_after_a_move_to_a_screen_of_another_scale(
    window, monkeypatch, ratio, size
):
    def picture():
        window.clear((255, 0, 255))
        window.on_draw()
        window.on_draw()
        with monkeypatch.context() as patch:
            patch.setattr(window, "get_pixel_ratio", lambda: 1)
            return arcade.get_image(0, 0, *size)

    window.app.settings.reduced_motion = True
    monkeypatch.setattr(window, "get_framebuffer_size", lambda: size)
    show(window, MoreScreen)
    before = picture()
    monkeypatch.setattr(window, "get_pixel_ratio", lambda: ratio)
    window.viewport = 0, 0, *(int(length / ratio / 2) for length in size)  # As it was left.
    difference = ImageChops.difference(picture().convert("L"), before.convert("L"))
    assert sum(difference.histogram()[1:]) < min(size) / 2, "less than a row or a column"


def test_the_window_reuses_no_attribute_of_arcade_or_pyglet(window):
    classes = type(window).__mro__[:-1]
    source = "".join(inspect.getsource(own.__init__) for own in classes[:2])
    ours = set(re.findall(r"self\.(\w+)(?::.*)? = ", source))
    theirs = "".join(inspect.getsource(base) for base in classes[2:])
    assert {"stage", "app"} <= ours
    assert [name for name in ours if re.search(rf"self\.{name}\b", theirs)] == []
