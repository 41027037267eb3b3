"""`breakout lab`: see collisions fail and be cured, or try a `hit_side` of your own."""

import argparse
import sys
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

from breakout.cli.common import say, say_fault
from breakout.lab.marking import count_cases, describe, simplest_failure
from breakout.lab.subject import Subject
from breakout.ui import launch
from breakout.user_code import UserCodeError, read_source

if TYPE_CHECKING:
    from breakout.ui.app import App

_MOST_PRINTED_LINES = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--hit-side",
        type=Path,
        metavar="FILE.py",
        help="try this file's hit_side(ball, box); it is read again whenever it is saved",
    )
    parser.add_argument(
        "--check",
        action="store_true",
        help="open no window: print the simplest case that it gets wrong, and exit with 1 if any",
    )


def run(args: argparse.Namespace) -> int:
    if args.hit_side:
        read_source(args.hit_side)
    subject = Subject(args.hit_side)
    if args.check:
        return _check(subject)

    def open_screens(app: "App") -> None:
        from breakout.ui.lab import open_lab

        open_lab(app, subject)

    return launch.run(open_screens)


def _check(subject: Subject) -> int:
    if subject.load_error:
        say_fault(subject.load_error, sys.stdout)
        return 1
    failure = simplest_failure(subject)
    if failure is None:
        say(f"{subject.name} is right in all {count_cases():,} cases.")
        return 0

    say(f"{subject.name} is wrong. The simplest case is {failure.case.title}:")
    for line in ["", *describe(failure), ""]:
        say(f"    {line}".rstrip())
    for line in subject.answer_and_output(failure.case)[1].splitlines()[:_MOST_PRINTED_LINES]:
        say(f"It printed: {line}")
    if isinstance(failure.answer, UserCodeError):
        say_fault(failure.answer, sys.stdout)
    for line in textwrap.wrap(failure.hint, 80, initial_indent="Hint: "):
        say(line)
    return 1
