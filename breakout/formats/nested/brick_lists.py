"""Lists of bricks that each have an x and a y."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import isnan, nan
from statistics import median, median_low
from typing import NamedTuple

from breakout.formats.fitting import Axis, Extent, fit_axis, snap
from breakout.formats.layout import check_extent
from breakout.formats.legend import EMPTY
from breakout.formats.limits import MAX_OBJECTS, TOO_MANY_OBJECTS
from breakout.formats.nested import records
from breakout.formats.report import FileReport
from breakout.formats.symbols import spelled_out
from breakout.formats.syntax.tree import Form, Value
from breakout.formats.wording import words_of
from breakout.game.level import Cell

_LEAST_PITCH = 5
"""Whole numbers that lie closer together than this count cells, and not pixels."""
_FARTHEST = 10**12
_NOWHERE = Extent(nan, nan, 0, 0)
"""For a record that lacks its position, until its list is known to be a level."""
_BRICK_WORDS = {"brick", "bricks", "block", "blocks"}
_POSITION_WORDS = {"pos", "position", "positions", "coords", "coordinates", "points"}


class Positioned(NamedTuple):
    extent: Extent
    """Its size is 0 if the file gives none."""
    record: Value
    counts_cells: bool = False


def brick_calls(group: Value) -> list[Positioned | None]:
    """The bricks of calls such as `Brick(40, 20)`, and None for each whose place is not written."""
    calls = [
        _labelled(call) or _in_order(call)
        for call in map(_unwrapped, group.items)
        if call.items and call.text and _BRICK_WORDS & set(words_of(call.text)[-1:])
    ]
    return calls if sum(map(bool, calls)) > 1 else []


def labelled_bricks(group: Value) -> list[Positioned] | None:
    """The bricks of a list of records with an x and a y."""
    items = group.items
    if any(item.is_record and _labelled(item) for item in items[:3]):
        return [_labelled(each) or Positioned(_NOWHERE, each) for each in items if each.is_record]
    # A list for each row, or for each column, is one level. Other lists of lists are several.
    if all(item.items and not item.is_record and _labelled(item.items[0]) for item in items):
        lines = [list(filter(None, map(_labelled, item.items))) for item in items]
        for axis in (0, 1):
            places = [{brick.extent[axis] for brick in line} for line in lines]
            if len(set().union(*places)) == sum(map(len, places)) == len(lines) > 1:
                return [brick for line in lines for brick in line]
    return None


def unlabelled_bricks(group: Value) -> list[Positioned] | None:
    """The bricks of `[[40, 20], [80, 20]]`, if those are hardly rows of cells."""
    if len(group.items) < 2 or not 2 <= len(group.items[0].items) <= 7:
        return None
    bricks = []
    for item in group.items:
        if item.is_record or item.is_call or not (brick := _in_order(item)):
            return None
        bricks.append(brick)
    xs, ys = [brick.extent.left for brick in bricks], [brick.extent.top for brick in bricks]
    if 10 * len(set(zip(xs, ys, strict=True))) < 9 * len(bricks) or -1 in xs + ys:
        return None
    words, is_pairs = set(words_of(group.key)), all(len(item.items) == 2 for item in group.items)
    are_aligned = len(set(xs)) < len(xs) or len(set(ys)) < len(ys)
    in_pixels = max(xs + ys) > 9 and _smallest_gap(xs) >= _LEAST_PITCH <= _smallest_gap(ys)
    is_labelled = all(item.items[0].text.lower() in _BRICK_WORDS for item in group.items)
    is_labelled |= all(
        [cell.number is None and len(cell.text) > 2 for cell in item.items] == [False, False, True]
        for item in group.items
    )
    is_named = words & _POSITION_WORDS or (is_pairs and len(bricks) > 2 and words & _BRICK_WORDS)
    return bricks if is_labelled or is_named or (in_pixels and are_aligned) else None


def fit_bricks(report: FileReport, bricks: list[Positioned], around: Value) -> dict[Cell, Value]:
    """Give each brick a cell. The record `around` the list may say how large they are."""
    if len(bricks) > MAX_OBJECTS:
        report.stop(bricks[MAX_OBJECTS].record.place, TOO_MANY_OBJECTS)
    for brick in bricks:
        if isnan(brick.extent.left):
            report.stop(brick.record.place, "this brick has no x or no y; give it both, as numbers")
        if max(map(abs, brick.extent)) >= _FARTHEST:
            message = f"this brick's place or size is {_FARTHEST:,} or more; mend that number"
            report.stop(brick.record.place, message)
    xs, ys, widths, heights = zip(*(brick.extent for brick in bricks), strict=True)
    are_whole = all(position.is_integer() for position in xs + ys)
    are_close = min(_smallest_gap(xs), _smallest_gap(ys)) < _LEAST_PITCH and max(xs) - min(xs) < 64
    if bricks[0].counts_cells or (are_whole and are_close and max(widths) < _LEAST_PITCH):
        across, down = _counted_axis(xs), _counted_axis(ys)
    else:
        width = median(widths) or around.count({"brickwidth"}) or _spacing(xs, ys)
        height = median(heights) or around.count({"brickheight"}) or _spacing(ys, xs)
        across, down = fit_axis(xs, width), fit_axis(ys, height)
    check_extent(down.lines, across.lines, bricks[0].record.place)
    cells = snap(report, [(brick.extent, brick.record.place) for brick in bricks], across, down)
    return {cell: brick.record for cell, brick in zip(cells, bricks, strict=True)}


def _unwrapped(value: Value) -> Value:
    """The `Brick(1, 2)` of `bricks.add(Brick(1, 2))`."""
    while len(value.items) == 1 and value.items[0].is_group and value.items[0].text:
        value = value.items[0]
    return value


def _labelled(record: Value) -> Positioned | None:
    numbers = {item.name: item.number for item in record.items}
    for item in record.items:
        if records.meaning_of_key(item) == "place":
            in_order = ("w", "h") if item.name == "size" else ("x", "y", "w", "h")
            for part, name in zip(item.items, in_order, strict=False):
                numbers.setdefault(part.name or name, part.number)

    def given(meaning: str) -> float | None:
        return next((numbers[key] for key in numbers if records.MEANINGS.get(key) == meaning), None)

    column, row, x, y = map(given, ("column", "row", "x", "y"))
    if column is not None and row is not None:
        return Positioned(Extent(column, row, 0, 0), record, counts_cells=True)
    size = abs(given("width") or 0), abs(given("height") or 0)
    return None if x is None or y is None else Positioned(Extent(x, y, *size), record)


def _in_order(group: Value) -> Positioned | None:
    """The numbers are x, y, perhaps a width and a height, and perhaps a type."""
    numbers = [(item, number) for item in group.items if (number := item.number) is not None]
    if len(numbers) < 2:
        return None
    has_size = len(numbers) > 3 and min(numbers[2][1], numbers[3][1]) >= _LEAST_PITCH
    used = numbers[: 4 if has_size else 2]
    x, y, width, height = [*(number for _, number in used), 0.0, 0.0][:4]
    fields: list[Value] = []
    for item in group.items:
        if item.text.lower() in _BRICK_WORDS or any(item is taken for taken, _ in used):
            continue
        brick = (spelled_out(item.text) or EMPTY).brick
        is_color = records.rgb_color(item) or (brick and brick.kind == "plain")
        key = item.key or ("color" if is_color else "type")
        if any(field.key == key for field in fields) or item.form is Form.COMPUTED:
            key = "a further value"
        fields.append(Value(item.form, *item.place, item.text, key, item.items))
    fields = fields or [Value(Form.WORD, *group.place, "plain", "type")]
    return Positioned(Extent(x, y, width, height), Value(Form.GROUP, *group.place, items=fields))


def _smallest_gap(positions: Sequence[float]) -> float:
    return min((b - a for a, b in pairwise(sorted(set(positions)))), default=float("inf"))


def _counted_axis(positions: Sequence[float]) -> Axis:
    first = min(positions)
    return Axis(first, 1.0, {position: round(position - first) for position in positions})


def _spacing(positions: Sequence[float], crosswise: Sequence[float]) -> float:
    """A size for bricks that have none: the smallest gap that is not just an unsteady hand."""
    lines = defaultdict(set)
    for position, line in zip(positions, crosswise, strict=True):
        lines[line].add(position)
    gaps = [b - a for a, b in pairwise(sorted(set(positions)))]
    beside = [b - a for line in lines.values() for a, b in pairwise(sorted(line))]
    usual = median_low(beside) if beside else max([*gaps, min(_smallest_gap(crosswise), 60) / 3])
    return min([gap for gap in gaps if gap > usual / 4] + [usual])
