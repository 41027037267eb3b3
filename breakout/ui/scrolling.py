"""A list of any length, of which a few rows are in view."""

from collections.abc import Sequence

from breakout.art.palette import RAISED
from breakout.ui.canvas import Box, Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.speaker import Speaker

ROWS_A_NOTCH = 3
_SETTLE_SECONDS = 0.12


class ScrollingList:
    """It knows which item is selected and which are in view. Its screen draws them."""

    def __init__(self, rows: Sequence[Box], length: int, speaker: Speaker) -> None:
        self._rows, self._speaker = rows, speaker
        self.length = length
        self.selected = self._first = 0
        self._wait = 0.0

    @property
    def settled(self) -> bool:
        """Whether the selection has come to rest. Read files only then, so moving never waits."""
        return self._wait <= 0

    def update(self, seconds: float) -> None:
        self._wait -= seconds

    def shown(self) -> list[tuple[int, Box]]:
        """The index and the box of each item in view."""
        return list(zip(range(self._first, self.length), self._rows, strict=False))

    def index_at(self, x: float, y: float) -> int | None:
        return next((index for index, box in self.shown() if box.contains(x, y)), None)

    def index_after(self, command: Command) -> int:
        """Where a command would take the selection."""
        page = len(self._rows)
        steps = {Command.UP: -1, Command.DOWN: 1, Command.PAGE_UP: -page, Command.PAGE_DOWN: page}
        return self.selected + steps.get(command, 0)

    def select(self, index: int) -> bool:
        """Select the nearest item and bring it into view. Returns whether it is another one."""
        index = max(min(index, self.length - 1), 0)
        self._show_from(min(max(self._first, index - len(self._rows) + 1), index))
        if index == self.selected:
            return False
        self.selected, self._wait = index, _SETTLE_SECONDS
        self._speaker.play("menu-move")
        return True

    def refill(self, length: int, selected: int) -> None:
        """The items are others now. The selected one comes to the middle of the view."""
        self.length, self.selected, self._wait = length, selected, _SETTLE_SECONDS
        self._show_from(selected - len(self._rows) // 2)

    def scroll(self, steps: float) -> None:
        """Move the view, but not the selection."""
        self._show_from(self._first - ROWS_A_NOTCH * int(steps))

    def draw_bar(self, canvas: Canvas) -> None:
        top, bottom = self._rows[0], self._rows[-1]
        if self.length > len(self._rows):
            height = bottom.bottom - top.y
            thumb = max(height * len(self._rows) / self.length, 12)
            y = top.y + (height - thumb) * self._first / (self.length - len(self._rows))
            canvas.fill(Box(top.right + 6, y, 5, thumb), RAISED)

    def _show_from(self, first: int) -> None:
        self._first = max(min(first, self.length - len(self._rows)), 0)
