"""One ball against the lab's box: what the real functions answer, and why, in words."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from breakout.physics.body import Body
from breakout.physics.collision import closest_point, hit_side, reflect
from breakout.physics.contacts import bounce, push_out
from breakout.physics.shapes import Aabb, Circle, Side, Vec2

BOX = Aabb(Vec2(0, 0), Vec2(30, 15))
"""The box of tests/test_hit_side.py."""
FINEST_STEP = 0.25
"""Quarters are exact in floating point and in print, so a printed case is the very same case."""
LARGEST_RADIUS = 30

_SPEED_STEP = 10
_TOUCHES = {"<": "yes, they touch.", "=": "exactly touching is a hit.", ">": "no, a miss."}


class Step(NamedTuple):
    heading: str
    sums: tuple[str, ...]
    verdict: str = ""


@dataclass(frozen=True)
class Case:
    center: Vec2
    velocity: Vec2
    radius: float = 11

    def moved_to(self, point: Vec2, step: float = 1) -> "Case":
        return replace(self, center=_snapped(point, step))

    def aimed(self, velocity: Vec2) -> "Case":
        return replace(self, velocity=_snapped(velocity, _SPEED_STEP))

    def grown(self, amount: int) -> "Case":
        return replace(self, radius=min(max(self.radius + amount, 1), LARGEST_RADIUS))

    @property
    def closest(self) -> Vec2:
        return closest_point(BOX, self.center)

    @property
    def offset(self) -> Vec2:
        return Vec2(self.center.x - self.closest.x, self.center.y - self.closest.y)

    @property
    def side(self) -> Side | None:
        return hit_side(Circle(self.center, self.radius), BOX)

    @property
    def reflected(self) -> Vec2:
        return reflect(self.velocity, self.side) if self.side else self.velocity

    @property
    def bounced(self) -> Vec2:
        """What the game does. Only at a corner can it differ from `reflected`."""
        body = Body(0, *BOX.center, *BOX.half_size)
        contacts = push_out(Circle(self.center, self.radius), [body]).contacts
        return bounce(self.velocity, contacts[0]) if contacts else self.velocity

    @property
    def title(self) -> str:
        (dx, dy), side = self.offset, self.side
        if side is None:
            return "a miss at a corner" if dx and dy else "a miss beside a face"
        if not (dx or dy):
            return f"the centre on or in the box, nearest the {side.value}"
        if abs(dx) == abs(dy):
            return f"a tie at a corner goes to the {side.value}"
        touch = "exactly touching" if _squared(self.offset) == self.radius**2 else "touching"
        return f"{touch} {'a corner, nearer ' if dx and dy else ''}the {side.value} face"

    def test_row(self) -> str:
        """A row for `CASES` in tests/test_hit_side.py."""
        return f'("{self.title}", {pair(self.center)}, {self.radius:g}, {self.side}),'

    def hit_side_steps(self) -> list[Step]:
        (dx, dy), reach = self.offset, self.radius**2
        clamp = Step(
            "Clamp the centre to the box",
            (f"centre  = {pair(self.center)}", f"closest = {pair(self.closest)}"),
        )
        length = _squared(self.offset)
        sign = "<" if length < reach else "=" if length == reach else ">"
        measure = Step(
            "Is the offset within the radius?",
            (
                f"offset  = {pair(self.offset)}",
                f"{abs(dx):g}² + {abs(dy):g}² {sign} {self.radius:g}²",
            ),
            f"{length:.10g} {sign} {reach:g}: {_TOUCHES[sign]}",
        )
        return [clamp, measure, self._naming_step()]

    def reflect_step(self) -> Step:
        heading, side = "Flip only if approaching", self.side
        sums = [f"velocity = {pair(self.velocity)}"]
        if side is None:
            return Step(heading, tuple(sums), "With no side, reflect is not called.")
        sideways = side in (Side.LEFT, Side.RIGHT)
        name, speed = ("vx", self.velocity.x) if sideways else ("vy", self.velocity.y)
        sums.append(f"returns    {pair(self.reflected)}")
        if self.reflected != self.velocity:
            why = f"the ball is heading into the {side.value} face, so {name} flips."
        else:
            motion = "already leaving" if speed else "moving along"
            why = f"the ball is {motion} the {side.value} face, so nothing flips."
        return Step(heading, tuple(sums), f"{name} {_against_zero(speed)}: {why}")

    def corner_note(self) -> str:
        if self.bounced == self.reflected:
            return ""
        return (
            f"It still heads into the corner, so the game makes it {pair(self.bounced)} by "
            "reflecting off the adjoining face too."
        )

    def _naming_step(self) -> Step:
        (dx, dy), (x, y), side = self.offset, self.center, self.side
        heading = "The longer part names the face"
        if side is None:
            return Step(heading, (), "Not reached.")
        if not (dx or dy):
            sums = (
                f"left {x - BOX.left:<6g} right  {BOX.right - x:g}",
                f"top  {BOX.top - y:<6g} bottom {y - BOX.bottom:g}",
            )
            return Step("No offset: take the nearest face", sums, "Top and bottom win a tie.")
        sign = ">" if abs(dx) > abs(dy) else "=" if abs(dx) == abs(dy) else "<"
        verdict = {
            ">": f"x is longer, and dx {_against_zero(dx)}.",
            "=": f"A tie goes to y, and dy {_against_zero(dy)}.",
            "<": f"y is longer, and dy {_against_zero(dy)}.",
        }[sign]
        return Step(heading, (f"|dx| = {abs(dx):g}  {sign}  |dy| = {abs(dy):g}",), verdict)


TOUR = {
    "Corner": Case(Vec2(37, 29), Vec2(300, -170), 18),
    "Face": Case(Vec2(-8, 24), Vec2(200, -250)),
    "Leaving": Case(Vec2(-8, 24), Vec2(200, 250)),
    "Touch": Case(Vec2(-36, 23), Vec2(-150, -250), 10),
    "Near miss": Case(Vec2(39, 24), Vec2(-250, 150)),
    "Tie": Case(Vec2(40, -25), Vec2(150, 250), 18),
    "Inside": Case(Vec2(-23, 2), Vec2(280, 100)),
    "Two flips": Case(Vec2(39, 27), Vec2(-300, -60), 18),
}


def pair(vector: Vec2) -> str:
    # Adding zero turns a negative zero into a plain one.
    return f"({vector.x + 0.0:g}, {vector.y + 0.0:g})"


def _snapped(vector: Vec2, step: float) -> Vec2:
    return Vec2(round(vector.x / step) * step, round(vector.y / step) * step)


def _squared(vector: Vec2) -> float:
    return vector.x * vector.x + vector.y * vector.y


def _against_zero(number: float) -> str:
    return "> 0" if number > 0 else "< 0" if number < 0 else "= 0"
