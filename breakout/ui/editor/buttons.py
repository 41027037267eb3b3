"""Buttons that are declared as they are drawn, so that each one's look and action sit together."""

from collections.abc import Callable
from typing import NamedTuple

from breakout.art.palette import ACCENT, EDGE, INK, MUTED, RAISED, TEXT, alpha
from breakout.ui.canvas import Box, Canvas

Action = Callable[[], object]


class Spot(NamedTuple):
    box: Box
    act: Action
    hint: str


class Buttons:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.pointer: tuple[float, float] | None = None
        self._spots: list[Spot] = []

    @property
    def hovered(self) -> Spot | None:
        pointer = self.pointer
        return next((spot for spot in self._spots if pointer and spot.box.contains(*pointer)), None)

    def begin_frame(self) -> None:
        self._spots.clear()

    def swatch(self, box: Box, act: Action, hint: str, *, selected: bool = False) -> None:
        """The backing for a picture, which the caller draws on top."""
        is_hovered = self.add(box, act, hint)
        if selected:
            self.canvas.fill(box, ACCENT, 6)
            self.canvas.fill(box.grown(-2), INK, 4)
        elif is_hovered:
            self.canvas.fill(box, EDGE, 6)

    def button(
        self,
        box: Box,
        label: str,
        act: Action,
        hint: str = "",
        key: str = "",
        *,
        selected: bool = False,
        enabled: bool = True,
    ) -> None:
        canvas, (x, y) = self.canvas, box.center
        is_hovered = self.add(box, act, hint) and enabled
        canvas.fill(box, ACCENT if selected else EDGE if is_hovered else RAISED, 6)
        color = alpha(INK if selected else TEXT, 1.0 if enabled else 0.35)
        if key:
            canvas.text(label, box.x + 10, y, 15, color, face="bold")
            canvas.text(key, box.right - 9, y, 14, INK if selected else MUTED, align="right")
        else:
            canvas.text(label, x, y, 15, color, face="bold", align="center")

    def heading(self, text: str, x: float, y: float) -> None:
        self.canvas.text(text.upper(), x, y, 13, MUTED, face="bold")

    def draw_tooltip(self, room: Box) -> None:
        """As near its button as `room` allows, so that it hides no other button."""
        canvas, spot = self.canvas, self.hovered
        if spot is None or not spot.hint:
            return
        width, (x, y) = canvas.text_width(spot.hint, 15) + 20, spot.box.center
        x = min(max(x - width / 2, room.x - 6), room.right + 6 - width)
        box = Box(x, max(y - 14, room.y), width, 28)
        canvas.fill(box, TEXT, 6)
        canvas.text(spot.hint, *box.center, 15, INK, align="center")

    def add(self, box: Box, act: Action, hint: str = "") -> bool:
        """A place to click, with no look of its own. Returns whether the pointer is in it."""
        self._spots.append(Spot(box, act, hint))
        return self.pointer is not None and box.contains(*self.pointer)


def grid(x: float, y: float, across: int, width: float, height: float, count: int) -> list[Box]:
    return [
        Box(x + n % across * width, y + n // across * height, width, height) for n in range(count)
    ]
