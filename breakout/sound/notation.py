"""How music is written down, and how that is read into notes.

A line is bars between `|`. The words of a bar share its time equally:

    F#4      a note; C4 is middle C
    -  .     hold the last note; rest
    b  a     the chord's bass, and its alternative bass
    1 2 3 *  one of the chord's three upper voices, or all of them
    x  o     a loud and a soft stroke, on the track's keynote

Each `'` after a word raises it by an octave.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from breakout.sound.instruments import Instrument

LAYERS = 4
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_PLACES_IN_CHORD = {"b": [0], "a": [1], "1": [2], "2": [3], "3": [4], "*": [2, 3, 4]}
_STROKES = {"x": 1.0, "o": 0.45}


class Word(NamedTuple):
    text: str
    start: float
    end: float
    """In bars."""


class Part(NamedTuple):
    instrument: Instrument
    layer: int
    """Layer 0 always plays. The others join in turn as the game heats up."""
    decibels: float
    line: str = "."
    """What it plays in a section that gives it no line."""
    pan: float = 0.0
    """From -1 on the left to 1 on the right."""
    spread: float = 0.0
    """How far from there its notes are scattered."""
    reverb: float = 0.3
    octave: int = 0


class Note(NamedTuple):
    start: float
    seconds: float
    pitch: int
    """In semitones. Middle C is 60."""
    strength: float
    part: Part


class Section:
    """Chords, and a line for some of the parts. A line that is too short for them repeats."""

    def __init__(self, chords: str, **lines: str) -> None:
        self.chords, self.lines = read_line(chords), lines
        self.bars = count_bars(chords)


@dataclass(frozen=True)
class Track:
    key: str
    """Such as "Eb major"."""
    tempo: float
    """Beats a minute."""
    chords: Mapping[str, str]
    """Each has five notes: the bass, an alternative bass, and three upper voices."""
    parts: Mapping[str, Part]
    sections: tuple[Section, ...]
    beats: float = 4
    """In a bar."""
    swing: float = 0.0
    """By how much of a beat the notes halfway through a beat come late."""
    reverb_seconds: float = 1.5
    echo_beats: float = 0.75

    @property
    def bar_seconds(self) -> float:
        return self.beats * 60 / self.tempo

    @property
    def seconds(self) -> float:
        return self.bar_seconds * sum(section.bars for section in self.sections)

    @property
    def keynote(self) -> int:
        return pitch_of(f"{self.key.split()[0]}4")

    @property
    def transposition(self) -> int:
        """The fewest semitones from C major or A minor to this key."""
        plain = pitch_of("A4" if self.key.endswith("minor") else "C4")
        return (self.keynote - plain + 6) % 12 - 6

    def notes(self) -> Iterator[Note]:
        """Once through, in the order in which they start."""
        first_bar = 0
        for section in self.sections:
            lines = {name: part.line for name, part in self.parts.items()} | section.lines
            notes = [
                self._note(self.parts[name], word, pitch, first_bar)
                for name, line in lines.items()
                for word, pitch in self._pitches(line, section)
            ]
            yield from sorted(notes, key=lambda note: note.start)
            first_bar += section.bars

    def _pitches(self, line: str, section: Section) -> Iterator[tuple[Word, int]]:
        for word in read_line("|".join([line] * (section.bars // count_bars(line)))):
            text, raised = word.text.rstrip("'"), 12 * word.text.count("'")
            if text not in _PLACES_IN_CHORD:
                yield word, raised + (self.keynote if text in _STROKES else pitch_of(text))
                continue
            # A word that is held while the chord changes moves on to the new chord.
            for chord in section.chords:
                start, end = max(word.start, chord.start), min(word.end, chord.end)
                for place in _PLACES_IN_CHORD[text] if start < end else ():
                    pitch = pitch_of(self.chords[chord.text].split()[place])
                    yield Word(text, start, end), raised + pitch

    def _note(self, part: Part, word: Word, pitch: int, first_bar: int) -> Note:
        start, end = (self._seconds_at(first_bar + bar) for bar in (word.start, word.end))
        on_the_beat = round(word.start % 1 * self.beats, 3).is_integer()
        strength = _STROKES.get(word.text[0], 1.0 if on_the_beat else 0.85)
        return Note(start, round(end - start, 3), pitch + 12 * part.octave, strength, part)

    def _seconds_at(self, bar: float) -> float:
        beat = bar * self.beats
        return (beat + self.swing * (1 - abs(2 * (beat % 1) - 1))) * 60 / self.tempo


def count_bars(line: str) -> int:
    return line.count("|") + 1


def read_line(line: str) -> list[Word]:
    """The words that sound, each with its holds."""
    words: list[Word] = []
    for number, bar in enumerate(line.split("|")):
        texts = bar.split()
        for index, text in enumerate(texts):
            start, end = number + index / len(texts), number + (index + 1) / len(texts)
            words.append(words.pop()._replace(end=end) if text == "-" else Word(text, start, end))
    return [word for word in words if word.text != "."]


def pitch_of(name: str) -> int:
    if not (match := re.fullmatch(r"([A-G])([#b]?)(\d)", name)):
        raise ValueError(f"{name!r} is not a note, such as C4, F#5 or Bb2")
    letter, accidental, octave = match.groups()
    return 12 * (int(octave) + 1) + _SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental]
