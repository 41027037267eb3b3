"""One ball against one box: the right answer, and why, in words.

It never calls `hit_side`, so it stays true when that is changed, and can be used to judge it.
"""

from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from breakout.language import tr, tr_later
from breakout.physics.body import Body
from breakout.physics.collision import reflect
from breakout.physics.contacts import Contact, bounce, contact_with
from breakout.physics.shapes import Aabb, Circle, Side, Vec2

BOX = Aabb(Vec2(0, 0), Vec2(30, 15))
"""The box of tests/test_hit_side.py."""
FINEST_STEP = 0.25
"""Quarters are exact in floating point and in print, so a printed case is the very same case."""
LARGEST_RADIUS = 30

_SPEED_STEP = 10
_STILL = Vec2(0, 0)
_TIE_ORDER = (Side.TOP, Side.BOTTOM, Side.RIGHT, Side.LEFT)
_TOUCHES = {
    "<": tr_later("{sum}: yes, they touch."),
    "=": tr_later("{sum}: exactly touching is a hit."),
    ">": tr_later("{sum}: no, a miss."),
}


class Place(Enum):
    """The kinds of case, from the plainest to the most delicate."""

    FACE = "touching the {} face"
    MISS = "a ball clear of the box"
    CORNER = "touching a corner, nearer the {} face"
    CORNER_MISS = "a near miss at a corner"
    EXACT = "exactly touching, at the {} face"
    INSIDE = "a centre on or in the box, nearest to its {} face"
    TIE = "a tie at a corner, which goes to the {}"
    INSIDE_TIE = "a tie inside the box, which goes to the {}"


class Step(NamedTuple):
    heading: str
    sums: tuple[str, ...]
    verdict: str = ""


@dataclass(frozen=True)
class Case:
    center: Vec2
    velocity: Vec2 = _STILL
    radius: float = 11
    box: Aabb = BOX

    @classmethod
    def of(cls, ball: Circle, box: Aabb, velocity: Vec2 = _STILL) -> "Case":
        return cls(ball.center, velocity, ball.radius, box)

    def moved_to(self, point: Vec2, step: float = 1) -> "Case":
        return replace(self, center=_snapped(point, step))

    def aimed(self, velocity: Vec2) -> "Case":
        return replace(self, velocity=_snapped(velocity, _SPEED_STEP))

    def grown(self, amount: int) -> "Case":
        return replace(self, radius=min(max(self.radius + amount, 1), LARGEST_RADIUS))

    @property
    def ball(self) -> Circle:
        return Circle(self.center, self.radius)

    @property
    def closest(self) -> Vec2:
        (x, y), box = self.center, self.box
        return Vec2(min(max(x, box.left), box.right), min(max(y, box.bottom), box.top))

    @property
    def offset(self) -> Vec2:
        x, y = self.closest
        return Vec2(self.center.x - x, self.center.y - y)

    @property
    def side(self) -> Side | None:
        """The right answer: the face beyond which the centre lies furthest."""
        beyond = self._beyond_each_face()
        across, up = max(*beyond[2:], 0), max(*beyond[:2], 0)
        if across * across + up * up > self.radius * self.radius:
            return None
        return _TIE_ORDER[beyond.index(max(beyond))]

    @property
    def place(self) -> Place:
        (dx, dy), beyond = self.offset, self._beyond_each_face()
        if self.side is None:
            return Place.CORNER_MISS if max(beyond) <= self.radius else Place.MISS
        tie = beyond.count(max(beyond)) > 1
        if not (dx or dy):
            return Place.INSIDE_TIE if tie else Place.INSIDE
        if tie:
            return Place.TIE
        if _squared(self.offset) == self.radius * self.radius:
            return Place.EXACT
        return Place.CORNER if dx and dy else Place.FACE

    @property
    def reflected(self) -> Vec2:
        return reflect(self.velocity, self.side)

    @property
    def contact(self) -> Contact | None:
        body, side = Body(0, *self.box.center, *self.box.half_size), self.side
        return contact_with(self.ball, body, side) if side else None

    @property
    def bounced(self) -> Vec2:
        """What the game does. Only at a corner can it differ from `reflected`."""
        contact = self.contact
        return bounce(self.velocity, contact) if contact else self.velocity

    @property
    def reflected_about_normal(self) -> Vec2:
        """What physics does. Only at a corner can it differ from `bounced`."""
        (vx, vy), contact = self.velocity, self.contact
        nx, ny = contact.normal if contact else _STILL
        approach = min(vx * nx + vy * ny, 0)
        return Vec2(vx - 2 * approach * nx, vy - 2 * approach * ny)

    @property
    def title(self) -> str:
        return self.place.value.format(self.side and self.side.value)

    def test_row(self) -> str:
        """A row for `CASES` in tests/test_hit_side.py."""
        return f'("{self.title}", {pair(self.center)}, {self.radius:g}, {self.side}),'

    def hit_side_steps(self) -> list[Step]:
        (dx, dy), reach = self.offset, self.radius**2
        clamp = Step(
            tr("Clamp the centre to the box"),
            (f"centre  = {pair(self.center)}", f"closest = {pair(self.closest)}"),
        )
        length = _squared(self.offset)
        sign = "<" if length < reach else "=" if length == reach else ">"
        compared = f"{length:.10g} {sign} {reach:g}"
        measure = Step(
            tr("Is the offset within the radius?"),
            (
                f"offset  = {pair(self.offset)}",
                f"{abs(dx):g}² + {abs(dy):g}² {sign} {self.radius:g}²",
            ),
            tr(_TOUCHES[sign], sum=compared),
        )
        return [clamp, measure, self._naming_step()]

    def reflect_step(self) -> Step:
        heading, side = tr("Flip only if approaching"), self.side
        sums = [f"velocity = {pair(self.velocity)}"]
        if side is None:
            return Step(heading, tuple(sums), tr("With no side, reflect is not called."))
        sideways = side in (Side.LEFT, Side.RIGHT)
        name, speed = ("vx", self.velocity.x) if sideways else ("vy", self.velocity.y)
        sums.append(f"returns    {pair(self.reflected)}")
        if self.reflected != self.velocity:
            why = tr_later("{sum}: the ball is heading into the face, so {part} flips.")
        elif speed:
            why = tr_later("{sum}: the ball is already leaving the face, so nothing flips.")
        else:
            why = tr_later("{sum}: the ball is moving along the face, so nothing flips.")
        compared = f"{name} {_against_zero(speed)}"
        return Step(heading, tuple(sums), tr(why, sum=compared, part=name))

    def corner_note(self) -> str:
        if self.bounced == self.reflected:
            return ""
        return tr(
            "It still heads into the corner, so the game makes it {velocity} by reflecting off the "
            "adjoining face too.",
            velocity=pair(self.bounced),
        )

    def normal_note(self) -> str:
        if self.reflected_about_normal == self.bounced:
            return ""
        velocity = whole(self.reflected_about_normal)
        return tr("About the normal, it would be {velocity}.", velocity=velocity)

    def _beyond_each_face(self) -> tuple[float, float, float, float]:
        """In `_TIE_ORDER`. Negative on the box's side of the face."""
        (x, y), ((box_x, box_y), (across, up)) = self.center, self.box
        return y - (box_y + up), (box_y - up) - y, x - (box_x + across), (box_x - across) - x

    def _naming_step(self) -> Step:
        (dx, dy), (x, y), side, box = self.offset, self.center, self.side, self.box
        heading = tr("The longer part names the face")
        if side is None:
            return Step(heading, (), tr("Not reached."))
        if not (dx or dy):
            sums = (
                f"left {x - box.left:<6g} right  {box.right - x:g}",
                f"top  {box.top - y:<6g} bottom {y - box.bottom:g}",
            )
            return Step(
                tr("No offset: take the nearest face"), sums, tr("Top and bottom win a tie.")
            )
        sign = ">" if abs(dx) > abs(dy) else "=" if abs(dx) == abs(dy) else "<"
        across, up = f"dx {_against_zero(dx)}", f"dy {_against_zero(dy)}"
        verdict = {
            ">": tr("x is longer, and {sum}.", sum=across),
            "=": tr("A tie goes to y, and {sum}.", sum=up),
            "<": tr("y is longer, and {sum}.", sum=up),
        }[sign]
        return Step(heading, (f"|dx| = {abs(dx):g}  {sign}  |dy| = {abs(dy):g}",), verdict)


TOUR = {
    tr_later("Corner"): Case(Vec2(37, 29), Vec2(300, -170), 18),
    tr_later("Face"): Case(Vec2(-8, 24), Vec2(200, -250)),
    tr_later("Leaving"): Case(Vec2(-8, 24), Vec2(200, 250)),
    tr_later("Touch"): Case(Vec2(-36, 23), Vec2(-150, -250), 10),
    tr_later("Near miss"): Case(Vec2(39, 24), Vec2(-250, 150)),
    tr_later("Tie"): Case(Vec2(40, -25), Vec2(150, 250), 18),
    tr_later("Inside"): Case(Vec2(-23, 2), Vec2(280, 100)),
    tr_later("Two flips"): Case(Vec2(39, 27), Vec2(-300, -60), 18),
}


def pair(vector: Vec2) -> str:
    # Adding zero turns a negative zero into a plain one.
    return f"({vector.x + 0.0:g}, {vector.y + 0.0:g})"


def whole(vector: Vec2) -> str:
    return pair(_snapped(vector, 1))


def _snapped(vector: Vec2, step: float) -> Vec2:
    return Vec2(round(vector.x / step) * step, round(vector.y / step) * step)


def _squared(vector: Vec2) -> float:
    return vector.x * vector.x + vector.y * vector.y


def _against_zero(number: float) -> str:
    return "> 0" if number > 0 else "< 0" if number < 0 else "= 0"
