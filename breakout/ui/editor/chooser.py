"""A list of levels to edit, of any length, with a picture of the chosen one."""

from collections.abc import Callable
from typing import NamedTuple

import arcade

from breakout.art.palette import ACCENT, INK, MUTED, PANEL, TEXT
from breakout.art.preview import thumbnail
from breakout.game.level import Level
from breakout.ui.canvas import Box, Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.menu import BACK_BUTTON, draw_button, draw_heading
from breakout.ui.screen import Screen
from breakout.ui.scrolling import ROWS_A_NOTCH, ScrollingList
from breakout.ui.textures import to_texture
from breakout.ui.window import BreakoutWindow

_ROWS = [Box(40, 104 + 45 * row, 500, 40) for row in range(12)]
_PICTURE = Box(570, 104, 350, 300)
UNSAVED = "Unsaved work"


class Choice(NamedTuple):
    label: str
    choose: Callable[[], None]
    note: str = ""
    level: Callable[[], Level | None] = lambda: None


class Chooser(Screen):
    caption = "Choose a level to edit"

    def __init__(
        self, window: BreakoutWindow, heading: str, find: Callable[[], list[Choice]]
    ) -> None:
        super().__init__(window)
        self.heading, self._find = heading, find
        self._choices = find()
        self.list = ScrollingList(_ROWS, len(self._choices), window.speaker)
        self._pictured: Choice | None = None
        self._level: Level | None = None
        self._picture: arcade.Texture | None = None
        self._picture_size = (0, 0)

    def update(self, seconds: float) -> None:
        self.list.update(seconds)
        choice = self._choices[self.list.selected]
        if self.list.settled and choice is not self._pictured:
            self._pictured, self._level, self._picture = choice, choice.level(), None

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.heading)
        draw_button(canvas, BACK_BUTTON, "Back")
        for index, box in self.list.shown():
            choice, selected, y = self._choices[index], index == self.list.selected, box.center[1]
            canvas.fill(box, ACCENT if selected else PANEL, 9)
            color, soft = (INK, INK) if selected else (TEXT, MUTED)
            used = canvas.text(choice.note, box.right - 16, y, 16, soft, align="right", room=170)
            canvas.text(choice.label, box.x + 16, y, 19, color, face="bold", room=456 - used)
        self.list.draw_bar(canvas)
        if self._level:
            self._draw_level(canvas, self._level)

    def on_command(self, command: Command) -> None:
        if command is Command.ACCEPT:
            self.window.speaker.play("menu-accept")
            self._choices[self.list.selected].choose()
        elif command is Command.BACK:
            self.window.pop()
        else:
            self.list.select(self.list.index_after(command))

    def on_pointer_move(self, x: float, y: float) -> None:
        if (index := self.list.index_at(x, y)) is not None:
            self.list.select(index)

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        self.on_pointer_move(x, y)
        if BACK_BUTTON.contains(x, y):
            self.window.pop()
        elif self.list.index_at(x, y) is not None:
            self.on_command(Command.ACCEPT)

    def on_scroll(self, steps: float) -> None:
        self.list.select(self.list.selected - ROWS_A_NOTCH * int(steps))

    def on_uncover(self) -> None:
        self.refill()

    def refill(self) -> None:
        # The draft of an editor that has just closed is written or deleted on the writer thread.
        self.window.store.background.wait()
        self._choices = self._find()
        self.list.length = len(self._choices)
        self.list.select(self.list.selected)

    def _draw_level(self, canvas: Canvas, level: Level) -> None:
        size = canvas.pixels(_PICTURE.width - 20), canvas.pixels(_PICTURE.height - 20)
        theme = self.window.themes.for_level(level, 0)
        if self._picture is None or size != self._picture_size:
            self._picture, self._picture_size = to_texture(thumbnail(level, size, theme)), size
        canvas.fill(_PICTURE, theme.palette.court, 10)
        canvas.image(self._picture, *_PICTURE.center)
        x, y = _PICTURE.center[0], _PICTURE.bottom
        canvas.text(level.name, x, y + 28, 20, face="bold", align="center", room=_PICTURE.width)
        facts = f"{level.columns} by {level.rows:,}  ·  {level.breakable:,} to break"
        canvas.text(facts, x, y + 54, 16, MUTED, align="center")
