"""`breakout convert`: write any readable levels as TOML files, a zip or an LBreakout set."""

import argparse
import os
import sys
from pathlib import Path

from breakout.cli.common import add_reading_options, print_problems, reading_options, say
from breakout.cli.progress_bar import with_progress_bar
from breakout.cli.theme_check import check_named_themes
from breakout.formats import FileReport, iter_reports, to_toml
from breakout.formats.finding import over_the_limit
from breakout.formats.folder_writer import to_folder
from breakout.formats.lbreakout_writer import to_lbreakout
from breakout.formats.limits import MAX_BYTES
from breakout.formats.wording import counted
from breakout.formats.zip_writer import TooLargeError, to_zip
from breakout.game.level import Level
from breakout.storage.files import write_atomically
from breakout.storage.store import themes_folder


class _NotWrittenError(Exception):
    """The message says why."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("path", type=Path, metavar="PATH", help="a level file, a folder or a zip")
    add("out", type=Path, metavar="OUT", help="a folder for toml, and a file for the others")
    add("--to", choices=("toml", "zip", "lbreakout"), default="toml", help="what to write (toml)")
    add("--force", action="store_true", help="replace files that are there already")
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    try:
        return _write_folder(args) if args.to == "toml" else _write_one_file(args)
    except _NotWrittenError as error:
        say(str(error), sys.stderr)
    except TooLargeError as error:
        say(f"Nothing was written: {error}", sys.stderr)
    except OSError as error:
        say(f"Nothing was written: a file cannot be read: {error}", sys.stderr)
    return 1


def read_whole_set(args: argparse.Namespace) -> list[FileReport] | None:
    """A set is passed on whole or not at all. If it has errors, this prints why and gives None."""
    found = iter_reports(args.path, **reading_options(args))
    reports = list(with_progress_bar(found, "Reading files"))
    reports += [*check_named_themes(reports), *over_the_limit(args.path, reports)]
    if not any(report.errors for report in reports):
        return reports
    for report in reports:
        print_problems(report)
    say("Nothing was written, as the set has errors.", sys.stderr)
    return None


def _write_folder(args: argparse.Namespace) -> int:
    found = iter_reports(args.path, deep=True, **reading_options(args))
    reports = list(with_progress_bar(found, "Reading files"))
    for report in reports:
        print_problems(report)
    plan = {args.out / path: content for path, content in to_folder(args.path, reports).items()}
    _refuse_to_replace(list(plan), args)
    written: list[Path] = []
    try:
        for path, content in with_progress_bar(plan.items(), "Writing levels", len(plan)):
            if isinstance(content, Level):
                _write(path, _loadable_toml(path, content))
                written.append(path)
            else:
                _write(path, content)
    finally:
        if written:
            where = written[0] if len(plan) == 1 else args.out
            say(f"Wrote {counted(len(written), 'level')} to {where}")
    if written and args.out.suffix.lower() == ".zip":
        say(f"warning: {args.out} is a folder; to make a zip, add --to zip", sys.stderr)
    return int(any(report.errors for report in reports))


def _write_one_file(args: argparse.Namespace) -> int:
    if os.path.isdir(args.out):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        raise _NotWrittenError(f"{args.out} is a folder; --to {args.to} needs the name of a file")
    reports = read_whole_set(args)
    if reports is None:
        return 1
    _refuse_to_replace([args.out], args)
    if args.to == "zip":
        data = to_zip(args.path, reports, themes_folder())
    else:
        data = to_lbreakout(reports).encode()
    for report in reports:
        print_problems(report)
    _write(args.out, data)
    say(f"Wrote {counted(sum(len(report.levels) for report in reports), 'level')} to {args.out}")
    return 0


def _refuse_to_replace(paths: list[Path], args: argparse.Namespace) -> None:
    taken = [path for path in paths if os.path.lexists(path)]
    if taken and not args.force:
        others = f" and {counted(len(taken) - 1, 'other file')}" if len(taken) > 1 else ""
        advice = f"choose another {'folder' if args.to == 'toml' else 'name'}, or add --force"
        raise _NotWrittenError(
            f"Nothing was written: it would replace {taken[0]}{others}; {advice}"
        )


def _loadable_toml(path: Path, level: Level) -> bytes:
    data = to_toml(level).encode()
    if len(data) > MAX_BYTES:
        raise _NotWrittenError(
            f"{path} was not written: as TOML the level is too large to load; split it up"
        )
    return data


def _write(path: Path, data: bytes) -> None:
    """The whole file or none of it."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
    except FileExistsError:
        message = f"{path.parent} is a file, not a folder; choose another folder"
        raise _NotWrittenError(message) from None
    except OSError as error:
        message = f"{path} cannot be written: {error.strerror}; choose another folder"
        raise _NotWrittenError(message) from None
