"""The file that a level was opened from, and the rules for saving it."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from breakout.editing.design import Design
from breakout.editing.ownership import is_protected
from breakout.editing.rewriting import Rewriter
from breakout.editing.spelling import CannotRewriteError
from breakout.editing.text_style import encode_like
from breakout.formats import SET_FILE, FileReport, LevelError, parse_toml, read_path, to_toml
from breakout.formats.file_names import free_path
from breakout.formats.files import ON_DISK
from breakout.formats.folders import THEME_SUFFIX
from breakout.formats.limits import MAX_BYTES
from breakout.formats.options import OptionValues
from breakout.formats.report import WHOLE_FILE
from breakout.formats.wording import storable

_LONGEST_NAME = 255

Write = Callable[[Path, bytes], None]
"""Writes all of a file or none of it. Raises OSError."""


class SaveError(Exception):
    """Nothing was written. The message says why."""


class ChangedOnDiskError(SaveError):
    """Another program has written the file since it was opened or saved."""


class LevelFile:
    """One level of one file. `Source.open` makes it."""

    def __init__(self, path: Path, design: Design, data: bytes | None, toml: str | None) -> None:
        self.path = path
        self.saved = design
        """The design as last opened or saved."""
        self.number: int | None = None
        """The level's place, if its file holds several."""
        self.is_foreign = bool(data and data.strip()) and toml is None
        """A file in another format, or with errors, is only ever read."""
        self.is_protected = is_protected(path)
        """Its copies go in the author's own folder, and not beside it."""
        self.fingerprint = _fingerprint(data)
        """Of the bytes that the file should have."""
        self._original = design, data if data and toml else b"", toml
        self._rewriter: Rewriter | None = None

    @property
    def exists(self) -> bool:
        return bool(self.fingerprint)

    @property
    def is_read_only(self) -> bool:
        return self.is_foreign or self.is_protected

    def rewriter(self) -> Rewriter:
        """A new one, since each remembers the symbols that it has chosen."""
        design, _, toml = self._original
        return Rewriter(toml or to_toml(design.to_level()), design)

    def save(self, design: Design, write: Write, *, overwrite: bool = False) -> None:
        """Raises SaveError."""
        if self.is_read_only:
            raise SaveError("the editor only reads this file")
        data = self._encode(design, self.path)
        # A file that has gone holds nothing to lose.
        found = _fingerprint(read_if_there(self.path))
        if not overwrite and found not in ("", self.fingerprint):
            raise ChangedOnDiskError("another program has changed the file")
        self._write(design, self.path, data, write)

    def path_for_copy(self, folder: Path) -> Path:
        return free_path(folder, self.path.stem + (f"-{self.number:03}" if self.number else ""))

    def save_as(self, design: Design, write: Write, path: Path) -> None:
        """Replace whatever is at that path, and carry on with that file. Raises SaveError."""
        try:
            data = self._encode(design, path)
        except SaveError:
            # The original keeps its comments, so a copy may do without them.
            fresh = LevelFile(path, design, None, None)
            self._write(design, path, fresh._encode(design, path), write)
            self._original, self._rewriter = fresh._original, None
        else:
            self._write(design, path, data, write)

    def _encode(self, design: Design, path: Path) -> bytes:
        self._rewriter = self._rewriter or self.rewriter()
        try:
            text = self._rewriter.text_for(design, default_name(path))
            level = parse_toml(text)
        except (CannotRewriteError, LevelError) as error:
            raise SaveError(str(error)) from None
        if replace(level, name=level.name or design.details.name) != design.to_level():
            raise SaveError("the file's own layout cannot hold this change")
        data = encode_like(self._original[1], text)
        if len(data) > MAX_BYTES:
            raise SaveError("the file would be too large to load")
        return data

    def _write(self, design: Design, path: Path, data: bytes, write: Write) -> None:
        try:
            if not path.parent.exists():
                path.parent.mkdir(parents=True)
            write(path, data)
        except OSError as error:
            raise SaveError(error.strerror or str(error)) from None
        self.path, self.saved, self.fingerprint = path, design, _fingerprint(data)
        self.is_foreign, self.is_protected, self.number = False, False, None


class Source:
    """What a path holds: a level, a set of them, or nothing yet. A bad file has no levels."""

    def __init__(self, path: Path, options: OptionValues | None = None) -> None:
        self.path, self.options = path, options or {}
        # The bytes are read first. If the file changes in between, saving will notice.
        self._data = None
        with suppress(SaveError):
            self._data = read_if_there(path) if os.path.isfile(path) else None  # noqa: PTH113
        self.report = FileReport(path)
        if _is_free(path) or (self._data is not None and not self._data.strip()):
            self.report.levels.append(Design.blank(default_name(path)).to_level())
        elif os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113
            self.report.error(WHOLE_FILE, "this is not an ordinary file; name a level file")
        else:
            [self.report] = read_path(path, **self.options)

    def open(self, index: int = 0) -> LevelFile:
        report = self.report
        is_as_written = report.options.legend.keys().isdisjoint(report.symbols)
        toml = report.text if report.format == "toml" and is_as_written else None
        file = LevelFile(self.path, Design.of(report.levels[index]), self._data, toml)
        file.number = index + 1 if len(report.levels) > 1 else None
        file.is_protected |= bool(file.number) or report.format == "lbreakout"
        return file

    def open_blank(self) -> LevelFile:
        """A stand-in for a file that has errors, to hold its draft. It is saved only as a copy."""
        file = LevelFile(self.path, Design.blank(default_name(self.path)), self._data, None)
        file.is_foreign = True
        return file


def typed_path(text: str, folder: Path) -> Path:
    """Where an author means a level to go. Raises ValueError, which says what to type."""
    name = os.path.expanduser(text.strip())  # noqa: PTH111
    if not name or name.endswith(("/", os.sep)):
        raise ValueError("type a name for the file")
    path = folder / (name if name.lower().endswith(".toml") else f"{name}.toml")
    if is_protected(path):
        raise ValueError("that place is installed or read-only; choose another")
    if path.name.lower() == SET_FILE or path.name.lower().endswith(THEME_SUFFIX):
        raise ValueError(f"{path.name} is a name for a set or a theme; choose another")
    return path


def default_name(path: Path) -> str:
    return storable(path.stem)


def _is_free(path: Path) -> bool:
    try:
        path.lstat()
    except FileNotFoundError:
        # Windows says the same of a name that is too long, and of a path through a file.
        is_too_long = any(len(part) > _LONGEST_NAME for part in path.parts)
        return not is_too_long and not any(map(os.path.isfile, path.parents))
    except (OSError, ValueError):
        return False
    return False


def read_if_there(path: Path) -> bytes | None:
    try:
        return ON_DISK.read(path)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise SaveError(error.strerror or str(error)) from None


def _fingerprint(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()
