"""Reading the level sets of LBreakout2 and LBreakoutHD.

After an optional version line, each level is `Level:`, its author, its name, `Bricks:` and 18
rows, then `Bonus:` and 18 rows.
"""

import re
from collections.abc import Container
from functools import partial

from breakout.formats.advice import can_be_named, with_meanings
from breakout.formats.legend import EMPTY, Entry, Legend
from breakout.formats.limits import MAX_LEVELS, TOO_MANY_LEVELS
from breakout.formats.report import WHOLE_FILE, FileReport, Place
from breakout.formats.wording import counted, listed, quoted
from breakout.game.kinds import COLORS
from breakout.game.level import Cell, Level, brick_spec

ROWS = 18
COLUMNS = 14

_LEVEL, _BRICKS, _BONUS = "level:", "bricks:", "bonus:"
_HEADINGS = (_LEVEL, _BRICKS, _BONUS)
_MOST_LINES = 100 * MAX_LEVELS

_PAINTS = {
    "d": COLORS["red"],
    "e": COLORS["orange"],
    "f": COLORS["green"],
    "g": COLORS["blue"],
    "h": COLORS["yellow"],
    "i": "#e066d6",
    "j": "#d5d9e2",
    "k": "#6f7480",
}

BRICKS: Legend = {
    ".": EMPTY,
    "E": Entry(brick_spec("wall")),
    "#": Entry(brick_spec("armored")),
    "@": Entry(brick_spec("chaotic")),
    "v": Entry(brick_spec("hidden", hits=4)),
    "*": Entry(brick_spec("explosive")),
    "!": Entry(brick_spec("growing")),
    **{symbol: Entry(brick_spec(hits=hits)) for hits, symbol in enumerate("abc", 1)},
    **{symbol: Entry(brick_spec("healing", hits=hits)) for hits, symbol in enumerate("xyz", 1)},
    **{symbol: Entry(brick_spec(color=color)) for symbol, color in _PAINTS.items()},
    **{symbol.upper(): Entry(brick_spec(color=_PAINTS[symbol])) for symbol in "fghijk"},
}

BONUSES = {
    "0": "points-200",
    "1": "points-500",
    "2": "points-1000",
    "3": "points-2000",
    "4": "points-5000",
    "5": "points-10000",
    "+": "wide-paddle",
    "-": "narrow-paddle",
    "l": "extra-life",
    "b": "extra-ball",
    "?": "mystery",
    "!": "end-effects",
    "&": "extra-time",
    "j": "joker",
    "g": "gold-rush",
    "s": "sticky-paddle",
    ">": "fast-ball",
    "<": "slow-ball",
    "d": "darkness",
    "~": "ghost-paddle",
    "}": "good-magnet",
    "{": "bad-magnet",
    "w": "floor",
    "c": "chaos-ball",
    "*": "explosive-ball",
    "W": "weak-ball",
    "m": "energy-ball",
    "p": "gun",
    "f": "frozen-paddle",
}

_START = re.compile(r"\s*+(?:version: *[\d.]++\s*+(?:level:|\Z)|level: *+$)", re.I | re.M)
_BRICKS_LINE = re.compile(r"^bricks: *+$", re.I | re.M)


def is_lbreakout(text: str) -> bool:
    return bool(_START.match(text) or _BRICKS_LINE.search(text, 0, 2000))


def read_lbreakout(report: FileReport) -> None:
    report.format = "lbreakout"
    _Reader(report).read()


def _locate(top: int, cell: Cell) -> Place:
    return top + cell[0] + 1, cell[1] + 1


class _Reader:
    """Walks the lines. After a damaged level it goes on at the next, to report them all."""

    def __init__(self, report: FileReport) -> None:
        self.report = report
        self.legend = {**BRICKS, **report.options.legend}
        self.written = report.text.rstrip("\n").split("\n", _MOST_LINES)
        self.lines = [line.strip() for line in self.written]
        self.unknown: dict[str, dict[str, Place]] = {"brick": {}, "bonus": {}}
        self.last_heading = 0
        self.index = 0
        self.number = 0

    def read(self) -> None:
        starts = [index for index, line in enumerate(self.lines) if line.lower() == _LEVEL]
        if len(starts) > MAX_LEVELS:
            self.report.stop((starts[MAX_LEVELS] + 1, 1), TOO_MANY_LEVELS)
        self.last_heading = next(
            (at for at in reversed(range(len(self.lines))) if self.lines[at].lower() in _HEADINGS),
            0,
        )
        self._skip_blank_lines()
        if self._line().lower().startswith("version:"):
            self.index += 1
        while self._skip_blank_lines():
            if self.number and self.index > self.last_heading:
                if not self.report.errors:
                    message = "the text after the last level is left out, as in LBreakoutHD"
                    self.report.warn((self.index + 1, 1), message)
                break
            if not self._read_level():
                while self.index < len(self.lines) and self._line().lower() != _LEVEL:
                    self.index += 1
        self._warn_of_unknown_symbols()
        if not self.report.levels and not self.report.errors:
            self.report.error(WHOLE_FILE, "the set has no levels; each starts with a 'Level:' line")

    def _line(self) -> str:
        return self.lines[self.index] if self.index < len(self.lines) else ""

    def _skip_blank_lines(self) -> bool:
        while self.index < len(self.lines) and not self._line():
            self.index += 1
        return self.index < len(self.lines)

    def _complain(self, message: str) -> None:
        self.report.error((min(self.index + 1, len(self.lines)), 1), message)

    def _read_level(self) -> bool:
        if self._line().lower() != _LEVEL:
            self._complain(f"expected 'Level:', not {quoted(self._line())}; add it, or remove this")
            return False
        self.number += 1
        start = self.index
        self.index += 3
        if self._line().lower() != _BRICKS:
            self._complain(
                f"level {self.number} needs 'Bricks:' here, after one line each for author and name"
            )
            self.index = start + 1
            return False
        bricks = self._read_rows("brick", self.legend)
        if self._line().lower() != _BONUS:
            self._complain(f"level {self.number} needs 'Bonus:' and {ROWS} rows here; add them")
            return False
        bonuses = self._read_rows("bonus", {".", *BONUSES})
        if not self.report.errors:
            level = self._level(bricks, bonuses, *self.lines[start + 1 : start + 3])
            self.report.add_level(level, partial(_locate, start + 4))
        return True

    def _read_rows(self, what: str, symbols: Container[str]) -> list[str]:
        """Read the rows under a heading, up to the next heading or the end of the last level."""
        start = end = self.index + 1
        while end < len(self.lines) and self.lines[end].lower() not in _HEADINGS:
            end += 1
        found = [at for at in range(start, end) if self.lines[at]]
        if len(found) < ROWS or end == len(self.lines):
            # Spaces are empty cells, so a blank line is a row if it is as long as one.
            found = [
                at for at in range(start, end) if self.lines[at] or self.written[at][COLUMNS - 1 :]
            ]
        if what == "bonus" and end == len(self.lines) and len(found) > ROWS:
            end, found = found[ROWS], found[:ROWS]
        rows = [self._row(at, what, symbols) for at in found]
        self.index = end
        if len(rows) != ROWS:
            self._complain(
                f"level {self.number} has {counted(len(rows), what + ' row')}, not {ROWS}; "
                f"{'add' if len(rows) < ROWS else 'remove'} {abs(ROWS - len(rows))}"
            )
        return rows

    def _row(self, index: int, what: str, symbols: Container[str]) -> str:
        row, line, level = self.lines[index], index + 1, f"level {self.number}"
        if not COLUMNS <= len(row) <= COLUMNS + 1 or " " in row:
            row = self.written[index]  # The spaces round it are cells, and no indent.
        if len(row) < COLUMNS:
            self.report.error(
                (line, len(row) + 1),
                f"{level} has a {what} row of {counted(len(row), 'character')}; make it {COLUMNS}",
            )
        cells, rest = row[:COLUMNS], row[COLUMNS:].strip(". \t")
        if len(rest) > 1 or (rest and what == "brick"):
            extra = "a brick in column 15" if len(rest) == 1 else "text after a row's 14 cells"
            message = f"{level} has {extra}, which is left out, as in LBreakoutHD"
            self.report.warn((line, COLUMNS + 1), message)
        if what == "brick":
            self.report.symbols |= {symbol: self.legend.get(symbol, EMPTY) for symbol in set(cells)}
        for symbol in dict.fromkeys(cells):
            if symbol not in symbols:
                self.unknown[what].setdefault(symbol, (line, row.index(symbol) + 1))
        return cells

    def _warn_of_unknown_symbols(self) -> None:
        for what, places in self.unknown.items():
            bricks = {each: "plain" for each in places if what == "brick" and can_be_named(each)}
            message = (
                f"no {what} has the symbol {listed(list(places))}, so such a cell is empty, "
                "as in LBreakoutHD; write . instead"
            )
            if places:
                offers = with_meanings(self.report.options, bricks)
                self.report.warn(min(places.values()), message, *offers)

    def _level(self, bricks: list[str], bonuses: list[str], author: str, name: str) -> Level:
        drops = {}
        for row, (brick_row, bonus_row) in enumerate(zip(bricks, bonuses, strict=True)):
            for column, (brick, bonus) in enumerate(zip(brick_row, bonus_row, strict=True)):
                if drop := BONUSES.get(bonus) or self.legend.get(brick, EMPTY).drop:
                    drops[row, column] = drop
        cells = tuple(
            tuple([self.legend.get(symbol, EMPTY).brick for symbol in row]) for row in bricks
        )
        return Level(cells, name=name, author=author, drops=drops, random_drops=False)
