"""The game's own random numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, TypeVar

from msgspec import Meta

MASK = 0xFFFFFFFF

T = TypeVar("T")


@dataclass(slots=True)
class Dice:
    """A counter passed through MurmurHash3's finaliser.

    `random.Random` would put 625 numbers into every snapshot, and most of its methods may change
    between Python versions. This state is one integer.
    """

    state: Annotated[int, Meta(ge=0, le=MASK)]

    def roll(self) -> float:
        """A number from 0 up to, but not including, 1."""
        self.state = bits = (self.state + 0x9E3779B9) & MASK
        bits = ((bits ^ bits >> 16) * 0x85EBCA6B) & MASK
        bits = ((bits ^ bits >> 13) * 0xC2B2AE35) & MASK
        return (bits ^ bits >> 16) / (MASK + 1)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.roll() * len(choices))]

    def shuffled(self, choices: Sequence[T]) -> list[T]:
        return sorted(choices, key=lambda _: self.roll())

    @classmethod
    def of(cls, seed: int, purpose: int) -> "Dice":
        """Dice for one purpose, whose rolls have nothing to do with those for another."""
        return cls(int(cls((seed + purpose * 0x51ED270B) & MASK).roll() * MASK))
