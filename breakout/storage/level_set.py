"""The levels that are played in one game, and the name that their records are kept under."""

import os
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from breakout.formats import printable, shipped_levels
from breakout.game.level import Level
from breakout.storage.fingerprint import fingerprint

CAMPAIGN = "campaign"

_LONGEST_TITLE = 200


@dataclass(frozen=True)
class LevelSet:
    key: str
    title: str
    levels: list[Level]
    path: Path | None = field(default=None, compare=False)
    """What it was read from. Its themes lie there."""

    @cached_property
    def fingerprints(self) -> list[str]:
        return [fingerprint(level) for level in self.levels]


def set_key(path: Path) -> str:
    """The same for every way of spelling one file or folder, and through edits to it."""
    real = _real(path)
    return CAMPAIGN if real == _real(shipped_levels()) else sha256(real).hexdigest()[:24]


def stored_title(title: str) -> str:
    """A title comes from a file's name, which need not even be valid Unicode."""
    return printable(title[:_LONGEST_TITLE])


def _real(path: Path) -> bytes:
    return os.fsencode(os.path.normcase(os.path.realpath(path)))
