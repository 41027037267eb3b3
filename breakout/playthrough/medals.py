"""A level's medals. None is stored: each follows from the level's best."""

from enum import StrEnum

from breakout.game.kinds import KINDS
from breakout.game.level import Level
from breakout.game.model.ruleset import Ruleset
from breakout.storage.records import Best

_GOAL_TIMES_POINTS = 5
_GOAL_A_BOSS_HEALTH = 20_000
_BRICKS_A_STEP = 14
"""A good play's mean multiplier rises by one for about so many bricks in the level."""


class Medal(StrEnum):
    CLEARED = "Cleared"
    UNDER_PAR = "Under par"
    NO_LIFE_LOST = "No life lost"
    GOAL = "Goal"


def medals_on_offer(ruleset: Ruleset) -> list[Medal]:
    """A goal is beyond the reach of rules that have no tally."""
    return [medal for medal in Medal if ruleset.tallies or medal is not Medal.GOAL]


def goal_points(level: Level) -> int:
    """The level's own goal, or else one from what its bricks are worth, to two digits."""
    if level.goal is not None:
        return level.goal
    worth = sum(spec.points for _, spec in level.filled() if KINDS[spec.kind].breakable)
    goal = _GOAL_TIMES_POINTS * worth * (1 + level.breakable // _BRICKS_A_STEP)
    goal += _GOAL_A_BOSS_HEALTH * level.boss.health * level.has_boss
    return round(goal, 2 - len(str(goal)))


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
