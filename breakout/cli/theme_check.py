"""What `check` says of themes: the faults in their files, and the names that find none.

Themes bring Pillow with them, so they are imported only once one is named.
"""

from collections.abc import Iterator
from pathlib import Path

from breakout.formats import FileReport
from breakout.formats.folders import THEME_SUFFIX
from breakout.formats.toml_places import TomlPlaces
from breakout.formats.values import unknown_word


def is_theme_file(path: str) -> bool:
    return path.lower().endswith(THEME_SUFFIX)


def check_theme(path: Path) -> FileReport:
    from breakout.art.themes.reader import read_theme
    from breakout.sound.tracks import TRACKS

    theme, report = read_theme(path)
    if theme and theme.music and theme.music not in TRACKS:
        place = TomlPlaces(report.text).key("music")
        report.warn(place, unknown_word("track", theme.music, TRACKS))
    return report


def check_named_themes(reports: list[FileReport]) -> Iterator[FileReport]:
    """Warn in these reports of each theme that is missing, and report on the files of the rest."""
    seen: set[Path] = set()
    for report in reports:
        for name in sorted({level.theme.strip().lower() for level in report.levels} - {""}):
            known, path = _look_up(name, report.path.parent)
            if name not in known:
                place = TomlPlaces(report.text).key("theme")
                report.warn(place, unknown_word("theme", name, known))
            elif path and path not in seen:
                seen.add(path)
                yield check_theme(path)


def _look_up(name: str, folder: Path) -> tuple[list[str], Path | None]:
    """The names that a level in this folder may use, and the file of this one, unless shipped."""
    from breakout.art.themes import Themes
    from breakout.storage.store import themes_folder

    themes = Themes([folder, themes_folder()])
    return themes.names(), themes.files.get(name)
