"""Options and messages that several commands share."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TextIO, cast

from breakout.cli.level_text import plain_rows
from breakout.formats import FileReport, Problem, printable
from breakout.formats.options import OPTIONS, OptionValues, flag, flags
from breakout.formats.report import Reading
from breakout.formats.wording import counted, is_wide
from breakout.game.level import Level
from breakout.system import command_line
from breakout.user_code import UserCodeError

_EXCERPT_WIDTH = 100
_DRAWN_ROWS, _DRAWN_LEVELS = 8, 2


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    """Add the options that `reading_options` collects."""
    add = parser.add_argument_group("how to read the levels").add_argument
    for name, option in OPTIONS.items():
        if option.example:
            add(
                flag(name),
                action="append" if name == "layer" else "store",
                type=partial(_checked, name),
                metavar="N" if option.example.isdecimal() else name.upper(),
                help=f"{option.job}, as in {command_line([option.example])}",
            )
        else:
            add(flag(name), action="store_true", help=option.job)


def reading_options(args: argparse.Namespace) -> OptionValues:
    """The keyword arguments for `read_path`."""
    return cast(OptionValues, {name: getattr(args, name) for name in OPTIONS})


def positive_int(text: str) -> int:
    """An argparse type for numbers that count from 1."""
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def print_problems(report: FileReport, stream: TextIO | None = None) -> None:
    """Print a file's errors and warnings to stderr, each with its line and any readings."""
    problems = [(problem, "") for problem in report.errors]
    problems += [(problem, "warning: ") for problem in report.warnings]
    if not problems:
        return
    lines = report.text.split("\n", max(problem.line for problem, _ in problems))
    for problem, label in problems:
        say(str(problem._replace(message=label + problem.message)), stream or sys.stderr)
        if problem.line <= len(lines) and lines[problem.line - 1].strip():
            for text in _excerpt(lines[problem.line - 1], problem):
                say(text, stream or sys.stderr)
        for reading in report.readings.get(problem, ()):
            for text in _drawing(reading):
                say(text, stream or sys.stderr)


def no_such_level(path: object, number: int, count: int) -> int:
    """Refuse a `--level` past the end of a set. Returns the exit status for bad usage."""
    say(f"{path} has {counted(count, 'level')}, so there is no level {number}", sys.stderr)
    return 2


def level_title(level: Level) -> str:
    """A level's name, author and size, in one line."""
    name = (level.name or "(no name)") + (f" by {level.author}" if level.author else "")
    size = f"{counted(level.columns, 'column')}, {counted(level.rows, 'row')}"
    return f"{name}: {size}, {counted(level.bricks, 'brick')}, {level.breakable:,} to break"


def say(text: str, stream: TextIO | None = None) -> None:
    """Print one line that may hold other people's text, whatever the stream's encoding."""
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    print(printable(text).encode(encoding, "replace").decode(encoding), file=stream)


def say_table(rows: Sequence[Sequence[str]]) -> None:
    """Each row is a name and its figures."""
    from rich.cells import cell_len

    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for name, *figures in rows:
        cells = map(str.rjust, figures, widths[1:])
        say("  ".join([name + " " * (widths[0] - cell_len(name)), *cells]).rstrip())


def say_fault(error: UserCodeError, stream: TextIO | None = None) -> None:
    """What went wrong in a user's Python file, and the line on which it did."""
    for line in error.report:
        say(line, stream or sys.stderr)


def _checked(name: str, text: str) -> object:
    try:
        return OPTIONS[name].from_text(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _drawing(reading: Reading) -> Iterator[str]:
    yield f"      with {command_line(flags(reading.change))}:"
    for number, level in enumerate(reading.levels[:_DRAWN_LEVELS], 1):
        if len(reading.levels) > 1:
            yield f"        level {number}, {counted(level.bricks, 'brick')}"
        yield from (f"        {row}" for row in plain_rows(level, _DRAWN_ROWS))
        if level.rows > _DRAWN_ROWS:
            yield f"        (a sample of its {level.rows:,} rows)"


def _excerpt(line: str, problem: Problem) -> tuple[str, str]:
    start = max(0, problem.column - _EXCERPT_WIDTH * 3 // 4)
    before = line[start : problem.column - 1]
    wide = sum(map(is_wide, before))
    margin = f"{problem.line:>5} | "
    caret = "| ".rjust(len(margin)) + " " * (problem.column - 1 - start + wide) + "^"
    return margin + line[start : start + _EXCERPT_WIDTH], caret


def holds_something_else(path: Path, signature: bytes) -> bool:
    """Only an earlier result, which begins with the signature, may be replaced."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(signature)) not in (b"", signature)
    except OSError:
        return False  # Saving will say what is wrong.
