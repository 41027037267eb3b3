"""The picture of the box, the ball and its velocity."""

from math import atan2, degrees, dist

import arcade
from PIL import Image, ImageDraw

from breakout.art import stencils
from breakout.art.palette import BAD, GOLD, GOOD, INK, MUTED, TEXT, WHITE, Rgb, alpha, mix
from breakout.physics.shapes import Side, Vec2
from breakout.ui.canvas import Align, Box, Canvas
from breakout.ui.lab.case import BOX, Case
from breakout.ui.lab.side_map import SIDE_COLORS, side_map_image
from breakout.ui.lab.tags import Tags
from breakout.ui.sprites import SpritePool, texture, to_texture

ARROW_SECONDS = 0.08
"""An arrow is as long as the ball's path in this time."""
_LEAST_VIEW = Vec2(68, 54)
_FACES = {
    Side.TOP: (Vec2(BOX.left, BOX.top), Vec2(BOX.right, BOX.top)),
    Side.BOTTOM: (Vec2(BOX.left, BOX.bottom), Vec2(BOX.right, BOX.bottom)),
    Side.LEFT: (Vec2(BOX.left, BOX.bottom), Vec2(BOX.left, BOX.top)),
    Side.RIGHT: (Vec2(BOX.right, BOX.bottom), Vec2(BOX.right, BOX.top)),
}


class Diagram:
    """Its shapes have a smoothing pool of their own, since the canvas keeps to whole pixels."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._pool = SpritePool(smooth=True)
        self._side_map: tuple[object, arcade.Texture] | None = None
        self.area = Box(0, 0, 1, 1)

    @property
    def scale(self) -> float:
        """Canvas units in one unit of the court."""
        return min(self.area.width / _LEAST_VIEW.x, self.area.height / _LEAST_VIEW.y) / 2

    def to_canvas(self, point: Vec2) -> tuple[float, float]:
        x, y = self.area.center
        return x + point.x * self.scale, y - point.y * self.scale

    def from_canvas(self, x: float, y: float) -> Vec2:
        middle = self.area.center
        return Vec2((x - middle[0]) / self.scale, (middle[1] - y) / self.scale)

    def within_view(self, point: Vec2) -> Vec2:
        x, y = (length / 2 / self.scale - 2 for length in self.area[2:])
        return Vec2(min(max(point.x, -x), x), min(max(point.y, -y), y))

    def draw_shapes(self, case: Case, *, handle_lit: bool) -> None:
        center, closest, side = case.center, case.closest, case.side
        self._draw_side_map(case.radius)
        width, height = (2 * half * self.scale * self._canvas.scale for half in BOX.half_size)
        shade = alpha(WHITE, 0.13)
        self._pool.put(texture(stencils.block), *self._pixels(BOX.center), width, height, shade)
        for face, ends in _FACES.items():
            self._line(*ends, SIDE_COLORS[face] if face is side else TEXT, 6 if face is side else 2)
        diameter = 2 * case.radius * self.scale
        self._disc(center, diameter, INK, 0.3)
        self._disc(center, diameter, WHITE, 1.0, line=2)

        elbow = Vec2(center.x, closest.y)
        if all(case.offset):
            self._line(closest, elbow, GOLD, 1.5)
            self._line(elbow, center, GOLD, 1.5)
        self._arrow(closest, center, GOLD, 3)
        if case.reflected != case.velocity:
            self._arrow(center, tip(center, case.reflected), GOOD, 3)
        if case.bounced != case.reflected:
            self._arrow(center, tip(center, case.bounced), BAD, 3)
        self._arrow(center, tip(center, case.velocity), WHITE, 3)
        self._disc(tip(center, case.velocity), 30, WHITE, 0.4 if handle_lit else 0.16)
        self._disc(center, 8, WHITE)
        self._disc(closest, 15, INK)
        self._disc(closest, 11, GOLD)
        self._pool.draw()

    def draw_labels(self, case: Case) -> None:
        canvas, area = self._canvas, self.area
        x, y = area.center
        places: dict[Side, tuple[float, float, Align]] = {
            Side.TOP: (x, area.y + 22, "center"),
            Side.BOTTOM: (x, area.bottom - 22, "center"),
            Side.LEFT: (area.x + 12, y, "left"),
            Side.RIGHT: (area.right - 12, y, "right"),
        }
        for side, (x, y, align) in places.items():
            tint = alpha(SIDE_COLORS[side], 1.0 if side is case.side else 0.6)
            canvas.text(side.name, x, y, 20, tint, face="bold", align=align)
        size = " by ".join(f"{2 * half:g}" for half in BOX.half_size)
        note = f"A {size} box round (0, 0)"
        canvas.text(note, area.x + 12, area.bottom - 34, 14, MUTED)
        canvas.text("x runs right and y runs up", area.x + 12, area.bottom - 16, 14, MUTED)

        arrows = [("velocity", case.velocity, TEXT)]
        if case.reflected != case.velocity:
            arrows.append(("after reflect", case.reflected, GOOD))
        if case.bounced != case.reflected:
            arrows.append(("in the game", case.bounced, mix(BAD, WHITE, 0.3)))
        center, closest, (dx, dy) = case.center, case.closest, case.offset
        elbow = Vec2(center.x, closest.y)
        segments = [(center, tip(center, velocity)) for _, velocity, _ in arrows]
        segments += [(closest, center), (closest, elbow), (elbow, center), *_FACES.values()]
        tags = Tags(canvas, area, [(self.to_canvas(a), self.to_canvas(b)) for a, b in segments])
        if min(abs(dx), abs(dy)) * self.scale > 22:
            tags.add("dx", self.to_canvas(_halfway(closest, elbow)), GOLD)
            tags.add("dy", self.to_canvas(_halfway(elbow, center)), GOLD)
        tags.add("closest", self.to_canvas(closest), GOLD, gap=11)
        if dist(closest, center) * self.scale > 40:
            tags.add("offset", self.to_canvas(_halfway(closest, center)), GOLD)
        for text, velocity, color in arrows:
            tags.add(text, self.to_canvas(tip(center, velocity)), color, gap=16)

    def _draw_side_map(self, radius: float) -> None:
        canvas, area = self._canvas, self.area
        left, top = canvas.to_pixels(area.x, area.y)
        width, height = size = canvas.pixels(area.width), canvas.pixels(area.height)
        wanted = size, self.scale * canvas.scale, radius
        if self._side_map is None or self._side_map[0] != wanted:
            self._side_map = wanted, to_texture(side_map_image(*wanted))
        x, y = left + width / 2, top - height / 2
        self._pool.put(self._side_map[1], x, y, width, height, alpha(WHITE, 1))

    def _pixels(self, point: Vec2) -> tuple[float, float]:
        (x, y), bounds, scale = self.to_canvas(point), self._canvas.bounds, self._canvas.scale
        return (x - bounds.x) * scale, (bounds.bottom - y) * scale

    def _disc(
        self, center: Vec2, diameter: float, color: Rgb, opacity: float = 1.0, line: float = 0
    ) -> None:
        pixels = self._canvas.pixels
        image = texture(_padded_disc, pixels(diameter), pixels(line) if line else 0)
        self._pool.put(image, *self._pixels(center), *image.size, alpha(color, opacity))

    def _line(self, start: Vec2, end: Vec2, color: Rgb, width: float) -> None:
        (x0, y0), (x1, y1) = self._pixels(start), self._pixels(end)
        image = texture(_stroke, self._canvas.pixels(width))
        length, angle = dist((x0, y0), (x1, y1)), -degrees(atan2(y1 - y0, x1 - x0))
        self._pool.put(
            image, (x0 + x1) / 2, (y0 + y1) / 2, length, image.height, alpha(color, 1), angle
        )

    def _arrow(self, start: Vec2, end: Vec2, color: Rgb, width: float) -> None:
        length = dist(start, end) * self.scale
        if length == 0:
            return
        head = min(16, length)
        share = head / 2 / length
        neck = Vec2(end.x + (start.x - end.x) * share, end.y + (start.y - end.y) * share)
        self._line(start, neck, color, width)
        image = texture(_arrow_head, self._canvas.pixels(head))
        angle = -degrees(atan2(end.y - start.y, end.x - start.x))
        self._pool.put(image, *self._pixels(neck), *image.size, alpha(color, 1), angle)


def tip(center: Vec2, velocity: Vec2) -> Vec2:
    return Vec2(center.x + velocity.x * ARROW_SECONDS, center.y + velocity.y * ARROW_SECONDS)


def _halfway(start: Vec2, end: Vec2) -> Vec2:
    return Vec2((start.x + end.x) / 2, (start.y + end.y) / 2)


def _padded(mask: Image.Image) -> Image.Image:
    """A clear margin is what lets the edges be smoothed."""
    return stencils.white_shape(mask.crop((-1, -1, mask.width + 1, mask.height + 1)))


def _padded_disc(diameter: int, line: int) -> Image.Image:
    return _padded(stencils.disc(diameter, line).getchannel("A"))


def _stroke(width: int) -> Image.Image:
    return _padded(Image.new("L", (4, width), 255)).crop((1, 0, 5, width + 2))


def _arrow_head(length: int) -> Image.Image:
    side = 4 * length
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).polygon([(0, side * 0.1), (side, side / 2), (0, side * 0.9)], 255)
    return _padded(mask.reduce(4))
