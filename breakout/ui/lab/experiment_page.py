"""An experiment's page: the naive side, the real side, and the controls under them."""

from functools import partial
from math import ceil

from breakout.art.palette import BAD, GOLD, GOOD, INK, TEXT
from breakout.game.units import TICK
from breakout.lab.bench import Bench
from breakout.lab.experiments import SPEEDS, VIEW, Experiment
from breakout.lab.figures import figures_of
from breakout.lab.naive import Cure
from breakout.language import tr, tr_in
from breakout.ui.box import Box
from breakout.ui.canvas import Canvas
from breakout.ui.lab.page import Page
from breakout.ui.lab.plotter import FigurePicture
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button, Choice, Slider, Tile
from breakout.ui.widgets.card import Plate
from breakout.ui.widgets.layout import Column, Columns, Grid, Row
from breakout.ui.widgets.shortcut import Shortcut
from breakout.ui.widgets.text import CENTER, RIGHT, Hint, Text
from breakout.ui.widgets.widget import Drawing, Widget


class SidePicture(FigurePicture):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench

    def on_mouse_scroll(self, steps: int) -> bool:
        self._bench.set_notch(SPEEDS.index(self._bench.speed) + steps)
        return True


class ExperimentPage(Page):
    def __init__(self, experiment: Experiment, *, is_playing: bool) -> None:
        self.name, self.bench = tr(experiment.name), Bench(experiment)
        self.bench.playing = is_playing
        self.pictures = SidePicture(self.bench), SidePicture(self.bench)

    def content(self) -> list[Widget | None]:
        bench, titles = self.bench, self.bench.experiment.titles(self.bench.cures)
        step = Choice(
            tr_in("playback", "Pause") if bench.playing else tr_in("playback", "Play"),
            tr("One sub-step"),
            bench.step,
            tr("Space pauses or plays. Left and right go one sub-step. Tab: next page"),
            act=bench.play_or_pause,
            small=True,
        )
        speed = Slider(
            tr("{speed} units/s", speed=bench.speed),
            "",
            SPEEDS.index(bench.speed),
            range(len(SPEEDS)),
            bench.set_notch,
            tr(
                "Units in one tick: {distance}. + and - change the speed too",
                distance=round(bench.speed * TICK, 1),
            ),
        )
        reset = Button(
            tr("Reset"), bench.reset, tr("Back to the starting settings"), keys="R", small=True
        )
        return [
            Plate(Text(tr(bench.experiment.story), 17), padding=8),
            Row(
                *(self._side(*each).wide(400).growing() for each in enumerate(titles)), gap=24
            ).growing(),
            Columns(step.default().wide(380), speed.wide(380).growing(), gap=8),
            Grid((self._switch(*each) for each in enumerate(Cure, 1)), most_across=4, gap=6),
            Row(Hint(align=0).growing(), reset),
        ]

    def shortcuts(self) -> list[Shortcut]:
        change_speed = self.pictures[0].on_mouse_scroll
        return [
            Shortcut(partial(change_speed, 1), "Plus Equal Num_Add", "rightshoulder", repeats=True),
            Shortcut(partial(change_speed, -1), "Minus Num_Subtract", "leftshoulder", repeats=True),
        ]

    def update(self, seconds: float) -> None:
        self.bench.pass_time(seconds)

    def _side(self, side: int, title: str) -> Widget:
        run = self.bench.runs[side]
        now = run.index_at(self.bench.tick)
        count, tick = run.moments[1].tick.denominator, ceil(run.moments[now].tick)
        step = (now - 1) % count + 1
        place = tr("Tick {tick}, sub-step {step} of {steps}", tick=tick, step=step, steps=count)
        if not now:
            place = tr_in("lab", "Start")
        elif run.left_view and now == len(run.moments) - 1:
            place = tr("Out of the picture")
        so_far = tr("Faults so far: {faults}", faults=sum(index <= now for index in run.faults))
        has_faults = self.bench.experiment.judge is not None
        return Column(
            Columns(
                Text(title, face="bold").growing(),
                Text(run.tally, 17, BAD if run.faults else GOOD, "bold"),
                gap=0,
            ),
            self.pictures[side].showing(VIEW, figures_of(run, now)),
            Columns(
                Text(place, 14, Tone.MUTED, changing=True).growing(),
                Text(so_far * has_faults, 14, BAD if now in run.faults else Tone.MUTED),
                gap=0,
            ),
            gap=4,
            align=CENTER,
        )

    def _switch(self, number: int, cure: Cure) -> Widget:
        is_on = cure in self.bench.cures

        def paint(canvas: Canvas, box: Box) -> None:
            canvas.fill(box, GOOD if is_on else Tone.EDGE, 9)
            knob = box.right - 9 if is_on else box.x + 9, box.center[1]
            canvas.circle(knob, 7, INK if is_on else Tone.MUTED)

        words = Text(f"{number}  {tr(cure.value)}", 15, TEXT if is_on else Tone.MUTED)
        is_its_own = cure is self.bench.experiment.cure
        mark = Text(tr("try it"), 14, GOLD, "bold", RIGHT) if is_its_own else None
        switch = Row(Drawing(paint, 36, 18), words.growing(), mark)
        flip, hint = (
            partial(self.bench.switch, cure),
            tr("Turns this cure on or off in the naive code"),
        )
        return Tile(switch, flip, hint, keys=str(number), padding=7).wide(260)
