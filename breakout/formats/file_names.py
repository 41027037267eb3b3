"""Naming the files that the game writes."""

import os
import re
import sys
import unicodedata
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

from breakout.formats.report import FileReport
from breakout.formats.wording import printable
from breakout.game.level import Level

_LONGEST_SLUG = 40
_TROUBLE = re.compile(
    r"""
      ^(?: \. | ~(?=\$) | _(?=_) )                      # A folder's listing leaves these out.
    | [<>:"/\\|?*\ufffd] | [.\ ]$                       # Windows refuses these,
    | ^(?= (?:con|prn|aux|nul|com\d|lpt\d) \ * (?:\.|$) ) # and takes these for devices.
    """,
    re.IGNORECASE | re.VERBOSE,
)


def portable(name: str) -> str:
    """The name, or else one like it that means an ordinary file on every system."""
    encoding = sys.getfilesystemencoding()
    return _TROUBLE.sub("-", printable(name).encode(encoding, "replace").decode(encoding))


def title_slug(title: str) -> str:
    """Letters of any alphabet stay, so that a person can tell whose file it is."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", title).lower())
    return portable("-".join(words)[:_LONGEST_SLUG].strip("-") or "set")


def numbered(name: str, joiner: str = "-") -> Iterator[str]:
    """`name`, `name-2`, `name-3` and so on."""
    yield name
    yield from (f"{name}{joiner}{number}" for number in count(2))


def free_path(
    folder: Path, stem: str, taken: Callable[[Path], bool] = os.path.lexists, suffix: str = ".toml"
) -> Path:
    paths = (folder / (name + suffix) for name in numbered(stem))
    return next(path for path in paths if not taken(path))


def holds_a_set(report: FileReport) -> bool:
    return report.format == "lbreakout" or len(report.levels) > 1


def toml_names(report: FileReport, prefix: str = "") -> list[tuple[str, Level]]:
    """A name for each level of a file. Those of a set are numbered, after the prefix."""
    if not holds_a_set(report):
        return [(f"{report.path.stem.lstrip('.')}.toml", report.levels[0])]
    return [
        (f"{prefix}{number:03}-{_level_slug(level.name)}.toml", level)
        for number, level in enumerate(report.levels, 1)
    ]


def _level_slug(name: str) -> str:
    """Only ASCII letters and digits of a level's name reach its file's name."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return re.sub("[^a-z0-9]+", "-", plain)[:_LONGEST_SLUG].strip("-") or "level"
