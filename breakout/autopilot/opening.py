"""A start that depends on the seed, for players that always do the same in the same place."""

from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.game.model.dice import Dice

_PURPOSE = 0x0FE2
_TICKS = 8
"""Enough to cross any court."""


def opening(game: Game, seed: int) -> list[Intent]:
    """The moves that take the paddle to a place of the seed's choice, to serve from there.

    The rules roll no dice until a brick breaks, and on some levels none at all. These are ordinary
    moves, so a replay holds them.
    """
    (left, right), half_width = game.paddle_span, game.paddle.half_width
    x = left + half_width + Dice.of(seed, _PURPOSE).roll() * (right - left - 2 * half_width)
    return [Intent(target_x=x)] * _TICKS
