"""`breakout edit`: open a level or a set in the editor."""

import argparse
import os
from pathlib import Path
from types import ModuleType

from breakout.cli.common import print_problems
from breakout.editing.level_file import Source
from breakout.editing.sets.contents import is_editable, read_contents, set_path
from breakout.formats import read_path
from breakout.ui import launch


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path",
        metavar="PATH",
        help="a level or a set; a new path starts a blank level, or a set if it ends in /",
    )


def run(args: argparse.Namespace) -> int:
    path = Path(args.path)
    is_new_set = args.path.endswith(("/", os.sep)) and not os.path.lexists(path)
    if found := path if is_new_set else set_path(path):
        if not is_editable(found) and not read_contents(found).members:
            for report in read_path(found):
                print_problems(report)
            return 1
        return launch.run(lambda app: _entrances().open_set(app, found))
    source = Source(path)
    print_problems(source.report)
    if not source.report.levels:
        return 1
    return launch.run(lambda app: _entrances().open_source(app, source))


def _entrances() -> ModuleType:
    """Importing it needs a display, which `launch.run` looks for first."""
    from breakout.ui.editor import entrances

    return entrances
