"""Plays a track round and round, a chunk at a time, with its layers kept apart.

No track is ever whole in memory. The notes and the reverb of its end ring on over its start, so
the loop has no seam.
"""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

import numpy as np
from numpy.typing import NDArray

from breakout.sound.instruments import Instrument
from breakout.sound.notation import LAYERS, Note, Track
from breakout.sound.synthesis import (
    FULL_SCALE,
    Samples,
    frames_in,
    noise,
    stereo_gains,
    synthesize,
    times,
)

CHUNK_FRAMES = 1 << 14
_REVERB_CHUNKS = 5
_CACHED_NOTES = 48


def render(track: Track, start: float = 0.0) -> Iterator[Samples]:
    """Endless chunks, indexed by layer, channel and frame, from `start` seconds on."""
    reverb = _Reverb(track)
    coming = (note for note in _endless_notes(track) if note.start >= start)
    upcoming = next(coming)
    sounding: list[tuple[Note, NDArray[np.int16]]] = []
    for now in count(frames_in(start), CHUNK_FRAMES):
        while frames_in(upcoming.start) < now + CHUNK_FRAMES:
            samples = _samples(upcoming.part.instrument, upcoming.pitch, upcoming.seconds)
            sounding.append((upcoming, samples))
            upcoming = next(coming)
        sounding = [(note, s) for note, s in sounding if frames_in(note.start) + len(s) > now]

        chunk = np.zeros((LAYERS, 2, CHUNK_FRAMES), np.float32)
        to_reverb = np.zeros((LAYERS, CHUNK_FRAMES), np.float32)
        for note, samples in sounding:
            part, delay = note.part, frames_in(note.start) - now
            gain = np.float32(note.strength * 10 ** (part.decibels / 20) / FULL_SCALE)
            piece = gain * samples[max(-delay, 0) : CHUNK_FRAMES - delay].astype(np.float32)
            span = slice(max(delay, 0), max(delay, 0) + len(piece))
            chunk[part.layer, :, span] += stereo_gains(_pan(note))[:, None] * piece
            to_reverb[part.layer, span] += part.reverb * piece
        reverb.add(to_reverb, chunk)
        yield chunk


def _endless_notes(track: Track) -> Iterator[Note]:
    for start in count(0.0, track.seconds):
        for note in track.notes():
            yield note._replace(start=start + note.start)


def _pan(note: Note) -> float:
    """Each pitch has a place of its own, far from those of its neighbours."""
    return note.part.pan + note.part.spread * (note.pitch * 2 % 5 / 2 - 1)


@lru_cache(_CACHED_NOTES)
def _samples(instrument: Instrument, pitch: int, seconds: float) -> NDArray[np.int16]:
    return (synthesize(instrument, pitch, seconds) * FULL_SCALE).astype(np.int16)


class _Reverb:
    """Convolves each layer with a room's response to a click, which is cut into chunks too."""

    def __init__(self, track: Track) -> None:
        self._room = [_spectrum(piece) for piece in np.hsplit(_room(track), _REVERB_CHUNKS)]
        self._heard: deque[NDArray[np.complex64]] = deque(maxlen=_REVERB_CHUNKS)
        self._overhang = np.zeros((LAYERS, 2, CHUNK_FRAMES), np.float32)

    def add(self, layers: Samples, chunk: Samples) -> None:
        self._heard.appendleft(_spectrum(layers))
        chunk += self._overhang
        for layer in range(LAYERS):
            pairs = zip(self._heard, self._room, strict=False)
            wet = np.fft.irfft(np.asarray(sum(heard[layer] * room for heard, room in pairs)))
            chunk[layer] += wet[:, :CHUNK_FRAMES]
            self._overhang[layer] = wet[:, CHUNK_FRAMES:]


def _spectrum(samples: Samples) -> NDArray[np.complex64]:
    return np.fft.rfft(samples, 2 * CHUNK_FRAMES).astype(np.complex64, copy=False)


def _room(track: Track) -> Samples:
    """Noise that dies away, its treble first, and echoes in time that go from side to side."""
    frames = _REVERB_CHUNKS * CHUNK_FRAMES
    time = times(frames)
    decay = 1000 ** (-time / track.reverb_seconds)
    edges = np.clip((time - 0.015) / 0.03, 0, 1) * np.minimum((time[-1] - time) / 0.4, 1)
    room = np.zeros((2, frames), np.float32)
    for side in (0, 1):
        body, air = noise(frames, (200, 2500), side), noise(frames, (2500, 8000), side + 2)
        tail = (body * decay + air * decay**2) * edges
        room[side] = 0.45 * tail / np.sqrt(np.square(tail).sum())
    softened = np.hanning(9) / np.hanning(9).sum()
    gap = frames_in(track.echo_beats * 60 / track.tempo)
    for number, at in enumerate(range(gap, frames - len(softened), gap)):
        room[number % 2, at : at + len(softened)] += 0.55 ** (number + 1) * softened
    return room
