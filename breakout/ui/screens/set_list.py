"""The list of sets in Levels, with its search and its favourites. Only `load` reads levels."""

import random
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from breakout.formats import installed_lbreakout_sets, shipped_levels
from breakout.formats.file_names import title_slug
from breakout.formats.folders import is_folder, list_if_readable, natural_key
from breakout.formats.set_file import describe_set
from breakout.language import tr, tr_later
from breakout.storage.level_set import LevelSet, set_key
from breakout.storage.store import Store
from breakout.ui.set_loading import LoadedSet, load_level_set


class ListedSet(NamedTuple):
    """One row of the list of sets."""

    title: str
    path: Path
    key: str
    is_community: bool = False
    author: str = ""
    description: str = ""
    version: str = ""
    is_installed: bool = False
    """A folder among the player's levels is their own work, and is never removed."""
    is_named_by_game: bool = False

    @property
    def shown_title(self) -> str:
        return tr(self.title) if self.is_named_by_game else self.title


def find_sets(own_folder: Path) -> list[ListedSet]:
    """The campaign, the player's folder and the sets in it, and any LBreakout sets.

    Sets that share a title go by the names of their files.
    """
    ours = [(tr_later("Campaign"), shipped_levels()), (tr_later("My levels"), own_folder)]
    described = sorted(
        ((describe_set(path), path) for path in list_if_readable(own_folder).folders),
        key=lambda each: natural_key(Path(title_slug(each[0].title))),
    )
    titles = Counter(info.title for info, _ in described)
    return [
        *(ListedSet(title, path, set_key(path), is_named_by_game=True) for title, path in ours),
        *(
            ListedSet(
                info.title if titles[info.title] == 1 else path.name,
                path,
                set_key(path),
                False,
                info.author,
                " ".join(info.description.split()),
                info.version,
                not is_folder(path),
            )
            for info, path in described
        ),
        *(ListedSet(path.name, path, set_key(path), True) for path in installed_lbreakout_sets()),
    ]


class SetList:
    def __init__(self, store: Store) -> None:
        self._store, self._all = store, find_sets(store.levels_folder)

    def is_favourite(self, listed: ListedSet) -> bool:
        return listed.key in self._store.habits.favourites

    def toggle_favourite(self, listed: ListedSet) -> None:
        self._store.habits.favourites ^= {listed.key}
        self._store.save_habits()

    def matching(self, query: str) -> list[ListedSet]:
        """Favourites lead the community sets."""
        words = query.casefold().split()
        found = [each for each in self._all if all(w in each.shown_title.casefold() for w in words)]
        return sorted(found, key=lambda each: each.is_community * (2 - self.is_favourite(each)))

    def load(self, listed: ListedSet) -> LoadedSet:
        if listed.path == self._store.levels_folder and not list_if_readable(listed.path).files:
            # Reading it would give the sets inside, which have rows of their own.
            return LoadedSet(LevelSet(listed.key, listed.title, []), [])
        return load_level_set(listed.path)


def pick_another(sets: list[ListedSet], index: int) -> int:
    """At random: a community set, if there is one."""
    others = [other for other in range(len(sets)) if other != index]
    return random.choice([other for other in others if sets[other].is_community] or others or [0])
