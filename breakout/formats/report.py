"""What reading a file gives: its levels, and its problems with their places."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, NoReturn

from breakout.formats.limits import MAX_SET_CELLS, TOO_MANY_CELLS
from breakout.formats.wording import printable, quoted
from breakout.game.level import Cell, Level

MAX_PROBLEMS = 1000

UNKNOWN_FORMAT = "unknown"
READER_FAULT = "a fault in the game kept it from reading this file"

Place = tuple[int, int]
"""A line and a column of a file, counted from 1."""

WHOLE_FILE: Place = (1, 1)

Locator = Callable[[Cell], Place]
"""Tells where in its file a level's cell is written."""


class Problem(NamedTuple):
    """A cause, what to do about it, and where it is."""

    path: Path
    line: int
    column: int
    message: str

    def __str__(self) -> str:
        return printable(f"{self.path}:{self.line}:{self.column}: {self.message}")


class LevelError(ValueError):
    """Levels could not be read. The attributes describe the first of `problems`."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        self.problems = tuple(problems)
        self.path, self.line, self.column, self.message = self.problems[0]
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class StopReadingError(Exception):
    """The report holds an error past which its file makes no sense."""


class PlacedError(Exception):
    """The same, from code that has no report at hand."""

    def __init__(self, place: Place, message: str) -> None:
        super().__init__(place, message)
        self.place, self.message = place, message


@dataclass
class FileReport:
    """One file, as read. A file that was read with errors has no levels."""

    path: Path
    format: str = UNKNOWN_FORMAT
    levels: list[Level] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    text: str = field(default="", repr=False)
    """The decoded file, with `\\n` line ends."""
    locators: list[Locator] = field(default_factory=list, repr=False, compare=False)
    """One for each level."""
    cells: int = field(default=0, repr=False, compare=False)
    pixels: int = field(default=0, repr=False, compare=False)
    """What it counts toward the limits of its set."""

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Whatever a reader raises becomes an error here, so one bad file costs only that file."""
        try:
            yield
        except StopReadingError:
            pass
        except PlacedError as error:
            self.errors.append(Problem(self.path, *error.place, error.message))
        except Exception as error:
            cause = f"{type(error).__name__}: {quoted(str(error))}"
            self.errors.append(Problem(self.path, *WHOLE_FILE, f"{READER_FAULT} ({cause})"))
        self.finish()

    def add_level(self, level: Level, locator: Locator) -> None:
        self.cells += level.rows * level.columns
        if self.cells > MAX_SET_CELLS:
            self.stop(WHOLE_FILE, TOO_MANY_CELLS)
        self.levels.append(level)
        self.locators.append(locator)

    def warn(self, place: Place, message: str) -> None:
        if len(self.warnings) == MAX_PROBLEMS:
            message = f"more than {MAX_PROBLEMS:,} warnings; the rest are not listed"
        if len(self.warnings) <= MAX_PROBLEMS:
            self.warnings.append(Problem(self.path, *place, message))

    def error(self, place: Place, message: str) -> None:
        """Note an error, and let the reader look for more."""
        if len(self.errors) == MAX_PROBLEMS:
            self.stop(place, f"more than {MAX_PROBLEMS:,} errors; fix these and check again")
        self.errors.append(Problem(self.path, *place, message))

    def stop(self, place: Place, message: str) -> NoReturn:
        """Note an error, and give up on the file."""
        self.errors.append(Problem(self.path, *place, message))
        raise StopReadingError

    def sort_problems(self) -> None:
        """Put the problems in the file's order."""
        self.errors.sort(key=lambda problem: (problem.line, problem.column))
        self.warnings.sort(key=lambda problem: (problem.line, problem.column))

    def finish(self) -> None:
        """End the reading. Levels that were read despite errors cannot be trusted."""
        self.sort_problems()
        if self.errors:
            self.levels.clear()
            self.locators.clear()
            self.cells = 0


def place_of(text: str, offset: int) -> Place:
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
