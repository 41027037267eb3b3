"""A boss: an organ in seven-eight time, so that every bar comes a step too soon."""

from breakout.sound import instruments as play
from breakout.sound.notation import Part, Section, Track

_OPENING = "C5 - G5 - F#5 G5 Eb5 | C5 - - - . . . | F5 - Ab5 - G5 Ab5 F5 | Eb5 - - - . . . |"

_THREAT_CHORDS = "Cm | Cm | Db | Cm | Cm | Ab | Fm | G"
_THREAT = f"""{_OPENING}
    C5 - G5 - F#5 G5 C6 | Eb6 - C6 - Ab5 - - | Ab5 - F5 - C5 D5 Eb5 | D5 - - - B4 - -"""
_UNDER_THREAT = """
    Eb4 | - - - - G4 F4 Eb4 | Ab4 - - - F4 - - | G4 - - - C5 Bb4 G4 |
    Eb4 | C5 | F4 | G4 - - - F4 - -"""

_BLOW_CHORDS = "Cm | Cm | Db | Cm | Fm | Db | G | Cm"
_BLOW = f"""{_OPENING}
    Ab5 - C6 - B5 C6 Ab5 | F5 - Ab5 - Db6 - - | B5 - G5 - F5 Eb5 D5 | C5 - - - . . ."""
_UNDER_BLOW = """
    Eb4 | - - - - G4 F4 Eb4 | Ab4 - - - F4 - - | G4 - - - C5 Bb4 G4 | F4 | Ab4 | G4 | Eb4"""

_DEFIANCE_CHORDS = "Ab | Bb | Eb | Cm | Fm | Db | G | G"
_DEFIANCE = """
    C5 - Eb5 - Ab5 - G5 | F5 - - - D5 - - | Bb4 - Eb5 - G5 - F5 | Eb5 - - - C5 - - |
    C5 - F5 - Ab5 - G5 | F5 - Ab5 - Db6 - - | B5 - - - G5 - - | D5 - F5 - Eb5 D5 B4"""
_UNDER_DEFIANCE = "Eb4 | D4 - - - F4 - - | G4 | G4 - - - Eb4 - - | Ab4 | F4 | D4 | G4"

_STALK_CHORDS = "Cm | Db | Cm | Db | Cm | Ab | G | G"
_STALK = """
    G5 - - - F#5 G5 - | Ab5 | G5 - - - F#5 G5 - | F5 | G5 - - - B5 C6 - | Eb6 | D6 | B5"""

_STALKING = {"bass": "b - . . b . b", "stabs": "* - - - - - -", "snare": ". . . . x . ."}
_WHIRL = "1' 2' 3' 2' 1' 2' 3' 2' 1' 2' 3' 1'' 3' 2'"
_BACKBEAT = ". . x . . x . | . . x . . x . | . . x . . x . | . . x . x o x"

TRACK = Track(
    key="C minor",
    tempo=140,
    beats=3.5,
    echo_beats=1,
    chords={
        "Cm": "C2 G2 G3 C4 Eb4",
        "Db": "Db2 Ab2 F3 Ab3 Db4",
        "Eb": "Eb2 Bb1 G3 Bb3 Eb4",
        "Fm": "F2 C2 Ab3 C4 F4",
        "G": "G1 D2 G3 B3 D4",
        "Ab": "Ab1 Eb2 Ab3 C4 Eb4",
        "Bb": "Bb1 F2 F3 Bb3 D4",
    },
    parts={
        "lead": Part(play.ORGAN, 0, -18.5),
        "brass": Part(play.BRASS, 0, -16),
        "bell": Part(play.BELL, 0, -16.5, reverb=0.6, octave=-1),
        "stabs": Part(play.STAB, 0, -22, "* . * . * - .", spread=0.8),
        "bass": Part(play.GROWL_BASS, 0, -16, "b b b' b a b b'", reverb=0),
        "kick": Part(play.KICK, 0, -14, "x . o . x . .", reverb=0),
        "snare": Part(play.SNARE, 1, -14, _BACKBEAT),
        "hat": Part(play.HI_HAT, 1, -20, "x o x o x o o", pan=0.35, reverb=0.1),
        "toms": Part(play.TOM, 2, -18, "b' . . . . . . | b' . . . a' a' b'", spread=0.5),
        "arpeggio": Part(play.PULSE, 2, -26, _WHIRL, spread=0.8),
        "counter": Part(play.HORN, 3, -21.5, "3", pan=-0.35),
        "cymbal": Part(play.CYMBAL, 3, -23, "x . . . | . | . | .", pan=-0.3),
    },
    sections=(
        Section(_THREAT_CHORDS, lead=_THREAT, counter=_UNDER_THREAT),
        Section(_BLOW_CHORDS, lead=_BLOW, counter=_UNDER_BLOW),
        Section(_DEFIANCE_CHORDS, brass=_DEFIANCE, counter=_UNDER_DEFIANCE),
        Section(_STALK_CHORDS, bell=_STALK, **_STALKING),
        Section(_THREAT_CHORDS, brass=_THREAT, counter=_UNDER_THREAT),
        Section(_DEFIANCE_CHORDS, lead=_DEFIANCE, counter=_UNDER_DEFIANCE),
        Section(_STALK_CHORDS, lead=_STALK),
        Section(_BLOW_CHORDS, brass=_BLOW, counter=_UNDER_BLOW),
    ),
)
