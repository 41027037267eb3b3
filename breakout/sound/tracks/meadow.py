"""Dawn over the hills: a flute tune at a stroll, with a lilt."""

from breakout.sound import instruments as play
from breakout.sound.notation import Part, Section, Track

_OPENING = "D5 - B4 D5 G5 - - - | E5 - G5 E5 C5 - - - | D5 - B4 D5 G5 - A5 B5 |"

_CALL_CHORDS = "G | C | G | D | Em | C | Am7 | D"
_CALL = f"""{_OPENING} A5 - - - - - . . |
    G5 - E5 G5 B5 - - - | G5 - E5 G5 C5 - D5 E5 | E5 - - D5 C5 - B4 - | A4 - - - - - . ."""
_UNDER_CALL = "B4 - - - | G4 - - A4 | B4 - - G4 | F#4 A4 D5 C5 | B4 | E4 - G4 - | A4 | F#4 - D4 -"

_ANSWER_CHORDS = "G | C | G | D | Em | C | Dsus D | G"
_ANSWER = f"""{_OPENING} A5 - - - - - F#5 A5 |
    G5 - E5 G5 B5 - A5 G5 | E5 - G5 - C6 - B5 - | A5 - - G5 F#5 - A5 - | G5 - - - - - . ."""
_UNDER_ANSWER = "B4 - - - | G4 - - A4 | B4 - - G4 | F#4 A4 D5 C5 | B4 | C5 - G4 - | D5 C5 | B4"

_BRIDGE_CHORDS = "C | D | Bm | Em | Am7 | G/B | C | Dsus D"
_BRIDGE = """
    . . E5 F#5 G5 - E5 - | F#5 - - - A5 - - - | . . D5 E5 F#5 - D5 - | G5 - - - B4 - - - |
    . . C5 D5 E5 - C5 - | D5 - - - G5 - - - | E5 - G5 - A5 - C6 - | A5 - - - - - . ."""
_UNDER_BRIDGE = "G4 | . F#4 A4 F#4 | D4 | . E4 G4 E4 | C4 | . D4 G4 B4 | G4 - E4 - | G4 F#4"

_BIRDS_CHORDS = "Em | C | G | D | Em | C | Am7 | Dsus D"
_BIRDS = """
    . . B5 G5 B5 - . . | . | . . D6 B5 D6 - . . | . | . . B5 G5 E6 - . . | . | C6 - A5 - | ."""
_REPLIES = ". | . G5 E5 C5 | . | . A5 F#5 D5 | . | . G5 E5 C5 | . | . D5 F#5 A5"

TRACK = Track(
    key="G major",
    tempo=98,
    swing=0.09,
    reverb_seconds=1.3,
    echo_beats=1,
    chords={
        "G": "G2 D2 B3 D4 G4",
        "G/B": "B2 D3 B3 D4 G4",
        "Am7": "A2 E2 C4 E4 G4",
        "Bm": "B2 F#2 B3 D4 F#4",
        "C": "C3 G2 C4 E4 G4",
        "D": "D2 A2 A3 D4 F#4",
        "Dsus": "D2 A2 A3 D4 G4",
        "Em": "E2 B2 B3 E4 G4",
    },
    parts={
        "lead": Part(play.FLUTE, 0, -18),
        "marimba": Part(play.MARIMBA, 0, -12, pan=0.15),
        "guitar": Part(play.GUITAR, 0, -20, "1 2 3 2 1 3 2 3", pan=-0.2, spread=0.4),
        "bass": Part(play.UPRIGHT_BASS, 0, -16.5, "b - - . a - - . | b - - b a - b -", reverb=0.05),
        "shaker": Part(play.SHAKER, 0, -19.5, ". . x o . . x o", pan=0.45),
        "kick": Part(play.KICK, 1, -12, "x . . . x . . o", reverb=0),
        "block": Part(play.WOOD_BLOCK, 1, -12.5, ". x . x | . . x . . o x .", pan=-0.3),
        "pad": Part(play.STRINGS, 2, -28, "*", spread=0.8),
        "bells": Part(play.BELL, 2, -20.5, ". . . 3' . 2' . . | .", octave=1, spread=0.6),
        "counter": Part(play.CLARINET, 3, -26, "1 - 2 -", pan=0.35),
    },
    sections=(
        Section(_CALL_CHORDS, lead=_CALL, counter=_UNDER_CALL),
        Section(_ANSWER_CHORDS, lead=_ANSWER, counter=_UNDER_ANSWER),
        Section(_BRIDGE_CHORDS, marimba=_BRIDGE, counter=_UNDER_BRIDGE, guitar="1 - * . 1 * . *"),
        Section(_ANSWER_CHORDS, lead=_ANSWER, counter=_UNDER_ANSWER),
        Section(_BIRDS_CHORDS, lead=_BIRDS, marimba=_REPLIES, bass="b", kick="x"),
        Section(_CALL_CHORDS, marimba=_CALL, counter=_UNDER_CALL),
        Section(_BRIDGE_CHORDS, lead=_BRIDGE, counter=_UNDER_BRIDGE, guitar="1 - * . 1 * . *"),
    ),
)
