"""A few lines to type in, over the editor."""

from collections.abc import Callable
from functools import partial

import arcade
from arcade import key

from breakout.art.palette import BAD, MUTED, TEXT
from breakout.ui.canvas import MIDDLE, STAGE_HEIGHT, Box, Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.editor.buttons import Buttons
from breakout.ui.editor.fields import Field
from breakout.ui.editor.keys import KeyRepeat, is_shortcut
from breakout.ui.menu import draw_card
from breakout.ui.screen import Screen
from breakout.ui.window import BreakoutWindow

__all__ = ["Field", "Form"]

_WIDTH, _HEADING, _PITCH = 800, 76, 46
_FAR = 10**6


class Form(Screen):
    """A column of fields. A subclass may lay them out in another way, and draw more."""

    overlay = True

    def __init__(
        self, window: BreakoutWindow, heading: str, fields: list[Field], accept: Callable[..., None]
    ) -> None:
        """`accept` gets the value of each field."""
        super().__init__(window)
        self.caption, self.fields, self._accept = heading, fields, accept
        self.buttons = Buttons(window.stage)
        self.focused = fields[0]
        self._repeat = KeyRepeat(window)
        self._complaint = ""
        self._listening = False
        """The key that opened the form also arrives as text."""

    def update(self, seconds: float) -> None:
        self._listening = True
        self._repeat.update(seconds)

    # Drawing

    def body_height(self) -> float:
        return _PITCH * len(self.fields)

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        for index, field in enumerate(self.fields):
            box = Box(body.x + 170, body.y + _PITCH * index, body.width - 230, _PITCH - 6)
            self.draw_field(canvas, field, box)

    def draw_field(self, canvas: Canvas, field: Field, box: Box, *, labelled: bool = True) -> None:
        focused = field is self.focused
        self.buttons.add(box, partial(self._click, field))
        field.draw(canvas, box, focused=focused)
        if labelled:
            color = TEXT if focused else MUTED
            canvas.text(field.label, box.x - 14, box.center[1], 19, color, align="right")

    def draw(self, canvas: Canvas) -> None:
        self.buttons.begin_frame()
        foot = 136 if any(field.words for field in self.fields) else 100
        height = _HEADING + self.body_height() + foot
        card = Box(MIDDLE - _WIDTH / 2, (STAGE_HEIGHT - height) / 2, _WIDTH, height)
        body = Box(card.x + 30, card.y + _HEADING, _WIDTH - 60, self.body_height())
        draw_card(canvas, card)
        canvas.text(self.caption, MIDDLE, card.y + 40, 30, face="bold", align="center", room=740)
        self.draw_body(canvas, body)
        text, color = (self._complaint, BAD) if self._complaint else (self.focused.help, MUTED)
        canvas.text(text, MIDDLE, body.bottom + 16, 16, color, align="center", room=_WIDTH - 30)
        self._draw_words(canvas, body.bottom + 36)
        ok = Box(MIDDLE - 165, card.bottom - 58, 160, 38)
        self.buttons.button(ok, "OK", self._finish, key="Enter", selected=True)
        self.buttons.button(ok._replace(x=MIDDLE + 5), "Cancel", self.window.pop, key="Esc")

    def _draw_words(self, canvas: Canvas, y: float) -> None:
        """As many as fit. The arrow keys reach the others."""
        field = self.focused
        widths = [canvas.text_width(word, 15, "bold") + 24 for word in field.words]
        while sum(widths) > _WIDTH - 20:
            widths.pop()
        x = MIDDLE - sum(widths) / 2
        for word, width in zip(field.words, widths, strict=False):
            box, take = Box(x + 3, y, width - 6, 28), partial(field.take, word)
            self.buttons.button(box, word, take, selected=word == field.text and not field.is_list)
            x += width

    # Input

    def on_key(self, symbol: int, modifiers: int) -> bool:
        self._listening, field = True, self.focused
        if symbol in (key.BACKSPACE, key.DELETE):
            self._repeat.start(symbol, partial(field.rub_out, forward=symbol == key.DELETE))
        elif symbol == key.TAB:
            self._step(-1 if modifiers & key.MOD_SHIFT else 1)
        elif symbol in (key.HOME, key.END):
            field.move_caret(_FAR if symbol == key.END else -_FAR)
        elif is_shortcut(modifiers) and symbol == key.A:
            field.select_all()
        elif is_shortcut(modifiers) and symbol == key.V:
            self.on_text(self.window.get_clipboard_text())
        arrows = (key.UP, key.DOWN, key.LEFT, key.RIGHT)
        return symbol not in (key.ENTER, key.NUM_ENTER, key.ESCAPE, *arrows)

    def on_text(self, text: str) -> None:
        if self._listening and (typed := "".join(filter(str.isprintable, text))):
            self.focused.type(typed)
            self._complaint = ""

    def on_command(self, command: Command) -> None:
        if command in (Command.UP, Command.DOWN):
            self._step(1 if command is Command.DOWN else -1)
        elif command in (Command.LEFT, Command.RIGHT):
            self.focused.move_caret(1 if command is Command.RIGHT else -1)
        elif command is Command.ACCEPT:
            self._finish()
        else:
            super().on_command(command)

    def on_pointer_move(self, x: float, y: float) -> None:
        self.buttons.pointer = x, y

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        self.on_pointer_move(x, y)
        if button == arcade.MOUSE_BUTTON_LEFT and (spot := self.buttons.hovered):
            spot.act()

    def focus(self, field: Field) -> None:
        self.focused, self._complaint = field, ""
        field.select_all()

    def _click(self, field: Field) -> None:
        if field is self.focused:
            field.move_caret(_FAR)
        else:
            self.focus(field)

    def _step(self, way: int) -> None:
        self.focus(self.fields[(self.fields.index(self.focused) + way) % len(self.fields)])

    def _finish(self) -> None:
        values = []
        for field in self.fields:
            try:
                values.append(field.read(field.text))
            except ValueError as error:
                self.focus(field)
                # A file's error starts with its key.
                first, _, rest = str(error).partition(" ")
                self._complaint = f"{first.replace('_', ' ').capitalize()} {rest}"
                return
        self.window.pop()
        self._accept(*values)
