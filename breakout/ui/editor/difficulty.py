"""How long and how hard the level is for each skill, and which of its bricks went last."""

from collections import Counter
from collections.abc import Callable

from breakout.art.palette import ACCENT, BAD, GOLD, INK, MUTED, RAISED, TEXT
from breakout.autopilot.estimate import Estimate, Figures
from breakout.autopilot.skills import SKILLS
from breakout.editing.gesture import paddle_row
from breakout.editing.undo import UndoHistory
from breakout.game.level import Cell
from breakout.ui.canvas import Box, Canvas
from breakout.ui.court.banners import clock_time
from breakout.ui.editor.viewport import Viewport

_COLUMNS = (("Time", 90), ("Lives", 132), ("Won", 173))
"""Each with its right edge."""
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
            self._say(f"The players cannot be started: {error}")

    def close(self) -> None:
        if self.estimate:
            self.estimate.stop()
        self.estimate, self._last_cells = None, Counter()

    def update(self) -> None:
        if self.estimate:
            self.estimate.update()
            self._last_cells = self.estimate.last_cells()

    def draw_marks(self, canvas: Canvas, view: Viewport) -> None:
        design = self._design
        for (row, column), plays in self._last_cells.most_common(_MOST_MARKS):
            in_fence = design.paddle_column is not None and row == design.hanging_rows
            cell = paddle_row(design) if in_fence else row, column
            if view.nearest(cell) == cell:
                box, size = view.box_of(cell), min(max(view.row_height * 0.62, 11), 15)
                canvas.outline(box.grown(1), GOLD, 2)
                canvas.circle(*box.center, size * 0.72, INK)
                canvas.text(str(plays), *box.center, size, GOLD, face="bold", align="center")

    def draw_table(self, canvas: Canvas, room: Box, estimate: Estimate) -> None:
        x, y = room.x + 3, room.y + 8
        for heading, right in _COLUMNS:
            canvas.text(heading, room.x + right, y, 13, MUTED, align="right")
        for skill in SKILLS:
            y += 20
            figures = estimate.figures(skill)
            color = BAD if figures and not figures.cleared else TEXT
            canvas.text(skill.capitalize(), x, y, 13, TEXT)
            for text, (_, right) in zip(_cells(figures), _COLUMNS, strict=True):
                canvas.text(text, room.x + right, y, 14, color, face="bold", align="right")
        if estimate.progress < 1:
            canvas.bar(Box(x, y + 14, room.width - 6, 3), estimate.progress, ACCENT, RAISED)
        if self.is_current:
            note = (
                "Lives are those lost. A gold number counts the plays in which a brick went last."
            )
            canvas.paragraph(note, x, y + 30, room.width - 6, 13, MUTED)
        else:
            canvas.paragraph("The level has changed. D plays it again.", x, y + 30, 170, 13, GOLD)


def _cells(figures: Figures | None) -> tuple[str, str, str]:
    if figures is None:
        return "…", "…", "…"
    time = "never" if figures.seconds is None else clock_time(round(figures.seconds))
    return time, f"{figures.lives_lost:.1f}", f"{figures.cleared}/{figures.plays}"
