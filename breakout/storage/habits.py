"""What the game remembers of the player's ways. Unlike a setting, none of it is asked for."""

import msgspec

from breakout.game.units import Count
from breakout.storage.documents import PlainFile


class Habits(PlainFile):
    KIND = "habits"

    favourites: set[str] = msgspec.field(default_factory=set)
    """The keys of sets."""
    last_set: str = ""
    """The key of the set that Levels last showed."""
    last_level: Count = 0
    """The index of the level that was selected in it."""
    learned: set[str] = msgspec.field(default_factory=set)
    """The actions that the player has used, and so need not be taught."""
    saw_the_ending: bool = False
    installed_from: dict[str, str] = msgspec.field(default_factory=dict)
    """For the name of each installed zip, the key of the set that it was made from."""
