"""What a screen wants to hear."""

from typing import NamedTuple

from breakout.game.game import Game

_COMBOS_THAT_ADD_A_LAYER = (4, 10, 20)


class Cue(NamedTuple):
    track: str | None = None
    """A name in `TRACKS`. Any other is silence."""
    intensity: int = 0
    """How many layers join the first one: up to 3."""
    paused: bool = False


def cue_of(game: Game, track: str) -> Cue:
    """`track` is that of the level's theme."""
    intensity = sum(game.combo >= combo for combo in _COMBOS_THAT_ADD_A_LAYER)
    if game.boss:
        return Cue("boss", max(intensity, 2))
    return Cue(track, intensity)
