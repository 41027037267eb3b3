"""How long and how hard the level is for each skill, and which of its bricks went last."""

from collections import Counter
from collections.abc import Callable

from breakout.art.palette import BAD, GOLD, INK, TEXT
from breakout.autopilot.estimate import Estimate, Figures
from breakout.autopilot.skills import SKILLS
from breakout.editing.gesture import paddle_row
from breakout.editing.undo import UndoHistory
from breakout.game.level import Cell
from breakout.language import as_number, title_of, tr, tr_in
from breakout.ui.canvas import Canvas
from breakout.ui.editor.viewport import Viewport
from breakout.ui.tones import Tone
from breakout.ui.widgets.layout import Row, Table
from breakout.ui.widgets.text import RIGHT, Label, Text
from breakout.ui.widgets.widget import Bar, Widget
from breakout.ui.wording import clock_time

_MOST_MARKS = 12


class Difficulty:
    def __init__(self, history: UndoHistory, say: Callable[[str], None]) -> None:
        self._history, self._say = history, say
        self.estimate: Estimate | None = None
        self._design = history.design
        """The one that was played."""
        self._last_cells: Counter[Cell] = Counter()

    @property
    def is_current(self) -> bool:
        design, played = self._history.design, self._design
        return design is played or design == played

    def toggle(self) -> None:
        """Play the level, or put away figures that are up to date."""
        hide = self.estimate and self.is_current
        self.close()
        if hide:
            return
        self._design = self._history.design
        try:
            self.estimate = Estimate(self._design.to_level())
        except OSError as error:
            self._say(tr("The players cannot be started: {error}", error=error))

    def close(self) -> None:
        if self.estimate:
            self.estimate.stop()
        self.estimate, self._last_cells = None, Counter()

    def update(self) -> None:
        if self.estimate:
            self.estimate.update()
            self._last_cells = self.estimate.last_cells()

    def paint_marks(self, canvas: Canvas, view: Viewport) -> None:
        design = self._design
        for (row, column), plays in self._last_cells.most_common(_MOST_MARKS):
            in_fence = design.paddle_column is not None and row == design.hanging_rows
            cell = paddle_row(design) if in_fence else row, column
            if view.shows(cell):
                box = view.box_of(cell)
                canvas.fill(box.grown(1), GOLD, line=2)
                canvas.circle(box.center, 10, INK)
                canvas.text(str(plays), box.center, 14, GOLD, "bold")

    def table(self) -> list[Widget]:
        """Nothing, unless the level has been played."""
        if self.estimate is None:
            return []
        titles = (
            "",
            # Translators: heads a very narrow column: how long the level takes.
            tr_in("estimate", "Time"),
            # Translators: heads a very narrow column: the lives lost.
            tr_in("estimate", "Lives"),
            # Translators: heads a very narrow column: the plays won, such as 3/4.
            tr_in("estimate", "Won"),
        )
        headings = (Text(title, 14, Tone.MUTED, align=RIGHT) for title in titles)
        rows = [Row(*headings, gap=5)]
        for skill in SKILLS:
            figures = self.estimate.figures(skill)
            color = BAD if figures and not figures.cleared else TEXT
            cells = (Text(cell, 14, color, "bold", RIGHT) for cell in _cells(figures))
            rows.append(Row(Text(title_of(skill), 14), *cells, gap=5))
        if self.is_current:
            words = tr(
                "Lives are those lost. A gold number counts the plays in which a brick went last."
            )
            note = Text(words, 14, Tone.MUTED)
        else:
            note = Text(tr("The level has changed. D plays it again."), 14, GOLD)
        return [
            Label(tr("Difficulty")),
            Table(rows),
            Bar(self.estimate.progress, thickness=3),
            note,
        ]


def _cells(figures: Figures | None) -> tuple[str, str, str]:
    if figures is None:
        return "…", "…", "…"
    # Translators: in place of a time, in a very narrow column.
    time = (
        tr_in("estimate", "never")
        if figures.seconds is None
        else clock_time(round(figures.seconds))
    )
    return time, as_number(figures.lives_lost, 1), f"{figures.cleared}/{figures.plays}"
