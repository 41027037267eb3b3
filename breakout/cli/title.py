"""`breakout` with no command: the title screen."""

import argparse
from typing import TYPE_CHECKING

from breakout.ui import launch

if TYPE_CHECKING:
    from breakout.ui.window import BreakoutWindow


def run(args: argparse.Namespace) -> int:
    def open_screens(window: "BreakoutWindow") -> None:
        from breakout.ui.screens.title import TitleScreen

        window.push(TitleScreen(window))

    return launch.run(open_screens)
