"""Where things are written in a TOML file, which tomllib does not tell."""

import re
from collections.abc import Iterator
from functools import cache, cached_property

from breakout.formats.report import WHOLE_FILE, Locator, Place, place_of
from breakout.game.level import Cell

KeyPath = tuple[str, ...]

DEEPEST_KEY = 4
"""A level's own keys have three parts at most, as in `legend.k.hits`."""

_OPENING_QUOTES = re.compile("(?:'{3}|\"{3})\n?|.")
TOKEN = re.compile(
    r"""
      '{3} (?: [^']++ | '(?!'') )*+ '{0,5}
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
        while path and path not in self._keys:
            path = path[:-1]
        return self._keys[path][0] if path else WHOLE_FILE

    def grid(self, key: str, value: str, indent: int) -> Locator:
        """Locate the cells of a top-level string, whose rows lost `indent` characters."""
        find_start = cache(lambda: self._string_start(key, value))

        def locate(cell: Cell) -> Place:
            if start := find_start():
                return start[0] + cell[0], (1 if cell[0] else start[1]) + indent + cell[1]
            return self.key(key)

        return locate

    def _string_start(self, key: str, value: str) -> Place | None:
        """Where a string's text starts, unless escapes make it differ from what is written."""
        _, start = self._keys.get((key,), (WHOLE_FILE, 0))
        quotes = _OPENING_QUOTES.match(self._text, start)
        if quotes and self._text.startswith(value, quotes.end()):
            return place_of(self._text, quotes.end())
        return None

    @cached_property
    def _keys(self) -> dict[KeyPath, tuple[Place, int]]:
        """Each key's place, and the offset of its value."""
        keys: dict[KeyPath, tuple[Place, int]] = {}
        line, line_start, counted_to = 1, 0, 0
        for path, offset, value in scan_keys(self._text):
            # Counting from the top for each key would take seconds in a large file.
            line += self._text.count("\n", counted_to, offset)
            line_start = self._text.rfind("\n", counted_to, offset) + 1 or line_start
            counted_to = offset
            for length in range(1, len(path) + 1):
                keys.setdefault(path[:length], ((line, offset - line_start + 1), value.start()))
        return keys


def scan_keys(text: str) -> Iterator[tuple[KeyPath, int, re.Match[str]]]:
    """Each key and table header: its full path, its offset, and the token that follows it."""
    tables: list[KeyPath] = [()]  # The header's path, then that of each open bracket.
    path: KeyPath = ()
    parts: list[str] = []
    start, after_equals, in_header = 0, False, False
    for token in TOKEN.finditer(text):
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
            if len(parts) > DEEPEST_KEY:
                yield tuple(parts), start, token
                return
