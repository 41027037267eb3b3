"""Writing a design's rows with the symbols that a file already uses."""

import string
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from breakout.editing.design import Design, Row
from breakout.formats import PADDLE_SYMBOL, spare_symbols
from breakout.formats.layout import BLANKS, trim_right_margin
from breakout.formats.legend import EMPTY, Entry, Legend
from breakout.formats.toml_reader import NO_DROP

T = TypeVar("T")


class CannotRewriteError(Exception):
    """The design cannot be written in the terms of this file."""


class Symbols(Generic[T]):
    """Finds a symbol for a meaning: the one that the author uses most, or else a new one."""

    def __init__(self, meanings: Mapping[str, T], lines: Sequence[str], spare: Iterable[str]):
        self.meanings = dict(meanings)
        self.invented: dict[str, T] = {}
        uses = Counter("".join(lines))
        lower_case = sum(count for symbol, count in uses.items() if symbol.islower())
        prefers_lower = lower_case > 0 and not any(map(str.isupper, uses))

        def rank(symbol: str) -> tuple[int, bool, bool]:
            return -uses[symbol], symbol.isspace(), symbol.isupper() and prefers_lower

        usable = (symbol for symbol in meanings if symbol.isprintable())
        self._best = {meanings[symbol]: symbol for symbol in sorted(usable, key=rank)[::-1]}
        self._spare = (symbol for symbol in spare if symbol not in self.meanings)

    def __contains__(self, meaning: T) -> bool:
        return meaning in self._best

    def __getitem__(self, meaning: T) -> str:
        return self._best.get(meaning) or self._invent(meaning)

    def visible(self, meaning: T) -> str:
        """A symbol that is not a blank."""
        known = (s for s, m in self.meanings.items() if m == meaning and s not in BLANKS)
        return next(known, "") or self._invent(meaning)

    def invented_in(self, lines: Sequence[str]) -> dict[str, T]:
        text = "".join(lines)
        return {symbol: meaning for symbol, meaning in self.invented.items() if symbol in text}

    def _invent(self, meaning: T) -> str:
        symbol = self._best[meaning] = next(self._spare)
        self.meanings[symbol] = self.invented[symbol] = meaning
        return symbol


class Speller:
    """Changes only the symbols of cells that changed. A file with no drops grid gets none."""

    def __init__(
        self,
        original: Design,
        layout: Sequence[str],
        drops: Sequence[str],
        legend: Legend,
        drop_legend: Mapping[str, str],
    ) -> None:
        self._original = original
        self._has_drops_grid = bool(drops)
        self._lines = list(zip(layout, drops or [""] * len(layout), strict=True))
        self._index = {id(row): index for index, row in enumerate(original.rows)}
        self._spelled: dict[tuple[int, int | None], tuple[Row, tuple[str, str]]] = {}
        """The last design's rows by identity, so that the next one costs only its new rows."""
        self.bricks = Symbols(legend, layout, spare_symbols())
        self.drops = Symbols(drop_legend, drops, string.ascii_letters + string.digits)
        paddles = [s for s in (PADDLE_SYMBOL, PADDLE_SYMBOL.lower()) if s not in legend]
        self._paddle = max(paddles, key=layout[-1].count, default="")

    def spell(self, design: Design) -> tuple[list[str], list[str]]:
        """The lines of the layout, and those of the drops grid."""
        layout, drops = [], []
        known, self._spelled = self._spelled, {}
        for index, row in enumerate(design.rows):
            paddle = design.paddle_column if index == design.hanging_rows else None
            key = id(row), paddle
            found = known.get(key) or self._spelled.get(key)
            lines = found[1] if found else self._spell_row(row, paddle, self._source(design, index))
            self._spelled[key] = row, lines
            layout.append(lines[0])
            drops.append(lines[1])
        if self._width(layout) != design.columns:
            # Blanks at the end of a row do not count, so one row has to show the width.
            empty = self.bricks.visible(EMPTY)
            layout = [line.rstrip(BLANKS) if self._trims else line for line in layout]
            layout[0] = layout[0].ljust(design.columns, empty)
        return layout, drops

    def _spell_row(self, row: Row, paddle: int | None, source: int | None) -> tuple[str, str]:
        if source is None:
            return self._respell(row, paddle, "", "")
        lines = self._lines[source]
        return lines if self._was(source) == (row, paddle) else self._respell(row, paddle, *lines)

    @property
    def _trims(self) -> bool:
        return self.bricks.meanings[" "] == EMPTY

    def _width(self, layout: Sequence[str]) -> int:
        return max(map(len, trim_right_margin(layout) if self._trims else layout))

    def _was(self, index: int) -> tuple[Row, int | None]:
        original = self._original
        paddle = original.paddle_column if index == original.hanging_rows else None
        return original.rows[index], paddle

    def _source(self, design: Design, index: int) -> int | None:
        """The file's row that this one most likely came from."""
        row, rows = design.rows[index], self._original.rows
        if id(row) in self._index:
            return self._index[id(row)]
        places = [at for at in (index, index + len(rows) - len(design.rows)) if 0 <= at < len(rows)]
        if len(set(places)) == 2:
            return max(places, key=lambda at: sum(map(Entry.__eq__, row, rows[at])))
        return places[0] if places else None

    def _respell(self, row: Row, paddle: int | None, layout: str, drops: str) -> tuple[str, str]:
        symbols, marks = [], []
        previous = None
        for column, entry in enumerate(row):
            cell = entry, layout[column : column + 1], drops[column : column + 1], column == paddle
            if cell != previous:
                previous, (symbol, mark) = cell, self._respell_cell(*cell)
            symbols.append(symbol)
            marks.append(mark)
        # A short line stays short, unless it was as long as the level is wide.
        if 0 < len(layout) < self._original.columns:
            while len(symbols) > len(layout) and self.bricks.meanings.get(symbols[-1]) == EMPTY:
                symbols.pop()
        return "".join(symbols), "".join(marks)

    def _respell_cell(self, entry: Entry, symbol: str, mark: str, paddle: bool) -> tuple[str, str]:
        meanings, marked = self.bricks.meanings, self.drops.meanings.get(mark)
        old = meanings.get(symbol)
        if paddle and not self._paddle:
            raise CannotRewriteError("its legend gives both P and p other meanings")
        if paddle:
            symbol = self._paddle
        elif old is None or Entry(old.brick, marked or old.drop) != entry:
            in_grid = self._has_drops_grid and (marked or entry not in self.bricks)
            wanted = Entry(entry.brick) if in_grid else entry
            symbol = symbol if old == wanted else self.bricks[wanted]
        if entry.drop == (marked or meanings.get(symbol, EMPTY).drop):
            return symbol, mark or NO_DROP
        return symbol, self.drops[entry.drop] if entry.drop else NO_DROP
