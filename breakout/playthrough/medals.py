"""A level's medals. None is stored: each follows from the level's best."""

from enum import StrEnum

from breakout.game.level import Level
from breakout.game.model.ruleset import Ruleset
from breakout.language import tr_later
from breakout.storage.records import Best


class Medal(StrEnum):
    # Translators: A medal, for clearing a level.
    CLEARED = tr_later("Cleared")
    # Translators: A medal, for clearing a level within its target time, its "par".
    UNDER_PAR = tr_later("Under par")
    NO_LIFE_LOST = tr_later("No life lost")
    # Translators: A medal, for reaching a level's target score.
    GOAL = tr_later("Goal")


def medals_on_offer(ruleset: Ruleset) -> list[Medal]:
    """A goal is beyond the reach of rules that have no tally."""
    return [medal for medal in Medal if ruleset.tallies or medal is not Medal.GOAL]


def medals(level: Level, best: Best | None) -> set[Medal]:
    if best is None:
        return set()
    earned = {
        Medal.CLEARED: True,
        Medal.UNDER_PAR: best.seconds < level.par_seconds,
        Medal.NO_LIFE_LOST: best.no_life_lost,
        Medal.GOAL: best.reached_goal,
    }
    return {medal for medal in Medal if earned[medal]}
