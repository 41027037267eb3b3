"""Which files of a folder may be levels, and in what order."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from breakout.formats.decoding import UnreadableError
from breakout.formats.files import ON_DISK, Files
from breakout.formats.sniffing import SOURCE_SUFFIXES
from breakout.formats.wording import storable
from breakout.formats.zip_reader import ZipFiles, files_at, is_zip

THEME_SUFFIX = ".theme.toml"
LEVEL_SUFFIXES = (".toml", ".csv", ".tsv", ".lvl", ".tmx", ".tmj")
"""A file with one of these is surely meant as part of the set."""

_OTHER_SUFFIXES = frozenset(SOURCE_SUFFIXES) | frozenset(
    suffix
    for group in (
        ".md .rst .pdf .log .ini .cfg .pyc .sh .bat .db .lnk",
        ".png .jpg .jpeg .gif .bmp .webp .svg .ico .xcf .psd .wav .ogg .mp3",
        ".tsx .tsj .tx .tj .world .tiled-project .tiled-session",
        ".bak .orig .old .tmp .swp",
    )
    for suffix in group.split()
)
_OTHER_ENDINGS = ("~", "#", THEME_SUFFIX)
_DOCUMENTS = frozenset(("readme", "license", "licence", "copying", "authors", "changelog"))


class Listing(NamedTuple):
    files: list[Path]
    folders: list[Path]
    """With the zips, since each is read as a folder."""


def natural_key(path: Path) -> tuple[list[str | int], str]:
    """Sorts 2 before 10, and `boss` before `boss-2`, whatever the letter case."""
    parts = re.split(r"(\d{1,100})", path.stem.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name


def is_folder(path: Path, files: Files = ON_DISK) -> bool:
    if isinstance(files, ZipFiles):
        return files.is_folder(path)
    return os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises on a name that is too long)


def list_folder(folder: Path, files: Files = ON_DISK) -> Listing:
    """What a folder holds, less the things whose names say that they are no levels."""
    listing, on_disk = Listing([], []), files is ON_DISK
    # Unlike `names_in`, `iterdir` tells why it fails.
    paths = folder.iterdir() if on_disk else (folder / name for name in files.names_in(folder))
    for path in sorted(paths, key=natural_key):
        if path.name.startswith((".", "~$", "__")):
            continue
        if is_folder(path, files) or (on_disk and path.suffix.lower() == ".zip" and is_zip(path)):
            listing.folders.append(path)
        elif not _is_something_else(path) and (files.is_file(path) or not path.exists()):
            listing.files.append(path)  # A broken link stays, to be reported.
    return listing


def list_if_readable(folder: Path) -> Listing:
    try:
        return list_folder(folder)
    except OSError:
        return Listing([], [])


def set_folder(path: Path) -> tuple[Path, Files]:
    """Where the `set.toml` and the themes of a file, a folder or a zip would be. Never raises."""
    try:
        files = files_at(path)
    except UnreadableError:
        return path, ON_DISK
    if not is_folder(path, files):
        return path.parent, files
    # People zip the folder of a set as often as its files.
    while files is not ON_DISK and len((listing := list_folder(path, files)).folders) == 1:
        if any(file.suffix.lower() in LEVEL_SUFFIXES for file in listing.files):
            break
        [path] = listing.folders
    return path, files


def theme_name(path: Path) -> str:
    return storable(path.name.lower().removesuffix(THEME_SUFFIX))


def theme_files(folder: Path, files: Files = ON_DISK) -> dict[str, Path]:
    """By the theme's name. A folder that cannot be read has none."""
    names = (name for name in sorted(files.names_in(folder)) if name.lower().endswith(THEME_SUFFIX))
    paths = (folder / name for name in names)
    return {theme_name(path): path for path in paths if files.is_file(path)}


def is_document(path: Path) -> bool:
    """A README, a licence or the like."""
    return path.stem.lower() in _DOCUMENTS and path.suffix.lower() in ("", ".txt", ".md")


def _is_something_else(path: Path) -> bool:
    has_other_suffix = path.suffix.lower() in _OTHER_SUFFIXES
    return is_document(path) or has_other_suffix or path.name.lower().endswith(_OTHER_ENDINGS)
