"""`breakout edit`: open a level in the editor."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from breakout.cli.common import print_problems
from breakout.editing.level_file import Source
from breakout.ui import launch

if TYPE_CHECKING:
    from breakout.ui.window import BreakoutWindow


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path", type=Path, metavar="PATH", help="a level file; a new path starts a blank level"
    )


def run(args: argparse.Namespace) -> int:
    source = Source(args.path)
    print_problems(source.report)
    if not source.report.levels:
        return 1

    def open_screens(window: "BreakoutWindow") -> None:
        from breakout.ui.editor.entrances import open_source

        open_source(window, source)

    return launch.run(open_screens)
