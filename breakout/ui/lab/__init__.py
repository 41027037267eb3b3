"""The collision lab. `case.py` and `side_map.py` work things out; the rest shows them."""

from breakout.ui.lab.screen import LabScreen

__all__ = ["LabScreen"]
