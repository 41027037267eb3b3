"""Writes the files with which a student starts."""

import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from breakout.lab.course import files_in
from breakout.lab.exercise import Exercise
from breakout.lab.exercises import EXERCISES, MODULES
from breakout.lab.marking import call_in_words, in_words

_WIDTH = 88
_SHAPES = {
    "Vec2": "A Vec2 has x and y, and y points up. It is a tuple: do sums with its x and y.",
    "Circle": "A ball is a Circle(center, radius).",
    "Aabb": "A box is an Aabb(center, half_size). It also has left, right, bottom and top.",
    "Side": "A Side is a face of a box: Side.LEFT, Side.RIGHT, Side.TOP or Side.BOTTOM.",
}
_TESTS = '''"""Run `pytest` for every exercise, or `pytest -k ex03` for one."""

from pathlib import Path

import pytest

from breakout.lab.course import mistake_in

FILES = [
{files}]


@pytest.mark.parametrize("name", FILES)
def test_exercise(name):
    if mistake := mistake_in(Path(__file__).parent / name):
        pytest.fail(mistake, pytrace=False)
'''


def write_course(folder: Path) -> list[Path]:
    """Returns the files that it wrote, which are only those that were not there."""
    paths = files_in(folder)
    texts = {path: _blank(exercise) for exercise, path in paths.items() if not path.exists()}
    listed = "".join(f'    "{path.name}",\n' for path in paths.values())
    texts[folder / "test_course.py"] = _TESTS.format(files=listed)
    folder.mkdir(parents=True, exist_ok=True)
    written = []
    for path, text in texts.items():
        with suppress(FileExistsError), path.open("x", encoding="utf-8") as file:
            file.write(text)
            written.append(path)
    return written


def example(exercise: Exercise) -> tuple[str, str]:
    """The plainest call, and what it gives."""
    arguments = exercise.first_trial.arguments
    return call_in_words(exercise, arguments), f"gives {in_words(exercise.right(*arguments))}"


def _blank(exercise: Exercise) -> str:
    return "\n".join(_lines_of_blank(exercise)) + "\n"


def _lines_of_blank(exercise: Exercise) -> Iterator[str]:
    uses = [each for each in EXERCISES if each.name in exercise.uses]
    signatures = " ".join(each.signature for each in (exercise, *uses))
    types = sorted({"Vec2", *re.findall("Aabb|Circle|Side", signatures)})
    yield f'"""Exercise {EXERCISES.index(exercise) + 1} of {len(EXERCISES)}: {exercise.name}\n'
    yield textwrap.fill(exercise.task, _WIDTH) + "\n"
    yield from (f"    {line}" for line in example(exercise))
    yield ""
    yield from (about for name, about in _SHAPES.items() if name in types)
    yield 'There is a hint at the foot of this file.\n"""\n'
    yield f"from breakout import {', '.join(types)}"
    for used in uses:
        call = re.sub(r": \w+| ->.*", "", used.signature)
        yield f"from {MODULES[used]} import {used.name}  # {call}"
    yield f"\n\ndef {exercise.signature}:"
    yield "    raise NotImplementedError  # Write your code in place of this line.\n\n"
    yield textwrap.fill(exercise.hint, _WIDTH, initial_indent="# Hint: ", subsequent_indent="# ")
