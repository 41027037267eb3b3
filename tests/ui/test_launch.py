"""What a player is told when the game cannot start."""

import sys

import pytest

from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

from pyglet.gl import ContextException

from breakout.ui import launch


@pytest.fixture
def fail_with(monkeypatch):
    def start(error):
        def open_window(store, notices):
            raise error

        monkeypatch.setattr("breakout.ui.window.BreakoutWindow", open_window)
        assert launch.run(print) == 1

    return start


@pytest.mark.parametrize(
    ("error", "blame"),
    [
        (ContextException("too old"), "cannot start OpenGL 3.3"),
        (ModuleNotFoundError("No module named 'pymunk'"), "a Python package is missing"),
        (ImportError("DLL load failed"), "a library cannot be loaded"),
        (PermissionError("the font is locked"), "cannot open the window"),
    ],
)
def test_an_error_at_the_start_is_blamed_on_its_cause(fail_with, capsys, error, blame):
    fail_with(error)
    said = capsys.readouterr().err
    assert said.startswith(f"breakout: {blame} ({type(error).__name__}: {error}).")
    assert ("graphics driver" in said) == ("OpenGL" in blame)


def test_with_no_console_the_system_shows_the_error(fail_with, monkeypatch):
    shown = []
    monkeypatch.setattr(type(launch.this_system()), "show_error", staticmethod(shown.append))
    for name in ("stderr", "__stderr__"):
        monkeypatch.setattr(sys, name, None)
    fail_with(ContextException("too old"))
    assert ["too old" in message for message in shown] == [True]
