"""The collision lab's pages. `breakout.lab` works things out, and these show them."""

from breakout.lab.experiments import BOUNCING, EXPERIMENTS
from breakout.lab.subject import Subject
from breakout.ui.lab.case_page import CasePage
from breakout.ui.lab.experiment_page import ExperimentPage
from breakout.ui.lab.page import Page
from breakout.ui.window import BreakoutWindow


def open_lab(window: BreakoutWindow, subject: Subject | None = None) -> None:
    subject = subject or Subject()
    pages: list[Page] = []
    pages.append(CasePage(window, pages, subject))
    for experiment in (BOUNCING, *EXPERIMENTS) if subject.path else EXPERIMENTS:
        pages.append(ExperimentPage(window, pages, subject, experiment))
    window.push(pages[0])
