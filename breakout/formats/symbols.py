"""From the layouts of other programs to levels: what their cells mean, and what is in doubt."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from math import gcd

from breakout.formats.advice import legends_to_try, with_meanings
from breakout.formats.colors import parse_color
from breakout.formats.layout import Layout, build_level, check_size, unknown_symbols
from breakout.formats.legend import (
    DEFAULT_LEGEND,
    EMPTY,
    PADDLE_SYMBOL,
    Entry,
    Legend,
    kind_names,
    meaning_of,
    parse_meaning,
)
from breakout.formats.report import FileReport, Place
from breakout.formats.wording import listed, quoted, words_of
from breakout.game.level import Level

NOTHING_TO_BREAK = "has nothing to break"

_LONGEST_CELL = 40
_SYNONYMS = {
    **dict.fromkeys(("none", "null", "nil", "undefined", "false", "blank", "transparent"), "empty"),
    **dict.fromkeys(("true", "normal", ""), "plain"),
}
_NOUNS = ("brick", "block", "tile", "color", "colour")
_PADDED = re.compile(r"(?=.*[-_.])[-_.]*([^-_.]?)(?:[-_.]+[^-_.]?)*")
_LETTER_AND_DIGIT = re.compile(r"([A-Za-z])[-_:]?([1-9])|([1-9])[-_:]?([A-Za-z])")


@lru_cache(maxsize=1024)
def spelled_out(cell: str) -> Entry | None:
    """The entry of a cell that says what it is: `gold`, `#f80`, `wall`, `RED_BRICK`, `red+2`."""
    if not 2 < len(cell) <= _LONGEST_CELL:
        return None
    meaning = cell
    if "+" not in cell and not parse_color(cell) and cell.lower() not in kind_names():
        if not re.fullmatch("[A-Za-z][A-Za-z _-]+", cell):
            return None
        name = "".join(word for word in words_of(cell) if word not in _NOUNS)
        meaning = _SYNONYMS.get(name, name)
        if meaning not in kind_names() and not parse_color(meaning):
            return None
    with suppress(ValueError):
        return parse_meaning(meaning)
    return None


def build_levels(
    report: FileReport, layouts: Sequence[Layout], legend: Legend, hint: str = ""
) -> list[Level]:
    """All the unknown symbols of a file make one error, in which `hint` precedes the advice."""
    given = report.options.legend
    counts: Counter[str] = Counter()
    for layout in layouts:
        check_size(layout)
        of_layout = Counter(chain.from_iterable(layout.rows))
        counts.update({cell: n for cell, n in of_layout.items() if not layout.legend.get(cell)})
    meanings = {cell: entry for cell in counts if (entry := spelled_out(cell))} | {**legend}
    meanings |= given
    guesses = {cell: guess for cell in counts if cell not in meanings and (guess := _guess(cell))}
    meanings |= {cell: parse_meaning(guess) for cell, guess in guesses.items()}
    report.symbols |= {cell: meanings.get(cell) for cell in counts}
    if report.format != "picture":
        _doubt_gaps(report, layouts, counts)
        _doubt_positions(report, layouts[0])
    _refuse_unknown(report, layouts, counts, meanings, hint)
    if guesses:
        message = f"guessed what {listed(list(guesses))} may mean; confirm or change that"
        report.warn(_place(layouts, guesses), message, *with_meanings(report.options, guesses))

    levels = []
    for layout in layouts:
        own = {symbol: entry for symbol, entry in layout.legend.items() if entry}
        levels.append(build_level(report, layout, meanings | own | given, lambda _: ""))
    if not any(level.breakable for level in levels):
        _doubt_walls(report, layouts, counts)
    return levels


def _refuse_unknown(
    report: FileReport, layouts: Sequence[Layout], counts: Counter[str], meanings: Legend, hint: str
) -> None:
    options = report.options
    unknown = [cell for cell in counts if cell not in meanings]
    paddles = [cell for cell in unknown if cell.upper() == PADDLE_SYMBOL]
    if paddles and all(_has_room_for_paddle(layout, paddles) for layout in layouts):
        unknown = [cell for cell in unknown if cell not in paddles]
    elif paddles:
        hint = "P is the paddle's start only where it stands once, in the last row; "
    listed_in_vain = set().union(*(layout.legend for layout in layouts)) - options.legend.keys()
    if doubted := [cell for cell in counts if cell in listed_in_vain]:
        usual = {cell: _meaning_of(cell) for cell in doubted if cell in ".-_0#"}
        bricks = {cell: usual.get(cell) or "plain" for cell in doubted + unknown}
        message = f"the file's own legend was not understood; say what {listed([*bricks])} may mean"
        offers = with_meanings(options, bricks)
        report.warn(_place(layouts, bricks), message, *offers, stops=bool(unknown))
    elif unknown:
        rows = [row for layout in layouts for row in layout.rows]
        in_company = {cell for row in rows if len(row) > 1 for cell in row}
        offers = legends_to_try(unknown, counts, meanings, options)
        if in_company and in_company.isdisjoint(unknown) and min(map(len, unknown)) > 2:
            offers = with_meanings(options, dict.fromkeys(unknown, "empty"))  # For blank rows.
        message = f"{unknown_symbols(unknown)}; {hint}correct the file, or give a legend"
        report.stop(_place(layouts, unknown), message, *offers)


def _guess(cell: str) -> str | None:
    """The meaning of a symbol with padding, such as `R_`, or with its hits, such as `R2`."""
    if paired := _LETTER_AND_DIGIT.fullmatch(cell):
        digit, letter = sorted(filter(None, paired.groups()))
        meaning = _meaning_of(letter)
        return f"{meaning}+{digit}" if meaning and parse_color(meaning) else None
    if len(cell) <= 4 and not re.fullmatch(r"-?\d*\.?\d+", cell):
        padded = _PADDED.fullmatch(cell)
        return _meaning_of(padded[1] or ".") if padded else None
    return None


def _meaning_of(symbol: str) -> str | None:
    """A symbol of the default legend, in the words of `--legend`."""
    entry = DEFAULT_LEGEND.get(symbol.upper())
    return meaning_of(entry) if entry and not (entry.brick and entry.brick.moves) else None


def _has_room_for_paddle(layout: Layout, paddles: list[str]) -> bool:
    rows = [index for index, row in enumerate(layout.rows) for cell in row if cell in paddles]
    return rows in ([], [len(layout.rows) - 1])


def _place(layouts: Sequence[Layout], symbols: Collection[str]) -> Place:
    wanted = set(symbols)
    return next(
        layout.locate((row, column))
        for layout in layouts
        for row, cells in enumerate(layout.rows)
        for column, cell in enumerate(cells)
        if cell in wanted
    )


def _doubt_walls(report: FileReport, layouts: Sequence[Layout], counts: Counter[str]) -> None:
    """Many games draw their ordinary bricks with the marks that are walls here."""
    for symbol, _ in counts.most_common():
        if (report.symbols[symbol] or EMPTY).brick and symbol not in report.options.legend:
            message = f"the layout {NOTHING_TO_BREAK}; {quoted(symbol)} may be an ordinary brick"
            offers = with_meanings(report.options, {symbol: "plain"})
            report.warn(_place(layouts, [symbol]), message, *offers)
            return


def _doubt_positions(report: FileReport, layout: Layout) -> None:
    """Few levels are narrow and lopsided, with no two rows that start alike."""
    rows = [row for row in layout.rows if any(row)]
    is_narrow = all(1 < len(row) < 8 for row in rows) and report.format != "character-grid"
    places = {tuple(row[:2]) for row in rows if is_narrow and "".join(row[:2]).isdecimal()}
    if 3 < len(places) == len(rows) and any(row != row[::-1] for row in rows):
        xs, ys = map(set, zip(*places, strict=True))
        if len(xs) * len(ys) <= 2 * len(rows) and not report.options.every:
            message = "each line was read as a row, but may be a brick that starts with x and y"
            report.warn(layout.locate((0, 0)), message, {"fields": "x=1,y=2"})


def _doubt_gaps(report: FileReport, layouts: Sequence[Layout], counts: Counter[str]) -> None:
    options = report.options
    marks = [mark for mark in "0-_." if mark in counts and report.symbols[mark] == EMPTY]
    if len(marks) > 1 and options.legend.keys().isdisjoint(marks):
        message = (
            f"each of {listed(marks)} was read as empty; write only one, unless one is a brick"
        )
        report.warn(
            _place(layouts, marks[:1]), message, *with_meanings(options, {marks[0]: "plain"})
        )
    rows = (row for layout in layouts for row in layout.rows)
    written = {column for row in rows for column, cell in enumerate(row) if cell.strip()}
    step = gcd(*(column - min(written) for column in written))
    if len(written) > 2 and step in range(2, 5) and not min(written) % step and not options.every:
        message = "there is a gap after every brick, which may only part them or be their width"
        report.warn(layouts[0].locate((0, 0)), message, {"every": step})
