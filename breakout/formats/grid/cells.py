"""Splitting a grid's lines into cells."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from breakout.formats.legend import EMPTY, PADDLE_SYMBOL, Legend

CHARACTERS, SPACES = "", " "
SEPARATOR_NAMES = {"\t": "tab", ";": "semicolon", ",": "comma", SPACES: "space", "": "character"}

_SAMPLE_LINES = 100

# As spreadsheets write whole numbers: 2, +2, 02, 2.0, 2,00 and 1.4E+01.
_NUMBER = re.compile(r"[-+]?[0-9]{1,12}(?:[.,][0-9]{1,20})?(?:[eE][-+]?0{0,2}[0-9])?")
_PLAIN_NUMBER = re.compile(r"-?[0-9]{1,21}")
_CELL = {
    separator: re.compile(f'(?:^|(?<={separator}))(?: *"[^"]*"|[^{separator}])*+')
    for separator in "\t;,"
} | {SPACES: re.compile(r"\S+")}


@lru_cache(maxsize=1024)
def symbol_of(cell: str) -> str:
    """A cell without its padding and quotes, and a number in its plainest spelling."""
    text = cell.strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'":
        text = text[1:-1].replace('""', '"').strip()
    spelled = text.replace("\N{MINUS SIGN}", "-")
    if _NUMBER.fullmatch(spelled) and (number := float(spelled.replace(",", "."))).is_integer():
        return str(int(number))
    return text


def is_number(symbol: str) -> bool:
    return _PLAIN_NUMBER.fullmatch(symbol) is not None


def is_known(symbol: str, legend: Legend) -> bool:
    return symbol in legend or symbol.upper() == PADDLE_SYMBOL


def split_line(line: str, separator: str) -> list[str]:
    if separator == CHARACTERS:
        return list(line.rstrip())
    if '"' in line:
        return [symbol_of(cell[0]) for cell in _cells(line, separator)]
    return list(map(symbol_of, line.split(None if separator == SPACES else separator)))


def column_of(line: str, separator: str, index: int) -> int:
    """Where in its line a cell is written, counted from 1."""
    if separator == CHARACTERS:
        return index + 1
    for match in islice(_cells(line, separator), index, None):
        return match.end() - len(match[0].lstrip()) + 1
    return len(line) + 1


def choose_separator(lines: Sequence[str], legend: Legend) -> str:
    """The way of splitting that leaves the smallest share of cells unexplained."""
    written = [line for line in lines if line.strip()]
    choices = [
        separator
        for separator in "\t;,"
        if separator not in legend and any(separator in line.rstrip() for line in written)
    ]
    if _spaces_separate(written, legend):
        choices.append(SPACES)
    elif not any(all(choice in line.strip() for line in written) for choice in choices):
        choices.append(CHARACTERS)
    sample = written[:: len(written) // _SAMPLE_LINES + 1]
    return max(choices, key=lambda separator: _share_understood(sample, separator, legend))


def _cells(line: str, separator: str) -> Iterator[re.Match[str]]:
    end = -1
    for match in _CELL[separator].finditer(line):
        if match.start() > end:
            yield match
        end = match.end()


def _spaces_separate(lines: Sequence[str], legend: Legend) -> bool:
    long = [run for run in " ".join(lines[:_SAMPLE_LINES]).split() if len(run) > 1]
    if 2 * sum(run in legend and not is_number(run) for run in long) > len(long):
        return True
    counts = {len(line.split()) for line in lines}
    symbols = {symbol for line in lines for symbol in split_line(line, SPACES)}
    has_gaps = any(legend.get(symbol) == EMPTY for symbol in symbols)
    return len(counts) == 1 and min(counts) > 1 and (has_gaps or all(map(is_number, symbols)))


def _share_understood(lines: Sequence[str], separator: str, legend: Legend) -> float:
    symbols = [symbol for line in lines for symbol in split_line(line, separator)]
    has_tile_numbers = "-1" in symbols
    understood = sum(
        is_known(symbol, legend) or (has_tile_numbers and is_number(symbol)) for symbol in symbols
    )
    return understood / len(symbols) if symbols else 0.0
