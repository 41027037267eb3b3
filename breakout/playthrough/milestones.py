"""What the campaign gives for medals and for its bosses: secret levels, and the ending."""

from functools import cache
from typing import NamedTuple

from breakout.formats import load_levels
from breakout.formats.locations import secret_levels
from breakout.game.level import Level
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.progress import Progress, find_worlds
from breakout.storage.level_set import CAMPAIGN, LevelSet, set_key
from breakout.storage.store import Store


class Milestones(NamedTuple):
    """Those that one cleared level has brought."""

    opens_a_secret: bool = False
    earns_the_ending: bool = False
    bosses_left: tuple[Level, ...] = ()


@cache
def secret_sets() -> list[LevelSet]:
    """One for each world, in order. Each is a set of one level, so that none leads to the next."""
    files = sorted(secret_levels().glob("*.toml"))
    return [LevelSet(set_key(file), "Secret level", load_levels(file), file) for file in files]


def milestones(store: Store, playthrough: Playthrough) -> Milestones:
    """Once all bosses are beaten, any of them brings the ending; after that only the last."""
    level_set, game = playthrough.level_set, playthrough.game
    if level_set.key != CAMPAIGN or game.bricks_left or not playthrough.mode.sets_bests:
        return Milestones()
    progress = Progress(store, level_set, playthrough.scorekeeper.conditions)
    world = next(each for each in find_worlds(level_set.levels) if game.level_index in each)
    spare = progress.medal_count(world) - progress.medals_for_a_secret(world)
    result = playthrough.scorekeeper.result
    new = result.new_medals(game.level) if result else set()
    left = tuple(
        level
        for index, level in enumerate(level_set.levels)
        if level.has_boss and index not in progress.cleared
    )
    is_last = playthrough.level_number == len(level_set.levels)
    ends = is_last or (game.level.has_boss and not store.habits.saw_the_ending)
    return Milestones(0 <= spare < len(new), ends and not left, left)
