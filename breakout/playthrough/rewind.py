"""The last ten seconds of a game, for rewinding."""

from collections import deque
from typing import NamedTuple

from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.game.units import TICK_RATE
from breakout.storage import embedded

REWIND_TICKS = 10 * TICK_RATE
_STRIDE = 8
"""Ticks between snapshots. A frame of rewinding plays fewer than this many again."""


class _Moment(NamedTuple):
    tick: int
    snapshot: bytes
    intents: list[Intent]


class Rewinder:
    def __init__(self, game: Game) -> None:
        self._earliest = game.tick
        self._moments = deque([_moment(game)], maxlen=REWIND_TICKS // _STRIDE + 1)

    def add(self, game: Game, intent: Intent) -> None:
        """Call this after the game has stepped."""
        intents = self._moments[-1].intents
        intents.append(intent)
        if len(intents) == _STRIDE:
            self._moments.append(_moment(game))
        self._earliest = max(self._earliest, game.tick - REWIND_TICKS)

    def go_back(self, game: Game, ticks: int) -> Game | None:
        """The game as it was that long ago or as near as can be; None if that is now."""
        tick = max(self._earliest, game.tick - ticks)
        if tick >= game.tick:
            return None
        while self._moments[-1].tick > tick:
            self._moments.pop()
        moment = self._moments[-1]
        del moment.intents[tick - moment.tick :]
        game = embedded.restore(game.levels, moment.snapshot)
        for intent in moment.intents:
            game.step(intent)
        return game


def _moment(game: Game) -> _Moment:
    return _Moment(game.tick, embedded.encode_snapshot(game), [])
