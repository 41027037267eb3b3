"""Changing a TOML level's text no more than an edit needs."""

import json
import re
import tomllib
from collections.abc import Mapping, Sequence

import tomlkit

from breakout.editing.plan import Plan
from breakout.editing.spelling import Speller
from breakout.formats import entry_table, toml_legend
from breakout.formats.layout import BLANKS
from breakout.formats.toml_places import scan_keys

_HEAD_KEYS = ("format", "name", "author", "random_drops")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f]")


class Rewriter:
    """Every result starts from the same text, so undone work leaves no trace in the legend."""

    def __init__(self, text: str, plan: Plan) -> None:
        """`plan` is what `text` reads as."""
        self._text = text
        self._document = document = tomllib.loads(text)
        self._layout = _Grid(document["layout"])
        self._drops = _Grid(document.get("drops", ""))
        drop_legend = {
            s: name.strip().lower() for s, name in document.get("drop_legend", {}).items()
        }
        self._speller = Speller(
            plan, self._layout.lines, self._drops.lines, toml_legend(text), drop_legend
        )

    def text_for(self, plan: Plan, default_name: str) -> str:
        """`default_name` is what the level will be called if the text gives no name."""
        layout, drops = self._speller.spell(plan)
        grids = {"layout": self._layout.value(layout)}
        if self._drops.lines:
            grids["drops"] = self._drops.value(drops)

        # tomlkit takes seconds over a tall grid, so the grids are out while it works.
        text = self._text
        tokens = {key: token[0] for key, token in _top_values(text).items()}
        for key in grids:
            text = _set(text, key, "''")
        bricks = self._speller.bricks.invented_in(layout)
        text = _add_entries(text, "legend", {s: entry_table(e) for s, e in bricks.items()})
        if self._drops.lines:
            text = _add_entries(text, "drop_legend", self._speller.drops.invented_in(drops))

        has_drops = self._places_drops(layout, drops)
        defaults = {"name": default_name, "author": "", "random_drops": not has_drops}
        for key, default in defaults.items():
            if getattr(plan, key) != self._document.get(key, default):
                text = _set(text, key, _one_line(getattr(plan, key)))
        for key, value in grids.items():
            same = value == self._document[key]
            text = _set(text, key, tokens[key] if same else _many_lines(value, tokens[key]))
        return text

    def _places_drops(self, layout: Sequence[str], drops: Sequence[str]) -> bool:
        bricks, marks = self._speller.bricks.meanings, self._speller.drops.meanings
        symbols, drop_symbols = "".join(layout), "".join(drops)
        return any(entry.drop and symbol in symbols for symbol, entry in bricks.items()) or any(
            mark in drop_symbols for mark in marks
        )


class _Grid:
    """A grid's lines, apart from the indentation that they share with the closing quotes."""

    def __init__(self, value: str) -> None:
        self._written = value.split("\n")
        self._closing = [] if self._written[-1].strip(BLANKS) else [self._written.pop()]
        self._indent = "".join(self._closing) if self._closes_over(self._written) else ""
        self.lines = [line[len(self._indent) :] for line in self._written]

    def value(self, lines: Sequence[str]) -> str:
        # A blank line may be shorter than the indentation.
        written = [
            self._written[index] if self.lines[index : index + 1] == [line] else self._indent + line
            for index, line in enumerate(lines)
        ]
        closing = self._closing
        if not self._indent and self._closes_over(written):
            closing = [""] if closing or not written[-1].strip(BLANKS) else []
        return "\n".join(written + closing)

    def _closes_over(self, lines: Sequence[str]) -> bool:
        indent = "".join(self._closing)
        return all(line.startswith(indent) or not line.strip(BLANKS) for line in lines)


def _top_values(text: str) -> dict[str, re.Match[str]]:
    return {path[0]: token for path, _, token in scan_keys(text) if len(path) == 1}


def _set(text: str, key: str, value: str) -> str:
    """A new key goes under the one that usually comes before it, or else above the layout."""
    values = _top_values(text)
    if key in values:
        return text[: values[key].start()] + value + text[values[key].end() :]
    before = [values[other] for other in _HEAD_KEYS[: _HEAD_KEYS.index(key)] if other in values]
    at = text.find("\n", before[-1].end()) + 1 if before else 0
    at = at or text.rfind("\n", 0, values["layout"].start()) + 1
    return f"{text[:at]}{key} = {value}\n{text[at:]}"


def _add_entries(text: str, name: str, entries: Mapping[str, object]) -> str:
    if not entries:
        return text
    document = tomlkit.parse(text if text.endswith("\n") else text + "\n")
    table = document.setdefault(name, tomlkit.table())
    for symbol, entry in entries.items():
        table[symbol] = tomlkit.value(_one_line(entry))
    return document.as_string()


def _one_line(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_one_line(item)}" for key, item in value.items()) + " }"
    # JSON's strings, numbers and truth values are TOML's too, but for this one character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _many_lines(value: str, old_token: str) -> str:
    """In the old quotes, where they can hold it."""
    in_line = re.match("('{3}|\"{3})[^\n]", old_token) and not value.startswith("\n")
    start = "" if in_line else "\n"
    if old_token.startswith('"""') or "''" in value or _CONTROL.search(value):
        escaped = "\n".join(_one_line(line)[1:-1] for line in value.split("\n"))
        return f'"""{start}{escaped}"""'
    return f"'''{start}{value}'''"
