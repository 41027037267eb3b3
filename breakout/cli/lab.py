"""`breakout lab`: see collisions fail and be cured, or write your own."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from breakout.cli.common import say
from breakout.cli.lab_marks import check_course, check_file, mark_class
from breakout.formats.wording import counted
from breakout.lab.blanks import write_course
from breakout.lab.course import Course, files_in
from breakout.lab.exercises import HIT_SIDE
from breakout.ui import launch
from breakout.user_code import read_source

if TYPE_CHECKING:
    from breakout.ui.app import App

_FIRST_MARKING_SECONDS = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, add_one_of = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    about_course = (
        "write the exercises that are not there, and mark each whenever it is saved; several "
        "folders are only marked, as a table"
    )
    add_one_of("--course", type=Path, nargs="+", metavar="FOLDER", help=about_course)
    about_file = "try this file's hit_side(ball, box); it is read again whenever it is saved"
    add_one_of("--hit-side", type=Path, metavar="FILE.py", help=about_file)
    about_check = "open no window: draw the simplest failing case, and exit with 1 if there is one"
    add("--check", action="store_true", help=about_check)
    add("--csv", type=Path, metavar="FILE", help="only mark the folders, and write their table")


def run(args: argparse.Namespace) -> int:
    if args.csv and not args.course:
        say("breakout lab: --csv needs --course FOLDER...", sys.stderr)
        return 2
    files = {}
    if args.course:
        folder, *others = args.course
        # A shell leaves a pattern that matches nothing as it is. That is no name for a new folder.
        if args.csv or others or "*" in str(folder):
            return mark_class(args.course, args.csv)
        files = files_in(folder)
        if not _write_exercises(folder):
            return 1
    elif args.hit_side:
        read_source(args.hit_side)
        files = {HIT_SIDE: args.hit_side}
    if args.check:
        return check_course(folder) if args.course else check_file(args.hit_side)

    def open_screens(app: "App") -> None:
        from breakout.ui.lab import open_lab

        open_lab(app, Course(files, _FIRST_MARKING_SECONDS))

    return launch.run(open_screens)


def _write_exercises(folder: Path) -> bool:
    try:
        written = write_course(folder)
    except OSError as error:
        why = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        say(f"cannot write the exercises to {folder}: {why}", sys.stderr)
        return False
    if written:
        say(f"Wrote {counted(len(written), 'file')} to {folder}.")
    return True
