"""Every sound, as a few notes that are synthesised into a WAV file's bytes."""

import io
import wave
from array import array
from math import exp, pi, sin
from random import Random
from typing import NamedTuple

SAMPLE_RATE = 22_050
_ATTACK_SECONDS = 0.003
_PENTATONIC = (0, 2, 4, 7, 9)
HIGHEST_STEP = 12


class Note(NamedTuple):
    hertz: float
    seconds: float
    start: float = 0.0
    loudness: float = 0.4
    slide: float = 1.0
    """The pitch at its end, as a multiple of the pitch at its start."""
    overtone: float = 0.25
    noise: float = 0.0


def _tune(gap: float, seconds: float, *pitches: float, overtone: float = 0.25) -> list[Note]:
    return [
        Note(hertz, seconds, index * gap, 0.28, overtone=overtone)
        for index, hertz in enumerate(pitches)
    ]


SOUNDS: dict[str, list[Note]] = {
    "serve": [Note(330, 0.12, slide=1.8, loudness=0.3)],
    "wall-hit": [Note(196, 0.06, loudness=0.25, overtone=0.1, noise=0.1)],
    "paddle-hit": [Note(165, 0.13, loudness=0.55, slide=1.25, overtone=0.4)],
    "brick-hit": [Note(330, 0.08, overtone=0.6, noise=0.3)],
    "brick-broken": [Note(392, 0.2), Note(1176, 0.05, loudness=0.12, noise=0.6)],
    "brick-healed": [Note(700, 0.18, loudness=0.1, slide=1.4, overtone=0)],
    "brick-grown": [Note(180, 0.16, loudness=0.3, slide=2.6, overtone=0.1)],
    "brick-crumbled": [Note(110, 0.18, loudness=0.25, slide=0.7, noise=0.7)],
    "explosion": [Note(95, 0.4, loudness=0.75, slide=0.4, noise=0.65)],
    "shot": [Note(1250, 0.09, loudness=0.16, slide=0.35, overtone=0.5)],
    "pickup": _tune(0.055, 0.16, 659, 880, 1319),
    "bad-pickup": _tune(0.09, 0.18, 311, 220, overtone=0.9),
    "effect-ended": [Note(620, 0.14, loudness=0.14, slide=0.7)],
    "ball-returned": [Note(900, 0.3, loudness=0.22, slide=0.4, overtone=0)],
    "ball-lost": [Note(260, 0.22, loudness=0.28, slide=0.5)],
    "life-lost": _tune(0.13, 0.3, 330, 262, 196, overtone=0.5),
    "level-started": _tune(0.08, 0.2, 392, 523),
    "level-cleared": _tune(0.09, 0.4, 523, 659, 784, 1047),
    "level-skipped": _tune(0.09, 0.2, 523, 494, 523),
    "game-over": _tune(0.22, 0.55, 262, 247, 208, 131, overtone=0.5),
    "victory": _tune(0.12, 0.55, 523, 659, 784, 1047, 784, 1047, 1319),
    "menu-move": [Note(740, 0.04, loudness=0.12)],
    "menu-accept": _tune(0.05, 0.09, 587, 880),
    "countdown": [Note(440, 0.1, loudness=0.2)],
}


def synthesize(name: str, step: int = 0) -> bytes:
    """`step` raises the pitch along a pentatonic scale, whose notes never clash."""
    octave, degree = divmod(step, len(_PENTATONIC))
    pitch = 2 ** (octave + _PENTATONIC[degree] / 12)
    notes = SOUNDS[name]
    samples = [0.0] * (int(max(note.start + note.seconds for note in notes) * SAMPLE_RATE) + 2)
    for note in notes:
        _add_note(samples, note._replace(hertz=note.hertz * pitch))

    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        writer.writeframes(array("h", (int(32_000 * max(-1, min(1, s))) for s in samples)))
    return file.getvalue()


def _add_note(samples: list[float], note: Note) -> None:
    count, first = int(note.seconds * SAMPLE_RATE), int(note.start * SAMPLE_RATE)
    hiss, phase, rumble = Random(0), 0.0, 0.0
    for index in range(count):
        along = index / count
        phase += 2 * pi * note.hertz * (1 + (note.slide - 1) * along) / SAMPLE_RATE
        value = (sin(phase) + note.overtone * sin(2 * phase)) / (1 + note.overtone)
        if note.noise:
            rumble += (hiss.uniform(-2, 2) - rumble) * 0.25
            value += (rumble - value) * note.noise
        # It rises from silence and ends in silence, or it would click.
        attack = min(index / (_ATTACK_SECONDS * SAMPLE_RATE), 1.0)
        samples[first + index] += value * note.loudness * attack * exp(-3 * along) * (1 - along)
