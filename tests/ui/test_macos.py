"""The window, sent the events that pyglet's Cocoa view would send it. No Mac is needed."""

import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

from arcade import key

from breakout.ui import system
from breakout.ui.options.settings import KeysScreen
from breakout.ui.screen import Question
from breakout.ui.title import TitleScreen
from tests.ui.driving import choose, edit, focused, paddle_path, play, run, screens, show

A, S, Z, SEMICOLON, SECTION, COMMA, COMMAND, DOWN = 0, 1, 6, 41, 10, 43, 55, 125
RUSSIAN = {A: "ф", S: "ы", Z: "я", SEMICOLON: "ж"}


class Cocoa:
    """Stands for the application, its delegate's class, and Quartz."""

    def __init__(self):
        self.methods, self.layout, self.event = {}, {}, None
        self.quartz = Mock(
            CGEventCreateKeyboardEvent=Mock(side_effect=lambda source, code, down: code + 1),
            CGEventKeyboardGetUnicodeString=self._typed,
        )

    def _typed(self, event, room, length, text):
        if typed := self.layout.get(event.value - 1):
            length.contents.value, text[0] = 1, ord(typed)

    def method(self, encoding):
        return lambda function: self.methods.update({function.__name__: function})

    def send(self, handler, *arguments, kind, **facts):
        answers = {name: lambda fact=fact: fact for name, fact in facts.items()}
        self.event = SimpleNamespace(type=lambda: kind, **answers)
        handler(*arguments)
        self.event = None


@pytest.fixture
def cocoa(monkeypatch):
    cocoa = Cocoa()
    app = Mock()
    app.NSApplication.sharedApplication().currentEvent = lambda: cocoa.event
    app._AppDelegate_Implementation._AppDelegate = cocoa
    monkeypatch.setitem(sys.modules, "pyglet.app.cocoa", app)
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.cocoapy", Mock(quartz=cocoa.quartz))
    monkeypatch.setattr("breakout.ui.desktop_window.this_system", system.MacOS)
    return cocoa


@pytest.fixture
def mac(cocoa, window):
    """Its `down` and `up` take a Mac's key code, and the symbol that pyglet makes of it."""

    def down(code, symbol, modifiers=0):
        cocoa.send(window.on_key_press, symbol, modifiers, kind=10, keyCode=code)

    def up(code, symbol):
        cocoa.send(window.on_key_release, symbol, 0, kind=11, keyCode=code)

    return SimpleNamespace(down=down, up=up)


@pytest.mark.parametrize("code", [SEMICOLON, SECTION])
def test_a_key_with_no_symbol_is_harmless_everywhere(mac, window, tmp_path, code):
    for open_screen in (
        lambda: show(window, TitleScreen),
        lambda: play(window),
        lambda: edit(window, tmp_path),
    ):
        open_screen()
        screen = window.top
        mac.down(code, None)
        run(window, 0.1)
        mac.up(code, None)
        assert (window.top, window.devices.keyboard.held) == (screen, set())


def test_cyrillic_keys_steer_can_be_bound_and_show_their_names(mac, cocoa, window):
    cocoa.layout = RUSSIAN
    show(window, KeysScreen)
    choose(window, "Move right")
    mac.down(SEMICOLON, None)
    mac.up(SEMICOLON, None)
    assert window.devices.bindings.label("left", every=True) == "Left or Ф"
    assert window.devices.bindings.label("right") == "Ж"
    play(window)
    for code, way in ((A, -1), (SEMICOLON, 1)):
        mac.down(code, None)
        before, after = paddle_path(window, 1)
        mac.up(code, None)
        assert (after - before) * way > 0
        assert len(set(paddle_path(window, 2))) == 1


def test_a_key_is_released_even_if_shift_has_changed_its_symbol(mac, window):
    mac.down(COMMA, key.COMMA)
    mac.up(COMMA, key.LESS)
    assert window.devices.keyboard.held == set()


@pytest.mark.parametrize("symbol", [key.Z, None])
def test_one_cmd_z_undoes_one_change_though_no_release_comes(mac, window, tmp_path, symbol):
    history = edit(window, tmp_path).document.history
    mac.down(COMMAND, key.LCOMMAND, key.MOD_COMMAND)
    for columns in (6, 5):
        mac.down(Z, symbol, key.MOD_COMMAND)
        run(window, 1)
        assert history.design.columns == columns


def test_a_key_that_is_let_go_under_cmd_does_not_stay_down(mac, window):
    show(window, TitleScreen)
    mac.down(DOWN, key.DOWN)
    mac.down(COMMAND, key.LCOMMAND, key.MOD_COMMAND)
    mac.up(COMMAND, key.LCOMMAND)
    run(window, 0.5)
    assert (focused(window), window.devices.keyboard.held) == ("Runs", set())


def quit_by_cmd_q(cocoa, window):
    terminates = cocoa.methods["applicationShouldTerminate_"](None, None)
    window.dispatch_events()
    assert not terminates, "the event loop must end by itself, so that the saves are flushed"


def test_cmd_q_asks_about_unsaved_work(cocoa, window, tmp_path):
    edit(window, tmp_path)
    quit_by_cmd_q(cocoa, window)
    assert isinstance(window.top, Question)


def test_cmd_q_saves_the_game(cocoa, window):
    play(window)
    window.on_key_press(key.SPACE, 0)
    run(window, 0.5)
    quit_by_cmd_q(cocoa, window)
    window.app.store.flush()
    assert (screens(window), len(window.app.store.saved_games())) == ([], 1)


@pytest.mark.parametrize(
    ("trackpad", "amounts", "steps"),
    [(True, [-0.5] * 7, [1]), (False, [0.1, 0.1, -2], [-1, -1, 2])],
)
def test_scrolling_goes_the_right_way(cocoa, window, monkeypatch, trackpad, amounts, steps):
    show(window, TitleScreen)
    seen = []
    monkeypatch.setattr(window.top, "on_mouse_scroll", lambda *scroll: seen.append(scroll[-1]))
    for amount in amounts:
        scroll = window.on_mouse_scroll
        cocoa.send(scroll, 0, 0, 0, amount, kind=22, hasPreciseScrollingDeltas=trackpad)
    assert seen == steps


def test_a_captured_mouse_on_retina_is_as_fast_with_a_button_down(cocoa, window, monkeypatch):
    window.app.settings.capture_mouse = True
    slides = []
    monkeypatch.setattr(play(window), "on_mouse_motion", lambda x, y, dx, dy: slides.append(dx))
    monkeypatch.setattr(window, "get_pixel_ratio", lambda: 2)
    window.on_mouse_motion(0, 0, 20, 0)  # Ten points, which pyglet scales here
    window.on_mouse_drag(0, 0, 10, 0, 1, 0)  # but not here.
    assert slides == [20 / window.stage.scale] * 2


def test_the_pointer_is_free_after_switching_away_and_back(cocoa, window, monkeypatch):
    window.app.settings.capture_mouse = True
    monkeypatch.setattr(window, "set_exclusive_mouse", (captures := []).append)
    play(window)
    window.on_deactivate()
    run(window, 0.1)
    window.set_exclusive_mouse(True)  # As pyglet does when the focus returns.
    window.on_activate()
    assert (window.top.caption, captures[-1]) == ("Paused", False)
