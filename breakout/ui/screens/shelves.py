"""The list of sets in Levels, with its search and its favourites. Only `load` reads levels."""

import random
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from breakout.art.palette import ACCENT, BAD, INK, MUTED, PANEL, RAISED, TEXT
from breakout.formats import installed_lbreakout_sets, shipped_levels
from breakout.formats.file_names import title_slug
from breakout.formats.folders import list_if_readable, natural_key
from breakout.formats.set_file import describe_set
from breakout.storage.level_set import LevelSet, set_key
from breakout.ui.canvas import Box, Canvas, Face
from breakout.ui.scrolling import ScrollingList
from breakout.ui.set_loading import LoadedSet, load_level_set
from breakout.ui.window import BreakoutWindow

SEARCH_BOX = Box(40, 104, 196, 34)
_ROWS = [Box(40, 144 + 32 * row, 196, 30) for row in range(16)]


class Shelf(NamedTuple):
    """One row of the list of sets."""

    title: str
    path: Path
    key: str
    is_community: bool = False
    author: str = ""
    description: str = ""


def find_shelves(own_folder: Path) -> list[Shelf]:
    """The campaign, the player's folder and the sets in it, and any LBreakout sets.

    Sets that share a title go by the names of their files.
    """
    ours = [("Campaign", shipped_levels()), ("My levels", own_folder)]
    described = sorted(
        ((describe_set(path), path) for path in list_if_readable(own_folder).folders),
        key=lambda each: natural_key(Path(title_slug(each[0].title))),
    )
    titles = Counter(info.title for info, _ in described)
    return [
        *(Shelf(title, path, set_key(path)) for title, path in ours),
        *(
            Shelf(
                info.title if titles[info.title] == 1 else path.name,
                path,
                set_key(path),
                False,
                info.author,
                " ".join(info.description.split()),
            )
            for info, path in described
        ),
        *(Shelf(path.name, path, set_key(path), True) for path in installed_lbreakout_sets()),
    ]


class Shelves:
    def __init__(self, window: BreakoutWindow, key_to_select: str) -> None:
        self._store = window.store
        self._favourites = window.store.habits.favourites
        self._all = find_shelves(window.store.levels_folder)
        self._found: list[Shelf] = []
        self.query = ""
        self.rows = ScrollingList(_ROWS, 0, window.speaker)
        self._list_matches(key_to_select)

    @property
    def selected(self) -> Shelf | None:
        return self._found[self.rows.selected] if self._found else None

    @property
    def is_favourite(self) -> bool:
        return self.selected is not None and self.selected.key in self._favourites

    def load(self, shelf: Shelf) -> LoadedSet:
        if shelf.path == self._store.levels_folder and not list_if_readable(shelf.path).files:
            # Reading it would give the sets inside, which have rows of their own.
            return LoadedSet(LevelSet(shelf.key, shelf.title, []), [])
        return load_level_set(shelf.path)

    def search(self, query: str) -> None:
        if query != self.query:
            self.query = query
            self._list_matches(self.selected.key if self.selected and not query else "")

    def toggle_favourite(self) -> None:
        """It keeps its row until the list is next made, so that browsing can go on from it."""
        if self.selected:
            self._favourites ^= {self.selected.key}
            self._store.save_habits()

    def pick_at_random(self) -> None:
        """Another of the sets that are listed: a community set, if there is one."""
        others = [index for index in range(len(self._found)) if index != self.rows.selected]
        if choices := [index for index in others if self._found[index].is_community] or others:
            self.rows.select(random.choice(choices))

    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        for index, box in self.rows.shown():
            shelf, selected = self._found[index], index == self.rows.selected
            if index and shelf.is_community and not self._found[index - 1].is_community:
                canvas.fill(Box(box.x, box.y - 1, box.width, 1), MUTED)
            if selected:
                canvas.fill(box, ACCENT if focused else RAISED, 8)
            color, y = INK if selected and focused else TEXT, box.center[1]
            face: Face = "regular" if shelf.is_community else "bold"
            canvas.text(shelf.title, box.x + 12, y, 18, color, face=face, room=158)
            if shelf.key in self._favourites:
                canvas.text("♥", box.right - 8, y, 20, BAD if color == TEXT else INK, align="right")
        self.rows.draw_bar(canvas)

    def draw_search_box(self, canvas: Canvas, prompt: str, *, typing: bool) -> None:
        box, y = SEARCH_BOX, SEARCH_BOX.center[1]
        canvas.fill(box, ACCENT if typing else RAISED, 9)
        canvas.fill(box.grown(-2), PANEL, 7)
        width = canvas.text(self.query, box.x + 12, y, 18, room=170)
        if typing:
            canvas.fill(Box(box.x + 13 + width, y - 10, 2, 20), ACCENT)
        elif not self.query:
            canvas.text(prompt, box.x + 12, y, 17, MUTED)

    def _list_matches(self, key_to_select: str) -> None:
        """Favourites lead the community sets."""
        words = self.query.casefold().split()
        found = [each for each in self._all if all(w in each.title.casefold() for w in words)]
        found.sort(key=lambda each: each.is_community * (1 + (each.key not in self._favourites)))
        keys = [shelf.key for shelf in found]
        self._found = found
        self.rows.refill(len(found), keys.index(key_to_select) if key_to_select in keys else 0)
