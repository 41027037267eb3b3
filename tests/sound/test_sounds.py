from unittest.mock import Mock

import numpy as np
import pytest

from benchmarks.music import AtOnce, as_samples, click
from breakout import Game
from breakout.formats import parse_toml
from breakout.game.events import Event, EventKind
from breakout.game.model.pieces import Boss
from breakout.sound import SAMPLE_RATE
from breakout.sound.cues import Cue, cue_of
from breakout.sound.mixer import Mixer
from breakout.sound.music import MUSIC_PEAK
from breakout.sound.sounds import SOUNDS, Sound, sound_of
from breakout.sound.synthesis import frames_in

LEVEL = parse_toml("layout = 'RRRRRRRRRR'")


def mixer_for(track="title"):
    mixer = Mixer(AtOnce())
    mixer.follow(Cue(track), volume=1, music_volume=1)
    return mixer


def heard(sound, track="title"):
    return as_samples(mixer_for(track).start_sound(sound, 0))


def game_with(**facts):
    plain = {"level": LEVEL, "level_index": 0, "combo": 0, "boss": None}
    return Mock(court=Game([LEVEL]).court, **plain | facts)


def test_the_sounds_differ_and_none_clicks():
    sounds = {name: heard(Sound(name)) for name in SOUNDS}
    assert len({samples.tobytes() for samples in sounds.values()}) == len(SOUNDS)
    for name, samples in sounds.items():
        assert np.abs(samples).max() > 0.05, name
        assert click(np.pad(samples, ((200, 200), (0, 0)))) < -55, name


@pytest.mark.parametrize(("track", "notes"), [("meadow", "G A B D E"), ("boss", "C Eb F G Bb")])
def test_bricks_climb_with_the_combo_in_the_key_of_the_track(track, notes):
    def pitch(combo):
        sound = sound_of(Event(EventKind.BRICK_BROKEN), game_with(combo=combo))
        hertz = np.abs(np.fft.rfft(heard(sound, track)[:, 0], SAMPLE_RATE)).argmax()
        return round(69 + 12 * np.log2(hertz / 440))

    names = ["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"]
    pitches = [pitch(combo) for combo in range(0, 21, 2)]
    assert pitches == sorted(set(pitches))
    assert {names[pitch % 12] for pitch in pitches} == set(notes.split())
    assert {pitch(combo) for combo in range(22, 34)} == set(pitches[5:])


def test_a_sound_comes_from_where_it_happens():
    def share_on_the_right(x, y=100):
        left, right = heard(sound_of(Event(EventKind.WALL_HIT, x, y), game)).max(axis=0) ** 2
        return right / (left + right)

    game = game_with()
    assert 0 < share_on_the_right(game.court.left) < 0.1
    assert 0.9 < share_on_the_right(game.court.right) < 1
    assert share_on_the_right(game.court.center.x) == share_on_the_right(0, y=0) == 0.5


def test_every_sound_at_once_on_one_side_does_not_clip_the_loudest_music():
    mixer, mix, started = mixer_for(), np.zeros((frames_in(6), 2)), 0
    for tick in range(128):
        for name in SOUNDS:
            if data := mixer.start_sound(Sound(name, pan=1), tick / 64):
                mix[frames_in(tick / 64) :][: len(data) // 4] += np.abs(as_samples(data))
                started += 1
    assert started > 20
    assert 0.7 < mix.max() + MUSIC_PEAK <= 1


def test_a_sound_is_not_doubled_within_a_moment():
    mixer = mixer_for()
    assert [bool(mixer.start_sound(Sound("shot"), now)) for now in (0, 0.02, 0.1)] == [1, 0, 1]


def test_the_track_is_the_themes_unless_a_boss_lives():
    assert cue_of(game_with(), "cosmos") == Cue("cosmos", 0)
    for phase, intensity in ((0, 2), (1, 3)):
        assert cue_of(game_with(boss=Boss(9, phase)), "cosmos") == Cue("boss", intensity)


def test_a_track_that_does_not_exist_is_silent():
    assert mixer_for("misspelt").music.read(4000) == bytes(4000)


def test_the_intensity_grows_with_the_combo():
    cues = [cue_of(game_with(combo=combo), "reef") for combo in (3, 4, 10, 20, 99)]
    assert [cue.intensity for cue in cues] == [0, 1, 2, 3, 3]


def test_the_bell_climbs_with_the_multiplier():
    rose = Event(EventKind.MULTIPLIER_ROSE)
    notes = [sound_of(rose, game_with(multiplier=times)).semitones for times in range(2, 12)]
    assert notes == sorted(set(notes))
