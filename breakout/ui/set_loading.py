"""Turns a path into a set of levels to play. Importing this does not import arcade."""

from pathlib import Path
from typing import NamedTuple, Unpack

from breakout.formats import FileReport, read_path, set_title
from breakout.formats.finding import over_the_limit
from breakout.formats.options import OptionValues
from breakout.formats.set_file import named_set
from breakout.formats.wording import counted
from breakout.storage.level_set import CAMPAIGN, LevelSet, set_key


class LoadedSet(NamedTuple):
    """One bad file does not keep the rest of its folder from being played."""

    level_set: LevelSet
    reports: list[FileReport]

    @property
    def playable(self) -> bool:
        return any(level.breakable for level in self.level_set.levels)

    @property
    def complaint(self) -> str | None:
        """The first error, short enough for the window."""
        errors = [error for report in self.reports for error in report.errors]
        if errors:
            more = f" (and {counted(len(errors) - 1, 'more error')})" if len(errors) > 1 else ""
            return f"{errors[0]._replace(path=Path(errors[0].path.name))}{more}"
        return None if self.playable else f"{self.level_set.title} has no brick to break."


def load_level_set(path: Path, **options: Unpack[OptionValues]) -> LoadedSet:
    path = named_set(path)
    reports = read_path(path, **options)
    reports = over_the_limit(path, reports) or reports
    levels = [level for report in reports for level in report.levels]
    key = set_key(path)
    title = "Campaign" if key == CAMPAIGN else set_title(path)
    return LoadedSet(LevelSet(key, title, levels, path), reports)
