"""Turns a path into a set of levels to play. Importing this does not import arcade."""

from pathlib import Path
from typing import NamedTuple, Unpack

from breakout.formats import FileReport, read_path
from breakout.formats.limits import MAX_LEVELS
from breakout.formats.options import OptionValues
from breakout.formats.report import WHOLE_FILE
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
    reports = read_path(path, **options)
    levels = [level for report in reports for level in report.levels]
    if len(levels) > MAX_LEVELS:
        # Each file is within the limit, but a save could not hold them all.
        levels, reports = [], [FileReport(path)]
        message = f"its files hold more than {MAX_LEVELS:,} levels, the limit; play one of them"
        reports[0].error(WHOLE_FILE, message)
    key = set_key(path)
    title = "Campaign" if key == CAMPAIGN else path.absolute().name
    return LoadedSet(LevelSet(key, title, levels, path), reports)
