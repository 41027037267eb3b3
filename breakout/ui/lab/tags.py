"""Labels that keep clear of the arrows and of each other."""

from collections.abc import Sequence

from breakout.art.palette import INK, Rgb, alpha
from breakout.ui.box import Box, Point
from breakout.ui.canvas import Canvas

_SIZE, _HEIGHT = 14, 20
_PLACES = ((0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1), (0, -2), (0, 2))
_SAMPLES = 24


class Tags:
    def __init__(
        self, canvas: Canvas, area: Box, segments: Sequence[tuple[Point, Point]], labels: list[Box]
    ) -> None:
        self._canvas, self._area = canvas, area
        self._placed = labels
        self._marks = [
            (x0 + (x1 - x0) * step / _SAMPLES, y0 + (y1 - y0) * step / _SAMPLES)
            for (x0, y0), (x1, y1) in segments
            for step in range(_SAMPLES + 1)
        ]

    def add(self, text: str, point: Point, color: Rgb, gap: float = 5) -> None:
        """In whichever place round the point hides the least."""
        width, area = self._canvas.text_width(text, _SIZE) + 10, self._area
        boxes = []
        for across, down in _PLACES:
            x = point[0] + across * (width / 2 + gap) - width / 2
            y = point[1] + down * (_HEIGHT / 2 + gap) - _HEIGHT / 2
            x = min(max(x, area.x), area.right - width)
            boxes.append(Box(x, min(max(y, area.y), area.bottom - _HEIGHT), width, _HEIGHT))
        box = min(boxes, key=self._hidden_by)
        self._placed.append(box)
        self._canvas.fill(box, alpha(INK, 0.75), 5)
        self._canvas.text(text, box.center, _SIZE, color)

    def _hidden_by(self, box: Box) -> int:
        near = box.grown(3)
        labels = sum(min(box.within(other).size) > 0 for other in self._placed)
        return labels * len(self._marks) + sum(near.contains(*mark) for mark in self._marks)
