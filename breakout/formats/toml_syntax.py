"""A level, a set or a theme as a TOML document, whose every fault has a place and some advice."""

import re
import tomllib
from collections.abc import Mapping
from typing import Any

from breakout.formats import values
from breakout.formats.limits import (
    MARKUP_PER_SYMBOL,
    MAX_TOML_MARKUP,
    TOO_DEEP,
    TOO_MUCH_MARKUP,
    TOO_TALL,
    TOO_WIDE,
)
from breakout.formats.report import WHOLE_FILE, FileReport, PlacedError, place_of
from breakout.formats.toml_places import DEEPEST_KEY, TOKEN, TomlPlaces, scan_keys
from breakout.formats.wording import quoted
from breakout.game.level import MAX_ROWS

FORMAT_VERSION = 1

_SYNTAX_ERROR = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)
_KNOWN_KEY = re.compile(r"""^[ \t]*+["']?(?:layout|name|author|format)["']?[ \t]*+=""", re.M | re.I)
_ANY_KEY = re.compile(r"""["'\[] *\w\w|\w = |^# .*[a-z]{3}|[a-z]{3} *[=:]""", re.M)
_SNIFFED = 2**16
_QUICK_TO_PARSE = 4000
_ROW_BREAK = re.compile(r"\n|\\n")
_ENDLESS_ROW = re.compile(r"(?:^|\\n)[^\n\\]{1000}", re.M)


def is_toml(text: str, named_so: bool) -> bool:
    """Whether a text is meant as TOML. In a `.toml` file, the least sign of it will do."""
    if named_so and (not text.strip() or _ANY_KEY.search(text, 0, _SNIFFED) or "'''" in text):
        return True
    return _KNOWN_KEY.search(text, 0, _SNIFFED) is not None


class TomlFile:
    def __init__(self, report: FileReport, kind: str) -> None:
        """`kind` is what the file holds. Raises PlacedError."""
        self.report, self.places = report, TomlPlaces(report.text)
        self.document = _load(report.text)
        version = self.document.pop("format", FORMAT_VERSION)
        if version is True or version != FORMAT_VERSION:
            is_newer = type(version) is int and version > FORMAT_VERSION
            advice = "update the game" if is_newer else f"write format = {FORMAT_VERSION}"
            message = f"this game reads {kind} format {FORMAT_VERSION}, not {quoted(version)}"
            report.stop(self.places.key("format"), f"{message}; {advice}")

    def complain(self, message: str, *path: str) -> None:
        self.report.error(self.places.key(*path), message)

    def parse(
        self, table: Mapping[str, object], keys: values.Parsers, *path: str
    ) -> dict[str, Any]:
        """The sound keys of the table at this path."""
        return values.parse_keys(table, keys, lambda key, why: self.complain(why, *path, key))


def _load(text: str) -> dict[str, Any]:
    if len(text) > _QUICK_TO_PARSE:
        _refuse_slow_input(text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        found = _SYNTAX_ERROR.fullmatch(str(error))
        cause, line, column = found.groups() if found else (str(error), None, None)
        place = (int(line), int(column)) if line and column else place_of(text, len(text.rstrip()))
        advice = _advice(cause, text.split("\n", place[0])[place[0] - 1], text)
        raise PlacedError(place, f"not valid TOML: {cause[:200]}; {advice}") from None
    except (RecursionError, ValueError):
        raise PlacedError(WHOLE_FILE, TOO_DEEP) from None


def _refuse_slow_input(text: str) -> None:
    """tomllib takes a second for each megabyte of keys, lists or escapes, and hours over one huge
    key. Only comments and text in single quotes are cheap.
    """
    end, key, before = MAX_TOML_MARKUP, "", ""
    for token in TOKEN.finditer(text):
        if token.start() >= end:
            break
        written = token[0]
        is_grid = before == "=" and key.strip("'\"") in ("layout", "drops") and written[0] in "'\""
        if is_grid and written[0] == '"':
            # The line breaks beside the quotes end no row.
            if len(_ROW_BREAK.split(written, MAX_ROWS + 2)) > MAX_ROWS + 2:
                raise PlacedError(place_of(text, token.start()), TOO_TALL)
            if len(written) > 200 * MAX_ROWS or _ENDLESS_ROW.search(written):
                raise PlacedError(place_of(text, token.start()), TOO_WIDE)
        if is_grid or written[0] in "#'":
            end += len(written) - 1 + is_grid * MARKUP_PER_SYMBOL * len(set(written))
        key, before = before, written
    for path, offset, _ in scan_keys(text[:end]):
        if len(path) > DEEPEST_KEY:
            raise PlacedError(place_of(text, offset), TOO_DEEP)
    if end < len(text):
        raise PlacedError(place_of(text, end), TOO_MUCH_MARKUP)


def _advice(cause: str, line: str, text: str) -> str:
    if cause.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return "give each key only once"
    if re.search("[\\u2018\\u2019\\u201c\\u201d]", line):
        return "use straight quotes, not curly ones"
    if "\N{NO-BREAK SPACE}" in line:
        return "replace the no-break space on this line with a plain one"
    if line.startswith("```"):
        return "remove the Markdown fence"
    if text.count("'''") % 2:
        return "open and close a grid with '''"
    return 'write key = "value", with quotes round text and round any symbol such as "#"'
