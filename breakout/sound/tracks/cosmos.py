"""Deep space, at full speed. The title's tune breaks through in the major."""

from breakout.sound import instruments as play
from breakout.sound.notation import Part, Section, Track

_OPENING = """
    F#5 - - B5 - - F#5 - | G5 - F#5 - D5 - B4 - | F#5 - - A5 - - F#5 - | E5 - - - - - E5 A5 |"""

_LAUNCH_CHORDS = "Bm | G | D | A | Bm | G | Em | F#"
_LAUNCH = f"""{_OPENING}
    F#5 - - B5 - - C#6 - | D6 - - B5 - - G5 - | B5 - - G5 - - E5 - | A#5 - - - F#5 - . ."""
_UNDER_LAUNCH = "D5 | B4 - - G4 | A4 | C#5 - A4 - | D5 | B4 - D5 - | B4 - G4 - | F#4"

_ORBIT_CHORDS = "Bm | G | D | A | Em | G | A | Bm"
_ORBIT = f"""{_OPENING}
    G5 - - B5 - - E6 - | D6 - - B5 - - G5 - | C#6 - - A5 - - C#6 - | B5 - - - - - . ."""
_UNDER_ORBIT = "D5 | B4 - - G4 | A4 | C#5 - A4 - | B4 | D5 - B4 - | A4 - E5 - | D5"

_HOME_CHORDS = "D | A/C# | Bm | G | D | G | Em | F#"
_HOME = """
    A4 D5 . A5 - - F#5 - | E5 - - A4 - - C#5 E5 | B4 D5 . B5 - - A5 F#5 | G5 - - D5 - - . . |
    A4 D5 . A5 - - F#5 A5 | B5 - C#6 D6 - - B5 - | G5 - - B5 - - E6 - | C#6 - - - A#5 - - -"""
_UNDER_HOME = "F#4 | A4 - E4 - | F#4 | B4 - G4 - | F#4 - A4 - | D5 | B4 | A#4 - C#5 -"

_VOID_CHORDS = "G | A | F#m | Bm | G | A | Em | F#"
_VOID = """
    B5 - - D6 - - B5 - | C#6 | A5 - - C#6 - - A5 - | F#5 - - B4 |
    D5 - - G5 - - B5 - | E5 - - A5 - - C#6 - | G5 - - B5 - - E6 - | C#6"""

_FLOATING = {"bass": "b - - b - - b -", "kick": "x", "snare": ". x"}
_BACKBEAT = ". x . x | . x . x | . x . x | . . . . x . . o . o x . x o x x"

TRACK = Track(
    key="B minor",
    tempo=152,
    reverb_seconds=2.2,
    chords={
        "Bm": "B1 F#2 B3 D4 F#4",
        "D": "D2 A2 A3 D4 F#4",
        "Em": "E2 B1 B3 E4 G4",
        "F#": "F#2 C#2 A#3 C#4 F#4",
        "F#m": "F#2 C#2 A3 C#4 F#4",
        "G": "G1 D2 B3 D4 G4",
        "A": "A1 E2 A3 C#4 E4",
        "A/C#": "C#2 A2 A3 E4 A4",
    },
    parts={
        "lead": Part(play.SAW_LEAD, 0, -15, reverb=0.45),
        "stars": Part(play.VIBRAPHONE, 0, -17.5, spread=0.4, reverb=0.6),
        "pad": Part(play.STRINGS, 0, -26, "*", spread=0.9),
        "bass": Part(play.SYNTH_BASS, 0, -18, "b - b' b " * 4, reverb=0),
        "kick": Part(play.KICK, 0, -14.5, "x x x x", reverb=0),
        "snare": Part(play.SNARE, 1, -12.5, _BACKBEAT),
        "hat": Part(play.HI_HAT, 1, -21.5, "o o x o " * 4, pan=0.35, reverb=0.1),
        "arpeggio": Part(play.PULSE, 2, -26, "1 3 2' 1 3 2' 1' 3' " * 2, spread=0.9, reverb=0.5),
        "counter": Part(play.BRASS, 3, -20, "1 - 3 -", pan=-0.35),
        "cymbal": Part(play.CYMBAL, 3, -22.5, "x . . . | . | . | .", pan=-0.3),
    },
    sections=(
        Section(_LAUNCH_CHORDS, lead=_LAUNCH, counter=_UNDER_LAUNCH),
        Section(_ORBIT_CHORDS, lead=_ORBIT, counter=_UNDER_ORBIT),
        Section(_VOID_CHORDS, stars=_VOID),
        Section(_HOME_CHORDS, lead=_HOME, counter=_UNDER_HOME),
        Section(_LAUNCH_CHORDS, stars=_LAUNCH, counter=_UNDER_LAUNCH),
        Section(_ORBIT_CHORDS, lead=_ORBIT, counter=_UNDER_ORBIT),
        Section(_HOME_CHORDS, stars=_HOME, counter=_UNDER_HOME, **_FLOATING),
        Section(_VOID_CHORDS, stars=_VOID, **_FLOATING),
        Section(_VOID_CHORDS, lead=_VOID),
        Section(_HOME_CHORDS, lead=_HOME, counter=_UNDER_HOME),
    ),
)
