"""A column of choices, and the screen that most menus are."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import arcade

from breakout.art.palette import (
    ACCENT,
    BACKGROUND,
    COURT,
    INK,
    MUTED,
    PANEL,
    RAISED,
    TEXT,
    alpha,
    mix,
)
from breakout.sound.cues import Cue
from breakout.ui.canvas import MIDDLE, STAGE_HEIGHT, Box, Canvas
from breakout.ui.controls.bindings import action_of_button, action_of_mouse_button
from breakout.ui.controls.commands import Command
from breakout.ui.controls.stray_presses import AT_THE_END, StrayPresses
from breakout.ui.screen import Screen
from breakout.ui.window import BreakoutWindow

_GAP = 8
_LOWEST = STAGE_HEIGHT - 36
"""Under this there is room only for the note."""
_VALUE_WIDTH = 190
BACK_BUTTON = Box(40, 664, 110, 38)
PAGE_BUTTONS = {-1: Box(704, 664, 44, 38), 1: Box(876, 664, 44, 38)}


class Item(NamedTuple):
    label: str
    choose: Callable[[], None] | None = None
    value: str = ""
    adjust: Callable[[int], None] | None = None
    """Called with -1 or 1 for left and right."""
    note: str = ""
    """Shown under the menu while the item is selected."""


class MenuScreen(Screen):
    """Subclasses give `items`, and draw whatever else they have around `draw_menu`."""

    def __init__(self, window: BreakoutWindow) -> None:
        super().__init__(window)
        self.selected = 0
        self._boxes: list[Box] = []

    def items(self) -> Sequence[Item]:
        raise NotImplementedError

    def draw_menu(
        self, canvas: Canvas, top: float, width: float = 340, row: float = 44, x: float = MIDDLE
    ) -> None:
        """Rows are lower than `row` if they would not fit the stage."""
        items = self.items()
        row = min(row, (_LOWEST + _GAP - top) / len(items) - _GAP)
        self.selected = min(self.selected, len(items) - 1)
        self._boxes = [
            Box(x - width / 2, top + index * (row + _GAP), width, row)
            for index in range(len(items))
        ]
        for index, (item, box) in enumerate(zip(items, self._boxes, strict=True)):
            _draw_item(canvas, item, box, selected=index == self.selected)
        if note := items[self.selected].note:
            # On a plate, since the title's menu lies over a scene at its full brightness.
            y, wide = self._boxes[-1].bottom + 22, min(canvas.text_width(note, 17), width + 40)
            canvas.fill(Box(x - wide / 2 - 10, y - 13, wide + 20, 26), alpha(INK, 0.85), 8)
            canvas.text(note, x, y, 17, MUTED, align="center", room=width + 40)

    def on_command(self, command: Command) -> None:
        items = self.items()
        item = items[min(self.selected, len(items) - 1)]
        if command in (Command.UP, Command.DOWN):
            self._select((self.selected + (1 if command is Command.DOWN else -1)) % len(items))
        elif command in (Command.LEFT, Command.RIGHT) and item.adjust:
            item.adjust(1 if command is Command.RIGHT else -1)
            self.window.speaker.play("menu-move")
        elif command is Command.ACCEPT and item.choose:
            self.window.speaker.play("menu-accept")
            item.choose()
        elif command is Command.ACCEPT:
            self.on_command(Command.RIGHT)
        elif command is Command.BACK:
            self.back()

    def back(self) -> None:
        self.window.pop()

    def on_pointer_move(self, x: float, y: float) -> None:
        for index, box in enumerate(self._boxes):
            if box.contains(x, y):
                self._select(index)

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        for index, (item, box) in enumerate(zip(self.items(), self._boxes, strict=False)):
            if box.contains(x, y) and button == arcade.MOUSE_BUTTON_LEFT:
                self.selected = index
                self.on_command(_click_command(item, box.right - 20 - x))
                return

    def _select(self, index: int) -> None:
        if index != self.selected:
            self.selected = index
            self.window.speaker.play("menu-move")


class ListMenu(MenuScreen):
    """A menu that is no more than a heading and its items."""

    def __init__(self, window: BreakoutWindow, caption: str, items: Sequence[Item]) -> None:
        super().__init__(window)
        self.caption, self._items = caption, items

    def items(self) -> Sequence[Item]:
        return [*self._items, Item("Back", self.back)]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.caption)
        self.draw_menu(canvas, 150, width=420, row=48)


class PauseMenu(MenuScreen):
    """Holds a game and its music still. The key that pauses also resumes."""

    caption = "Paused"
    overlay = True

    def music(self, below: Cue) -> Cue:
        return below._replace(paused=True)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        resume = self.window.bindings.action_of_key(symbol) == "pause"
        if resume:
            self.window.pop()
        return resume


class EndMenu(MenuScreen):
    """Comes up over a finished game, and at first ignores presses that were meant for the ball."""

    overlay = True

    def __init__(self, window: BreakoutWindow) -> None:
        super().__init__(window)
        self._strays = StrayPresses(AT_THE_END)

    def ways_out(self) -> list[Item]:
        """To the screen under the game, if there is one, and out of the program."""
        under_game = self.window.screens[-3:-2]
        items = [Item(screen.caption or "Title screen", self.back) for screen in under_game]
        return [*items, Item("Quit", self.window.on_close)]

    def update(self, seconds: float) -> None:
        self._strays.update(seconds)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        return self._strays.catches(self.window.bindings.action_of_key(symbol))

    def on_button(self, name: str) -> bool:
        return self._strays.catches(action_of_button(name))

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        if not self._strays.catches(action_of_mouse_button(button)):
            super().on_pointer_press(x, y, button)

    def back(self) -> None:
        self.window.pop(2)


class Question(MenuScreen):
    """Asks before something is lost. Any answer closes it first; Escape gives none."""

    caption = "Question"
    overlay = True

    def __init__(
        self,
        window: BreakoutWindow,
        heading: str,
        detail: str,
        answers: dict[str, Callable[[], None] | None],
    ) -> None:
        super().__init__(window)
        self._heading, self._detail, self._answers = heading, detail, answers

    def items(self) -> Sequence[Item]:
        return [Item(label, self._answering(act)) for label, act in self._answers.items()]

    def draw(self, canvas: Canvas) -> None:
        draw_card(canvas, Box(MIDDLE - 370, 170, 740, 190 + 52 * len(self._answers)))
        canvas.text(self._heading, MIDDLE, 220, 34, face="bold", align="center", room=880)
        y = canvas.paragraph(self._detail, MIDDLE, 272, 640, 19, MUTED, align="center")
        self.draw_menu(canvas, y + 20)

    def _answering(self, act: Callable[[], None] | None) -> Callable[[], None]:
        def answer() -> None:
            self.window.pop()
            if act:
                act()

        return answer


def draw_heading(canvas: Canvas, text: str) -> None:
    canvas.text(text, 40, 48, 34, face="bold", room=600)
    canvas.fill(Box(41, 76, 44, 4), ACCENT)


def draw_card(canvas: Canvas, box: Box) -> None:
    """A ground for a menu that lies over a court."""
    # Only the rim is filled: a second whole card would take a software renderer 3 ms.
    rim = box.grown(2)
    for y in (rim.y, rim.bottom - 40):
        canvas.fill(Box(rim.x, y, rim.width, 40), RAISED, 20)
    for x in (rim.x, rim.right - 4):
        canvas.fill(Box(x, rim.y + 20, 4, rim.height - 40), RAISED)
    canvas.fill(box, mix(BACKGROUND, COURT, 0.6), 18)


def draw_button(canvas: Canvas, box: Box, label: str, *, selected: bool = False) -> None:
    canvas.fill(box, ACCENT if selected else PANEL, 9)
    canvas.text(
        label,
        *box.center,
        18,
        INK if selected else TEXT,
        face="bold",
        align="center",
        room=box.width,
    )


def draw_pager(canvas: Canvas, page: int, pages: int) -> None:
    """`page` counts from 0."""
    canvas.text(f"Page {page + 1} of {pages}", 812, 683, 16, MUTED, align="center")
    for way, box in PAGE_BUTTONS.items():
        draw_button(canvas, box, "◄" if way < 0 else "►")


def _click_command(item: Item, from_right_arrow: float) -> Command:
    if item.adjust and abs(from_right_arrow - _VALUE_WIDTH) < 30:
        return Command.LEFT
    return Command.RIGHT if item.adjust and from_right_arrow < 30 else Command.ACCEPT


def _draw_item(canvas: Canvas, item: Item, box: Box, *, selected: bool) -> None:
    canvas.fill(box, ACCENT if selected else PANEL, 10)
    color, soft = (INK, INK) if selected else (TEXT, MUTED)
    x, y = box.center
    if not item.value:
        canvas.text(item.label, x, y, 21, color, face="bold", align="center", room=box.width - 24)
        return
    canvas.text(item.label, box.x + 20, y, 20, color, face="bold")
    if item.adjust is None:
        canvas.text(item.value, box.right - 20, y, 19, soft, align="right", room=box.width / 2)
        return
    middle = box.right - 20 - _VALUE_WIDTH / 2
    canvas.text(item.value, middle, y, 20, color, align="center", room=_VALUE_WIDTH - 30)
    canvas.text("◄", middle - _VALUE_WIDTH / 2, y, 15, soft)
    canvas.text("►", middle + _VALUE_WIDTH / 2, y, 15, soft, align="right")
