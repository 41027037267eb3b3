"""Writing levels as an LBreakout set, with a warning for all that it cannot hold."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import fields, replace
from functools import cache

from breakout.formats.lbreakout import BONUSES, BRICKS, COLUMNS, ROWS
from breakout.formats.report import WHOLE_FILE, FileReport
from breakout.formats.set_file import SetReport
from breakout.formats.wording import counted, quoted
from breakout.game.kinds import KINDS
from breakout.game.level import BrickSpec, Cell, Level
from breakout.game.reach import sealed_cells

_NOTHING = "."
_LONGEST_NAME = 30
_BRICK_SYMBOLS = {entry.brick: symbol for symbol, entry in reversed(list(BRICKS.items()))}
_BONUS_SYMBOLS = {name: symbol for symbol, name in BONUSES.items()}

_WORDS = {
    "color": "colour",
    "moves": "movement",
    "speed": "movement",
    "open_faces": "shield",
    "random_drops": "its random drops",
    "paddle_column": "the paddle's start",
    "name": "the spacing of its name",
    "author": "the spacing of its author",
}
"""For the fields of a brick or a level whose own names will not do in a warning."""


def to_lbreakout(reports: list[FileReport]) -> str:
    """The levels of these reports as one file. What is lost is warned of in them."""
    lines, author = ["Version: 1.00"], ""
    for report in reports:
        if isinstance(report, SetReport):
            author = report.info.author
            if report.info.title or report.info.description:
                message = "LBreakout cannot hold a title or a description; it shows the file's name"
                report.warn(WHOLE_FILE, message)
        for index, level in enumerate(report.levels):
            credited = replace(level, author=level.author or author)
            nearest, place = _nearest_level(credited), report.locators[index]((0, 0))
            lines += _lines(nearest)
            if losses := list(_losses(credited, nearest)):
                subject = f"level {index + 1}" if len(report.levels) > 1 else "the level"
                message = f"in LBreakout {subject} loses {'; '.join(losses)}"
                report.warn(place, message)
            for what, text in (("name", nearest.name), ("author", nearest.author)):
                if (size := len(text.encode())) > _LONGEST_NAME:
                    message = (
                        f"the {what} {quoted(text)} has {size} bytes, and LBreakout has room for"
                    )
                    report.warn(place, f"{message} {_LONGEST_NAME}; shorten it")
    return "\n".join(lines) + "\n"


def _lines(level: Level) -> Iterator[str]:
    yield from ("Level:", level.author, level.name, "Bricks:")
    yield from ("".join(_BRICK_SYMBOLS[brick] for brick in row) for row in level.cells)
    yield "Bonus:"
    for row in range(ROWS):
        drops = (level.drops.get((row, column), "") for column in range(COLUMNS))
        yield "".join(_BONUS_SYMBOLS.get(name, _NOTHING) for name in drops)


def _new_cells(level: Level) -> dict[Cell, Cell]:
    """Where each cell that fits goes: the top rows stay, and the columns are centred."""
    shift = (COLUMNS - level.columns) // 2
    if level.columns > COLUMNS and level.bricks:
        # A wide level with an empty margin on one side may still fit.
        filled = [column for (_, column), _ in level.filled()]
        if max(filled) - min(filled) < COLUMNS:
            shift = min(max(shift, -min(filled)), COLUMNS - 1 - max(filled))
    return {
        (row, column): (row, column + shift)
        for row in range(min(level.hanging_rows, ROWS))
        for column in range(level.columns)
        if 0 <= column + shift < COLUMNS
    }


def _nearest_level(level: Level) -> Level:
    """As it will be read back."""
    cells: list[list[BrickSpec | None]] = [[None] * COLUMNS for _ in range(ROWS)]
    drops = {}
    for old, (row, column) in _new_cells(level).items():
        if brick := level.cells[old[0]][old[1]]:
            cells[row][column] = _nearest_brick(brick)
        if level.drops.get(old) in _BONUS_SYMBOLS:
            drops[row, column] = level.drops[old]
    name, author = (_one_line(text) for text in (level.name, level.author))
    return Level(tuple(map(tuple, cells)), name, author, drops, random_drops=False)


def _one_line(text: str) -> str:
    """Other control characters stay, as real sets have them in their names."""
    return re.sub("[\r\n\0]", " ", text).strip()


@cache
def _nearest_brick(brick: BrickSpec) -> BrickSpec:
    """How it plays comes before how it looks."""
    known = [spec for spec in _BRICK_SYMBOLS if spec]
    stand_in = "plain" if KINDS[brick.kind].breakable else "wall"
    kind = brick.kind if any(spec.kind == brick.kind for spec in known) else stand_in

    def difference(spec: BrickSpec) -> tuple[int, int]:
        pairs = zip(bytes.fromhex(spec.color[1:]), bytes.fromhex(brick.color[1:]), strict=True)
        return abs(spec.hits - brick.hits), sum((one - other) ** 2 for one, other in pairs)

    return min((spec for spec in known if spec.kind == kind), key=difference)


def _losses(level: Level, nearest: Level) -> Iterator[str]:
    """Fields are compared, not listed, so that one that is added later is not lost in silence."""
    if level == nearest:
        return
    moved = _new_cells(level)
    if cut_off := sum(cell not in moved for cell, _ in level.filled()):
        yield f"{counted(cut_off, 'brick')} outside {COLUMNS} columns by {ROWS} rows"
    elif level.columns != COLUMNS:
        yield f"its width, as {level.columns} columns become {COLUMNS}"
    kept = [brick for cell, brick in level.filled() if cell in moved]
    changes = Counter(what for brick in kept for what in _changes(brick))
    yield from (f"the {what} of {counted(count, 'brick')}" for what, count in changes.items())
    lost = (name for cell, name in level.drops.items() if moved.get(cell) not in nearest.drops)
    yield from (counted(count, f"{name} drop") for name, count in Counter(lost).items())
    for name in _differing_fields(level, nearest):
        if name not in ("cells", "drops"):
            yield _WORDS.get(name, f"its {name}")
    if (sealed := len(sealed_cells(nearest))) and not sealed_cells(level):
        yield f"the way to {counted(sealed, 'brick')}, which no ball can then reach"


def _changes(brick: BrickSpec) -> list[str]:
    names = _differing_fields(brick, _nearest_brick(brick))
    return list(dict.fromkeys(_WORDS.get(name, name) for name in names))


def _differing_fields(one: Level | BrickSpec, other: Level | BrickSpec) -> list[str]:
    names = (field.name for field in fields(one))
    return [name for name in names if getattr(one, name) != getattr(other, name)]
