"""Rows, columns, grids and tables."""

from collections.abc import Container, Iterable, Sequence
from itertools import accumulate
from math import ceil

from breakout.ui.box import Box
from breakout.ui.widgets.widget import LEAST, WANTED, Span, Widget

GAP = 8


def share(spans: Sequence[Span], growing: Sequence[bool], room: float) -> list[float]:
    """A length for each span. With too little room, the longest give way first."""
    least, wanted = in_line(spans, 0)
    if wanted <= room:
        extra = (room - wanted) / (sum(growing) or 1)
        return [span[WANTED] + extra * grows for span, grows in zip(spans, growing, strict=True)]
    if least >= room:
        return [span[LEAST] * max(room, 0) / max(least, 1) for span in spans]

    def capped(longest: float) -> list[float]:
        return [max(min(wanted, longest), least) for least, wanted in spans]

    fits, too_long = 0.0, room
    while too_long - fits > 0.1:
        middle = (fits + too_long) / 2
        fits, too_long = (middle, too_long) if sum(capped(middle)) <= room else (fits, middle)
    return capped(fits)


def in_line(spans: Sequence[Span], gap: float, padding: float = 0) -> Span:
    """Of things that follow one another."""
    least = wanted = 2 * padding + gap * (len(spans) - 1 if spans else 0)
    for span in spans:
        least, wanted = least + span[LEAST], wanted + span[WANTED]
    return least, wanted


def abreast(spans: Sequence[Span], padding: float = 0) -> Span:
    """Of things that lie beside one another."""
    least, wanted = zip((0, 0), *spans, strict=True)
    return max(least) + 2 * padding, max(wanted) + 2 * padding


class Column(Widget):
    """Each child under the last, and as wide as the column."""

    is_across = False

    def __init__(
        self, *children: Widget | None, gap: float = GAP, padding: float = 0, align: float = 0
    ) -> None:
        """If no child grows, `align` of the room that is left over comes before the first."""
        super().__init__(*children)
        self.gap, self.padding, self.align = gap, padding, align

    def measure_width(self) -> Span:
        spans, padding = [child.width for child in self.children], self.padding
        return in_line(spans, self.gap, padding) if self.is_across else abreast(spans, padding)

    def measure_height(self, width: float) -> Span:
        children, width = self.children, width - 2 * self.padding
        if not self.is_across:
            return in_line([child.height(width) for child in children], self.gap, self.padding)
        widths = self._share([child.width for child in children], width)
        return abreast([*map(Widget.height, children, widths)], self.padding)

    def arrange(self) -> None:
        (x, y, width, height), padding = self.box, self.padding
        x, y, width, height = x + padding, y + padding, width - 2 * padding, height - 2 * padding
        across = self.is_across
        spans = [child.width if across else child.height(width) for child in self.children]
        lengths = self._share(spans, room := width if across else height)
        at = self.align * (room - sum(lengths) - self.gap * (len(lengths) - 1))
        for child, length in zip(self.children, lengths, strict=True):
            child.place(Box(x + at, y, length, height) if across else Box(x, y + at, width, length))
            at += length + self.gap

    def _share(self, spans: list[Span], room: float) -> list[float]:
        growing = [child.grows for child in self.children]
        return share(spans, growing, room - self.gap * (len(spans) - 1))


class Row(Column):
    """Each child to the right of the last, and as high as the row."""

    is_across = True


class Columns(Column):
    """A row, which becomes a column in a narrow window."""

    def __init__(self, *children: Widget | None, gap: float = 2 * GAP, padding: float = 0) -> None:
        super().__init__(*children, gap=gap, padding=padding)

    @property
    def is_across(self) -> bool:  # type: ignore[override]
        return not self.canvas.is_narrow


class Stack(Widget):
    """Each child over the last, in the same box."""

    def measure_width(self) -> Span:
        return abreast([child.width for child in self.children])

    def measure_height(self, width: float) -> Span:
        return abreast([child.height(width) for child in self.children])

    def arrange(self) -> None:
        for child in self.children:
            child.place(self.box)


class Center(Column):
    """Its child is no larger than it wants to be, and lies in the middle."""

    def arrange(self) -> None:
        room = self.box.grown(-self.padding)
        for child in self.children:
            width = min(child.width[WANTED], room.width)
            height = room.height if child.grows else min(child.height(width)[WANTED], room.height)
            child.place(Box.around(room.center, width, height))


class Grid(Widget):
    """Cells of one width, with as many to a row as fit."""

    def __init__(
        self, cells: Iterable[Widget | None], *, most_across: int | None = None, gap: float = GAP
    ) -> None:
        super().__init__(*cells)
        self._most, self._gap = min(most_across or len(self._slots), len(self.children)), gap

    def measure_width(self) -> Span:
        cell = abreast([child.width for child in self.children])
        return cell[LEAST], in_line([cell] * self._most, self._gap)[WANTED]

    def measure_height(self, width: float) -> Span:
        return in_line(self._rows(width)[2], self._gap)

    def arrange(self) -> None:
        across, width, spans = self._rows(self.box.width)
        room = self.box.height - self._gap * (len(spans) - 1)
        heights = share(spans, [False] * len(spans), room)
        tops = [*accumulate((height + self._gap for height in heights), initial=self.box.y)]
        for index, child in enumerate(self.children):
            row, column = divmod(index, across)
            left = self.box.x + (width + self._gap) * column
            child.place(Box(left, tops[row], width, heights[row]))

    def _rows(self, width: float) -> tuple[int, float, list[Span]]:
        """How many cells a row has, their width, and each row's height."""
        cells, gap = self.children, self._gap
        wanted = abreast([cell.width for cell in cells])[WANTED]
        fit = max(min(int((width + gap + 0.5) / (wanted + gap)), self._most), 1)
        across = ceil(len(cells) / ceil(len(cells) / fit)) if cells else 1  # To even the rows.
        each = (width + gap) / across - gap
        rows = (cells[first : first + across] for first in range(0, len(cells), across))
        return across, each, [abreast([cell.height(each) for cell in row]) for row in rows]


class Table(Column):
    """Rows whose cells line up. The `growing` columns share the room that is left over."""

    def __init__(
        self, rows: Iterable[Row], *, growing: Container[int] = (0,), gap: float = 0
    ) -> None:
        super().__init__(*rows, gap=gap)
        self._growing = growing

    def measure_width(self) -> Span:
        for index, cells in enumerate(zip(*(row.children for row in self.children), strict=True)):
            width = abreast([cell.width for cell in cells])
            for cell in cells:
                cell.width, cell.grows = width, index in self._growing
        return abreast([row.measure_width() for row in self.children])
