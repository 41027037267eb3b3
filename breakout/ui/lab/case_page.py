"""The lab's first page: one ball against one box, and dragging the ball and its velocity."""

from dataclasses import replace
from math import dist

import arcade
from arcade import key

from breakout.art.palette import (
    ACCENT,
    BACKGROUND,
    BAD,
    GOOD,
    INK,
    MUTED,
    PANEL,
    TEXT,
    WHITE,
    mix,
)
from breakout.lab.case import BOX, FINEST_STEP, TOUR
from breakout.lab.marking import Failure, simplest_failure
from breakout.lab.subject import Subject
from breakout.physics.shapes import Vec2
from breakout.ui.canvas import Box, Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.lab.diagram import ARROW_SECONDS, Diagram, tip
from breakout.ui.lab.explanation import draw_explanation
from breakout.ui.lab.page import MARGIN, TABS_HEIGHT, Page, split
from breakout.ui.window import BreakoutWindow

_PANEL_WIDTH, _TOP, _BOTTOM = 344, TABS_HEIGHT + 38, 96
_VERDICT_HEIGHT = 60
_HANDLE_REACH = 22
_WAYS = {Command.UP: (0, 1), Command.DOWN: (0, -1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}
_GROW_KEYS = {key.PLUS: 1, key.EQUAL: 1, key.NUM_ADD: 1, key.MINUS: -1, key.NUM_SUBTRACT: -1}
_LEGEND = "Each colour is the right answer for a ball centred there. In the dim parts it is None."
_STRIPES = "Red stripes show where, for this radius."
_KEYS = (
    "Drag the ball or its arrow   ·   Arrows nudge   ·   Shift: quarters   ·   "
    "Wheel, + and -: radius   ·   Tab: next page   ·   Esc: leave"
)


class CasePage(Page):
    name = "hit_side"

    def __init__(self, window: BreakoutWindow, pages: list[Page], subject: Subject) -> None:
        super().__init__(window, pages, subject)
        self.case = next(iter(TOUR.values()))
        self._diagram = Diagram(window.stage)
        self._pointer = (0.0, 0.0)
        self._grip: Vec2 | None = None
        """From the pointer to the ball's centre, while the ball is held."""
        self._aiming = False
        self._example = 0
        self._printed = ""
        self.failure: Failure | None = None
        if subject.path:
            self._mark(stay=False)
        self.update(0)

    def on_reload(self) -> None:
        self._diagram.forget_side_map()
        self._mark(stay=self.subject.answer(self.case) is not self.case.side)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.caption = f"Lab: {self.case.side}"
        self._lay_out()

    def draw_scene(self, opacity: float) -> None:
        super().draw_scene(opacity)
        self._lay_out()
        self._diagram.draw_shapes(
            self.case, self.subject, handle_lit=self._aiming or self._is_on_handle()
        )

    def draw(self, canvas: Canvas) -> None:
        area, bounds = self._diagram.area, canvas.bounds
        self._diagram.draw_labels(self.case)
        # A frame, since the ball and its arrows may reach out of the diagram.
        for edge in (
            bounds._replace(height=area.y - bounds.y),
            bounds._replace(y=area.bottom, height=bounds.bottom - area.bottom),
            area._replace(x=bounds.x, width=area.x - bounds.x),
            area._replace(x=area.right, width=bounds.right - area.right),
        ):
            canvas.fill(edge, BACKGROUND)
        self.draw_tabs(canvas)
        if self.subject.path:
            self._draw_verdict(canvas)
        for number, (name, box) in enumerate(zip(TOUR, self._example_boxes(), strict=True), 1):
            shown = TOUR[name] == self.case
            canvas.fill(box, ACCENT if shown else PANEL, 8)
            label, color = f"{number}  {name}", INK if shown else TEXT
            canvas.text(label, *box.center, 15, color, face="bold", align="center")
        canvas.text(
            _LEGEND, area.center[0], area.bottom + 15, 14, MUTED, align="center", room=area.width
        )
        top = bounds.y + _TOP
        panel = Box(area.right + MARGIN, top, _PANEL_WIDTH, area.bottom + 22 - top)
        draw_explanation(canvas, panel, self.case, self.subject)
        self._draw_row(canvas, self._row_box())
        canvas.text(_KEYS, bounds.center[0], bounds.bottom - 16, 14, MUTED, align="center")

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.P:
            self._print_row()
        elif symbol in _GROW_KEYS:
            self.case = self.case.grown(_GROW_KEYS[symbol])
        elif 0 <= symbol - key.KEY_1 < len(TOUR):
            self._show_example(symbol - key.KEY_1)
        else:
            return super().on_key(symbol, modifiers)
        return True

    def on_command(self, command: Command) -> None:
        if command in _WAYS:
            (x, y), (across, up), step = self.case.center, _WAYS[command], self._step
            self._move_ball(Vec2(x + across * step, y + up * step), FINEST_STEP)
        elif command in (Command.PAGE_UP, Command.PAGE_DOWN):
            self._show_example(self._example + (1 if command is Command.PAGE_DOWN else -1))
        elif command is Command.ACCEPT:
            self._print_row()
        else:
            super().on_command(command)

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        super().on_pointer_press(x, y, button)
        self._pointer = x, y
        for index, box in enumerate(self._example_boxes()):
            if box.contains(x, y):
                self._show_example(index)
        if self._row_box().contains(x, y):
            self._print_row()
        if not self._diagram.area.contains(x, y):
            return
        point, center = self._diagram.from_canvas(x, y), self.case.center
        if button == arcade.MOUSE_BUTTON_RIGHT or self._is_on_handle():
            self._aiming = True
        elif dist(point, center) <= self.case.radius:
            self._grip = Vec2(center.x - point.x, center.y - point.y)
        else:
            self._grip = Vec2(0, 0)
        self.on_pointer_move(x, y)

    def on_pointer_move(self, x: float, y: float) -> None:
        self._pointer = x, y
        point = self._diagram.from_canvas(x, y)
        if self._aiming:
            end, start = self._diagram.within_view(point), self.case.center
            velocity = Vec2((end.x - start.x) / ARROW_SECONDS, (end.y - start.y) / ARROW_SECONDS)
            self.case = self.case.aimed(velocity)
        elif self._grip is not None:
            self._move_ball(Vec2(point.x + self._grip.x, point.y + self._grip.y), self._step)

    def on_focus_lost(self) -> None:
        self._grip, self._aiming = None, False

    def on_scroll(self, steps: float) -> None:
        self.case = self.case.grown(int(steps))

    @property
    def _step(self) -> float:
        return FINEST_STEP if self.window.held_keys & {key.LSHIFT, key.RSHIFT} else 1

    def _mark(self, *, stay: bool) -> None:
        """Find the simplest mistake, and put the ball there unless it is to stay."""
        self.failure = failure = simplest_failure(self.subject)
        if failure and failure.case.box == BOX and not stay:
            self.case = replace(failure.case, velocity=self.case.velocity)

    def _move_ball(self, point: Vec2, step: float) -> None:
        self.case = self.case.moved_to(self._diagram.within_view(point), step)

    def _is_on_handle(self) -> bool:
        handle = self._diagram.to_canvas(tip(self.case.center, self.case.velocity))
        return dist(handle, self._pointer) <= _HANDLE_REACH

    def _show_example(self, index: int) -> None:
        self._example = index % len(TOUR)
        self.case = list(TOUR.values())[self._example]

    def _print_row(self) -> None:
        self._printed = self.case.test_row()
        print(self._printed, flush=True)

    def _lay_out(self) -> None:
        bounds = self.window.stage.bounds
        width = bounds.width - _PANEL_WIDTH - 3 * MARGIN
        top = _TOP + (_VERDICT_HEIGHT if self.subject.path else 0)
        height = bounds.height - top - _BOTTOM
        self._diagram.area = Box(bounds.x + MARGIN, bounds.y + top, width, height)

    def _example_boxes(self) -> list[Box]:
        room = self.window.stage.bounds.grown(-MARGIN)
        return split(room._replace(y=room.y - MARGIN + TABS_HEIGHT + 3, height=28), len(TOUR))

    def _row_box(self) -> Box:
        room = self.window.stage.bounds.grown(-MARGIN)
        return Box(room.x, room.bottom - 50, room.width, 32)

    def _draw_verdict(self, canvas: Canvas) -> None:
        name, failure = self.subject.name, self.failure
        if self.subject.load_error:
            verdict = f"{name} cannot be loaded. Mend it, and save."
        elif failure is None:
            verdict = f"{name} is right in every case of the check."
        elif failure.case.box == BOX:
            verdict = f"{name} is wrong. {failure.round_hint or _STRIPES}"
        else:
            verdict = f"{name} is wrong for another box, which --check draws. {failure.hint}"
        area = self._diagram.area
        box = area._replace(y=area.y - _VERDICT_HEIGHT, height=_VERDICT_HEIGHT - 4)
        canvas.fill(box, PANEL, 8)
        room = box.width - 24
        size = 18 if canvas.text_width(verdict, 18, "bold") < room else 14
        y = box.center[1] - 9.5 * (len(canvas.wrap(verdict, room, size, "bold", 3)) - 1)
        color = mix(BAD, WHITE, 0.3) if failure else GOOD
        canvas.paragraph(verdict, box.x + 12, y, room, size, color, face="bold", most_lines=3)

    def _draw_row(self, canvas: Canvas, box: Box) -> None:
        row, y = self.case.test_row(), box.center[1]
        canvas.fill(box, PANEL, 8)
        done = row == self._printed
        label = "Printed on the terminal" if done else "P prints this test row"
        canvas.text(
            label, box.right - 12, y, 15, GOOD if done else ACCENT, face="bold", align="right"
        )
        canvas.number(row, box.x + 12, y, 14, face="mono")
