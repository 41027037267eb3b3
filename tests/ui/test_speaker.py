"""From screens and events, through pyglet's real `Player`, to a sound card that the test holds."""

import gc
import sys
import threading
import time
import weakref
from contextlib import closing
from unittest.mock import Mock

import numpy as np
import pytest

from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

import pyglet.media
from pyglet.media.drivers.silent.adaptation import SilentDriver
from pyglet.media.exceptions import MediaException

from breakout import Vec2
from breakout.sound.cues import Cue
from breakout.storage.settings import Settings
from breakout.ui import speaker
from breakout.ui.options.settings import SettingsScreen
from breakout.ui.title import TitleScreen
from tests.ui.driving import play, run, show, tap

TEN_SECONDS = 10 * 44_100 * 4


class SoundCard:
    """It fails as pyglet's XAudio2 driver does when the last device goes and comes back."""

    sample_formats = ("S16",)

    def __init__(self):
        self.sounds, self.playing, self.plugged_in, self.now = [], [], True, 100.0
        self.music = None

    def create_audio_player(self, source, player):
        if not self.plugged_in:
            raise AttributeError("'NoneType' object has no attribute 'CreateSourceVoice'")
        data, output = source.get_audio_data(TEN_SECONDS), Mock()
        if data.length == TEN_SECONDS:
            self.music = player
        else:
            output.play = lambda: self.sounds.append(stereo(data))
        self.playing.append((output, weakref.proxy(player)))
        return output

    def unplug(self):
        self.plugged_in = False
        for output, _ in self.playing:
            for method in (output.delete, output.clear, output.set_volume):
                method.side_effect = AttributeError  # An instance would keep the voice alive.

    def plug_in(self):
        self.plugged_in = True
        for _, player in self.playing:
            player.dispatch_event("on_driver_reset")

    def plays_music(self):
        return self.music and stereo(self.music.source.get_audio_data(4096)).any()


def stereo(data):
    return np.frombuffer(data.data, np.int16).reshape(-1, 2)


def until(is_so, step=lambda: None):
    deadline = time.monotonic() + 30
    while not is_so():
        assert time.monotonic() < deadline
        step()
        time.sleep(0.002)


@pytest.fixture
def card(monkeypatch):
    card = SoundCard()
    monkeypatch.setattr("pyglet.media.drivers._audio_driver", card)
    monkeypatch.delitem(sys.modules, "pyglet.media.drivers.pulse", raising=False)
    monkeypatch.setattr(speaker, "monotonic", lambda: card.now)
    return card


@pytest.fixture
def settings():
    return Settings()


@pytest.fixture
def ready(card, settings):
    """A speaker that has loaded its mixer, with no window."""
    ready = speaker.Speaker(settings)
    until(lambda: ready.mixer, lambda: ready.update(Cue()))
    ready.update(Cue())
    yield ready
    ready.close()


@pytest.mark.parametrize("muted", [False, True])
def test_a_brick_is_heard_where_it_breaks(card, window, muted):
    game = play(window, "RRRRRRRRRR").playthrough.game
    until(lambda: card.music, lambda: window.on_update(0))
    window.app.settings.muted = muted
    tap(window, "SPACE")
    run(window, 2 / 64)
    card.sounds.clear()
    game.add_ball(Vec2(40, 660), Vec2(0, 380))
    run(window, 0.5)
    assert game.bricks_left == 9
    on_the_left = [sound[:, 0].max() > 2 * sound[:, 1].max() for sound in card.sounds]
    assert on_the_left == ([] if muted else [True])
    assert (card.music.volume == 0) == muted


def test_the_music_follows_the_screens(card, window):
    def cue():
        window.on_update(0)
        return window.app.speaker.mixer.music.cue

    show(window, TitleScreen)
    until(card.plays_music, lambda: window.on_update(0))
    assert cue() == Cue("title", 3)
    play(window, "RRRRRRRRRR")
    assert cue() == Cue("meadow")
    tap(window, "ESCAPE")
    assert cue() == Cue("meadow", paused=True)
    until(lambda: not card.plays_music())
    show(window, SettingsScreen)
    assert cue() == Cue("meadow")
    until(card.plays_music)


def test_the_music_has_a_volume_of_its_own(card, ready, settings):
    ready.update(Cue("reef"))
    assert card.music.volume == pytest.approx(0.7**2 * 0.8**2)
    settings.music_volume = 0
    ready.update(Cue("reef"))
    ready.play("serve")
    assert (card.music.volume, len(card.sounds)) == (0, 1)


def test_sound_survives_unplugging_and_comes_back(card, ready):
    ready.play("serve")
    ready.play("countdown")
    card.unplug()
    card.playing[1][1].dispatch_event("on_eos")
    card.music = None
    for _ in range(3):
        card.now += 5
        ready.play("menu-move")
        ready.update(Cue("reef"))
    assert (len(card.sounds), card.music) == (2, None)
    gc.collect()
    card.plug_in()

    def frame():
        card.now += 0 if card.music else 1
        ready.update(Cue("reef"))

    until(card.plays_music, frame)
    ready.play("menu-accept")
    assert len(card.sounds) == 3


def test_a_name_with_no_sound_is_silent(card, ready):
    ready.play("no-such-event")
    assert card.sounds == []


def test_nothing_is_loaded_before_the_first_frame(card, monkeypatch):
    monkeypatch.setattr(speaker, "ThreadPoolExecutor", executor := Mock())
    submit = executor().submit
    submit.return_value.done.return_value = False
    sound = speaker.Speaker(Settings())
    sound.update(Cue("title"))
    sound.play("serve")
    assert submit.call_count == 0
    sound.update(Cue("title"))
    assert submit.call_count == 1


def test_a_voice_that_is_cut_short_hands_back_its_buffers_first(card):
    speaker.Voice(lambda size: bytes(400)).delete()
    [(output, _)] = card.playing
    assert [call[0] for call in output.method_calls[-3:]] == ["stop", "clear", "delete"]


class PulseAudioDriver:
    """A connection to a server. Once it is lost, it stays lost."""

    def __init__(self, server):
        self.server, self.outputs, self.connected, self.deleted = server, [], False, False
        server.drivers.append(self)

    def connect(self):
        self.server.answers.wait(5)
        if not self.server.running:
            raise MediaException("Connection refused")
        self.connected = True

    def delete(self):
        self.deleted = True

    def create_audio_player(self, source, player):
        output = Mock(work=lambda: self.read(source, player))
        output.stop = lambda: output in self.outputs and self.outputs.remove(output)
        self.outputs.append(output)
        return output

    def read(self, source, player):
        if not self.connected:
            return self.read_when_lost(source)
        data = source.get_audio_data(TEN_SECONDS // 100)
        self.server.heard |= bool(data and player.volume and stereo(data).any())
        return None

    def read_when_lost(self, source):
        raise MediaException("Connection terminated")


class OpenALDriver(PulseAudioDriver):
    def __init__(self, server):
        super().__init__(server)
        try:
            self.connect()
        except MediaException:
            self.delete()
            raise

    def read_when_lost(self, source):
        source.get_audio_data(14 * TEN_SECONDS // 100)


class SoundServer:
    def __init__(self):
        self.drivers, self.running, self.heard, self.now = [], True, False, 100.0
        self.answers = threading.Event()
        self.answers.set()

    def stop(self):
        self.running = self.heard = False
        for driver in self.drivers:
            driver.connected = False

    def frame(self, sound):
        """A tenth of a second, in which the game asks for music and for a sound."""
        self.now += 0.1
        sound.update(Cue("reef"))
        sound.play("menu-move")
        for driver in self.drivers:
            for output in driver.outputs:
                output.work()


@pytest.fixture
def server(monkeypatch):
    server = SoundServer()
    pulse = Mock(PulseAudioDriver=lambda: PulseAudioDriver(server))
    openal = Mock(create_audio_driver=lambda: OpenALDriver(server))
    monkeypatch.setitem(sys.modules, "pyglet.media.drivers.pulse", pulse)
    monkeypatch.setattr(pyglet.media.drivers, "openal", openal, raising=False)
    monkeypatch.setattr(speaker, "monotonic", lambda: server.now)
    return server


@pytest.fixture(params=[OpenALDriver, PulseAudioDriver])
def connected(request, server, settings, monkeypatch):
    """A speaker that the server has heard."""
    driver = request.param(server)
    driver.connect()
    monkeypatch.setattr("pyglet.media.drivers._audio_driver", driver)
    with closing(speaker.Speaker(settings)) as sound:
        until(lambda: server.heard, lambda: server.frame(sound))
        yield sound


@pytest.mark.parametrize("music_volume", [80, 0])
def test_sound_comes_back_after_the_server_restarts(server, connected, settings, music_volume):
    settings.music_volume = music_volume
    stopped_at = server.now
    server.stop()
    until(lambda: len(server.drivers) > 3, lambda: server.frame(connected))
    assert server.now - stopped_at > 2
    server.running = True
    until(lambda: server.heard, lambda: server.frame(connected))
    *old, new = server.drivers
    assert type(new) is type(old[0])
    assert all(driver.deleted and not driver.outputs for driver in old)


def test_a_working_device_is_left_alone(server, connected):
    for _ in range(50):
        server.frame(connected)
        time.sleep(0.002)
    assert len(server.drivers) == 1


def test_no_frame_waits_for_a_server_that_is_slow_to_answer(server, connected):
    server.stop()
    server.answers.clear()
    started = time.monotonic()
    for _ in range(100):
        server.frame(connected)
    seconds, server.running = time.monotonic() - started, True
    server.answers.set()
    until(lambda: server.heard, lambda: server.frame(connected))
    assert seconds < 4
    assert len(server.drivers) == 2


def test_a_game_that_starts_with_no_server_finds_one_later(server, settings, monkeypatch):
    monkeypatch.setattr("pyglet.media.drivers._audio_driver", SilentDriver())
    settings.music_volume = 0
    server.stop()
    with closing(speaker.Speaker(settings)) as sound:
        until(lambda: len(server.drivers) > 1, lambda: server.frame(sound))
        assert sound.mixer is None
        server.running = True
        until(lambda: server.heard, lambda: server.frame(sound))
        server.stop()
        server.running = True
        until(lambda: server.heard, lambda: server.frame(sound))


def test_the_music_fades_while_the_window_is_minimised(card, window):
    show(window, TitleScreen)
    until(card.plays_music, lambda: window.on_update(0))
    window.on_hide()
    until(lambda: not card.plays_music(), lambda: window.on_update(0))
    window.on_show()
    until(card.plays_music, lambda: window.on_update(0))
