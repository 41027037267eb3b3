"""Runs a student's files, which may import each other, afresh and apart from `sys.modules`."""

import builtins
import io
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from types import ModuleType
from typing import Any

from breakout.user_code import UserCodeError, read_source, run_source
from breakout.user_code.time_limit import within

_SECONDS_TO_LOAD = 5
"""A file may import NumPy."""

Provided = Mapping[str, Mapping[str, Callable[..., Any]]]
"""By the name of a module, functions that take the place of its own."""


class Importer:
    def __init__(self, folder: Path, provided: Provided) -> None:
        self._folder, self._provided = folder, provided
        self._sources: dict[Path, bytes | None] = {}
        self._loaded: dict[Path, ModuleType | UserCodeError] = {}

    @property
    def is_stale(self) -> bool:
        """Whether a file that it ran has been saved since."""
        for path, source in self._sources.items():
            with suppress(UserCodeError):  # While an editor saves, the file may be gone.
                if read_source(path) != source:
                    return True
        return False

    def source_of(self, path: Path) -> bytes:
        return self._sources.get(path) or b""

    def module(self, path: Path) -> ModuleType:
        if path not in self._loaded:
            self._sources[path] = None
            self._loaded[path] = UserCodeError(path, "it imports a file that imports it")
            names: dict[str, object] = {"__builtins__": vars(builtins) | {"__import__": self._find}}
            try:
                source = self._sources[path] = read_source(path)
                with held_output():
                    self._loaded[path] = within(_SECONDS_TO_LOAD, run_source, path, source, names)
            except UserCodeError as error:
                self._loaded[path] = error
        if isinstance(loaded := self._loaded[path], UserCodeError):
            raise loaded.with_traceback(None)
        return loaded

    def _find(
        self,
        name: str,
        globals: Any = None,
        locals: Any = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> ModuleType:
        """What an import statement in these files calls."""
        path = self._folder / f"{name}.py"
        if functions := self._provided.get(name):
            # A mistake in that file is its own exercise's, unless a helper is wanted from it.
            module, helpers = ModuleType(name), set(fromlist or "*") - set(functions)
            if helpers == {"*"}:
                with suppress(UserCodeError):
                    module = self.module(path)
            elif helpers:
                module = self.module(path)
            vars(module).update(functions)
            return module
        if name in (*sys.stdlib_module_names, "breakout") or not path.is_file():
            return __import__(name, globals, locals, fromlist, level)
        return self.module(path)


@contextmanager
def held_output() -> Iterator[io.StringIO]:
    """A function is called thousands of times, so it may neither print nor wait for input."""
    keyboard, sys.stdin = sys.stdin, io.StringIO()
    try:
        with redirect_stdout(io.StringIO()) as output:
            yield output
    finally:
        sys.stdin = keyboard
