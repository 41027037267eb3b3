"""Short messages that show for a while over any screen."""

from collections import deque

from breakout.art.palette import GOLD, RAISED, TEXT
from breakout.ui.canvas import MIDDLE, Box, Canvas

_ROOM = 490
"""Narrow enough to stay between the two halves of the HUD."""
_MOST_LINES = 8


class Notices:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque(maxlen=5)
        """A deque, because the thread that writes saves may add to it."""
        self.pinned: str | None = None
        """Shown until it is taken away."""
        self._text = ""
        self._seconds_left = 0.0

    def add(self, text: str) -> None:
        self._waiting.append(text)

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds * (2 if self._waiting else 1)
        if self._seconds_left <= 0 and self._waiting:
            self._text = self._waiting.popleft()
            self._seconds_left = min(1.5 + len(self._text) / 14, 10)

    @property
    def showing(self) -> str:
        return self.pinned or (self._text if self._seconds_left > 0 else "")

    def draw(self, canvas: Canvas) -> None:
        if self.showing:
            canvas.opacity = 1.0 if self.pinned else min(self._seconds_left * 4, 1.0)
            _draw_notice(canvas, self.showing)


def _draw_notice(canvas: Canvas, text: str) -> None:
    lines = canvas.wrap(text, _ROOM, 18, most_lines=_MOST_LINES)
    width = min(max(canvas.text_width(line, 18) for line in lines), _ROOM) + 44
    box = Box(MIDDLE - width / 2, canvas.bounds.y + 62, width, 22 + 24.3 * len(lines))
    canvas.fill(box.grown(2), GOLD, 11)
    canvas.fill(box, RAISED, 9)
    canvas.paragraph(text, box.x + 22, box.y + 23, _ROOM, 18, TEXT, most_lines=_MOST_LINES)
