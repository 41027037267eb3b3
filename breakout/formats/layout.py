"""From rows of symbols to a level. Every format that has rows shares this."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from breakout.formats.advice import legends_to_try
from breakout.formats.legend import EMPTY, PADDLE_SYMBOL, Entry, Legend
from breakout.formats.limits import TOO_TALL, TOO_WIDE
from breakout.formats.report import FileReport, Locator, Place, PlacedError
from breakout.formats.wording import listed
from breakout.game.level import MAX_COLUMNS, MAX_ROWS, BrickSpec, Cell, Level

BLANKS = " \t\N{NO-BREAK SPACE}"

Row = tuple[BrickSpec | None, ...]


class Layout(NamedTuple):
    """Rows of symbols, which may differ in length, and where each symbol is written."""

    rows: Sequence[Sequence[str]]
    locate: Locator
    legend: Mapping[str, Entry | None] = {}
    """What its file says that symbols mean. None is for what was not understood."""


def trim_right_margin(lines: Sequence[str], most: int = MAX_COLUMNS) -> list[str]:
    """Drop the spaces that end lines, except for those that mirror a margin on the left.

    Nobody sees them, so they must not widen the court; but a map centred with spaces stays so.
    """
    trimmed = [line.rstrip(BLANKS) for line in lines]
    left = min((len(line) - len(line.lstrip(BLANKS)) for line in trimmed if line), default=0)
    width = min(max(map(len, lines)), max(map(len, trimmed)) + left)
    return [line.ljust(min(width, most)) for line in trimmed]


def build_level(
    report: FileReport, layout: Layout, legend: Legend, advise: Callable[[str], str]
) -> Level:
    """Look up every symbol. Unknown ones make one error, with the advice for the first."""
    check_size(layout)
    width = max(map(len, layout.rows))
    cells: list[Row] = []
    # A short row in the file is a full one in the level, so a row that repeats is stored once.
    seen: dict[tuple[str, ...], Row] = {}
    drops: dict[Cell, str] = {}
    paddles: list[Cell] = []
    unknown: dict[str, Cell] = {}
    only_bricks = {symbol for symbol, entry in legend.items() if not entry.drop}
    for row, symbols in enumerate(map(tuple, layout.rows)):
        if symbols not in seen:
            bricks = [legend.get(symbol, EMPTY).brick for symbol in symbols]
            seen[symbols] = (*bricks, *[None] * (width - len(bricks)))
        cells.append(seen[symbols])
        if only_bricks.issuperset(symbols):
            continue
        for column, symbol in enumerate(symbols):
            if entry := legend.get(symbol):
                if entry.drop:
                    drops[row, column] = entry.drop
            elif symbol.upper() == PADDLE_SYMBOL:
                paddles.append((row, column))
            else:
                unknown.setdefault(symbol, (row, column))
    report.symbols |= {symbol: legend.get(symbol) for symbols in seen for symbol in symbols}
    if names := list(unknown):
        offers = legends_to_try(names, Counter(chain(*layout.rows)), legend, report.options)
        message = f"{unknown_symbols(names)}; {advise(names[0])}"
        report.error(layout.locate(unknown[names[0]]), message, *offers)
    return Level(
        tuple(cells),
        drops=drops,
        random_drops=not drops,
        paddle_column=_paddle_column(report, layout, paddles, cells[-1]),
    )


def unknown_symbols(symbols: list[str]) -> str:
    return f"unknown symbol{'s' if len(symbols) > 1 else ''} {listed(symbols)}"


def check_extent(rows: int, columns: int, place: Place) -> None:
    """Refuse a level that would be too large, before its rows are made."""
    if columns > MAX_COLUMNS or rows > MAX_ROWS:
        raise PlacedError(place, TOO_WIDE if columns > MAX_COLUMNS else TOO_TALL)


def check_size(layout: Layout) -> None:
    if len(layout.rows) > MAX_ROWS:
        raise PlacedError(layout.locate((MAX_ROWS, 0)), TOO_TALL)
    for row, symbols in enumerate(layout.rows):
        if len(symbols) > MAX_COLUMNS:
            raise PlacedError(layout.locate((row, MAX_COLUMNS)), TOO_WIDE)


def _paddle_column(
    report: FileReport, layout: Layout, paddles: list[Cell], last_row: Row
) -> int | None:
    bottom = len(layout.rows) - 1
    start = None
    for row, column in paddles:
        if row != bottom:
            message = "P, the paddle's start, must be in the last row; move it or remove it"
            report.error(layout.locate((row, column)), message)
        elif start is not None:
            message = "P, the paddle's start, may stand only once; remove this one"
            report.error(layout.locate((row, column)), message)
        else:
            start = column
    if start is not None:
        for column, brick in enumerate(last_row):
            if brick and brick.moves:
                message = "a brick in the paddle's row cannot move; put it in a row above"
                report.error(layout.locate((bottom, column)), message)
    return start
