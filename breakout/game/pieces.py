"""The things in the court."""

from dataclasses import dataclass
from math import inf, isfinite, sqrt

from breakout.game.kinds import Kind
from breakout.game.level import BrickSpec, Cell
from breakout.game.rules import MAX_BALL_SPEED
from breakout.physics.body import Body
from breakout.physics.shapes import Vec2

BALL_RADIUS = 11.0


@dataclass(slots=True, eq=False)
class Ball:
    x: float
    y: float
    vx: float = 0.0
    vy: float = 0.0
    speed: float = 0.0
    """The length of the velocity. A bounce never changes it."""
    held_at: float | None = None
    """While it rides on the paddle, its distance from the paddle's centre."""
    useful_at: int = 0
    """The tick at which it last met the paddle or damaged a brick."""
    scored: bool = True
    """Whether it has damaged a brick since it left the paddle."""
    last_mover: int = 0
    last_mover_at: int = 0
    """The moving brick that it last touched, and when, so that one shove is one hit."""
    clear_until: float = -inf
    """It can touch nothing before this time. Only a short cut: the game is the same without."""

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
        self.clear_until = -inf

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
        self.clear_until = -inf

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
    fitted: bool = False
    """False while it waits for a ball to make room for its new width."""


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
    grown: bool = False
    heal_at: int = 0

    @property
    def visible(self) -> bool:
        return not self.kind.hides or self.fewest_hits < self.spec.hits


@dataclass(slots=True)
class Drop:
    """A falling power-up."""

    name: str
    x: float
    y: float


@dataclass(slots=True)
class Shot:
    x: float
    y: float


@dataclass(slots=True)
class Fuse:
    """An explosion that is about to go off."""

    tick: int
    x: float
    y: float
