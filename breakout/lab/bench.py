"""One experiment being worked: its switches, its speed, and how far both sides have got."""

from fractions import Fraction
from functools import cached_property

from breakout.game.units import TICK
from breakout.lab.experiments import SPEEDS, Experiment
from breakout.lab.naive import Cure, Naive
from breakout.lab.real import Real
from breakout.lab.traces import Trace, run_experiment

_UNITS_A_SECOND = 60
"""How fast a run is played back, whatever its speed. A higher speed shows as longer steps."""
_REST_SECONDS = 2.0


class Bench:
    def __init__(self, experiment: Experiment) -> None:
        self.experiment, self.playing = experiment, True
        self.reset()

    @cached_property
    def runs(self) -> tuple[Trace, Trace]:
        """The naive one and the real one."""
        naive = run_experiment(self.experiment, self.speed, Naive(self.cures))
        return naive, run_experiment(self.experiment, self.speed, Real())

    @property
    def last_tick(self) -> Fraction:
        return max(run.moments[-1].tick for run in self.runs)

    def reset(self) -> None:
        self.speed, self.cures = self.experiment.speed, self.experiment.starting_cures
        self.fire_again()

    def fire_again(self) -> None:
        vars(self).pop("runs", None)
        self.tick: Fraction | float = 0.0
        self._rested = 0.0

    def switch(self, cure: Cure) -> None:
        self.cures ^= {cure}
        self.fire_again()

    def set_notch(self, notch: int) -> None:
        """Choose one of `SPEEDS`."""
        speed = SPEEDS[min(max(notch, 0), len(SPEEDS) - 1)]
        if speed != self.speed:
            self.speed = speed
            self.fire_again()

    def play_or_pause(self) -> None:
        self.playing = not self.playing

    def step(self, by: int) -> None:
        """Pause, and go to the next end of a sub-step on either side, or to the one before."""
        self.playing = False
        ticks = [moment.tick for run in self.runs for moment in run.moments]
        if by > 0:
            self.tick = min((tick for tick in ticks if tick > self.tick), default=self.tick)
        else:
            self.tick = max((tick for tick in ticks if tick < self.tick), default=self.tick)

    def pass_time(self, seconds: float) -> None:
        if not self.playing:
            return
        if self.tick < self.last_tick:
            ticks = seconds * _UNITS_A_SECOND / (self.speed * TICK)
            later, last = self.tick + ticks, self.last_tick
            self.tick, self._rested = later if later < last else last, 0.0
        else:
            self._rested += seconds
            if self._rested >= _REST_SECONDS:
                self.tick = 0.0
