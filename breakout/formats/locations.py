"""Where levels are installed."""

import os
from collections.abc import Iterator
from pathlib import Path

from breakout.formats.folders import natural_key
from breakout.system import program_folders

_USER_FOLDERS = ("~/.lbreakouthd/levels", "~/.lgames/lbreakout2-levels")


def shipped_levels() -> Path:
    """The game's own levels: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    inside = package / "levels"
    return inside if inside.is_dir() else package.parent / "levels"


def secret_levels() -> Path:
    return shipped_levels() / "secret"


def installed_lbreakout_sets() -> list[Path]:
    """The sets that LBreakoutHD or LBreakout2 installed, one of each name. None is opened."""
    folders = [Path(os.path.expanduser(folder)) for folder in _USER_FOLDERS]  # noqa: PTH111
    folders += [
        levels for folder in program_folders() for levels in _lbreakout_level_folders(folder)
    ]
    sets: dict[str, Path] = {}
    for folder in folders:
        for path in _contents(folder):
            if os.path.isfile(path) and not path.name.startswith("."):  # noqa: PTH113
                sets.setdefault(path.name, path)
    return sorted(sets.values(), key=natural_key)


def _lbreakout_level_folders(folder: Path, depth: int = 2) -> Iterator[Path]:
    """The game's folder may have a version in its name, and unpacking a zip may nest two."""
    games = [path for path in _contents(folder) if path.name.lower().startswith("lbreakout")]
    # In reverse, LBreakoutHD comes before the older LBreakout2.
    for game in sorted(games, key=lambda path: path.name.lower(), reverse=True):
        yield game / "levels"
        if depth > 1:
            yield from _lbreakout_level_folders(game, depth - 1)


def _contents(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except OSError:
        return []
