"""Finds the simplest case that a function gets wrong, and puts that in words."""

import os
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import Any

from breakout.lab.exercise import Arguments, Exercise, Trial
from breakout.lab.hints import TOO_SLOW, hint_for, known_mistake, slips_in, telling_trials
from breakout.lab.sketch import Sketch, in_text
from breakout.lab.subject import Subject, Unfit, is_right, is_usable
from breakout.physics.shapes import Aabb, Circle, Vec2
from breakout.user_code import UserCodeError

_MOST_PRINTED_LINES = 10
_WIDTH = 80

_MOST_SECONDS = 20
"""For all the cases of one exercise."""
_SECONDS_TO_MATCH = 2


class Grade(Enum):
    RIGHT = "right"
    TIES = "ties"
    WRONG = "wrong"
    SLOW = "too slow"
    NOT_STARTED = "not started"
    MISSING = "missing"
    PENDING = "being marked"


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
        return self.answer if isinstance(self.answer, UserCodeError) else None

    @property
    def summary(self) -> str:
        words = f"is {self.grade.value}"
        if self.grade is Grade.RIGHT:
            words += f" in all {len(self.exercise.trials):,} cases"
        elif self.grade is Grade.TIES:
            words = "differs only on ties"
        elif self.grade is Grade.WRONG and not self.trial:
            words = "cannot be loaded"
        return f"{self.name} {words}."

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

    def printed_lines(self, most: int = _MOST_PRINTED_LINES) -> list[str]:
        lines = self.printed.rstrip("\n").split("\n", most) if self.printed else []
        shown = [f"It printed: {line[:_WIDTH]}" for line in lines[:most]]
        return [*shown, "It printed more."] if len(lines) > most else shown

    def in_text(self) -> list[str]:
        lines = [self.headline]
        if self.trial and self.grade is not Grade.NOT_STARTED:
            drawing = in_text(*self.sketches(self.trial), self.exercise.shows)
            case = ["", *drawing, "", *self.comparison(self.trial), ""]
            lines += [f"    {line}".rstrip() for line in case] + self.printed_lines()
        if self.error:
            lines += self.error.report
        return lines + textwrap.wrap(self.hint, _WIDTH, initial_indent="Hint: ")


def mark(subject: Subject, on_call: Callable[[], None] = lambda: None) -> Verdict:
    for verdict in marking(subject):  # noqa: B007 (the last one is wanted)
        on_call()
    return verdict


def marking(subject: Subject) -> Iterator[Verdict]:
    """It is pending after each call of the function, so that a window can go on meanwhile."""
    exercise, verdict = subject.exercise, partial(Verdict, subject.name, subject.exercise)
    yield (pending := verdict(Grade.PENDING))
    if error := subject.load_error:
        is_there = subject.path and os.path.lexists(subject.path)
        yield verdict(Grade.WRONG if is_there else Grade.MISSING, answer=error)
        return
    if subject.statements == ["raise NotImplementedError"]:
        yield verdict(Grade.NOT_STARTED, exercise.first_trial, Unfit(""))
        return
    too_long = subject.seconds_used + _MOST_SECONDS
    for number, trial in enumerate(exercise.trials):
        answer, printed = subject.answer_and_output(trial.arguments)
        if not is_right(exercise, trial, answer):
            break
        if subject.seconds_used > too_long:
            yield verdict(Grade.SLOW, hint=TOO_SLOW.format(number + 1, _MOST_SECONDS))
            return
        yield pending
    else:
        yield verdict(Grade.RIGHT)
        return

    given, enough = {trial: answer}, subject.seconds_used + _SECONDS_TO_MATCH
    for other in telling_trials(exercise, number) if is_usable(answer) else ():
        if subject.seconds_used < enough:
            given[other] = subject.answer(*other.arguments)
            yield pending
    hint = known_mistake(exercise, number, given) or hint_for(exercise, trial, answer)
    hint = " ".join([*slips_in(subject.statements), hint])
    grade = Grade.TIES if trial.situation.is_tie and is_usable(answer) else Grade.WRONG
    yield verdict(grade, trial, answer, printed, hint)


def call_in_words(exercise: Exercise, arguments: Arguments) -> str:
    return f"{exercise.name}({', '.join(map(in_words, arguments))})"


def in_words(value: object) -> str:
    """As Python would read it back, but for an error."""
    match value:
        case UserCodeError():
            return "no answer" if value.is_hang else "an error"
        case Unfit(words):
            return words
        case Vec2() | Circle() | Aabb():
            return f"{type(value).__name__}({', '.join(map(in_words, value))})"
        case tuple():
            return f"[{', '.join(map(in_words, value))}]"
        case float():
            return f"{round(value, 4) + 0.0:.10g}"
    return str(value)
