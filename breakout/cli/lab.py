"""`breakout lab`: explore `hit_side` and `reflect` by hand."""

import argparse
from typing import TYPE_CHECKING

from breakout.ui import launch

if TYPE_CHECKING:
    from breakout.ui.window import BreakoutWindow


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The lab takes none."""


def run(args: argparse.Namespace) -> int:
    def open_screens(window: "BreakoutWindow") -> None:
        from breakout.ui.lab import LabScreen

        window.push(LabScreen(window))

    return launch.run(open_screens)
