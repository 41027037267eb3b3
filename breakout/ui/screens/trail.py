"""One world on the map: its levels, and the trail that winds through them."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil, cos, dist, floor, pi, sin
from random import Random
from typing import NamedTuple

from breakout.art.palette import BAD, GOLD, INK, TEXT, WHITE, alpha
from breakout.art.pieces import ball_image
from breakout.art.theme import Theme
from breakout.game.level import Level
from breakout.ui.box import Box, Point
from breakout.ui.controls.commands import WAYS, Command
from breakout.ui.icons import tag
from breakout.ui.level_picture import LevelPicture
from breakout.ui.textures import texture
from breakout.ui.tones import Color, Tone
from breakout.ui.widgets.card import Panel
from breakout.ui.widgets.layout import Column, Row, Stack
from breakout.ui.widgets.text import CENTER, Line
from breakout.ui.widgets.widget import Control, Space, Widget

_STOP, _BOSS_STOP = (138, 100), (168, 122)
_ACROSS_WHEN_NARROW = 3
_WANDER = 0.07
_DOT_GAP = 17


class Stop(NamedTuple):
    level: Level | None
    """None while it is a secret."""
    label: str
    mark: Widget
    """Under its picture."""
    cleared: bool = False


class Trail(Control):
    height_needed = 300, 300
    grows = True
    focus_box = None

    def __init__(
        self,
        stops: Sequence[Stop],
        theme: Theme,
        ball: float,
        index: int,
        select: Callable[[int], None],
        play: Callable[[], None],
    ) -> None:
        """`index` is the stop that is selected, and the `ball` is at one or between two."""
        self._about, self._theme = stops, theme
        self._ball, self._index, self._select, self._play = ball, index, select, play
        self._stops = [self._stop(index) for index in range(len(stops))]
        super().__init__(*self._stops)

    def arrange(self) -> None:
        """Its stops lie high and low by turns, or in a narrow window in rows that snake."""
        box, count, wander = self.box, len(self._stops), Random(self._theme.title)
        rows = ceil(count / _ACROSS_WHEN_NARROW)
        for place, stop in enumerate(self._stops):
            level = self._about[place].level
            size = _BOSS_STOP if level and level.has_boss else _STOP
            if self.canvas.is_narrow:
                row, column = divmod(place, _ACROSS_WHEN_NARROW)
                across = (column + 0.5) / _ACROSS_WHEN_NARROW
                x, y = 1 - across if row % 2 else across, (row + 0.5) / rows
            else:
                x = (place + 0.8) / (count + 0.8)
                y = (0.29 if place % 2 else 0.74) + wander.uniform(-_WANDER, _WANDER)
            stop.place(Box.around((box.x + box.width * x, box.y + box.height * y), *size))

    def paint(self) -> None:
        canvas = self.canvas
        for index, (here, there) in enumerate(pairwise(self._stops)):
            travelled = self._about[index].cleared
            count = max(round(dist(here.box.center, there.box.center) / _DOT_GAP), 1)
            for dot in range(count):
                at = _along(here.box.center, there.box.center, dot / count)
                canvas.circle(at, 6.5 if travelled else 5, alpha(INK, 0.7))
                canvas.circle(at, 4.5 if travelled else 3, GOLD if travelled else alpha(TEXT, 0.8))
        if self.has_focus:
            canvas.fill(self._stops[self._index].box.grown(9), alpha(WHITE, 0.45), 17)

    def draw_children(self) -> None:
        """The ball bounces on its stop, or flies between two."""
        super().draw_children()
        canvas, index = self.canvas, min(max(floor(self._ball), 0), len(self._stops) - 1)
        here, there = self._stops[index].box, self._nearest(index + 1).box
        share = min(max(self._ball - index, 0.0), 1.0)
        x, y = _along((here.right - 30, here.y), (there.right - 30, there.y), share)
        y -= 60 * sin(pi * share) + 14 + 18 * abs(sin(4 * canvas.seconds))
        canvas.circle((x, y), 13, alpha(INK, 0.6))
        canvas.image(texture(ball_image, canvas.pixels(22)), (x, y))

    def on_command(self, command: Command) -> bool:
        if command is Command.ACCEPT:
            self.tree.speaker.play("menu-accept")
            self._play()
            return True
        for step in (1, -1):
            if WAYS.get(command) == self._way_to(step):
                self._select(self._index + step)
                return True
        return False

    def on_mouse_motion(self, x: float, y: float) -> None:
        for index, stop in enumerate(self._stops):
            if stop.box.contains(x, y):
                self._select(index)

    def on_mouse_press(self, x: float, y: float, button: int) -> None:
        self.on_mouse_motion(x, y)
        if any(stop.box.contains(x, y) for stop in self._stops):
            self.on_command(Command.ACCEPT)

    def _way_to(self, step: int) -> tuple[int, int]:
        """The direction of the stop after the selected one, or before it."""
        here, other = self._stops[self._index], self._nearest(self._index + step)
        across = step if other is here else other.box.center[0] - here.box.center[0]
        return (0, step) if abs(across) < 0.5 else (1 if across > 0 else -1, 0)

    def _nearest(self, index: int) -> Widget:
        return self._stops[min(max(index, 0), len(self._stops) - 1)]

    def _stop(self, index: int) -> Widget:
        level, label, mark, cleared = self._about[index]
        is_boss = level is not None and level.has_boss
        border: Color = Tone.ACCENT if cleared else BAD if is_boss else Tone.EDGE
        shown = (
            LevelPicture(level, self._theme, 60) if level else Line("?", 48, GOLD, "title", CENTER)
        )
        picture = Panel(shown.growing(), padding=3, ground=INK)
        number = tag(label, border, TEXT if border is Tone.EDGE else INK)
        marks = Column(Row(number), Space(), Row(mark, align=CENTER), padding=-9)
        ground = WHITE if index == self._index else border
        return Stack(Panel(picture.growing(), padding=3, ground=ground), marks)


def _along(start: Point, end: Point, share: float) -> Point:
    """The trail leaves one stop level, and comes level to the next."""
    (x0, y0), (x1, y1) = start, end
    return x0 + (x1 - x0) * share, y0 + (y1 - y0) * (share + (1 - cos(pi * share)) / 2) / 2
