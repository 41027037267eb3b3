"""A game's state as plain data, and back. Resume, rewind and replays all rest on this."""

from breakout.game.snapshot.convert import restore, take

__all__ = ["restore", "take"]
