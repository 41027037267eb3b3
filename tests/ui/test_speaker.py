"""From screens and events, through pyglet's real `Player`, to a sound card that the test holds."""

import gc
import time
import weakref
from unittest.mock import Mock

import numpy as np
import pytest

from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

from breakout import Vec2
from breakout.sound.cues import Cue
from breakout.storage.settings import Settings
from breakout.ui import speaker
from breakout.ui.screens.settings import SettingsScreen
from breakout.ui.screens.title import TitleScreen
from tests.ui.driving import play, run, tap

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
                method.side_effect = AttributeError("no voice")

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
    monkeypatch.setattr(speaker, "monotonic", lambda: card.now)
    return card


@pytest.fixture
def ready(card):
    """A speaker that has loaded its mixer, with no window."""
    ready = speaker.Speaker(Settings())
    until(lambda: ready.mixer, lambda: ready.update(Cue()))
    ready.update(Cue())
    yield ready
    ready.close()


@pytest.mark.parametrize("muted", [False, True])
def test_a_brick_is_heard_where_it_breaks(card, window, muted):
    game = play(window, "RRRRRRRRRR").playthrough.game
    until(lambda: card.music, lambda: window.on_update(0))
    window.settings.muted = muted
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
        return window.speaker.mixer.music.cue

    window.push(TitleScreen(window))
    until(card.plays_music, lambda: window.on_update(0))
    assert cue() == Cue("title", 3)
    play(window, "RRRRRRRRRR")
    assert cue() == Cue("meadow")
    tap(window, "ESCAPE")
    assert cue() == Cue("meadow", paused=True)
    until(lambda: not card.plays_music())
    window.push(SettingsScreen(window))
    assert cue() == Cue("meadow")
    until(card.plays_music)


def test_the_music_has_a_volume_of_its_own(card, ready):
    ready.update(Cue("reef"))
    assert card.music.volume == pytest.approx(0.7**2 * 0.8**2)
    ready._settings.music_volume = 0
    ready.update(Cue("reef"))
    ready.play("serve")
    assert (card.music.volume, len(card.sounds)) == (0, 1)


def test_sound_survives_unplugging_and_comes_back(card, ready):
    ready.play("serve")
    ready.play("countdown")
    card.unplug()
    card.playing[0][1].dispatch_event("on_eos")
    card.now += 5
    ready.play("menu-move")
    card.now += 5
    ready.update(Cue("reef"))
    assert (len(card.sounds), card.music) == (2, None)
    gc.collect()
    card.plug_in()
    card.now += 5
    ready.play("menu-accept")
    until(card.plays_music, lambda: ready.update(Cue("reef")))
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
    voice = speaker.Voice()
    assert voice.start(lambda size: bytes(400))
    voice.delete()
    [(output, _)] = card.playing
    assert [call[0] for call in output.method_calls[-3:]] == ["stop", "clear", "delete"]
