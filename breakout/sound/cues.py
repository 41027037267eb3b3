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
    if boss := game.boss:
        phases_to_come = len(boss.spec.phases) - 1 - boss.phase_index
        return Cue("boss", max(intensity, 2 if phases_to_come else 3))
    return Cue(track, intensity)
