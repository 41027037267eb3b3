import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from breakout.ui.launch import open_window
from breakout.ui.system import System
from tests.ui.desktop import PACKAGES, App

OPEN_A_WINDOW = (
    "import pyglet; pyglet.window.Window(config=pyglet.gl.Config(major_version=3, minor_version=3))"
)
STRAY_EVENTS = ("on_mouse_motion", "on_mouse_leave", "on_activate", "on_deactivate")
"""What a real desktop sends to any new window."""


def skip_without_opengl(**variables):
    command, env = [sys.executable, "-c", OPEN_A_WINDOW], {**os.environ, **variables}
    if subprocess.run(command, env=env, capture_output=True).returncode:
        pytest.skip(f"window tests need a desktop with OpenGL 3.3; on Debian, {PACKAGES}")


@contextmanager
def virtual_display():
    if sys.platform != "linux":
        pytest.skip("it sends real input with xdotool, which needs X11")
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
        skip_without_opengl(DISPLAY=name)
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
    """One for windows of this very process, where they cannot take the focus from a command's.

    Windows and macOS have only the one desktop, which needs no name.
    """
    if sys.platform == "linux":
        with virtual_display() as name:
            yield name
    else:
        skip_without_opengl()
        yield ""


@pytest.fixture
def window(own_display, monkeypatch):
    """A real window with no event loop: the test calls its handlers, and so sets the clock."""
    monkeypatch.setenv("DISPLAY", own_display)
    if sys.platform != "linux":
        # A real desktop has a scale and a taskbar. Tests want 1280 x 720 pixels on any.
        monkeypatch.setattr("arcade.pyglet.options.dpi_scaling", "real")
        monkeypatch.setattr(System, "fit", lambda self, monitor, *size: size)
    window = open_window()
    if sys.platform != "linux":
        window.push_handlers(**dict.fromkeys(STRAY_EVENTS, lambda *arguments: True))
    window.app.settings.capture_mouse = False  # So that a test can put the pointer where it likes.
    yield window
    window.quit()
    window.app.store.flush()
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
