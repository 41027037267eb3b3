"""Reading the game's own level format."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from breakout.formats import values
from breakout.formats.boss_table import parse_boss
from breakout.formats.decoding import tidy
from breakout.formats.layout import BLANKS, Layout, build_level, check_size, trim_right_margin
from breakout.formats.legend import EMPTY, Entry, Legend, idle_keys, over_defaults, parse_entry
from breakout.formats.report import FileReport, LevelError
from breakout.formats.toml_syntax import TomlFile
from breakout.formats.values import parse_word, unknown_word
from breakout.formats.wording import counted, quoted
from breakout.game.level import MAX_ROWS, BossSpec, Cell, Level
from breakout.game.powerups import POWER_UPS

SETTINGS: values.Parsers = {
    "theme": partial(values.text, "theme"),
    "hint": partial(values.text, "hint"),
    "par": partial(values.number, "par", lowest=1, highest=36_000),
    "goal": partial(values.whole_number, "goal", lowest=1, highest=10**12),
    "ball_speed": partial(values.number, "ball_speed", lowest=0.5, highest=2),
}
"""The keys that go straight into the field of a `Level` that has their name."""
_KEYS: values.Parsers = {
    **{key: partial(values.text, key) for key in ("name", "author", "layout", "drops")},
    **{key: partial(values.of_type, key, dict) for key in ("legend", "drop_legend", "boss")},
    "random_drops": partial(values.of_type, "random_drops", bool),
    **SETTINGS,
}
KEYS = ("format", *_KEYS)
NO_DROP = "."


def parse_toml(text: str) -> Level:
    """Read a level from TOML text. Raises LevelError."""
    return _parse(text)[0]


def toml_legend(text: str) -> dict[str, Entry]:
    """Every symbol that this level's layout may use, defaults included. Raises LevelError."""
    return {symbol: entry for symbol, entry in _parse(text)[1].items() if symbol}


def _parse(text: str) -> tuple[Level, Legend]:
    report = FileReport(Path("<level>"), text=tidy(text))
    with report.reading():
        legend = read_toml(report, "")
    if report.errors:
        raise LevelError(report.errors)
    return report.levels[0], legend


def read_toml(report: FileReport, default_name: str) -> Legend:
    """Add the file's level to its report, and return the legend that it was read with."""
    report.format = "toml"
    return _Reader(report, "level").read(default_name)


class _Reader(TomlFile):
    def read(self, default_name: str) -> Legend:
        if not isinstance(written := self.document.get("layout", ""), str):
            message = f"layout must be text in quotes, not {quoted(written)}"
            self.report.stop(self.places.key("layout"), message)
        self._given = given = self.parse(self.document, _KEYS)
        legend = over_defaults({**self._legend(), **self.report.options.legend})
        layout = self._layout(legend)
        level = build_level(self.report, layout, legend, _advise)
        drops = {**level.drops, **self._drops(level)}
        details: dict[str, Any] = {"name": default_name, "random_drops": not drops, "drops": drops}
        details |= {
            key: given[key] for key in given.keys() & {"name", "author", "random_drops", *SETTINGS}
        }
        self.report.add_level(replace(level, boss=self._boss(level), **details), layout.locate)
        return legend

    def _boss(self, level: Level) -> BossSpec:
        table: dict[str, object] = self._given.get("boss", {})
        if table and not level.has_boss:
            self.report.warn(
                self.places.key("boss"),
                'the [boss] table has no effect; a boss needs a brick of kind "boss", '
                "outside the paddle's row, in a level that is no tower",
            )
        return parse_boss(table, lambda key, why: self.complain(why, "boss", key))

    def _symbols(self, table: str) -> dict[str, object]:
        """The entries of a legend table that are named by one character."""
        entries: dict[str, object] = self._given.get(table, {})
        for symbol in entries:
            if symbol in KEYS:
                message = f"{symbol} is inside the [{table}] table here; move it above the tables"
                self.complain(message, table, symbol)
            elif len(symbol) != 1:
                message = f"a symbol is one character, and {quoted(symbol)} is not; rename it"
                self.complain(message, table, symbol)
        return {symbol: value for symbol, value in entries.items() if len(symbol) == 1}

    def _legend(self) -> Legend:
        legend = {}
        for symbol, table in self._symbols("legend").items():
            if isinstance(table, dict):
                legend[symbol] = parse_entry(table, partial(self._complain_of_entry, symbol))
                for key, message in idle_keys(legend[symbol], table):
                    self.report.warn(self.places.key("legend", symbol, key), message)
            else:
                legend[symbol] = EMPTY
                message = f'the entry for {quoted(symbol)} must be a table, as {{ kind = "wall" }}'
                self.complain(message, "legend", symbol)
        return legend

    def _complain_of_entry(self, symbol: str, key: str, message: str) -> None:
        self.complain(message, "legend", symbol, key)

    def _grid(self, key: str) -> Layout:
        text = self._given.get(key, "")
        lines = text.split("\n", MAX_ROWS + 1)
        indent = ""
        if not lines[-1].strip(BLANKS):
            # That is the line of the closing quotes. A grid that is indented with them moves left.
            indent = lines.pop()
            if not all(line.startswith(indent) or not line.strip(BLANKS) for line in lines):
                indent = ""
        rows, locate = (
            [line[len(indent) :] for line in lines],
            self.places.grid(key, text, len(indent)),
        )
        check_size(Layout([row.rstrip(BLANKS) for row in rows], locate))
        return Layout(rows, locate)

    def _layout(self, legend: Legend) -> Layout:
        rows, locate, _ = self._grid("layout")
        if rows and legend[" "] == EMPTY:
            rows = trim_right_margin(["".join(row) for row in rows])
        if not any(rows):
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
                self.complain(message, "drop_legend", symbol)
            elif not names[symbol]:
                message = unknown_word("power-up", value, POWER_UPS)
                self.complain(message, "drop_legend", symbol)
        rows, locate, _ = self._grid("drops")
        if names and "drops" not in self.document:
            message = "the [drop_legend] table has no effect without a drops grid; add one"
            self.report.warn(self.places.key("drop_legend"), message)
        if rows and len(rows) != level.rows:
            message = f"drops has {counted(len(rows), 'row')} and the layout has {level.rows}"
            self.complain(f"{message}; give both the same shape", "drops")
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


def _advise(symbol: str) -> str:
    if symbol.isspace():
        return "remove it, and write . for an empty cell"
    return "correct the layout, or add to the [legend] table"
