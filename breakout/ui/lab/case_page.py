"""The lab's first page: one ball against one box."""

from functools import partial

from breakout.lab.case import BOX, TOUR, Case
from breakout.lab.course import Course
from breakout.lab.exercise import Exercise
from breakout.lab.exercises import HIT_SIDE
from breakout.lab.marking import Grade, Verdict
from breakout.lab.subject import Subject
from breakout.language import tr, tr_later
from breakout.ui.lab.diagram import Diagram
from breakout.ui.lab.explanation import explanation
from breakout.ui.lab.page import Page, color_of
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button
from breakout.ui.widgets.card import Plate
from breakout.ui.widgets.layout import Column, Columns, Grid
from breakout.ui.widgets.scroll import Scroll
from breakout.ui.widgets.shortcut import Shortcut
from breakout.ui.widgets.text import CENTER, Text
from breakout.ui.widgets.widget import Widget

_LEGEND = tr_later(
    "A {width} by {height} box round (0, 0); x runs right and y runs up. Each colour is the right "
    "answer for a ball centred there. In the dim parts it is None."
)
_STRIPES = "Red stripes show where, for this radius."
_KEYS = tr_later(
    "Drag the ball or its arrow · Arrows nudge · Shift: quarters · Wheel, + and -: radius · "
    "Tab: next page"
)


class CasePage(Page):
    name = "hit_side"

    def __init__(self, course: Course) -> None:
        self._course, self._games_own = course, Subject()
        self.diagram = Diagram(self._subject, TOUR["Corner"], self._print_row).default()
        self._example, self._printed = 0, ""
        self._go_to_the_mistake()

    @property
    def verdict(self) -> Verdict | None:
        """None until there is a student's function to show."""
        verdict = self._course.verdicts.get(HIT_SIDE)
        return verdict if verdict and verdict.grade not in (Grade.NOT_STARTED, Grade.SLOW) else None

    @property
    def _subject(self) -> Subject:
        return self._course.subjects[HIT_SIDE] if self.verdict else self._games_own

    @property
    def caption(self) -> str:
        return tr("Lab: {page}", page=self.diagram.case.side)

    def content(self) -> list[Widget | None]:
        case = self.diagram.case
        examples = (
            Button(
                tr(name),
                partial(self._show, n),
                keys=str(n + 1),
                selected=TOUR[name] == case,
                small=True,
            )
            for n, name in enumerate(TOUR)
        )
        picture = Column(
            _banner(self.verdict) if self.verdict else None,
            self.diagram,
            Text(tr(_LEGEND, width=BOX.width, height=BOX.height), 14, Tone.MUTED, align=CENTER),
            gap=4,
        )
        steps = Plate(Scroll(*explanation(case, self._subject, self.verdict), gap=4)).wide(356)
        row = case.test_row()
        done = tr("Printed on the terminal") if row == self._printed else tr("Print this test row")
        printing = Column(Button(done, self._print_row, keys="P", small=True), align=CENTER)
        test_row = Text(row, 14, face="mono", changing=True).wide(600).growing()
        return [
            Grid(examples, gap=6),
            Columns(picture.wide(560).growing(), steps, gap=10).growing(),
            Plate(Columns(test_row, printing.wide(230), gap=4), padding=5),
            Text(tr(_KEYS), 14, Tone.MUTED, align=CENTER),
        ]

    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut(partial(self.diagram.on_mouse_scroll, 1), "Plus Equal Num_Add", repeats=True),
            Shortcut(partial(self.diagram.on_mouse_scroll, -1), "Minus Num_Subtract", repeats=True),
            Shortcut(lambda: self._show(self._example - 1), "PageUp", "leftshoulder"),
            Shortcut(lambda: self._show(self._example + 1), "PageDown", "rightshoulder"),
        ]

    def on_marked(self, exercises: list[Exercise]) -> None:
        if HIT_SIDE in exercises:
            case = self.diagram.case
            self.diagram.show(self._subject)
            if self._subject.answer(case.ball, case.box) is case.side:
                self._go_to_the_mistake()

    def _go_to_the_mistake(self) -> None:
        if self.verdict and self.verdict.trial and self.verdict.trial.arguments[1] == BOX:
            ball, velocity = self.verdict.trial.arguments[0], self.diagram.case.velocity
            self.diagram.case = Case.of(ball, BOX, velocity)

    def _show(self, index: int) -> None:
        self._example = index % len(TOUR)
        self.diagram.case = list(TOUR.values())[self._example]

    def _print_row(self) -> None:
        self._printed = self.diagram.case.test_row()
        print(self._printed, flush=True)


def _banner(verdict: Verdict) -> Widget:
    words, trial = verdict.headline, verdict.trial
    if trial and trial.arguments[1] != BOX:
        words = f"{verdict.name} is wrong for another box, which --check draws. {verdict.hint}"
    elif trial:
        words = f"{verdict.summary} {trial.round_hint or _STRIPES}"
    return Plate(Text(words, 16, color_of(verdict.grade), "bold").at_least(2), padding=8)
