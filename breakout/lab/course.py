"""A student's exercises, which are marked again whenever they are saved."""

from collections.abc import Mapping
from pathlib import Path

from breakout.lab.exercise import Exercise
from breakout.lab.exercises import EXERCISES, MODULES
from breakout.lab.marking import Grade, mark
from breakout.lab.subject import Subject


class Course:
    def __init__(self, files: Mapping[Exercise, Path]) -> None:
        self.subjects = {exercise: Subject(path, exercise) for exercise, path in files.items()}
        self.verdicts = {exercise: mark(subject) for exercise, subject in self.subjects.items()}

    @property
    def unfinished(self) -> list[Exercise]:
        return [each for each, verdict in self.verdicts.items() if verdict.grade is not Grade.RIGHT]

    def mark_what_was_saved(self) -> list[Exercise]:
        saved = [each for each, subject in self.subjects.items() if subject.reload_if_saved()]
        self.verdicts |= {each: mark(self.subjects[each]) for each in saved}
        return saved


def files_in(folder: Path) -> dict[Exercise, Path]:
    return {exercise: folder / f"{module}.py" for exercise, module in MODULES.items()}


def mistake_in(path: str | Path) -> str:
    """What `--check` says is wrong with an exercise's file, or "" if it is right.

    The tests in students' folders import this, so it stays here.
    """
    path = Path(path)
    exercise = next((each for each in EXERCISES if MODULES[each] == path.stem), None)
    if exercise is None:
        raise ValueError(f"{path.name} is not the name of an exercise's file")
    verdict = mark(Subject(path, exercise))
    return "" if verdict.grade is Grade.RIGHT else "\n".join(verdict.in_text())
