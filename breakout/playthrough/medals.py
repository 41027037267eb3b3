"""The three medals of a level. None is stored: each follows from the level's best."""

from enum import StrEnum
from math import ceil

from breakout.game.kinds import KINDS
from breakout.game.level import Level
from breakout.storage.records import Best

_PAR_BASE_SECONDS = 30
_PAR_SECONDS_A_HIT = 0.4
_HITS_FOR_A_BOSS_HEALTH = 8
"""A weak spot is much harder to hit than some brick or other."""


class Medal(StrEnum):
    CLEARED = "Cleared"
    UNDER_PAR = "Under par"
    NO_LIFE_LOST = "No life lost"


def par_seconds(level: Level) -> float:
    """The level's own par, or else one from the hits that it takes, rounded up to 5 s."""
    if level.par is not None:
        return level.par
    hits = sum(spec.hits for _, spec in level.filled() if KINDS[spec.kind].breakable)
    if level.has_boss:
        hits += _HITS_FOR_A_BOSS_HEALTH * level.boss.health
    return 5 * ceil((_PAR_BASE_SECONDS + _PAR_SECONDS_A_HIT * hits) / 5)


def medals(level: Level, best: Best | None) -> set[Medal]:
    if best is None:
        return set()
    earned = {
        Medal.CLEARED: True,
        Medal.UNDER_PAR: best.seconds < par_seconds(level),
        Medal.NO_LIFE_LOST: best.no_life_lost,
    }
    return {medal for medal in Medal if earned[medal]}
