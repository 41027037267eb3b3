"""The levels that come with the game."""

from breakout.formats.finding import load_levels
from breakout.formats.locations import shipped_levels
from breakout.game.level import Level


def campaign() -> list[Level]:
    """The shipped levels in order, whatever the working folder."""
    return load_levels(shipped_levels())
