"""Music and sounds together: each sound in the music's key, and their sum never clipped."""

from concurrent.futures import Executor, Future
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from breakout.sound.cues import Cue
from breakout.sound.music import MUSIC_PEAK, Music
from breakout.sound.notation import pitch_of, read_line
from breakout.sound.sounds import BRICK_STEPS, SOUNDS, Sound
from breakout.sound.synthesis import FULL_SCALE, frames_in, stereo_gains, synthesize
from breakout.sound.tracks import TRACKS

_REPEAT_SECONDS = 0.04
"""The same sound twice within this is heard as one, only louder."""
_QUIETEST_SHARE = 0.15
"""A sound that would get less of its volume than this is drowned anyway."""
_PEAK_FRAMES = 441
_START_SECONDS = 0.03
"""How late a device may be to start a sound."""
_EVERY_SOUND = [
    *(Sound(name, step) for name in ("brick-broken", "multiplier-rose") for step in BRICK_STEPS),
    *map(Sound, SOUNDS),
]


class _Recording(NamedTuple):
    samples: NDArray[np.int16]
    peaks: list[float]
    """For each stretch of `_PEAK_FRAMES`, the highest sample from there to the end."""


class _Playing(NamedTuple):
    name: str
    start: float
    peaks: list[float]
    gain: float

    def peak_from(self, now: float) -> float:
        index = max(frames_in(now - self.start - _START_SECONDS), 0) // _PEAK_FRAMES
        return self.gain * self.peaks[index] if index < len(self.peaks) else 0.0


class Mixer:
    """Sounds would come late in the music's stream, so the device adds them to it.

    A device clips what is too loud. So each sound gets only the room that the others leave.
    """

    def __init__(self, worker: Executor) -> None:
        self.music = Music(worker)
        self.volume = self.music_volume = 0.0
        self._worker = worker
        self._transposition = 0
        self._playing: list[_Playing] = []
        self._to_record: list[Sound] = []
        self._job: Future[_Recording] | None = None

    def follow(self, cue: Cue, volume: float, music_volume: float) -> None:
        """The volumes go from 0 to 1. It is for the device to apply the music's."""
        if cue.track not in TRACKS:
            cue = Cue()
        if cue.track and cue.track != self.music.cue.track:
            self._transposition = TRACKS[cue.track].transposition
            self._to_record = list(_EVERY_SOUND)
        # Ahead of need, so that no frame has to, but one at a time, so that no music has to wait.
        if self._to_record and (self._job is None or self._job.done()):
            name, semitones, _ = self._to_record.pop(0)
            self._job = self._worker.submit(_record, name, semitones + self._transposition)
        self.volume, self.music_volume = volume, music_volume
        self.music.cue = cue if music_volume else cue._replace(paused=True)

    def start_sound(self, sound: Sound, now: float) -> bytes | None:
        """In 16-bit stereo, or None if it would not be heard."""
        self._playing = [other for other in self._playing if other.peak_from(now)]
        fresh = [other.name for other in self._playing if now - other.start < _REPEAT_SECONDS]
        if sound.name in fresh or not self.volume:
            return None
        samples, peaks = _record(sound.name, sound.semitones + self._transposition)
        sides = stereo_gains(sound.pan) * self.volume
        taken = MUSIC_PEAK * self.music_volume + sum(o.peak_from(now) for o in self._playing)
        # It leaves a little over, so that one loud sound does not shut out the next.
        share = min(0.75 * (1 - taken) / (float(sides.max()) * peaks[0]), 1.0)
        if share < _QUIETEST_SHARE:
            return None
        self._playing.append(_Playing(sound.name, now, peaks, share * float(sides.max())))
        stereo = np.stack([samples * gain for gain in share * sides], axis=1)
        return stereo.astype(np.int16).tobytes()


@lru_cache(len(_EVERY_SOUND))
def _record(name: str, semitones: int) -> _Recording:
    phrases = SOUNDS[name]
    seconds = max(phrase.seconds + phrase.instrument.release for phrase in phrases)
    stretches = frames_in(seconds) // _PEAK_FRAMES + 2
    mix = np.zeros(stretches * _PEAK_FRAMES, np.float32)
    for instrument, bar, length, gain in phrases:
        for text, start, end in read_line(bar):
            note = synthesize(instrument, pitch_of(text) + semitones, (end - start) * length)
            mix[frames_in(start * length) :][: len(note)] += gain * note
    peaks = np.abs(mix).reshape(stretches, -1).max(axis=1)
    from_there_on = np.maximum.accumulate(peaks[::-1])[::-1]
    return _Recording((mix * FULL_SCALE).astype(np.int16), from_there_on.tolist())
