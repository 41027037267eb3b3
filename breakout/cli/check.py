"""`breakout check`: report every problem in level files, and have the autopilot play them."""

import argparse
import json
import sys
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from breakout import system
from breakout.autopilot.players import FULL_STRENGTH, PLAYERS
from breakout.autopilot.trial import Trial, play_level
from breakout.cli.common import (
    add_reading_options,
    level_title,
    no_such_level,
    positive_int,
    print_problems,
    reading_options,
    say,
)
from breakout.cli.progress_bar import with_progress_bar
from breakout.cli.theme_check import check_named_themes, check_theme, is_theme_file
from breakout.cli.trial_report import brief_outcome, full_outcome, trials_json
from breakout.cli.workers import play_each
from breakout.formats import FileReport, Problem, iter_reports
from breakout.formats.options import flags
from breakout.formats.set_file import SetReport
from breakout.formats.symbols import NOTHING_TO_BREAK
from breakout.formats.wording import counted, numbered_list
from breakout.game.dead_ends import shut_in_cells, unhurtable_phases
from breakout.game.level import Level
from breakout.game.reach import sealed_cells
from breakout.game.rules import Rules
from breakout.game.rulesets import RULESETS


@dataclass
class _Checked:
    """A level under test. `number` counts from 1 within its file."""

    report: FileReport
    number: int
    trials: list[Trial] | None = None
    """One for each seed, once the levels have been played."""

    @property
    def level(self) -> Level:
        return self.report.levels[self.number - 1]

    @property
    def subject(self) -> str:
        return f"level {self.number}" if len(self.report.levels) > 1 else "the level"

    @property
    def cleared(self) -> bool:
        return any(trial.cleared for trial in self.trials or ())

    def place(self, cell: tuple[int, int] = (0, 0)) -> tuple[int, int]:
        return self.report.locators[self.number - 1](cell)


_File = tuple[FileReport, list[_Checked]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="a level file, a folder, a zip or a theme")
    add("--json", action="store_true", help="print the result as JSON")
    add("--strict", action="store_true", help="fail on warnings too")
    add("--play", action="store_true", help="have the autopilot play each level")
    add("--skill", choices=PLAYERS, help="play as a modelled person would (the autopilot)")
    add("--seeds", type=positive_int, metavar="N", help="play each level N times (1)")
    add("--rules", choices=RULESETS, help="play by these rules (modern)")
    add("--level", type=positive_int, metavar="N", help="only each PATH's Nth level")
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    args.play = bool(args.play or args.skill or args.seeds or args.rules)
    files: list[_File] = []
    for path in args.paths:
        if is_theme_file(path):
            files.append((check_theme(Path(path)), []))
            continue
        reports = iter_reports(path, deep=True, **reading_options(args))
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
        files += ((theme, []) for theme in check_named_themes([report for report, _ in found]))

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
        _print_text(files, levels, args)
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
        # A reader that has said so had better advice.
        if not any(
            f"layout {NOTHING_TO_BREAK}" in each.message for each in checked.report.warnings
        ):
            message = f"{NOTHING_TO_BREAK}, so play skips it; add a brick that can be broken"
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
    if phases := unhurtable_phases(checked.level):
        weak_spot = next(cell for cell, spec in checked.level.filled() if spec.kind == "boss")
        checked.report.warn(
            checked.place(weak_spot),
            f"{checked.subject} has a boss that no ball can hurt in "
            f"{numbered_list('phase', phases)}: every open face of its weak spots is covered or "
            "out of reach, or its guard needs an attack that the phase lacks; uncover a face, name "
            "another in the phase's 'open', or change its 'guard'",
        )


def _play(levels: list[_Checked], args: argparse.Namespace) -> None:
    """A level that no seed clears is an error."""
    skill, rules = args.skill or FULL_STRENGTH, Rules.preset("normal", args.rules or "modern")
    for checked in levels:
        checked.trials = []
    playable = [checked for checked in levels if checked.level.breakable]
    play = partial(play_level, skill=skill, rules=rules)
    played = play_each(play, [checked.level for checked in playable], range(args.seeds or 1))
    for checked, trials in zip(playable, played, strict=True):
        checked.trials = trials
        if not checked.cleared:
            player = "the autopilot" if skill == FULL_STRENGTH else f"the {skill} player"
            message = (
                f"{player} did not clear {checked.subject} and stopped after "
                f"{trials[0].seconds:.0f} s; watch it with: {_watch_command(checked, rules, args)}"
            )
            checked.report.errors.append(Problem(checked.report.path, *checked.place(), message))


def _watch_command(checked: _Checked, rules: Rules, args: argparse.Namespace) -> str:
    """The command that shows the very game that the first trial played."""
    words = ["breakout", "play", str(checked.report.path), "--level", str(checked.number)]
    words += flags(reading_options(args))
    words += "--autopilot", "--seed", "0", "--difficulty", "normal", "--rules", rules.ruleset
    if args.skill:
        words += "--skill", args.skill
    return system.command_line(words)


def _print_text(files: list[_File], levels: list[_Checked], args: argparse.Namespace) -> None:
    in_full = bool(args.skill or args.seeds)
    for report, of_file in files:
        if of_file:
            say(f"{report.path}: read as {report.format}, {counted(len(report.levels), 'level')}")
        elif report.errors:
            say(f"{report.path}: read as {report.format}, {counted(len(report.errors), 'error')}")
        elif isinstance(report, SetReport):
            by = f" by {report.info.author}" if report.info.author else ""
            by += f", version {report.info.version}" if report.info.version else ""
            say(f"{report.path}: read as {report.format}, {report.info.title or '(no title)'}{by}")
        for checked in of_file:
            say(f"{checked.number:>5}  {level_title(checked.level)}{_outcome(checked, in_full)}")
        sys.stdout.flush()
        print_problems(report)
    totals = [
        counted(len(files), "file"),
        counted(len(levels), "level"),
        counted(sum(len(report.errors) for report, _ in files), "error"),
        counted(sum(len(report.warnings) for report, _ in files), "warning"),
    ]
    if args.play:
        results = [checked.cleared for checked in levels if checked.level.breakable]
        totals.append(f"{results.count(True):,} of {len(results):,} cleared")
    say(", ".join(totals))


def _outcome(checked: _Checked, in_full: bool) -> str:
    if checked.trials is None:
        return ""
    if not checked.trials:
        return "; not played"
    return f"; {full_outcome(checked.trials) if in_full else brief_outcome(checked.trials[0])}"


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
    if checked.trials is not None:
        facts |= trials_json(checked.trials)
    return facts
