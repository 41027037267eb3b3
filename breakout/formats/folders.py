"""Which files of a folder may be levels, and in what order."""

import re
from pathlib import Path
from typing import NamedTuple

from breakout.formats.signatures import SOURCE_SUFFIXES

THEME_SUFFIX = ".theme.toml"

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


def natural_key(path: Path) -> tuple[list[str | int], str]:
    """Sorts 2 before 10, and `boss` before `boss-2`, whatever the letter case."""
    parts = re.split(r"(\d+)", path.stem.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name


def list_folder(folder: Path) -> Listing:
    """What a folder holds, less the things whose names say that they are no levels."""
    listing = Listing([], [])
    for path in sorted(folder.iterdir(), key=natural_key):
        if path.name.startswith((".", "~$", "__")):
            continue
        if path.is_dir():
            listing.folders.append(path)
        elif not _is_something_else(path) and (path.is_file() or not path.exists()):
            listing.files.append(path)  # A broken link stays, to be reported.
    return listing


def _is_something_else(path: Path) -> bool:
    suffix = path.suffix.lower()
    is_document = path.stem.lower() in _DOCUMENTS and suffix in ("", ".txt")
    return is_document or suffix in _OTHER_SUFFIXES or path.name.lower().endswith(_OTHER_ENDINGS)
