"""What a screen wants to hear."""

from typing import NamedTuple

from breakout.game.game import Game
from breakout.sound.tracks import TRACKS, WORLD_TRACKS

_COMBOS_THAT_ADD_A_LAYER = (4, 10, 20)
_LEVELS_TO_A_TRACK = 4


class Cue(NamedTuple):
    track: str | None = None
    """A name in `TRACKS`. Any other, as an author's theme may give, is silence."""
    intensity: int = 0
    """How many layers join the first one: up to 3."""
    paused: bool = False


def cue_of(game: Game, track: str | None = None) -> Cue:
    """`track` is the one that the game's theme asks for, if any."""
    intensity = sum(game.combo >= combo for combo in _COMBOS_THAT_ADD_A_LAYER)
    if game.boss:
        return Cue("boss", max(intensity, 2))
    return Cue(track if track in TRACKS else _track_of_level(game), intensity)


def _track_of_level(game: Game) -> str:
    if game.level.theme in TRACKS:
        return game.level.theme
    return WORLD_TRACKS[game.level_index // _LEVELS_TO_A_TRACK % len(WORLD_TRACKS)]
