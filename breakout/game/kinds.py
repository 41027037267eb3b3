"""The table of brick kinds, and the named colours."""

from dataclasses import dataclass
from enum import Enum, auto

from breakout.physics.shapes import Side

COLORS = {
    "red": "#f2555a",
    "orange": "#f78c3c",
    "yellow": "#f5cf45",
    "green": "#63cc62",
    "teal": "#2dbfa4",
    "cyan": "#45c4ee",
    "blue": "#5585f5",
    "violet": "#a875f0",
}


class Toughness(Enum):
    """What it takes to damage a brick."""

    ANY_HIT = auto()
    ENERGY_BALL = auto()
    NEVER = auto()


@dataclass(frozen=True, slots=True)
class Kind:
    """How a kind of brick behaves. A level can override `hits`, `color` and `open_faces`."""

    name: str
    description: str
    color: str
    hits: int = 1
    points_per_hit: int = 100
    toughness: Toughness = Toughness.ANY_HIT
    scatters: bool = False
    explodes: bool = False
    heals: bool = False
    grows: bool = False
    hides: bool = False
    open_faces: tuple[Side, ...] = tuple(Side)
    """A hit on any other face does nothing."""
    of_boss: bool = False
    """All such bricks of a level move as one body, which has one health."""

    @property
    def breakable(self) -> bool:
        """Whether bricks of this kind must go before the level is won."""
        return self.toughness is Toughness.ANY_HIT


KINDS = {
    kind.name: kind
    for kind in (
        Kind("plain", "Takes one hit for each layer or dot", COLORS["cyan"]),
        Kind("wall", "Never breaks", "#4d5670", points_per_hit=0, toughness=Toughness.NEVER),
        Kind(
            "armored",
            "Breaks only to the energy ball",
            "#8d9ab3",
            points_per_hit=1000,
            toughness=Toughness.ENERGY_BALL,
        ),
        Kind(
            "chaotic",
            "Armored, and bounces at random",
            "#8f7fb8",
            points_per_hit=1000,
            toughness=Toughness.ENERGY_BALL,
            scatters=True,
        ),
        Kind("explosive", "Blows up its neighbours", "#ff6a3d", points_per_hit=200, explodes=True),
        Kind("healing", "Regains a hit every 4 s", "#f07fb4", 3, points_per_hit=200, heals=True),
        Kind("growing", "Sprouts bricks when broken", "#8fce3f", points_per_hit=200, grows=True),
        Kind("hidden", "Unseen until it is hit", "#b9c6e4", 2, hides=True),
        Kind(
            "shielded",
            "Breaks only on its open faces",
            "#f5cf45",
            points_per_hit=300,
            open_faces=(Side.LEFT, Side.RIGHT, Side.TOP),
        ),
        Kind("boss", "A boss's weak spot", "#ff4f8b", of_boss=True),
        Kind(
            "boss-armor",
            "The rest of a boss",
            "#6a5a8c",
            points_per_hit=0,
            toughness=Toughness.NEVER,
            of_boss=True,
        ),
    )
}
