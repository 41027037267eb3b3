"""What Windows does differently. The first tests run anywhere, and the last only there."""

import ctypes
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

from arcade import key

from breakout.ui import voices
from breakout.ui.editor.fields import Field
from breakout.ui.editor.form import Form
from breakout.ui.system import Windows
from tests.ui.driving import show, tap


@pytest.mark.parametrize("alt", [key.MOD_ALT, 0])
def test_alt_gr_is_not_ctrl(window, alt):
    field = Field("Name", "")
    show(window, Form, "Details", [field], print)
    tap(window, "P")
    window.on_text("Paj")
    for symbol in (key.LCTRL, key.RALT, key.A):
        window.on_key_press(symbol, key.MOD_CTRL | alt * (symbol != key.LCTRL))
    window.on_text("ąk")
    assert field.text == "Pająk"
    assert key.LCTRL not in window.devices.keyboard.held


@pytest.mark.parametrize(
    ("width", "height", "scale"), [(1920, 1080, 1.5), (1366, 768, 1), (1920, 1080, 1.75)]
)
def test_the_window_fits_above_the_taskbar(monkeypatch, width, height, scale):
    taskbar, title_bar = 48 * scale, 39 * scale
    monkeypatch.setattr(Windows, "work_area", lambda self: [0, 0, width, height - taskbar])
    across, down = Windows().fit(SimpleNamespace(get_scale=lambda: scale), 1280, 720)
    assert 0.95 * height < down * scale + title_bar + taskbar <= height
    assert across / down == pytest.approx(16 / 9, abs=0.01)


def test_a_captured_mouse_is_as_fast_with_a_button_down():
    moved = Windows().slide_pixels(10, 1.5, dragging=False)
    assert Windows().slide_pixels(15, 1.5, dragging=True) == moved  # pyglet scales only a drag.


def test_no_destroyed_voice_is_left_for_the_next_sound_device(monkeypatch):
    destroy = Mock()
    engine = SimpleNamespace(_destroy_voices=destroy, _emitting_voices=["a voice"])
    monkeypatch.setattr("pyglet.media.drivers._audio_driver", Mock(_xa2_driver=engine))
    monkeypatch.setattr(voices, "this_system", Windows)
    voices.open_device()
    engine._destroy_voices()
    assert (destroy.call_count, engine._emitting_voices) == (1, [])


if sys.platform == "win32":

    def test_a_key_steers_by_its_scan_code(window):
        ctypes.windll.user32.SendMessageW(window._hwnd, 0x100, ord("Q"), 0x1E << 16)  # AZERTY's.
        window.dispatch_events()
        assert (window.devices.keyboard.held, window.devices.held_actions()) == ({key.Q}, {"left"})

    def test_a_frame_in_a_window_waits_for_the_compositor(window, monkeypatch):
        waits = []
        compositor = SimpleNamespace(DwmFlush=lambda: waits.append(1))
        monkeypatch.setattr("pyglet.window.win32._dwmapi", compositor)
        monkeypatch.setattr(window, "_dwm_composition_enabled", lambda: True)
        window.flip()
        assert waits == [1]
