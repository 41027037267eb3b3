"""Furnaces and armour: a hammered riff over a bass that never rests."""

from breakout.sound import instruments as play
from breakout.sound.notation import Part, Section, Track

_OPENING = (
    "D5 . D5 F5 - D5 A5 - | G5 F5 - D5 - - . . | D5 . D5 F5 - D5 Bb5 - | A5 G5 - E5 - - . . |"
)

_HAMMER_CHORDS = "Dm | Dm | Bb | C | Dm | Dm | Gm | Asus A"
_HAMMER = f"""{_OPENING}
    D5 . D5 F5 - D5 A5 - | C6 A5 - F5 - - G5 A5 | Bb5 - A5 G5 - - G5 - | E5 - - - - - . ."""
_UNDER_HAMMER = "A4 | - - A4 F4 | F4 | E4 - G4 C5 | A4 | F4 | D4 - G4 Bb4 | A4 - E4 C#4"

_QUENCH_CHORDS = "Dm | Dm | Bb | C | Gm | Bb | Asus A | Dm"
_QUENCH = f"""{_OPENING}
    Bb5 . Bb5 G5 - D5 G5 - | F5 . F5 D5 - Bb4 D5 - | E5 - - D5 C#5 - E5 - | D5 - - - - - . ."""
_UNDER_QUENCH = "A4 | - - A4 F4 | F4 | E4 - G4 C5 | Bb4 | D4 F4 | A4 G4 | F4"

_POUR_CHORDS = "Bb | F | C | Dm | Bb | F | Gm | A"
_POUR = """
    F5 - - - - - G5 - | A5 - - - C6 - A5 - | G5 - - - - - E5 - | F5 - E5 - D5 - - - |
    F5 - - - - - G5 - | A5 - - - C6 - - - | Bb5 - - - D6 - Bb5 - | A5 - - - - - E5 C#5"""
_UNDER_POUR = "D5 - Bb4 - | C5 - A4 - | E4 G4 C5 - | A4 | D5 - Bb4 - | C5 - A4 - | G4 | E4 - C#4 -"

_GEARS_CHORDS = "Dm | Dm | Dm | C | Dm | Dm | Bb | A"
_GEARS = """
    D5 . D5 F5 . . . . | . | D5 . D5 A5 . . . . | . . . . G5 E5 C5 . |
    D5 . D5 F5 . . . . | . | D5 . D5 Bb5 . . . . | . . A5 . E5 . C#5 ."""

_DRIVE = "b . b b b' . b b . b b . b' . a b"
_BACKBEAT = ". x . x | . x . x | . x . x | . . . . x . . . . . o o x . x o"

TRACK = Track(
    key="D minor",
    tempo=126,
    reverb_seconds=1.1,
    echo_beats=0.5,
    chords={
        "Dm": "D2 A2 A3 D4 F4",
        "F": "F2 C2 A3 C4 F4",
        "Gm": "G1 D2 Bb3 D4 G4",
        "A": "A1 E2 A3 C#4 E4",
        "Asus": "A1 E2 A3 D4 E4",
        "Bb": "Bb1 F2 Bb3 D4 F4",
        "C": "C2 G2 G3 C4 E4",
    },
    parts={
        "lead": Part(play.BRASS, 0, -15.5),
        "low_lead": Part(play.SQUARE_LEAD, 0, -14.5, octave=-1),
        "stabs": Part(play.STAB, 0, -20.5, "* . . * . . * . | . . * . . * . .", spread=0.7),
        "bass": Part(play.GROWL_BASS, 0, -15, _DRIVE, reverb=0),
        "kick": Part(play.KICK, 0, -15.5, "x x x x", reverb=0),
        "anvil": Part(play.ANVIL, 0, -15, ". . . x | . . . . . . x o", pan=0.45, octave=1),
        "snare": Part(play.SNARE, 1, -14.5, _BACKBEAT),
        "hat": Part(play.HI_HAT, 1, -20, "o . x o o . x . o . x o o . x o", pan=-0.35, reverb=0.1),
        "arpeggio": Part(play.PULSE, 2, -24.5, "1' 1' 3' 1' 2' 1' 3' 2' " * 2, spread=0.7),
        "counter": Part(play.HORN, 3, -20.5, "1 - - 2", pan=-0.3),
        "cymbal": Part(play.CYMBAL, 3, -21.5, "x . . . | . | . | .", pan=0.3),
    },
    sections=(
        Section(_HAMMER_CHORDS, low_lead=_HAMMER, counter=_UNDER_HAMMER),
        Section(_QUENCH_CHORDS, lead=_QUENCH, counter=_UNDER_QUENCH),
        Section(_POUR_CHORDS, lead=_POUR, counter=_UNDER_POUR, bass="b b' b b' b b' b b'"),
        Section(_GEARS_CHORDS, low_lead=_GEARS, anvil=". . . . x . o . | x . o x . o x ."),
        Section(_HAMMER_CHORDS, lead=_HAMMER, counter=_UNDER_HAMMER),
        Section(_POUR_CHORDS, low_lead=_POUR, bass="b - - b - - a -", kick="x . x .", snare=". x"),
        Section(_POUR_CHORDS, lead=_POUR, counter=_UNDER_POUR, bass="b b' b b' b b' b b'"),
        Section(_QUENCH_CHORDS, lead=_QUENCH, counter=_UNDER_QUENCH),
    ),
)
