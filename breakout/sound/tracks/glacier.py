"""Ice and aurora: bells that leap by fifths, over a bass that climbs a step at a time."""

from breakout.sound import instruments as play
from breakout.sound.notation import Part, Section, Track

_OPENING = "E5 - B5 - - - G#5 - | A5 - - - E5 - - - | E5 - B5 - - - E6 - |"

_CLIMB_CHORDS = "E | F#m7 | E/G# | A | C#m | A | Bsus | B"
_CLIMB = f"""{_OPENING} C#6 - - - - - . . |
    G#5 - C#6 - - - B5 - | A5 - - G#5 E5 - A5 - | F#5 - - - E5 - F#5 G#5 | F#5 - - - - - . ."""
_UNDER_CLIMB = "G#4 E4 | - A4 | B4 | A4 B4 C#5 A4 | E4 - G#4 - | C#5 | B4 | - - F#4 D#4"

_SUMMIT_CHORDS = "E | F#m7 | E/G# | A | F#m7 | B | A | E"
_SUMMIT = f"""{_OPENING} C#6 - - - - - B5 C#6 |
    E6 - - - C#6 - A5 - | D#6 - - - F#5 - B5 - | C#6 - E6 - C#6 - A5 - | G#5 - - - - - . ."""
_UNDER_SUMMIT = "G#4 E4 | - A4 | B4 | A4 B4 E5 C#5 | C#5 - A4 - | B4 - D#5 - | C#5 | B4"

_AURORA_CHORDS = "C#m | G#m | A | E | D | A | Bsus | B"
_AURORA = """
    . . G#5 E5 G#5 - C#6 - | B5 - - - D#5 - - - | . . E5 C#5 E5 - A5 - | G#5 - - - B4 - - - |
    . . F#5 D5 F#5 - A5 - | C#6 - - - E5 - A5 - | F#5 - - - B5 - - - | D#5 - - - F#5 - - -"""
_UNDER_AURORA = "E4 | D#4 G#4 B4 G#4 | C#4 | B3 E4 G#4 E4 | F#4 | E4 A4 C#5 - | B4 | F#4"

_SNOW_CHORDS = "A | E/G# | F#m7 | E | A | C#m | Bsus | B"
_SNOW = "A5 E6 - - | . | F#5 C#6 - - | . . B5 G#5 | A5 E6 - - | . | B5 F#6 - - | . . D#6 B5"

TRACK = Track(
    key="E major",
    tempo=88,
    reverb_seconds=3,
    chords={
        "E": "E2 B2 B3 E4 G#4",
        "E/G#": "G#2 B2 B3 E4 G#4",
        "F#m7": "F#2 C#3 C#4 E4 A4",
        "G#m": "G#2 D#2 B3 D#4 G#4",
        "A": "A2 E2 C#4 E4 A4",
        "B": "B2 F#2 B3 D#4 F#4",
        "Bsus": "B2 F#2 B3 E4 F#4",
        "C#m": "C#2 G#2 C#4 E4 G#4",
        "D": "D2 A2 D4 F#4 A4",
    },
    parts={
        "lead": Part(play.GLASS, 0, -16, spread=0.3, reverb=0.55),
        "horn": Part(play.HORN, 0, -17, reverb=0.5, octave=-1),
        "pad": Part(play.BRIGHT_STRINGS, 0, -27, "*", spread=0.95, reverb=0.5),
        "bass": Part(play.ROUND_BASS, 0, -18.5, "b - - b - - a -", reverb=0),
        "shaker": Part(play.SHAKER, 0, -20.5, "o . x o o . x .", pan=0.5, reverb=0.5),
        "kick": Part(play.KICK, 1, -11.5, "x . . x . . o .", reverb=0.1),
        "snare": Part(play.SNARE, 1, -11.5, ". x | . x | . x | . . . . x . o o", reverb=0.8),
        "arpeggio": Part(play.HARP, 2, -29, "1 2 3 1' 2' 3' 2' 1' " * 2, spread=0.9, reverb=0.5),
        "counter": Part(play.FLUTE, 3, -23.5, "3 - 1' -", pan=-0.4, reverb=0.5),
        "cymbal": Part(play.CYMBAL, 3, -21, "x . . . | . | . | .", pan=-0.3),
    },
    sections=(
        Section(_CLIMB_CHORDS, lead=_CLIMB, counter=_UNDER_CLIMB),
        Section(_SUMMIT_CHORDS, lead=_SUMMIT, counter=_UNDER_SUMMIT),
        Section(_AURORA_CHORDS, horn=_AURORA, counter="3' - 2' -"),
        Section(_SNOW_CHORDS, lead=_SNOW, bass="b", snare="."),
        Section(_CLIMB_CHORDS, horn=_CLIMB, counter="2' - 3' -"),
        Section(_AURORA_CHORDS, lead=_AURORA, counter=_UNDER_AURORA),
        Section(_SUMMIT_CHORDS, lead=_SUMMIT, counter=_UNDER_SUMMIT),
    ),
)
