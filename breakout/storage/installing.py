"""Installing a set: it becomes one zip in the player's levels folder, where the menus look."""

import os
from itertools import count
from pathlib import Path
from typing import NamedTuple

from breakout.formats import FileReport
from breakout.formats.file_names import title_slug
from breakout.formats.set_file import describe_set, named_set
from breakout.formats.zip_reader import is_zip
from breakout.formats.zip_writer import TooLargeError, to_zip
from breakout.storage.files import write_atomically
from breakout.storage.level_set import set_key
from breakout.storage.store import Store


class InstallError(Exception):
    """The message says why."""


class Installation(NamedTuple):
    """What `plan_installation` found. Nothing is written before `carry_out`."""

    title: str
    path: Path
    data: bytes | None
    """None if the menus have this very set already."""

    @property
    def replaces(self) -> bool:
        """Whether another version of the set is in the way."""
        return self.data is not None and os.path.lexists(self.path)

    def carry_out(self) -> None:
        """Raises InstallError."""
        try:
            if self.data is not None:
                write_atomically(self.path, self.data)
        except OSError as error:
            raise InstallError(f"{self.path} cannot be written: {error.strerror}") from None


def plan_installation(store: Store, source: Path, reports: list[FileReport]) -> Installation:
    """Sets with one title and one author are versions of each other. Raises InstallError."""
    info, source = describe_set(source), named_set(source)
    is_listed = set_key(store.levels_folder) in (set_key(source), set_key(source.absolute().parent))
    if is_listed and (source.is_dir() or is_zip(source)):
        return Installation(info.title, source, None)
    for number in count(1):
        path = store.levels_folder / f"{title_slug(info.title)}{f'-{number}' * (number > 1)}.zip"
        there = describe_set(path)
        if not os.path.lexists(path) or (
            is_zip(path) and (there.title, there.author) == (info.title, info.author)
        ):
            break
    try:
        data = to_zip(source, reports, store.themes_folder)
        is_there = path.exists() and path.read_bytes() == data
    except TooLargeError as error:
        raise InstallError(str(error)) from None
    except OSError as error:
        raise InstallError(f"a file cannot be read: {error}") from None
    return Installation(info.title, path, None if is_there else data)
