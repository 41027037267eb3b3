"""What reading a file gives: its levels, and its problems with their places."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, NoReturn

from breakout.formats.legend import Entry
from breakout.formats.limits import MAX_SET_CELLS, TOO_MANY_CELLS
from breakout.formats.options import Options, OptionValues
from breakout.formats.wording import printable, quoted, storable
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


class PlacedError(Exception):
    """An error past which a file makes no sense, with any options that may cure it."""

    def __init__(self, place: Place, message: str, *changes: OptionValues) -> None:
        super().__init__(message)
        self.place, self.message, self.changes = place, message, changes


class Reading(NamedTuple):
    """What a file gives with other options."""

    change: OptionValues
    levels: list[Level]
    doubts: int


@dataclass(eq=False, repr=False)
class FileReport:
    """One file, as read. A file that was read with errors has no levels."""

    path: Path
    format: str = UNKNOWN_FORMAT
    levels: list[Level] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    text: str = ""
    """The decoded file, with `\\n` line ends."""
    locators: list[Locator] = field(default_factory=list)
    """One for each level."""
    cells: int = 0
    pixels: int = 0
    """What it counts toward the limits of its set."""
    options: Options = field(default_factory=Options)
    used: set[str] = field(default_factory=set)
    """The names of the options that had an effect, or would have had."""
    symbols: dict[str, Entry | None] = field(default_factory=dict)
    """What each symbol in it was taken for. None is for an unknown one."""
    suggestions: dict[Problem, Sequence[OptionValues]] = field(default_factory=dict)
    readings: dict[Problem, list[Reading]] = field(default_factory=dict)
    """What came of trying the suggestions. The problem's message lists them."""

    def name_of_level(self, index: int = 0, count: int = 1) -> str:
        """For one of so many that has no name of its own."""
        return storable(self.path.stem) + (f" {index + 1}" if count > 1 else "")

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Whatever a reader raises becomes an error here, so one bad file costs only that file."""
        try:
            yield
        except PlacedError as error:
            self._note(self.errors, error.place, error.message, error.changes)
        except Exception as error:
            cause = f"{type(error).__name__}: {quoted(str(error))}"
            self._note(self.errors, WHOLE_FILE, f"{READER_FAULT} ({cause})", ())
        self.sort_problems()
        if self.errors:  # Levels that were read despite them cannot be trusted.
            self.levels, self.locators, self.cells = [], [], 0

    def add_level(self, level: Level, locator: Locator) -> None:
        self.cells += level.rows * level.columns
        if self.cells > MAX_SET_CELLS:
            self.stop(WHOLE_FILE, TOO_MANY_CELLS)
        self.levels.append(level)
        self.locators.append(locator)

    def warn(self, place: Place, message: str, *changes: OptionValues, stops: bool = False) -> None:
        """Each of the `changes` to the options is tried, and offered with what it gives."""
        if stops:
            self.stop(place, message, *changes)
        if len(self.warnings) == MAX_PROBLEMS:
            message = f"more than {MAX_PROBLEMS:,} warnings; the rest are not listed"
        if len(self.warnings) <= MAX_PROBLEMS:
            self._note(self.warnings, place, message, changes)

    def error(self, place: Place, message: str, *changes: OptionValues) -> None:
        """Note an error, and let the reader look for more."""
        if len(self.errors) == MAX_PROBLEMS:
            self.stop(place, f"more than {MAX_PROBLEMS:,} errors; fix these and check again")
        self._note(self.errors, place, message, changes)

    def stop(self, place: Place, message: str, *changes: OptionValues) -> NoReturn:
        """Give up on the file."""
        raise PlacedError(place, message, *changes)

    def sort_problems(self) -> None:
        """Put the problems in the file's order."""
        self.errors.sort(key=lambda problem: (problem.line, problem.column))
        self.warnings.sort(key=lambda problem: (problem.line, problem.column))

    def _note(
        self, problems: list[Problem], place: Place, message: str, changes: Sequence[OptionValues]
    ) -> None:
        problems.append(Problem(self.path, *place, message))
        if changes:
            self.suggestions[problems[-1]] = changes


def place_of(text: str, offset: int) -> Place:
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
