"""A player that someone has written: a Python file with a function `intent(game)`."""

from pathlib import Path

from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.game.units import TICK_RATE
from breakout.user_code import UserCodeError, load_function

LOOKING_AHEAD = "to look ahead, step a copy from Game.restore(game.levels, game.snapshot())"

_CHOOSING_TICKS = 3 * TICK_RATE
"""After this the first offer is taken, so that a bot that knows nothing of runs can play one."""


class Bot:
    """Whatever the file does wrong, on loading or in play, is raised as a `UserCodeError`."""

    def __init__(self, path: Path) -> None:
        self.path, self._intent = path, load_function(path, "intent")
        self._ticks_with_offers = 0

    def intent(self, game: Game) -> Intent:
        tick, intent = game.tick, self._intent(game)
        if not isinstance(intent, Intent):
            found = type(intent).__name__
            raise UserCodeError(self.path, f"intent(game) must return an Intent, not {found}")
        if game.tick != tick:
            raise UserCodeError(self.path, f"intent(game) must not step the game; {LOOKING_AHEAD}")
        if offers := game.offers:
            return self._answer(intent, len(offers))
        self._ticks_with_offers = 0
        return intent

    def _answer(self, intent: Intent, offers: int) -> Intent:
        self._ticks_with_offers += 1
        if intent.choose not in (None, *range(offers)):
            fault = f"choose must be from 0 to {offers - 1}, not {intent.choose}"
            raise UserCodeError(self.path, fault)
        has_answered = intent.choose is not None or intent.skip
        is_late = self._ticks_with_offers >= _CHOOSING_TICKS
        return Intent(choose=0) if is_late and not has_answered else intent
