"""Programs that play in a real window."""

import os
import subprocess
import sys

import pytest

from breakout.playthrough.playback import verify
from breakout.storage.replay import load_replay
from tests.examples import ROOT

BOT = """from breakout import Intent

def intent(game):
    if game.score:
        raise RuntimeError("enough")
    return Intent(fire=True)
"""


def python(display, *arguments):
    env = {**os.environ, "DISPLAY": display, "PYTHONPATH": str(ROOT)}
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)


def test_a_bot_plays_is_recorded_sets_no_record_and_is_told_its_mistake(
    display, breakout_home, tmp_path
):
    bot, level, replay = tmp_path / "bot.py", tmp_path / "level.toml", tmp_path / "bot.replay"
    bot.write_text(BOT)
    level.write_text("layout = 'RRRRRRRRRR'\nball_speed = 2")
    done = python(display, "-m", "breakout", "play", level, "--bot", bot, "--record", replay)
    assert (done.returncode, "bot.py:5: RuntimeError: enough" in done.stderr) == (1, True)
    assert "Traceback" not in done.stderr
    assert verify(load_replay(replay)).game.score == 100
    assert [*breakout_home.glob("scores.json"), *breakout_home.glob("saves/*")] == []


def test_a_bot_plays_a_run_that_enters_no_history(display, breakout_home, tmp_path):
    bot, replay = tmp_path / "bot.py", tmp_path / "bot.replay"
    bot.write_text(
        BOT.replace("game.score", "game.in_flight").replace("fire=True", "fire=1, choose=1")
    )
    done = python(display, "-m", "breakout", "run", "--bot", bot, "--record", replay)
    assert (done.returncode, "bot.py:5: RuntimeError: enough" in done.stderr) == (1, True)
    assert len(verify(load_replay(replay)).game.perks) == 1
    assert [*breakout_home.glob("runs*"), *breakout_home.glob("saves/*")] == []


def test_a_second_ctrl_c_stops_a_bot_that_hangs_and_shows_where(display, tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text("import signal\ndef intent(game):\n while True: signal.raise_signal(2)\n")
    done = python(display, "-m", "breakout", "play", "--bot", bot)
    assert (done.returncode, "bot.py:3: it hung" in done.stderr) == (1, True)


def test_the_environment_shows_its_picture_to_a_human(display):
    pytest.importorskip("gymnasium")
    program = """
import gymnasium, pyglet
env = gymnasium.make("breakout.gym:ArcadeBreakout-v0", render_mode="human")
env.reset()
env.step(1)
[window] = pyglet.app.windows
window.flip = lambda: print(len(set(pyglet.image.get_buffer_manager().get_color_buffer().get_image_data().get_data())))
env.step(0)
env.close()
"""  # noqa: E501
    done = python(display, "-c", program)
    assert int(done.stdout) > 100, done.stderr
