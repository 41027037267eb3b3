"""`breakout edit`: open a level or a set in the editor."""

import argparse
import os
from pathlib import Path
from types import ModuleType

from breakout.cli.common import add_reading_options, print_problems, reading_options
from breakout.editing.drafts import has_draft
from breakout.editing.importing import is_in_doubt
from breakout.editing.level_file import Source
from breakout.editing.sets.contents import is_editable, read_contents, set_path
from breakout.formats import read_path
from breakout.storage.store import drafts_folder
from breakout.ui import launch


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path",
        metavar="PATH",
        help="a level or a set; a new path starts a blank level, or a set if it ends in /",
    )
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    path, options = Path(args.path), reading_options(args)
    is_new_set = args.path.endswith(("/", os.sep)) and not os.path.lexists(path)
    if found := path if is_new_set else set_path(path):
        if not is_editable(found) and not read_contents(found, options).members:
            for report in read_path(found, **options):
                print_problems(report)
            return 1
        return launch.run(lambda app: _entrances().open_set(app, found, options))
    source = Source(path, options)
    report = source.report
    print_problems(report)
    can_be_explained = is_in_doubt(report) and report.format != "toml"
    if not (report.levels or can_be_explained or has_draft(drafts_folder(), path)):
        return 1
    return launch.run(lambda app: _entrances().open_source(app, source))


def _entrances() -> ModuleType:
    """Importing it needs a display, which `launch.run` looks for first."""
    from breakout.ui.editor import entrances

    return entrances
