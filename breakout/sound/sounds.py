"""The sound of each event, in C major or A minor. It is played in the key of the music."""

from typing import NamedTuple

from breakout.game.events import Event, EventKind
from breakout.game.game import Game
from breakout.game.model.rows import Benefit
from breakout.sound import instruments as play
from breakout.sound.instruments import Instrument, Noise, Oscillator, Overtone

BRICK_STEPS = (-5, -3, 0, 2, 4, 7, 9, 12, 14, 16, 19)
"""The semitones that a brick's note climbs with the combo: a pentatonic scale."""
_AT_THE_TOP = (19, 16, 12, 14, 16, 12, 9, 7, 9, 12, 14, 16)
"""Then it goes round these, as one high note over and over would grate."""
_WIDEST_PAN = 0.75
"""Sound in one ear alone is tiring on headphones."""


class Phrase(NamedTuple):
    instrument: Instrument
    bar: str
    seconds: float
    gain: float


class Sound(NamedTuple):
    name: str
    semitones: int = 0
    pan: float = 0.0


def _swoop(semitones: float, seconds: float) -> Instrument:
    """It slides to its note from that far away."""
    tone = Oscillator("triangle", (5000, 2500))
    return Instrument((tone,), decay=3 * seconds, sustain=0, bend=(semitones, seconds))


_KNOCK = Instrument(
    (Overtone(1, 1, 0.045), Overtone(2, 0.5, 0.03), Noise((400, 3000), 0.1, 0.008)),
    bend=(3, 0.01),
)
_CHIME = Instrument(
    (
        *(Overtone(1, 1, 0.12), Overtone(2, 0.35, 0.08), Overtone(4, 0.2, 0.03)),
        Noise((2500, 8000), 0.12, 0.015),
    ),
    attack=0.002,
    release=0.3,
)
_RUBBLE = Instrument((Noise((120, 1400), 1, 0.08),), release=0.15)
_BLAST = Instrument(
    (Overtone(1, 1.6, 0.16), Noise((60, 600), 0.7, 0.2), Noise((600, 4000), 0.3, 0.06)),
    release=0.45,
    bend=(16, 0.05),
)
_RUSH = Instrument((Noise((700, 3500), 1, 0.2),), attack=0.12, release=0.25)
_SPARK = Instrument(
    (Oscillator("saw", (7000, 2500), 0.03), Noise((2500, 9000), 0.5, 0.03)),
    attack=0.001,
    decay=0.04,
    sustain=0,
    release=0.04,
    bend=(12, 0.012),
)
_BEAM = Instrument(
    (Oscillator("saw", (500, 3500), 0.3, 2.5, (-18, 0, 15)), Noise((1500, 6000), 0.12, 0.6)),
    attack=0.03,
    release=0.25,
    vibrato=0.3,
    bend=(-12, 0.06),
)
_ROAR = Instrument(
    (Oscillator("saw", (2500, 300), 0.25, 2, (-30, 0, 25)), Noise((100, 900), 0.2, 0.3)),
    attack=0.02,
    release=0.3,
    bend=(7, 0.15),
)

SOUNDS: dict[str, list[Phrase]] = {
    "serve": [Phrase(_swoop(-10, 0.04), "C5", 0.08, 0.3)],
    "wall-hit": [Phrase(_KNOCK, "G3", 0.02, 0.25)],
    "paddle-hit": [Phrase(_KNOCK, "C3", 0.08, 0.4), Phrase(play.MARIMBA, "C4", 0.02, 0.15)],
    "brick-hit": [Phrase(_KNOCK, "E4", 0.04, 0.28), Phrase(play.WOOD_BLOCK, "C4", 0.02, 0.14)],
    "brick-broken": [Phrase(_CHIME, "C5", 0.05, 0.36)],
    "multiplier-rose": [Phrase(play.BELL, "G4 C5", 0.1, 0.2)],
    "multiplier-fell": [Phrase(_swoop(7, 0.06), "E4", 0.12, 0.2)],
    "combo-broken": [
        Phrase(play.HARP, "A5 E5 C5 A4 E4 A3", 0.3, 0.2),
        Phrase(_RUBBLE, "C3", 0.15, 0.3),
    ],
    "brick-healed": [Phrase(_swoop(-5, 0.06), "A5", 0.12, 0.1)],
    "brick-grown": [Phrase(_swoop(-16, 0.05), "A4", 0.12, 0.22)],
    "brick-crumbled": [Phrase(_RUBBLE, "C3", 0.08, 0.3)],
    "shield-hit": [Phrase(play.ANVIL, "A5", 0.03, 0.26)],
    "explosion": [Phrase(_BLAST, "A1", 0.15, 0.55)],
    "shot": [Phrase(_swoop(17, 0.025), "A4", 0.04, 0.15)],
    "comet": [Phrase(_RUSH, "C4", 0.15, 0.16), Phrase(_swoop(-19, 0.09), "G5", 0.3, 0.16)],
    "zap": [Phrase(_SPARK, "A4 E5 A4", 0.075, 0.24)],
    "charged": [Phrase(play.BELL, "G5 C6 G6", 0.2, 0.14), Phrase(_RUSH, "C4", 0.1, 0.06)],
    "beam": [Phrase(_BEAM, "A2", 0.95, 0.24), Phrase(_BEAM, "E4", 0.95, 0.12)],
    "pickup": [Phrase(_CHIME, "E5 A5 E6", 0.165, 0.22)],
    "bad-pickup": [Phrase(play.STAB, "Eb4 A3 -", 0.28, 0.32)],
    "effect-ended": [Phrase(_swoop(5, 0.05), "A4", 0.1, 0.14)],
    "perk-chosen": [Phrase(play.HARP, "C5 E5 G5 A5 C6 E6", 0.33, 0.15)],
    "perks-fused": [
        Phrase(play.BRASS, ". . C5 G5 C6 - -", 0.9, 0.2),
        Phrase(_RUSH, "C4", 0.3, 0.14),
    ],
    "rerolled": [Phrase(play.MARIMBA, "E5 C5 G5 D5", 0.2, 0.18)],
    "ball-returned": [Phrase(_swoop(14, 0.1), "G4", 0.25, 0.2)],
    "ball-lost": [Phrase(_swoop(12, 0.09), "A2", 0.2, 0.3)],
    "life-lost": [Phrase(play.SQUARE_LEAD, "E4 C4 A3 -", 0.55, 0.22)],
    "boss-hit": [Phrase(play.TOM, "A2", 0.05, 0.34), Phrase(play.ANVIL, "A4", 0.05, 0.2)],
    "boss-warning": [Phrase(play.SQUARE_LEAD, "A5 Eb5 A5 Eb5", 0.48, 0.17)],
    "boss-aimed": [Phrase(play.WOOD_BLOCK, "A4 A5", 0.1, 0.3)],
    "attack-answered": [Phrase(play.BELL, "E5 A5", 0.14, 0.16)],
    "attack-suffered": [Phrase(_BLAST, "A1", 0.2, 0.45), Phrase(play.STAB, "Eb3 A2 -", 0.4, 0.3)],
    "boss-opened": [Phrase(play.BRASS, "C5 G5 -", 0.3, 0.2)],
    "boss-attack": [Phrase(_ROAR, "A2", 0.15, 0.3), Phrase(_RUSH, "C4", 0.1, 0.16)],
    "boss-phase": [Phrase(_ROAR, "A1 - E2 - -", 0.9, 0.36), Phrase(_BLAST, "A1", 0.2, 0.25)],
    "boss-defeated": [
        Phrase(_BLAST, "E2 C2 D2 A1 - - - -", 1.2, 0.4),
        Phrase(play.BRASS, ". . . . . G4 C5 E5 G5 - - -", 1.8, 0.24),
    ],
    "level-started": [Phrase(play.MARIMBA, "G4 C5", 0.18, 0.22)],
    "finale": [Phrase(play.BRASS, "G4 A4 C5 D5 G5 - -", 0.56, 0.2)],
    "level-cleared": [
        Phrase(play.BELL, "C5 E5 G5 C6 -", 0.45, 0.16),
        Phrase(play.HORN, ". . . E4 - - - -", 0.72, 0.12),
    ],
    "level-skipped": [Phrase(play.MARIMBA, "C5 A4 C5", 0.27, 0.22)],
    "game-over": [
        Phrase(play.ELECTRIC_PIANO, "E5 D5 C5 B4 A4 - - -", 1.6, 0.22),
        Phrase(play.HORN, "E3 A2", 1.6, 0.14),
    ],
    "victory": [
        Phrase(play.BRASS, "G4 C5 . G5 - E5 G5 C6 - - - -", 1.7, 0.26),
        Phrase(play.HORN, "C4 - - E4 - - - G4 - - - -", 1.7, 0.14),
    ],
    "tally": [Phrase(play.MARIMBA, "C5 E5 G5", 0.15, 0.16)],
    "medal": [Phrase(play.BELL, "G5 E6 C6 G6", 0.28, 0.13)],
    "menu-move": [Phrase(_KNOCK, "G5", 0.01, 0.12)],
    "menu-accept": [Phrase(_CHIME, "D5 G5", 0.1, 0.2)],
    "countdown": [Phrase(play.MARIMBA, "A4", 0.03, 0.24)],
}


def sound_of(event: Event, game: Game) -> Sound:
    court = game.court
    # An event of the whole game, such as its end, has no place.
    across = (event.x - court.center.x) / (court.width / 2) if event.x or event.y else 0.0
    sound = Sound(event.kind.value, pan=_WIDEST_PAN * min(max(across, -1), 1))
    if event.kind is EventKind.BRICK_BROKEN:
        return sound._replace(semitones=_brick_step(game.combo))
    if event.kind is EventKind.MULTIPLIER_ROSE:
        return sound._replace(semitones=_brick_step(2 * (game.multiplier - 2)))
    rows = game.ruleset.power_ups
    if event.kind is EventKind.PICKUP and rows[event.power_up or ""].benefit is Benefit.BAD:
        return sound._replace(name="bad-pickup")
    return sound


def _brick_step(combo: int) -> int:
    beyond = combo - 2 * len(BRICK_STEPS)
    return BRICK_STEPS[combo // 2] if beyond < 0 else _AT_THE_TOP[beyond % len(_AT_THE_TOP)]
