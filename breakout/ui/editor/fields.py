"""The lines of a form: what is typed in each, and how it is read."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from breakout.art.palette import ACCENT, EDGE, PANEL, alpha
from breakout.formats.colors import parse_color
from breakout.formats.values import whole_number
from breakout.ui.canvas import Box, Canvas

_LONGEST = 300
_TEXT_SIZE = 19
_NO_THEME = "(none)"
_THOUSANDS = re.compile(r",(?=\d{3}\b)")


@dataclass(eq=False)
class Field:
    label: str
    text: str
    read: Callable[[str], object] = str
    """Raises ValueError, which says what to type."""
    help: str = ""
    words: Sequence[str] = ()
    """Offered as buttons, so that nobody has to know them."""
    is_list: bool = False
    """Whether a word is added to the text, rather than put in its place."""

    def __post_init__(self) -> None:
        self._caret: int | None = None
        """None while all the text is selected."""

    def select_all(self) -> None:
        self._caret = None

    def type(self, typed: str) -> None:
        before, after = self._halves()
        before += typed[: max(_LONGEST - len(before + after), 0)]
        self.text, self._caret = before + after, len(before)

    def rub_out(self, *, forward: bool = False) -> None:
        before, after = self._halves()
        before, after = (before, after[1:]) if forward else (before[:-1], after)
        self.text, self._caret = before + after, len(before)

    def move_caret(self, steps: int) -> None:
        """In a field that holds one of its words, this goes to the next word."""
        if self.words and not self.is_list:
            at = self.words.index(self.text) if self.text in self.words else -(steps > 0)
            self.take(self.words[(at + (1 if steps > 0 else -1)) % len(self.words)])
            return
        start = (0 if steps < 0 else len(self.text)) if self._caret is None else self._caret
        self._caret = min(max(start + steps, 0), len(self.text))

    def take(self, word: str) -> None:
        self.text = f"{self.text}, {word}".lstrip(", ") if self.is_list else word
        self._caret = len(self.text) if self.is_list else None

    def draw(self, canvas: Canvas, box: Box, *, focused: bool) -> None:
        canvas.fill(box, ACCENT if focused else EDGE, 9)
        canvas.fill(box.grown(-2), PANEL, 7)
        x, y, room, start = box.x + 12, box.center[1], box.width - 24, 0
        if focused and self.text and self._caret is None:
            width = min(canvas.text_width(self.text[:_LONGEST], _TEXT_SIZE), room)
            canvas.fill(Box(x - 2, y - 12, width + 6, 24), alpha(ACCENT, 0.35))
        elif focused:
            before = self._halves()[0]
            start = max(len(before) - 100, 0)
            while (width := canvas.text_width(before[start:], _TEXT_SIZE)) > room - 24:
                start += 1
            canvas.fill(Box(x + width, y - 12, 2, 24), ACCENT)
        canvas.text(self.text[start:], x, y, _TEXT_SIZE, room=room)

    def _halves(self) -> tuple[str, str]:
        caret = self._caret
        return ("", "") if caret is None else (self.text[:caret], self.text[caret:])


def value_field(
    label: str,
    value: float | None,
    parse: Callable[[object], object],
    help_text: str = "",
    *,
    optional: bool = False,
) -> Field:
    """A number, which `parse` checks just as it checks a level file's."""

    def read(text: str) -> object:
        if optional and not text.strip():
            return None
        try:
            number: object = float(_THOUSANDS.sub("", text).replace(",", "."))
        except ValueError:
            number = text
        return parse(int(number) if isinstance(number, float) and number.is_integer() else number)

    return Field(label, "" if value is None else str(value).removesuffix(".0"), read, help_text)


def count_field(label: str, value: int, least: int, most: int, help_text: str = "") -> Field:
    parse = partial(whole_number, label.lower(), lowest=least, highest=most)
    return value_field(label, value, parse, help_text)


def color_field(label: str, color: str) -> Field:
    def read(text: str) -> str:
        if found := parse_color(text) or parse_color("#" + text.strip()):
            return found
        raise ValueError("Type a colour such as #ff8800 or #f80")

    return Field(label, color, read)


def theme_field(theme: str, names: Sequence[str], help_text: str) -> Field:
    """Any name may be typed, since the theme may come with the set."""

    def read(text: str) -> str:
        return "" if text == _NO_THEME else text

    return Field("Theme", theme or _NO_THEME, read, help_text, [_NO_THEME, *names])
