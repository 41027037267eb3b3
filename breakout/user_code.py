"""Runs a function from a user's own Python file, and says where in that file it went wrong."""

import sys
import traceback
from collections.abc import Callable
from importlib.util import decode_source
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

from breakout.system import when_free

_MODULE_NAME = "breakout_user_code"
"""Not the file's own name, which may be `random` or `breakout`."""


class UserCodeError(Exception):
    """Its text is one line: `mine.py:7: NameError: name 'dz' is not defined`."""

    def __init__(self, path: Path, message: str, line: int | None = None, code: str = "") -> None:
        super().__init__(f"{path}:{line}: {message}" if line else f"{path}: {message}")
        self.message, self.line, self.code = message, line, code.strip()

    @property
    def excerpt(self) -> str:
        """The line at fault after its number, if there is one."""
        return f"{self.line:>5} | {self.code}" if self.code else ""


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
    source = read_source(path)
    try:
        lines = decode_source(source).split("\n")
    except (SyntaxError, ValueError):
        lines = []  # `compile` will say what is wrong with the encoding.

    def guarded(action: Callable[..., Any], *arguments: object) -> Any:
        try:
            return action(*arguments)
        except (Exception, SystemExit) as error:
            raise _located(error, path, lines) from error

    module = sys.modules[_MODULE_NAME] = ModuleType(_MODULE_NAME)
    module.__file__ = str(path)
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)  # So that it can import the files beside it.
    guarded(lambda: exec(compile(source, str(path), "exec"), vars(module)))
    function = vars(module).get(name)
    if not callable(function):
        raise UserCodeError(path, f"it has no function named {name}")
    return lambda *arguments: guarded(function, *arguments)


def is_running_in(frame: FrameType | None) -> bool:
    """Whether a user's file is among the callers."""
    callers = traceback.walk_stack(frame)
    return any(caller.f_globals.get("__name__") == _MODULE_NAME for caller, _ in callers)


def _located(error: BaseException, path: Path, lines: list[str]) -> UserCodeError:
    """At the innermost line that is the user's own."""
    frames = traceback.walk_tb(error.__traceback__)
    numbers = [line for frame, line in frames if frame.f_code.co_filename == str(path)]
    line, text = numbers[-1] if numbers else None, str(error)
    if isinstance(error, SyntaxError) and error.filename == str(path):
        line, text = error.lineno, error.msg
    message = ": ".join(filter(None, [type(error).__name__, " ".join(text.split())]))
    return UserCodeError(path, message, line, "".join(lines[line - 1 : line]) if line else "")
