"""Keyboard layouts on X11, with real key events. Keys are given by their X key codes."""

import shutil
import subprocess
import time

import pytest

from tests.ui.desktop import PACKAGES, skip_without_arcade

skip_without_arcade()

from importlib import import_module

from breakout.ui.editor.fields import Field
from breakout.ui.editor.form import Form
from breakout.ui.options.settings import SettingsScreen
from tests.ui.driving import edit, focused, play, show, tap

Q, W, E, P, A, S, D, J, Z = 24, 25, 26, 33, 38, 39, 40, 44, 52
EQUALS, COMMA, CTRL, SHIFT, ALT_GR = 21, 59, 37, 50, 108


class Typist:
    def __init__(self, window):
        self._window = window

    def use(self, layout):
        subprocess.run(["setxkbmap", layout], check=True)
        self.send("windowfocus", self._window._window, "key", SHIFT)

    def send(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], check=True)
        for _ in range(2):
            time.sleep(0.02)
            self._window.display.select()  # As the event loop does.
            self._window.dispatch_events()

    def actions_of(self, code):
        self.send("keydown", code)
        actions = self._window.devices.held_actions()
        self.send("keyup", code)
        return actions


@pytest.fixture
def typist(window):
    if not hasattr(window, "_x_display"):
        pytest.skip("it changes the layout with setxkbmap, which needs X11")
    if not shutil.which("setxkbmap"):
        pytest.skip(f"window tests need these packages: {PACKAGES}")
    window._enable_event_queue = False
    yield Typist(window)
    subprocess.run(["setxkbmap", "us"], check=True)
    window.display.select()


@pytest.mark.parametrize(
    ("layout", "names", "undo"),
    [("us", "ADP", Z), ("ru", "ФВЗ", Z), ("gr", "ΑΔΠ", Z), ("fr", "QDP", W)],
)
def test_movement_goes_by_place_and_shortcuts_by_letter(
    typist, window, tmp_path, layout, names, undo
):
    typist.use(layout)
    play(window)
    assert [typist.actions_of(code) for code in (A, D, Q)] == [{"left"}, {"right"}, set()]
    labels = [
        window.devices.bindings.label(name, every=True) for name in ("left", "right", "pause")
    ]
    assert "".join(label[-1] for label in labels) == names
    typist.send("key", P)
    assert window.top.caption == "Paused"

    document = edit(window, tmp_path).document
    typist.send("keydown", CTRL, "key", undo, S, "keyup", CTRL)
    assert (document.history.design.columns, document.unsaved) == (6, False)


@pytest.mark.parametrize(
    ("layout", "stored", "code", "label"),
    [("fr", "A", Q, "A"), ("ru", "user_key(19)", W, "Ц"), ("ru", "Z", Z, "Я")],
)
def test_a_key_that_release_1_stored_still_works(typist, window, layout, stored, code, label):
    window.app.settings.keys = {"rewind": [stored]}
    typist.use(layout)
    assert (typist.actions_of(code), window.devices.bindings.label("rewind")) == ({"rewind"}, label)


def test_a_key_works_again_after_shift_came_between_its_press_and_release(typist, window):
    window.app.settings.keys = {"left": ["COMMA"]}
    typist.use("us")
    typist.send("keydown", COMMA, "keydown", SHIFT, "keyup", COMMA, "keyup", SHIFT)
    assert window.devices.keyboard.held == set()
    assert typist.actions_of(COMMA) == {"left"}


def test_the_names_follow_a_switch_to_the_second_layout(typist, window):
    typist.use("us,ru")
    xlib = import_module("pyglet.libs.x11.xlib")
    for group, name in ((1, "Ф"), (0, "A")):
        xlib._lib.XkbLockGroup(window._x_display, 0x100, group)
        tap(window, "LSHIFT")
        assert window.devices.bindings.label("left", every=True) == f"Left or {name}"


def test_a_key_works_again_after_it_was_released_in_another_window(typist, window):
    typist.use("us")
    window.set_size(640, 480)
    typist.send("keydown", A)
    typist.send("windowfocus", window._get_root(), "mousemove", 1279, 719, "keyup", A)
    typist.use("us")
    assert typist.actions_of(A) == {"left"}


@pytest.mark.parametrize("toggles", [0, 2])
def test_dead_keys_and_alt_gr_type_their_letters(typist, window, toggles):
    field = Field("Name", "")
    show(window, Form, "Details", [field], print)
    tap(window, *["F11"] * toggles)
    typist.send("mousemove", "--window", window._window, 200, 200)
    typist.use("de")
    typist.send("key", J, EQUALS, E)
    typist.use("pl")
    typist.send("keydown", ALT_GR, "key", A, "keyup", ALT_GR)
    assert field.text == "jéą"


def test_shift_tab_is_still_tab(window, typist):
    typist.use("us")
    show(window, SettingsScreen)
    typist.send("key", "Tab", "Tab", "shift+Tab")
    assert focused(window) == "Difficulty"
