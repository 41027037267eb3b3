"""An experiment's page: the naive side, the real side, and the controls under them."""

from collections.abc import Callable
from functools import partial
from math import ceil

from arcade import key

from breakout.art.palette import (
    ACCENT,
    BACKGROUND,
    BAD,
    COURT,
    EDGE,
    GOLD,
    GOOD,
    MUTED,
    PANEL,
    RAISED,
    TEXT,
    alpha,
)
from breakout.game.units import TICK
from breakout.lab.bench import Bench
from breakout.lab.experiments import BOUNCING, SPEEDS, VIEW, Experiment
from breakout.lab.marks import Disc, Line, Patch, marks_of
from breakout.lab.naive import Cure
from breakout.lab.subject import Subject
from breakout.lab.traces import Trace
from breakout.physics.collision import hit_side
from breakout.ui.canvas import Box, Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.lab.page import MARGIN, TABS_HEIGHT, Page, split
from breakout.ui.lab.plotter import Plotter
from breakout.ui.window import BreakoutWindow

_STORY_HEIGHT, _HEADING_HEIGHT, _CONTROLS_HEIGHT = 62, 30, 190
_STEPS = {Command.LEFT: -1, Command.RIGHT: 1}
_NOTCHES = {Command.DOWN: -1, Command.UP: 1}
_KEYS = (
    "1 to 6: cures   ·   Up, Down: speed   ·   Left, Right: one sub-step   ·   Space: pause   ·   "
    "R: reset   ·   Tab: next page   ·   Esc: leave"
)


class ExperimentPage(Page):
    def __init__(
        self, window: BreakoutWindow, pages: list[Page], subject: Subject, experiment: Experiment
    ) -> None:
        super().__init__(window, pages, subject)
        self.name, self.caption = experiment.name, f"Lab: {experiment.name}"
        self._by_student = experiment is BOUNCING
        self.bench = Bench(experiment, subject.hit_side if self._by_student else hit_side)
        self.bench.playing = not window.settings.reduced_motion
        self._plotters = [Plotter(window.stage, VIEW.half_size) for _ in range(2)]
        self._sliding = False

    def on_reload(self) -> None:
        if self._by_student:
            self.bench.fire_again()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.bench.pass_time(seconds)

    def draw_scene(self, opacity: float) -> None:
        super().draw_scene(opacity)
        for run, plotter, area in zip(self.bench.runs, self._plotters, self._areas(), strict=True):
            plotter.area = area
            plotter.patch(VIEW, alpha(COURT, 1))
            scale = plotter.scale
            for mark in marks_of(run, run.index_at(self.bench.tick)):
                match mark:
                    case Patch(box, color):
                        plotter.patch(box, color)
                    case Disc(center, radius, color, line):
                        plotter.disc(center, 2 * radius * scale, color, line * scale)
                    case Line(start, end, color, width):
                        plotter.line(start, end, color, width * scale)
            plotter.draw()

    def draw(self, canvas: Canvas) -> None:
        bench, bounds, areas = self.bench, canvas.bounds, self._areas()
        self.draw_tabs(canvas)
        story, color = bench.experiment.story, TEXT
        if self._by_student and self.subject.load_error:
            story, color = str(self.subject.load_error), BAD
        left, width = areas[0].x, areas[1].right - areas[0].x
        top = areas[0].y - _HEADING_HEIGHT - _STORY_HEIGHT + 18
        canvas.paragraph(story, left, top, width, 17, color, most_lines=2)
        titles = self.subject.name if self._by_student else "Naive", "The game"
        for title, run, area in zip(titles, bench.runs, areas, strict=True):
            self._draw_figures(canvas, title, run, area)
        self._draw_switches(canvas)
        self._draw_slider(canvas)
        for box, (label, _) in zip(self._button_boxes(), self._buttons(), strict=True):
            canvas.fill(box, RAISED, 8)
            canvas.text(label, *box.center, 15, face="bold", align="center")
        canvas.text(_KEYS, bounds.center[0], bounds.bottom - 16, 14, MUTED, align="center")

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if 0 <= symbol - key.KEY_1 < len(Cure):
            self.bench.switch(list(Cure)[symbol - key.KEY_1])
        elif symbol == key.R:
            self.bench.reset()
        else:
            return super().on_key(symbol, modifiers)
        return True

    def on_command(self, command: Command) -> None:
        if command in _STEPS:
            self.bench.step(_STEPS[command])
        elif command in _NOTCHES:
            self.on_scroll(_NOTCHES[command])
        elif command is Command.ACCEPT:
            self.bench.play_or_pause()
        else:
            super().on_command(command)

    def on_scroll(self, steps: float) -> None:
        self.bench.set_notch(SPEEDS.index(self.bench.speed) + int(steps))

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        for box, cure in zip(self._switch_boxes(), Cure, strict=True):
            if box.contains(x, y):
                self.bench.switch(cure)
        for box, (_, act) in zip(self._button_boxes(), self._buttons(), strict=True):
            if box.contains(x, y):
                act()
        for plotter in self._plotters:
            if self._by_student and plotter.area.contains(x, y):
                self.bench.aim_at(plotter.from_canvas(x, y))
        self._sliding = self._track().grown(14).contains(x, y)
        self.on_pointer_move(x, y)
        super().on_pointer_press(x, y, button)

    def on_pointer_move(self, x: float, y: float) -> None:
        if self._sliding:
            track = self._track()
            self.bench.set_notch(round((x - track.x) / track.width * (len(SPEEDS) - 1)))

    def on_focus_lost(self) -> None:
        self._sliding = False

    def _buttons(self) -> list[tuple[str, Callable[[], None]]]:
        bench = self.bench
        return [
            ("Step back", partial(bench.step, -1)),
            ("Pause" if bench.playing else "Play", bench.play_or_pause),
            ("Step", partial(bench.step, 1)),
            ("Reset", bench.reset),
        ]

    def _draw_figures(self, canvas: Canvas, title: str, run: Trace, area: Box) -> None:
        now, y = run.index_at(self.bench.tick), area.y - _HEADING_HEIGHT / 2
        tally = f"{self.bench.experiment.fault}: {len(run.faults)}"
        color = BAD if run.faults else GOOD
        taken = canvas.text(tally, area.right - 8, y, 18, color, face="bold", align="right")
        canvas.text(title, area.x + 8, y, 18, face="bold", room=area.width - taken - 26)

        count, tick = run.moments[1].tick.denominator, ceil(run.moments[now].tick)
        place = f"Tick {tick}, sub-step {(now - 1) % count + 1} of {count}" if now else "Start"
        if run.left_view and now == len(run.moments) - 1:
            place = "Out of the picture"
        canvas.number(place, area.x + 8, area.bottom + 14, 14, MUTED, face="mono")
        so_far = f"Faults so far: {sum(index <= now for index in run.faults)}"
        color = BAD if now in run.faults else MUTED
        canvas.number(
            so_far, area.right - 8, area.bottom + 14, 14, color, face="mono", align="right"
        )

    def _draw_switches(self, canvas: Canvas) -> None:
        for number, (cure, box) in enumerate(zip(Cure, self._switch_boxes(), strict=True), 1):
            on, y = cure in self.bench.cures, box.center[1]
            canvas.fill(box, PANEL, 8)
            canvas.fill(Box(box.x + 10, y - 9, 36, 18), GOOD if on else EDGE, 9)
            canvas.circle(box.x + (37 if on else 19), y, 7, BACKGROUND if on else MUTED)
            canvas.text(f"{number}  {cure.value}", box.x + 56, y, 15, TEXT if on else MUTED)
            if cure is self.bench.experiment.cure:
                canvas.text("the cure", box.right - 10, y, 14, GOLD, face="bold", align="right")

    def _draw_slider(self, canvas: Canvas) -> None:
        track, speed = self._track(), self.bench.speed
        share, y = SPEEDS.index(speed) / (len(SPEEDS) - 1), track.center[1]
        left = self._controls_row(2).x
        canvas.text(f"{speed:,} units/s", left, y - 9, 16, face="bold")
        canvas.text(f"{speed * TICK:.1f} a tick", left, y + 10, 14, MUTED)
        canvas.bar(track, share, ACCENT, EDGE)
        canvas.circle(track.x + share * track.width, y, 10, ACCENT)

    def _areas(self) -> list[Box]:
        """The two pictures, as large as fits, in the middle of the room that the rest leaves."""
        bounds = self.window.stage.bounds
        above = TABS_HEIGHT + _STORY_HEIGHT + _HEADING_HEIGHT
        room = bounds.height - above - _CONTROLS_HEIGHT
        scale = min((bounds.width - 3 * MARGIN) / 2 / VIEW.width, room / VIEW.height)
        width, height = 2 * VIEW.width * scale + MARGIN, VIEW.height * scale
        top = bounds.y + above + (room - height) / 2
        return split(Box(bounds.center[0] - width / 2, top, width, height), 2, MARGIN)

    def _controls_row(self, index: int) -> Box:
        left, right = self._areas()
        return Box(left.x, left.bottom + 34 + 41 * index, right.right - left.x, 35)

    def _switch_boxes(self) -> list[Box]:
        return [box for row in (0, 1) for box in split(self._controls_row(row), len(Cure) // 2)]

    def _track(self) -> Box:
        row = split(self._controls_row(2), 2)[0]
        return Box(row.x + 130, row.center[1] - 3, row.width - 155, 6)

    def _button_boxes(self) -> list[Box]:
        return split(split(self._controls_row(2), 2)[1], len(self._buttons()))
