"""Writing a level as TOML that reads back equal."""

import re
import string
from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import chain

from breakout.formats.boss_table import boss_table
from breakout.formats.legend import DEFAULT_LEGEND, PADDLE_SYMBOL, Entry, entry_table
from breakout.formats.toml_reader import NO_DROP, SETTINGS
from breakout.formats.toml_syntax import FORMAT_VERSION
from breakout.game.level import BrickSpec, Level

_DEFAULT_SYMBOLS = {entry.brick: symbol for symbol, entry in reversed(DEFAULT_LEGEND.items())}

# Accented Latin, Cyrillic, then ideographs and the planes above them: a symbol for every cell.
_MORE_SYMBOLS = (range(0xC0, 0x180), range(0x410, 0x450), range(0x4E00, 0xA000))
_LAST_SYMBOLS = range(0x20000, 0x70000)

_NEEDS_ESCAPE = re.compile('["\\\\\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]')


def to_toml(level: Level) -> str:
    lines = [f"format = {FORMAT_VERSION}", f"name = {toml_value(level.name)}"]
    if level.author:
        lines.append(f"author = {toml_value(level.author)}")
    if level.random_drops == bool(level.drops):
        lines.append(f"random_drops = {str(level.random_drops).lower()}")
    usual = Level(level.cells)
    settings = {key: getattr(level, key) for key in SETTINGS}
    lines += _pairs({key: value for key, value in settings.items() if value != getattr(usual, key)})

    rows, legend = _layout(level)
    lines += _grid("layout", rows)
    drop_symbols = _drop_symbols(level)
    if drop_symbols:
        rows = [[NO_DROP] * level.columns for _ in level.cells]
        for (row, column), name in level.drops.items():
            rows[row][column] = drop_symbols[name]
        lines += _grid("drops", rows)

    if legend:
        lines += ["", "[legend]"]
        for symbol, brick in legend.items():
            lines.append(f"{_key(symbol)} = {{ {', '.join(_pairs(entry_table(Entry(brick))))} }}")
    if drop_symbols:
        lines += ["", "[drop_legend]"]
        lines += (f"{symbol} = {toml_value(name)}" for name, symbol in drop_symbols.items())
    if level.boss != usual.boss:
        table = boss_table(level.boss)
        phases = table.pop("phases")
        lines += ["", "[boss]", *_pairs(table)]
        for phase in phases:
            lines += ["", "[[boss.phases]]", *_pairs(phase)]
    return "\n".join(lines) + "\n"


def spare_symbols(taken: Container[str] = ()) -> Iterator[str]:
    """Symbols that a new legend entry can have without hiding a default one."""
    letters = (
        letter
        for letter in string.ascii_letters
        if letter.upper() not in DEFAULT_LEGEND and letter.upper() != PADDLE_SYMBOL
    )
    others = map(chr, chain(*_MORE_SYMBOLS, _LAST_SYMBOLS))
    return (symbol for symbol in chain(letters, "$%&/:~|", others) if symbol not in taken)


def _layout(level: Level) -> tuple[list[list[str]], dict[str, BrickSpec | None]]:
    symbols, spare = dict(_DEFAULT_SYMBOLS), spare_symbols()
    legend = {}
    rows = []
    for bricks in level.cells:
        row = []
        for brick in bricks:
            symbol = symbols.get(brick)
            if symbol is None:
                symbol = symbols[brick] = next(spare)
                legend[symbol] = brick
            row.append(symbol)
        rows.append(row)
    if level.paddle_column is not None:
        rows[-1][level.paddle_column] = PADDLE_SYMBOL
    return rows, legend


def _drop_symbols(level: Level) -> dict[str, str]:
    """A letter for each power-up that is placed: an initial of its name where one is free."""
    symbols: dict[str, str] = {}
    for name in sorted(set(level.drops.values())):
        initials = "".join(word[0] for word in name.split("-"))
        choices = initials + initials.upper() + string.ascii_letters
        symbols[name] = next(letter for letter in choices if letter not in symbols.values())
    return symbols


def _grid(key: str, rows: Iterable[Iterable[str]]) -> list[str]:
    return [f"{key} = '''", *map("".join, rows), "'''"]


def _key(symbol: str) -> str:
    return symbol if symbol in string.ascii_letters else toml_value(symbol)


def _pairs(table: Mapping[str, object]) -> list[str]:
    return [f"{key} = {toml_value(value)}" for key, value in table.items()]


def toml_value(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(toml_value, value))}]"
    if not isinstance(value, str):
        return repr(value).removesuffix(".0")
    return '"' + _NEEDS_ESCAPE.sub(_escape, value) + '"'


def _escape(match: re.Match[str]) -> str:
    return "\\" + match[0] if match[0] in '"\\' else f"\\u{ord(match[0]):04x}"
