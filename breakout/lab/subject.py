"""The `hit_side` that the lab puts to the test: a student's, or else the game's own."""

import io
import reprlib
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path

from breakout.lab.case import Case
from breakout.physics import collision
from breakout.physics.shapes import Aabb, Circle, Side
from breakout.user_code import UserCodeError, load_function, read_source


class Subject:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self.name = path.name if path else "hit_side"
        self.load_error: UserCodeError | None = None
        self._function: Callable[[Circle, Aabb], object] = collision.hit_side
        self._source: bytes | None = None
        if path:
            self._load(path)

    def reload_if_saved(self) -> bool:
        # While an editor saves, the file may be gone for a moment.
        with suppress(UserCodeError):
            if self.path and read_source(self.path) != self._source:
                self._load(self.path)
                return True
        return False

    def answer(self, case: Case) -> object:
        """Whatever it returns, or the `UserCodeError` that it raises."""
        return self.answer_and_output(case)[0]

    def answer_and_output(self, case: Case) -> tuple[object, str]:
        """What it prints is held back, since it is called thousands of times."""
        with _interruptible(), redirect_stdout(io.StringIO()) as output:
            return self._call(case), output.getvalue()

    def hit_side(self, ball: Circle, box: Aabb) -> Side | None:
        """Its answer, fit to bounce a ball by: anything but a `Side` is a miss."""
        answer = self.answer(Case(ball.center, radius=ball.radius, box=box))
        return answer if isinstance(answer, Side) else None

    def wrong_among(self, cases: Iterable[Case]) -> list[Case]:
        with _interruptible(), redirect_stdout(io.StringIO()):
            return [case for case in cases if self._call(case) is not case.side]

    def _call(self, case: Case) -> object:
        try:
            return self.load_error or self._function(case.ball, case.box)
        except UserCodeError as error:
            return error

    def _load(self, path: Path) -> None:
        try:
            self._source = read_source(path)
            with _interruptible():
                self._function, self.load_error = load_function(path, "hit_side"), None
        except UserCodeError as error:
            self.load_error = error


@contextmanager
def _interruptible() -> Iterator[None]:
    """The window heeds Ctrl+C only between frames, and an endless loop never gets there."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def in_words(answer: object) -> str:
    if isinstance(answer, UserCodeError):
        return "an error"
    return str(answer) if isinstance(answer, Side) else reprlib.repr(answer)
