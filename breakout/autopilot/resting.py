"""What every player does between two levels."""

from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.game.model.dice import Dice
from breakout.game.units import TICK_RATE

_CHOOSING_TICKS = TICK_RATE
"""Long enough for whoever watches to see the offers."""


class Rest:
    """It waits, and in a run takes one of the perks at random."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._waited = 0

    def intent(self, game: Game) -> Intent:
        self._waited = self._waited + 1 if game.offers else 0
        if self._waited < _CHOOSING_TICKS:
            return Intent()
        self._waited = 0
        return Intent(choose=self._dice.pick(range(len(game.offers))))
