"""Under the sea: a slow waltz that sways between two chords over one bass note."""

from breakout.sound import instruments as play
from breakout.sound.notation import Part, Section, Track

_SWAY_CHORDS = "Ebmaj7 | F/Eb | Ebmaj7 | F/Eb | Cm7 | Gm7 | Abmaj7 | Bbsus"
_SWAY = """
    G5 - - F5 G5 Bb5 | A5 - - F5 - - | G5 - - F5 G5 D5 | C5 - - - - . |
    Eb5 - - D5 Eb5 G5 | F5 - - D5 - Bb4 | C5 - - Eb5 - G5 | F5 - - - - ."""
_UNDER_SWAY = "Bb4 | C5 | Bb4 | A4 - F4 | G4 | Bb4 - G4 | Eb4 | Ab4 - Bb4"

_RISE_CHORDS = "Ebmaj7 | F/Eb | Ebmaj7 | F/Eb | Abmaj7 | Gm7 | Fm7 - Bb7 | Eb"
_RISE = """
    G5 - - F5 G5 Bb5 | A5 - - C6 - - | D6 - - Bb5 - G5 | A5 - - - - . |
    C6 - - Bb5 C6 G5 | Bb5 - - F5 - - | Ab5 - G5 F5 D5 - | Eb5 - - - - ."""
_UNDER_RISE = "Bb4 | C5 - A4 | G4 - Bb4 | C5 | Eb5 - C5 | Bb4 | C5 - Ab4 | G4"

_DEEP_CHORDS = "Abmaj7 | Gm7 | Fm7 | Cm7 | Dbmaj7 | Abmaj7 | Bbsus | Bb7"
_DEEP = """
    . C5 Eb5 G5 - - | F5 - - D5 - - | . Ab4 C5 Eb5 - - | G4 - - - - . |
    . Ab4 C5 F5 - - | Eb5 - - C5 - Eb5 | F5 - - Eb5 - - | D5 - - - - ."""
_UNDER_DEEP = "Eb4 | Bb4 | Ab4 | . Eb4 G4 | F4 | G4 | Ab4 | - F4 Ab4"

_STILL_CHORDS = "Cm7 | Abmaj7 | Cm7 | Abmaj7 | Fm7 | Gm7 | Abmaj7 | Bbsus"
_STILL = "G5 - - F5 G5 Bb5 | G5 | . | . Eb5 C5 | Eb5 - - C5 Eb5 Ab5 | F5 | . | . F5 Bb4"

TRACK = Track(
    key="Eb major",
    tempo=80,
    beats=3,
    reverb_seconds=2.6,
    chords={
        "Eb": "Eb2 Bb2 G3 Bb3 Eb4",
        "Ebmaj7": "Eb2 Bb2 G3 Bb3 D4",
        "F/Eb": "Eb2 C3 A3 C4 F4",
        "Fm7": "F2 C3 Ab3 C4 Eb4",
        "Gm7": "G2 D2 F3 Bb3 D4",
        "Abmaj7": "Ab2 Eb2 G3 C4 Eb4",
        "Bbsus": "Bb1 F2 Ab3 Bb3 Eb4",
        "Bb7": "Bb1 F2 Ab3 Bb3 D4",
        "Cm7": "C2 G2 G3 Bb3 Eb4",
        "Dbmaj7": "Db2 Ab2 Ab3 C4 F4",
    },
    parts={
        "lead": Part(play.VIBRAPHONE, 0, -15.5, spread=0.25, reverb=0.5),
        "whale": Part(play.WHALE, 0, -21.5, reverb=0.6),
        "pad": Part(play.HOLLOW_PAD, 0, -28, "*", spread=0.8, reverb=0.5),
        "bass": Part(play.ROUND_BASS, 0, -17.5, "b - - - - a | b - - a - -", reverb=0),
        "shaker": Part(play.SHAKER, 0, -18.5, ". . o x . o", pan=-0.4, reverb=0.5),
        "kick": Part(play.KICK, 1, -12, "x . . . . o", reverb=0.1),
        "block": Part(play.WOOD_BLOCK, 1, -12, ". . . x . . | . . o x . o", pan=0.4, reverb=0.7),
        "keys": Part(play.ELECTRIC_PIANO, 1, -24, ". 1 2 3 1' 3", spread=0.5),
        "bubbles": Part(
            play.DROPLET,
            2,
            -21,
            ". . 1' 2' 3' 1'' . . . . 2'' . | . . . . . . 3' 1'' 2'' 3'' . .",
            spread=0.9,
            reverb=0.7,
        ),
        "counter": Part(play.FLUTE, 3, -23, "2' - 1'", pan=-0.35, reverb=0.5),
    },
    sections=(
        Section(_SWAY_CHORDS, lead=_SWAY, counter=_UNDER_SWAY),
        Section(_RISE_CHORDS, lead=_RISE, counter=_UNDER_RISE),
        Section(_DEEP_CHORDS, whale=_DEEP, counter=_UNDER_DEEP),
        Section(_STILL_CHORDS, lead=_STILL, bass="b", block="."),
        Section(_SWAY_CHORDS, whale=_SWAY, counter=_UNDER_SWAY),
        Section(_DEEP_CHORDS, lead=_DEEP, counter=_UNDER_DEEP),
        Section(_RISE_CHORDS, lead=_RISE, counter=_UNDER_RISE),
    ),
)
