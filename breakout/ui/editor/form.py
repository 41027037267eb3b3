"""A few lines to type in, over the editor."""

from collections.abc import Callable
from dataclasses import dataclass

from arcade import key

from breakout.art.palette import ACCENT, BAD, EDGE, MUTED, PANEL, TEXT, alpha
from breakout.formats.legend import parse_color
from breakout.ui.canvas import MIDDLE, Box, Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.editor.keys import KeyRepeat, is_shortcut
from breakout.ui.menu import draw_button, draw_card
from breakout.ui.screen import Screen
from breakout.ui.window import BreakoutWindow

_LONGEST = 100
_TOP = 210


@dataclass
class Field:
    label: str
    text: str
    read: Callable[[str], object] = str
    """Raises ValueError, which says what to type."""


class Form(Screen):
    overlay = True

    def __init__(
        self, window: BreakoutWindow, heading: str, fields: list[Field], accept: Callable[..., None]
    ) -> None:
        """`accept` gets the value of each field."""
        super().__init__(window)
        self.caption, self._fields, self._accept = heading, fields, accept
        self._boxes = [Box(350, _TOP + 52 * n, 380, 42) for n in range(len(fields))]
        self._ok = Box(350, self._boxes[-1].bottom + 46, 185, 42)
        self._cancel = self._ok._replace(x=545)
        self._repeat = KeyRepeat(window)
        self._complaint = ""
        self._listening = False
        """The key that opened the form also arrives as text."""
        self._focus(0)

    def update(self, seconds: float) -> None:
        self._listening = True
        self._repeat.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        draw_card(canvas, Box(MIDDLE - 400, _TOP - 104, 800, self._ok.bottom - _TOP + 136))
        canvas.text(self.caption, MIDDLE, _TOP - 56, 34, face="bold", align="center")
        for index, (field, box) in enumerate(zip(self._fields, self._boxes, strict=True)):
            focused, y = index == self._index, box.center[1]
            canvas.text(field.label, box.x - 18, y, 20, TEXT if focused else MUTED, align="right")
            canvas.fill(box, ACCENT if focused else EDGE, 9)
            canvas.fill(box.grown(-2), PANEL, 7)
            shown = field.text[-_LONGEST:]
            while canvas.text_width(shown, 20) > box.width - 30:
                shown = shown[1:]
            width = canvas.text_width(shown, 20)
            if focused and self._replacing:
                canvas.fill(Box(box.x + 12, y - 13, width + 4, 26), alpha(ACCENT, 0.35))
            elif focused:
                canvas.fill(Box(box.x + 15 + width, y - 12, 2, 24), ACCENT)
            canvas.text(shown, box.x + 14, y, 20)
        hint = "Tab goes to the next line" if len(self._fields) > 1 else ""
        color = BAD if self._complaint else MUTED
        canvas.text(self._complaint or hint, self._ok.x, self._ok.y - 23, 16, color)
        draw_button(canvas, self._ok, "OK (Enter)", selected=True)
        draw_button(canvas, self._cancel, "Cancel (Esc)")

    def on_key(self, symbol: int, modifiers: int) -> bool:
        self._listening = True
        if symbol == key.BACKSPACE:
            self._repeat.start(symbol, self._rub_out)
        elif symbol == key.TAB:
            self._focus(self._index + (-1 if modifiers & key.MOD_SHIFT else 1))
        elif symbol in (key.RIGHT, key.END):
            self._replacing = False
        elif is_shortcut(modifiers) and symbol == key.A:
            self._focus(self._index)
        elif is_shortcut(modifiers) and symbol == key.V:
            self.on_text(self.window.get_clipboard_text())
        return symbol not in (key.ENTER, key.NUM_ENTER, key.ESCAPE, key.UP, key.DOWN)

    def on_text(self, text: str) -> None:
        typed = "".join(filter(str.isprintable, text))
        if self._listening and typed:
            field = self._fields[self._index]
            kept = "" if self._replacing else field.text
            field.text, self._replacing = kept + typed[: max(_LONGEST - len(kept), 0)], False

    def on_command(self, command: Command) -> None:
        if command in (Command.UP, Command.DOWN):
            self._focus(self._index + (1 if command is Command.DOWN else -1))
        elif command is Command.ACCEPT:
            self._finish()
        else:
            super().on_command(command)

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        for index, box in enumerate(self._boxes):
            if box.contains(x, y) and index == self._index:
                self._replacing = False
            elif box.contains(x, y):
                self._focus(index)
        if self._ok.contains(x, y):
            self._finish()
        elif self._cancel.contains(x, y):
            self.window.pop()

    def _focus(self, index: int) -> None:
        self._index = index % len(self._fields)
        self._replacing = bool(self._fields[self._index].text)

    def _rub_out(self) -> None:
        field = self._fields[self._index]
        field.text, self._replacing = "" if self._replacing else field.text[:-1], False

    def _finish(self) -> None:
        values = []
        for index, field in enumerate(self._fields):
            try:
                values.append(field.read(field.text))
            except ValueError as error:
                self._complaint = str(error)
                self._focus(index)
                return
        self.window.pop()
        self._accept(*values)


def number_field(label: str, value: int, least: int, most: int) -> Field:
    def read(text: str) -> int:
        digits = text.strip().replace(",", "")
        if not digits.isdecimal() or not least <= int(digits) <= most:
            raise ValueError(f"Type a number from {least} to {most:,}")
        return int(digits)

    return Field(label, str(value), read)


def color_field(label: str, color: str) -> Field:
    def read(text: str) -> str:
        if found := parse_color(text) or parse_color("#" + text.strip()):
            return found
        raise ValueError("Type a colour such as #ff8800 or #f80")

    return Field(label, color, read)
