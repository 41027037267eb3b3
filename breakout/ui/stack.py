"""The screens that are open, each over the one that it returns to."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

import arcade

if TYPE_CHECKING:
    from breakout.ui.screen import Screen


class ScreenStack:
    """Only the top screen is updated and gets input. When none is left, the program ends."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._screens: list[Screen] = []
        self._on_change = on_change

    def __iter__(self) -> Iterator["Screen"]:
        """From the bottom up."""
        return iter(self._screens[:])

    @property
    def top(self) -> "Screen | None":
        return self._screens[-1] if self._screens else None

    @property
    def home(self) -> "Screen | None":
        """The screen that a new game is played over."""
        return next((screen for screen in self._screens[::-1] if screen.is_home), None)

    def push(self, screen: "Screen") -> None:
        self.push_over(self.top, screen)

    def push_over(self, below: "Screen | None", screen: "Screen") -> None:
        """Whatever was over `below` is closed."""
        self._close_above(below)
        screen.returns_to = below
        self._screens.append(screen)
        self.return_to(screen)

    def return_to(self, screen: "Screen | None") -> None:
        self._close_above(screen)
        self._on_change()
        if self.top:
            self.top.on_show_view()
        else:
            arcade.exit()

    def close_between(self, below: "Screen | None") -> None:
        """Close all that lies between the top screen and this one."""
        top = self._screens.pop()
        self._close_above(below)
        top.returns_to = below
        self._screens.append(top)

    def may_close(self) -> bool:
        return all(screen.may_close() for screen in self._screens[::-1])

    def _close_above(self, screen: "Screen | None") -> None:
        while self._screens and self.top is not screen:
            self._screens.pop().on_leave()
