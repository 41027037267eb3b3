"""One world on the map: its levels, and the trail that winds through them."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, dist, floor, pi, sin
from random import Random

from breakout.art.palette import BAD, EDGE, GOLD, INK, TEXT, WHITE, Rgb, alpha
from breakout.art.pieces import ball_image
from breakout.game.level import Level
from breakout.playthrough.progress import Progress
from breakout.ui.canvas import MIDDLE, Box, Canvas
from breakout.ui.screens.level_pictures import LevelPictures
from breakout.ui.screens.medals import draw_medals

_STOP = 124, 88
_BOSS_STOP = 164, 122
_STEP = 104
"""Less than a stop's width: neighbours lie high and low by turns."""
_HIGH, _LOW, _WANDER = 218, 428, 34
_DOT_GAP = 17
_UNCLEARED_TINT = (205, 208, 220)


class Trail:
    def __init__(self, levels: Sequence[Level], world: range, pictures: LevelPictures) -> None:
        self._levels, self._world, self._pictures = levels, world, pictures
        wander, self._stops = Random(world[0]), dict[int, Box]()
        for place, index in enumerate(world):
            width, height = _BOSS_STOP if levels[index].has_boss else _STOP
            x = MIDDLE - 10 + _STEP * (place - (len(world) - 1) / 2)
            y = (_HIGH if place % 2 else _LOW) + wander.uniform(-_WANDER, _WANDER)
            self._stops[index] = Box(x - width / 2, y - height / 2, width, height)
        self._dots = self._lay_dots()

    def level_at(self, x: float, y: float) -> int | None:
        return next((n for n, box in self._stops.items() if box.grown(12).contains(x, y)), None)

    def draw(self, canvas: Canvas, progress: Progress, selected: int, accent: Rgb) -> None:
        for behind, x, y in self._dots:
            travelled = behind in progress.cleared
            canvas.circle(x, y, 6.5 if travelled else 5, alpha(INK, 0.7))
            canvas.circle(x, y, 4.5 if travelled else 3, GOLD if travelled else alpha(TEXT, 0.8))
        for index, box in self._stops.items():
            is_boss, cleared = self._levels[index].has_boss, index in progress.cleared
            frame = accent if cleared else BAD if is_boss else EDGE
            if index == selected:
                canvas.fill(box.grown(14), alpha(accent, 0.4), 20)
            canvas.fill(box.grown(7), WHITE if index == selected else frame, 13)
            canvas.fill(box.grown(4), INK, 10)
            lit = cleared or index == selected
            self._pictures.draw(canvas, index, box, WHITE if lit else _UNCLEARED_TINT)
            label = f"{index + 1}  BOSS" if is_boss else str(index + 1)
            _draw_tag(canvas, label, box.x - 12, box.y - 4, frame, TEXT if frame == EDGE else INK)
            draw_medals(canvas, progress.medals(index), box.center[0], box.bottom + 12, 26)

    def draw_flag(self, canvas: Canvas, index: int, label: str) -> None:
        box = self._stops[index]
        left = box.center[0] - _tag_width(canvas, label) / 2
        _draw_tag(canvas, label, left, box.bottom + 41, GOLD, INK)

    def draw_ball(self, canvas: Canvas, along: float, seconds: float) -> None:
        """It bounces on the stop at `along`, or flies between two."""
        index = min(max(floor(along), self._world[0]), self._world[-1])
        here, there = self._stops[index], self._stops.get(index + 1, self._stops[index])
        share = min(max(along - index, 0.0), 1.0)
        x = self._point(along)[0] + 22
        y = here.y + (there.y - here.y) * share - 60 * sin(pi * share)
        y -= 18 + 20 * abs(sin(4 * seconds))
        canvas.circle(x, y, 13, alpha(INK, 0.6))
        canvas.picture(x, y, ball_image, canvas.pixels(22))

    def _point(self, along: float) -> tuple[float, float]:
        """`along` is a level's index, or between two. Past either end the trail runs level."""
        index = min(max(floor(along), self._world[0]), self._world[-1])
        x, y = self._stops[index].center
        _, next_y = self._stops.get(index + 1, self._stops[index]).center
        share = along - index
        return x + _STEP * share, y + (next_y - y) * (1 - cos(pi * max(share, 0.0))) / 2

    def _lay_dots(self) -> list[tuple[int, float, float]]:
        """Evenly spaced, each with the level behind it. They lead on to the worlds beside."""
        first, last = self._world[0], self._world[-1]
        start, end = max(first - 3, 0), min(last + 3, len(self._levels) - 1)
        places = [start + step / 100 for step in range(100 * (end - start))]
        dots, walked = [], 0.0
        for before, along in pairwise(places):
            walked += dist(self._point(before), self._point(along))
            if walked >= _DOT_GAP:
                walked -= _DOT_GAP
                dots.append((min(max(floor(along), first - 1), last), *self._point(along)))
        return dots


def _tag_width(canvas: Canvas, label: str) -> float:
    return max(canvas.text_width(label, 15, "bold") + 16, 26)


def _draw_tag(canvas: Canvas, label: str, left: float, y: float, ground: Rgb, ink: Rgb) -> None:
    box = Box(left, y - 12, _tag_width(canvas, label), 24)
    canvas.fill(box.grown(2), INK, 14)
    canvas.fill(box, ground, 12)
    canvas.text(label, *box.center, 15, ink, face="bold", align="center")
