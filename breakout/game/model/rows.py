"""The shapes of the rows in `powerups.py`, `perks.py` and `rulesets.py`."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING

from breakout.game.events import Event
from breakout.game.modifiers import Modifiers

if TYPE_CHECKING:
    from breakout.game.model.state import State


class Benefit(Enum):
    """Whether a player should want a power-up."""

    GOOD = "good"
    BAD = "bad"
    MIXED = "mixed"


class Group(Enum):
    """Timed power-ups of one group replace each other."""

    BALL = auto()
    SPEED = auto()
    MAGNET = auto()


@dataclass(frozen=True, slots=True)
class PowerUp:
    """One power-up. With `seconds` it is an effect, whose `modifiers` hold for that long."""

    name: str
    description: str
    benefit: Benefit = Benefit.GOOD
    _: KW_ONLY
    since: int = 0
    """The first version of `modern` that drops it by chance; 0 if `classic` does too."""
    weight: int = 0
    """Its share of the random drops."""
    points: int = 0
    seconds: int = 0
    modifiers: Modifiers = field(default_factory=Modifiers)
    group: Group | None = None
    stacks: bool = True
    """Whether a repeat adds its time, rather than starting the time again."""
    on_collect: Callable[["State"], None] | None = None
    on_end: Callable[["State"], None] | None = None


Trigger = Callable[["State", Event], bool]
Action = Callable[["State", Event], None]


@dataclass(frozen=True, slots=True)
class Perk:
    """One perk. Each copy that is held adds its `modifiers`, and answers events by itself."""

    name: str
    description: str
    modifiers: Modifiers = field(default_factory=Modifiers)
    _: KW_ONLY
    since: int = 1
    """The first version of `modern` that offers it."""
    when: Trigger | None = None
    every: int = 1
    do: Action | None = None
    on_take: Callable[["State"], None] | None = None
    most: int = 1
    """How many copies can be held."""
    price: str = ""
    simple: bool = False
    """Whether a player's first run offers it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Ruleset:
    """One version of the rules: the tables and numbers in which versions differ."""

    number: int
    """0 is `classic`, and the versions of `modern` count from 1."""
    power_ups: Mapping[str, PowerUp]
    """All that a level can place, as this version tunes them."""
    perks: Mapping[str, Perk]
    modifiers: Modifiers
    run_modifiers: Modifiers
    """Added in a run, where perks take over some of the power-ups' work."""
    speed_up_seconds: float
    """The time in flight that the ball takes to reach its top speed."""
    gold_rush_drop: PowerUp
    lull_seconds: float
    """After this long in flight with no brick broken, one of the `lull_drops` falls."""
    lull_drops: tuple[PowerUp, ...]
    unsealing_drop: PowerUp
    """It falls in their place if all that is left is sealed in."""
    comet_seconds: float
    """For each such time in flight with no progress, a return or a serve sends a comet."""
    stuck_seconds: float
    """After this long in flight with no progress, any level may be skipped."""
    movers_go_first: bool
    """Whether moving bricks take sub-steps of their own. See `split_tick`."""
    jam_retry_ticks: int
    """How often a moving brick that has no room tries again."""

    @property
    def version(self) -> str:
        """The name that a stored game knows it by."""
        return f"modern-{self.number}" if self.number else "classic"

    @property
    def by_chance(self) -> list[PowerUp]:
        """Those that chance can give. One that came later would change an old game's luck."""
        return [each for each in self.power_ups.values() if each.since <= self.number]

    @property
    def lottery(self) -> list[PowerUp]:
        """Each of those as many times as its weight."""
        return [each for each in self.by_chance for _ in range(each.weight)]
