"""Unsaved work, kept on disk so that it outlasts a crash.

A draft is an ordinary TOML level. Its first line is a comment that says whose work it is.

Each editor writes a draft of its own, and locks a file beside it for as long as the draft is in
use. The system drops the lock when a process dies, so a draft with no lock is left over, and the
next editor of that level takes it.
"""

import hashlib
import os
import secrets
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote_to_bytes

import msgspec
from filelock import BaseFileLock, FileLock, Timeout

from breakout.editing.design import Design
from breakout.editing.level_file import LevelFile, Write
from breakout.editing.rewriting import Rewriter
from breakout.editing.spelling import CannotRewriteError
from breakout.formats import load_levels, to_toml
from breakout.formats.file_names import free_path
from breakout.system import when_free

_MARK = b"# breakout-draft "
_LONGEST_LABEL = 64 * 1024


class _Label(msgspec.Struct):
    path: str
    """Percent-encoded, since a path need not be valid text."""
    fingerprint: str


class Recovered(NamedTuple):
    design: Design
    fingerprint: str
    """Of the file that the work started from."""


class Draft:
    """One editor's draft. Its methods may be called from a writer thread, one at a time."""

    def __init__(self, folder: Path, file: LevelFile) -> None:
        self._stem = _stem(file.path, file.number)
        self.path = folder / f"{self._stem}-{secrets.token_hex(8)}.toml"
        self._lock = _lock_of(self.path)
        self._tried: set[Path] = set()
        """A draft that cannot be moved or deleted must not be offered for ever."""
        self._file = file
        self._owner = quote(os.fsencode(os.path.realpath(file.path)))
        self._rewriter: Rewriter | None = None

    def prepare(self) -> Rewriter:
        """Do the slow part of the first `write` now."""
        self._rewriter = self._rewriter or self._file.rewriter()
        return self._rewriter

    def write(self, design: Design, write: Write) -> None:
        """Raises OSError."""
        try:
            # This costs only as much as the rows that changed, which `to_toml` does not.
            text = self.prepare().text_for(design, default_name=self.path.stem)
        except CannotRewriteError:
            text = to_toml(design.to_level())
        label = msgspec.json.encode(_Label(self._owner, self._file.fingerprint))
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._claim()
        write(self.path, _MARK + label + b"\n" + text.encode())

    def recover(self) -> Recovered | None:
        """Take over the newest draft that is left over. Raises LevelError if it cannot be read."""
        for found in _drafts(self.path.parent, self._stem):
            if found in self._tried or _is_in_use(found):
                continue
            self._tried |= {found, self.path}
            if path := self._take_over(found):
                label = _label(path)
                return Recovered(
                    Design.of(load_levels(path)[0]), label.fingerprint if label else ""
                )
        return None

    def set_aside(self) -> None:
        aside = free_path(self.path.parent, f"unreadable-{self._stem}")
        with suppress(OSError):
            when_free(self.path, lambda: self.path.rename(aside))
        self.release()

    def discard(self) -> None:
        with suppress(OSError):
            when_free(self.path, self.path.unlink)
        self.release()

    def release(self) -> None:
        """Leave the draft, if there is one, to the next editor."""
        _remove(self._lock)

    def _claim(self) -> None:
        # Where files cannot be locked, an unguarded draft is better than none.
        with suppress(OSError, NotImplementedError):
            if not self._lock.is_locked:
                self._lock.acquire()

    def _take_over(self, draft: Path) -> Path | None:
        """Where the draft is now, or None if another editor was first."""
        self._claim()
        try:
            return when_free(draft, lambda: draft.replace(self.path))
        except FileNotFoundError:
            self.release()
            return None
        except OSError:
            return draft


def has_draft(folder: Path, path: Path, number: int | None = None) -> bool:
    return bool(_drafts(folder, _stem(path, number)))


def drafted_files(folder: Path) -> list[Path]:
    """The level files that have unsaved work waiting. They need not exist."""
    labels = map(_label, _drafts(folder, "draft-"))
    paths = (Path(os.fsdecode(unquote_to_bytes(label.path))) for label in labels if label)
    return list(dict.fromkeys(paths))


def _stem(path: Path, number: int | None) -> str:
    """How the names of a level's drafts start. Release 1 added nothing to it."""
    owner = os.fsencode(os.path.realpath(path)) + b"\0%d" % (number or 0)
    return f"draft-{hashlib.sha256(owner).hexdigest()[:16]}"


def _drafts(folder: Path, stem: str) -> list[Path]:
    """Newest first."""
    times = {}
    with suppress(OSError):
        for path in folder.glob(f"{stem}*.toml"):
            with suppress(OSError):
                times[path] = path.stat().st_mtime
    return sorted(times, key=times.__getitem__, reverse=True)


def _lock_of(draft: Path) -> BaseFileLock:
    return FileLock(draft.with_suffix(".lock"), blocking=False, thread_local=False)


def _is_in_use(draft: Path) -> bool:
    lock = _lock_of(draft)
    try:
        lock.acquire()
    except (OSError, NotImplementedError) as error:
        return isinstance(error, Timeout)
    _remove(lock)
    return False


def _remove(lock: BaseFileLock) -> None:
    if lock.is_locked:
        lock.release()
        with suppress(OSError):
            Path(lock.lock_file).unlink()


def _label(path: Path) -> _Label | None:
    try:
        with when_free(path, lambda: path.open("rb")) as file:
            line = file.readline(_LONGEST_LABEL)
        return msgspec.json.decode(line.removeprefix(_MARK), type=_Label)
    except (OSError, ValueError, msgspec.DecodeError):
        return None
