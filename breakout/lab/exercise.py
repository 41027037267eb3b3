"""What an exercise is made of, and the cases on which it is marked."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from math import dist
from random import Random
from typing import Any, NamedTuple

from breakout.lab.case import BOX
from breakout.lab.sketch import Sketch
from breakout.physics.shapes import Aabb, Circle, Vec2

TOLERANCE = 0.011
"""The tasks ask for answers to within 0.01."""
_LARGEST = 1e9

Arguments = tuple[Any, ...]


class Round(NamedTuple):
    box: Aabb
    radius: float
    step: float
    hint: str = ""
    """Each round brings one thing that those before it lack, which is the likely cause."""

    @cache  # noqa: B019 (there are five, and they last)
    def balls(self, spacing: int = 1, margin: float = 14) -> list[Circle]:
        """On a grid round the box: the roundest numbers first, then those nearest its top."""
        (middle, half), step = self.box, self.step * spacing
        across, up = (int((length + self.radius + margin) / step) for length in half)
        columns, rows = range(-across, across + 1), range(-up, up + 1)

        def untidiness(place: tuple[float, float]) -> tuple[float, ...]:
            x, y = place
            odd = bool(x % 1) + bool(y % 1) + bool(x % 5) + bool(y % 5)
            return odd, abs(x) == half.x or abs(y) == half.y, abs(x) + abs(y), -y, -x

        places = sorted(((x * step, y * step) for x, y in product(columns, rows)), key=untidiness)
        return [Circle(Vec2(middle.x + x, middle.y + y), self.radius) for x, y in places]

    def pairs(self) -> list[Arguments]:
        return [(ball, self.box) for ball in self.balls()]

    def scaled(self, *vectors: tuple[float, float]) -> list[Vec2]:
        """Only a round that has fractions gives them any."""
        return [Vec2(x * (1 + self.step % 1), y * (1 + self.step % 1)) for x, y in vectors]


ROUNDS = (
    Round(BOX, 10, 1),
    Round(BOX, 10, 1.25, "It is right for whole numbers. Does it round, with int or //?"),
    Round(
        BOX._replace(center=Vec2(100, 200)),
        10,
        2.5,
        "It is right for a box round (0, 0), but not for one elsewhere. Does it take the box's "
        "center to be 0?",
    ),
    Round(
        BOX._replace(half_size=Vec2(10, 25)),
        10,
        1,
        "It is right for a box of 60 by 30, but not for a tall one. Does it assume a size?",
    ),
    Round(BOX, 25, 2.5, "It is right for a radius of 10. Does it assume that, or round?"),
)


class Situation(NamedTuple):
    """A sort of case, and what to say to someone whose first mistake is in it."""

    title: str
    hint: str
    if_none: str = ""
    """The hint for an answer of None, if that needs its own."""
    is_tie: bool = False
    """Whether only a convention decides it."""


class Trial(NamedTuple):
    arguments: Arguments
    situation: Situation
    round_hint: str = ""

    def is_like(self, other: "Trial") -> bool:
        return (self.situation, self.round_hint) == (other.situation, other.round_hint)


class Mistake(NamedTuple):
    """A function that is wrong in a way that is often seen."""

    function: Callable[..., Any]
    hint: str


class Returns(NamedTuple):
    read: Callable[[Any], Any]
    """It gives the answer in the lab's own types, and raises if the answer is of another sort."""
    hint: str


@dataclass(frozen=True, eq=False, kw_only=True)
class Exercise:
    signature: str
    task: str
    hint: str
    uses: tuple[str, ...] = ()
    """The earlier exercises that its file imports."""
    right: Callable[..., Any]
    returns: Returns
    cases: Callable[[Round], Iterable[Arguments]]
    classify: Callable[..., Hashable]
    situations: Mapping[Any, Situation]
    """By what `classify` returns, from the plainest to the most delicate."""
    sample: int | None = 100
    """So many cases of each situation in the first round, and a fifth of that in the others."""
    also_right: Callable[..., bool] = lambda answer, *arguments: False
    """For cases that have more than one right answer."""
    mistakes: tuple[Mistake, ...] = ()
    sketch: Callable[..., Sketch]
    """Of an answer and the arguments."""
    shows: str = ""
    """What a sketch in text marks of an answer."""
    fault: str
    """What the small Breakout does until it is right."""

    @cached_property
    def name(self) -> str:
        return self.signature.partition("(")[0]

    @cached_property
    def trials(self) -> list[Trial]:
        """The simplest first. Ties come last, so whoever fails one has passed all the rest."""
        trials, seen = [], set[Arguments]()
        for each in ROUNDS:
            groups = defaultdict(list)
            for arguments in self.cases(each):
                if arguments not in seen:
                    seen.add(arguments)
                    groups[self.classify(*arguments)].append(arguments)
            for key, situation in self.situations.items():
                cases, hint = groups[key], "" if situation.is_tie else each.hint
                if self.sample:
                    cases = _sampled(cases, self.sample // 5 if each.hint else self.sample)
                trials += [Trial(arguments, situation, hint) for arguments in cases]
        return sorted(trials, key=lambda trial: trial.situation.is_tie)

    @cached_property
    def first_trial(self) -> Trial:
        """It is found without making all the others."""
        plainest = next(iter(self.situations.values()))
        trials = (self.trial(*arguments) for arguments in self.cases(ROUNDS[0]))
        return next(trial for trial in trials if trial.situation is plainest)

    def trial(self, *arguments: object) -> Trial:
        return Trial(arguments, self.situations[self.classify(*arguments)])

    def accepts(self, answer: object, arguments: Arguments) -> bool:
        """An answer that `returns` has read."""
        return alike(answer, self.right(*arguments)) or self.also_right(answer, *arguments)


def alike(one: object, other: object) -> bool:
    if isinstance(one, Vec2) and isinstance(other, Vec2):
        return dist(one, other) <= TOLERANCE
    if isinstance(one, int | float) and isinstance(other, int | float):
        return abs(one - other) <= TOLERANCE
    return one == other


def read_number(answer: Any) -> float:
    if isinstance(answer, bool | str) or not abs(number := float(answer)) < _LARGEST:
        raise TypeError
    return number


def _read_vector(answer: Any) -> Vec2:
    x, y = answer[:]  # Not from a generator, which would run the student's code out here.
    return Vec2(read_number(x), read_number(y))


def one_of(*sorts: type) -> Callable[[object], object]:
    def read(answer: object) -> object:
        if not isinstance(answer, sorts):
            raise TypeError
        return answer

    return read


VECTOR = Returns(
    _read_vector,
    "Return a Vec2 of two numbers, as in Vec2(x, y). A Vec2 is a tuple, so + joins "
    "two of them and * repeats one: do sums with their x and y.",
)


def _sampled(cases: list[Arguments], most: int) -> list[Arguments]:
    """The simplest few, and some of all the rest."""
    first, rest = cases[: most // 4], cases[most // 4 :]
    picks = Random(0).sample(range(len(rest)), min(len(rest), most - len(first)))
    return first + [rest[index] for index in sorted(picks)]
