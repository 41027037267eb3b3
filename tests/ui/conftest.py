import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from breakout.ui.launch import open_window
from tests.ui.desktop import PACKAGES, App

OPEN_A_WINDOW = (
    "import pyglet; pyglet.window.Window(config=pyglet.gl.Config(major_version=3, minor_version=3))"
)


@contextmanager
def virtual_display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip(f"window tests need these packages: {PACKAGES}")
    reader, writer = os.pipe()
    server = subprocess.Popen(
        [
            "Xvfb",
            "-displayfd",
            str(writer),
            "-screen",
            "0",
            "1280x720x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ],
        pass_fds=[writer],
        stderr=subprocess.DEVNULL,
    )
    os.close(writer)
    try:
        with os.fdopen(reader) as pipe:
            name = ":" + pipe.readline().strip()
        env = {**os.environ, "DISPLAY": name}
        if subprocess.run(
            [sys.executable, "-c", OPEN_A_WINDOW], env=env, capture_output=True
        ).returncode:
            pytest.skip(f"window tests need OpenGL 3.3, from these packages: {PACKAGES}")
        yield name
    finally:
        server.terminate()
        server.wait()


@pytest.fixture(scope="session")
def display():
    """The name of a 1280 x 720 X display that this test run starts."""
    with virtual_display() as name:
        yield name


@pytest.fixture(scope="session")
def own_display():
    """One for windows of this very process, where they cannot take the focus from a command's."""
    with virtual_display() as name:
        yield name


@pytest.fixture
def window(own_display, monkeypatch):
    """A real window with no event loop: the test calls its handlers, and so sets the clock."""
    monkeypatch.setenv("DISPLAY", own_display)
    window = open_window()
    window.settings.capture_mouse = False  # So that a test can put the pointer where it likes.
    yield window
    window.quit()
    window.store.flush()
    window.close()


@pytest.fixture
def launch(display, tmp_path):
    """Starts `breakout` with the given arguments, and returns once its window has the focus."""
    apps = []

    def start(*arguments, **options):
        apps.append(App(display, arguments, tmp_path / f"output-{len(apps)}.txt", **options))
        apps[-1].wait_for_window()
        return apps[-1]

    yield start
    for app in apps:
        app.process.kill()
        app.process.wait()
