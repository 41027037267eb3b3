"""A list or a grid of any length, of which only the cells in view are made."""

from collections.abc import Callable
from math import ceil

from breakout.ui.box import Box
from breakout.ui.controls.commands import WAYS, Command
from breakout.ui.tones import Tone
from breakout.ui.widgets.card import Panel
from breakout.ui.widgets.scroll import Scrolling
from breakout.ui.widgets.widget import WANTED, Span, Widget

_SETTLE_SECONDS = 0.12


class ListView(Scrolling):
    """Its screen keeps it, since it holds the selection. All cells have one height."""

    grows = True

    def __init__(
        self,
        cell: Callable[[int], Widget],
        choose: Callable[[int], object] | None = None,
        *,
        cell_width: float | None = None,
        follows_pointer: bool = True,
        compact: bool = False,
    ) -> None:
        """With a `cell_width` it is a grid.

        A list whose selection is acted on by buttons must not follow the pointer on its way to
        them. A click then selects, and a second one chooses.
        """
        super().__init__()
        self._cell, self._choose, self._cell_width = cell, choose, cell_width
        self._follows_pointer = follows_pointer
        self._gap, self._padding = (1, 1) if compact else (6, 7)
        self.length = self.index = 0
        self._across, self._pitch = 1, (1.0, 1.0)
        self._revealed_in: tuple[float, float] | None = None
        """Its size when the selection was last brought into view, unless that has moved since."""
        self._unsettled = 0.0

    @property
    def can_focus(self) -> bool:  # type: ignore[override]
        return self.length > 0

    @property
    def focus_box(self) -> Box:
        return self.box_of(self.index)

    def has_settled(self, seconds: float) -> bool:
        """Call it once a frame. Read files only when it is so, and moving will never wait."""
        self._unsettled -= seconds
        return self._unsettled <= 0

    def fill(self, length: int, selected: int | None = None) -> None:
        """Say how many cells there are."""
        self.length = length
        self.select(self.index if selected is None else selected)

    def select(self, index: int) -> bool:
        """The nearest cell, which then comes into view. Returns whether it is another one."""
        before, self.index = self.index, max(min(index, self.length - 1), 0)
        self._revealed_in = None
        if self.index != before:
            self._unsettled = _SETTLE_SECONDS
        return self.index != before

    def box_of(self, index: int) -> Box:
        (row, column), (across, down) = divmod(index, self._across), self._pitch
        top = self.box.y + down * row - self.offset
        return Box(self.box.x + across * column, top, across - self._gap, down - self._gap)

    def measure_width(self) -> Span:
        return self._cell_width or 150, self._cell_width or 150

    def measure_height(self, width: float) -> Span:
        across, height = self._shape(width)
        whole = (height + self._gap) * ceil(self.length / across) - self._gap
        return max(min(whole, max(1.3 * height, 110)), 0), max(whole, 0)

    def arrange(self) -> None:
        box = self.box
        self._across, height = self._shape(box.width)
        self.overflow = max(self.height(box.width)[WANTED] - box.height - 0.5, 0)
        self._pitch = (box.width - self.bar.width + self._gap) / self._across, height + self._gap
        self.scroll_by(0)
        if self._revealed_in != box.size:
            self._revealed_in = box.size
            self.reveal(self.focus_box)
        rows = (self.offset / self._pitch[1], (self.offset + box.height) / self._pitch[1])
        self._in_view = range(self.length)[
            int(rows[0]) * self._across : ceil(rows[1]) * self._across
        ]
        self.adopt(*map(self._make, self._in_view))
        for index, cell in zip(self._in_view, self.children, strict=True):
            cell.place(self.box_of(index))

    def on_command(self, command: Command) -> bool:
        if command is Command.ACCEPT and self._choose:
            self.tree.speaker.play("menu-accept")
            self._choose(self.index)
            return True
        page = max(int(self.box.height / self._pitch[1]), 1)
        pages = {Command.PAGE_UP: (0, -page), Command.PAGE_DOWN: (0, page)}
        right, down = (WAYS | pages).get(command, (0, 0))
        row, column = divmod(self.index, self._across)
        rows = range(ceil(self.length / self._across))
        if column + right not in range(self._across) or (
            command in WAYS and row + down not in rows
        ):
            return False
        return self._move_to(self.index + right + down * self._across)

    def on_mouse_motion(self, x: float, y: float) -> None:
        if self._follows_pointer and (index := self._index_at(x, y)) is not None:
            self._move_to(index)
            self._revealed_in = self.box.size  # It must not scroll under the pointer.

    def on_mouse_press(self, x: float, y: float, button: int) -> None:
        super().on_mouse_press(x, y, button)
        index = self._index_at(x, y)
        if index is not None and (not self._move_to(index) or self._follows_pointer):
            self.on_command(Command.ACCEPT)

    def _move_to(self, index: int) -> bool:
        if moved := index != self.index and self.select(index):
            self.tree.speaker.play("menu-move")
        return moved

    def _index_at(self, x: float, y: float) -> int | None:
        return next((index for index in self._in_view if self.box_of(index).contains(x, y)), None)

    def _make(self, index: int) -> Widget:
        ground = Tone.EDGE if index == self.index else Tone.PANEL
        cell = Panel(self._cell(index), padding=self._padding, ground=ground)
        cell.attach(self.tree, self, (*self.path, index))
        return cell

    def _shape(self, width: float) -> tuple[int, float]:
        """How many cells a row has, and how high they are."""
        across = max(int(width / (self._cell_width or width or 1)), 1)
        return across, self._make(0).height(width / across)[WANTED] if self.length else 0
