"""The picture of the box, the ball and its velocity."""

from math import dist

import arcade

from breakout.art.palette import BAD, GOLD, GOOD, INK, MUTED, TEXT, WHITE, alpha, mix
from breakout.lab.case import BOX, Case
from breakout.lab.subject import Subject
from breakout.physics.shapes import Side, Vec2
from breakout.ui.canvas import Align, Canvas
from breakout.ui.lab.plotter import Plotter
from breakout.ui.lab.side_map import SIDE_COLORS, side_map_image
from breakout.ui.lab.tags import Tags
from breakout.ui.textures import to_texture

ARROW_SECONDS = 0.08
"""An arrow is as long as the ball's path in this time."""
_LEAST_VIEW = Vec2(68, 54)
_FACES = {
    Side.TOP: (Vec2(BOX.left, BOX.top), Vec2(BOX.right, BOX.top)),
    Side.BOTTOM: (Vec2(BOX.left, BOX.bottom), Vec2(BOX.right, BOX.bottom)),
    Side.LEFT: (Vec2(BOX.left, BOX.bottom), Vec2(BOX.left, BOX.top)),
    Side.RIGHT: (Vec2(BOX.right, BOX.bottom), Vec2(BOX.right, BOX.top)),
}


class Diagram(Plotter):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas, _LEAST_VIEW)
        self._side_map: tuple[object, arcade.Texture] | None = None

    def forget_side_map(self) -> None:
        self._side_map = None

    def draw_shapes(self, case: Case, subject: Subject, *, handle_lit: bool) -> None:
        center, closest, side = case.center, case.closest, case.side
        white, gold = alpha(WHITE, 1), alpha(GOLD, 1)
        self._draw_side_map(case.radius, subject)
        self.patch(BOX, alpha(WHITE, 0.13))
        for face, ends in _FACES.items():
            color, width = (SIDE_COLORS[face], 6) if face is side else (TEXT, 2)
            self.line(*ends, alpha(color, 1), width)
        diameter = 2 * case.radius * self.scale
        self.disc(center, diameter, alpha(INK, 0.3))
        self.disc(center, diameter, white, line=2)

        elbow = Vec2(center.x, closest.y)
        if all(case.offset):
            self.line(closest, elbow, gold, 1.5)
            self.line(elbow, center, gold, 1.5)
        self.arrow(closest, center, gold, 3)
        if case.reflected != case.velocity:
            self.arrow(center, tip(center, case.reflected), alpha(GOOD, 1), 3)
        if case.bounced != case.reflected:
            self.arrow(center, tip(center, case.bounced), alpha(BAD, 1), 3)
        self.arrow(center, tip(center, case.velocity), white, 3)
        self.disc(tip(center, case.velocity), 30, alpha(WHITE, 0.4 if handle_lit else 0.16))
        self.disc(center, 8, white)
        self.disc(closest, 15, alpha(INK, 1))
        self.disc(closest, 11, gold)
        self.draw()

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

    def _draw_side_map(self, radius: float, subject: Subject) -> None:
        canvas, area = self._canvas, self.area
        size = canvas.pixels(area.width), canvas.pixels(area.height)
        wanted = size, self.scale * canvas.scale, radius
        if self._side_map is None or self._side_map[0] != wanted:
            self._side_map = wanted, to_texture(side_map_image(*wanted, subject))
        self.picture(self._side_map[1])


def tip(center: Vec2, velocity: Vec2) -> Vec2:
    return Vec2(center.x + velocity.x * ARROW_SECONDS, center.y + velocity.y * ARROW_SECONDS)


def _halfway(start: Vec2, end: Vec2) -> Vec2:
    return Vec2((start.x + end.x) / 2, (start.y + end.y) / 2)
