"""Runs a function from a user's own Python file, and says where in that file it went wrong."""

import sys
import traceback
from collections.abc import Callable, Iterable
from functools import partial
from importlib.util import decode_source
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from breakout.system import when_free

HUNG = "it hung, and was stopped"

_MODULE_NAME = "breakout_user_code"
"""Not the file's own name, which may be `random` or `breakout`."""
_LINES = "__lines__"
"""A user's module keeps its lines under this name, since its file may have changed since."""


class Hung(BaseException):
    """Raised inside a user's code to stop it. Their `except Exception` does not catch it."""


class UserCodeError(Exception):
    """Its text is one line: `mine.py:7: NameError: name 'dz' is not defined`."""

    def __init__(self, path: Path, message: str, line: int | None = None, code: str = "") -> None:
        super().__init__(f"{path}:{line}: {message}" if line else f"{path}: {message}")
        self.path, self.message, self.line, self.code = path, message, line, code.strip()

    @property
    def is_hang(self) -> bool:
        return self.message.startswith(HUNG)

    @property
    def in_brief(self) -> str:
        """With the file's name in place of its path."""
        return str(UserCodeError(Path(self.path.name), self.message, self.line))

    @property
    def report(self) -> list[str]:
        """Its text, and the line at fault after its number, if there is one."""
        return [str(self), f"{self.line:>5} | {self.code}"] if self.code else [str(self)]


class Place(NamedTuple):
    """A line of a user's file, or with 0 the whole file."""

    names: dict[str, Any]
    """The globals of its module."""
    line: int

    @property
    def lines(self) -> list[str]:
        return list(self.names[_LINES])

    def error(self, message: str) -> UserCodeError:
        code = "".join(self.lines[self.line - 1 : self.line])
        return UserCodeError(Path(self.names["__file__"]), message, self.line or None, code)


def read_source(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise UserCodeError(path, "it is not a file" if path.exists() else "no such file")
        return when_free(path, path.read_bytes)
    except OSError as error:
        raise UserCodeError(path, f"cannot read it: {error.strerror}") from None


def load_function(path: Path, name: str) -> Callable[..., Any]:
    """Run the file afresh, as an import would, and return its function of that name.

    Whatever goes wrong, now or in a call of the function, is raised as a `UserCodeError`.
    """
    return function_of(run_source(path, read_source(path), {}), name)


def run_source(path: Path, source: bytes, names: dict[str, object]) -> ModuleType:
    """As a new module, which starts out with these names."""
    try:
        lines = decode_source(source).split("\n")
    except (SyntaxError, ValueError):
        lines = []  # `compile` will say what is wrong with the encoding.
    module = sys.modules[_MODULE_NAME] = ModuleType(_MODULE_NAME)
    vars(module).update(names, __file__=str(path), **{_LINES: lines})
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)  # So that it can import the files beside it.
    _guarded(module, lambda: exec(compile(source, str(path), "exec"), vars(module)))
    return module


def function_of(module: ModuleType, name: str) -> Callable[..., Any]:
    function = vars(module).get(name)
    if not callable(function):
        raise UserCodeError(Path(str(module.__file__)), f"it has no function named {name}")
    return partial(_guarded, module, function)


def is_running_in(frame: FrameType | None) -> bool:
    """Whether a user's file is among the callers."""
    return bool(places_in(traceback.walk_stack(frame)))


def places_in(frames: Iterable[tuple[FrameType, int | None]]) -> list[Place]:
    """Those that are the user's own."""
    return [
        Place(frame.f_globals, line or _last_line(frame))
        for frame, line in frames
        if _LINES in frame.f_globals and frame.f_code.co_filename == frame.f_globals["__file__"]
    ]


def _last_line(frame: FrameType) -> int:
    """The jump that ends a loop's body may have no line of its own."""
    lines = [line for start, _, line in frame.f_code.co_lines() if line and start <= frame.f_lasti]
    return lines[-1] if lines else 0


def _guarded(module: ModuleType, action: Callable[..., Any], *arguments: object) -> Any:
    try:
        return action(*arguments)
    except UserCodeError:
        raise  # From another of the user's files, which this one imports.
    except (Exception, SystemExit, Hung) as error:
        raise _located(error, vars(module)) from error


def _located(error: BaseException, names: dict[str, Any]) -> UserCodeError:
    """At the innermost line that is the user's own."""
    place = [Place(names, 0), *places_in(traceback.walk_tb(error.__traceback__))][-1]
    kind, text = HUNG if isinstance(error, Hung) else type(error).__name__, str(error)
    if isinstance(error, SyntaxError) and error.filename == names["__file__"]:
        place, text = Place(names, error.lineno or 0), error.msg
    return place.error(": ".join(filter(None, [kind, " ".join(text.split())])))
