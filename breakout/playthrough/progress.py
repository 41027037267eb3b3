"""How far the player has come in a set: its worlds, the medals won, and where to go next."""

from itertools import groupby

from breakout.game.level import Level
from breakout.game.rulesets import family, find_ruleset
from breakout.playthrough.medals import Medal, medals, medals_on_offer
from breakout.playthrough.modes import usual_mode
from breakout.storage.level_set import LevelSet
from breakout.storage.records import Conditions
from breakout.storage.save_file import SaveInfo
from breakout.storage.store import Store

WORLD_LEVELS = 8
SHARE_FOR_A_SECRET = 3 / 4


def find_worlds(levels: list[Level]) -> list[range]:
    """The indexes of each stretch of levels with one theme. A long stretch makes several."""
    worlds = []
    for _, group in groupby(range(len(levels)), key=lambda index: levels[index].theme):
        first, *rest = group
        stretch = range(first, first + 1 + len(rest))
        worlds += [stretch[n : n + WORLD_LEVELS] for n in range(0, len(stretch), WORLD_LEVELS)]
    return worlds


class Progress:
    """As the records stood when it was made. Everything is by the level's index."""

    def __init__(self, store: Store, level_set: LevelSet, conditions: Conditions) -> None:
        self.levels = level_set.levels
        self.bests = store.bests(level_set, conditions)
        self.cleared = store.cleared(level_set)
        """The top scores under any conditions. Medals are only those of the given ones."""
        self.on_offer = medals_on_offer(find_ruleset(family(conditions.version)))
        self._medals = {n: medals(self.levels[n], best) for n, best in self.bests.items()}
        self._store, self._key, self._conditions = store, level_set.key, conditions

    def medals(self, index: int) -> set[Medal]:
        return self._medals.get(index, set())

    def medal_count(self, indexes: range) -> int:
        return sum(len(self.medals(index)) for index in indexes)

    def medals_for_a_secret(self, world: range) -> int:
        """How many of this world's open its secret level."""
        return round(SHARE_FOR_A_SECRET * len(world) * len(self.on_offer))

    def medal_total(self, indexes: range) -> int:
        return len(indexes) * len(self.on_offer)

    def saves(self) -> dict[int, SaveInfo]:
        """The newest game through the set that waits on each level, newest first."""
        mode, found = usual_mode(self._conditions.difficulty), dict[int, SaveInfo]()
        for save in self._store.saved_games():
            # One of format 1 holds the levels of its own day, so its number says nothing here.
            ours = save.set_key == self._key and save.first_level is not None
            if ours and save.mode == mode.name and save.level_number <= len(self.levels):
                found.setdefault(save.level_number - 1, save)
        return found

    def next_level(self) -> int | None:
        """Onward, then back to what was passed over, then after medals. None if all are won."""
        playable = [index for index, level in enumerate(self.levels) if level.breakable]
        uncleared = [index for index in playable if index not in self.cleared]
        furthest = max(self.cleared, default=-1)
        candidates = [
            *(index for index in self.saves() if index in uncleared),
            *(index for index in uncleared if index > furthest),
            *uncleared,
            *(index for index in playable if len(self.medals(index)) < len(self.on_offer)),
        ]
        return candidates[0] if candidates else None
