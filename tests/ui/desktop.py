"""Starts the installed command on a virtual display, and works it as a person would."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

BREAKOUT = Path(sys.executable).with_name("breakout")
PATIENCE = 60
PACKAGES = "xvfb xauth xdotool libgl1 libgl1-mesa-dri libfontconfig1 libxrender1 x11-xkb-utils"


def skip_without_arcade():
    """For the top of a test file that imports screens."""
    try:
        import arcade  # noqa: F401
    except Exception:
        pytest.skip(f"arcade needs these packages: {PACKAGES}", allow_module_level=True)


def wait_until(condition, what, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, (
            f"gave up waiting for {what() if callable(what) else what}"
        )
        time.sleep(0.05)
    return result


class App:
    """One running copy of the game."""

    def __init__(self, display, arguments, log, command=BREAKOUT, cwd=None):
        self.env = {**os.environ, "DISPLAY": display}
        self.log = log
        with log.open("w") as output:
            self.process = subprocess.Popen(
                [command, *map(str, arguments)], env=self.env, stdout=output, stderr=output, cwd=cwd
            )
        self.window = None

    def wait_for_window(self):
        self.window = wait_until(self._find_window, "the window").split()[0]
        self.xdotool("windowfocus", "--sync", self.window)

    def _find_window(self):
        assert self.process.poll() is None, self.output()
        return self.xdotool("search", "--onlyvisible", "--name", "^Breakout", check=False)

    def xdotool(self, *arguments, check=True):
        command = ["xdotool", *map(str, arguments)]
        done = subprocess.run(
            command, env=self.env, capture_output=True, text=True, timeout=PATIENCE
        )
        assert not (check and done.returncode), done.stderr + self.output()
        return done.stdout.strip()

    def title(self):
        return self.xdotool("getwindowname", self.window)

    def wait_for_title(self, caption):
        """Until the top screen's caption is exactly this. The title screen's is empty."""
        title = f"Breakout - {caption}" if caption else "Breakout"
        wait_until(lambda: self.title() == title, lambda: f"{title!r}; it is {self.title()!r}")

    def press(self, *keys):
        self.xdotool("key", "--delay", 40, *keys)

    def hold(self, key, seconds):
        self.xdotool("keydown", key, "sleep", seconds, "keyup", key)

    def type(self, text):
        self.xdotool("type", "--delay", 30, text)

    def point(self, x, y):
        """In pixels from the window's top left corner."""
        self.xdotool("mousemove", "--window", self.window, round(x), round(y))

    def click(self, x, y, button=1):
        self.point(x, y)
        self.xdotool("click", button)

    def output(self):
        return self.log.read_text()

    def wait_for_exit(self):
        return self.process.wait(PATIENCE)

    def stop(self):
        """Ask it to quit, as a desktop does at log-out. Returns its exit status."""
        self.process.send_signal(signal.SIGTERM)
        return self.wait_for_exit()
