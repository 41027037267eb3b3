"""What the lab's pages share: the row of tabs, and the watch on a student's file."""

from arcade import key

from breakout.art.palette import ACCENT, BACKGROUND, EDGE, MUTED, TEXT
from breakout.lab.subject import Subject
from breakout.ui.canvas import Box, Canvas
from breakout.ui.screen import Screen
from breakout.ui.window import BreakoutWindow

MARGIN = 14
TABS_HEIGHT = 40
_POLL_SECONDS = 0.2
_TURN_BUTTONS = {"x": -1, "y": 1}


class Page(Screen):
    name = ""

    def __init__(self, window: BreakoutWindow, pages: list["Page"], subject: Subject) -> None:
        super().__init__(window)
        self.subject = subject
        self._pages = pages
        self._since_poll = 0.0

    def on_reload(self) -> None:
        """The student's file was saved. Every page is told, shown or not."""

    def update(self, seconds: float) -> None:
        self._since_poll += seconds
        if self._since_poll >= _POLL_SECONDS:
            self._since_poll = 0.0
            if self.subject.reload_if_saved():
                for page in self._pages:
                    page.on_reload()

    def draw_scene(self, opacity: float) -> None:
        """Small print is hard to read on a theme's scenery."""
        self.window.clear(BACKGROUND)

    def draw_tabs(self, canvas: Canvas) -> None:
        for page, box in zip(self._pages, self._tabs(), strict=True):
            shown, line = page is self, box._replace(y=box.bottom - 3, height=3)
            color = TEXT if shown else MUTED
            canvas.text(page.name, *box.center, 17, color, face="bold", align="center")
            canvas.fill(line if shown else line._replace(height=1), ACCENT if shown else EDGE)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.TAB:
            self._turn(-1 if modifiers & key.MOD_SHIFT else 1)
        return symbol == key.TAB

    def on_button(self, name: str) -> bool:
        if name in _TURN_BUTTONS:
            self._turn(_TURN_BUTTONS[name])
        return name in _TURN_BUTTONS

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        for page, box in zip(self._pages, self._tabs(), strict=True):
            if box.contains(x, y) and page is not self:
                self.window.replace(page)

    def on_pointer_release(self, x: float, y: float, button: int) -> None:
        self.on_focus_lost()

    def on_leave(self) -> None:
        self.on_focus_lost()

    def _turn(self, by: int) -> None:
        self.window.replace(self._pages[(self._pages.index(self) + by) % len(self._pages)])

    def _tabs(self) -> list[Box]:
        bounds = self.window.stage.bounds
        row = Box(bounds.x + MARGIN, bounds.y, bounds.width - 2 * MARGIN, TABS_HEIGHT - 4)
        return split(row, len(self._pages), gap=0)


def split(row: Box, count: int, gap: float = 6) -> list[Box]:
    pitch = (row.width + gap) / count
    return [row._replace(x=row.x + pitch * index, width=pitch - gap) for index in range(count)]
