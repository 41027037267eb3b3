"""Unsaved work, kept on disk so that it outlasts a crash.

A draft is an ordinary TOML level. Its first line is a comment that says whose work it is.
"""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote_to_bytes

import msgspec

from breakout.editing.level_file import LevelFile, Write, free_path
from breakout.editing.plan import Plan
from breakout.editing.rewriting import Rewriter
from breakout.editing.spelling import CannotRewriteError
from breakout.formats import load_levels, to_toml

_MARK = b"# breakout-draft "
_LONGEST_LABEL = 64 * 1024


class _Label(msgspec.Struct):
    path: str
    """Percent-encoded, since a path need not be valid text."""
    fingerprint: str


class Recovered(NamedTuple):
    plan: Plan
    fingerprint: str
    """Of the file that the work started from."""


class Draft:
    """The draft of one level. Its methods may be called from a writer thread, one at a time."""

    def __init__(self, folder: Path, file: LevelFile) -> None:
        self.path = draft_path(folder, file.path, file.number)
        self._file = file
        self._owner = quote(os.fsencode(os.path.realpath(file.path)))
        self._rewriter: Rewriter | None = None

    def prepare(self) -> Rewriter:
        """Do the slow part of the first `write` now."""
        self._rewriter = self._rewriter or self._file.rewriter()
        return self._rewriter

    def write(self, plan: Plan, write: Write) -> None:
        """Raises OSError."""
        try:
            # This costs only as much as the rows that changed, which `to_toml` does not.
            text = self.prepare().text_for(plan, default_name=self.path.stem)
        except CannotRewriteError:
            text = to_toml(plan.to_level())
        label = msgspec.json.encode(_Label(self._owner, self._file.fingerprint))
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write(self.path, _MARK + label + b"\n" + text.encode())

    def recover(self) -> Recovered | None:
        """Raises LevelError if there is a draft that cannot be read."""
        if not os.path.isfile(self.path):  # noqa: PTH113 (Path.is_file can raise)
            return None
        label = _label(self.path)
        return Recovered(Plan.of(load_levels(self.path)[0]), label.fingerprint if label else "")

    def set_aside(self) -> None:
        with suppress(OSError):
            self.path.rename(free_path(self.path.parent, f"unreadable-{self.path.stem}"))

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()


def draft_path(folder: Path, path: Path, number: int | None = None) -> Path:
    owner = os.fsencode(os.path.realpath(path)) + b"\0%d" % (number or 0)
    return folder / f"draft-{hashlib.sha256(owner).hexdigest()[:16]}.toml"


def drafted_files(folder: Path) -> list[Path]:
    """The level files that have unsaved work waiting. They need not exist."""
    try:
        labels = [_label(path) for path in sorted(folder.glob("draft-*.toml"))]
    except OSError:
        return []
    paths = (Path(os.fsdecode(unquote_to_bytes(label.path))) for label in labels if label)
    return list(dict.fromkeys(paths))


def _label(path: Path) -> _Label | None:
    try:
        with path.open("rb") as file:
            line = file.readline(_LONGEST_LABEL)
        return msgspec.json.decode(line.removeprefix(_MARK), type=_Label)
    except (OSError, ValueError, msgspec.DecodeError):
        return None
