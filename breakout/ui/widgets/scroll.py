"""A column that scrolls when it has too little room."""

from breakout.ui.box import Box
from breakout.ui.controls.commands import WAYS, Command
from breakout.ui.tones import Tone
from breakout.ui.widgets.layout import GAP, Column
from breakout.ui.widgets.widget import LEAST, Control, Span, Widget

STEP = 70
_LEAST_HEIGHT = 110
_MARGIN = 5
"""Room round the children for the ring of the focus."""
_BAR, _GUTTER = 5, 12


class Scrolling(Control):
    """What a `Scroll` and a `ListView` share: an offset, a bar to drag, and the wheel."""

    _holds_bar = False
    offset = 0.0
    overflow = 0.0
    """How much higher its content is than its box."""

    @property
    def view(self) -> Box:
        return self.box.grown(_MARGIN)

    @property
    def bar(self) -> Box:
        """Where a press takes hold of the scroll bar."""
        box = self.box
        return Box(box.right - _GUTTER, box.y, _GUTTER * bool(self.overflow), box.height)

    def scroll_by(self, distance: float) -> bool:
        """Whether it moved."""
        before, self.offset = self.offset, min(max(self.offset + distance, 0), self.overflow)
        return self.offset != before

    def reveal(self, box: Box) -> bool:
        """Scroll no more than it takes to bring a box into view."""
        below = max(box.bottom - self.box.bottom, 0)
        return self.scroll_by(min(below, box.y - self.box.y))

    def draw_children(self) -> None:
        if not self.overflow:
            super().draw_children()
            return
        with self.canvas.clipped(self.view):
            super().draw_children()
        track = self.box._replace(x=self.box.right - _BAR, width=_BAR)
        length = max(track.height**2 / (track.height + self.overflow), 24)
        top = track.y + (track.height - length) * self.offset / self.overflow
        self.canvas.fill(track, Tone.PANEL, _BAR / 2)
        color = Tone.ACCENT if self.has_focus else Tone.EDGE
        self.canvas.fill(track._replace(y=top, height=length), color, _BAR / 2)

    def on_mouse_scroll(self, steps: int) -> bool:
        self.scroll_by(-STEP * steps)
        return bool(self.overflow)

    def on_mouse_press(self, x: float, y: float, button: int) -> None:
        self._holds_bar = self.bar.contains(x, y)
        self.on_mouse_drag(x, y)

    def on_mouse_drag(self, x: float, y: float) -> None:
        if self._holds_bar:
            wanted = (y - self.box.y) / self.box.height * (self.box.height + self.overflow)
            self.scroll_by(wanted - self.box.height / 2 - self.offset)


class Scroll(Scrolling):
    """It follows the focus. With no control inside, it takes the focus itself."""

    def __init__(self, *children: Widget | None, gap: float = GAP) -> None:
        self._column = Column(*children, gap=gap)
        super().__init__(self._column)

    @property
    def can_focus(self) -> bool:  # type: ignore[override]
        inside = (each for each in self._column.walk() if isinstance(each, Control))
        return bool(self.overflow) and not any(control.can_focus for control in inside)

    @property
    def focus_box(self) -> None:
        return None

    def scroll_by(self, distance: float) -> bool:
        moved = super().scroll_by(distance)
        self.tree.offsets[self.path] = self.offset
        return moved

    def measure_width(self) -> Span:
        return self._column.width

    def measure_height(self, width: float) -> Span:
        least, wanted = self._column.height(width)
        return min(least, _LEAST_HEIGHT), wanted

    def arrange(self) -> None:
        box, column = self.box, self._column
        width = box.width - _GUTTER * (column.height(box.width)[LEAST] > box.height + 0.5)
        self.overflow = max(column.height(width)[LEAST] - box.height, 0) * (width < box.width)
        self.offset = min(self.tree.offsets.get(self.path, 0), self.overflow)
        column.place(Box(box.x, box.y - self.offset, width, box.height + self.overflow))

    def on_command(self, command: Command) -> bool:
        page = {Command.PAGE_UP: -1, Command.PAGE_DOWN: 1}.get(command, 0) * 0.9 * self.box.height
        return self.scroll_by(STEP * WAYS.get(command, (0, 0))[1] + page)
