"""Where a level file and its neighbours are kept: on disk, or in anything that acts like one."""

import os
from pathlib import Path
from typing import Protocol

from breakout.formats.limits import MAX_BYTES
from breakout.system import when_free


class Files(Protocol):
    """Readers open nothing by themselves. A path that they ask for may have `..` in it."""

    def read(self, path: Path) -> bytes:
        """At most one byte more than the limit on a file's size. Raises OSError."""

    def is_file(self, path: Path) -> bool:
        """Whether this is an ordinary file, and so no pipe that reading would wait on."""

    def names_in(self, folder: Path) -> list[str]:
        """What a folder holds, or nothing if it cannot be listed."""


class _FilesOnDisk:
    def read(self, path: Path) -> bytes:
        with when_free(path, lambda: path.open("rb")) as file:
            return file.read(MAX_BYTES + 1)

    def is_file(self, path: Path) -> bool:
        return os.path.isfile(path)  # noqa: PTH113 (Path.is_file raises on a name that is too long)

    def names_in(self, folder: Path) -> list[str]:
        try:
            return [path.name for path in folder.iterdir()]
        except OSError:
            return []


ON_DISK: Files = _FilesOnDisk()
