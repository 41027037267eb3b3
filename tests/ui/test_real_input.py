"""The installed command, in a real window, worked by real key and mouse events."""

import os
import subprocess
import sys
import time

import pytest

from breakout.playthrough.playback import verify
from breakout.storage.replay import load_replay
from breakout.storage.store import Store
from tests.ui.desktop import BREAKOUT, wait_until

# A serve from the middle or the right misses these two, and one from under them clears both.
CORNER = "..........\n" * 17 + "..**......\n"


def saved_score():
    saves = Store(print).saved_games()
    return saves[0].score if saves else None


def test_keys_and_mouse_steer_serve_and_clear_a_level(launch, tmp_path):
    store = Store(print)
    store.settings.capture_mouse = False
    store.save_settings()
    (tmp_path / "corner.txt").write_text(CORNER)
    app = launch("play", tmp_path / "corner.txt", "--record", tmp_path / "game.replay")
    app.wait_for_title("Level 1")
    app.hold("Right", 0.5)
    for x in (900, 600, 500):
        app.point(x, 400)
        time.sleep(0.3)
    time.sleep(1)
    app.press("space")
    app.wait_for_title("Victory")
    assert app.stop() == 0
    assert app.output() == "", "no sound device or controller must mean a quiet terminal"

    playback = verify(load_replay(tmp_path / "game.replay"))
    assert (playback.game.bricks_left, playback.game.lives) == (0, 3)
    playback.seek(0)
    places = []
    while not any(event.kind == "serve" for event in playback.step()):
        places.append(playback.game.paddle.x)
    assert max(places) > 310, "the key moved it to the right"
    assert 145 < places[-1] < 155, "and the mouse brought it under the pointer"


def test_the_mouse_cannot_slip_out_in_play_and_is_free_in_the_pause(launch, tmp_path):
    def pointer_x():
        return int(app.xdotool("getmouselocation", "--shell").split()[0].removeprefix("X="))

    app = launch("play", "--record", tmp_path / "game.replay")
    app.wait_for_title("Level 1")
    app.xdotool("windowsize", "--sync", app.window, 640, 480)
    for way_x, way_y in [(0, 200)] * 3 + [(-100, 0)] * 3:
        app.xdotool("mousemove_relative", "--", way_x, way_y, "sleep", 0.15)
    app.press("p")
    app.wait_for_title("Paused")
    app.xdotool("mousemove", 1000, 600, "sleep", 0.2)
    assert pointer_x() == 1000
    assert app.stop() == 0
    assert verify(load_replay(tmp_path / "game.replay")).game.paddle.x < 100


def test_full_screen_goes_on_and_off_without_moving_the_paddle(launch, tmp_path):
    app = launch("play", "--record", tmp_path / "game.replay")
    app.wait_for_title("Level 1")
    for fullscreen in (True, False):
        app.press("F11")
        wait_until(lambda now=fullscreen: Store(print).settings.fullscreen == now, "the switch")
        app.wait_for_window()
        time.sleep(0.2)
    assert app.stop() == 0
    game = verify(load_replay(tmp_path / "game.replay")).game
    assert game.paddle.x == pytest.approx(game.court.center.x, abs=2)


def test_it_starts_with_no_standard_streams(launch):
    app = launch("-c", 'exec "$0" play <&- >&- 2>&-', BREAKOUT, command="sh")
    app.wait_for_title("Level 1")
    assert app.stop() == 0


def test_a_walk_from_the_title_to_a_high_score(launch, breakout_home):
    (breakout_home / "levels").mkdir()
    (breakout_home / "levels" / "mine.txt").write_text("9999999999\n" * 18)
    app = launch()
    app.wait_for_title("")
    app.press("Down", "Down", "Down", "Return")
    app.wait_for_title("Levels")
    app.press("Left", "Down", "Right", "Return")
    app.wait_for_title("Level 1")
    app.press("space")
    wait_until(saved_score, "an autosave with a score")
    app.press("Escape")
    app.wait_for_title("Paused")
    app.press("Up", "Return")
    assert app.wait_for_exit() == 0
    score_at_quitting = saved_score()

    app = launch()
    app.wait_for_title("")
    app.press("Return")
    app.wait_for_title("Paused")
    app.press("Return")
    app.wait_for_title("Level 1")
    app.xdotool("keydown", "f")
    wait_until(lambda: app.press("space") or app.title() == "Breakout - Game over", "the last life")
    app.xdotool("keyup", "f")
    app.press("Left")  # From the retry to the name.
    app.type("Ada W")
    app.press("Return", "Escape")
    app.wait_for_title("")
    assert app.stop() == 0

    store = Store(print)
    (table,) = store.records().tables
    (entry,) = table.scores
    assert entry.name == "Ada W"
    assert entry.score >= score_at_quitting > 0
    assert store.saved_games() == []


AS_ON_APPLE_SILICON = """
import ctypes, pyglet.app
loop = pyglet.app.event_loop
loop.idle = lambda idle=loop.idle: ctypes.CFUNCTYPE(None)(idle)() or 0.01
"""


@pytest.mark.parametrize("loop", ["", AS_ON_APPLE_SILICON], ids=["usual", "in a callback"])
def test_an_unexpected_error_saves_a_replay_and_says_where(display, breakout_home, loop):
    program = loop + (
        "from breakout.game import tick; tick.run_chain = lambda *_: 1 / 0\n"
        "from breakout.cli import main; raise SystemExit(main(['play']))"
    )
    env = {**os.environ, "DISPLAY": display}
    done = subprocess.run(
        [sys.executable, "-c", program], env=env, capture_output=True, text=True, timeout=60
    )
    (replay,) = breakout_home.glob("replays/crash-*")
    assert done.returncode == 1
    assert "ZeroDivisionError" in done.stderr
    assert str(replay) in done.stderr
    assert load_replay(replay).length == 1


def test_with_no_display_it_says_what_is_missing_and_what_works(display):
    env = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    done = subprocess.run([BREAKOUT], env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    first, second = done.stderr.splitlines()
    assert "no display" in first
    assert "check, show, convert" in second


def test_with_an_old_opengl_it_says_what_is_missing(display):
    env = {**os.environ, "DISPLAY": display, "MESA_GL_VERSION_OVERRIDE": "2.1"}
    done = subprocess.run([BREAKOUT], env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert done.stderr.startswith("breakout: cannot start OpenGL 3.3")
    assert "Traceback" not in done.stderr
