"""Where a level file and its neighbours are kept: on disk, or in anything that acts like one."""

import errno
import os
from collections.abc import Mapping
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


class FilesInMemory:
    """One folder, wherever it is said to be."""

    def __init__(self, by_name: Mapping[str, bytes]) -> None:
        self._by_name = by_name

    def read(self, path: Path) -> bytes:
        if not self.is_file(path):
            raise FileNotFoundError(errno.ENOENT, "there is no such file")
        return self._by_name[path.name]

    def is_file(self, path: Path) -> bool:
        return path.name in self._by_name

    def names_in(self, folder: Path) -> list[str]:
        return list(self._by_name)
