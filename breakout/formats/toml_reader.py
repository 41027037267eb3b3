"""Reading the game's own level format."""

from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from breakout.formats import values
from breakout.formats.advice import advise_on_unknown
from breakout.formats.boss_table import parse_boss
from breakout.formats.decoding import tidy
from breakout.formats.layout import BLANKS, Layout, build_level, trim_right_margin
from breakout.formats.legend import (
    EMPTY,
    PADDLE_SYMBOL,
    Entry,
    Legend,
    idle_keys,
    over_defaults,
    parse_entry,
)
from breakout.formats.limits import TOO_TALL, TOO_WIDE
from breakout.formats.options import Options
from breakout.formats.report import FileReport, LevelError, StopReadingError
from breakout.formats.toml_places import TomlPlaces
from breakout.formats.toml_syntax import load_document
from breakout.formats.values import parse_word, unknown_word
from breakout.formats.wording import counted, quoted
from breakout.game.level import MAX_COLUMNS, MAX_ROWS, BossSpec, Cell, Level
from breakout.game.powerups import POWER_UPS

FORMAT_VERSION = 1
SETTINGS: values.Parsers = {
    "theme": partial(values.text, "theme"),
    "hint": partial(values.text, "hint"),
    "par": partial(values.number, "par", lowest=1, highest=36_000),
    "goal": partial(values.whole_number, "goal", lowest=1, highest=10**12),
    "ball_speed": partial(values.number, "ball_speed", lowest=0.5, highest=2),
}
"""The keys that go straight into the field of a `Level` that has their name."""
KEYS = (
    *("format", "name", "author", "layout", "legend", "drops", "drop_legend", "random_drops"),
    *("boss", *SETTINGS),
)
NO_DROP = "."

_TYPE_NAMES = {str: "text in quotes", bool: "true or false", dict: "a table", int: "a whole number"}

T = TypeVar("T")


def parse_toml(text: str) -> Level:
    """Read a level from TOML text. Raises LevelError."""
    return _parse(text)[0]


def toml_legend(text: str) -> dict[str, Entry]:
    """Every symbol that this level's layout may use, defaults included. Raises LevelError."""
    return {symbol: entry for symbol, entry in _parse(text)[1].items() if symbol}


def _parse(text: str) -> tuple[Level, Legend]:
    report = FileReport(Path("<level>"), text=tidy(text))
    with report.reading():
        legend = read_toml(report, "", Options())
    if report.errors:
        raise LevelError(report.errors)
    return report.levels[0], legend


def read_toml(report: FileReport, default_name: str, options: Options) -> Legend:
    """Add the file's level to its report, and return the legend that it was read with."""
    report.format = "toml"
    return _Reader(report).read(default_name, options)


class _Reader:
    def __init__(self, report: FileReport) -> None:
        self.report = report
        self.places = TomlPlaces(report.text)
        self.document = load_document(report)

    def read(self, default_name: str, options: Options) -> Legend:
        self._check_version()
        for key in self.document:
            if key not in KEYS:
                self._complain(key, message=unknown_word("key", key, KEYS))
        name, author = self._get("name", default_name), self._get("author", "")
        legend = over_defaults({**self._legend(), **options.legend})
        layout = self._layout(legend)
        options.note_symbols(chain.from_iterable(layout.rows))
        level = build_level(self.report, layout, legend, partial(_advise, layout, legend, options))
        drops = {**level.drops, **self._drops(level)}
        random_drops = self._get("random_drops", not drops)
        level = replace(level, name=name, author=author, drops=drops, random_drops=random_drops)
        level = replace(level, boss=self._boss(level), **self._settings())
        self.report.add_level(level, layout.locate)
        return legend

    def _complain(self, *path: str, message: str) -> None:
        self.report.error(self.places.key(*path), message)

    def _get(self, key: str, default: T) -> T:
        value: T = self.document.get(key, default)
        if type(value) is type(default):
            return value
        expected = _TYPE_NAMES[type(default)]
        found = f"the text {quoted(value)}" if isinstance(value, str) else quoted(value)
        self._complain(key, message=f"{key} must be {expected}, not {found}")
        return default

    def _settings(self) -> dict[str, Any]:
        given = {key: value for key, value in self.document.items() if key in SETTINGS}
        return values.parse_keys(given, SETTINGS, lambda key, why: self._complain(key, message=why))

    def _boss(self, level: Level) -> BossSpec:
        table: dict[str, object] = self._get("boss", {})
        if table and not level.has_boss:
            self.report.warn(
                self.places.key("boss"),
                'the [boss] table has no effect; a boss needs a brick of kind "boss", '
                "outside the paddle's row, in a level that is no tower",
            )
        return parse_boss(table, lambda key, why: self._complain("boss", key, message=why))

    def _check_version(self) -> None:
        version = self._get("format", FORMAT_VERSION)
        if version != FORMAT_VERSION:
            advice = "update the game" if version > FORMAT_VERSION else "write format = 1"
            self.report.stop(
                self.places.key("format"),
                f"this game reads level format {FORMAT_VERSION}, not {quoted(version)}; {advice}",
            )

    def _symbols(self, table: str) -> dict[str, object]:
        """The entries of a legend table that are named by one character."""
        entries: dict[str, object] = self._get(table, {})
        for symbol in entries:
            if symbol in KEYS:
                message = f"{symbol} is inside the [{table}] table here; move it above the tables"
                self._complain(table, symbol, message=message)
            elif len(symbol) != 1:
                message = f"a symbol is one character, and {quoted(symbol)} is not; rename it"
                self._complain(table, symbol, message=message)
        return {symbol: value for symbol, value in entries.items() if len(symbol) == 1}

    def _legend(self) -> Legend:
        def complain(symbol: str, key: str, message: str) -> None:
            self._complain("legend", symbol, key, message=message)

        legend = {}
        for symbol, table in self._symbols("legend").items():
            if isinstance(table, dict):
                legend[symbol] = parse_entry(table, partial(complain, symbol))
                for key, message in idle_keys(legend[symbol], table):
                    self.report.warn(self.places.key("legend", symbol, key), message)
            else:
                legend[symbol] = EMPTY
                message = f'the entry for {quoted(symbol)} must be a table, as {{ kind = "wall" }}'
                self._complain("legend", symbol, message=message)
        return legend

    def _grid(self, key: str) -> Layout:
        text = self._get(key, "")
        lines = text.split("\n", MAX_ROWS + 1)
        indent = ""
        if not lines[-1].strip(BLANKS):
            # That is the line of the closing quotes. A grid that is indented with them moves left.
            indent = lines.pop()
            if not all(line.startswith(indent) or not line.strip(BLANKS) for line in lines):
                indent = ""
        locate = self.places.grid(key, text, len(indent))
        if len(lines) > MAX_ROWS:
            self.report.stop(locate((MAX_ROWS, 0)), TOO_TALL)
        rows = [line[len(indent) :] for line in lines]
        for row, line in enumerate(rows):
            if len(line.rstrip(BLANKS)) > MAX_COLUMNS:
                self.report.stop(locate((row, MAX_COLUMNS)), TOO_WIDE)
        return Layout(rows, locate)

    def _layout(self, legend: Legend) -> Layout:
        rows, locate = self._grid("layout")
        if rows and legend[" "] == EMPTY:
            rows = trim_right_margin(["".join(row) for row in rows])
        if not any(rows):
            if not isinstance(self.document.get("layout", ""), str):
                raise StopReadingError
            for name, table in self.document.items():
                if isinstance(table, dict) and "layout" in table:
                    message = f"layout stands inside the table {quoted(name)}; move it above that"
                    self.report.stop(self.places.key(name), message)
            self.report.stop(
                self.places.key("layout"),
                "the level has no layout; add layout = ''', then rows of bricks, then '''",
            )
        return Layout(rows, locate)

    def _drops(self, level: Level) -> dict[Cell, str]:
        names = {}
        for symbol, value in self._symbols("drop_legend").items():
            names[symbol] = parse_word(value, POWER_UPS) or ""
            if symbol == NO_DROP:
                message = f"{quoted(NO_DROP)} always means no drop; use another symbol"
                self._complain("drop_legend", symbol, message=message)
            elif not names[symbol]:
                message = unknown_word("power-up", value, POWER_UPS)
                self._complain("drop_legend", symbol, message=message)
        rows, locate = self._grid("drops")
        if names and "drops" not in self.document:
            message = "the [drop_legend] table has no effect without a drops grid; add one"
            self.report.warn(self.places.key("drop_legend"), message)
        if rows and len(rows) != level.rows:
            self._complain(
                "drops",
                message=f"drops has {counted(len(rows), 'row')} and the layout has {level.rows}; "
                "give both the same shape",
            )
        drops = {}
        for row, symbols in enumerate(rows):
            for column, symbol in enumerate(symbols):
                if column >= level.columns and symbol not in BLANKS:
                    message = f"the layout has {counted(level.columns, 'column')}; shorten this row"
                    self.report.error(locate((row, column)), message)
                    break
                if symbol in names and column < level.columns:
                    drops[row, column] = names[symbol]
                elif symbol not in NO_DROP + BLANKS and symbols.index(symbol) == column:
                    message = f"unknown drop {quoted(symbol)}; add it to the [drop_legend] table"
                    self.report.error(locate((row, column)), message)
        return drops


def _advise(layout: Layout, legend: Legend, options: Options, first: str) -> str:
    if first.isspace():
        return "remove it, and write . for an empty cell"
    counts = Counter(chain.from_iterable(layout.rows))
    unknown = [each for each in counts if each not in legend and each.upper() != PADDLE_SYMBOL]
    advice = advise_on_unknown(unknown, counts, legend, options)
    return f"add {'it' if len(unknown) == 1 else 'them'} to the [legend] table, or {advice}"
