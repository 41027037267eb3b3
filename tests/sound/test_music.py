"""Excerpts only. `python -m benchmarks.music` measures every track from end to end."""

from concurrent.futures import Future
from dataclasses import replace
from functools import cache
from itertools import islice

import numpy as np
import pytest

from benchmarks.music import AtOnce, click, listen, loudness, quietest
from breakout.sound import SAMPLE_RATE, instruments
from breakout.sound.cues import Cue
from breakout.sound.music import MUSIC_PEAK, Music
from breakout.sound.notation import Part, Section
from breakout.sound.rendering import CHUNK_FRAMES, render
from breakout.sound.synthesis import frames_in, synthesize
from breakout.sound.tracks import TRACKS

NO_CLICK = -60
EACH_TRACK = pytest.mark.parametrize("name", TRACKS)


def layers_of(track, start, seconds):
    chunks = islice(render(track, start), frames_in(seconds) // CHUNK_FRAMES + 1)
    return np.concatenate(list(chunks), axis=2)


@cache
def around_the_seam(name):
    """From 5 seconds before it to 5 after, with one layer, with two, and so on."""
    return layers_of(TRACKS[name], TRACKS[name].seconds - 5, 10).cumsum(axis=0).transpose(0, 2, 1)


@pytest.fixture
def hum(monkeypatch):
    """A track that is one steady tone in each layer, so that any jump in it stands out."""
    tone = instruments.Instrument((instruments.Overtone(1, 1, 999),))
    lines = ("A3", "E4", "C#5", "G5")
    parts = {line: Part(tone, layer, -20, line, reverb=0) for layer, line in enumerate(lines)}
    track = replace(TRACKS["title"], tempo=20, parts=parts, sections=(Section("C"),))
    monkeypatch.setitem(TRACKS, "hum", track)


def test_the_measures_know_a_standard_tone_a_jump_and_a_gap():
    tone = 0.1 * np.sin(2 * np.pi * 997 * np.arange(SAMPLE_RATE) / SAMPLE_RATE)[:, None] * [1, 1]
    assert loudness(tone) == pytest.approx(-20, abs=0.3)
    assert click(tone) < NO_CLICK < click(np.delete(tone, range(4000, 4010), axis=0))
    assert quietest(np.insert(tone, [9] * 5000, 0, axis=0)) < -90 < -24 < quietest(tone)


@pytest.mark.parametrize("instrument", ["FLUTE", "GLASS", "SQUARE_LEAD", "GROWL_BASS"])
def test_instruments_are_in_tune(instrument):
    spectrum = np.abs(np.fft.rfft(synthesize(getattr(instruments, instrument), 57, 1), SAMPLE_RATE))
    assert spectrum.argmax() == pytest.approx(220, abs=1)


@EACH_TRACK
def test_the_loop_has_no_gap_or_click_and_leaves_room_for_the_sounds(name):
    mixes = around_the_seam(name)
    assert quietest(mixes[0, frames_in(4) : frames_in(6)]) > -45
    assert click(mixes[-1]) < NO_CLICK
    assert np.abs(mixes).max() < MUSIC_PEAK


def test_the_tracks_are_equally_loud():
    levels = [loudness(around_the_seam(name)[-1, frames_in(2) :]) for name in TRACKS]
    assert max(levels) - min(levels) < 2


def test_the_second_time_round_is_in_time_with_the_first():
    track = TRACKS["boss"]
    first, second = (layers_of(track, start, 1) for start in (0, track.seconds))
    assert np.abs(first - second).max() < 0.01 < np.abs(first).max()


def test_no_change_of_cue_clicks(hum):
    music = Music(AtOnce())
    thin, full = Cue("hum"), Cue("hum", 3)
    cues = [thin, full, full._replace(paused=True), thin, Cue("reef"), full, Cue()]
    for seconds in (0.1, 0.9):
        heard = [listen(music, cue, seconds) for cue in cues]
        assert click(np.concatenate(heard)) < NO_CLICK
    assert [part[-99:].any() for part in heard] == [True, True, False, True, True, True, False]


def test_layers_join_with_the_intensity_and_leave_slowly(hum):
    def tones(intensity, seconds):
        heard = listen(music, Cue("hum", intensity), seconds)[-4410:, 0]
        spectrum = np.abs(np.fft.rfft(heard * np.hanning(4410)))
        return sum(spectrum[hertz // 10] > 5 for hertz in (220, 330, 554, 784))

    music = Music(AtOnce())
    assert [tones(intensity, 0.7) for intensity in range(4)] == [1, 2, 3, 4]
    assert [tones(2, 1), tones(2, 2.2)] == [4, 3]


def test_a_pause_keeps_the_place():
    def resumed_after(seconds):
        music = Music(AtOnce())
        listen(music, Cue("meadow"), 1)
        listen(music, Cue("meadow", paused=True), seconds)
        return listen(music, Cue("meadow"), 1)

    assert np.array_equal(resumed_after(0.5), resumed_after(5))
    assert not np.array_equal(resumed_after(0.5), listen(Music(AtOnce()), Cue("meadow"), 1))


def test_when_the_worker_stalls_the_music_fades_and_comes_back(hum):
    class Stalled:
        def submit(self, job):
            jobs.append((Future(), job))
            return jobs[-1][0]

    jobs, heard, music = [], [], Music(Stalled())
    for _ in range(3):
        heard.append(listen(music, Cue("hum"), 2.5))
        while jobs:
            future, job = jobs.pop(0)
            future.set_result(job())
    assert [(part.any(), part[-99:].any()) for part in heard] == [(0, 0), (1, 0), (1, 0)]
    assert click(np.concatenate(heard)) < NO_CLICK
