"""Installing a set: it becomes one zip in the player's levels folder, where the menus look."""

import os
from pathlib import Path
from typing import NamedTuple

from breakout.formats import FileReport, SetInfo, read_path, read_set_file, set_title
from breakout.formats.file_names import free_path, title_slug
from breakout.formats.folders import is_folder, list_if_readable, set_folder
from breakout.formats.set_file import describe_set, named_set
from breakout.formats.wording import folded, listed, quoted
from breakout.formats.zip_reader import is_zip
from breakout.formats.zip_writer import TooLargeError, to_zip
from breakout.game.level import Level
from breakout.storage.files import write_atomically
from breakout.storage.fingerprint import fingerprint
from breakout.storage.level_set import LevelSet, set_key
from breakout.storage.store import Store, levels_folder
from breakout.system import when_free


class InstallError(Exception):
    """The message says why."""


class Installation(NamedTuple):
    """What `plan_installation` found. Nothing is written before `carry_out`."""

    title: str
    source: Path
    path: Path
    data: bytes | None
    """None if the menus have this very set already."""
    namesake: Path | None = None
    """An installed set of the same title that is taken for another set, and stays."""

    @property
    def replaces(self) -> bool:
        """Whether another version of the set is in the way."""
        return self.data is not None and os.path.lexists(self.path)

    @property
    def versions(self) -> tuple[str, str]:
        """For one that `replaces`: what is installed and what would come, as far as they say."""
        return describe_set(self.path).version, describe_set(self.source).version

    def carry_out(self, store: Store) -> Path | None:
        """Returns where the version that it replaced now lies. Raises InstallError."""
        try:
            replaced = _keep_a_copy(self.path, store.replaced_folder) if self.replaces else None
            if self.data is not None:
                write_atomically(self.path, self.data)
        except OSError as error:
            raise InstallError(f"{self.path} cannot be written: {error.strerror}") from None
        store.habits.installed_from[self.path.name] = set_key(self.source)
        store.save_habits()
        store.flush()
        return replaced


def plan_installation(store: Store, source: Path, reports: list[FileReport]) -> Installation:
    """Raises InstallError."""
    info, source = describe_set(source), named_set(source)
    is_listed = set_key(store.levels_folder) in (set_key(source), set_key(source.absolute().parent))
    if is_listed and (source.is_dir() or is_zip(source)):
        return Installation(info.title, source, source, None)
    levels = [level for report in reports for level in report.levels]
    slug, folder = title_slug(info.title), store.levels_folder
    namesakes = [
        path
        for path in list_if_readable(folder).folders
        if path.name.startswith(slug) and is_zip(path) and set_title(path) == info.title
    ]
    version = next((each for each in namesakes if _is_version(store, each, source, levels)), None)
    path = version or free_path(folder, slug, suffix=".zip")
    try:
        data = to_zip(source, reports, store.themes_folder)
        is_there = path.exists() and path.read_bytes() == data
    except TooLargeError as error:
        raise InstallError(str(error)) from None
    except OSError as error:
        raise InstallError(f"a file cannot be read: {error}") from None
    namesake = namesakes[0] if namesakes and not version else None
    return Installation(info.title, source, path, None if is_there else data, namesake)


def find_installed(store: Store, name: str) -> Path:
    """By its title, or by the name of its zip. Raises InstallError."""
    titles = {path: set_title(path) for path in list_if_readable(store.levels_folder).folders}
    wanted = folded(name.strip())
    found = [path for path in titles if folded(path.name) == wanted and is_zip(path)]
    found = found or [path for path, title in titles.items() if folded(title) == wanted]
    zips = [path for path in found if is_zip(path)]
    if len(zips) > 1:
        names = listed([path.name for path in zips])
        raise InstallError(f"several sets are called {quoted(name)}; name one of {names}")
    if found and not zips:
        raise InstallError(f"{found[0]} is a folder of your own, and not an installed set")
    if not zips:
        others = listed([title for path, title in titles.items() if is_zip(path)])
        choice = f"you have {others}" if others else "you have not installed any"
        raise InstallError(f"no set is called {quoted(name)}; {choice}")
    return zips[0]


def uninstall(store: Store, path: Path) -> Path:
    """Returns where the zip now lies. Raises InstallError."""
    try:
        kept = _keep_a_copy(path, store.replaced_folder)
        when_free(path, path.unlink)
    except OSError as error:
        raise InstallError(f"{path} cannot be moved: {error.strerror}") from None
    store.habits.installed_from.pop(path.name, None)
    store.save_habits()
    store.flush()
    return kept


def has_been_updated(saved: LevelSet) -> bool:
    """Whether an installed set now holds other levels. Any other may have needed options."""
    path = saved.path
    if path is None or set_key(path.parent) != set_key(levels_folder()):
        return False
    now = [fingerprint(level) for report in read_path(path) for level in report.levels]
    return bool(now) and now != saved.fingerprints


def _is_version(store: Store, installed: Path, source: Path, levels: list[Level]) -> bool:
    """A title is no proof by itself: it may be only the name of a folder, such as `levels`."""
    if describe_set(installed).author != describe_set(source).author:
        return False
    about = read_set_file(*set_folder(source)) if is_zip(source) or is_folder(source) else None
    info = about.info if about else SetInfo()
    is_signed = info.title.strip() and (info.author.strip() or info.version.strip())
    if is_signed or store.habits.installed_from.get(installed.name) == set_key(source):
        return True
    olds = {level.cells for report in read_path(installed) for level in report.levels}
    shared = olds & {level.cells for level in levels}
    return bool(shared) and 2 * len(shared) >= len(olds)


def _keep_a_copy(path: Path, folder: Path) -> Path:
    """It may be the player's only copy."""
    folder.mkdir(exist_ok=True)
    copy = free_path(folder, path.stem, suffix=".zip")
    write_atomically(copy, when_free(path, path.read_bytes))
    return copy
