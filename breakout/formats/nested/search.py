"""Finding the layouts in a parsed file, and telling them from lists that only look like one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import islice
from math import isqrt

from breakout.formats.limits import MAX_LEVELS, TOO_MANY_LEVELS
from breakout.formats.nested import grids
from breakout.formats.nested.brick_lists import (
    Positioned,
    brick_calls,
    labelled_bricks,
    unlabelled_bricks,
)
from breakout.formats.nested.grids import Rows
from breakout.formats.nested.records import rgb_color
from breakout.formats.options import OptionValues
from breakout.formats.report import UNKNOWN_FORMAT, FileReport
from breakout.formats.syntax.tree import Form, Value
from breakout.formats.wording import listed, quoted, words_of
from breakout.game.level import MAX_COLUMNS

_MOST_LISTS = 3 * MAX_LEVELS
"""A level may have some lists beside its layout."""

WIDTH_KEYS = {
    f"{prefix}{noun}"
    for prefix in ("", "num", "n", "grid", "level", "map", "brick")
    for noun in ("columns", "cols", "width", "w")
} - {"brickwidth", "brickw"}


def _with_plurals(words: str) -> set[str]:
    return {word + ending for word in words.split() for ending in ("", "s", "es")}


_LAYOUT_WORDS = _with_plurals(
    "level lvl stage round layout map tilemap grid board pattern brick block row line matrix tile"
)
_OTHER_WORDS = _with_plurals(
    "color colour palette name title text message sound note melody music font sprite image icon "
    "key direction dir offset vertex vertice score power powerup bonus drop gift item enemy enemie "
    "ball paddle speed size point star particle button menu"
)
_OF_A_GAME = re.compile("(?i)brick|paddle|breakout|arkanoid")
_OF_A_LEVEL = _with_plurals("level lvl stage layout wall progmem")


class Likelihood(IntEnum):
    """That a list is a level, going by its name and what it holds."""

    NONE = 0
    DOUBTFUL = 1
    UNNAMED = 2
    NAMED = 3


@dataclass(eq=False)
class Found:
    path: tuple[Value, ...]
    """From the whole file down to the layout."""
    content: Rows | list[Positioned]
    doubt: str = ""
    changes: tuple[OptionValues, ...] = ()
    is_flat: bool = False
    """Whether it is one list whose width is not known. Its `content` then has no rows."""

    @property
    def value(self) -> Value:
        return self.path[-1]

    @property
    def keys(self) -> list[str]:
        """The names that it stands under, the nearest first."""
        return [value.key for value in reversed(self.path) if value.key]

    @property
    def role(self) -> tuple[str, ...]:
        """The same for the levels of one list."""
        return tuple(value.key for value in self.path)

    @property
    def label(self) -> str:
        return quoted(self.keys[0]) if self.keys else "this list"

    @cached_property
    def likelihood(self) -> Likelihood:
        rows = self.content.rows if isinstance(self.content, Rows) else []
        named = self.by_name
        if grids.reads_as_words(rows):
            is_sure = self.keys and self.value.name in ("layout", "rows", "row", "grid", "pattern")
            return Likelihood.UNNAMED if is_sure else Likelihood.NONE
        if rows and all(map(rgb_color, rows)):
            return Likelihood.NONE
        is_anonymous = not self.keys and len(self.path) == 1
        is_narrow = rows and max(len(row.items or row.text) for row in rows) < 2
        names_layout = not _LAYOUT_WORDS.isdisjoint(words_of(self.value.text[:100]))
        if self.value.is_call and not names_layout and named < Likelihood.NAMED:
            return Likelihood.NONE
        if self.is_flat or is_narrow:
            is_possible = is_anonymous or named == Likelihood.NAMED
            return Likelihood.DOUBTFUL if is_possible else Likelihood.NONE
        if len(rows) == 1 and named < Likelihood.NAMED and not is_anonymous:
            return Likelihood.NONE
        return named

    @property
    def by_name(self) -> Likelihood:
        for key in self.keys:
            words = set(words_of(key[:100]))
            if words & _OTHER_WORDS:
                return Likelihood.DOUBTFUL
            if words & _LAYOUT_WORDS:
                return Likelihood.NAMED
        is_called_brick = isinstance(self.content, list) and brick_calls(self.value)
        return Likelihood.NAMED if is_called_brick else Likelihood.UNNAMED


def find_layouts(report: FileReport, root: Value) -> list[Found]:
    """Those that `--layer` names, or else the likeliest, with a warning for each rival."""
    options = report.options
    everything = list(islice(_search((root,), report), _MOST_LISTS + 1))
    if len(everything) > _MOST_LISTS:
        report.stop(everything[MAX_LEVELS].value.place, TOO_MANY_LEVELS)
    if "x" in options.fields:
        everything = [found for found in everything if isinstance(found.content, list)]
    choose = _named if options.layers and everything else _likeliest
    chosen = choose(report, everything)
    if len(chosen) > MAX_LEVELS:
        report.stop(chosen[MAX_LEVELS].value.place, TOO_MANY_LEVELS)
    if all(found.value.step.isdecimal() and found.keys == chosen[0].keys for found in chosen):
        chosen.sort(key=lambda found: found.value.step.zfill(9))  # As in `levels[2] = ...`.
    for found in chosen:
        if found.is_flat and found.likelihood < Likelihood.NAMED:
            report.format = UNKNOWN_FORMAT
        if found.doubt:
            (report.stop if found.is_flat else report.warn)(
                found.value.place, found.doubt, *found.changes
            )
        parts = [*found.path, *(found.content.rows if isinstance(found.content, Rows) else ())]
        is_operand = any(value.form is Form.COMPUTED for value in found.path[-3:-1])
        if is_operand or any(value.is_changed for value in parts):
            message = (
                f"code changes or repeats {found.label}, but is never run, so it was read just"
            )
            report.warn(
                found.value.place, f"{message} as it is written; write out the finished rows"
            )
    return chosen


def _likeliest(report: FileReport, everything: list[Found]) -> list[Found]:
    best = max((found.likelihood for found in everything), default=Likelihood.NONE)
    # What stands in the same position as a level is one, however odd it looks.
    roles = {found.role for found in everything if found.likelihood == best == Likelihood.NAMED}
    chosen = [
        found
        for found in everything
        if found.likelihood == best != Likelihood.NONE
        or (found.role in roles and not (found.is_flat and found.value.key))
    ]
    # A blank grid with a key of its own is a layer that was never drawn on.
    drawn = [found for found in chosen if best == Likelihood.NAMED or not _is_blank_layer(found)]
    chosen = drawn or chosen
    _warn_of_missing_levels(report, chosen)
    is_any_program = report.format == "source" and not _OF_A_GAME.search(report.text)
    for found in chosen if not (report.options.lines or report.options.fields) else ():
        is_last_resort = best == Likelihood.DOUBTFUL and found.keys
        if not found.is_flat and (
            is_last_resort or (is_any_program and _is_mere_data(report, found))
        ):
            message = f"took {found.label} as a layout, though nothing says that it is one"
            report.warn(found.value.place, message, *_by_layer(found))
    # A grid of the same height as a level's may hold its colours or its power-ups.
    heights = {len(found.content.rows) for found in chosen if isinstance(found.content, Rows)}
    for found in everything:
        is_twin = isinstance(found.content, Rows) and len(found.content.rows) in heights
        is_rival = found.likelihood >= (Likelihood.DOUBTFUL if is_twin else Likelihood.UNNAMED)
        if is_rival and found.likelihood < best and found.role not in roles:
            message = f"{found.label} is left out, as other lists are more like levels"
            report.warn(found.value.place, message, *_by_layer(found))
    return chosen


def _by_layer(found: Found) -> list[OptionValues]:
    return [{"layer": key} for key in found.keys[:1]]


def _is_blank_layer(found: Found) -> bool:
    rows = found.content.rows if isinstance(found.content, Rows) and found.value.key else []
    cells = {cell for row in rows for cell in [each.text for each in row.items] or row.text}
    return len(cells) == 1 and cells <= {"", " ", "_", ".", "-", "0"}


def _is_mere_data(report: FileReport, found: Found) -> bool:
    """Any program has lists. A level is called one, or else is most of its file."""
    names = [value.key or value.text for value in found.path if value.items]
    if _OF_A_LEVEL.intersection(
        word for name in (*names, *found.keys) for word in words_of(name[:100])
    ):
        return False
    rows = found.content.rows if isinstance(found.content, Rows) else [found.value]
    is_most = 2 * (rows[-1].line - found.value.line + 2) > report.text.rstrip().count("\n")
    is_called_else = found.by_name < Likelihood.NAMED and any(map(str.isidentifier, found.keys))
    return is_called_else or not is_most


def _warn_of_missing_levels(report: FileReport, chosen: list[Found]) -> None:
    """A list of levels may have some that code makes."""
    taken = {value for found in chosen for value in found.path}
    lists = {value: None for found in chosen for value in found.path[:-1] if value.key}
    for value in lists:
        if not value.is_record and _LAYOUT_WORDS.intersection(words_of(value.key[:100])):
            for item in value.items:
                if item not in taken and (item.items or item.is_call):
                    report.warn(item.place, "this is left out: it has no layout written out")


def _named(report: FileReport, everything: list[Found]) -> list[Found]:
    report.used.add("layer")
    wanted = report.options.layers
    names = {key.casefold(): key for found in everything for key in found.keys}
    for name in wanted:
        if name.casefold() not in names:
            choices = f"use one of: {listed(list(names.values()))}" if names else "leave it out"
            message = f"--layer {quoted(name)} names no grid; {choices}"
            report.stop(everything[0].value.place, message)
    keys = set(map(str.casefold, wanted))
    return [found for found in everything if not keys.isdisjoint(map(str.casefold, found.keys))]


def _search(path: tuple[Value, ...], report: FileReport) -> Iterator[Found]:
    value = path[-1]
    if calls := brick_calls(value):
        bricks = list(filter(None, calls))
        doubt = "bricks whose place is worked out by code are left out, as it is never run"
        yield Found(path, bricks, doubt if len(bricks) < len(calls) else "")
    elif found := _layout_at(path, report):
        yield found
        return
    for item in value.items:
        # The `[1]` of `[1] * 8` is only a part, but `x * 2, [[1]]` may be a call's arguments.
        is_part = value.form is Form.COMPUTED and not any(inner.items for inner in item.items)
        may_hold_one = item.items or item.form is Form.STRING
        if may_hold_one and not is_part and not (calls and item.is_call):
            yield from _search((*path, item), report)


def _layout_at(path: tuple[Value, ...], report: FileReport) -> Found | None:
    value, columns = path[-1], report.options.columns
    if value.is_group and (bricks := labelled_bricks(value)):
        return Found(path, bricks)
    if (
        value.is_group
        and not report.options.every
        and (bricks := unlabelled_bricks(value, value.key))
    ):
        report.used.add("columns")
        first = value.items[0].items
        if columns != len(first):
            doubt = (
                "took each line of this list as a brick's x and y, though it may be a row of cells"
            )
            return Found(
                path, bricks, doubt * (first[0].number is not None), ({"columns": len(first)},)
            )
    if rows := grids.rows_in(value) if not (cells := grids.flat_cells(value)) else None:
        return Found(path, rows)
    is_named = (
        value.name in _LAYOUT_WORDS and len(value.text) > 8 and not grids.reads_as_words([value])
    )
    if not (cells := cells or grids.cells_in_string(value, by_characters=is_named)):
        return None
    every = report.options.every or 1
    count, widths = len(cells) // every, (around.count(WIDTH_KEYS) or 0 for around in path[-2::-1])
    stated = next((width for width in widths if 0 < width <= MAX_COLUMNS), 0)
    if path[-2:][0].count({"size"}) == isqrt(count) and isqrt(count) ** 2 == count:
        stated = stated or isqrt(count)
    report.used.add("columns")
    width = every * (columns or (stated if stated and not count % stated else 0))
    if width := width or grids.width_as_written(cells) or 0:
        return Found(path, grids.cut(cells, width))
    fitting = (each for each in range(max(isqrt(count), 3), MAX_COLUMNS + 1) if not count % each)
    doubt = f"this list has {count:,} cells but does not say where its rows end"
    change: OptionValues = {"columns": next(fitting, min(count or 1, MAX_COLUMNS))}
    return Found(path, Rows([]), doubt, (change,), is_flat=True)
