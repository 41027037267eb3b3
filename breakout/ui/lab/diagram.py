"""The picture of the box, the ball and its velocity."""

from itertools import pairwise
from math import dist

import arcade
from arcade import key

from breakout.art.palette import ACCENT, GOLD, GOOD, INK, TEXT, WHITE, Rgb, alpha
from breakout.lab.case import BOX, FINEST_STEP, Case
from breakout.lab.kit import along
from breakout.lab.subject import Subject
from breakout.language import tr
from breakout.physics.shapes import Aabb, Side, Vec2
from breakout.ui.controls.commands import WAYS, Command
from breakout.ui.lab.page import RED
from breakout.ui.lab.plotter import Plotter
from breakout.ui.lab.side_map import SIDE_COLORS, side_map_image
from breakout.ui.lab.tags import Tags
from breakout.ui.textures import to_texture
from breakout.ui.widgets.shortcut import Action
from breakout.ui.widgets.text import CENTER, RIGHT

ARROW_SECONDS = 0.08
"""An arrow is as long as the ball's path in this time."""
_HANDLE_REACH = 22
_LEAST_VIEW = Aabb(BOX.center, Vec2(68, 54))
_FACES = {
    Side.TOP: (Vec2(BOX.left, BOX.top), Vec2(BOX.right, BOX.top)),
    Side.BOTTOM: (Vec2(BOX.left, BOX.bottom), Vec2(BOX.right, BOX.bottom)),
    Side.LEFT: (Vec2(BOX.left, BOX.bottom), Vec2(BOX.left, BOX.top)),
    Side.RIGHT: (Vec2(BOX.right, BOX.bottom), Vec2(BOX.right, BOX.top)),
}


class Diagram(Plotter):
    """The ball and its arrow can be dragged, and the arrow keys nudge the ball."""

    height_needed = 280, 340
    grows = takes_any_button = True

    def __init__(self, subject: Subject, case: Case, accept: Action) -> None:
        super().__init__(_LEAST_VIEW)
        self.case, self._subject, self._accept = case, subject, accept
        self._side_map: tuple[object, arcade.Texture] | None = None
        self._grip: Vec2 | None = None
        """From the pointer to the ball's centre, if it is the ball that was last taken hold of."""
        self._is_on_handle = False

    def show(self, subject: Subject) -> None:
        self._subject, self._side_map = subject, None

    def on_command(self, command: Command) -> bool:
        """At the edge of the picture, the focus goes on."""
        before, (right, down) = self.case, WAYS.get(command, (0, 0))
        if command is Command.ACCEPT:
            self._accept()
        (x, y), step = before.center, self._step
        if right or down:
            self._move_ball(Vec2(x + right * step, y - down * step), FINEST_STEP)
        return self.case != before or command is Command.ACCEPT

    def on_mouse_motion(self, x: float, y: float) -> None:
        handle = self.to_canvas(tip(self.case.center, self.case.velocity))
        self._is_on_handle = dist(handle, (x, y)) <= _HANDLE_REACH

    def on_mouse_press(self, x: float, y: float, button: int) -> None:
        self.on_mouse_motion(x, y)
        point, center = self.from_canvas(x, y), self.case.center
        if button == arcade.MOUSE_BUTTON_RIGHT or self._is_on_handle:
            self._grip = None
        elif dist(point, center) <= self.case.radius:
            self._grip = Vec2(center.x - point.x, center.y - point.y)
        else:
            self._grip = Vec2(0, 0)
        self.on_mouse_drag(x, y)

    def on_mouse_drag(self, x: float, y: float) -> None:
        point = self.from_canvas(x, y)
        if self._grip is None:
            end, start = self.within_view(point), self.case.center
            velocity = Vec2((end.x - start.x) / ARROW_SECONDS, (end.y - start.y) / ARROW_SECONDS)
            self.case = self.case.aimed(velocity)
        else:
            self._move_ball(Vec2(point.x + self._grip.x, point.y + self._grip.y), self._step)

    def on_mouse_scroll(self, steps: int) -> bool:
        self.case = self.case.grown(steps)
        return True

    @property
    def _step(self) -> float:
        return FINEST_STEP if self.tree.devices.keyboard.held & {key.LSHIFT, key.RSHIFT} else 1

    def _move_ball(self, point: Vec2, step: float) -> None:
        self.case = self.case.moved_to(self.within_view(point), step)

    def plot(self) -> None:
        case = self.case
        center, closest, side = case.center, case.closest, case.side
        white, gold = alpha(WHITE, 1), alpha(GOLD, 1)
        self._draw_side_map(case.radius, self._subject)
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
        for _, velocity, color in reversed(_arrows(case)):
            self.arrow(center, tip(center, velocity), alpha(color, 1), 3)
        self.disc(tip(center, case.velocity), 30, alpha(WHITE, 0.4 if self._is_on_handle else 0.16))
        self.disc(center, 8, white)
        self.disc(closest, 15, alpha(INK, 1))
        self.disc(closest, 11, gold)

    def draw_children(self) -> None:
        """The labels."""
        canvas, area, case = self.canvas, self.box, self.case
        x, y = area.center
        places = {
            Side.TOP: ((x, area.y + 22), CENTER),
            Side.BOTTOM: ((x, area.bottom - 22), CENTER),
            Side.LEFT: ((area.x + 12, y), 0),
            Side.RIGHT: ((area.right - 12, y), RIGHT),
        }
        names = []
        for side, (at, align) in places.items():
            tint = alpha(SIDE_COLORS[side], 1.0 if side is case.side else 0.6)
            names.append(canvas.text(side.name, at, 20, tint, "bold", align))

        arrows = _arrows(case)
        center, closest, (dx, dy) = case.center, case.closest, case.offset
        elbow = Vec2(center.x, closest.y)
        segments = [(center, tip(center, velocity)) for _, velocity, _ in arrows]
        segments += [(closest, center), (closest, elbow), (elbow, center), *_FACES.values()]
        tags = Tags(
            canvas, area, [(self.to_canvas(a), self.to_canvas(b)) for a, b in segments], names
        )
        if min(abs(dx), abs(dy)) * self.scale > 22:
            tags.add("dx", self.to_canvas(_halfway(closest, elbow)), GOLD)
            tags.add("dy", self.to_canvas(_halfway(elbow, center)), GOLD)
        tags.add("closest", self.to_canvas(closest), GOLD, gap=11)
        if dist(closest, center) * self.scale > 40:
            tags.add("offset", self.to_canvas(_halfway(closest, center)), GOLD)
        for text, velocity, color in arrows:
            tags.add(text, self.to_canvas(tip(center, velocity)), color, gap=16)

    def _draw_side_map(self, radius: float, subject: Subject) -> None:
        canvas, area = self.canvas, self.box
        size = canvas.pixels(area.width), canvas.pixels(area.height)
        wanted = size, self.scale * canvas.scale, radius
        if self._side_map is None or self._side_map[0] != wanted:
            self._side_map = wanted, to_texture(side_map_image(*wanted, subject))
        self.picture(self._side_map[1])


def tip(center: Vec2, velocity: Vec2) -> Vec2:
    return along(center, velocity, ARROW_SECONDS)


def _arrows(case: Case) -> list[tuple[str, Vec2, Rgb]]:
    """Each is left out if it is the same as the one before."""
    arrows = [
        ("velocity", case.velocity, WHITE),
        (tr("after reflect"), case.reflected, GOOD),
        (tr("in the game"), case.bounced, RED),
        (tr("about the normal"), case.reflected_about_normal, ACCENT),
    ]
    return arrows[:1] + [arrow for last, arrow in pairwise(arrows) if arrow[1] != last[1]]


def _halfway(start: Vec2, end: Vec2) -> Vec2:
    return Vec2((start.x + end.x) / 2, (start.y + end.y) / 2)
