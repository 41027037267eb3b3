"""Where levels are installed."""

import os
from pathlib import Path

from breakout.formats.folders import natural_key

_SYSTEM_DATA = ("/usr/share", "/usr/local/share", "/opt/homebrew/share", "/opt/local/share")
_LBREAKOUT_GAMES = ("lbreakouthd", "lbreakout2")
_USER_FOLDERS = ("~/.lbreakouthd/levels", "~/.lgames/lbreakout2-levels")


def shipped_levels() -> Path:
    """The game's own levels: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    inside = package / "levels"
    return inside if inside.is_dir() else package.parent / "levels"


def installed_lbreakout_sets() -> list[Path]:
    """The sets that LBreakoutHD or LBreakout2 installed, one of each name. None is opened."""
    folders = [Path(os.path.expanduser(folder)) for folder in _USER_FOLDERS]  # noqa: PTH111
    folders += [
        Path(data, parent, game, "levels")
        for game in _LBREAKOUT_GAMES
        for data in _SYSTEM_DATA
        for parent in ("games", "")
    ]
    sets: dict[str, Path] = {}
    for folder in folders:
        try:
            for path in folder.iterdir():
                if path.is_file() and not path.name.startswith("."):
                    sets.setdefault(path.name, path)
        except OSError:
            continue
    return sorted(sets.values(), key=natural_key)
