"""`breakout` with no command: the title screen."""

import argparse
from typing import TYPE_CHECKING

from breakout.ui import launch

if TYPE_CHECKING:
    from breakout.ui.app import App


def run(args: argparse.Namespace) -> int:
    def open_screens(app: "App") -> None:
        from breakout.ui.title import TitleScreen

        app.screens.push(TitleScreen(app))

    return launch.run(open_screens)
