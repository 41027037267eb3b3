"""What `check` says of themes: the faults in their files, and the names that find none.

Themes bring Pillow with them, so they are imported only once one is named.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from breakout.formats import FileReport
from breakout.formats.files import ON_DISK, Files
from breakout.formats.folders import THEME_SUFFIX
from breakout.formats.set_file import SetReport
from breakout.formats.toml_places import TomlPlaces
from breakout.formats.values import unknown_word

if TYPE_CHECKING:
    from breakout.art.themes import Themes


def is_theme_file(path: str) -> bool:
    return path.lower().endswith(THEME_SUFFIX)


def check_theme(path: Path, files: Files = ON_DISK) -> FileReport:
    from breakout.art.themes.reader import read_theme
    from breakout.sound.tracks import TRACKS

    theme, report = read_theme(path, files)
    if theme and theme.music and theme.music not in TRACKS:
        place = TomlPlaces(report.text).key("music")
        report.warn(place, unknown_word("track", theme.music, TRACKS))
    return report


def check_named_themes(reports: list[FileReport]) -> Iterator[FileReport]:
    """Warn in these reports of each theme that is missing, and report on the files of the rest."""
    seen: set[Path] = set()
    themes_for = cache(_themes_for)
    of_sets = {each.path.parent: each.info.theme for each in reports if isinstance(each, SetReport)}
    for report in reports:
        named = {level.theme for level in report.levels}
        # A set's theme is checked where it is written, and not in each level that takes it.
        of_set = {of_sets.get(report.path.parent, "")}
        named = of_set if isinstance(report, SetReport) else named - of_set
        for name in sorted({name.strip().lower() for name in named} - {""}):
            themes = themes_for(report.path.parent)
            if name not in themes.names():
                place = TomlPlaces(report.text).key("theme")
                report.warn(place, unknown_word("theme", name, themes.names()))
            elif name in themes.files and themes.files[name][0] not in seen:
                seen.add(themes.files[name][0])
                yield check_theme(*themes.files[name])


def _themes_for(folder: Path) -> "Themes":
    """Those that a level in this folder may use."""
    from breakout.art.themes import Themes
    from breakout.storage.store import themes_folder

    return Themes([themes_folder()], beside=folder)
