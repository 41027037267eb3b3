"""Runs a function from a user's own Python file, and says where in that file it went wrong."""

import ast
import sys
import traceback
from collections.abc import Callable
from functools import partial
from importlib.util import decode_source
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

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
    def in_brief(self) -> str:
        """With the file's name in place of its path."""
        return str(UserCodeError(Path(self.path.name), self.message, self.line))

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
    return any(_LINES in caller.f_globals for caller, _ in traceback.walk_stack(frame))


def _guarded(module: ModuleType, action: Callable[..., Any], *arguments: object) -> Any:
    try:
        return action(*arguments)
    except UserCodeError:
        raise  # From another of the user's files, which this one imports.
    except (Exception, SystemExit, Hung) as error:
        raise _located(error, vars(module)) from error


def _located(error: BaseException, names: dict[str, Any]) -> UserCodeError:
    """At the innermost line that is the user's own, or for a hang at the `while` round it."""
    places = [
        (frame.f_globals, line or frame.f_code.co_firstlineno)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if _LINES in frame.f_globals and frame.f_code.co_filename == frame.f_globals["__file__"]
    ]
    kind, text = type(error).__name__, str(error)
    if isinstance(error, SyntaxError) and error.filename == names["__file__"]:
        places, text = [(names, error.lineno or 0)], error.msg
    if isinstance(error, Hung):
        kind = HUNG
        places += [(file, head) for file, line in places for head in _loops_round(line, file)]
    names, line = places[-1] if places else (names, 0)
    message = ": ".join(filter(None, [kind, " ".join(text.split())]))
    code = "".join(names[_LINES][line - 1 : line])
    return UserCodeError(Path(names["__file__"]), message, line or None, code)


def _loops_round(line: int, names: dict[str, Any]) -> list[int]:
    """The line of each `while`, from the outermost."""
    nodes = ast.walk(ast.parse("\n".join(names[_LINES])))
    loops = (node for node in nodes if isinstance(node, ast.While))
    return [loop.lineno for loop in loops if loop.lineno <= line <= (loop.end_lineno or 0)]
