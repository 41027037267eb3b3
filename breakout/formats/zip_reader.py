"""A zip as a folder in memory. Its member `a/b.toml` has the path `set.zip/a/b.toml`."""

import errno
import io
import os
import re
import unicodedata
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from breakout.formats.decoding import UnreadableError, decode
from breakout.formats.files import ON_DISK, Files
from breakout.formats.limits import MAX_BYTES
from breakout.formats.zip_names import names_of
from breakout.system import when_free

if TYPE_CHECKING:
    from zipfile import ZipInfo

ZIP_FORMAT = "zip"
MAX_ZIP_BYTES = 32 * 2**20
"""Both packed and unpacked."""
MAX_MEMBERS = 10_000
MAX_DEPTH = 16

ZIP_TOO_LARGE = (
    f"the zip holds more than {MAX_ZIP_BYTES // 2**20} MiB or {MAX_MEMBERS:,} files, the limit; "
    "leave out what the levels do not need, or split the set"
)
_DAMAGED = "the zip is damaged or cut short; get it again"

_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_MEMBER_SIGNATURE = b"PK\x01\x02"
_IN_DOCUMENTS = ("[Content_Types].xml", "mimetype", "Index/Document.iwa")
"""Workbooks and the like are zips too, and have one of these."""
_HAS_PASSWORD = 0x1
_STORED, _DEFLATED = 0, 8
_DRIVE = re.compile("^(?:.:)+", re.DOTALL)

_Parts = tuple[str, ...]


def is_zip(path: Path) -> bool:
    """Whether a file on disk is a zip that may hold levels, be it damaged or whole."""
    try:
        if not ON_DISK.is_file(path) or _first_bytes(path, 4) not in _SIGNATURES:
            return False
        if path.suffix.lower() == ".zip":
            return True
        files = ZipFiles(path)
    except (OSError, UnreadableError):
        return False
    return not any(files.is_file(path / name) for name in _IN_DOCUMENTS)


def zip_holding(path: Path) -> Path | None:
    """The zip that a path names, or leads into."""
    nearest = next(filter(os.path.lexists, (path, *path.parents)), None)
    return nearest if nearest and is_zip(nearest) else None


def files_at(path: Path) -> Files:
    """What a path is read through. Raises UnreadableError for a bad zip."""
    holder = zip_holding(path)
    return ZipFiles(holder) if holder else ON_DISK


class ZipFiles:
    """A `Files`. A member is unpacked only when it is read, and never to the disk."""

    def __init__(self, path: Path) -> None:
        """Raises UnreadableError."""
        import zipfile  # Here, as it would slow every start of the game.

        self.path = path
        self.repeated: list[str] = []
        """The names that several members have. The last of each is the one that is read."""
        self._faults = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError)
        self._members: dict[_Parts, ZipInfo] = {}
        self._folders: dict[_Parts, dict[str, str]] = {(): {}}
        try:
            data = _first_bytes(path, MAX_ZIP_BYTES + 1)
            if len(data) > MAX_ZIP_BYTES or data.count(_MEMBER_SIGNATURE) > MAX_MEMBERS:
                raise UnreadableError(ZIP_TOO_LARGE)
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except OSError as error:
            raise UnreadableError(f"the file cannot be read: {error.strerror}") from None
        except (*self._faults, NotImplementedError):
            raise UnreadableError(_DAMAGED) from None
        # zipfile unpacks no more of a member than the size that is stated for it.
        if sum(member.file_size for member in self._zip.infolist()) > MAX_ZIP_BYTES:
            raise UnreadableError(ZIP_TOO_LARGE)
        members = self._zip.infolist()
        for member in members:
            _check_packing(member)
        names, self.names_in_doubt = names_of(members, self._text_of_set_files)
        for member, name in zip(members, names, strict=True):
            self._add(member, name)

    def read(self, path: Path) -> bytes:
        member = self._members.get(self._key(path))
        if member is None:
            raise FileNotFoundError(errno.ENOENT, "the zip has no such file")
        return self._unpack(member)

    def is_file(self, path: Path) -> bool:
        return self._key(path) in self._members

    def is_folder(self, path: Path) -> bool:
        return self._key(path) in self._folders

    def names_in(self, folder: Path) -> list[str]:
        return list(self._folders.get(self._key(folder), {}).values())

    def _unpack(self, member: "ZipInfo") -> bytes:
        try:
            with self._zip.open(member) as file:
                return file.read(MAX_BYTES + 1)
        except (*self._faults, NotImplementedError):
            raise OSError(errno.EIO, _DAMAGED) from None

    def _text_of_set_files(self) -> str:
        texts = []
        for member in self._zip.infolist():
            if member.filename.lower().endswith("set.toml"):
                with suppress(OSError, UnreadableError):
                    texts.append(decode(self._unpack(member)))
        return "\n".join(texts)

    def _add(self, member: "ZipInfo", name: str) -> None:
        # Whatever would lead out of the zip is dropped from a name.
        parts = [
            part for part in (_DRIVE.sub("", part) for part in name.split("/")) if part.strip(".")
        ]
        if name.endswith("/") or not parts:
            return
        if len(parts) > MAX_DEPTH:
            raise UnreadableError(
                f"the zip has folders more than {MAX_DEPTH} deep, the limit; zip only the set's own"
            )
        key = _composed(parts)
        if key in self._members:
            self.repeated.append("/".join(parts))
        self._members[key] = member
        for depth, part in enumerate(parts):
            self._folders.setdefault(key[:depth], {})[key[depth]] = part

    def _key(self, path: Path) -> _Parts:
        """That of a path outside the zip matches no member."""
        inside = path.relative_to(self.path) if path.is_relative_to(self.path) else ".."
        return _composed(Path(os.path.normpath(inside)).parts)


def _first_bytes(path: Path, count: int) -> bytes:
    with when_free(path, lambda: path.open("rb")) as file:
        return file.read(min(count, os.fstat(file.fileno()).st_size))


def _check_packing(member: "ZipInfo") -> None:
    if member.flag_bits & _HAS_PASSWORD:
        raise UnreadableError("the zip has a password; unpack it, and open the folder")
    # zipfile puts no bound on what the other methods unpack in one step.
    if member.compress_type not in (_STORED, _DEFLATED):
        raise UnreadableError("the zip is not packed with Deflate; unpack it, and open the folder")


def _composed(parts: _Parts | list[str]) -> _Parts:
    return tuple(unicodedata.normalize("NFC", part) for part in parts)
