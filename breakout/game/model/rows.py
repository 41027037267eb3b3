"""The shapes of the rows in `powerups.py`, `perks.py`, `attacks.py` and `guards.py`."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING

from breakout.game.events import Event
from breakout.game.level import Level
from breakout.game.model.pieces import Brick
from breakout.game.modifiers import Modifiers
from breakout.physics.shapes import Vec2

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


class Rarity(Enum):
    COMMON = "Common"
    UNCOMMON = "Uncommon"
    RARE = "Rare"


@dataclass(frozen=True, slots=True)
class Perk:
    """One perk. Each copy that is held adds its `modifiers`, and answers events by itself.

    All else that a run holds has this shape too: a fusion, a paddle, a hardship and a twist.
    """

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
    forfeit: tuple[Trigger, Action] | None = None
    """A price that is paid in play: when, and what then happens."""
    simple: bool = False
    """Whether a player's first run offers it."""
    rarity: Rarity = Rarity.COMMON
    uses: str = ""
    gives: str = ""
    """What it thrives on, and what it makes more of, in words such as `blasts`."""
    parts: tuple[str, ...] = ()
    """Of a fusion: the perks that make it. They go on acting."""
    reshape: Callable[[Level], Level] | None = None
    """What one that is held from the start does to each level."""

    def works_with(self, other: "Perk") -> bool:
        """Whether one feeds the other, or both thrive on the same thing."""
        uses, other_uses = set(self.uses.split()), set(other.uses.split())
        shared = uses & {*other_uses, *other.gives.split()} or other_uses & set(self.gives.split())
        return bool(shared) and self.name != other.name


@dataclass(frozen=True, slots=True)
class Attack:
    """One of a boss's. It first marks its places, and later comes down on each."""

    name: str
    description: str
    aim: Callable[["State"], list[Vec2]]
    land: Callable[["State", Vec2], None] | None = None
    _: KW_ONLY
    reach: float = 0.0
    """With this it hits the paddle's row at once, so far to either side of each mark."""
    answer: str = ""
    """What the player should then do."""
    to_catch: bool = False
    """Whether the paddle must be under it, and not clear of it."""
    cost: Callable[["State"], None] | None = None

    def is_answered_at(self, x: float, half_width: float, marks: Iterable[Vec2]) -> bool:
        """By a paddle whose centre is at `x`."""
        return any(abs(x - mark.x) < half_width + self.reach for mark in marks) == self.to_catch


@dataclass(frozen=True, slots=True)
class Guard:
    """While it is up, a boss's weak spots are shut, but for any that it `leaves_open`."""

    name: str
    clue: str
    _: KW_ONLY
    leaves_open: Callable[["State"], list[Brick]] | None = None
    on_raise: Callable[["State"], None] | None = None
    falls: Callable[["State"], bool] | None = None
    down_seconds: int = 0
    needs: tuple[str, ...] = ()
    """No player can get past it unless the phase has one of these attacks."""
