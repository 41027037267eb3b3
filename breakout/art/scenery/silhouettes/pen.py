"""Draws a silhouette with lit parts, which is coloured afterward."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, dist, sin
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw

from breakout.art.palette import Rgb
from breakout.art.scenery.painting import faded, gradient, lit_edge

Point = tuple[float, float]


class Coat(NamedTuple):
    colors: tuple[Rgb, ...]
    """Of the body, from the top down."""
    light: Rgb
    rim: Rgb | None = None


class SilhouettePen:
    """The picture is a square of side 1. The origin is the middle of its foot, and y points up."""

    def __init__(self, pixels: int, random: Random) -> None:
        self.random = random
        self._oversample = 4 if pixels < 100 else 2
        self._side = pixels * self._oversample
        self._mask, self._lit = (Image.new("L", (self._side, self._side)) for _ in range(2))
        self._draw_mask, self._draw_lit = ImageDraw.Draw(self._mask), ImageDraw.Draw(self._lit)
        self.light = 0.0
        """How far what is drawn next goes from the body's colour to that of the light."""
        self.opacity = 1.0
        """At 0 the pen cuts holes."""

    def finish(self, coat: Coat) -> Image.Image:
        mask = self._mask.reduce(self._oversample)
        picture = gradient(coat.colors, mask.size)
        picture.paste(coat.light, mask=self._lit.reduce(self._oversample))
        if coat.rim:
            depth = mask.width // 130 + 1
            picture.paste(coat.rim, mask=faded(lit_edge(mask, depth, depth), 0.8))
        picture.putalpha(mask)
        return picture

    def polygon(self, *points: Point) -> None:
        corners = [self._at(*point) for point in points]
        self._draw_mask.polygon(corners, round(255 * self.opacity))
        self._draw_lit.polygon(corners, round(255 * self.light))

    def box(self, left: float, bottom: float, right: float, top: float) -> None:
        self.polygon((left, bottom), (right, bottom), (right, top), (left, top))

    def oval(self, x: float, y: float, radius: float, squash: float = 1.0) -> None:
        bounds = (
            self._at(x - radius, y + radius * squash),
            self._at(x + radius, y - radius * squash),
        )
        self._draw_mask.ellipse(bounds, round(255 * self.opacity))
        self._draw_lit.ellipse(bounds, round(255 * self.light))

    def blob(self, *points: Point) -> None:
        """A polygon with its corners rounded off. A point given twice stays sharp."""
        outline = list(points)
        for _ in range(3):
            outline = [
                (x0 + (x1 - x0) * part, y0 + (y1 - y0) * part)
                for (x0, y0), (x1, y1) in pairwise([*outline, outline[0]])
                for part in (0.25, 0.75)
            ]
        self.polygon(*outline)

    def stroke(self, points: Sequence[Point], width: float, end_width: float | None = None) -> None:
        """A line that tapers from one width to the other."""
        taper = 0.0 if end_width is None else (end_width - width) / (len(points) - 1)
        left, right = [], []
        for index, (x, y) in enumerate(points):
            before, after = points[max(index - 1, 0)], points[min(index + 1, len(points) - 1)]
            half = (width + taper * index) / 2 / (dist(before, after) or 1)
            aside = (before[1] - after[1]) * half, (after[0] - before[0]) * half
            left.append((x + aside[0], y + aside[1]))
            right.append((x - aside[0], y - aside[1]))
        self.polygon(*left, *right[::-1])

    def _at(self, x: float, y: float) -> Point:
        return (x + 0.5) * self._side, (1 - y) * self._side


def toward(start: Point, turn: float, length: float) -> Point:
    """`turn` is in radians, clockwise from straight up."""
    return start[0] + length * sin(turn), start[1] + length * cos(turn)
