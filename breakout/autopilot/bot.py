"""A player that someone has written: a Python file with a function `intent(game)`."""

from pathlib import Path

from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.user_code import UserCodeError, load_function


class Bot:
    """Whatever the file does wrong, on loading or in play, is raised as a `UserCodeError`."""

    def __init__(self, path: Path) -> None:
        self._path, self._intent = path, load_function(path, "intent")

    def intent(self, game: Game) -> Intent:
        tick, intent = game.tick, self._intent(game)
        if not isinstance(intent, Intent):
            found = type(intent).__name__
            raise UserCodeError(self._path, f"intent(game) must return an Intent, not {found}")
        if game.tick != tick:
            advice = "to look ahead, step a copy from Game.restore(game.levels, game.snapshot())"
            raise UserCodeError(self._path, f"intent(game) must not step the game; {advice}")
        return intent
