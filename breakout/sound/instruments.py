"""The instruments, as numbers that `synthesis` turns into samples. Times are in seconds."""

from typing import Literal, NamedTuple


class Oscillator(NamedTuple):
    """A rich wave through a low-pass filter, whose cutoff glides from one frequency to another."""

    wave: Literal["saw", "square", "triangle"]
    cutoff: tuple[float, float]
    glide: float = 0.2
    resonance: float = 0.7
    detune: tuple[float, ...] = (0,)
    """One copy for each of these, in hundredths of a semitone."""
    gain: float = 1.0


class Overtone(NamedTuple):
    """A sine that dies away, as each mode of a struck bar or bell does."""

    ratio: float
    gain: float
    decay: float


class Noise(NamedTuple):
    band: tuple[float, float]
    gain: float
    decay: float


class Instrument(NamedTuple):
    sources: tuple[Oscillator | Overtone | Noise, ...]
    attack: float = 0.003
    decay: float = 0.3
    sustain: float = 1.0
    release: float = 0.1
    """How long it rings after the note's end."""
    vibrato: float = 0.0
    """In semitones. It sets in gradually, as a player's does."""
    bend: tuple[float, float] = (0, 1)
    """How many semitones off its pitch it starts, and how soon it gets there."""
    hertz: float | None = None
    """A drum's, whatever the note."""


def _struck(*overtones: tuple[float, float, float]) -> tuple[Overtone, ...]:
    return tuple(Overtone(*overtone) for overtone in overtones)


# Blown and bowed

FLUTE = Instrument(
    (*_struck((1, 1, 9), (2, 0.3, 2), (3, 0.14, 1), (4, 0.04, 1)), Noise((1500, 5000), 0.04, 0.15)),
    attack=0.04,
    sustain=0.8,
    release=0.14,
    vibrato=0.14,
)
CLARINET = Instrument(
    (Oscillator("square", (900, 1700), 0.08),), attack=0.04, sustain=0.8, release=0.15, vibrato=0.06
)
HORN = Instrument(
    (Oscillator("saw", (400, 1400), 0.12, detune=(-2, 2, 0)),),
    attack=0.06,
    release=0.3,
    vibrato=0.06,
)
BRASS = Instrument(
    (Oscillator("saw", (4500, 2000), 0.18, 1.1, (-7, 0, 6)),),
    attack=0.015,
    sustain=0.7,
    vibrato=0.1,
    bend=(-0.6, 0.025),
)
STRINGS = Instrument(
    (Oscillator("saw", (900, 2600), 0.6, detune=(-9, 0, 8)),), attack=0.35, release=0.7
)
BRIGHT_STRINGS = STRINGS._replace(
    sources=(Oscillator("saw", (1500, 6000), 0.9, detune=(-9, 0, 8)),)
)
WHALE = Instrument(
    (Oscillator("triangle", (900, 2200), 0.4, 1.5),),
    attack=0.15,
    release=0.45,
    vibrato=0.18,
    bend=(-1, 0.07),
)
ORGAN = Instrument(
    _struck((0.5, 0.45, 9), (1, 1, 9), (2, 0.6, 9), (3, 0.45, 0.6), (4, 0.3, 9), (6, 0.12, 9)),
    attack=0.008,
    release=0.08,
    vibrato=0.08,
)

# Struck and plucked

MARIMBA = Instrument(_struck((1, 1, 0.3), (4, 0.35, 0.06), (9.2, 0.1, 0.02)), release=0.45)
VIBRAPHONE = Instrument(
    _struck((1, 1, 1.1), (1.006, 0.25, 1.4), (4, 0.22, 0.25), (10, 0.04, 0.05)), release=0.6
)
BELL = Instrument(
    _struck((1, 1, 0.9), (2, 0.4, 0.6), (3, 0.16, 0.3), (4.01, 0.14, 0.25), (5.43, 0.07, 0.08)),
    release=0.9,
)
GLASS = Instrument(
    _struck((1, 1, 1.1), (2.003, 0.4, 0.9), (3, 0.25, 0.5), (6, 0.15, 0.35), (8.02, 0.1, 0.2)),
    release=0.9,
)
ELECTRIC_PIANO = Instrument(
    _struck((1, 1, 1.2), (2, 0.45, 0.5), (3, 0.2, 0.3), (4, 0.08, 0.2), (7, 0.07, 0.05)),
    release=0.25,
)
GUITAR = Instrument((Oscillator("saw", (3800, 600), 0.1),), decay=0.4, sustain=0, release=0.35)
HARP = Instrument((Oscillator("triangle", (7000, 1200), 0.15),), decay=0.4, sustain=0, release=0.6)
DROPLET = Instrument(_struck((1, 1, 0.09), (2, 0.15, 0.04)), release=0.2, bend=(-7, 0.012))

# Synthesisers

SQUARE_LEAD = Instrument(
    (Oscillator("square", (4200, 2000), 0.2), Oscillator("saw", (3000, 1800), 0.2, 0.7, (6,), 0.5)),
    attack=0.008,
    sustain=0.65,
    release=0.12,
    vibrato=0.14,
)
SAW_LEAD = Instrument(
    (Oscillator("saw", (6000, 3000), 0.25, detune=(-13, -5, 0, 6, 12)),),
    attack=0.008,
    sustain=0.75,
    release=0.16,
    vibrato=0.08,
)
WARM_PAD = Instrument(
    (Oscillator("saw", (500, 1100), 0.7, detune=(-7, 0, 6)),), attack=0.25, release=0.5
)
HOLLOW_PAD = Instrument(
    (Oscillator("square", (350, 1100), 0.9, 1.6, (-6, 0, 5)),), attack=0.4, release=0.7
)
STAB = Instrument(
    (Oscillator("saw", (3600, 700), 0.09, 1.2, (-8, 0, 7)),), decay=0.15, sustain=0.35
)
PULSE = Instrument((Oscillator("square", (5500, 800), 0.05, 1.8),), decay=0.09, sustain=0.1)

# Basses. Each has overtones enough to be heard on a laptop.

UPRIGHT_BASS = Instrument(
    (Oscillator("saw", (800, 240), 0.1), Overtone(1, 0.6, 1)), 0.006, 0.5, 0.25, 0.08
)
ROUND_BASS = Instrument(_struck((1, 1, 3), (2, 0.5, 1.5), (3, 0.25, 0.8), (4, 0.1, 0.4)), 0.015)
SYNTH_BASS = Instrument(
    (Oscillator("saw", (1500, 380), 0.08, 1.3), Overtone(1, 0.4, 2)), sustain=0.6, release=0.04
)
GROWL_BASS = Instrument(
    (Oscillator("saw", (2200, 420), 0.06, 2.4), Oscillator("square", (700, 300), gain=0.5)),
    decay=0.12,
    sustain=0.5,
    release=0.03,
)

# Drums

KICK = Instrument(
    (Overtone(1, 1, 0.09), Noise((900, 4000), 0.08, 0.006)), 0.002, bend=(22, 0.022), hertz=52
)
TOM = Instrument(
    (Overtone(1, 1, 0.16), Overtone(1.6, 0.3, 0.07), Noise((200, 2000), 0.12, 0.03)),
    release=0.35,
    bend=(6, 0.04),
)
SNARE = Instrument(
    (Overtone(1, 0.8, 0.045), Noise((900, 7000), 0.45, 0.07)), 0.002, release=0.2, hertz=185
)
WOOD_BLOCK = Instrument(
    (*_struck((1, 1, 0.02), (2.6, 0.4, 0.01)), Noise((1200, 4000), 0.2, 0.012)), 0.001, hertz=780
)
HI_HAT = Instrument((Noise((6500, 12_000), 1, 0.022),), 0.001, release=0.04, hertz=1)
SHAKER = Instrument((Noise((4000, 9000), 1, 0.035),), 0.015, release=0.05, hertz=1)
CYMBAL = Instrument((Noise((3500, 10_000), 1, 0.5),), release=1.2, hertz=1)
ANVIL = Instrument(
    (
        *_struck((1, 1, 0.14), (2.76, 0.7, 0.09), (4.07, 0.5, 0.06), (5.4, 0.3, 0.04)),
        Noise((2000, 8000), 0.3, 0.01),
    ),
    0.001,
    release=0.3,
)
