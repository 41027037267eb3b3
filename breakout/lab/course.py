"""A student's exercises, which are marked again whenever they are saved."""

from collections.abc import Iterator, Mapping
from math import inf
from pathlib import Path
from time import perf_counter

from breakout.lab.exercise import Exercise
from breakout.lab.exercises import EXERCISES, MODULES
from breakout.lab.marking import Grade, Verdict, mark, marking
from breakout.lab.subject import Subject


class Course:
    def __init__(self, files: Mapping[Exercise, Path], seconds: float = inf) -> None:
        """What is not marked within so many seconds is left to `mark_for`."""
        self.subjects = {exercise: Subject(path, exercise) for exercise, path in files.items()}
        self.verdicts: dict[Exercise, Verdict] = {}
        self._marking: dict[Exercise, Iterator[Verdict]] = {}
        for exercise in files:
            self._begin(exercise)
        self.mark_for(seconds)

    @property
    def unfinished(self) -> list[Exercise]:
        return [each for each, verdict in self.verdicts.items() if verdict.grade is not Grade.RIGHT]

    def reload(self) -> list[Exercise]:
        """Those that have been saved, and are now to be marked again."""
        saved = [each for each, subject in self.subjects.items() if subject.reload_if_saved()]
        for exercise in saved:
            self._begin(exercise)
        return saved

    def mark_for(self, seconds: float) -> list[Exercise]:
        """Those that it has finished. They take turns, so that a slow one holds up no other."""
        end, before = perf_counter() + seconds, list(self._marking)
        while self._marking and perf_counter() < end:
            for exercise, steps in list(self._marking.items()):
                self.verdicts[exercise] = verdict = next(steps)
                if verdict.grade is not Grade.PENDING:
                    del self._marking[exercise]
        return [exercise for exercise in before if exercise not in self._marking]

    def _begin(self, exercise: Exercise) -> None:
        self._marking[exercise] = steps = marking(self.subjects[exercise])
        self.verdicts[exercise] = next(steps)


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
