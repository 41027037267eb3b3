"""Making levels of the layouts in JSON, XML, source code and tables of bricks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import islice

from breakout.formats.grid.cells import is_number
from breakout.formats.layout import Layout
from breakout.formats.legend import Legend, numbered_tiles, over_defaults
from breakout.formats.nested.brick_lists import labelled_bricks, unlabelled_bricks
from breakout.formats.nested.cells import (
    LEGEND_KEY,
    Cells,
    OwnLegend,
    cells_of,
    own_legend,
    with_details,
)
from breakout.formats.nested.choosing import choose_layouts, name_doubts
from breakout.formats.nested.fields import positions_to_try, rename_fields
from breakout.formats.nested.search import WIDTH_KEYS, Found, Likelihood
from breakout.formats.nested.statements import Statements
from breakout.formats.nested.table import parse_table
from breakout.formats.options import OptionValues, as_pairs
from breakout.formats.report import UNKNOWN_FORMAT, FileReport, PlacedError
from breakout.formats.sections import Section
from breakout.formats.sniffing import SOURCE_SUFFIXES
from breakout.formats.symbols import build_levels
from breakout.formats.syntax.code import parse_code
from breakout.formats.syntax.elements import parse_elements
from breakout.formats.syntax.tree import Form, Value
from breakout.formats.wording import listed

_NAME_KEYS = ("name", "title", "levelname")
_AUTHOR_KEYS = ("author", "creator")
_HARMLESS_KEYS = {
    *("id", "level", "number", "index", "version", "rows", "height", "brickwidth", "brickheight"),
    *("size", *_NAME_KEYS, *_AUTHOR_KEYS, *WIDTH_KEYS),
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


def is_brick_table(report: FileReport, section: Section) -> bool:
    """Whether plain text has a line for each brick, and not for each row."""
    options, table = report.options, parse_table(section, {}, most=50)
    if options.fields or labelled_bricks(table):
        return True
    numbers = {cell.text for row in table.items for cell in row.items if cell.number is not None}
    # In these grids, large numbers are the names of tiles.
    has_tiles = "-1" in numbers or any(len(cell) > 1 for cell in numbers & options.legend.keys())
    if report.path.suffix.lower() == ".lvl":
        has_tiles |= all(cell.text in numbers for row in table.items for cell in row.items)
    widths = {len(row.items) for row in table.items}
    if has_tiles or options.every or len(widths) != 1 or not unlabelled_bricks(table):
        return False
    report.used.add("columns")
    return widths != {options.columns}


def read_nested(report: FileReport, syntax: str, sections: list[Section]) -> None:
    """`syntax` is `json`, `xml`, `source`, or `text` for a table of bricks."""
    report.format = syntax
    report.used.add("every")
    chosen = [found for section in sections for found in _layouts_in(report, section)]
    # Other data may look like a grid. If it does not load, it must not spoil its folder.
    if syntax != "text" and all(found.likelihood < Likelihood.NAMED for found in chosen):
        report.format = UNKNOWN_FORMAT
    legend_in = cache(partial(own_legend, report))
    grids = []
    for found in chosen:
        name_doubts(report, found)
        legend: OwnLegend = {}
        for holder in found.path[:-1]:  # The record nearest to a layout wins.
            legend |= legend_in(holder, is_whole_file=holder is found.path[0])
        grids.append(cells_of(report, found, legend))
    layouts = [cells.layout for cells in grids]
    levels = build_levels(report, layouts, _meanings(report, layouts))
    is_list = all(found.bricks for found in chosen)
    report.format = f"{syntax}-{'bricks' if is_list else 'rows'}"
    for index, (found, cells, level) in enumerate(zip(chosen, grids, levels, strict=True)):
        name = _name(index, chosen) or report.name_of_level(index, len(chosen))
        level = replace(with_details(report, level, cells), name=name, author=_author(found))
        report.add_level(level, cells.layout.locate)
    _warn_of_level_keys(report, chosen, is_code=syntax == "source")
    _warn_of_brick_keys(report, grids)


def _layouts_in(report: FileReport, section: Section) -> list[Found]:
    syntax, fields, (text, top, _) = report.format, report.options.fields, section
    comment = "//" if syntax == "json" else SOURCE_SUFFIXES.get(report.path.suffix.lower(), "")
    if syntax == "text":
        root = parse_table(section, fields)
    elif syntax == "xml":
        is_part = report.options.lines and "<?" not in text
        root = parse_elements(f"<part>{text}</part>" if is_part else text, top)
    else:
        root = parse_code(text, comment, top, is_json=syntax == "json")
    if syntax == "source":
        Statements(text, top, first_index=int(comment == "--")).join(root)
    if fields and (missing := fields.keys() - rename_fields(root, fields)):
        sources = listed(sorted(fields[field] for field in missing))
        report.stop((top, 1), f"no brick with a number for x and y has {sources}; correct --fields")
    report.used.add("fields")
    if chosen := choose_layouts(report, root):
        return chosen
    report.format, (what, example) = UNKNOWN_FORMAT, _EXAMPLES[syntax]
    raise PlacedError(
        (top, 1),
        f"this seems to be {what} with no layout written out in it; a level needs rows of "
        f"cells, as in {example}, or a list of bricks that each have an x and a y",
        *islice(positions_to_try(root), 1),
    )


def _meanings(report: FileReport, layouts: Sequence[Layout]) -> Legend:
    """Where `-1` is the only way of saying empty, the other numbers are those of tiles."""
    symbols = {cell for each in layouts for row in each.rows for cell in {*row} - {*each.legend}}
    numbers = set(filter(is_number, symbols))
    are_tiles = "-1" in numbers and ("0" not in numbers or max(map(int, numbers)) > 9)
    is_free = "-1" not in report.options.legend
    return over_defaults(numbered_tiles(numbers) if are_tiles and is_free else {})


def _name(index: int, chosen: list[Found]) -> str:
    """A name beside the layout, or else the key that it stands under, unless that says nothing."""
    records = list(_own_records(index, chosen))
    for value in records:
        field = value.field(_NAME_KEYS)
        if field and field.form is Form.STRING and field.text.strip():
            return field.text.strip()
    named = (value for value in [chosen[index].value, *records] if len(chosen) > 1)
    return next((value.key for value in named if not _GENERAL_NAME.fullmatch(value.name)), "")


def _own_records(index: int, chosen: list[Found]) -> Iterator[Value]:
    """The groups round a layout that hold no other, from the inside out."""
    neighbours = chosen[max(index - 1, 0) : index] + chosen[index + 1 : index + 2]
    for value in reversed(chosen[index].path[:-1]):
        if any(value in other.path for other in neighbours):
            return
        yield value


def _author(found: Found) -> str:
    fields = (value.field(_AUTHOR_KEYS) for value in reversed(found.path[:-1]))
    return next((field.text.strip() for field in fields if field and field.form is Form.STRING), "")


def _warn_of_level_keys(report: FileReport, chosen: list[Found], *, is_code: bool) -> None:
    """A program's other variables are no keys of a level, but a level's own record has some."""
    taken = {value for found in chosen for value in found.path}
    around = (found.path[1:-1][-1:] if is_code else found.path[:-1] for found in chosen)
    idle = [
        item
        for value in dict.fromkeys(value for values in around for value in values)
        if not is_code or value.field(_NAME_KEYS)
        for item in value.items
        if item.key and item not in taken and item.name not in _HARMLESS_KEYS
        if not (LEGEND_KEY.fullmatch(item.name) and item.is_record)
    ]
    if keys := list(dict.fromkeys(item.key for item in idle)):
        report.warn(
            min(item.place for item in idle),
            f"{listed(keys)} {'has' if len(keys) == 1 else 'have'} no effect here; to give a level "
            "more than its bricks, convert it to TOML",
        )


def _warn_of_brick_keys(report: FileReport, grids: list[Cells]) -> None:
    idle = {key: field for cells in grids[::-1] for key, field in cells.idle.items()}
    fields = report.options.fields
    for key, field in islice(idle.items(), 10):
        is_column = bool(re.fullmatch(r"[1-9][0-9]?", key))
        meanings = ("hits", "kind") if is_column else ("kind",) if key.isidentifier() else ()
        offers = [
            OptionValues(fields=as_pairs(fields | {meaning: key}))
            for meaning in meanings
            if meaning not in fields and not field.is_group
        ]
        what = f"column {key}" if is_column else listed([key])
        report.warn(field.place, f"a brick's {what} has no effect here", *offers)
