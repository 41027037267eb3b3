"""Which files and folders the editor must leave as they are."""

import os
import stat
from pathlib import Path

from breakout.formats import shipped_levels
from breakout.system import WINDOWS

_SYSTEM_FOLDERS = (Path("/usr/share"), Path("/usr/local/share"))
_ANYONE_MAY_WRITE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


def is_protected(path: Path) -> bool:
    """Whether a level or a set is installed or read-only. It need not exist."""
    path = Path(os.path.realpath(path))
    installed = (shipped_levels(), *_SYSTEM_FOLDERS)
    if any(path.is_relative_to(os.path.realpath(folder)) for folder in installed):
        return True
    if any(map(os.path.isfile, path.parents)):
        return True  # It is in a zip.
    folder = path if os.path.isdir(path) else path.parent  # noqa: PTH112
    # On Windows a folder's read-only mark means only that it has an icon of its own.
    return (path != folder and _is_read_only(path)) or (not WINDOWS and _is_read_only(folder))


def _is_read_only(path: Path) -> bool:
    """The system lets root write anything, so the permissions are looked at too."""
    try:
        return not path.stat().st_mode & _ANYONE_MAY_WRITE or not os.access(path, os.W_OK)
    except (OSError, ValueError):
        return False
