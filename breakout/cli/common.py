"""Options and messages that several commands share."""

import argparse
import sys
import unicodedata
from pathlib import Path
from typing import TextIO

from breakout.formats import FileReport, Problem, printable
from breakout.formats.legend import parse_overrides
from breakout.formats.options import OptionValues
from breakout.formats.wording import counted
from breakout.game.level import MAX_COLUMNS, Level

_EXCERPT_WIDTH = 100


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    """Add the options that `reading_options` collects."""
    parser.add_argument(
        "--legend",
        type=_legend,
        metavar="SYMBOL=MEANING,...",
        help="say what symbols mean, as in 'b=plain,n=empty,x=red+2'",
    )
    parser.add_argument(
        "--layer",
        action="append",
        metavar="NAME",
        help="a layer of a Tiled map with bricks; give it again for another",
    )
    parser.add_argument(
        "--columns",
        type=_columns,
        metavar="N",
        help="reduce a picture to N columns, or cut one long list of cells into rows of N",
    )


def reading_options(args: argparse.Namespace) -> OptionValues:
    """The keyword arguments for `read_path`."""
    return {"legend": args.legend, "layer": args.layer, "columns": args.columns}


def reading_flags(args: argparse.Namespace) -> list[str]:
    """The same options, as words for another command line."""
    given = [("legend", args.legend), ("columns", args.columns)]
    given += [("layer", name) for name in args.layer or ()]
    return [f"--{option}={value}" for option, value in given if value]


def positive_int(text: str) -> int:
    """An argparse type for numbers that count from 1."""
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def print_problems(report: FileReport, stream: TextIO | None = None) -> None:
    """Print a file's errors and warnings to stderr, each with its line and a caret."""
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


def _legend(text: str) -> str:
    try:
        parse_overrides(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return text


def _columns(text: str) -> int:
    if positive_int(text) > MAX_COLUMNS:
        raise argparse.ArgumentTypeError(f"a level has {MAX_COLUMNS} columns at most")
    return int(text)


def _excerpt(line: str, problem: Problem) -> tuple[str, str]:
    start = max(0, problem.column - _EXCERPT_WIDTH * 3 // 4)
    before = line[start : problem.column - 1]
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in before)
    margin = f"{problem.line:>5} | "
    caret = "| ".rjust(len(margin)) + " " * (problem.column - 1 - start + wide) + "^"
    return margin + line[start : start + _EXCERPT_WIDTH], caret


def holds_something_else(path: Path, signature: bytes) -> bool:
    """Only an earlier picture, which begins with the signature, may be replaced."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(signature)) not in (b"", signature)
    except OSError:
        return False  # Saving will say what is wrong.
