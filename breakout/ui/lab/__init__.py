"""The collision lab. `case.py` and `side_map.py` work things out; the rest shows them."""

from breakout.ui.lab.screen import LabScreen
from breakout.ui.window import BreakoutWindow

__all__ = ["LabScreen", "open_lab"]


def open_lab(window: BreakoutWindow) -> None:
    window.push(LabScreen(window))
