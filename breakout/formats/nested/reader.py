"""Making levels of the layouts in JSON, XML, source code and tables of bricks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import isqrt

from breakout.formats.layout import Layout
from breakout.formats.legend import EMPTY, Entry, Legend, numbered_brick, over_defaults
from breakout.formats.nested import search
from breakout.formats.nested.brick_lists import labelled_bricks, unlabelled_bricks
from breakout.formats.nested.cells import Cells, cells_of, with_details
from breakout.formats.nested.code import parse_code
from breakout.formats.nested.elements import parse_elements
from breakout.formats.nested.own_legends import OwnLegends
from breakout.formats.nested.search import Found, Likelihood, find_layouts
from breakout.formats.nested.statements import join_statements
from breakout.formats.nested.table import parse_table
from breakout.formats.nested.tree import Form, Value
from breakout.formats.options import Options
from breakout.formats.report import UNKNOWN_FORMAT, WHOLE_FILE, FileReport
from breakout.formats.signatures import SOURCE_SUFFIXES
from breakout.formats.symbols import build_levels
from breakout.formats.wording import listed
from breakout.game.level import MAX_COLUMNS

_NAME_KEYS = ("name", "title", "levelname")
_AUTHOR_KEYS = ("author", "creator")
_HARMLESS_KEYS = {
    *("id", "level", "number", "index", "version", "rows", "height", "brickwidth", "brickheight"),
    *(*_NAME_KEYS, *_AUTHOR_KEYS, *search.WIDTH_KEYS),
}
_GENERAL_NAME = re.compile(
    r"(?:(?:level|brick|tile)?(?:level|stage|layout|map|grid|board|pattern|brick|block|row|line|"
    r"matrix|tile|data|cell|content|export|default|position)?s?|\d+)"
)
_EXAMPLES = {
    "json": ("JSON", '{"rows": [[1, 0, 1], [2, 2, 2]]}'),
    "xml": ("XML", "<level><row>1.1</row><row>222</row></level>"),
    "source": ("source code, which is never run,", "level = [[1, 0, 1], [2, 2, 2]]"),
    "text": ("a table", "1,0,1"),
}


def is_brick_table(report: FileReport, options: Options) -> bool:
    """Whether plain text has a line for each brick, and not for each row."""
    table = parse_table(report, sample=True)
    if labelled_bricks(table):
        return True
    numbers = {cell.text for row in table.items for cell in row.items if cell.number is not None}
    # In these grids, large numbers are the names of tiles.
    has_tiles = "-1" in numbers or any(len(cell) > 1 for cell in numbers & options.legend.keys())
    if report.path.suffix.lower() == ".lvl":
        has_tiles |= all(cell.text in numbers for row in table.items for cell in row.items)
    is_even = len({len(row.items) for row in table.items}) == 1
    if has_tiles or not is_even or not unlabelled_bricks(table, ""):
        return False
    if options.columns == len(table.items[0].items):
        options.note_use("columns")
        return False
    return True


def read_nested(report: FileReport, syntax: str, default_name: str, options: Options) -> None:
    """`syntax` is `json`, `xml`, `source`, or `text` for a table of bricks."""
    report.format = syntax
    root = _parse(report, syntax)
    chosen = find_layouts(report, root, options)
    # Other data may look like a grid. If it does not load, it must not spoil its folder.
    if syntax != "text" and all(found.likelihood < Likelihood.NAMED for found in chosen):
        report.format = UNKNOWN_FORMAT
    if not chosen:
        what, example = _EXAMPLES[syntax]
        report.stop(
            WHOLE_FILE,
            f"this seems to be {what} with no layout written out in it; a level needs rows of "
            f"cells, as in {example}, or a list of bricks that each have an x and a y",
        )
    for found in chosen:
        _check_found(report, found)
    legends = OwnLegends(report, options)
    grids = [
        cells_of(report, found, over_defaults({**legends.of(found), **options.legend}))
        for found in chosen
    ]
    layouts = [
        legends.applied(found, cells.layout) for found, cells in zip(chosen, grids, strict=True)
    ]
    levels = build_levels(report, layouts, _meanings(layouts, legends.entries, options), options)
    is_list = all(isinstance(found.content, list) for found in chosen)
    report.format = f"{syntax}-{'bricks' if is_list else 'rows'}"
    for number, (found, cells, level) in enumerate(zip(chosen, grids, levels, strict=True), 1):
        fallback = f"{default_name} {number}" if len(chosen) > 1 else default_name
        name, author = _name(found, chosen) or fallback, _author(found)
        level = replace(with_details(report, level, cells), name=name, author=author)
        report.add_level(level, cells.layout.locate)
    _warn_of_idle_keys(report, chosen, grids, legends.records, is_code=syntax == "source")


def _parse(report: FileReport, syntax: str) -> Value:
    if syntax == "xml":
        return parse_elements(report.text)
    if syntax == "text":
        return parse_table(report)
    comment = "//" if syntax == "json" else SOURCE_SUFFIXES.get(report.path.suffix.lower(), "")
    root = parse_code(report, comment, is_json=syntax == "json")
    if syntax == "source":
        join_statements(root)
    return root


def _check_found(report: FileReport, found: Found) -> None:
    if found.doubt:
        report.warn(found.value.place, found.doubt)
    if found.content is None:
        count = len(found.value.items)
        widths = (
            width for width in range(max(isqrt(count), 3), MAX_COLUMNS + 1) if count % width == 0
        )
        report.stop(
            found.value.place,
            f"{found.label} has {count:,} cells but does not say where its rows end; give their "
            f"length, as in --columns {next(widths, min(count, MAX_COLUMNS))}",
        )


def _meanings(layouts: Sequence[Layout], own: Legend, options: Options) -> Legend:
    """Where `-1` is the only way of saying empty, the other numbers are those of tiles."""
    symbols = {symbol for layout in layouts for row in layout.rows for symbol in row}
    numbers = {int(symbol) for symbol in symbols if re.fullmatch(r"-?[0-9]{1,9}", symbol)}
    if -1 in numbers and "-1" not in options.legend and (0 not in numbers or max(numbers) > 9):
        tiles = {str(number): Entry(numbered_brick(number)) for number in numbers}
        return over_defaults({**tiles, "-1": EMPTY, **own})
    return over_defaults(own)


def _name(found: Found, chosen: list[Found]) -> str:
    """A name beside the layout, or else the key that it stands under, unless that says nothing."""
    for value in _own_records(found, chosen):
        field = value.field(_NAME_KEYS)
        if field and field.form is Form.STRING and field.text.strip():
            return field.text.strip()
    if len(chosen) > 1:
        for value in [found.value, *_own_records(found, chosen)]:
            if not _GENERAL_NAME.fullmatch(value.name):
                return value.key
    return ""


def _own_records(found: Found, chosen: list[Found]) -> Iterator[Value]:
    """The groups round a layout that hold no other, from the inside out."""
    index = chosen.index(found)
    neighbours = chosen[max(index - 1, 0) : index] + chosen[index + 1 : index + 2]
    for value in reversed(found.path[:-1]):
        if any(value in other.path for other in neighbours):
            return
        yield value


def _author(found: Found) -> str:
    fields = (value.field(_AUTHOR_KEYS) for value in reversed(found.path[:-1]))
    return next((field.text.strip() for field in fields if field and field.form is Form.STRING), "")


def _warn_of_idle_keys(
    report: FileReport, chosen: list[Found], grids: list[Cells], used: list[Value], *, is_code: bool
) -> None:
    """A program's other variables are no keys of a level, but a level's own record has some."""
    taken = {id(value) for found in chosen for value in found.path} | set(map(id, used))
    around = {
        id(value): value
        for found in chosen
        for value in (found.path[1:-1][-1:] if is_code else found.path[:-1])
        if not is_code or value.field(_NAME_KEYS)
    }
    idle = [
        item
        for value in around.values()
        for item in value.items
        if item.key and id(item) not in taken and item.name not in _HARMLESS_KEYS
    ]
    idle += [field for cells in grids for field in cells.idle]
    if idle:
        keys = list(dict.fromkeys(item.key or item.text for item in idle))
        report.warn(
            min(item.place for item in idle),
            f"{listed(keys)} {'has' if len(keys) == 1 else 'have'} no effect here; to give a level "
            "more than its bricks, convert it to TOML",
        )
