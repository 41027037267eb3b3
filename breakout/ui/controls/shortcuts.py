"""Something that a screen offers beside its list, by a click, a key or a controller's button."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import arcade

from breakout.ui.canvas import Box


class Shortcut(NamedTuple):
    box: Box
    key: str
    """Its name in `arcade.key`."""
    button: str
    act: Callable[[], None]

    def label(self, text: str, controller: bool) -> str:
        return f"{text} ({(self.button if controller else self.key).title()})"


def use_shortcut(
    shortcuts: Iterable[Shortcut],
    *,
    key: int | None = None,
    button: str | None = None,
    point: tuple[float, float] | None = None,
) -> bool:
    """Act on whichever is given. Returns whether it was a shortcut's."""
    for each in shortcuts:
        clicked = point is not None and each.box.contains(*point)
        if clicked or key == getattr(arcade.key, each.key) or button == each.button:
            each.act()
            return True
    return False
