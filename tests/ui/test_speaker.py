"""From a game's events, through pyglet's real `Player`, to a sound card that the test holds."""

import gc
import weakref
from unittest.mock import Mock

import pytest

from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

from breakout import Vec2
from breakout.art.sounds import synthesize
from breakout.storage.settings import Settings
from breakout.ui import speaker
from tests.ui.driving import play, run, tap


class SoundCard:
    """It fails as pyglet's XAudio2 driver does when the last device goes and comes back."""

    sample_formats = ("S16",)

    def __init__(self):
        self.heard, self.playing, self.plugged_in, self.now = [], [], True, 100.0

    def create_audio_player(self, source, player):
        if not self.plugged_in:
            raise AttributeError("'NoneType' object has no attribute 'CreateSourceVoice'")
        samples, output = source.get_audio_data(10**7).data, Mock()
        output.play = lambda: self.heard.append(samples)
        self.playing.append((output, weakref.proxy(player)))
        return output

    def unplug(self):
        self.plugged_in = False
        for output, _ in self.playing:
            output.delete.side_effect = output.clear.side_effect = AttributeError("no voice")

    def plug_in(self):
        self.plugged_in = True
        for _, player in self.playing:
            player.dispatch_event("on_driver_reset")

    def has_heard(self, name):
        return any(samples and synthesize(name, 0).endswith(samples) for samples in self.heard)


@pytest.fixture
def card(monkeypatch):
    card = SoundCard()
    monkeypatch.setattr("pyglet.media.drivers._audio_driver", card)
    monkeypatch.setattr(speaker, "monotonic", lambda: card.now)
    return card


@pytest.mark.parametrize("muted", [False, True])
def test_a_played_game_is_heard(card, window, muted):
    window.settings.muted = muted
    game = play(window, "RRRRRRRRRR").playthrough.game
    tap(window, "SPACE")
    run(window, 2 / 64)
    game.add_ball(Vec2(270, 660), Vec2(0, 380))
    run(window, 0.5)
    assert [card.has_heard(name) for name in ("serve", "brick-broken")] == [not muted] * 2


def test_sound_survives_unplugging_and_comes_back(card):
    sound = speaker.Speaker(Settings())
    sound.play("serve")
    sound.play("countdown")
    card.unplug()
    card.playing[0][1].dispatch_event("on_eos")
    card.now += 5
    sound.play("menu-move")
    gc.collect()
    card.plug_in()
    card.now += 5
    sound.play("menu-accept")
    assert [card.has_heard(name) for name in ("menu-move", "menu-accept")] == [False, True]


def test_a_name_with_no_sound_is_silent(card):
    speaker.Speaker(Settings()).play("no-such-event")
    assert card.heard == []
