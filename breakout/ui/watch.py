"""`play --watch`: starts the level afresh whenever its file is saved."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pyglet

from breakout.formats.folders import THEME_SUFFIX
from breakout.language import tr
from breakout.storage.level_set import LevelSet
from breakout.ui.app import App
from breakout.ui.play.screen import PlayScreen
from breakout.ui.set_loading import LoadedSet

_POLL_SECONDS = 0.2

_Versions = list[tuple[Path, int, int]]


class Watcher:
    """It runs on the clock and not in a screen, as the game is paused while an author types."""

    def __init__(
        self,
        app: App,
        path: Path,
        reopen: Callable[[], LoadedSet],
        start: Callable[[LevelSet, int], PlayScreen],
    ) -> None:
        self._app, self._path, self._reopen, self._start = app, path, reopen, start
        self._loaded = self._last_seen = self._versions()
        pyglet.clock.schedule_interval(lambda _: self.poll(), _POLL_SECONDS)

    def poll(self) -> None:
        versions, app = self._versions(), self._app
        # An editor may save in several steps, so the files must first hold still for one poll.
        settled, self._last_seen = versions == self._last_seen, versions
        playing = next(iter(app.screens), None)
        if versions == self._loaded or not settled or not isinstance(playing, PlayScreen):
            return
        self._loaded = versions
        opened, shown = self._reopen(), playing.playthrough.level_set
        if opened.level_set.key != shown.key:
            return  # Another file was dropped on the window.
        app.notices.pinned = opened.complaint
        # A bad file in a folder does not hold up the others, unless it has just lost a level.
        whole = opened.complaint is None or len(opened.level_set.levels) >= len(shown.levels)
        if opened.playable and whole:
            index = _level_to_show(playing, opened.level_set)
            app.screens.push_over(None, self._start(opened.level_set, index))
            # Translators: The level's file was saved, and has been read again.
            app.notices.add(tr("Reloaded"))

    def _versions(self) -> _Versions:
        try:
            paths = sorted(self._path.iterdir()) if self._path.is_dir() else [self._path]
            if self._path.is_file():
                paths += sorted(self._path.parent.glob("*.ts[xj]"))  # A Tiled map's tile sets.
                paths += sorted(self._path.parent.glob(f"*{THEME_SUFFIX}"))
        except OSError:
            return []
        versions = []
        for path in paths:
            # One file that cannot be reached, such as a dangling link, must not hide the others.
            with suppress(OSError):
                if path == self._path or not path.name.startswith("."):
                    status = path.stat()
                    versions.append((path, status.st_mtime_ns, status.st_size))
        return versions


def _level_to_show(playing: PlayScreen, new: LevelSet) -> int:
    """The level that was edited, or else the one that was being played."""
    old, current = playing.playthrough.level_set.levels, playing.playthrough.level_number - 1
    playable = [index for index, level in enumerate(new.levels) if level.breakable]
    edited = [index for index in playable if index >= len(old) or new.levels[index] != old[index]]
    return min(edited or playable, key=lambda index: abs(index - current))
