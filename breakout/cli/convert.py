"""`breakout convert`: write any readable levels as TOML files that load back equal."""

import argparse
import os
import re
import sys
import unicodedata
from itertools import groupby
from pathlib import Path

from breakout.cli.common import (
    add_reading_options,
    print_problems,
    reading_options,
    say,
)
from breakout.cli.progress_bar import with_progress_bar
from breakout.formats import FileReport, iter_reports, to_toml
from breakout.formats.folders import natural_key
from breakout.formats.limits import MAX_BYTES, MAX_LEVELS
from breakout.formats.wording import counted
from breakout.game.level import Level
from breakout.storage.files import write_atomically

_LONGEST_SLUG = 40

_Plan = list[tuple[Path, Level]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help="a level file or a folder")
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="where to write the TOML files")
    parser.add_argument("--force", action="store_true", help="replace files that are there already")
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    found = iter_reports(args.path, deep=True, **reading_options(args))
    reports = list(with_progress_bar(found, "Reading files"))
    for report in reports:
        print_problems(report)
    plan = _plan([report for report in reports if report.levels], args.path, args.folder)
    taken = [path for path, _ in plan if os.path.lexists(path)]
    if taken and not args.force:
        others = f" and {counted(len(taken) - 1, 'other file')}" if len(taken) > 1 else ""
        advice = "choose another folder, or add --force"
        say(f"Nothing was written: it would replace {taken[0]}{others}; {advice}", sys.stderr)
        return 1
    written, failure = 0, ""
    for path, level in with_progress_bar(plan, "Writing levels", len(plan)):
        if failure := _write(path, level):
            break
        written += 1
    if failure:
        say(failure, sys.stderr)
    if written:
        say(f"Wrote {counted(written, 'level')} to {plan[0][0] if written == 1 else args.folder}")
    return int(bool(failure) or any(report.errors for report in reports))


def _plan(reports: list[FileReport], source: Path, target: Path) -> _Plan:
    """Name every level's file. The folders inside `source` are mirrored inside `target`."""
    if len(reports) == 1 and reports[0].path == source:
        names = _file_names(reports[0], prefix="")
        return [(target / name, level) for name, level in names]
    plan: _Plan = []
    for parent, siblings in groupby(reports, lambda report: report.path.parent):
        plan += _plan_folder(list(siblings), target / parent.relative_to(source))
    return plan


def _plan_folder(reports: list[FileReport], folder: Path) -> _Plan:
    """Sets get folders of their own, unless they are parts of one set with other files."""
    sets_apart = all(map(_is_set, reports)) or sum(len(r.levels) for r in reports) > MAX_LEVELS
    plan: _Plan = []
    loose: list[tuple[str, Level]] = []
    for report in reports:
        if sets_apart and _is_set(report):
            inner = folder / report.path.name
            plan += [(inner / name, level) for name, level in _file_names(report, prefix="")]
        else:
            loose += _file_names(report, prefix=f"{report.path.stem}-")
    paths = [Path(name.casefold()) for name, _ in loose]
    if paths != sorted(set(paths), key=natural_key):
        # These names would clash, or load in another order.
        loose = [(f"{number:03}-{name}", level) for number, (name, level) in enumerate(loose, 1)]
    return plan + [(folder / name, level) for name, level in loose]


def _is_set(report: FileReport) -> bool:
    return report.format == "lbreakout"


def _file_names(report: FileReport, prefix: str) -> list[tuple[str, Level]]:
    if not _is_set(report):
        return [(f"{report.path.stem.lstrip('.')}.toml", report.levels[0])]
    return [
        (f"{prefix}{number:03}-{_slug(level.name)}.toml", level)
        for number, level in enumerate(report.levels, 1)
    ]


def _slug(name: str) -> str:
    """Only ASCII letters and digits of a level's name reach its file's name."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return re.sub("[^a-z0-9]+", "-", plain)[:_LONGEST_SLUG].strip("-") or "level"


def _write(path: Path, level: Level) -> str:
    """Write the whole file or none of it. Returns what went wrong, if anything did."""
    data = to_toml(level).encode()
    if len(data) > MAX_BYTES:
        return f"{path} was not written: as TOML the level is too large to load; split it up"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
    except FileExistsError:
        return f"{path.parent} is a file, not a folder; choose another folder"
    except OSError as error:
        return f"{path} cannot be written: {error.strerror}; choose another folder"
    return ""
