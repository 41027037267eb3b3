"""All that a player can ask of one tick."""

from dataclasses import dataclass
from math import isfinite
from typing import Any

_TYPES = {
    "move": float,
    "target_x": float,
    "fire": bool,
    "boost": bool,
    "skip": bool,
    "special": bool,
    "choose": int,
    "reroll": bool,
    "go_on": bool,
}


@dataclass(frozen=True, slots=True)
class Intent:
    move: float = 0.0
    """From -1, full speed to the left, to 1."""
    target_x: float | None = None
    """Where the paddle's centre should go. It wins over `move`."""
    fire: bool = False
    """Serve, let go of a held ball, or shoot."""
    boost: bool = False
    """Doubles the speed of `move`."""
    skip: bool = False
    """Leave the level for no bonus, if the rules allow that by now."""
    special: bool = False
    """Fire the beam, if it is charged."""
    choose: int | None = None
    """The index of the perk to take from `game.offers`. `skip` passes instead."""
    reroll: bool = False
    """Spend one of `game.rerolls` on other offers."""
    go_on: bool = False
    """Once a run is won, play on for score."""

    def __post_init__(self) -> None:
        if not isfinite(self.move) or not isfinite(self.target_x or 0.0):
            raise ValueError(f"move and target_x must be finite numbers: {self}")
        for name, kind in _TYPES.items():
            value = getattr(self, name)
            if type(value) is not kind and value is not None:
                object.__setattr__(self, name, plain_value(name, value, kind))


def plain_value(name: str, value: Any, kind: Any) -> Any:
    """A NumPy number, say, as Python's own. It refuses to do as `bool("no")` and `int(2.5)` do."""
    if isinstance(value, str | bytes) and kind is not str:
        raise TypeError(f"{name} must be of type {kind.__name__}, not the text {value!r}")
    plain = kind(value)
    if kind is int and plain != value:
        raise ValueError(f"{name} must be a whole number, not {value}")
    return plain
