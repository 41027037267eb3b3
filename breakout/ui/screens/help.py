"""The help pages. A topic takes as many pages as its rows need."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from breakout.art.palette import MUTED, PANEL, TEXT
from breakout.game.model.ruleset import Ruleset
from breakout.game.rulesets import find_ruleset
from breakout.ui.canvas import Box, Canvas
from breakout.ui.controls.bindings import ACTIONS, Bindings
from breakout.ui.controls.commands import Command
from breakout.ui.menu import BACK_BUTTON, PAGE_BUTTONS, draw_button, draw_heading, draw_pager
from breakout.ui.screen import Screen
from breakout.ui.screens.help_entries import Entry, basics, bricks, power_ups
from breakout.ui.window import BreakoutWindow

T = TypeVar("T")

_SHEET = Box(40, 100, 880, 550)
_ROWS = Box(58, 112, 850, 500)
_CONTROL_ROWS = 13
_CONTROL_COLUMNS = (70, 330, 590, 750)
_FOOTNOTES = {
    "Controls": "F11: full screen. F3: collisions. Drop a level on the window to play it.",
    "Basics": "Break every brick that can be broken, and keep a ball in play.",
    "Bricks": "Walls and armor need not be cleared.",
    "Power-ups": "Round ones are good, spiked ones are bad, and square ones can go either way.",
}
_TABS = {name: Box(334 + 148 * index, 32, 142, 40) for index, name in enumerate(_FOOTNOTES)}


class _PageLayout(NamedTuple):
    columns: int
    rows: int
    picture_height: float
    text_size: float
    most_lines: int


class _Page(NamedTuple):
    topic: str
    draw: Callable[[Canvas], None]


class HelpScreen(Screen):
    caption = "Help"

    def __init__(self, window: BreakoutWindow, ruleset: Ruleset | None = None) -> None:
        """It describes this ruleset, or else the one in the settings."""
        super().__init__(window)
        ruleset = ruleset or find_ruleset(window.settings.ruleset)
        controls = partial(_draw_controls, window.bindings)
        self._pages = [
            *_pages("Controls", list(ACTIONS), _CONTROL_ROWS, controls),
            *_entry_pages("Basics", basics(ruleset), _PageLayout(2, 4, 36, 17, 4)),
            *_entry_pages("Bricks", bricks(ruleset), _PageLayout(2, 6, 42, 18, 2)),
            *_entry_pages("Power-ups", power_ups(ruleset), _PageLayout(3, 12, 30, 15, 1)),
        ]
        self._page = 0

    def draw(self, canvas: Canvas) -> None:
        page = self._pages[self._page]
        draw_heading(canvas, "Help")
        for topic, box in _TABS.items():
            draw_button(canvas, box, topic, selected=topic == page.topic)
        canvas.fill(_SHEET, PANEL, 12)
        page.draw(canvas)
        canvas.text(_FOOTNOTES[page.topic], _SHEET.center[0], 631, 16, TEXT, align="center")
        draw_button(canvas, BACK_BUTTON, "Back")
        draw_pager(canvas, self._page, len(self._pages))

    def on_command(self, command: Command) -> None:
        if command is Command.BACK:
            self.window.pop()
        else:
            self._turn(-1 if command in (Command.LEFT, Command.UP, Command.PAGE_UP) else 1)

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        for topic, box in _TABS.items():
            if box.contains(x, y):
                self._page = [page.topic for page in self._pages].index(topic)
        for way, box in PAGE_BUTTONS.items():
            if box.contains(x, y):
                self._turn(way)
        if BACK_BUTTON.contains(x, y):
            self.window.pop()

    def on_scroll(self, steps: float) -> None:
        self._turn(-int(steps))

    def _turn(self, by: int) -> None:
        self._page = (self._page + by) % len(self._pages)
        self.window.speaker.play("menu-move")


def _pages(
    topic: str, rows: Sequence[T], room: int, draw: Callable[[Sequence[T], Canvas], None]
) -> list[_Page]:
    return [_Page(topic, partial(draw, rows[n : n + room])) for n in range(0, len(rows), room)]


def _entry_pages(topic: str, entries: Sequence[Entry], layout: _PageLayout) -> list[_Page]:
    return _pages(topic, entries, layout.columns * layout.rows, partial(_draw_entries, layout))


def _draw_controls(bindings: Bindings, names: Sequence[str], canvas: Canvas) -> None:
    for x, heading in zip(_CONTROL_COLUMNS[1:], ("KEYBOARD", "MOUSE", "CONTROLLER"), strict=True):
        canvas.text(heading, x, 132, 14, MUTED, face="bold")
    step = min(450 / len(names), 44)
    for row, name in enumerate(names):
        action, y = ACTIONS[name], 172 + step * row
        pad = (
            "Stick or D-pad" if name in ("left", "right") else bindings.label(name, controller=True)
        )
        keys = bindings.label(name, every=True) + (" or Esc" if name == "pause" else "")
        canvas.text(action.label, _CONTROL_COLUMNS[0], y, 19, face="bold", room=250)
        for x, text in zip(_CONTROL_COLUMNS[1:], (keys, action.by_mouse, pad), strict=True):
            canvas.text(text, x, y, 19, TEXT, room=240)


def _draw_entries(layout: _PageLayout, entries: Sequence[Entry], canvas: Canvas) -> None:
    width, height, size = _ROWS.width / layout.columns, _ROWS.height / layout.rows, layout.text_size
    indent = 2 * layout.picture_height + (14 if layout.columns < 3 else -4)
    for place, entry in enumerate(entries):
        column, row = divmod(place, layout.rows)
        lines = canvas.wrap(entry.text, width - indent - 14, size, most_lines=layout.most_lines)
        x, middle = _ROWS.x + width * column, _ROWS.y + height * (row + 0.5)
        y = middle - 0.64 * size * len(lines)
        entry.draw_picture(canvas, x + indent / 2 - 5, middle, layout.picture_height)
        used = canvas.text(entry.name, x + indent, y, size + 2, face="bold", room=width - indent)
        canvas.text(entry.aside, x + indent + used + 8, y, size, MUTED)
        y, room = y + 1.28 * size, width - indent - 14
        canvas.paragraph(entry.text, x + indent, y, room, size, MUTED, most_lines=layout.most_lines)
