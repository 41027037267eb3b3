"""Turns a path into a set of levels to play. Importing this does not import arcade."""

from pathlib import Path
from typing import NamedTuple, Unpack

from breakout.formats import FileReport, read_path, set_title
from breakout.formats.finding import over_the_limit
from breakout.formats.options import OptionValues
from breakout.formats.set_file import named_set
from breakout.language import tr, tr_count
from breakout.storage.level_set import CAMPAIGN, LevelSet, set_key
from breakout.ui.wording import set_name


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
            first = str(errors[0]._replace(path=Path(errors[0].path.name)))
            if len(errors) == 1:
                return first
            return tr_count(
                "{error} (and {count} more error)",
                "{error} (and {count} more errors)",
                len(errors) - 1,
                error=first,
            )
        if self.playable:
            return None
        return tr(
            "{title} has no brick to break.",
            title=set_name(self.level_set.title, self.level_set.key),
        )


def load_level_set(path: Path, **options: Unpack[OptionValues]) -> LoadedSet:
    path = named_set(path)
    reports = read_path(path, **options)
    reports = over_the_limit(path, reports) or reports
    levels = [level for report in reports for level in report.levels]
    key = set_key(path)
    title = "Campaign" if key == CAMPAIGN else set_title(path)
    return LoadedSet(LevelSet(key, title, levels, path), reports)
