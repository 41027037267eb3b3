"""The course's page: the exercises with their marks, and the simplest case that one fails."""

from functools import partial

from breakout.art.palette import BAD, GOLD, GOOD
from breakout.lab.blanks import example
from breakout.lab.course import Course
from breakout.lab.exercise import Exercise, Trial
from breakout.lab.marking import Grade, Verdict
from breakout.ui.lab.page import RED, Page, color_of
from breakout.ui.lab.plotter import FigurePicture
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button, Tile
from breakout.ui.widgets.card import Plate
from breakout.ui.widgets.layout import Column, Columns, Row
from breakout.ui.widgets.text import CENTER, RIGHT, Note, Text, dotted
from breakout.ui.widgets.widget import Widget

_ADVICE = (
    "Edit the files in any editor. Saving one marks it again.",
    "A ball is a Circle(center, radius), and a box an Aabb(center, half_size).",
    "In a picture, the grey line is the ball's way in. Red or green is the answer: where it goes, "
    "or what it touches.",
)
_MOVING_SECONDS, _LOOP_SECONDS = 1.6, 3.0


class CoursePage(Page):
    name = "Course"

    def __init__(self, course: Course, *, is_playing: bool) -> None:
        self._course, self._is_playing = course, is_playing
        self._exercises = list(course.verdicts)
        self.pictures = FigurePicture(), FigurePicture()
        self._choose([*course.unfinished, self._exercises[-1]][0])

    @property
    def caption(self) -> str:
        return f"Lab: {self.chosen.name}, {self._course.verdicts[self.chosen].grade.value}"

    def content(self) -> list[Widget | None]:
        total, verdict = len(self._exercises), self._course.verdicts[self.chosen]
        progress = f"Right: {total - len(self._course.unfinished)} of {total}"
        tiles = (self._tile(*each) for each in enumerate(self._exercises, 1))
        listing = Plate(Text(progress, face="bold"), *tiles, *map(Note, _ADVICE), gap=5, padding=10)
        task = Plate(
            Text(self.chosen.signature, 16, face="mono"), Text(self.chosen.task, 16), padding=10
        )
        trial, color = verdict.trial, color_of(verdict.grade)
        details = self._details(verdict)
        detail = Column(
            task,
            Plate(Text(verdict.headline, 18, color, "bold"), padding=10),
            self._pictures(verdict, trial).growing() if trial else None,
            Plate(*details, gap=5, padding=10) if details else None,
            gap=6,
        )
        return [Columns(listing.wide(330), detail.wide(700).growing(), gap=10).growing()]

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def on_saved(self, exercises: list[Exercise]) -> None:
        self._choose(exercises[0])

    def _choose(self, exercise: Exercise) -> None:
        self.chosen, self._seconds, self._shows_hint = exercise, 0.0, False

    def _show_hint(self) -> None:
        self._shows_hint = True

    def _tile(self, number: int, exercise: Exercise) -> Widget:
        grade, choose = self._course.verdicts[exercise].grade, partial(self._choose, exercise)
        name = Text(f"{number}  {exercise.name}", 16).growing()
        row = Row(name, Text(grade.value, 14, color_of(grade), "bold", RIGHT))
        tile = Tile(row, choose, selected=exercise is self.chosen, padding=8)
        tile.on_reached = choose
        return tile.default(exercise is self.chosen)

    def _details(self, verdict: Verdict) -> list[Widget]:
        exercise, error, left = verdict.exercise, verdict.error, self._course.unfinished
        lines: list[Widget] = []
        if verdict.grade is Grade.RIGHT:
            after = f"Next: {self._course.subjects[left[0]].path}" if left else "All are right."
            return [Text(after, 16), Text("The page Play runs on your functions.", 16)]
        if verdict.grade is Grade.NOT_STARTED:
            lines += [Text(f"Open {self._course.subjects[exercise].path}, and write it.", 16)]
        if verdict.trial:
            is_blank = verdict.grade is Grade.NOT_STARTED
            words = example(exercise) if is_blank else verdict.comparison(verdict.trial)
            lines += [Text(line, 15, face="mono") for line in words]
        lines += [Text(line, 14, Tone.MUTED, "mono") for line in verdict.printed_lines(3)]
        if error:
            lines += [Text(error.in_brief, 15, RED), Text(error.code, 15, face="mono")]
        if verdict.hint:
            lines += [Text(f"Hint: {verdict.hint}", 16, GOLD)]
        if self._shows_hint:
            lines += [Text(f"To begin: {exercise.hint}", 16, GOLD)]
        elif verdict.trial:
            lines += [Row(Button("How to begin", self._show_hint, keys="H", small=True))]
        return lines

    def _pictures(self, verdict: Verdict, trial: Trial) -> Widget:
        right, given = verdict.sketches(trial)
        share = min(self._seconds % _LOOP_SECONDS / _MOVING_SECONDS, 1) if self._is_playing else 1
        sides = [("Yours", given, BAD), ("Expected", right, GOOD)]
        columns = []
        for picture, (title, sketch, color) in zip(self.pictures, sides, strict=True):
            label = Plate(Text(dotted(title, sketch.note), 15, color, "bold", CENTER), padding=4)
            picture.showing(right.view, sketch.figures(share, color)).growing()
            columns.append(Column(label, picture, gap=4).wide(300).growing())
        yours, expected = columns
        return Row(None if verdict.grade is Grade.NOT_STARTED else yours, expected)
