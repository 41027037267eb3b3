"""`breakout check`: report every problem in level files, and have the autopilot play them."""

import argparse
import json
import signal
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from breakout import system
from breakout.cli.common import (
    add_reading_options,
    level_title,
    no_such_level,
    positive_int,
    print_problems,
    say,
)
from breakout.cli.progress_bar import with_progress_bar
from breakout.formats import FileReport, Problem, iter_reports
from breakout.formats.wording import counted
from breakout.game.dead_ends import shut_in_cells
from breakout.game.level import Level
from breakout.game.reach import sealed_cells

if TYPE_CHECKING:
    from breakout.autopilot.trial import Trial


@dataclass
class _Checked:
    """A level under test. `number` counts from 1 within its file."""

    report: FileReport
    number: int
    cleared: bool | None = None
    seconds: float = 0.0

    @property
    def level(self) -> Level:
        return self.report.levels[self.number - 1]

    @property
    def subject(self) -> str:
        return f"level {self.number}" if len(self.report.levels) > 1 else "the level"

    def place(self, cell: tuple[int, int] = (0, 0)) -> tuple[int, int]:
        return self.report.locators[self.number - 1](cell)


_File = tuple[FileReport, list[_Checked]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a level file or a folder")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--play", action="store_true", help="have the autopilot play each level")
    parser.add_argument(
        "--level", type=positive_int, metavar="N", help="only each PATH's Nth level"
    )
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    files: list[_File] = []
    for path in args.paths:
        reports = iter_reports(path, legend=args.legend, layer=args.layer, deep=True)
        found = [
            (report, [_Checked(report, index + 1) for index in range(len(report.levels))])
            for report in with_progress_bar(reports, "Reading files")
        ]
        if args.level:
            count = sum(len(levels) for _, levels in found)
            if args.level > count and not any(report.errors for report, _ in found):
                return no_such_level(path, args.level, count)
            found = _only_level(found, args.level)
        files += found

    levels = [checked for _, of_file in files for checked in of_file]
    for checked in with_progress_bar(levels, "Checking levels", len(levels)):
        _warn_of_design(checked)
    if args.play:
        _play(levels, args)
    for report, _ in files:
        report.sort_problems()

    if args.json:
        print(json.dumps({"files": [_file_json(*file) for file in files]}, indent=2))
    else:
        _print_text(files, levels, args.play)
    return int(any(report.errors or (args.strict and report.warnings) for report, _ in files))


def _only_level(files: list[_File], number: int) -> list[_File]:
    """Bad files stay, since they may be why a level has this number."""
    chosen = [checked for _, levels in files for checked in levels][number - 1 : number]
    return [
        (report, [] if report.errors else chosen)
        for report, _ in files
        if report.errors or (chosen and chosen[0].report is report)
    ]


def _warn_of_design(checked: _Checked) -> None:
    if not checked.level.breakable:
        message = "has nothing to break, so play skips it; add a brick that can be broken"
        checked.report.warn(checked.place(), f"{checked.subject} {message}")
    elif sealed := sealed_cells(checked.level):
        checked.report.warn(
            checked.place(min(sealed)),
            f"{checked.subject} has {counted(len(sealed), 'brick')} that no ball can reach, "
            "from this one on; open a way through the walls",
        )
    if shut_in := shut_in_cells(checked.level):
        checked.report.warn(
            checked.place(min(shut_in)),
            f"{checked.subject} has {counted(len(shut_in), 'brick')} that moving walls never let "
            "a ball reach, from this one on; leave the walls room to open a way",
        )


def _play(levels: list[_Checked], args: argparse.Namespace) -> None:
    playable = [checked for checked in levels if checked.level.breakable]
    for checked in levels:
        checked.cleared = not checked.level.breakable
    for index, trial in _trials([checked.level for checked in playable]):
        checked = playable[index]
        checked.cleared, checked.seconds = trial.cleared, trial.seconds
        if not trial.cleared:
            message = (
                f"the autopilot did not clear {checked.subject} and stopped after "
                f"{trial.seconds:.0f} s; watch it with: {_watch_command(checked, args)}"
            )
            checked.report.errors.append(Problem(checked.report.path, *checked.place(), message))


def _watch_command(checked: _Checked, args: argparse.Namespace) -> str:
    """The command that shows the very game that the trial played."""
    words = ["breakout", "play", str(checked.report.path), "--level", str(checked.number)]
    for option in ("legend", "layer"):
        if value := getattr(args, option):
            words.append(f"--{option}={value}")
    words += "--autopilot", "--seed", "0", "--difficulty", "normal", "--rules", "classic"
    return system.command_line(words)


def _trials(levels: list[Level]) -> Iterator[tuple[int, "Trial"]]:
    """Each level's index and result, as the cores finish them."""
    from concurrent.futures import ProcessPoolExecutor, as_completed

    from breakout.autopilot.trial import play_level

    # Ctrl-C then ends each worker at once, and without a traceback.
    pool = ProcessPoolExecutor(
        max(1, min(system.most_workers(), len(levels))),
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_DFL),
    )
    # Dying at once would leave the workers waiting for ever.
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        indices = {pool.submit(play_level, level): index for index, level in enumerate(levels)}
        for future in with_progress_bar(as_completed(indices), "Playing levels", len(levels)):
            yield indices[future], future.result()
    finally:
        pool.shutdown(cancel_futures=True)
        signal.signal(signal.SIGTERM, before)


def _print_text(files: list[_File], levels: list[_Checked], played: bool) -> None:
    for report, of_file in files:
        if of_file:
            say(f"{report.path}: read as {report.format}, {counted(len(report.levels), 'level')}")
        elif report.errors:
            say(f"{report.path}: read as {report.format}, {counted(len(report.errors), 'error')}")
        for checked in of_file:
            say(f"{checked.number:>5}  {level_title(checked.level)}{_outcome(checked)}")
        sys.stdout.flush()
        print_problems(report)
    totals = [
        counted(len(files), "file"),
        counted(len(levels), "level"),
        counted(sum(len(report.errors) for report, _ in files), "error"),
        counted(sum(len(report.warnings) for report, _ in files), "warning"),
    ]
    if played:
        results = [checked.cleared for checked in levels if checked.level.breakable]
        totals.append(f"{results.count(True):,} of {len(results):,} cleared")
    say(", ".join(totals))


def _outcome(checked: _Checked) -> str:
    if checked.cleared is None:
        return ""
    if not checked.level.breakable:
        return "; not played"
    return f"; {'cleared in' if checked.cleared else 'NOT cleared after'} {checked.seconds:.1f} s"


def _file_json(report: FileReport, levels: list[_Checked]) -> dict[str, object]:
    return {
        "path": str(report.path),
        "format": report.format,
        "errors": list(map(_problem_json, report.errors)),
        "warnings": list(map(_problem_json, report.warnings)),
        "levels": list(map(_level_json, levels)),
    }


def _problem_json(problem: Problem) -> dict[str, object]:
    return {"line": problem.line, "column": problem.column, "message": problem.message}


def _level_json(checked: _Checked) -> dict[str, object]:
    level = checked.level
    facts: dict[str, object] = {
        "name": level.name,
        "author": level.author,
        "rows": level.rows,
        "columns": level.columns,
        "bricks": level.bricks,
        "breakable": level.breakable,
    }
    if checked.cleared is not None:
        facts |= {"cleared": checked.cleared, "seconds": checked.seconds}
    return facts
