"""Finding all in a parsed file that could be a layout, and judging how likely each is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from itertools import groupby

from breakout.formats.nested import brick_lists, grids
from breakout.formats.nested.records import rgb_color
from breakout.formats.report import FileReport
from breakout.formats.syntax.tree import Form, Value
from breakout.formats.wording import quoted, words_of
from breakout.game.level import MAX_COLUMNS

WIDTH_KEYS = {
    f"{prefix}{noun}"
    for prefix in ("", "num", "n", "grid", "level", "map", "brick")
    for noun in ("columns", "cols", "width", "w")
} - {"brickwidth", "brickw"}
LAYOUT_WORDS = (
    "level lvl stage round layout map tilemap grid board pattern brick block row line matrix tile"
)
_OTHER_WORDS = (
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
    """It has rows or bricks, or neither if it is one flat list whose width is not known."""

    path: tuple[Value, ...]
    """From the whole file down to the layout."""
    rows: list[Value] = field(default_factory=list)
    bricks: list[brick_lists.Positioned] = field(default_factory=list)
    doubt: str = ""
    widths: Sequence[int] = ()
    """Each `--columns` that may settle the doubt."""

    @property
    def value(self) -> Value:
        return self.path[-1]

    @property
    def is_flat(self) -> bool:
        return not (self.rows or self.bricks)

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
        rows, is_named = self.rows, self.by_name == Likelihood.NAMED
        if grids.reads_as_words(rows):
            is_sure = self.value.name in ("layout", "rows", "row", "grid", "pattern")
            return Likelihood.UNNAMED if is_sure else Likelihood.NONE
        is_argument = self.value.is_call and not has_word(self.value.text, LAYOUT_WORDS)
        if (rows and all(map(rgb_color, rows))) or (is_argument and not is_named):
            return Likelihood.NONE
        is_possible = is_named or (not self.keys and len(self.path) == 1)
        if self.is_flat or (rows and max(len(row.items or row.text) for row in rows) < 2):
            return Likelihood.DOUBTFUL if is_possible else Likelihood.NONE
        return self.by_name if is_possible or len(rows) != 1 else Likelihood.NONE

    @cached_property
    def by_name(self) -> Likelihood:
        for key in self.keys:
            if has_word(key, _OTHER_WORDS):
                return Likelihood.DOUBTFUL
            if has_word(key, LAYOUT_WORDS):
                return Likelihood.NAMED
        is_called_brick = self.bricks and brick_lists.brick_calls(self.value)
        return Likelihood.NAMED if is_called_brick else Likelihood.UNNAMED


def has_word(name: str, words: str) -> bool:
    """Or its plural."""
    forms = (
        (word, word.removesuffix("s"), word.removesuffix("es")) for word in words_of(name[:99])
    )
    return any(not set(each).isdisjoint(words.split()) for each in forms)


def search(path: tuple[Value, ...], report: FileReport) -> Iterator[Found]:
    value = path[-1]
    if calls := brick_lists.brick_calls(value):
        doubt = "bricks whose place is worked out by code are left out, as it is never run"
        yield Found(path, bricks=list(filter(None, calls)), doubt=doubt * (None in calls))
    elif found := _bricks_at(path, report) or _rows_at(path, report):
        yield found
        return
    for item in value.items:
        # The `[1]` of `[1] * 8` is only a part, but `x * 2, [[1]]` may be a call's arguments.
        is_part = value.form is Form.COMPUTED and not any(inner.items for inner in item.items)
        may_hold_one = item.items or item.form is Form.STRING
        if may_hold_one and not is_part and not (calls and item.is_call):
            yield from search((*path, item), report)


def _bricks_at(path: tuple[Value, ...], report: FileReport) -> Found | None:
    value = path[-1]
    if not value.is_group or value.is_record or not value.items:
        return None
    if bricks := brick_lists.labelled_bricks(value):
        is_all = len(bricks) >= sum(bool(item.items) for item in value.items)
        doubt = "" if is_all else "some of this list has no x or no y, and is left out"
        return Found(path, bricks=bricks, doubt=doubt)
    if report.options.every or not (bricks := brick_lists.unlabelled_bricks(value)):
        return None
    report.used.add("columns")
    first = value.items[0].items
    doubt = "took each line of this list as a brick's x and y, though it may be a row of cells"
    found = Found(path, [], bricks, "" if first[0].number is None else doubt, [len(first)])
    return None if report.options.columns == len(first) else found


def _rows_at(path: tuple[Value, ...], report: FileReport) -> Found | None:
    value = path[-1]
    if not (cells := grids.flat_cells(value)) and (rows := grids.rows_in(value)):
        return _unless_each_is_a_level(Found(path, rows), report)
    if not (cells := cells or grids.cells_in_string(value, has_word(value.name, LAYOUT_WORDS))):
        return None
    report.used.add("columns")
    every = report.options.every or 1
    count = len(cells) // every
    widths = [around.count(WIDTH_KEYS) or 0 for around in path[-2::-1]]
    widths += [size for size in [path[-2:][0].count({"size"})] if size and size * size == count]
    stated = next((width for width in widths if 0 < width <= MAX_COLUMNS), count + 1)
    width = every * (report.options.columns or (0 if count % stated else stated))
    if width := width or _cells_on_each_line(cells):
        rows_of_cells = (cells[at : at + width] for at in range(0, len(cells), width))
        rows = [Value(Form.GROUP, *row[0].place, items=row) for row in rows_of_cells]
        doubt = f"these {len(cells):,} values do not fill rows of {width}, so the last is short"
        return Found(path, rows, doubt=doubt if len(cells) % width else "")
    fitting = [each for each in range(3, MAX_COLUMNS + 1) if each < count <= each * each]
    doubt = f"this list has {count:,} cells but does not say where its rows end; give --columns"
    return Found(path, doubt=doubt, widths=[each for each in fitting if not count % each][:3])


def _unless_each_is_a_level(found: Found, report: FileReport) -> Found | None:
    """Rows that are each written as a block of lines are taken for levels, given `--columns`."""
    width = _cells_on_each_line(found.rows[0].items)
    if not width or any(_cells_on_each_line(row.items) != width for row in found.rows):
        return found
    report.used.add("columns")
    if report.options.columns:
        return None if report.options.columns == width else found
    doubt = "took each block of lines as one row, though it may be a level"
    return replace(found, doubt=doubt, widths=[width])


def _cells_on_each_line(cells: list[Value]) -> int:
    """0 unless there are several lines, each with the same number of cells."""
    counts = {len(list(line)) for _, line in groupby(cells, lambda cell: cell.line)}
    return min(counts) if len(counts) == 1 and 1 < min(counts) < len(cells) else 0
