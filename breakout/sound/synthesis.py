"""From an instrument's numbers to the samples of one note."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from breakout.sound import SAMPLE_RATE
from breakout.sound.instruments import Instrument, Noise, Oscillator, Overtone

FULL_SCALE = 32_767
_HIGHEST_HERTZ = 16_000
"""Nothing is made above this, so that nothing folds back from beyond half the sample rate."""
_VIBRATO_HERTZ = 5.3
_CYCLE_LENGTH = 4096
_CUTOFF_STEPS = 10

Samples = NDArray[np.float32]
Cycles = NDArray[np.float64]
"""At each sample, how often the wave has gone round. Single precision would go out of tune."""


def synthesize(instrument: Instrument, pitch: float, seconds: float) -> Samples:
    """In mono, with a peak of 1. It rises from silence and ends in silence, so it cannot click."""
    time = times(frames_in(seconds + instrument.release))
    hertz = instrument.hertz or 440 * 2 ** ((pitch - 69) / 12)
    cycles = np.cumsum(2 ** (_bend(instrument, time) / 12), dtype=np.float64)
    cycles *= hertz / SAMPLE_RATE
    highest = _HIGHEST_HERTZ / 2 ** (max(instrument.bend[0], 0) / 12)
    samples = np.zeros_like(time)
    for source in instrument.sources:
        match source:
            case Oscillator():
                table = _filtered_cycles(source, hertz, highest)
                samples += source.gain * _oscillate(source, table, cycles, time)
            case Overtone(ratio, gain, decay) if ratio * hertz < highest:
                samples += gain * np.sin(2 * np.pi * _phase(ratio * cycles)) * _fall(time, decay)
            case Noise(band, gain, decay):
                samples += gain * noise(len(time), band) * _fall(time, decay)
    samples *= _envelope(instrument, seconds, time)
    samples /= np.abs(samples).max()
    return samples


def frames_in(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def times(frames: int) -> Samples:
    """Of each frame, in seconds."""
    return np.arange(frames, dtype=np.float32) / np.float32(SAMPLE_RATE)


def stereo_gains(pan: float) -> Samples:
    """Left and right, with the same power wherever it is."""
    angle = (min(max(pan, -1), 1) + 1) * np.pi / 4
    return np.array([np.cos(angle), np.sin(angle)], np.float32)


def noise(frames: int, band: tuple[float, float], seed: int = 0) -> Samples:
    """With a power of 1, mostly between two frequencies."""
    length = 1 << frames.bit_length()
    # Importing `numpy.random` would cost megabytes.
    white = np.frombuffer(Random(seed).randbytes(length), np.int8).astype(np.float32)
    hertz = np.fft.rfftfreq(length, 1 / SAMPLE_RATE).astype(np.float32)
    low, high = (hertz / band[0]) ** 2, (hertz / band[1]) ** 3
    response = low / np.hypot(1, low) / np.hypot(1, high) * (hertz < _HIGHEST_HERTZ)
    samples = np.fft.irfft(np.fft.rfft(white) * response)
    return np.asarray(samples[:frames] / samples.std(), np.float32)


def _oscillate(source: Oscillator, table: Samples, cycles: Cycles, time: Samples) -> Samples:
    """The filter glides as the note blends from each row of the table into the next."""
    progress = (1 - _fall(time, source.glide)) * (_CUTOFF_STEPS - 1.001)
    row = progress.astype(np.int32) * _CYCLE_LENGTH
    blend = progress - np.floor(progress)
    samples = np.zeros_like(time)
    for cents in source.detune:
        phase = _phase(cycles * 2 ** (cents / 1200) + cents / 17)
        place = row + (phase * _CYCLE_LENGTH).astype(np.int32) % _CYCLE_LENGTH
        here = table.take(place)
        samples += here + (table.take(place + _CYCLE_LENGTH) - here) * blend
    return samples / np.float32(len(source.detune))


def _filtered_cycles(source: Oscillator, hertz: float, highest: float) -> Samples:
    """One cycle of the wave for each of a few cutoffs."""
    harmonic = np.arange(1, int(highest / hertz) + 1)
    odd = harmonic % 2
    waves = {"saw": 1 / harmonic, "square": odd / harmonic, "triangle": odd / harmonic**2}
    ratio = harmonic * hertz / np.geomspace(*source.cutoff, _CUTOFF_STEPS)[:, None]
    # The response of a two-pole filter, with a third pole above it to take the edge off.
    response = 1 / np.hypot(1 - ratio**2, ratio / source.resonance) / np.hypot(1, ratio / 2)
    spectrum = np.pad(-0.5j * _CYCLE_LENGTH * waves[source.wave] * response, ((0, 0), (1, 0)))
    return np.fft.irfft(spectrum, _CYCLE_LENGTH).astype(np.float32)


def _bend(instrument: Instrument, time: Samples) -> Samples:
    """In semitones."""
    semitones, seconds = instrument.bend
    vibrato = np.sin(2 * np.pi * _VIBRATO_HERTZ * time) * (1 - _fall(time, 0.35))
    return np.asarray(semitones * _fall(time, seconds) + instrument.vibrato * vibrato)


def _envelope(instrument: Instrument, seconds: float, time: Samples) -> Samples:
    rise = np.sin(np.minimum(time / instrument.attack, 1) * (np.pi / 2)) ** 2
    body = instrument.sustain + (1 - instrument.sustain) * _fall(time, instrument.decay)
    left = np.clip(1 - (time - seconds) / instrument.release, 0, 1)
    return np.asarray(rise * body * left**2)


def _fall(time: Samples, seconds: float) -> Samples:
    # The floor keeps clear of denormal numbers, on which processors are very slow.
    return np.asarray(np.exp(np.maximum(time / -seconds, -20)))


def _phase(cycles: Cycles) -> Samples:
    return (cycles - np.floor(cycles)).astype(np.float32)
