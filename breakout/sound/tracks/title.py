"""The game's own tune: a ball that bounces twice and leaps."""

from breakout.sound import instruments as play
from breakout.sound.notation import Part, Section, Track

_OPENING = "G4 C5 . G5 - - E5 - | D5 - - G4 - - B4 D5 | A4 C5 . A5 - - G5 E5 | F5 - - C5 - - . . |"

_CALL_CHORDS = "C | G/B | Am | F | C/E | F | Dm7 | Gsus G"
_CALL = f"""{_OPENING}
    G4 C5 . G5 - - E5 G5 | A5 - G5 F5 - - C5 - | F5 - E5 D5 - - A4 C5 | D5 - - - - - . ."""

_ANSWER_CHORDS = "C | G/B | Am | F | C/E | F | Gsus G | C"
_ANSWER = f"""{_OPENING}
    G4 C5 . G5 - - E5 G5 | A5 - B5 C6 - - A5 - | G5 - - F5 D5 - B4 - | C5 - - - - - . ."""
_UNDER_ANSWER = "E4 - - G4 | G4 - - D4 | E4 - - - | A4 - F4 - | G4 - E4 - | C4 - F4 - | D4 | E4"

_CHORUS_CHORDS = "F | G | Em | Am | Dm7 | Em | F | Gsus G"
_CHORUS = """
    A5 - - - G5 - F5 - | D5 - - G5 - - . . | G5 - - - E5 - D5 - | C5 - - E5 - - . . |
    F5 - - - E5 - D5 - | G5 - - - E5 - G5 - | A5 - - - C6 - A5 - | G5 - - - - - . ."""
_UNDER_CHORUS = "C5 - A4 - | B4 | B4 - G4 - | A4 - - G4 | C5 | B4 | A4 - C5 - | C5 B4"

_BREAK_CHORDS = "Am | F | C | G/B | Am | F | Dm7 | Gsus G"
_BREAK = """
    E4 A4 . E5 - - - - | . . . . C5 - A4 - | G4 C5 . G5 - - - - | . . . . B4 - D5 - |
    A4 C5 . A5 - - - - | . . . . C5 - F5 - | A4 D5 . F5 - - - - | D5 - - - - - . ."""

TRACK = Track(
    key="C major",
    tempo=112,
    chords={
        "C": "C2 G2 G3 C4 E4",
        "C/E": "E2 G2 G3 C4 G4",
        "Dm7": "D2 A2 A3 C4 F4",
        "Em": "E2 B2 G3 B3 E4",
        "F": "F2 C2 A3 C4 F4",
        "G": "G2 D2 G3 B3 D4",
        "G/B": "B1 G2 G3 D4 G4",
        "Gsus": "G2 D2 G3 C4 D4",
        "Am": "A1 E2 A3 C4 E4",
    },
    parts={
        "lead": Part(play.SQUARE_LEAD, 0, -16.5),
        "keys": Part(play.ELECTRIC_PIANO, 0, -16.5, reverb=0.45),
        "pad": Part(play.WARM_PAD, 0, -26, "*", spread=0.7),
        "bass": Part(play.SYNTH_BASS, 0, -17.5, "b - . b . b a - | b - . b . b b' b", reverb=0),
        "hat": Part(play.HI_HAT, 0, -19, "o x o x o x o x", pan=0.3, reverb=0.1),
        "kick": Part(play.KICK, 1, -11, "x . . o x . . .", reverb=0),
        "snare": Part(play.SNARE, 1, -10.5, ". x . x | . x . x | . x . x | . . x . . o x o"),
        "arpeggio": Part(play.PULSE, 2, -22, ". 1' 2' 3' . 2' 3' 1''", spread=0.6, reverb=0.5),
        "counter": Part(play.HORN, 3, -21, "2 - 3 -", pan=-0.35),
    },
    sections=(
        Section(_CALL_CHORDS, keys=_CALL, counter=".", snare="."),
        Section(_ANSWER_CHORDS, lead=_ANSWER, counter=_UNDER_ANSWER),
        Section(_CHORUS_CHORDS, lead=_CHORUS, counter=_UNDER_CHORUS, bass="b b b' b b b b' b"),
        Section(_BREAK_CHORDS, keys=_BREAK, bass="b - - a", kick="x", snare="."),
        Section(_CALL_CHORDS, lead=_CALL),
        Section(_CHORUS_CHORDS, keys=_CHORUS, counter=_UNDER_CHORUS, bass="b b b' b b b b' b"),
        Section(_ANSWER_CHORDS, lead=_ANSWER, counter=_UNDER_ANSWER),
    ),
)
