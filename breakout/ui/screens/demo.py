"""The game that plays itself beside the title's menu."""

from random import sample

from breakout.autopilot.pilot import Autopilot
from breakout.game.game import Game
from breakout.game.level import Level
from breakout.game.rules import Rules
from breakout.playthrough.setup import new_seed
from breakout.ui.court.view import CourtView
from breakout.ui.window import BreakoutWindow


class Demo:
    """The autopilot plays the levels in random order, for ever."""

    def __init__(self, window: BreakoutWindow, levels: list[Level]) -> None:
        self._levels = levels
        self._start()
        self.view = CourtView(window, self._game, guides=False, slows=False)

    def tick(self) -> None:
        if self._game.won:
            self._start()
        events = self._game.step(self._pilot.intent(self._game))
        self.view.observe(self._game, events)

    def _start(self) -> None:
        levels = sample(self._levels, len(self._levels))
        self._game, self._pilot = Game(levels, new_seed(), Rules.preset("practice")), Autopilot()
