"""The things in the court."""

from dataclasses import dataclass, fields
from math import ceil, isfinite, sqrt
from typing import Annotated

from msgspec import Meta

from breakout.game.events import Event, EventKind
from breakout.game.kinds import Kind
from breakout.game.level import MAX_COLUMNS, BossPhase, BossSpec, BrickSpec, Cell
from breakout.game.units import BALL_RADIUS, MAX_BALL_SPEED, TICK_RATE, Coordinate, Count, Velocity
from breakout.physics.body import Body
from breakout.physics.shapes import Side, Vec2


@dataclass(slots=True, eq=False)
class Ball:
    x: Coordinate
    y: Coordinate
    vx: Velocity = 0.0
    vy: Velocity = 0.0
    speed: Annotated[float, Meta(ge=0, le=MAX_BALL_SPEED)] = 0.0
    """The length of the velocity. A bounce never changes it."""
    held_at: Coordinate | None = None
    """While it rides on the paddle, its distance from the paddle's centre."""
    stalled_since: Count = 0
    """The tick at which it last met the paddle or damaged a brick."""
    scored: bool = True
    """Whether it has damaged a brick since it left the paddle."""
    last_mover: Count = 0
    last_mover_at: Count = 0
    """The moving brick that it last touched, and when, so that one shove is one hit."""
    id: Count = 0
    perk: str | None = None
    """The one that made it, and has the credit for what it does until the paddle returns it."""

    @property
    def held(self) -> bool:
        return self.held_at is not None

    @property
    def radius(self) -> float:
        return BALL_RADIUS

    @property
    def position(self) -> Vec2:
        return Vec2(self.x, self.y)

    @position.setter
    def position(self, position: Vec2) -> None:
        self.x, self.y = _finite("position", position)
        self.held_at = None

    @property
    def velocity(self) -> Vec2:
        return Vec2(self.vx, self.vy)

    @velocity.setter
    def velocity(self, velocity: Vec2) -> None:
        self.vx, self.vy = vx, vy = _finite("velocity", velocity)
        self.speed = sqrt(vx * vx + vy * vy)
        self.held_at = None
        self.set_speed(self.speed)

    def set_speed(self, speed: float) -> None:
        """Change the speed, up to the cap, and keep the direction."""
        if self.speed:
            speed = min(speed, MAX_BALL_SPEED)
            self.vx *= speed / self.speed
            self.vy *= speed / self.speed
            self.speed = speed

    def touches(self, body: Body) -> bool:
        return body.distance_squared(self.x, self.y) <= BALL_RADIUS * BALL_RADIUS


def _finite(name: str, vector: Vec2) -> tuple[float, float]:
    x, y = vector
    if not isfinite(x * x + y * y):
        raise ValueError(f"a ball's {name} must be finite, not {vector}")
    return float(x), float(y)


@dataclass(slots=True, eq=False, kw_only=True)
class Paddle(Body):
    size: int = 0
    """Steps wider, or narrower if negative, than the rules' width."""
    facing: int = 1
    """The way it last moved, which is the way a serve goes."""
    moved_at: int = 0
    solid: bool = True


@dataclass(slots=True, eq=False, kw_only=True)
class Brick(Body):
    spec: BrickSpec
    kind: Kind
    cell: Cell
    """Where it started."""
    hits: int
    fewest_hits: int
    """Only a hit that takes it below this is progress, so a healing brick cannot be farmed."""
    drop: str | None
    open_faces: tuple[Side, ...]
    in_boss: bool = False
    grown: bool = False
    heal_at: int = 0
    jams: int = 0
    """How many times in a row it has tried to move, and could not budge."""

    @property
    def visible(self) -> bool:
        return not self.kind.hides or self.fewest_hits < self.spec.hits

    def yields_to(self, side: Side) -> bool:
        """Whether a hit on this face does damage."""
        return self.kind.breakable and side in self.open_faces

    def event(
        self, kind: EventKind, side: Side | None = None, points: int = 0, ball_id: int | None = None
    ) -> Event:
        return Event(kind, self.x, self.y, side, points, None, self.id, ball_id, self.spec.color)

    def __copy__(self) -> "Brick":
        """Much faster than the default, and a prediction copies every brick in view."""
        twin = object.__new__(Brick)
        for name in _BRICK_FIELDS:
            setattr(twin, name, getattr(self, name))
        return twin


_BRICK_FIELDS = [field.name for field in fields(Brick)]


@dataclass(slots=True)
class Drop:
    """A falling power-up."""

    name: str
    x: Coordinate
    y: Coordinate
    speed: Annotated[float, Meta(ge=1, le=2000)]
    harmful: bool = False
    perk: str | None = None

    @property
    def position(self) -> Vec2:
        return Vec2(self.x, self.y)


@dataclass(slots=True, eq=False)
class Shot:
    x: Coordinate
    y: Coordinate
    perk: str | None = None


@dataclass(slots=True, eq=False)
class Comet:
    x: Coordinate
    y: Coordinate
    vx: Velocity
    vy: Velocity
    target_id: Count
    age: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    perk: str | None = None


@dataclass(frozen=True, slots=True)
class Fuse:
    """An explosion that is about to go off."""

    tick: Count
    x: Coordinate
    y: Coordinate
    perk: str | None = None


@dataclass
class Boss:
    """Its body is bricks, which `BricksInPlay.boss_parts` lists."""

    spec = BossSpec()
    """The level's. It is no field, so a snapshot leaves it out."""
    health: Count
    phase_index: Count = 0
    hurt_at: Count = 0
    """The tick of the last hit."""
    attacks_made: Count = 0
    waited: Count = 0
    """Ticks of flight since the last attack."""
    marks: Annotated[tuple[Vec2, ...], Meta(max_length=MAX_COLUMNS)] = ()
    """Where the attack that has been announced will land."""
    healed: Count = 0
    """The health that it has won back. Taking that again pays nothing."""
    open_ticks: Count = 0
    """How much longer its guard is down."""

    @property
    def phase(self) -> BossPhase:
        return self.spec.phases[self.phase_index]

    @property
    def next_attack(self) -> str | None:
        attacks = self.phase.attacks
        return attacks[self.attacks_made % len(attacks)] if attacks else None

    @property
    def ticks_to_attack(self) -> int:
        return int(self.phase.every * TICK_RATE) - self.waited

    @property
    def is_guarded(self) -> bool:
        return self.phase.guard is not None and not self.open_ticks

    def heal(self, hits: int) -> None:
        """Never back into an earlier phase."""
        lost_before = ceil(self.spec.health * self.phase_index / len(self.spec.phases))
        hits = min(hits, self.spec.health - lost_before - self.health)
        self.health, self.healed = self.health + hits, self.healed + hits


@dataclass(frozen=True, slots=True)
class Tally:
    """The points of a cleared level, by where they came from."""

    bricks: Count
    combo: Count
    time: Count
    no_life_lost: Count
    time_percent: Count
    """What the time multiplied the first two by."""
