"""The lab's first page: one ball against one box."""

from dataclasses import replace
from functools import partial

from breakout.art.palette import BAD, GOOD, WHITE, mix
from breakout.lab.case import BOX, TOUR
from breakout.lab.marking import Failure, simplest_failure
from breakout.lab.subject import Subject
from breakout.ui.lab.diagram import Diagram
from breakout.ui.lab.explanation import explanation
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button
from breakout.ui.widgets.card import Plate
from breakout.ui.widgets.layout import Column, Columns, Grid
from breakout.ui.widgets.scroll import Scroll
from breakout.ui.widgets.shortcut import Shortcut
from breakout.ui.widgets.text import CENTER, Text, dotted
from breakout.ui.widgets.widget import Widget

_SIZE = " by ".join(f"{2 * half:g}" for half in BOX.half_size)
_LEGEND = (
    f"A {_SIZE} box round (0, 0); x runs right and y runs up. Each colour is the right answer for "
    "a ball centred there. In the dim parts it is None."
)
_STRIPES = "Red stripes show where, for this radius."
_KEYS = "Drag the ball or its arrow", "Arrows nudge", "Shift: quarters", "Wheel, + and -: radius"


class CasePage:
    name = "hit_side"

    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self.diagram = Diagram(subject, next(iter(TOUR.values())), self._print_row).default()
        self._example, self._printed = 0, ""
        self.failure: Failure | None = None
        if subject.path:
            self._mark(stay=False)

    @property
    def caption(self) -> str:
        return f"Lab: {self.diagram.case.side}"

    def content(self) -> list[Widget | None]:
        case = self.diagram.case
        examples = (
            Button(
                name,
                partial(self._show, n),
                keys=str(n + 1),
                selected=TOUR[name] == case,
                small=True,
            )
            for n, name in enumerate(TOUR)
        )
        picture = Column(
            self._verdict() if self._subject.path else None,
            self.diagram,
            Text(_LEGEND, 14, Tone.MUTED, align=CENTER),
            gap=4,
        )
        steps = Plate(Scroll(*explanation(case, self._subject), gap=4)).wide(356)
        row = case.test_row()
        done = "Printed on the terminal" if row == self._printed else "Print this test row"
        printing = Column(Button(done, self._print_row, keys="P", small=True), align=CENTER)
        test_row = Text(row, 14, face="mono", changing=True).wide(600).growing()
        return [
            Grid(examples, gap=6),
            Columns(picture.wide(560).growing(), steps, gap=10).growing(),
            Plate(Columns(test_row, printing.wide(230), gap=4), padding=5),
            Text(dotted(*_KEYS, "Tab: next page"), 14, Tone.MUTED, align=CENTER),
        ]

    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut(partial(self.diagram.on_mouse_scroll, 1), "Plus Equal Num_Add", repeats=True),
            Shortcut(partial(self.diagram.on_mouse_scroll, -1), "Minus Num_Subtract", repeats=True),
            Shortcut(lambda: self._show(self._example - 1), "PageUp", "leftshoulder"),
            Shortcut(lambda: self._show(self._example + 1), "PageDown", "rightshoulder"),
        ]

    def update(self, seconds: float) -> None:
        """Nothing moves by itself here."""

    def on_reload(self) -> None:
        case = self.diagram.case
        self.diagram.forget_side_map()
        self._mark(stay=self._subject.answer(case) is not case.side)

    def _mark(self, *, stay: bool) -> None:
        """Find the simplest mistake, and put the ball there unless it is to stay."""
        self.failure = failure = simplest_failure(self._subject)
        if failure and failure.case.box == BOX and not stay:
            self.diagram.case = replace(failure.case, velocity=self.diagram.case.velocity)

    def _show(self, index: int) -> None:
        self._example = index % len(TOUR)
        self.diagram.case = list(TOUR.values())[self._example]

    def _print_row(self) -> None:
        self._printed = self.diagram.case.test_row()
        print(self._printed, flush=True)

    def _verdict(self) -> Widget:
        name, failure = self._subject.name, self.failure
        if self._subject.load_error:
            verdict = f"{name} cannot be loaded. Mend it, and save."
        elif failure is None:
            verdict = f"{name} is right in every case of the check."
        elif failure.case.box == BOX:
            verdict = f"{name} is wrong. {failure.round_hint or _STRIPES}"
        else:
            verdict = f"{name} is wrong for another box, which --check draws. {failure.hint}"
        color = mix(BAD, WHITE, 0.3) if failure else GOOD
        return Plate(Text(verdict, 16, color, "bold").at_least(2), padding=8)
