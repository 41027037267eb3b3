"""The collision lab's screen. `breakout.lab` works things out, and its pages show them."""

from collections.abc import Sequence

from breakout.lab.experiments import BOUNCING, EXPERIMENTS
from breakout.lab.subject import Subject
from breakout.ui.app import App
from breakout.ui.lab.case_page import CasePage
from breakout.ui.lab.experiment_page import ExperimentPage
from breakout.ui.screen import Screen
from breakout.ui.widgets.buttons import Button, Tabs
from breakout.ui.widgets.layout import Column, Row
from breakout.ui.widgets.scroll import Scroll
from breakout.ui.widgets.shortcut import Shortcut
from breakout.ui.widgets.widget import Widget

_POLL_SECONDS = 0.2


def open_lab(app: App, subject: Subject | None = None) -> None:
    app.screens.push(LabScreen(app, subject or Subject()))


class LabScreen(Screen):
    """It watches a student's file, and tells every page when that is saved."""

    dims_backdrop = True

    def __init__(self, app: App, subject: Subject) -> None:
        super().__init__(app)
        experiments = (BOUNCING, *EXPERIMENTS) if subject.path else EXPERIMENTS
        is_playing = not app.settings.reduced_motion
        self.pages: list[CasePage | ExperimentPage] = [
            CasePage(subject),
            *(ExperimentPage(subject, each, is_playing=is_playing) for each in experiments),
        ]
        self.subject, self.shown = subject, self.pages[0]
        self.caption, self._since_poll = self.shown.caption, 0.0

    def content(self) -> Widget:
        tabs = Tabs((page.name for page in self.pages), self.pages.index(self.shown), self._show)
        back = Column(Button("Back", self.back, small=True))
        page = Scroll(*self.shown.content()).growing()
        return Column(Row(back, tabs.growing(), gap=14), page, padding=10)

    def shortcuts(self) -> Sequence[Shortcut]:
        number = self.pages.index(self.shown)
        return [
            Shortcut(lambda: self._turn_to(number + 1), "Tab", "y"),
            Shortcut(lambda: self._turn_to(number - 1), "Shift+Tab", "x"),
            *self.shown.shortcuts(),
        ]

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        self.shown.update(delta_time)
        self.caption = self.shown.caption
        self._since_poll += delta_time
        if self._since_poll >= _POLL_SECONDS:
            self._since_poll = 0.0
            if self.subject.reload_if_saved():
                for page in self.pages:
                    page.on_reload()

    def _show(self, number: int) -> None:
        self.shown = self.pages[number % len(self.pages)]
        self.caption = self.shown.caption

    def _turn_to(self, number: int) -> None:
        self._show(number)
        self.widgets.focus(None)
