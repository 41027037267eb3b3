"""The table of power-ups. `effects.py` applies them."""

from dataclasses import dataclass
from enum import Enum


class Mood(Enum):
    """Whether a player should want a power-up."""

    GOOD = "good"
    BAD = "bad"
    MIXED = "mixed"


@dataclass(frozen=True, slots=True)
class PowerUp:
    """One power-up. It is timed if it has `seconds`, and otherwise acts at once."""

    name: str
    description: str
    mood: Mood = Mood.GOOD
    weight: int = 0
    """Its share of the random drops."""
    seconds: int = 0
    group: str | None = None
    """Timed effects of one group replace each other."""
    stacks: bool = True
    """Whether a repeat adds its time, rather than starting the time again."""
    points: int = 0


_BAD, _MIXED = Mood.BAD, Mood.MIXED

POWER_UPS = {
    power_up.name: power_up
    for power_up in (
        PowerUp("points-200", "200 points", weight=4, points=200),
        PowerUp("points-500", "500 points", weight=4, points=500),
        PowerUp("points-1000", "1,000 points", weight=3, points=1000),
        PowerUp("points-2000", "2,000 points", weight=2, points=2000),
        PowerUp("points-5000", "5,000 points", weight=1, points=5000),
        PowerUp("points-10000", "10,000 points", points=10000),
        PowerUp("wide-paddle", "A wider paddle", weight=12),
        PowerUp("extra-life", "One more life", weight=2),
        PowerUp("extra-ball", "One more ball", weight=18),
        PowerUp("joker", "Takes good drops twice", weight=1),
        PowerUp("gold-rush", "Bricks drop points", weight=2, seconds=20),
        PowerUp("sticky-paddle", "Catch, aim and let go", weight=5, seconds=20),
        PowerUp("slow-ball", "Lowest ball speed", weight=4, seconds=20, group="speed"),
        PowerUp("good-magnet", "Attracts good drops", weight=3, seconds=20, group="magnet"),
        PowerUp("floor", "No ball can fall out", weight=6, seconds=10),
        PowerUp("explosive-ball", "Every hit explodes", weight=7, seconds=10, group="ball"),
        PowerUp("energy-ball", "Cuts through bricks", weight=7, seconds=5, group="ball"),
        PowerUp("gun", "Fire to shoot bricks", weight=8, seconds=5),
        PowerUp("mystery", "Any other power-up", _MIXED, weight=3),
        PowerUp("extra-time", "Effects last 7 s more", _MIXED, weight=2),
        PowerUp("end-effects", "Ends timed effects", _MIXED, weight=1),
        PowerUp("narrow-paddle", "A narrower paddle", _BAD, weight=5),
        PowerUp("fast-ball", "Top ball speed", _BAD, weight=4, seconds=20, group="speed"),
        PowerUp("darkness", "Hides the bricks", _BAD, weight=1, seconds=20),
        PowerUp("ghost-paddle", "A still paddle vanishes", _BAD, weight=1, seconds=20),
        PowerUp("bad-magnet", "Attracts bad drops", _BAD, weight=1, seconds=20, group="magnet"),
        PowerUp("chaos-ball", "Random brick bounces", _BAD, weight=2, seconds=10),
        PowerUp("weak-ball", "40% of hits do nothing", _BAD, weight=2, seconds=10, group="ball"),
        PowerUp("frozen-paddle", "The paddle cannot move", _BAD, weight=1, seconds=1, stacks=False),
    )
}
