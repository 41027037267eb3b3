"""Text that wraps, or is set smaller, to fit the room that it gets."""

from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Self
from unicodedata import category

from breakout.art.fonts import Face
from breakout.art.palette import INK, TEXT
from breakout.art.text import line_width
from breakout.formats import printable
from breakout.formats.wording import is_wide
from breakout.ui.canvas import Canvas
from breakout.ui.tones import Color, Tone
from breakout.ui.widgets.layout import abreast
from breakout.ui.widgets.widget import WANTED, Span, Widget

CENTER, RIGHT = 0.5, 1.0
SMALLEST = 14
"""That is 12 pixels in a window of 800 x 600, or of 480 x 720."""

_LEADING = 1.32
_LONGEST_TEXT = 1000
_LONGEST_WORD = 150
"""A longer one, such as a path, may be broken."""
_CLOSING = ("Pe", "Pf", "Po", "Lm", "Mn")
_OPENING = ("Ps", "Pi")
"""Unicode's categories of the marks that keep to what is before them, and to what is after."""
_SMALL_KANA = "ぁぃぅぇぉっゃゅょァィゥェォッャュョ"


class Text(Widget):
    """As many lines as it takes."""

    most_lines = 20
    _least_lines = 1

    def __init__(
        self,
        text: str,
        size: float = 18,
        color: Color = TEXT,
        face: Face = "regular",
        align: float = 0,
        *,
        changing: bool = False,
    ) -> None:
        """`align` is 0, `CENTER` or `RIGHT`. Say if it is a figure that keeps `changing`."""
        super().__init__()
        self.text = printable(text[:_LONGEST_TEXT].replace("\n", " "))
        self._size, self._color, self._face = size, color, face
        self._align, self._changing = align, changing

    def at_least(self, lines: int) -> Self:
        """It keeps room for so many, and what follows it then stays still as it changes."""
        self._least_lines = lines
        return self

    def measure_width(self) -> Span:
        wanted = self._width_of(self.text, self._size)
        word = max(self.text.split(" "), key=len)
        return min(self._width_of(word, self._size), _LONGEST_WORD, wanted), wanted

    def measure_height(self, width: float) -> Span:
        size, lines = self._lines(self.text, width) if self.most_lines > 1 else (0, ())
        height = _LEADING * max(size * len(lines), self._size * self._least_lines)
        return height, height

    def paint(self) -> None:
        box, (size, lines) = self.box, self._lines(self.text, self.box.width)
        x, color = box.x + box.width * self._align, INK if self.tree.on_accent else self._color
        for index, line in enumerate(lines):
            y = box.center[1] + _LEADING * size * (index - (len(lines) - 1) / 2)
            if line and self.canvas.clip.y - size < y < self.canvas.clip.bottom + size:
                style = size, color, self._face, self._align
                self.canvas.text(line, (x, y), *style, changing=self._changing)

    def _width_of(self, text: str, size: float) -> float:
        return self.canvas.text_width(text, size, self._face)

    def _lines(self, text: str, width: float) -> tuple[float, tuple[str, ...]]:
        canvas = self.canvas
        sizes = canvas.pixels(self._size), canvas.pixels(max(0.6 * self._size, SMALLEST))
        pixels, lines = fit(text, *sizes, self._face, canvas.pixels(width) + 1, self.most_lines)
        return pixels / canvas.scale, lines


class Line(Text):
    """One line, whose height never changes. A name that is still too long is cut short."""

    most_lines = 1

    def measure_width(self) -> Span:
        wanted = self._width_of(self.text, self._size)
        return min(wanted, 3 * self._size), wanted


class Note(Text):
    """What matters less."""

    def __init__(self, text: str, align: float = 0) -> None:
        super().__init__(text, 16, Tone.MUTED, align=align)


class Label(Line):
    """Small capitals, over a figure or a group."""

    def __init__(self, text: str, align: float = 0) -> None:
        super().__init__(text.upper(), SMALLEST, Tone.MUTED, "bold", align)

    def measure_width(self) -> Span:
        wanted = super().measure_width()[WANTED]
        return wanted, wanted


class Heading(Text):
    most_lines = 3

    def __init__(self, text: str, size: float = 44, color: Color = Tone.ACCENT) -> None:
        super().__init__(text, size, color, "title", CENTER)


class Hint(Note):
    """The hint of the control that has the focus. It has room for any, so nothing jumps."""

    def __init__(self, align: float = CENTER) -> None:
        super().__init__("", align)

    def measure_height(self, width: float) -> Span:
        hints = {control.hint for control in self.tree.controls} - {""}
        heights = (_LEADING * self._size * len(self._lines(hint, width)[1]) for hint in hints)
        return abreast([(height, height) for height in heights])

    def paint(self) -> None:
        self.text = printable(self.tree.focused.hint) if self.tree.focused else ""
        super().paint()


def dotted(*facts: str) -> str:
    """Those that are not empty, in a line."""
    return " · ".join(filter(None, facts))


def cut_short(canvas: Canvas, text: str, size: float, width: float) -> str:
    pixels = canvas.pixels(size)
    return "".join(fit(printable(text), pixels, pixels, "regular", canvas.pixels(width), 1)[1])


@lru_cache(maxsize=1024)
def fit(
    text: str, largest: int, smallest: int, face: Face, room: int, most_lines: int
) -> tuple[int, tuple[str, ...]]:
    """The size in pixels, and the lines. Only at the smallest is a word broken or the end cut."""
    # A title would rather be small than wrap. Other text shrinks only to keep its words whole.
    ends = _breaks(text) if most_lines > 1 and face != "title" else []
    pieces = [text[start:end].strip() for start, end in pairwise([0, *ends, len(text)])]
    for pixels in range(largest, min(smallest, largest) - 1, -1):
        if all(line_width(piece, pixels, face) <= room for piece in pieces):
            break
    if line_width(text, pixels, face) <= room:
        return pixels, (text,)
    lines = list(_wrap(text, pixels, face, room))
    if len(lines) > most_lines:
        rest, ellipsis = text, line_width("…", pixels, face)
        for line in lines[: most_lines - 1]:
            rest = rest.lstrip().removeprefix(line)
        rest = rest.lstrip()
        lines[most_lines - 1 :] = [_start_of(rest, pixels, face, room - ellipsis).rstrip() + "…"]
    return pixels, tuple(lines)


def _wrap(text: str, pixels: int, face: Face, room: float) -> Iterator[str]:
    while text := text.strip():
        line = _start_of(text, pixels, face, room)
        if line != text and (ends := _breaks(text[: len(line) + 1])):
            line = text[: ends[-1]]
        yield line.rstrip()
        text = text[len(line) :]


def _breaks(text: str) -> list[int]:
    """Where a line may end: at a space, or beside a character of Chinese or Japanese."""

    def may_part(before: str, after: str) -> bool:
        needs_no_space = is_wide(before) or is_wide(after)
        clings = category(before) in _OPENING or category(after) in _CLOSING or after in _SMALL_KANA
        return after == " " or (needs_no_space and not clings)

    return [at for at, pair in enumerate(pairwise(text), start=1) if may_part(*pair)]


def _start_of(text: str, pixels: int, face: Face, room: float) -> str:
    """As much as fits, but one character at least."""
    ends = range(2, min(len(text), 400) + 1)
    return text[: 1 + bisect(ends, room, key=lambda end: line_width(text[:end], pixels, face))]
