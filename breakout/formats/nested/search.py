"""Finding the layouts in a parsed file, and telling them from lists that only look like one."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import islice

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
from breakout.formats.nested.tree import Form, Value
from breakout.formats.options import Options
from breakout.formats.report import FileReport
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
    content: Rows | list[Positioned] | None
    """None for a flat list whose width is not known."""
    doubt: str = ""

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
        named = self._likelihood_by_name()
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
        if self.content is None or is_narrow:
            is_possible = is_anonymous or named == Likelihood.NAMED
            return Likelihood.DOUBTFUL if is_possible else Likelihood.NONE
        if len(rows) == 1 and named < Likelihood.NAMED and not is_anonymous:
            return Likelihood.NONE
        return named

    def _likelihood_by_name(self) -> Likelihood:
        for key in self.keys:
            words = set(words_of(key[:100]))
            if words & _OTHER_WORDS:
                return Likelihood.DOUBTFUL
            if words & _LAYOUT_WORDS:
                return Likelihood.NAMED
        is_called_brick = isinstance(self.content, list) and brick_calls(self.value)
        return Likelihood.NAMED if is_called_brick else Likelihood.UNNAMED


def find_layouts(report: FileReport, root: Value, options: Options) -> list[Found]:
    """Those that `--layer` names, or else the likeliest, with a warning for each rival."""
    everything = list(islice(_search((root,), options), _MOST_LISTS + 1))
    if len(everything) > _MOST_LISTS:
        report.stop(everything[MAX_LEVELS].value.place, TOO_MANY_LEVELS)
    if options.layers and everything:
        options.note_use("layer")
        chosen = _named(report, everything, options.layers)
    else:
        ranked = [(found, found.likelihood) for found in everything]
        best = max((rank for _, rank in ranked), default=Likelihood.NONE)
        # What stands in the same position as a level is one, however odd it looks.
        roles = {found.role for found, rank in ranked if rank == best == Likelihood.NAMED}
        for index, (found, _) in enumerate(ranked):
            if found.role in roles and (found.content or not found.value.key):
                ranked[index] = found, best
        chosen = [found for found, rank in ranked if rank == best != Likelihood.NONE]
        _warn_of_missing_levels(report, chosen)
        for found, rank in ranked:
            if rank == best == Likelihood.DOUBTFUL and found.keys and found.content:
                report.warn(
                    found.value.place, f"took {found.label} as a layout, for want of a better"
                )
            elif rank == Likelihood.UNNAMED != best:
                advice = "; to read it, name it with --layer" if found.keys else ""
                message = f"{found.label} is left out, as other lists are named for levels{advice}"
                report.warn(found.value.place, message)
            elif Likelihood.DOUBTFUL == rank != best and _has_twin(found, chosen):
                report.warn(found.value.place, f"the grid {found.label} is left out")
    if len(chosen) > MAX_LEVELS:
        report.stop(chosen[MAX_LEVELS].value.place, TOO_MANY_LEVELS)
    return chosen


def _warn_of_missing_levels(report: FileReport, chosen: list[Found]) -> None:
    """A list of levels may have some that code makes."""
    taken = {value for found in chosen for value in found.path}
    lists = {value: None for found in chosen for value in found.path[:-1] if value.key}
    for value in lists:
        if not value.is_record and _LAYOUT_WORDS.intersection(words_of(value.key[:100])):
            for item in value.items:
                if item not in taken and (item.items or item.is_call):
                    report.warn(item.place, "this is left out: it has no layout written out")


def _has_twin(found: Found, chosen: list[Found]) -> bool:
    """A grid of the same height as a level's may hold its colours or its power-ups."""
    return isinstance(found.content, Rows) and any(
        isinstance(other.content, Rows) and len(other.content.rows) == len(found.content.rows)
        for other in chosen[:MAX_LEVELS]
    )


def _named(report: FileReport, everything: list[Found], wanted: list[str]) -> list[Found]:
    names = {key.casefold(): key for found in everything for key in found.keys}
    for name in wanted:
        if name.casefold() not in names:
            choices = f"use one of: {listed(list(names.values()))}" if names else "leave it out"
            report.stop(
                everything[0].value.place, f"--layer {quoted(name)} names no grid; {choices}"
            )
    keys = set(map(str.casefold, wanted))
    return [found for found in everything if not keys.isdisjoint(map(str.casefold, found.keys))]


def _search(path: tuple[Value, ...], options: Options) -> Iterator[Found]:
    value = path[-1]
    if calls := brick_calls(value):
        bricks = list(filter(None, calls))
        doubt = "bricks whose place is worked out by code are left out, as it is never run"
        yield Found(path, bricks, doubt if len(bricks) < len(calls) else "")
    elif found := _layout_at(path, options):
        yield found
        return
    for item in value.items:
        # The `[1]` of `[1] * 8` is only a part, but `x * 2, [[1]]` may be a call's arguments.
        is_part = value.form is Form.COMPUTED and not any(inner.items for inner in item.items)
        if (
            (item.items or item.form is Form.STRING)
            and not is_part
            and not (calls and item.is_call)
        ):
            yield from _search((*path, item), options)


def _stated_width(around: Value) -> int:
    width = around.count(WIDTH_KEYS) or 0
    return width if width <= MAX_COLUMNS else 0


def _layout_at(path: tuple[Value, ...], options: Options) -> Found | None:
    value = path[-1]
    if value.is_group:
        if bricks := labelled_bricks(value):
            return Found(path, bricks)
        if bricks := unlabelled_bricks(value, value.key):
            width = len(value.items[0].items)
            if options.columns != width:
                doubt = (
                    "took each line of this list as a brick's x and y; if they are rows of cells, "
                    f"add --columns {width}"
                )
                is_plain = value.items[0].items[0].number is None
                return Found(path, bricks, "" if is_plain else doubt)
            options.note_use("columns")
    if cells := grids.flat_cells(value) or grids.cells_in_string(value):
        stated = next(filter(None, (_stated_width(around) for around in reversed(path[:-1]))), 0)
        if options.columns:
            options.note_use("columns")
            return Found(path, grids.cut(cells, options.columns))
        if stated and len(cells) % stated == 0:
            return Found(path, grids.cut(cells, stated))
        written = grids.width_as_written(cells)
        return Found(path, grids.cut(cells, written) if written else None)
    rows = grids.rows_in(value)
    return Found(path, rows) if rows else None
