"""What a run has that other games lack."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Run:
    seed: int
    pool: tuple[str, ...]
    """The perks that it may offer."""
