"""Finds the simplest case that a `hit_side` gets wrong, and guesses at the mistake."""

from collections.abc import Iterator
from itertools import product
from math import dist
from typing import NamedTuple

from breakout.lab.case import BOX, Case, Place, pair
from breakout.lab.subject import Subject, in_words
from breakout.physics.shapes import Aabb, Side, Vec2
from breakout.user_code import UserCodeError


class Round(NamedTuple):
    box: Aabb
    radius: float
    step: float
    hint: str = ""
    """Each round brings one thing that those before it lack, which is the likely cause."""

    def cases(self) -> Iterator[Case]:
        (x, y), step = self.box.center, self.step
        across, up = (int((half + self.radius + 14) / step) for half in self.box.half_size)
        for column, row in product(range(-across, across + 1), range(-up, up + 1)):
            yield Case(Vec2(x + column * step, y + row * step), radius=self.radius, box=self.box)


ROUNDS = (
    Round(BOX, 10, 1),
    Round(BOX, 10, 1.25, "It is right for whole numbers. Does it round, with int or //?"),
    Round(
        BOX._replace(center=Vec2(100, 200)),
        10,
        2.5,
        "It is right for a box round (0, 0), but not for one elsewhere. Use box.center, or "
        "box.left, box.right, box.bottom and box.top.",
    ),
    Round(
        BOX._replace(half_size=Vec2(10, 25)),
        10,
        1,
        "It is right for a box of 60 by 30, but not for a tall one. Take the size from "
        "box.half_size.",
    ),
    Round(BOX, 25, 2.5, "It is right for a radius of 10. Take the radius from ball.radius."),
)

_NO_SIDE = (
    "Return Side.LEFT, Side.RIGHT, Side.TOP, Side.BOTTOM or None, after `from breakout import "
    "Side`. A string, a flag or a Side of your own will not do."
)
_SHAPES = (
    "A ball has center.x, center.y and radius. A box has center, half_size, left, right, bottom "
    "and top. A Vec2 is a tuple, so do sums with its x and y."
)
_OPPOSITE = {
    frozenset({Side.TOP, Side.BOTTOM}): "Are top and bottom swapped? Here y points up, so a ball "
    "with a lower y than the box's touches BOTTOM.",
    frozenset({Side.LEFT, Side.RIGHT}): "Are left and right swapped? Name the face of the box, "
    "not the side of the ball: a ball to the right of the box touches RIGHT.",
}
_NEAREST_FACE = (
    "The centre is on or in the box, so the offset is (0, 0) and names no face. Take the face that "
    "is nearest to the centre."
)
_MISSED = {
    Place.FACE: "They overlap, so this is a hit. Does every path return a Side? Compare the "
    "offset's length with the radius, or its square with the radius squared.",
    Place.CORNER: "A corner can be hit too. Clamp x and y to the box, and measure from there.",
    Place.EXACT: "Exactly touching is a hit. Look at < and <= in the test of the distance.",
    Place.INSIDE: _NEAREST_FACE,
    Place.TIE: "In a tie neither > nor < holds. Top and bottom win it.",
    Place.INSIDE_TIE: "Two faces are equally near, and one of them must still be returned.",
}
_MISNAMED = {
    Place.FACE: "Name the face by the offset from the box's closest point, not from its centre, "
    "and compare abs(dx) with abs(dy).",
    Place.MISS: "The ball does not reach the box. Return None if the closest point is further "
    "away than the radius. Is half_size taken for half, and is the radius squared only if the "
    "distance is?",
    Place.CORNER: "At a corner, the longer part of the offset from that corner names the face.",
    Place.CORNER_MISS: "A ball is round: the square round it overlaps the box, but it does not. "
    "Test dx * dx + dy * dy, not each axis alone.",
    Place.EXACT: "Exactly touching is a hit like any other: the offset's longer part names it.",
    Place.INSIDE: _NEAREST_FACE,
    Place.TIE: "The offset's parts are equally long. Top and bottom win a tie: look at > and >=.",
    Place.INSIDE_TIE: "Two faces are equally near. Top and bottom win over left and right, top "
    "over bottom, and right over left.",
}


class Failure(NamedTuple):
    case: Case
    answer: object
    round_hint: str
    """What the rounds that it passed suggest, if anything."""

    @property
    def hint(self) -> str:
        return self.round_hint or hint_for(self.case, self.answer)


def simplest_failure(subject: Subject) -> Failure | None:
    for trial in ROUNDS:
        if wrong := subject.wrong_among(trial.cases()):
            case = min(wrong, key=_difficulty)
            answer = subject.answer(case)
            # Only the tall box has a tie between left and right, so its round's hint misleads.
            plain = isinstance(answer, Side | None) and case.place is not Place.INSIDE_TIE
            return Failure(case, answer, trial.hint if plain else "")
    return None


def hint_for(case: Case, answer: object) -> str:
    """For an answer that is wrong."""
    if isinstance(answer, UserCodeError):
        if answer.message.startswith("ZeroDivisionError") and not any(case.offset):
            return _NEAREST_FACE
        return _SHAPES if answer.message.startswith(("AttributeError", "TypeError")) else ""
    if answer is None:
        return _MISSED[case.place]
    if not isinstance(answer, Side):
        return _NO_SIDE
    if case.side and case.place is Place.FACE:
        return _OPPOSITE.get(frozenset({answer, case.side}), _MISNAMED[Place.FACE])
    return _MISNAMED[case.place]


def count_cases() -> int:
    return sum(1 for trial in ROUNDS for _ in trial.cases())


def describe(failure: Failure) -> list[str]:
    """The case as a drawing, and as code that can be pasted."""
    case = failure.case
    box = f"Aabb(Vec2{pair(case.box.center)}, Vec2{pair(case.box.half_size)})"
    return [
        *_drawing(case),
        "",
        f"hit_side(Circle(Vec2{pair(case.center)}, {case.radius:g}), {box})",
        f"should give {case.side}, but gives {in_words(failure.answer)}",
    ]


def _difficulty(case: Case) -> tuple[float, ...]:
    """The plainest place, then the roundest numbers, then the nearest to the top's middle."""
    x, y = case.center.x - case.box.center.x, case.center.y - case.box.center.y
    untidy = sum(bool(part % unit) for part in (x, y) for unit in (1, 5))
    on_an_edge = abs(x) == case.box.half_size.x or abs(y) == case.box.half_size.y
    return list(Place).index(case.place), untidy, on_an_edge, abs(x) + abs(y), -y, -x


def _drawing(case: Case) -> list[str]:
    """A character is 2.5 units wide and 5 high."""
    box, (x, y), radius = case.box, case.center, case.radius

    def cell(x: float, y: float) -> tuple[int, int]:
        return round(x / 2.5), round(y / 5)

    (left, bottom), (right, top) = cell(box.left, box.bottom), cell(box.right, box.top)
    (west, south), (east, north) = cell(x - radius, y - radius), cell(x + radius, y + radius)

    def character(column: int, row: int) -> str:
        upright = column in (left, right) and bottom <= row <= top
        level = row in (bottom, top) and left <= column <= right
        if (column, row) == cell(x, y):
            return "O"
        if upright or level:
            return "+" if upright and level else "|" if upright else "-"
        return ":" if dist((column * 2.5, row * 5), (x, y)) <= radius + 1.2 else " "

    columns = range(min(left, west), max(right, east) + 1)
    edges = {top: f"  y = {box.top:g}", bottom: f"  y = {box.bottom:g}"}
    lines = [
        ("".join(character(column, row) for column in columns) + edges.get(row, "")).rstrip()
        for row in range(max(top, north), min(bottom, south) - 1, -1)
    ]
    legend = f"O is the ball's centre. The box runs from x = {box.left:g} to {box.right:g}."
    return [*lines, legend]
