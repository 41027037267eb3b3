"""What the campaign gives for medals and for its bosses: secret levels, and the ending."""

from functools import cache
from typing import NamedTuple

from breakout.formats import load_levels
from breakout.formats.locations import secret_levels
from breakout.playthrough.medals import medals
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.progress import Progress, find_worlds
from breakout.storage.level_set import CAMPAIGN, LevelSet, set_key
from breakout.storage.store import Store


class Milestones(NamedTuple):
    """Those that one cleared level has brought."""

    opens_a_secret: bool = False
    earns_the_ending: bool = False
    bosses_left: int = 0


@cache
def secret_sets() -> list[LevelSet]:
    """One for each world, in order. Each is a set of one level, so that none leads to the next."""
    files = sorted(secret_levels().glob("*.toml"))
    return [LevelSet(set_key(file), "Secret level", load_levels(file), file) for file in files]


def milestones(store: Store, playthrough: Playthrough) -> Milestones:
    """The ending comes with the last boss to fall, and after that with the last level."""
    level_set, game, result = (
        playthrough.level_set,
        playthrough.game,
        playthrough.scorekeeper.result,
    )
    if level_set.key != CAMPAIGN or result is None:
        return Milestones()
    progress = Progress(store, level_set, playthrough.scorekeeper.conditions)
    world = next(each for each in find_worlds(level_set.levels) if game.level_index in each)
    new = medals(game.level, result.played) - medals(game.level, result.best_before)
    spare = progress.medal_count(world) - progress.medals_for_a_secret(world)
    bosses = {index for index, level in enumerate(level_set.levels) if level.has_boss}
    left = len(bosses - progress.cleared.keys())
    is_last = playthrough.level_number == len(level_set.levels)
    ends = is_last or (game.level.has_boss and result.is_first)
    return Milestones(0 <= spare < len(new), ends and not left, left)
