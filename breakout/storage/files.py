"""Writing a file so that a crash leaves either the old one or the new one."""

import errno
import os
import secrets
import stat
import time
from contextlib import suppress
from pathlib import Path

from breakout.system import when_free

_PARTIAL = ".breakout-{}.tmp"
_ABANDONED_AFTER_SECONDS = 3600


def write_atomically(path: Path, data: bytes) -> None:
    """Follows a symbolic link, and keeps the file's permissions. Raises OSError."""
    path = Path(os.path.realpath(path))
    mode = _mode_to_keep(path)
    partial = path.with_name(_PARTIAL.format(secrets.token_hex(8)))
    try:
        with partial.open("xb") as file:
            if mode is not None:
                # Some file systems have no permissions to set.
                with suppress(OSError):
                    partial.chmod(mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        when_free(path, lambda: partial.replace(path))
    except BaseException:
        with suppress(OSError):
            when_free(partial, partial.unlink)
        raise
    _sync_folder(path.parent)


def sweep_partial_files(folder: Path) -> None:
    """Delete what a killed process was writing. A recent file may belong to a running one."""
    with suppress(OSError):
        for path in folder.glob(_PARTIAL.format("*")):
            if time.time() - path.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                path.unlink()


def _mode_to_keep(path: Path) -> int | None:
    """A rename asks only for the folder's permission, so the file's own is checked here."""
    try:
        mode = when_free(path, path.stat).st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, "Not an ordinary file", str(path))
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only", str(path))
    return stat.S_IMODE(mode)


def _sync_folder(folder: Path) -> None:
    """Make the rename outlast a power cut, where a folder can be opened: not on Windows."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
