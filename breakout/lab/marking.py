"""Finds the simplest case that a function gets wrong, and guesses at the mistake."""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from itertools import takewhile
from typing import Any

from breakout.lab.exercise import Arguments, Exercise, Mistake, Trial, alike
from breakout.lab.imports import held_output
from breakout.lab.sketch import Sketch, in_text
from breakout.lab.subject import Subject, Unfit, is_usable
from breakout.physics.shapes import Aabb, Circle, Vec2
from breakout.user_code import HUNG, UserCodeError

_MOST_PRINTED_LINES = 10
_CASES_TO_MATCH = 200
_WIDTH = 80

_SHAPES = (
    "A ball has center.x, center.y and radius. A box has center, half_size, left, right, bottom "
    "and top. A Vec2 is a tuple, so do sums with its x and y, and make a new one to change it."
)
_FOR_ERRORS = {
    HUNG: "What ends this loop? Check that it changes each time round, and that it gets there "
    "in this case too.",
    "positional argument": "A function gets too many arguments or too few. Keep the first line "
    "of the exercise's as it was written.",
    "AttributeError": _SHAPES,
    "TypeError": _SHAPES,
    "NameError": "Check that name's spelling, and that it is set or imported before this line.",
    "math domain": "A negative number has no square root. Test for that first.",
}
"""By a part of the error's message. Any other error gets the hint of its case."""
_BY_ZERO = "It divides by something that is 0 in this case. Deal with that first."


class Grade(Enum):
    RIGHT = "right"
    TIES = "ties"
    WRONG = "wrong"
    NOT_STARTED = "not started"
    MISSING = "missing"


@dataclass(frozen=True)
class Verdict:
    name: str
    exercise: Exercise
    grade: Grade
    trial: Trial | None = None
    """The simplest that it fails."""
    answer: Any = None
    printed: str = ""
    hint: str = ""

    @property
    def error(self) -> UserCodeError | None:
        is_error = isinstance(self.answer, UserCodeError) and self.grade is not Grade.NOT_STARTED
        return self.answer if is_error else None

    @property
    def summary(self) -> str:
        words = {
            Grade.RIGHT: f"is right in all {len(self.exercise.trials):,} cases",
            Grade.TIES: "differs only on ties",
            Grade.WRONG: "is wrong" if self.trial else "cannot be loaded",
        }
        return f"{self.name} {words.get(self.grade, f'is {self.grade.value}')}."

    @property
    def headline(self) -> str:
        if self.trial is None or self.grade is Grade.NOT_STARTED:
            return self.summary
        right = self.exercise.right(*self.trial.arguments)
        title = self.trial.situation.title.format(getattr(right, "value", ""))
        return f"{self.summary} The simplest case is {title}:"

    def comparison(self, trial: Trial) -> tuple[str, str]:
        """The call, as code that can be pasted, and what it should give."""
        call = call_in_words(self.exercise, trial.arguments)
        right = in_words(self.exercise.right(*trial.arguments))
        return call, f"should give {right}, but gives {in_words(self.answer)}"

    def sketches(self, trial: Trial) -> tuple[Sketch, Sketch]:
        """Of the right answer, and of the one given."""
        exercise, arguments = self.exercise, trial.arguments
        right = exercise.sketch(exercise.right(*arguments), *arguments)
        if is_usable(self.answer):
            return right, exercise.sketch(self.answer, *arguments)
        return right, Sketch(right.shape, right.boxes, right.start, aim=right.aim)

    def printed_lines(self) -> list[str]:
        lines = self.printed.split("\n", _MOST_PRINTED_LINES)[:_MOST_PRINTED_LINES]
        return [f"It printed: {line[:_WIDTH]}" for line in lines if line]

    def in_text(self) -> list[str]:
        lines = [self.headline]
        if self.trial and self.grade is not Grade.NOT_STARTED:
            drawing = in_text(*self.sketches(self.trial), self.exercise.shows)
            case = ["", *drawing, "", *self.comparison(self.trial), ""]
            lines += [f"    {line}".rstrip() for line in case] + self.printed_lines()
        if self.error:
            lines += filter(None, [str(self.error), self.error.excerpt])
        return lines + textwrap.wrap(self.hint, _WIDTH, initial_indent="Hint: ")


def mark(subject: Subject, on_call: Callable[[], None] = lambda: None) -> Verdict:
    name, exercise = subject.name, subject.exercise
    if error := subject.load_error:
        grade = Grade.WRONG if subject.path and subject.path.exists() else Grade.MISSING
        return Verdict(name, exercise, grade, answer=error)
    first = subject.answer(*exercise.first_trial.arguments)
    if isinstance(first, UserCodeError) and first.message == "NotImplementedError":
        return Verdict(name, exercise, Grade.NOT_STARTED, exercise.first_trial, first)
    for number, trial in enumerate(exercise.trials):
        on_call()
        answer, printed = subject.answer_and_output(trial.arguments)
        if is_right(exercise, trial, answer):
            continue
        grade = Grade.TIES if trial.situation.is_tie else Grade.WRONG
        hint = _known_mistake(subject, number) or hint_for(exercise, trial, answer)
        return Verdict(name, exercise, grade, trial, answer, printed, hint)
    return Verdict(name, exercise, Grade.RIGHT)


def is_right(exercise: Exercise, trial: Trial, answer: object) -> bool:
    return is_usable(answer) and exercise.accepts(answer, trial.arguments)


def hint_for(exercise: Exercise, trial: Trial, answer: object) -> str:
    """For one answer that is wrong."""
    situation = trial.situation
    if isinstance(answer, Unfit):
        return exercise.returns.hint
    if isinstance(answer, UserCodeError):
        if answer.message.startswith("ZeroDivisionError"):
            return f"{_BY_ZERO} {situation.hint}"
        hints = (hint for words, hint in _FOR_ERRORS.items() if words in answer.message)
        return next(hints, situation.hint)
    return trial.round_hint or (answer is None and situation.if_none) or situation.hint


def call_in_words(exercise: Exercise, arguments: Arguments) -> str:
    return f"{exercise.name}({', '.join(map(in_words, arguments))})"


def in_words(value: object) -> str:
    """As Python would read it back, but for an error."""
    match value:
        case UserCodeError():
            return "no answer" if value.message == HUNG else "an error"
        case Unfit(words):
            return words
        case Vec2() | Circle() | Aabb():
            return f"{type(value).__name__}({', '.join(map(in_words, value))})"
        case tuple():
            return f"[{', '.join(map(in_words, value))}]"
        case float():
            return f"{round(value, 4) + 0.0:.10g}"
    return str(value)


def _known_mistake(subject: Subject, failed: int) -> str:
    """The hint of one that does as the subject does, up to this trial and in those like it.

    Of several, it takes the one that does so most often in the others.
    """
    exercise, trials = subject.exercise, subject.exercise.trials
    similar = list(takewhile(trials[failed].is_like, trials[failed : failed + _CASES_TO_MATCH]))
    others = trials[:: len(trials) // _CASES_TO_MATCH + 1]
    with held_output():
        given = {trial: subject.call(trial.arguments) for trial in similar + others}

    def agreements(mistake: Mistake, some: list[Trial]) -> int:
        return sum(alike(mistake.function(*trial.arguments), given[trial]) for trial in some)

    def passes(mistake: Mistake, some: list[Trial]) -> bool:
        return all(is_right(exercise, each, mistake.function(*each.arguments)) for each in some)

    fitting = (
        mistake
        for mistake in exercise.mistakes
        if agreements(mistake, similar) == len(similar) and passes(mistake, trials[:failed])
    )
    best = max(fitting, key=lambda mistake: agreements(mistake, others), default=None)
    return best.hint if best else ""
