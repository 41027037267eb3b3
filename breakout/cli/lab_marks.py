"""What `lab --check` prints, for a student or for a class. Each folder gets its own processes."""

import codecs
import csv
import io
import re
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from breakout.cli.common import holds_something_else, say, say_table
from breakout.cli.progress_bar import with_progress_bar
from breakout.cli.workers import exit_on_sigterm
from breakout.formats import printable
from breakout.lab.course import files_in
from breakout.lab.exercises import EXERCISES, HIT_SIDE
from breakout.lab.marking import Grade, mark
from breakout.lab.subject import Subject
from breakout.storage.files import write_atomically
from breakout.user_code.workers import Death, Work, share_out, workers_for

_PATIENCE = 3
"""Seconds. It is only for what a subject's own time limit cannot stop."""
_SIGNS = {
    Grade.RIGHT: "ok",
    Grade.TIES: "tie",
    Grade.WRONG: "X",
    Grade.SLOW: "slow",
    Grade.NOT_STARTED: ".",
    Grade.MISSING: "-",
}
_LIKE_A_VALUE = re.compile(r"\d|^true$|^false$", re.IGNORECASE)
"""A spreadsheet would run =A1 as a formula, make 7 of 007, and a date of June 3."""
_CSV_HEAD = ["folder", "right", *(exercise.name for exercise in EXERCISES)]


class Job(NamedTuple):
    path: Path
    number: int
    """An index into `EXERCISES`."""


class Result(NamedTuple):
    grade: Grade
    lines: list[str]


def check_file(path: Path | None) -> int:
    """With no file, the game's own `hit_side`."""
    job = Job(path or Path(), EXERCISES.index(HIT_SIDE))
    result = _mark_all([job])[job] if path else _result(Subject())
    for line in result.lines:
        say(line)
    return int(result.grade is not Grade.RIGHT)


def check_course(folder: Path) -> int:
    results = _mark_all(_jobs(folder))
    for job, result in results.items():
        say(f"{job.path.name:<30}{result.grade.value}")
    left = {job: result for job, result in results.items() if result.grade is not Grade.RIGHT}
    for result in left.values():
        for line in ["", *result.lines] if result.grade is not Grade.NOT_STARTED else ():
            say(line)
    next_step = f"Next: {next(iter(left)).path}" if left else "Now play on them: leave out --check."
    say("")
    say(f"Right: {len(results) - len(left)} of {len(results)}. {next_step}")
    return int(bool(left))


def mark_class(paths: Sequence[Path], csv_path: Path | None) -> int:
    """It writes nothing in the folders."""
    if csv_path and holds_something_else(csv_path, _as_csv([])[:20]):
        say(f"{csv_path} holds something else, so choose another name", sys.stderr)
        return 1
    folders = [path for path in dict.fromkeys(paths) if path.is_dir()]
    for path in (path for path in paths if path not in folders):
        say(f"{path} is not a folder, so it is left out", sys.stderr)
    if not folders:
        return 1
    results = _mark_all([job for folder in folders for job in _jobs(folder)])
    names = Counter(folder.resolve().name for folder in folders)
    rows = []
    for folder in folders:
        name = folder.resolve().name if names[folder.resolve().name] == 1 else str(folder)
        grades = [results[job].grade for job in _jobs(folder)]
        if set(grades) == {Grade.MISSING}:
            say(f"{folder} holds none of the files. Are they in a folder inside it?", sys.stderr)
        rows.append((printable(name), grades.count(Grade.RIGHT), grades))

    numbers = (f"{number:>3}" for number in range(1, len(EXERCISES) + 1))
    body = ([name, str(right), *map(_SIGNS.__getitem__, grades)] for name, right, grades in rows)
    say_table([["Folder", "Right", *numbers], *body])
    say("")
    say("X is wrong, tie differs only on ties, . is not started, and - is missing.")
    if csv_path:
        try:
            write_atomically(csv_path, _as_csv(rows))
        except OSError as error:
            say(f"cannot write {csv_path}: {error.strerror}", sys.stderr)
            return 1
    is_right = all(result.grade is Grade.RIGHT for result in results.values())
    return 0 if is_right and all(path.exists() for path in paths) else 1


def _as_csv(rows: Iterable[tuple[str, int, list[Grade]]]) -> bytes:
    table = csv.writer(text := io.StringIO())
    table.writerow(_CSV_HEAD)
    for name, right, grades in rows:
        as_text = f"'{name}" if not name[:1].isalpha() or _LIKE_A_VALUE.search(name) else name
        table.writerow([as_text, right, *(grade.value for grade in grades)])
    # Without the mark, Excel misreads every letter beyond ASCII.
    return codecs.BOM_UTF8 + text.getvalue().encode()


def _jobs(folder: Path) -> list[Job]:
    return [Job(path, number) for number, path in enumerate(files_in(folder).values())]


def _mark_all(jobs: Sequence[Job]) -> dict[Job, Result]:
    results = {}
    with exit_on_sigterm(), workers_for(Work(_mark, _PATIENCE)) as workers:
        ended = share_out(deque(jobs), workers, lambda job: job.path.parent)
        for job, result in with_progress_bar(ended, "Marking", len(jobs)):
            if isinstance(result, Death):
                error = result.error_in(job.path)
                result = Result(Grade.WRONG, error.report)
            results[job] = result
    return {job: results[job] for job in jobs}


def _mark(job: Job, on_call: Callable[[], None]) -> Result:
    return _result(Subject(job.path, EXERCISES[job.number]), on_call)


def _result(subject: Subject, on_call: Callable[[], None] = lambda: None) -> Result:
    verdict = mark(subject, on_call)
    return Result(verdict.grade, verdict.in_text())
