"""`breakout show`: preview levels in the terminal or as a picture. Needs no display."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from rich.console import Console
from rich.text import Text

from breakout.cli.common import (
    add_reading_options,
    holds_something_else,
    level_title,
    no_such_level,
    positive_int,
    print_problems,
    reading_options,
    say,
)
from breakout.cli.level_text import brick_symbol
from breakout.cli.streams import is_output_lost
from breakout.formats import PADDLE_SYMBOL, read_path
from breakout.game.level import BrickSpec, Level

_DROP_MARK = "$"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", help="a level file, a folder or a zip")
    parser.add_argument("--level", type=positive_int, metavar="N", help="only the Nth level")
    parser.add_argument("--png", type=Path, metavar="FILE", help="write a picture of one level")
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    reports = read_path(args.path, **reading_options(args))
    for report in reports:
        print_problems(report)
    levels = [level for report in reports for level in report.levels]
    status = int(any(report.errors for report in reports))
    number = args.level or 1
    if number > len(levels):
        return status or no_such_level(args.path, number, len(levels))
    if args.png:
        if holds_something_else(args.png, b"\x89PNG"):
            say(f"{args.png} exists and is no PNG; give the picture another name", sys.stderr)
            return 2
        if not _save_picture(levels[number - 1], args.png):
            return 1
        say(f"Wrote level {number} of {len(levels):,} to {args.png}")
        return status
    console = Console(soft_wrap=True)
    for shown in [number] if args.level else range(1, len(levels) + 1):
        say(f"{shown}  {level_title(levels[shown - 1])}")
        for row in _rows(levels[shown - 1], console.width):
            console.print(row)
        print()
        if is_output_lost():
            break
    return status


def _save_picture(level: Level, path: Path) -> bool:
    from breakout.art.preview import render_level

    try:
        render_level(level).save(path, "PNG")
    except OSError as error:
        say(f"{path} cannot be written: {error.strerror or error}", sys.stderr)
        return False
    return True


def _rows(level: Level, screen_width: int) -> Iterator[Text]:
    """Each brick shows a symbol as well as its colour, so that a plain-text copy still reads."""
    cell_width = max(1, min(3, screen_width // level.columns))
    for row, bricks in enumerate(level.cells):
        text = Text()
        for column, brick in enumerate(bricks):
            is_paddle = (row, column) == (level.hanging_rows, level.paddle_column)
            symbol = brick_symbol(brick) if brick else PADDLE_SYMBOL if is_paddle else "."
            drop = _DROP_MARK if (row, column) in level.drops else " "
            cell = (symbol, symbol + drop, f" {symbol}{drop}")[cell_width - 1]
            text.append(cell, _style(brick) if brick else "bold" if is_paddle else "dim")
        yield text


def _style(brick: BrickSpec) -> str:
    red, green, blue = bytes.fromhex(brick.color[1:])
    is_light = 0.3 * red + 0.6 * green + 0.1 * blue > 110
    return f"{'#000000' if is_light else '#ffffff'} on {brick.color}"
