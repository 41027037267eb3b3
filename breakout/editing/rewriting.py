"""Changing a TOML level's text no more than an edit needs."""

import tomllib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from tomlkit.exceptions import TOMLKitError

from breakout.editing.design import Design
from breakout.editing.spelling import CannotRewriteError, Speller
from breakout.editing.toml_text import (
    change_table,
    many_lines,
    one_line,
    remove_key,
    set_key,
    top_values,
)
from breakout.formats import entry_table, to_toml, toml_legend
from breakout.formats.boss_table import boss_table, parse_boss
from breakout.formats.layout import BLANKS
from breakout.game.level import BossSpec


class Rewriter:
    """Every result starts from the same text, so undone work leaves no trace in the legend."""

    def __init__(self, text: str, design: Design) -> None:
        """`design` is what `text` reads as."""
        self._text, self._original = text, design
        self._document = document = tomllib.loads(text)
        self._layout = _Rows(document["layout"])
        self._drops = _Rows(document.get("drops", ""))
        drop_legend = {
            s: name.strip().lower() for s, name in document.get("drop_legend", {}).items()
        }
        self._speller = Speller(
            design, self._layout.lines, self._drops.lines, toml_legend(text), drop_legend
        )

    def text_for(self, design: Design, default_name: str) -> str:
        """`default_name` is what the level will be called if the text gives no name."""
        layout, drops = self._speller.spell(design)
        grids = {"layout": self._layout.value(layout)}
        if self._drops.lines:
            grids["drops"] = self._drops.value(drops)

        # tomlkit takes seconds over a tall grid, so the grids are out while it works.
        text = self._text
        tokens = {key: token[0] for key, token in top_values(text).items()}
        for key in grids:
            text = set_key(text, key, "''")
        bricks = self._speller.bricks.invented_in(layout)
        text = change_table(text, "legend", {}, {s: entry_table(e) for s, e in bricks.items()})
        if self._drops.lines:
            text = change_table(text, "drop_legend", {}, self._speller.drops.invented_in(drops))
        text = _with_boss(text, self._original.details.boss, design.details.boss)
        defaults = {"name": default_name, "random_drops": not self._places_drops(layout, drops)}
        text = self._with_keys(text, design, defaults)
        for key, value in grids.items():
            same = value == self._document[key]
            text = set_key(text, key, tokens[key] if same else many_lines(value, tokens[key]))
        return text

    def _with_keys(self, text: str, design: Design, defaults: dict[str, object]) -> str:
        """`defaults` are those that depend on the file, and so may have changed with it."""
        old, new = _keys(self._original), _keys(design)
        old |= {key: self._document.get(key, default) for key, default in defaults.items()}
        for key in old.keys() - new.keys():
            text = remove_key(text, key)
        for index, (key, value) in enumerate(new.items()):
            if value != old.get(key):
                text = set_key(text, key, one_line(value), after=list(new)[:index])
        return text

    def _places_drops(self, layout: Sequence[str], drops: Sequence[str]) -> bool:
        bricks, marks = self._speller.bricks.meanings, self._speller.drops.meanings
        symbols, drop_symbols = "".join(layout), "".join(drops)
        return any(entry.drop and symbol in symbols for symbol, entry in bricks.items()) or any(
            mark in drop_symbols for mark in marks
        )


class _Rows:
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


def _keys(design: Design) -> dict[str, Any]:
    """The one-line keys that a new file would have. Asking the writer keeps the two in step."""
    details = design.details
    keys = tomllib.loads(to_toml(replace(details, cells=((None,),), boss=BossSpec())))
    del keys["layout"]
    return keys | {"random_drops": details.random_drops}


def _with_boss(text: str, old: BossSpec, new: BossSpec) -> str:
    if old == new:
        return text
    # TOML can spread a table over a file in more ways than tomlkit can edit.
    with suppress(TOMLKitError, ValueError):
        text = change_table(text, "boss", boss_table(old), boss_table(new))
        if parse_boss(tomllib.loads(text)["boss"], lambda key, why: None) == new:
            return text
    raise CannotRewriteError("its [boss] table is written in a way that the editor cannot change")
