"""A list of levels to edit, of any length, with a picture of the chosen one."""

from collections.abc import Callable
from typing import NamedTuple

import arcade

from breakout.art.palette import ACCENT, COURT, INK, MUTED, PANEL, RAISED, TEXT
from breakout.art.preview import thumbnail
from breakout.game.level import Level
from breakout.ui.canvas import Box, Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.menu import BACK_BUTTON, draw_button, draw_heading
from breakout.ui.screen import Screen
from breakout.ui.sprites import to_texture
from breakout.ui.window import BreakoutWindow

_ROWS = [Box(40, 104 + 45 * row, 500, 40) for row in range(12)]
_PICTURE = Box(570, 104, 350, 300)
_SETTLE_SECONDS = 0.1
"""A level is read once the choice has rested this long, so moving through the list never waits."""
_STEPS = {
    Command.UP: -1,
    Command.DOWN: 1,
    Command.PAGE_UP: -len(_ROWS),
    Command.PAGE_DOWN: len(_ROWS),
}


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
        self._heading, self._find = heading, find
        self._choices = find()
        self._selected = self._first = 0
        self._wait: float | None = 0.0
        self._level: Level | None = None
        self._picture: arcade.Texture | None = None
        self._picture_size = (0, 0)

    def update(self, seconds: float) -> None:
        if self._wait is not None:
            self._wait -= seconds
            if self._wait <= 0:
                self._level = self._choices[self._selected].level()
                self._wait = self._picture = None

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, self._heading)
        draw_button(canvas, BACK_BUTTON, "Back")
        for index, box in self._shown():
            choice, selected, y = self._choices[index], index == self._selected, box.center[1]
            canvas.fill(box, ACCENT if selected else PANEL, 9)
            color, soft = (INK, INK) if selected else (TEXT, MUTED)
            used = canvas.text(choice.note, box.right - 16, y, 16, soft, align="right", room=170)
            canvas.text(choice.label, box.x + 16, y, 19, color, face="bold", room=456 - used)
        if len(self._choices) > len(_ROWS):
            unit = (_ROWS[-1].bottom - _ROWS[0].y) / len(self._choices)
            canvas.fill(Box(547, _ROWS[0].y + unit * self._first, 5, unit * len(_ROWS)), RAISED)
        if self._level:
            self._draw_level(canvas, self._level)

    def on_command(self, command: Command) -> None:
        if command is Command.ACCEPT:
            self.window.speaker.play("menu-accept")
            self._choices[self._selected].choose()
        elif command in _STEPS:
            self._select(self._selected + _STEPS[command])
        else:
            super().on_command(command)

    def on_pointer_move(self, x: float, y: float) -> None:
        for index, box in self._shown():
            if box.contains(x, y):
                self._select(index)

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        self.on_pointer_move(x, y)
        if BACK_BUTTON.contains(x, y):
            self.window.pop()
        elif any(box.contains(x, y) for _, box in self._shown()):
            self.on_command(Command.ACCEPT)

    def on_scroll(self, steps: float) -> None:
        self._select(self._selected + 3 * ((steps < 0) - (steps > 0)))

    def on_uncover(self) -> None:
        self._choices, self._wait = self._find(), 0.0
        self._select(self._selected)

    def _shown(self) -> list[tuple[int, Box]]:
        return list(zip(range(self._first, len(self._choices)), _ROWS, strict=False))

    def _select(self, index: int) -> None:
        index = min(max(index, 0), len(self._choices) - 1)
        self._first = min(max(self._first, index - len(_ROWS) + 1), index)
        if index != self._selected:
            self._selected, self._wait = index, _SETTLE_SECONDS
            self.window.speaker.play("menu-move")

    def _draw_level(self, canvas: Canvas, level: Level) -> None:
        size = canvas.pixels(_PICTURE.width - 20), canvas.pixels(_PICTURE.height - 20)
        if self._picture is None or size != self._picture_size:
            self._picture, self._picture_size = to_texture(thumbnail(level, size)), size
        canvas.fill(_PICTURE, COURT, 10)
        canvas.image(self._picture, *_PICTURE.center)
        x, y = _PICTURE.center[0], _PICTURE.bottom
        canvas.text(level.name, x, y + 28, 20, face="bold", align="center", room=_PICTURE.width)
        facts = f"{level.columns} by {level.rows:,}  ·  {level.breakable:,} to break"
        canvas.text(facts, x, y + 54, 16, MUTED, align="center")
