"""Finding themes by name. The shipped ones lie in this folder."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from breakout.art.theme import Theme
from breakout.art.themes.reader import read_theme
from breakout.formats.files import ON_DISK, Files
from breakout.formats.folders import THEME_SUFFIX, set_folder, theme_files
from breakout.game.level import Level

__all__ = ["SHIPPED", "WORLDS", "Theme", "Themes", "shipped_theme", "world_in_turn"]

WORLDS = ("meadow", "reef", "foundry", "glacier", "cosmos")
SHIPPED = (*WORLDS, "classic", "high-contrast")
_LEVELS_IN_A_WORLD = 3
"""How many levels that name no theme share one."""


@cache
def shipped_theme(name: str) -> Theme:
    theme, report = read_theme(Path(__file__).with_name(name + THEME_SUFFIX))
    if theme is None:
        raise ValueError(str(report.errors[0]))
    return theme


def world_in_turn(level_index: int) -> Theme:
    return shipped_theme(WORLDS[level_index // _LEVELS_IN_A_WORLD % len(WORLDS)])


class Themes:
    """The shipped themes, and those in some folders. A name is never taken for a path."""

    def __init__(
        self,
        folders: Iterable[Path] = (),
        warn: Callable[[str], None] = lambda message: None,
        *,
        beside: Path | None = None,
        first: Iterable[tuple[Path, Files]] = (),
    ) -> None:
        """After those in the `first` places come those `beside` a level file or in a set."""
        self._warn = warn
        self._places = [*first, *([] if beside is None else [set_folder(beside)])]
        self._places += ((folder, ON_DISK) for folder in folders)
        self._read: dict[str, Theme | None] = {}
        self._times: dict[str, int] = {}
        self.refresh()

    def refresh(self) -> None:
        """Notice the files that have come, gone or changed."""
        self.files = {
            name: (path, files)
            for folder, files in reversed(self._places)
            for name, path in theme_files(folder, files).items()
        }
        before, self._times = self._times, {}
        for name, (path, _) in self.files.items():
            with suppress(OSError):  # One in a zip has no time, and cannot change.
                self._times[name] = path.stat().st_mtime_ns
        for name, _ in before.items() ^ self._times.items():
            self._read.pop(name, None)

    def names(self) -> list[str]:
        return list(dict.fromkeys((*SHIPPED, *self.files)))

    def named(self, name: str) -> Theme | None:
        """A file with errors is warned of once, and then counts as missing."""
        name = name.strip().lower()
        if name in self.files and name not in self._read:
            self._read[name], report = read_theme(*self.files[name])
            if report.errors:
                self._warn(str(report.errors[0]._replace(path=Path(report.path.name))))
        return self._read.get(name) or (shipped_theme(name) if name in SHIPPED else None)

    def for_level(self, level: Level, index: int) -> Theme:
        """The theme that the level names. Failing that, the worlds take turns."""
        return self.named(level.theme) or world_in_turn(index)
