"""A function that the lab puts to the test: a student's, or else the game's own `hit_side`."""

import ast
import reprlib
from collections.abc import Callable
from inspect import signature
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

from breakout.lab.exercise import Arguments, Exercise, Trial
from breakout.lab.exercises import EXERCISES, HIT_SIDE, MODULES, RIGHT
from breakout.lab.imports import Importer, held_output
from breakout.lab.kit import Kit
from breakout.physics import collision
from breakout.physics.shapes import Vec2
from breakout.user_code import UserCodeError, function_of
from breakout.user_code.time_limit import within

_SECONDS_A_CALL = 1


class Unfit(NamedTuple):
    """An answer that is not of the sort that the exercise asks for."""

    words: str


class Subject:
    def __init__(
        self, path: Path | None = None, exercise: Exercise = HIT_SIDE, kit: Kit = RIGHT
    ) -> None:
        """What it imports from earlier exercises comes from `kit`, not from their files."""
        self.path, self.exercise = path, exercise
        self.name = path.name if path else "hit_side"
        earlier = EXERCISES[: EXERCISES.index(exercise)]
        self._provided = {MODULES[each]: {each.name: _lent(each, kit)} for each in earlier}
        self._function: Callable[..., object] = collision.hit_side
        self._importer: Importer | None = None
        self.load_error: UserCodeError | None = None
        self._hang: UserCodeError | None = None
        self.seconds_used = 0.0
        self._load()

    @property
    def is_out(self) -> bool:
        """Whether it gives no answers until it is saved again."""
        return bool(self.load_error or self._hang)

    @property
    def statements(self) -> list[str]:
        """Of its function, without comments or a docstring."""
        if self.load_error or not (self._importer and self.path):
            return []
        return [
            ast.unparse(statement)
            for node in ast.parse(self._importer.source_of(self.path)).body
            if isinstance(node, ast.FunctionDef) and node.name == self.exercise.name
            for statement in node.body[bool(ast.get_docstring(node)) :]
        ]

    def reload_if_saved(self) -> bool:
        if is_stale := bool(self._importer and self._importer.is_stale):
            self._load()
        return is_stale

    def answer(self, *arguments: object) -> Any:
        """What it returns, as its exercise reads that; or an `Unfit`, or a `UserCodeError`."""
        return self.answer_and_output(arguments)[0]

    def answer_and_output(self, arguments: Arguments) -> tuple[Any, str]:
        with held_output() as output:
            began = perf_counter()
            answer = self.call(arguments)
            self.seconds_used += perf_counter() - began
        return answer, output.getvalue()

    def call(self, arguments: Arguments) -> Any:
        """For many answers in a row, under one `held_output`."""
        if self.is_out:
            return self.load_error or self._hang
        # The lab's own tuples stay as they are, whatever a function does to its list of boxes.
        copies = [list(each) if type(each) in (tuple, list) else each for each in arguments]
        try:
            answer = within(_SECONDS_A_CALL, self._function, *copies)
        except UserCodeError as error:
            if error.is_hang:
                self._hang = error  # Or each of the calls to come might take as long.
            return error
        try:
            return self.exercise.returns.read(answer)
        except Exception:  # The answer may be an object of the student's own.
            return Unfit(reprlib.repr(answer))

    def _load(self) -> None:
        if self.path:
            self._importer = Importer(self.path.parent, self._provided)
            self.load_error = self._hang = None
            try:
                self._function = function_of(self._importer.module(self.path), self.exercise.name)
            except UserCodeError as error:
                self.load_error = error


def _lent(exercise: Exercise, kit: Kit) -> Callable[..., object]:
    """It may be called as a student would call their own: by names, or with a pair for a Vec2."""

    def function(*arguments: object, **named: object) -> object:
        try:
            if named:
                arguments = signature(exercise.right).bind(*arguments, **named).args
            given = (Vec2(*each) if type(each) is tuple else each for each in arguments)
            return getattr(kit, exercise.name)(*given)
        except (AttributeError, TypeError):
            # An error from inside the lab's own function would mean nothing to them.
            raise TypeError(f"wrong arguments for {exercise.signature}") from None

    return function


def is_usable(answer: object) -> bool:
    return not isinstance(answer, Unfit | UserCodeError)


def is_right(exercise: Exercise, trial: Trial, answer: object) -> bool:
    return is_usable(answer) and exercise.accepts(answer, trial.arguments)
