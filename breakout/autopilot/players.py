"""Every player that needs no hands, by name."""

from typing import Protocol

from breakout.autopilot.skills import SKILLS
from breakout.game.game import Game
from breakout.game.intent import Intent

FULL_STRENGTH = "autopilot"
PLAYERS = (*SKILLS, FULL_STRENGTH)


class Player(Protocol):
    def intent(self, game: Game) -> Intent:
        """What to do in the next tick. Ask once a tick."""


def new_player(name: str = FULL_STRENGTH, seed: int = 0) -> Player:
    """One of `PLAYERS`. The seed decides the perks that it takes, and a human skill's slips."""
    # Imported here, so that a game that a person plays starts without them.
    from breakout.autopilot.human import Human
    from breakout.autopilot.pilot import Autopilot

    if name not in PLAYERS:
        raise ValueError(f"a player must be one of {', '.join(PLAYERS)}, not {name!r}")
    return Human(SKILLS[name], seed) if name in SKILLS else Autopilot(seed)
