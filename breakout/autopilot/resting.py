"""What every player does between two levels."""

from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.game.model.dice import Dice
from breakout.game.units import TICK_RATE

_CHOOSING_TICKS = TICK_RATE
"""Long enough for whoever watches to see the offers."""
_READING_TICKS = 4 * TICK_RATE


class Rest:
    """It waits, and in a run takes one of the perks at random."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._waited = self._last_tick = 0

    def intent(self, game: Game) -> Intent:
        self._waited = self._waited + 1 if game.tick == self._last_tick + 1 else 1
        self._last_tick = game.tick
        if not game.offers:
            return Intent(fire=self._waited >= _READING_TICKS)
        if self._waited < _CHOOSING_TICKS:
            return Intent()
        self._waited = 0
        return Intent(choose=self._dice.pick(range(len(game.offers))))
