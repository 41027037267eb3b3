"""Where things are written in a TOML file, which tomllib does not tell."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property

from breakout.formats.report import WHOLE_FILE, Locator, Place
from breakout.game.level import Cell

KeyPath = tuple[str, ...]

_TOKEN = re.compile(
    r"""
      '{3} .*? (?: '{3,5} | \Z )
    | "{3} (?: [^"\\]++ | \\. | "(?!"") )*+ "{0,5}
    | ' [^'\n]*+ '?
    | " (?: [^"\\\n]++ | \\. )*+ "?
    | \# [^\n]*+
    | [\w+:-]++
    | \n\s*+
    | \S
    """,
    re.VERBOSE | re.DOTALL,
)


class TomlPlaces:
    """The places of a valid file's keys. The file is scanned only once a place is asked for."""

    def __init__(self, text: str) -> None:
        self._text = text

    def key(self, *path: str) -> Place:
        """The place of a key, or else of the nearest table that holds it."""
        while path and path not in self._offsets:
            path = path[:-1]
        return self._place(self._offsets[path][0]) if path else WHOLE_FILE

    def grid(self, key: str, value: str, indent: int) -> Locator:
        """Locate the cells of a top-level string, whose rows lost `indent` characters."""
        starts: list[int] = []

        def locate(cell: Cell) -> Place:
            if not starts:
                starts.append(self._string_start(key, value))
            if starts[0] < 0:
                return self.key(key)
            line, column = self._place(starts[0])
            return line + cell[0], (1 if cell[0] else column) + indent + cell[1]

        return locate

    def _string_start(self, key: str, value: str) -> int:
        """Where a string's text starts, or -1 if escapes make it differ from what is written."""
        _, start = self._offsets.get((key,), (0, 0))
        quotes = re.compile("(?:'''|\"\"\")\n?|.").match(self._text, start)
        return quotes.end() if quotes and self._text.startswith(value, quotes.end()) else -1

    def _place(self, offset: int) -> Place:
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self._text))]

    @cached_property
    def _offsets(self) -> dict[KeyPath, tuple[int, int]]:
        offsets: dict[KeyPath, tuple[int, int]] = {}
        for path, key_offset, value in scan_keys(self._text):
            for length in range(1, len(path) + 1):
                offsets.setdefault(path[:length], (key_offset, value.start()))
        return offsets


def scan_keys(text: str) -> Iterator[tuple[KeyPath, int, re.Match[str]]]:
    """Each key and table header: its full path, its offset, and the token that follows it."""
    tables: list[KeyPath] = [()]  # The header's path, then that of each open bracket.
    path: KeyPath = ()
    parts: list[str] = []
    start, after_equals, in_header = 0, False, False
    for token in _TOKEN.finditer(text):
        first = text[token.start()]
        if after_equals:
            path, parts, after_equals = (*tables[-1], *parts), [], False
            yield path, start, token
            if first in "[{":
                tables.append(path)
        elif first == "=":
            after_equals = True
        elif first == "[" and len(tables) == 1:
            in_header = True
        elif first == "]" and in_header:
            tables[0], parts, in_header = tuple(parts), [], False
            yield tables[0], start, token
        elif first in "[{":
            tables.append(path)
        elif first in "]}\n,":
            parts = []
            if first in "]}" and len(tables) > 1:
                tables.pop()
        elif first not in ".#":
            if not parts:
                start = token.start()
            parts.append(token[0][1:-1] if first in "'\"" else token[0])
