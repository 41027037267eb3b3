"""The collision lab's screen. `breakout.lab` works things out, and its pages show them."""

from collections.abc import Sequence

from breakout.lab.course import Course
from breakout.lab.experiments import EXPERIMENTS
from breakout.language import tr
from breakout.ui.app import App
from breakout.ui.lab.case_page import CasePage
from breakout.ui.lab.course_page import CoursePage
from breakout.ui.lab.experiment_page import ExperimentPage
from breakout.ui.lab.page import Page
from breakout.ui.lab.play_page import PlayPage
from breakout.ui.screen import Screen
from breakout.ui.widgets.buttons import Button, Tabs
from breakout.ui.widgets.layout import Column, Row
from breakout.ui.widgets.scroll import Scroll
from breakout.ui.widgets.shortcut import Shortcut
from breakout.ui.widgets.widget import Widget

_POLL_SECONDS = 0.2
_MARKING_SECONDS = 0.04
"""Of each frame."""


def open_lab(app: App, course: Course | None = None) -> None:
    app.screens.push(LabScreen(app, course or Course({})))


class LabScreen(Screen):
    """It watches a student's files, and tells every page when one is saved."""

    dims_backdrop = True

    def __init__(self, app: App, course: Course) -> None:
        super().__init__(app)
        is_playing = not app.settings.reduced_motion
        self.pages: list[Page] = [CasePage(course)]
        if len(course.subjects) > 1:
            self.pages.insert(0, CoursePage(course, is_playing=is_playing))
        if course.subjects:
            self.pages.insert(1, PlayPage(course, app.devices))
        self.pages += (ExperimentPage(each, is_playing=is_playing) for each in EXPERIMENTS)
        self.course, self.shown = course, self.pages[0]
        self.caption, self._since_poll = self.shown.caption, 0.0

    def content(self) -> Widget:
        tabs = Tabs((page.name for page in self.pages), self.pages.index(self.shown), self._show)
        back = Column(Button(tr("Back"), self.back, small=True))
        page = Scroll(*self.shown.content()).growing()
        return Column(Row(back, tabs.growing(), gap=14), page, padding=10)

    def shortcuts(self) -> Sequence[Shortcut]:
        number = self.pages.index(self.shown)
        return [
            Shortcut(lambda: self._turn_to(number + 1), "Tab", "y"),
            Shortcut(lambda: self._turn_to(number - 1), "Shift+Tab", "x"),
            *self.shown.shortcuts(),
        ]

    def on_fixed_update(self, delta_time: float) -> None:
        self.shown.tick()

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        self.shown.update(delta_time)
        self.caption = self.shown.caption
        self._since_poll += delta_time
        if self._since_poll >= _POLL_SECONDS:
            self._since_poll = 0.0
            if saved := self.course.reload():
                for page in self.pages:
                    page.on_saved(saved)
                self.widgets.focus(None)
        if marked := self.course.mark_for(_MARKING_SECONDS):
            for page in self.pages:
                page.on_marked(marked)

    def _show(self, number: int) -> None:
        self.shown = self.pages[number % len(self.pages)]
        self.caption = self.shown.caption

    def _turn_to(self, number: int) -> None:
        self._show(number)
        self.widgets.focus(None)
