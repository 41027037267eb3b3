"""From a layout that was found to rows of symbols, and to what its records say besides."""

import re
from dataclasses import replace
from typing import NamedTuple

from breakout.formats.grid.cells import symbol_of
from breakout.formats.grid.lines import LONGEST_LINE, grid_text
from breakout.formats.layout import Layout, check_extent
from breakout.formats.legend import Entry, over_defaults, refine
from breakout.formats.nested.brick_lists import fit_bricks
from breakout.formats.nested.grids import ROW_NUMBER_KEYS
from breakout.formats.nested.records import Details, describe
from breakout.formats.nested.search import Found
from breakout.formats.report import FileReport, Place
from breakout.formats.symbols import spelled_out
from breakout.formats.syntax.tree import Form, Value
from breakout.formats.wording import counted
from breakout.game.level import MAX_COLUMNS, Cell, Level

LEGEND_KEY = re.compile("legend|key|(?:brick)?(?:palette|colou?r(?:s|map)|types)")

_MOST_ENTRIES = 256

OwnLegend = dict[str, Entry | None]


class Cells(NamedTuple):
    layout: Layout
    details: dict[Cell, Details]
    idle: dict[str, Value]
    """One field for each key of a brick that means nothing here."""


def own_legend(report: FileReport, holder: Value, *, is_whole_file: bool) -> OwnLegend:
    """What records such as `colors = {1: "red"}` say. One that only has a name is not followed."""
    legend: OwnLegend = {}
    for record in (item for item in holder.items if LEGEND_KEY.fullmatch(item.name)):
        if record.text.isidentifier() and record.form is Form.WORD and not is_whole_file:
            legend |= dict.fromkeys("abcdefghijklmnopqrstuvwxyz123456789")
        for item in record.items[:_MOST_ENTRIES] if record.is_record else ():
            symbol, details, _ = describe(item)
            entry = spelled_out(symbol)
            legend[item.key] = entry and _refined(report, entry, details, item.place)
    legend.pop("", None)
    return {**{symbol.swapcase(): entry for symbol, entry in legend.items()}, **legend}


def cells_of(report: FileReport, found: Found, legend: OwnLegend) -> Cells:
    every, lines = report.options.every, _in_their_places(report, found)
    if found.bricks:
        placed = fit_bricks(report, found.bricks, found.path[-2:][0])
        lines = [Value(Form.GROUP, *found.value.place) for _ in range(max(placed)[0] + 1)]
        if lost := [record for (_, column), record in placed.items() if column % (every or 1)]:
            report.warn(lost[0].place, f"--every leaves out {counted(len(lost), 'brick')}")
        for (row, column), record in sorted(placed.items()):
            gap = Value(Form.WORD, *record.place)
            lines[row].items += [*[gap] * (column - len(lines[row].items)), record]
    for line in lines:
        for value in (line, *line.items):
            if value.form is Form.COMPUTED:
                message = "this is worked out by code, which is never run; write out its cells"
                report.stop(value.place, message)
        is_endless = len(line.text.rstrip()) > LONGEST_LINE
        check_extent(len(lines), (MAX_COLUMNS + 1) * is_endless, line.place)
    if any(line.is_group for line in lines):
        return _of_values(
            [replace(line, items=line.items[:: every or 1]) for line in lines], legend
        )
    known = {symbol: entry for symbol, entry in legend.items() if entry} | report.options.legend
    grid = grid_text(
        [line.text.replace("\n", "") for line in lines], 0, over_defaults(known), every
    )
    if not grid.width:
        report.stop(lines[0].place, "these rows have no cells; write some, such as RRRR")
    places, in_grid = [line.place for line in lines], grid.locate

    def locate(cell: Cell) -> Place:
        return places[cell[0]][0], places[cell[0]][1] - 1 + in_grid(cell)[1]

    return Cells(Layout(grid.rows, locate, legend), {}, {})


def with_details(report: FileReport, level: Level, cells: Cells) -> Level:
    if not cells.details:
        return level
    rows, drops = list(map(list, level.cells)), dict(level.drops)
    entries: dict[tuple[Entry, Details], Entry] = {}
    for cell, details in cells.details.items():
        key = Entry(rows[cell[0]][cell[1]], drops.get(cell)), details
        if key not in entries:
            entries[key] = _refined(report, *key, cells.layout.locate(cell))
        rows[cell[0]][cell[1]], drop = entries[key]
        if drop:
            drops[cell] = drop
    return replace(level, cells=tuple(map(tuple, rows)), drops=drops, random_drops=not drops)


def _refined(report: FileReport, entry: Entry, details: Details, place: Place) -> Entry:
    """The file was written for another game, so a value that makes no sense here is no error."""
    return refine(entry, dict(details), lambda _, why: report.warn(place, f"left out: {why}"))


def _in_their_places(report: FileReport, found: Found) -> list[Value]:
    """A row with a number, as in `<Line Number="7">`, goes there, and those after it follow on."""
    numbers = [item.count(ROW_NUMBER_KEYS) for item in found.value.items[: len(found.rows)]]
    if not (given := [number for number in numbers if number is not None]):
        return found.rows
    placed: dict[int, Value] = {}
    first, index = min(*given, 1), -1
    for row, number in zip(found.rows, numbers, strict=True):
        index = index + 1 if number is None else number - first
        check_extent(index + 1, 0, row.place)
        if placed.setdefault(index, row) is not row:
            report.stop(row.place, f"row {index + first} is given twice; renumber one of them")
    blank = Value(Form.STRING, *found.rows[0].place)
    return [placed.get(index, blank) for index in range(max(placed) + 1)]


def _of_values(lines: list[Value], legend: OwnLegend) -> Cells:
    symbols = [[symbol_of(value.text) for value in line.items] for line in lines]
    details, idle = {}, dict[str, Value]()
    for row, line in enumerate(lines):
        for column, value in enumerate(line.items):
            if value.is_group:
                symbols[row][column], details[row, column], fields = describe(value)
                idle = {field.key or field.text: field for field in fields} | idle

    def locate(cell: Cell) -> Place:
        return [*lines[cell[0]].items[cell[1] :], lines[cell[0]]][0].place

    return Cells(Layout(symbols, locate, legend), details, idle)
