"""From a layout that was found to rows of symbols, and to what its records say besides."""

from dataclasses import replace
from typing import NamedTuple

from breakout.formats.grid.cells import column_of, symbol_of
from breakout.formats.grid.lines import grid_text
from breakout.formats.layout import Layout, check_extent
from breakout.formats.legend import Entry, Legend, refine
from breakout.formats.nested.brick_lists import fit_bricks
from breakout.formats.nested.grids import Rows
from breakout.formats.nested.records import Details, describe
from breakout.formats.nested.search import Found
from breakout.formats.nested.tree import Form, Value
from breakout.formats.report import FileReport, Place
from breakout.game.level import MAX_COLUMNS, Cell, Level

_LONGEST_ROW = 2000


class Cells(NamedTuple):
    layout: Layout
    details: dict[Cell, Details]
    idle: list[Value]
    """One field for each key that means nothing here."""


def cells_of(report: FileReport, found: Found, legend: Legend) -> Cells:
    if not isinstance(found.content, Rows):
        return _of_bricks(report, found)
    rows = _in_their_places(report, found.content)
    for row in rows:
        for value in (row, *row.items):
            if value.form is Form.COMPUTED:
                message = "this is worked out by code, which is never run; write out its cells"
                report.stop(value.place, message)
        width = len(row.items) or (MAX_COLUMNS + 1) * (len(row.text.rstrip()) > _LONGEST_ROW)
        check_extent(len(rows), width, row.place)
    if any(row.is_group for row in rows):
        return _of_values([list(row.items) for row in rows], [row.place for row in rows])
    return _of_strings(report, rows, legend)


def with_details(report: FileReport, level: Level, cells: Cells) -> Level:
    if not cells.details:
        return level
    rows, drops = list(map(list, level.cells)), dict(level.drops)
    entries: dict[tuple[Entry, Details], Entry] = {}
    for cell, details in cells.details.items():
        key = Entry(rows[cell[0]][cell[1]], drops.get(cell)), details
        if key not in entries:
            entries[key] = refined(report, *key, cells.layout.locate(cell))
        rows[cell[0]][cell[1]], drop = entries[key]
        if drop:
            drops[cell] = drop
    return replace(level, cells=tuple(map(tuple, rows)), drops=drops, random_drops=not drops)


def refined(report: FileReport, entry: Entry, details: Details, place: Place) -> Entry:
    """The file was written for another game, so a value that makes no sense here is no error."""
    return refine(entry, dict(details), lambda _, why: report.warn(place, f"left out: {why}"))


def _in_their_places(report: FileReport, content: Rows) -> list[Value]:
    """A row with a number goes there, and those after it follow on."""
    numbers = [number for number in content.numbers if number is not None]
    if not numbers:
        return content.rows
    placed: dict[int, Value] = {}
    first, index = min(*numbers, 1), -1
    for row, number in zip(content.rows, content.numbers, strict=True):
        index = index + 1 if number is None else number - first
        check_extent(index + 1, 0, row.place)
        if placed.setdefault(index, row) is not row:
            report.stop(row.place, f"row {index + first} is given twice; renumber one of them")
    blank = Value(Form.STRING, *content.rows[0].place)
    return [placed.get(index, blank) for index in range(max(placed) + 1)]


def _of_strings(report: FileReport, rows: list[Value], legend: Legend) -> Cells:
    lines = [row.text[:_LONGEST_ROW].replace("\n", "") for row in rows]
    grid = grid_text(lines, 1, legend)
    if not grid.width:
        report.stop(rows[0].place, "these rows have no cells; write some, such as RRRR")
    places, separator = [row.place for row in rows], grid.separator

    def locate(cell: Cell) -> Place:
        line, column = places[cell[0]]
        return line, column - 1 + column_of(lines[cell[0]], separator, cell[1])

    return Cells(Layout(grid.rows, locate), {}, [])


def _of_bricks(report: FileReport, found: Found) -> Cells:
    assert isinstance(found.content, list)
    placed = fit_bricks(report, found.content, found.path[-2:][0])
    rows: list[list[Value | None]] = [[] for _ in range(max(placed)[0] + 1)]
    for (row, column), record in sorted(placed.items()):
        rows[row] += [*[None] * (column - len(rows[row])), record]
    return _of_values(rows, [found.value.place] * len(rows))


def _of_values(rows: list[list[Value | None]], row_places: list[Place]) -> Cells:
    symbols: list[list[str]] = []
    details = {}
    idle: dict[str, Value] = {}
    for row, values in enumerate(rows):
        symbols.append([""] * len(values))
        for column, value in enumerate(values):
            if value and not value.is_group:
                symbols[row][column] = symbol_of(value.text)
            elif value:
                described = describe(value)
                symbols[row][column] = described.symbol
                if described.details:
                    details[row, column] = described.details
                for field in described.idle:
                    idle.setdefault(field.key, field)

    def locate(cell: Cell) -> Place:
        values = rows[cell[0]]
        value = values[cell[1]] if cell[1] < len(values) else None
        return value.place if value else row_places[cell[0]]

    return Cells(Layout(symbols, locate), details, list(idle.values()))
