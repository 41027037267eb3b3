"""From layouts that come with no legend of their own to levels: what their cells mean."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain

from breakout.formats.advice import advise_on_unknown, can_be_named, legend_option
from breakout.formats.colors import parse_color
from breakout.formats.layout import Layout, build_level, check_size, unknown_symbols
from breakout.formats.legend import (
    DEFAULT_LEGEND,
    PADDLE_SYMBOL,
    Entry,
    Legend,
    entry_table,
    kind_names,
    parse_meaning,
)
from breakout.formats.options import Options
from breakout.formats.report import FileReport, Place
from breakout.formats.wording import listed, words_of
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
    report: FileReport, layouts: Sequence[Layout], legend: Legend, options: Options, hint: str = ""
) -> list[Level]:
    """All the unknown symbols of a file make one error, in which `hint` precedes the advice."""
    counts: Counter[str] = Counter()
    for layout in layouts:
        check_size(report, layout)
        counts.update(chain.from_iterable(layout.rows))
    options.note_symbols(counts)
    meanings = {**legend, **options.legend}
    meanings |= {
        cell: entry for cell in counts if cell not in meanings and (entry := spelled_out(cell))
    }
    guesses = {cell: guess for cell in counts if cell not in meanings and (guess := _guess(cell))}
    meanings |= {cell: parse_meaning(guess) for cell, guess in guesses.items()}

    unknown = [cell for cell in counts if cell not in meanings]
    paddles = [cell for cell in unknown if cell.upper() == PADDLE_SYMBOL]
    if paddles and all(_has_room_for_paddle(layout, paddles) for layout in layouts):
        unknown = [cell for cell in unknown if cell not in paddles]
    elif paddles:
        hint = "P is the paddle's start only where it stands once, in the last row; "
    if unknown:
        advice = advise_on_unknown(unknown, counts, meanings, options)
        report.stop(_first_place(layouts, unknown), f"{unknown_symbols(unknown)}; {hint}{advice}")
    if guesses:
        message = f"guessed what {listed(list(guesses))} may mean; to confirm or change that, add "
        report.warn(_first_place(layouts, guesses), message + legend_option(options, guesses))

    levels = [build_level(report, layout, meanings, lambda _: "") for layout in layouts]
    if not any(level.breakable for level in levels):
        _offer_walls_as_bricks(report, layouts, counts, meanings, options)
    return levels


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
    if entry is None or (entry.brick and entry.brick.moves):
        return None
    table = entry_table(entry)
    return str(table.get("color") or table.get("hits") or table["kind"])


def _has_room_for_paddle(layout: Layout, paddles: list[str]) -> bool:
    rows = [index for index, row in enumerate(layout.rows) for cell in row if cell in paddles]
    return rows in ([], [len(layout.rows) - 1])


def _first_place(layouts: Sequence[Layout], symbols: Collection[str]) -> Place:
    wanted = set(symbols)
    return next(
        layout.locate((row, column))
        for layout in layouts
        for row, cells in enumerate(layout.rows)
        for column, cell in enumerate(cells)
        if cell in wanted
    )


def _offer_walls_as_bricks(
    report: FileReport,
    layouts: Sequence[Layout],
    counts: Counter[str],
    meanings: Legend,
    options: Options,
) -> None:
    """Many games draw their ordinary bricks with the marks that are walls here."""
    for symbol, _ in counts.most_common():
        is_wall = symbol in meanings and meanings[symbol].brick
        if is_wall and symbol not in options.legend and can_be_named(symbol):
            report.warn(
                _first_place(layouts, [symbol]),
                f"the layout {NOTHING_TO_BREAK}; if {listed([symbol])} is an ordinary brick, "
                f"add {legend_option(options, {symbol: 'plain'})}",
            )
            return
