"""A replay carries the themes of its levels, so that it looks the same wherever it is watched."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import msgspec

from breakout.art.themes import Themes
from breakout.formats import set_title
from breakout.formats.decoding import UnreadableError, read_text
from breakout.formats.files import FilesInMemory
from breakout.formats.folders import THEME_SUFFIX, list_if_readable, set_folder
from breakout.storage.level_set import LevelSet, stored_title
from breakout.storage.replay import LONGEST_THEME, MAX_THEMES, Replay
from breakout.storage.store import levels_folder, themes_folder


class ThemeLines:
    """The lines of a set's themes. None is read until a replay needs it, on whichever thread."""

    def __init__(self, level_set: LevelSet) -> None:
        self._source = level_set.path
        self._names = [level.theme.strip().lower() for level in level_set.levels]

    def of(self, level_indexes: range) -> list[bytes]:
        names = dict.fromkeys(self._names[index] for index in level_indexes)
        lines = (self._lines[name] for name in names if name in self._lines)
        return [line for line in lines if len(line) < LONGEST_THEME][:MAX_THEMES]

    @cached_property
    def _lines(self) -> dict[str, bytes]:
        """The game's own themes have no file among these, and need no carrying."""
        files, lines = Themes([themes_folder()], beside=self._source).files, {}
        for name in files.keys() & self._names:
            with suppress(UnreadableError):
                lines[name] = msgspec.json.encode((name, read_text(*files[name])))
        return lines


def themes_of(replay: Replay, warn: Callable[[str], None]) -> Themes:
    """For an old replay, which carries none, an installed set of the same title may supply them."""
    carried = {name + THEME_SUFFIX: text.encode() for name, text in replay.themes.items()}
    installed = [] if replay.header.carries_themes else list_if_readable(levels_folder()).folders
    own_set = (path for path in installed if stored_title(set_title(path)) == replay.title)
    first = [(Path(), FilesInMemory(carried)), *map(set_folder, own_set)]
    return Themes([themes_folder()], warn, beside=replay.path, first=first)
